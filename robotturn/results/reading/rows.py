"""Text as rows of cells, as a spreadsheet saves it or as its cells are pasted."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from robotturn.game.faults import Fault, Refused
from robotturn.game.words import grouped, listing

SEPARATORS = "\t;,| "
UNCALCULATED = "=?"  # a formula that was saved without its value
CELL_ERROR = re.compile(r"#[^\sa-z]+[!?]|#N/?[ADV]\b|Err:\d+")  # as #REF!, in any language
_MOST_LINES_IN_A_ROW = 200
# How spreadsheets keep a figure as text: '5, '+4 and ="5".
_AS_TEXT = re.compile(r"""^(?:'(?=[-+]?\d)|="(.*)"$)""")


class Unseen(NamedTuple):
    """A workbook's cell that the moderator may not mean to count."""

    cell: str  # as B3
    how: str  # hidden, or struck out


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str  # the row as one line, for when it holds a result
    separator: str = ""  # none in a workbook
    has_open_quote: bool = False
    unseen: Mapping[int, Unseen] = {}  # by column

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def only(self, columns: range) -> "Row":
        """Each cell keeps its column."""
        cells = [""] * columns.start + self.cells[columns.start : columns.stop]
        unseen = {index: cell for index, cell in self.unseen.items() if index in columns}
        return self._replace(cells=cells, text=", ".join(filter(None, cells)), unseen=unseen)

    def without(self, columns: range) -> "Row":
        cells = ["" if index in columns else cell for index, cell in enumerate(self.cells)]
        return self._replace(cells=cells, text=", ".join(filter(None, cells)))


def row_of(line: int, cells: Sequence[str]) -> Row:
    bare = [cell and _AS_TEXT.sub(r"\1", cell.strip()) for cell in cells]
    return Row(line, bare, ", ".join(filter(None, bare)))


def is_empty(line: str) -> bool:
    return not line.replace('""', "").strip(SEPARATORS)


def blocks(columns: Iterable[int]) -> list[range]:
    """The runs of these columns that have no gap."""
    runs: list[range] = []
    for index in sorted(columns):
        start = runs.pop().start if runs and runs[-1].stop == index else index
        runs.append(range(start, index + 1))
    return runs


def ensure_seen(applied: Iterable[Unseen], file: str) -> None:
    cells = grouped((how, cell) for cell, how in dict.fromkeys(applied))
    told = "would be applied. Delete what does not count, and show the rest plainly"
    if faults := [Fault(f"{listing(c)}: {how}, yet {told}", file) for how, c in cells.items()]:
        raise Refused(*faults)


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Less the empty ones. A quote that is not closed spoils only its own line."""
    end = 0
    for index, line in enumerate(lines):
        if index < end or is_empty(line):
            continue
        line = line.strip() if separator == " " else line
        cells, size = next(_reader([f"{line}\n"], separator), []), 1
        is_open = bool(cells) and cells[-1].endswith("\n")
        if is_open and (closed := _closed(lines[index : index + _MOST_LINES_IN_A_ROW], separator)):
            (cells, size), is_open = closed, False
        row = row_of(index + 1, cells)._replace(separator=separator, has_open_quote=is_open)
        yield row if '"' in line else row._replace(text=line.strip(f"{separator} "))
        end = index + size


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
