"""A table of provinces, as a spreadsheet saves it or as its cells are pasted."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from robotturn.formats.fields import keyword

_NUMBER_COLUMNS = ("id", "number", "province")
_SEPARATORS = "\t;,| "
_MOST_TITLE_LINES = 50


class Row(NamedTuple):
    line: int
    province: str
    cells: list[str]


class Sheet(NamedTuple):
    line: int  # the header's
    columns: list[str]  # as keys; "" for one that is not read
    rows: list[Row]


def as_sheet(lines: Sequence[str], is_other: Callable[[str], bool]) -> Sheet | None:
    """None if no line is a header. What stands above the header is a title."""
    best = None
    for index, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for separator in _SEPARATORS if ":" not in line and not line.startswith("#") else ():
            columns = [keyword(cell) for _, cells in _split([line], separator) for cell in cells]
            named = next((name for name in _NUMBER_COLUMNS if name in columns), None)
            is_wordy = separator == " " and not {"armies", "owner", "population"} & set(columns)
            if (
                named
                and sum(map(bool, columns)) > 1
                and not is_wordy
                and (not best or (best[1] == " " != separator))
            ):
                best = index, separator, columns, columns.index(named)
    if best is None:
        return None
    start, separator, columns, place = best
    body = ["" if is_other(line) or line.startswith("#") else line for line in lines[start + 1 :]]
    rows = [
        Row(start + 1 + number, cells[place] if place < len(cells) else "", cells)
        for number, cells in _split(body, separator)
        if cells and list(map(keyword, cells)) != columns and not _is_ornament(cells)
    ]
    unread = (*_NUMBER_COLUMNS, "notes", "note", "comment", "comments", "remarks")
    return Sheet(start + 1, ["" if c in unread or c.startswith("x_") else c for c in columns], rows)


def _split(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells, less the empty ones at its end."""
    ended = (
        f"{line.strip() if separator == ' ' else line}\n".replace("\0", "")[:100_000]
        for line in lines
    )
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [re.sub(r"""^(?:'(?=\d)|="(.*)"$)""", r"\1", cell.strip()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            yield reader.line_num, cells
    except csv.Error:
        yield reader.line_num, ['a " that is never closed']


def _is_ornament(cells: list[str]) -> bool:
    first = next(filter(None, cells))
    return keyword(first) in ("total", "totals", "sum") or not "".join(cells).strip("-=:+` ")
