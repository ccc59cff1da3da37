"""The two streams: results on standard output, and everything else on standard error."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TextIO

from robotturn.game.faults import Fault, GameOver, Refused, without_repeats
from robotturn.game.words import listing, printable
from robotturn.moderator.journal import Journal

if TYPE_CHECKING:
    from robotturn.render.page import Page

REFUSED, GAME_OVER, UNFINISHED, BUG, INTERRUPTED = 2, 3, 4, 70, 130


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


class PrintedJournal(Journal):
    folder: str | None = None

    def for_game(self, folder: str) -> "PrintedJournal":
        """For one among several. `folder` is named in what has no place of its own."""
        own = PrintedJournal()
        own.is_quiet, own.dry_run, own.folder = self.is_quiet, self.dry_run, folder
        return own

    def warn(self, *warnings: Fault | str) -> None:
        _to_stderr(str(_labelled(w, "warning", always=True)) for w in self._placed(warnings))

    def tell(self, *messages: str) -> None:
        if not self.is_quiet:
            _to_stderr(map(printable, messages))

    def point_out(self, *messages: str) -> None:
        _to_stderr(str(Fault(message, self.folder)) for message in messages)

    def complain(self, *faults: Fault | str) -> None:
        _to_stderr(str(_labelled(fault, "error", always=False)) for fault in self._placed(faults))

    def failed(self, error: BaseException) -> int:
        """Says what went wrong and what it left on the disk, and gives the exit code."""
        code = self._reported(error)
        if not (code and self.written):
            return code
        self.point_out(f"written before that, and kept: {listing(dict.fromkeys(self.written))}")
        return UNFINISHED if code == REFUSED else code

    def _reported(self, error: BaseException) -> int:
        if isinstance(error, Refused):
            self.complain(*error.faults)
            return GAME_OVER if isinstance(error, GameOver) else REFUSED
        if isinstance(error, OSError):
            if is_closed_pipe(error) and not error.filename:
                discard(sys.stdout)
                return 0
            self.complain(f"{error.filename or 'robotturn'}: {error.strerror or error}")
            return REFUSED
        if isinstance(error, KeyboardInterrupt):
            self.complain("interrupted")
            return INTERRUPTED
        if sys.flags.dev_mode:
            raise error
        self.complain(
            f"this is a bug in robotturn: {error!r}. "
            "Please report it, with what 'python -X dev -m robotturn ...' prints"
        )
        return BUG

    def _placed(self, faults: Iterable[Fault | str]) -> list[Fault]:
        return [fault._replace(file=fault.file or self.folder) for fault in without_repeats(faults)]

    def progress(self, label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
        if self.is_quiet or not (sys.stderr and sys.stderr.isatty()):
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
