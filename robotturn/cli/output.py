"""The two streams: results on standard output, and everything else on standard error."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TextIO

from robotturn.game.faults import Fault
from robotturn.game.words import printable

if TYPE_CHECKING:
    from robotturn.views.page import Page


def show(
    form: str, page: "Callable[[], Page]", content: Callable[[], Any], stream: TextIO | None = None
) -> None:
    stream = stream or sys.stdout
    if form == "json":
        import json

        write((json.dumps(content(), indent=2) + "\n").encode(), stream)
    elif form == "text":
        from robotturn.views.plain import as_text

        write(as_text(page()).encode(), stream)
    elif stream:
        from robotturn.views.terminal import as_table

        write(as_table(page(), stream).encode(stream.encoding or "utf-8", "replace"), stream)


def write(data: bytes, stream: TextIO | None = None) -> None:
    """A reader that has gone away is no error, and does not change the exit code."""
    stream = stream or sys.stdout
    if stream is None:
        return
    try:
        stream.flush()
        rest = memoryview(data)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[stream.buffer.write(rest) :]
        stream.buffer.flush()
    except BrokenPipeError:
        discard(stream)
    except OSError as error:
        discard(stream)
        raise OSError(error.errno, error.strerror, "standard output") from None


def discard(stream: TextIO) -> None:
    """So that Python does not try the dead stream once more at exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(*messages: object) -> None:
    _to_stderr(printable(str(message)) for message in messages)


def complain(*faults: Fault | str) -> None:
    _to_stderr(str(_labelled(fault, "error", always=False)) for fault in faults)


def warn(*warnings: Fault | str) -> None:
    _to_stderr(str(_labelled(warning, "warning", always=True)) for warning in warnings)


def progress(label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
    if not (sys.stderr and sys.stderr.isatty()):
        return nullcontext()
    from robotturn.views.terminal import progress_bar

    return progress_bar(label, sys.stderr)


def _labelled(fault: Fault | str, label: str, always: bool) -> Fault:
    fault = Fault(fault) if isinstance(fault, str) else fault
    return (
        fault._replace(message=f"{label}: {fault.message}") if always or not fault.file else fault
    )


def _to_stderr(lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    if text and sys.stderr:
        with suppress(OSError):
            write(text.encode(sys.stderr.encoding or "utf-8", "backslashreplace"), sys.stderr)
