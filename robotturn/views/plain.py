"""A page as the body of a mail."""

from collections.abc import Iterator
from itertools import zip_longest

from robotturn.views.fitting import columns, fit, stacked, wrap
from robotturn.views.page import GAP, Line, Page, Table

WIDTH = 72

# At the start of a line, these end a mail, run a command, or begin another mail.
_ESCAPES = (".", "~", "From ")


def as_text(page: Page) -> str:
    # One column is left for the space that disarms an escape.
    lines = (line for part in page for line in _lines(part, WIDTH - 1))
    return "".join(f" {line}\n" if line.startswith(_ESCAPES) else f"{line}\n" for line in lines)


def _lines(part: Line | Table, width: int) -> Iterator[str]:
    if isinstance(part, Line):
        yield from (line.text.rstrip() for line in wrap(part, width))
    elif grid := fit(part, width - 2 * (len(part.headers) - 1)):
        for number, cells in enumerate(grid.rows):
            if part.ruled and number > 1:
                yield ""
            for across in zip_longest(*cells, fillvalue=GAP):
                padded = (
                    _padded(line.text, grid.widths[index], index in part.right)
                    for index, line in enumerate(across)
                )
                yield "  ".join(padded).rstrip()
            if not number:
                yield "  ".join("-" * width for width in grid.widths)
    else:
        for line in stacked(part):
            yield from _lines(line, width)


def _padded(text: str, width: int, right: bool) -> str:
    space = " " * (width - columns(text))
    return space + text if right else text + space
