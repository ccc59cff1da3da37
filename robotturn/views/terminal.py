"""A page drawn by rich. Users' text reaches rich only as Text, which has no markup."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from robotturn.views.fitting import Grid, fit, stacked, wrap
from robotturn.views.page import Line, Page, Table

PIPE_WIDTH = 78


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
    waiting: list[Line] = []
    for part in page:
        if isinstance(part, Line):
            waiting += wrap(part, width)
        elif grid := fit(part, width - 3 * len(part.headers) - 1):
            _print(console, waiting)
            console.print(_framed(part, grid, box.ROUNDED if has_lines else box.ASCII2))
        else:
            waiting += [piece for line in stacked(part) for piece in wrap(line, width)]
    _print(console, waiting)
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
    return max(width or 80, 24)


def _print(console: Console, lines: list[Line]) -> None:
    if lines:
        console.print(_text(lines), soft_wrap=True)
        lines.clear()


def _text(lines: Iterable[Line]) -> Text:
    return Text("\n").join(Text(line.text, line.style) for line in lines)


def _framed(table: Table, grid: Grid, frame: box.Box) -> RichTable:
    drawn = RichTable(box=frame, show_lines=table.ruled, border_style="dim")
    headers, *rows = grid.rows
    for index, (header, width) in enumerate(zip(headers, grid.widths, strict=True)):
        drawn.add_column(
            _text(header),
            width=width,
            justify="right" if index in table.right else "left",
            overflow="fold",
        )
    for cells in rows:
        drawn.add_row(*map(_text, cells))
    return drawn
