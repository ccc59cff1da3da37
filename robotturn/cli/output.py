"""The two streams: results on standard output, and everything else on standard error."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TextIO

from robotturn.game.faults import Fault, without_repeats
from robotturn.game.words import printable
from robotturn.moderator.journal import Journal

if TYPE_CHECKING:
    from robotturn.render.page import Page


def show(
    form: str, page: "Callable[[], Page]", content: Callable[[], Any], stream: TextIO | None = None
) -> None:
    stream = stream or sys.stdout
    if form == "json":
        write((json.dumps(content(), indent=2) + "\n").encode(), stream)
    elif form == "text":
        from robotturn.render.plain import as_text

        write(as_text(page()).encode(), stream)
    elif form == "markdown":
        from robotturn.render.markdown import as_markdown

        write(as_markdown(page()).encode(), stream)
    elif stream:
        from robotturn.render.terminal import as_table

        write(as_table(page(), stream).encode(stream.encoding or "utf-8", "replace"), stream)


def write(data: bytes, stream: TextIO | None = None) -> None:
    """A reader that has gone away is no error, and does not change the exit code."""
    stream = stream or sys.stdout
    if stream is None or not data:
        return
    try:
        stream.flush()
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[stream.buffer.write(rest) :]
        stream.buffer.flush()
    except OSError as error:
        discard(stream)
        if not is_closed_pipe(error):
            raise OSError(error.errno, error.strerror, "standard output") from None


def discard(stream: TextIO) -> None:
    """So that Python does not try the dead stream once more at exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def complain(*faults: Fault | str) -> None:
    _to_stderr(str(_labelled(fault, "error", always=False)) for fault in without_repeats(faults))


class PrintedJournal(Journal):
    def warn(self, *warnings: Fault | str) -> None:
        _to_stderr(str(_labelled(w, "warning", always=True)) for w in without_repeats(warnings))

    def tell(self, *messages: str) -> None:
        _to_stderr(map(printable, messages))

    def progress(self, label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
        if not (sys.stderr and sys.stderr.isatty()):
            return nullcontext()
        from robotturn.render.terminal import progress_bar

        return progress_bar(label, sys.stderr)


def _labelled(fault: Fault, label: str, always: bool) -> Fault:
    return (
        fault._replace(message=f"{label}: {fault.message}") if always or not fault.file else fault
    )


def _to_stderr(lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    if text and sys.stderr:
        with suppress(OSError):
            write(text.encode(sys.stderr.encoding or "utf-8", "backslashreplace"), sys.stderr)
