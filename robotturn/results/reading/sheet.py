"""The tables of provinces in a sheet, one below another or side by side, with whatever stands
around them. Each row is read, refused or named."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from robotturn.formats.fields import InvalidValue, refusing
from robotturn.game.faults import Fault, Refused, add_fault
from robotturn.game.words import fold, listing, quoted, spans
from robotturn.results.reading.columns import (
    COUNTS,
    Columns,
    Fit,
    another_table,
    ensure_no_key_is_missed,
    fit,
    heading,
    key_columns,
    may_be_province,
    province_column,
    says_province,
    says_turn,
    table_of_players,
)
from robotturn.results.reading.lines import Correction, LineReader
from robotturn.results.reading.rows import (
    CELL_ERROR,
    SEPARATORS,
    UNCALCULATED,
    Row,
    Unseen,
    blocks,
    ensure_seen,
    split_rows,
)

_MOST_LINES_ABOVE = 500

_TOTAL = re.compile(r"(?i)(?:(?:grand |sub-?)?(?:totals?|sum|average)|[^,;|\t]+ totals?)\b")
_OPEN_QUOTE = 'a " opens a cell here, and is not closed; close it, or remove it'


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


class Sheet:
    """Raises Refused if a header cannot be used, as every row would then be blamed."""

    def __init__(self, rows: Sequence[Row], reader: LineReader, file: str) -> None:
        self.reader = reader
        self.known = reader.known
        self.file = file
        self.entries: list[tuple[int, Correction | str]] = []  # by line: a row, or a result's text
        self.faults: list[Fault] = []
        self._passed_lines: dict[str, list[int]] = {}
        self._passed_columns: dict[str, None] = {}
        self.states_turn = False
        self._unseen: list[Unseen] = []
        tables = Tables(rows, reader, file)
        if tables.players_lines:
            self._passed_lines["the table of players"] = tables.players_lines
        for table in tables.of_provinces:
            self._table(*table)
        ensure_seen(self._unseen, file)

    def passed_over(self) -> list[str]:
        parts = [
            f"{what} in {'row' if len(lines) == 1 else 'rows'} {spans(lines)}"
            for what, lines in self._passed_lines.items()
        ]
        if columns := list(self._passed_columns):
            plural = "s" * (len(columns) > 1)
            parts.insert(0, f"column{plural} {listing(columns, most=len(columns))}")
        return parts

    def _table(self, above: list[Row], header: Row, rows: list[Row]) -> None:
        columns, body = self._columns(above[-1] if above else None, header, rows)
        if body and all(re.match(r"#\d", row.text) for row in body):
            self._fault(body[0], "every row starts with #, and so is a comment; take those away")
        for row in above:
            self._above(columns, row)
        for row in body:
            try:
                self._row(columns, row)
            except InvalidValue as invalid:
                self._fault(row, str(invalid))

    def _above(self, columns: Columns, row: Row) -> None:
        if is_comment(row):
            self._pass_over("the title", row)
        elif self.reader.is_attempt(row.text):
            self._take_line(row)
        elif self._is_sound_row(columns, row):
            self._fault(row, "this row stands above the header; move it below")
        else:
            if not self.states_turn:
                self._check_turn(self.reader.turn_in(row.text), row, "this title")
            self._pass_over("the title", row)

    def _check_turn(self, stated: int | None, row: Row, what: str) -> None:
        self.reader.ensure_turn(stated, Fault("", self.file, row.line, 1), what, "mend its turn")
        self.states_turn |= stated is not None

    def _take_line(self, row: Row) -> None:
        self.entries.append((row.line, row.text))
        self._unseen += row.unseen.values()

    def _columns(
        self, above: Row | None, header: Row, rows: list[Row]
    ) -> tuple[Columns, list[Row]]:
        """With the rows that are below the headings."""
        if rows and self._goes_on(header, rows[0]):
            header, rows = _joined(header, rows[0]), rows[1:]
        with refusing(place=Fault("", self.file, header.line, 1)):
            if header.has_open_quote:
                raise InvalidValue(_OPEN_QUOTE)
            apart = set(another_table(header, rows, self.known))
            cells = [f"({cell})" if i in apart else cell for i, cell in enumerate(header.cells)]
            own = header._replace(cells=cells)
            place = province_column(own, rows, self.known)
            turn = next((i for i, cell in enumerate(cells) if says_turn(heading(cell))), None)
            columns = Columns(header, place, key_columns(own, place, self.known.of_province), turn)
            # A title has one cell, and starts its row.
            is_heading = above and above.text != above.cell(0)
            ensure_no_key_is_missed(columns, own, above if is_heading else None, rows, self.known)
            return columns, rows

    def _goes_on(self, header: Row, row: Row) -> bool:
        """Whether this is the second line of the headings, as in Victory over points."""
        places = [i for i, cell in enumerate(header.cells) if may_be_province(heading(cell))]
        below = [heading(row.cell(i)) for i in places]
        has_place = any(word and not may_be_province(word) for word in below) or not places
        has_value = any(
            re.search(r"[\d#:]", cell)
            or (key in ("owner", "aim") and self.known.is_valid(1, key, cell))
            for key, cell in zip(map(heading, header.cells), row.cells, strict=False)
            if cell
        )
        is_wider = row.separator and any(row.cells[len(header.cells) :])
        return not has_place and not has_value and not is_wider

    def _row(self, columns: Columns, row: Row) -> None:
        place = row.cell(columns.province)
        number = self.known.find(place)
        if is_comment(row) and not (number and columns.starts_with_text(row)):
            self._pass_over("the comment", row)
        elif self._is_result(row, number):
            self._take_line(row)
        elif not number and _TOTAL.match(row.text):
            self._pass_over("the total", row)
        else:
            self._check_shape(columns, row)
            self._passed_columns |= dict.fromkeys(columns.unread(row))
            if place:
                if not number:
                    self._check_is_meant_as_province(place, row)
                    number = self.known.province(place)
                self._check_cells(number, columns.pairs(row))
                self._check_counts(columns, row)
                self.entries.append((row.line, Correction(number, columns.pairs(row))))
            elif columns.pairs(row):
                raise InvalidValue("this row has no province; if it is a total, write Total in it")

    def _check_counts(self, columns: Columns, row: Row) -> None:
        """Whether the row is this turn's, and in plain sight."""
        if columns.turn is not None and (turn := re.search(r"\d{1,6}", row.cell(columns.turn))):
            self._check_turn(int(turn[0]), row, "this row")
        if (row.unseen or columns.header.unseen) and columns.pairs(row):
            for index in (i for i in sorted((columns.province, *columns.keys)) if row.cell(i)):
                self._unseen += filter(
                    None, [row.unseen.get(index), columns.header.unseen.get(index)]
                )

    def _check_is_meant_as_province(self, place: str, row: Row) -> None:
        if fold(place) in self.known.names or fold(place) in ("player", "players"):
            example = f"{self.known.names.get(fold(place), 'Ada')}: effectiveness 93"
            raise InvalidValue(f"a row is for a province; for a player, write a line: '{example}'")
        if " " in place and not any(cell for cell in row.cells if cell != place):
            raise InvalidValue(f"{quoted(place)} is no province; if it is a note, start it with #")

    def _is_result(self, row: Row, number: int | None) -> bool:
        if not number:
            is_heading = self.reader.turn_of_line(row.text) is not None
            return is_heading or self.reader.is_attempt(row.text)
        if row.cell(0).isdecimal() or not self.reader.is_attempt(row.text):
            return False
        try:
            entry = self.reader.read(row.text)
        except InvalidValue:
            return False
        if isinstance(entry, Correction) and not self._are_valid(entry):
            return False
        raise InvalidValue(
            "this could be a row or a line of results; put such lines in a file of their own"
        )

    def _check_shape(self, columns: Columns, row: Row) -> None:
        width = len(columns.header.cells)
        if row.has_open_quote:
            raise InvalidValue(_OPEN_QUOTE)
        if not row.separator:
            return
        if any(row.cells[width:]):
            raise InvalidValue("this row has more cells than the header; is a comma in a value?")
        if row.separator == " " and len(row.cells) < width:
            raise InvalidValue("a cell is missing, and spaces do not show which; use commas")
        # Two stray quotes make one cell of all the rows between them.
        inside = [line for cell in row.cells for line in cell.split("\n")[1:]]
        if any(self._is_sound_row(columns, inner) for inner in split_rows(inside, row.separator)):
            raise InvalidValue('a " here makes one cell of the rows below; remove it')

    def _check_cells(self, number: int, pairs: list[tuple[str, str]]) -> None:
        for key, cell in pairs:
            if cell == UNCALCULATED:
                advice = "open the workbook in a spreadsheet, recalculate it (F9), and save it"
                raise InvalidValue(
                    f"province {number}: {key} is a formula that was never calculated; {advice}"
                )
            if CELL_ERROR.fullmatch(cell):
                raise InvalidValue(f"province {number}: {key} has the spreadsheet's error {cell}")
            namesakes = self.known.places.get(fold(cell), [number]) if key == "name" else [number]
            if number not in namesakes:
                raise InvalidValue(f"{quoted(cell)} is province {namesakes[0]}, not {number}")

    def _is_sound_row(self, columns: Columns, row: Row) -> bool:
        number, pairs = self.known.find(row.cell(columns.province)), columns.pairs(row)
        return bool(number and pairs and self._are_valid(Correction(number, pairs)))

    def _are_valid(self, correction: Correction) -> bool:
        return all(self.known.is_valid(correction.subject, *pair) for pair in correction.pairs)

    def _pass_over(self, what: str, row: Row) -> None:
        self._passed_lines.setdefault(what, []).append(row.line)

    def _fault(self, row: Row, message: str) -> None:
        add_fault(self.faults, Fault(message, self.file, row.line, 1))


def _joined(upper: Row, lower: Row) -> Row:
    """Armies may stand once, over before and after."""
    cells, shared = [], ""
    for top, bottom in zip_longest(upper.cells, lower.cells, fillvalue=""):
        shared = (top or shared) if bottom else ""
        cells.append(f"{top or shared} {bottom}".strip())
    return upper._replace(cells=cells, unseen={**upper.unseen, **lower.unseen})
