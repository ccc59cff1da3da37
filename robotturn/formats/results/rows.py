"""Text as rows of cells, as a spreadsheet saves it or as its cells are pasted."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

SEPARATORS = "\t;,| "
UNCALCULATED = "=?"  # a formula that was saved without its value
_MOST_LINES_IN_A_ROW = 200


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str  # the row as one line, for when it holds a result
    separator: str = ""  # none in a workbook
    has_open_quote: bool = False

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def row_of(line: int, cells: Sequence[str]) -> Row:
    # How spreadsheets keep a figure as text: '5, '+4 and ="5".
    bare = [re.sub(r"""^(?:'(?=[-+]?\d)|="(.*)"$)""", r"\1", cell.strip()) for cell in cells]
    return Row(line, bare, ", ".join(filter(None, bare)))


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """A quote that is not closed spoils only its own line."""
    index = 0
    while index < len(lines):
        line = lines[index].strip() if separator == " " else lines[index]
        cells, size = next(_reader([f"{line}\n"], separator), []), 1
        is_open = bool(cells) and cells[-1].endswith("\n")
        if is_open and (closed := _closed(lines[index : index + _MOST_LINES_IN_A_ROW], separator)):
            (cells, size), is_open = closed, False
        row = row_of(index + 1, cells)._replace(separator=separator, has_open_quote=is_open)
        yield row if '"' in line else row._replace(text=line.strip(f"{separator} "))
        index += size


def _reader(lines: list[str], separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(lines, delimiter=separator, skipinitialspace=True)
    except csv.Error:
        yield [lines[0].strip()]  # too long for a cell, or no text: it is refused as a row


def _closed(lines: Sequence[str], separator: str) -> tuple[list[str], int] | None:
    """The row whose cell goes on over several lines, and how many those are."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None
