"""Finding the tables among a sheet's rows: one below another, side by side, and the players'."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from robotturn.formats.fields import InvalidValue
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import quoted
from robotturn.results.reading.columns import Fit, fit, heading, says_province
from robotturn.results.reading.lines import LineReader
from robotturn.results.reading.other_columns import COUNTS, table_of_players
from robotturn.results.reading.rows import CELL_ERROR, SEPARATORS, Row, blocks, split_rows

_MOST_LINES_ABOVE = 500


class Table(NamedTuple):
    above: list[Row]
    header: Row
    rows: list[Row]


def as_rows(lines: Sequence[str], reader: LineReader) -> list[Row] | None:
    """Split by the separator that gives the best header; None if no line is one."""
    top = lines[:_MOST_LINES_ABOVE]
    fits = {s: best_fit(list(split_rows(top, s)), reader) for s in SEPARATORS}
    separator = max(SEPARATORS, key=fits.__getitem__)
    return list(split_rows(lines, separator)) if fits[separator] else None


def best_fit(rows: Sequence[Row], reader: LineReader) -> Fit:
    return max((_fit(row, reader) for row in rows[:_MOST_LINES_ABOVE]), default=Fit.NONE)


def is_comment(row: Row) -> bool:
    return row.text.startswith("#") and not CELL_ERROR.match(row.text)


def _fit(row: Row, reader: LineReader) -> Fit:
    found = fit(row, reader.known.of_province) if _may_be_header(row) else Fit.NONE
    if not found or (is_comment(row) and (row.cell(0) != "#" or row.separator == " ")):
        return Fit.NONE
    return Fit.NONE if reader.is_attempt(row.text) else found


def _may_be_header(row: Row) -> bool:
    """Most rows have a bare figure, and a header that is looked for in each would be slow."""
    return sum(map(bool, row.cells)) - sum(map(str.isdecimal, row.cells)) >= 2


class Tables:
    """Raises Refused."""

    def __init__(self, rows: Sequence[Row], reader: LineReader, file: str) -> None:
        self.reader = reader
        self.file = file
        self.players_lines: list[int] = []
        rest = self._without_players([r for r in rows if "".join(r.cells).strip("-=:+` ")])
        if not (wanted := best_fit(rest, reader)):
            raise Refused(Fault("this is a table of players; a sheet has a column province", file))
        self.of_provinces = list(self._among(rest, wanted))
        self._refuse_counts()

    def _refuse_counts(self) -> None:
        """A table of scores whose players cannot be told is still known by its plural."""
        headers = [table.header for table in self.of_provinces]
        plurals = [[cell for cell in h.cells if heading(cell) in COUNTS] for h in headers]
        for header, cells in zip(headers, plurals, strict=True):
            if cells and not all(plurals):
                told = (
                    f"column {quoted(cells[0])} may count provinces, as a score does. If so, "
                    "take that table off this sheet; if it names them, call it province"
                )
                raise Refused(Fault(told, self.file, header.line, 1))

    def _without_players(self, rows: list[Row]) -> list[Row]:
        for top, row in enumerate(rows):
            try:
                table = _may_be_header(row) and table_of_players(rows, top, self.reader.known)
            except InvalidValue as invalid:
                raise Refused(Fault(str(invalid), self.file, row.line, 1)) from None
            if not table:
                continue
            (columns, height), title = table, rows[top - 1]
            # With a number, it may be a result, or say which turn this is.
            has_title = top > 0 and re.fullmatch(r"\D+", title.cell(columns.start)) is not None
            has_title = has_title and title.text == title.cell(columns.start)
            for index in range(top - (has_title and not self._is_one_line(title)), top + height):
                self.players_lines.append(rows[index].line)
                rows[index] = rows[index].without(columns)
        return [row for row in rows if row.text]

    def _among(self, rows: list[Row], wanted: Fit) -> Iterator[Table]:
        starts = [i for i, row in enumerate(rows) if _fit(row, self.reader) >= wanted]
        for upper, lower in ((rows[a], rows[b]) for a, b in pairwise(starts)):
            pairs = zip(upper.cells, lower.cells, strict=False)
            if lower.line == upper.line + 1 and any(a and b and a != b for a, b in pairs):
                told = "the headings are in two rows; write them in one"
                raise Refused(Fault(told, self.file, upper.line, 1))
        top = starts[0]
        if parts := self._side_by_side(rows[:top], rows[top:]):
            for part in parts:
                yield from self._among(part, Fit.WHOLE)
        elif starts[1:]:
            for start, end in pairwise([0, *starts[1:], len(rows)]):
                yield from self._among(rows[start:end], wanted)
        else:
            yield Table(rows[:top], rows[top], rows[top + 1 :])

    def _side_by_side(self, above: list[Row], rows: list[Row]) -> list[list[Row]]:
        """The rows of each, if empty columns part several tables that have their own provinces."""
        cells = [row for row in rows if not self._is_one_line(row)]
        runs = blocks({i for row in cells for i, cell in enumerate(row.cells) if cell})
        edges = [run.start for run in runs if runs[1:] and self._is_table(cells, run)]
        if len(edges) < 2:
            return []
        spans = [range(*ends) for ends in pairwise([0, *edges[1:], runs[-1].stop])]
        parts = [[cut for row in cells if (cut := row.only(span)).text] for span in spans]
        if not all(best_fit(part, self.reader) == Fit.WHOLE for part in parts):
            return []
        lines = [row for row in rows if self._is_one_line(row)]
        return [sorted([*above, *lines, *parts[0]], key=lambda row: row.line), *parts[1:]]

    def _is_one_line(self, row: Row) -> bool:
        if row.cell(0).isdecimal() or row.cell(0) == "#":
            return False
        return is_comment(row) or self.reader.is_attempt(row.text)

    def _is_table(self, rows: Sequence[Row], columns: range) -> bool:
        """Numbers under another heading than province may be only a score table's ranks."""
        find = self.reader.known.find
        for header, row in pairwise(row.only(columns) for row in rows[:_MOST_LINES_ABOVE]):
            for index in columns if _fit(header, self.reader) == Fit.WHOLE else ():
                word = heading(header.cell(index))
                if says_province(word) or (word == "name" and find(row.cell(index))):
                    return True
        return False
