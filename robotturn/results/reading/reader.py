"""Gathers a turn's results from files of lines, sheets and workbooks."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from robotturn.formats.fields import InvalidValue, chosen
from robotturn.formats.text_files import decode
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused, add_fault
from robotturn.game.words import fold, listing, quoted
from robotturn.results.reading.columns import Fit
from robotturn.results.reading.corrections import FIGURES
from robotturn.results.reading.lines import Blank, Correction, Heading, LineReader
from robotturn.results.reading.rows import Row, ensure_seen, is_empty
from robotturn.results.reading.sheet import Sheet, as_rows, best_fit
from robotturn.results.values import Battle, HumanOrder, Results, Shot, Step, about

_SIGNS = {"+": "+", "-": "-", "−": "-", "–": "-"}
_MOST_LINES = 2_000_000  # a spreadsheet may save its million empty rows
_MOST_FILLED = 50_000
_MOST_TEXT = 4_000_000  # in the filled ones


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def _lines(text: str, file: str) -> tuple[list[str], dict[int, str]]:
    """All of them, and by number those that are not empty."""
    limit = f"{_MOST_LINES:,} lines"
    if text.count("\n") <= _MOST_LINES:
        lines = text.split("\n")
        filled = (pair for pair in enumerate(lines, 1) if not is_empty(pair[1]))
        found = dict(islice(filled, _MOST_FILLED + 1))
        if len(found) <= _MOST_FILLED and sum(map(len, found.values())) <= _MOST_TEXT:
            return lines, found
        limit = f"{_MOST_FILLED:,} lines and 4 MB, apart from empty rows"
    raise Refused(Fault(f"these results are over the limit of {limit}", file))


class ResultsReader:
    """`tabs` are those to read of a workbook that has several. With `is_one_of_many`, they are for
    several turns, and a tab that is named after this turn needs no naming."""

    def __init__(
        self, board: Board, tabs: Sequence[str] = (), is_one_of_many: bool = False
    ) -> None:
        self.board = board
        self.tabs = tabs
        self.is_one_of_many = is_one_of_many
        self.lines = LineReader(board)
        self.shots: list[Shot] = []
        self.battles: list[Battle] = []
        self.orders: list[HumanOrder] = []
        self.provinces: dict[int, dict[str, Any]] = {}
        self.players: dict[str, dict[str, Any]] = {}
        self.places: dict[tuple[int | str, str], Fault] = {}
        self.is_position = False
        self.has_blanks = False
        self.typed: list[str] = []
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._order_places: list[Fault] = []
        self._owners_by_line: set[int | str] = set()
        self._states_turn = False  # the file or tab that is being read

    def results(self) -> Results:
        if self.is_position:
            told = "a sheet has the position after all orders; leave this one out"
            self.faults += (place._replace(message=told) for place in self._order_places)
            self.faults += self._sides_for_colours()
        orders = () if self.is_position else self.orders
        parts = self.shots, self.battles, orders, self.provinces, self.players
        return Results(*parts, self.is_position, self.typed, self.places, is_new=True)

    def read(self, data: bytes, file: str) -> None:
        """Raises Refused if the file cannot be read at all."""
        self._states_turn = False
        if is_workbook(data):
            self._workbook(data, file)
            return
        text, warnings = decode(data, file)
        self.warnings += warnings
        lines, filled = _lines(text, file)
        self.typed += (line.rstrip() for line in filled.values())
        if rows := as_rows(lines, self.lines):
            self._sheet(rows, file)
        else:
            for number, line in filled.items():
                self._take(line, Fault("", file, number, 1))
        self._check_file_name(file)

    def _check_file_name(self, file: str) -> None:
        stated = self.lines.turn_in(os.path.basename(file), ("turn",))
        self._check_name(stated, "the file's name", file)

    def _check_name(self, stated: int | None, what: str, file: str) -> None:
        if not self._states_turn:
            cure = f"rename it, or put the line 'turn {self.board.turn}' at its top"
            self.lines.ensure_turn(stated, Fault("", file), what, cure)

    def _sides_for_colours(self) -> Iterator[Fault]:
        """A cell that means the side would hand its other colours' provinces to the first."""
        sure = self._owners_by_line | {b.target for b in self.battles if b.ending == "took"}
        for number, keys in self.provinces.items():
            was, now = self.board.provinces[number].owner, keys.get("owner")
            if was and was != now == self.board.players[was].side and number not in sure:
                yield self.places[number, "owner"]._replace(
                    message=f"province {number} was {was}'s, so write {was} if it still is. If it "
                    f"has passed to the colour {now}, add the line '{number}: owner {now}'"
                )

    def _workbook(self, data: bytes, file: str) -> None:
        from robotturn.results.reading.workbook import read_tabs

        tabs, hidden = read_tabs(data, file)
        wanted = self._wanted_tabs(tabs, hidden, file)
        meant = {*wanted, *filter(self._turn_of_tab, tabs if self.is_one_of_many else ())}
        if others := [quoted(title) for title in tabs if title not in meant]:
            told = f"passed over the tab{'s' * (len(others) > 1)} {listing(others, most=99)}"
            self.warnings.append(Fault(told, file))
        for title in wanted:
            rows, label = tabs[title], f"{file} ({title})" if len(wanted) > 1 else file
            self.typed += (" | ".join(row.cells).rstrip(" |") for row in rows)
            self._states_turn = False
            if best_fit(rows, self.lines):
                self._sheet(rows, label)
            else:
                said = (row for row in rows if not row.text.startswith("#"))
                ensure_seen((cell for row in said for cell in row.unseen.values()), label)
                for row in rows:
                    self._take(row.text, Fault("", label, row.line, 1))
            stated = self._turn_of_tab(title)
            self._check_name(stated, f"the tab {quoted(title)}", file)
            if len(tabs) == 1 and stated is None:
                self._check_file_name(file)

    def _wanted_tabs(self, tabs: dict[str, list[Row]], hidden: set[str], file: str) -> list[str]:
        turn = self.board.turn
        named = [typed.removeprefix(f"{turn}=") for typed in self.tabs]
        if self.is_one_of_many:
            named = [typed for typed in named if self._turn_of_tab(typed) in (None, turn)]
        if named and tabs:
            return list(dict.fromkeys(chosen("--tab", typed, tabs) for typed in named))
        shown = [title for title in tabs if title not in hidden]
        if not shown:
            told = "this workbook is empty, or its only tabs with cells are hidden"
            raise Refused(Fault(told, file))
        if self.is_one_of_many and (own := [t for t in shown if self._turn_of_tab(t) == turn]):
            shown = own
        tables = [title for title in shown if best_fit(tabs[title], self.lines) == Fit.WHOLE]
        if len(likely := tables or shown) > 1:
            start = f"{turn}=" * self.is_one_of_many
            choices = listing((quoted(start + title) for title in likely), "or", most=40)
            raise Refused(Fault(f"say which tab is turn {turn}'s, with --tab {choices}", file))
        return likely

    def _turn_of_tab(self, title: str) -> int | None:
        short = re.fullmatch(r"t?_?(\d{1,3})", fold(title))
        return int(short[1]) if short else self.lines.turn_in(title)

    def _sheet(self, rows: list[Row], file: str) -> None:
        self.is_position = True
        sheet = Sheet(rows, self.lines, file)
        self.faults += sheet.faults
        self._states_turn |= sheet.states_turn
        signs: dict[str, Fault] = {}  # the first cell with each, or with none
        for line, entry in sheet.entries:
            self._take(entry, place := Fault("", file, line, 1))
            if isinstance(entry, Correction):
                read = self.provinces[int(entry.subject)]
                figures = (cell for key, cell in entry.pairs if key in FIGURES and key in read)
                for sign in (_SIGNS.get(cell[0], "") for cell in figures):
                    signs.setdefault(sign, place)
        if passed_over := sheet.passed_over():
            self.warnings.append(Fault(f"passed over {'; '.join(passed_over)}", file))
        if signs.keys() == {"-", ""}:
            told = (
                f"row {signs['-'].line} takes away, so a figure here may be meant to add: a "
                "spreadsheet turns +4 into 4. To add, type '+4; or give every figure as it ends"
            )
            self.faults.append(signs[""]._replace(message=told))

    def _take(self, given: str | Correction, place: Fault) -> None:
        try:
            entry = self.lines.read(given) if isinstance(given, str) else given
            if isinstance(entry, Correction):
                self._correct(entry, place)
                if isinstance(given, str) and "owner" in dict(entry.pairs):
                    self._owners_by_line.add(entry.subject)
        except InvalidValue as invalid:
            add_fault(self.faults, place._replace(message=str(invalid)))
            self.has_blanks |= isinstance(invalid, Blank)
            return
        if isinstance(entry, Heading):
            self.lines.ensure_turn(entry.turn, place, "this line", "mend its turn")
            self._states_turn = True
        elif isinstance(entry, Shot):
            self.shots.append(entry._replace(place=place))
        elif isinstance(entry, HumanOrder):
            self.orders.append(entry)
            self._order_places.append(place)
        elif isinstance(entry, Battle):
            if entry.ending == "not-made" and not self.board.players[entry.player].is_robot:
                told = "passed over: only a robot's attack needs a line when it was not made"
                self.warnings.append(place._replace(message=told))
            else:
                self.battles.append(entry._replace(place=place))

    def _correct(self, correction: Correction, place: Fault) -> None:
        """Raises for all that are wrong together."""
        subject = correction.subject
        if isinstance(subject, int):
            known = self.provinces.setdefault(subject, {})
        else:
            known = self.players.setdefault(subject, {})
        troubles = []
        for key, typed in correction.pairs:
            try:
                value = self.lines.known.value(subject, key, typed)
                if key in known and (known[key] != value or isinstance(value, Step)):
                    first = self.places[subject, key]
                    where = f"line {first.line}" if first.file == place.file else first.file
                    raise InvalidValue(f"is given in {where} too; keep one")
            except InvalidValue as invalid:
                troubles.append(f"{key} {invalid}")
            else:
                known[key], self.places[subject, key] = value, place
        if troubles:
            raise InvalidValue(f"{about(subject)}: {'; '.join(troubles)}")
