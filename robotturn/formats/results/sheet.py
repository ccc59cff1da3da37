"""A table of provinces, with whatever stands around it. Each row is read, refused or named."""

import re
from collections.abc import Sequence

from robotturn.formats.fields import InvalidValue
from robotturn.formats.results.columns import (
    Columns,
    Fit,
    fit,
    heading,
    key_columns,
    may_be_province,
    province_column,
)
from robotturn.formats.results.lines import Correction, LineReader
from robotturn.formats.results.rows import SEPARATORS, UNCALCULATED, Row, split_rows
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold, listing, quoted, spans

_MOST_LINES_ABOVE = 500
_TOTAL = re.compile(r"(?i)(?:(?:grand |sub-?)?(?:totals?|sum|average)|[^,;|\t]+ totals?)\b")
_CELL_ERROR = re.compile(r"#[^\sa-z]+[!?]|#N/?[ADV]\b|Err:\d+")  # as #REF!, in any language
_OPEN_QUOTE = 'a " opens a cell here, and is not closed; close it, or remove it'


def as_rows(lines: Sequence[str], reader: LineReader) -> list[Row] | None:
    """Split by the separator that gives the best header; None if no line is one."""
    top = lines[:_MOST_LINES_ABOVE]
    fits = {s: best_fit(list(split_rows(top, s)), reader) for s in SEPARATORS}
    separator = max(SEPARATORS, key=fits.__getitem__)
    return list(split_rows(lines, separator)) if fits[separator] else None


def best_fit(rows: Sequence[Row], reader: LineReader) -> Fit:
    return max((_fit(row, reader) for row in rows[:_MOST_LINES_ABOVE]), default=Fit.NONE)


def _fit(row: Row, reader: LineReader) -> Fit:
    found = fit(row, reader.known.of_province)
    if not found or (_is_comment(row) and (row.cell(0) != "#" or row.separator == " ")):
        return Fit.NONE
    return Fit.NONE if reader.is_attempt(row.text) else found


def _is_comment(row: Row) -> bool:
    return row.text.startswith("#") and not _CELL_ERROR.match(row.text)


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
        filled = [row for row in rows if "".join(row.cells).strip("-=:+` ")]
        wanted = best_fit(filled, reader)
        starts = [i for i, row in enumerate(filled) if self._is_header(row, wanted)]
        ends = [*starts[1:], len(filled)]
        for start, end in zip(starts, ends, strict=True):
            columns, body = self._columns(filled[start], filled[start + 1 : end])
            for row in filled[:start] if start == starts[0] else ():
                self._above(columns, row)
            for row in body:
                try:
                    self._row(columns, row)
                except InvalidValue as invalid:
                    self._fault(row, str(invalid))

    def passed_over(self) -> list[str]:
        parts = [
            f"{what} in {'row' if len(lines) == 1 else 'rows'} {spans(lines)}"
            for what, lines in self._passed_lines.items()
        ]
        if columns := list(self._passed_columns):
            plural = "s" * (len(columns) > 1)
            parts.insert(0, f"column{plural} {listing(columns, most=len(columns))}")
        return parts

    def _is_header(self, row: Row, wanted: Fit) -> bool:
        # Most rows have a bare figure, and a header that is looked for in each would be slow.
        is_quick_no = sum(map(str.isdecimal, row.cells)) > sum(map(bool, row.cells)) - 2
        return not is_quick_no and _fit(row, self.reader) >= wanted

    def _above(self, columns: Columns, row: Row) -> None:
        if _is_comment(row):
            self._pass_over("the title", row)
        elif self.reader.is_attempt(row.text):
            self.entries.append((row.line, row.text))
        elif self._is_sound_row(columns, row):
            self._fault(row, "this row stands above the header; move it below")
        else:
            self._pass_over("the title", row)

    def _columns(self, header: Row, rows: list[Row]) -> tuple[Columns, list[Row]]:
        """With the rows that are below the headings."""
        if rows and self._goes_on(header, rows[0]):
            both = (f"{cell} {rows[0].cell(i)}".strip() for i, cell in enumerate(header.cells))
            header, rows = header._replace(cells=list(both)), rows[1:]
        try:
            if header.has_open_quote:
                raise InvalidValue(_OPEN_QUOTE)
            place = province_column(header, rows, self.known)
            return Columns(header, place, key_columns(header, place, self.known.of_province)), rows
        except InvalidValue as invalid:
            raise Refused(Fault(str(invalid), self.file, header.line, 1)) from None

    def _goes_on(self, header: Row, row: Row) -> bool:
        """Whether this is the second line of the headings, as in Victory over points."""
        places = [i for i, cell in enumerate(header.cells) if may_be_province(heading(cell))]
        below = [heading(row.cell(i)) for i in places]
        has_place = any(word and not may_be_province(word) for word in below) or not places
        has_value = any(
            re.search(r"[\d#:]", cell) or self._is_valid(1, heading(above), cell)
            for above, cell in zip(header.cells, row.cells, strict=False)
            if cell
        )
        return not has_place and not has_value and not any(row.cells[len(header.cells) :])

    def _row(self, columns: Columns, row: Row) -> None:
        place = row.cell(columns.province)
        number = self.known.find(place)
        if _is_comment(row) and not (number and columns.starts_with_text(row)):
            self._pass_over("the comment", row)
        elif self._is_result(row, number):
            self.entries.append((row.line, row.text))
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
                self.entries.append((row.line, Correction(number, columns.pairs(row))))
            elif columns.pairs(row):
                raise InvalidValue("this row has no province; if it is a total, write Total in it")

    def _check_is_meant_as_province(self, place: str, row: Row) -> None:
        if fold(place) in self.known.names or fold(place) in ("player", "players"):
            example = f"{self.known.names.get(fold(place), 'Ada')}: effectiveness 93"
            raise InvalidValue(f"a row is for a province; for a player, write a line: '{example}'")
        if " " in place and not any(cell for cell in row.cells if cell != place):
            raise InvalidValue(f"{quoted(place)} is no province; if it is a note, start it with #")

    def _is_result(self, row: Row, number: int | None) -> bool:
        if not number:
            return self.reader.is_attempt(row.text)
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
                advice = "open the workbook in a spreadsheet program, and save it"
                raise InvalidValue(f"province {number}: {key} is a formula with no value; {advice}")
            if _CELL_ERROR.fullmatch(cell):
                raise InvalidValue(f"province {number}: {key} has the spreadsheet's error {cell}")
            namesakes = self.known.places.get(fold(cell), [number]) if key == "name" else [number]
            if number not in namesakes:
                raise InvalidValue(f"{quoted(cell)} is province {namesakes[0]}, not {number}")

    def _is_sound_row(self, columns: Columns, row: Row) -> bool:
        number, pairs = self.known.find(row.cell(columns.province)), columns.pairs(row)
        return bool(number and pairs and self._are_valid(Correction(number, pairs)))

    def _are_valid(self, correction: Correction) -> bool:
        try:
            for key, typed in correction.pairs:
                self.known.value(correction.subject, key, typed)
        except InvalidValue:
            return False
        return True

    def _is_valid(self, number: int, key: str, cell: str) -> bool:
        return key in ("owner", "aim") and self._are_valid(Correction(number, [(key, cell)]))

    def _pass_over(self, what: str, row: Row) -> None:
        self._passed_lines.setdefault(what, []).append(row.line)

    def _fault(self, row: Row, message: str) -> None:
        self.faults.append(Fault(message, self.file, row.line, 1))
