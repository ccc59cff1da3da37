"""A page on a terminal, or in a pipe."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from rich import box
from rich.console import Console
from rich.text import Text

from robotturn.render.layout import lines, ruled_with
from robotturn.render.page import Page

PIPE_WIDTH = 78
_FRAMED_FROM = 72  # any narrower, and a frame takes room that the words need
_LEAST_WIDTH = 50  # any narrower, and rich would drop columns; the terminal wraps the lines instead


def as_table(page: Page, stream: TextIO) -> str:
    """What to write to this stream. A pipe gets the same bytes whatever the environment says."""
    on_terminal = stream.isatty()
    width = _terminal_width(stream) if on_terminal else PIPE_WIDTH
    has_colour = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    has_lines = on_terminal and (stream.encoding or "").lower().startswith("utf")
    if has_colour:
        _enable_escape_codes()
    drawn = io.StringIO()
    console = Console(
        file=drawn,
        width=width,
        height=25,
        color_system="standard" if has_colour else None,
        force_terminal=has_colour,
        legacy_windows=False,
    )
    frame = box.ROUNDED if has_lines else box.ASCII2
    if width < _FRAMED_FROM:
        frame = ruled_with(frame.head_row_horizontal)
    for part in page:  # one at a time, as styled lines take far more memory than their text
        laid_out = list(lines([part], console, frame))
        if has_colour and laid_out:
            console.print(Text("\n").join(laid_out), soft_wrap=True)
        else:
            drawn.write("".join(f"{line.plain}\n" for line in laid_out))
    return drawn.getvalue()


@contextmanager
def progress_bar(label: str, stream: TextIO) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress

    # No refreshing thread: a process pool may be forked while the bar is up.
    bar = Progress(console=Console(file=stream), transient=True, auto_refresh=False)
    task = bar.add_task(label, total=None)
    shown = monotonic()

    def advance(done: int, total: int) -> None:
        nonlocal shown
        if monotonic() - shown > 0.1:
            shown = monotonic()
            bar.update(task, completed=done, total=total, refresh=True)

    with bar:
        yield advance


def _enable_escape_codes() -> None:
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()


def _terminal_width(stream: TextIO) -> int:
    asked = os.environ.get("COLUMNS", "")
    try:
        width = int(asked) if asked.isdecimal() else os.get_terminal_size(stream.fileno()).columns
    except (OSError, ValueError):
        width = 0
    return max(width or 80, _LEAST_WIDTH)
