"""Gathers a turn's results from files of lines, sheets and workbooks."""

from collections.abc import Iterator, Sequence
from typing import Any

from robotturn.formats.fields import InvalidValue, chosen
from robotturn.formats.results.columns import Fit
from robotturn.formats.results.lines import Correction, LineReader
from robotturn.formats.results.rows import Row
from robotturn.formats.results.sheet import Sheet, as_rows, best_fit
from robotturn.formats.text_files import decode
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.results import Battle, HumanOrder, Results, Shot, Step, about
from robotturn.game.words import listing, quoted


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


class ResultsReader:
    """`tabs` are those to read of a workbook that has several."""

    def __init__(self, board: Board, tabs: Sequence[str] = ()) -> None:
        self.board = board
        self.tabs = tabs
        self.lines = LineReader(board)
        self.shots: list[Shot] = []
        self.battles: list[Battle] = []
        self.orders: list[HumanOrder] = []
        self.provinces: dict[int, dict[str, Any]] = {}
        self.players: dict[str, dict[str, Any]] = {}
        self.places: dict[tuple[int | str, str], Fault] = {}
        self.is_position = False
        self.typed: list[str] = []
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._order_places: list[Fault] = []
        self._owners_by_line: set[int | str] = set()

    def results(self) -> Results:
        if self.is_position:
            told = "a sheet has the position after all orders; leave this one out"
            self.faults += (place._replace(message=told) for place in self._order_places)
            self.faults += self._sides_for_colours()
        orders = () if self.is_position else self.orders
        parts = self.shots, self.battles, orders, self.provinces, self.players
        return Results(*parts, self.is_position, self.typed, self.places)

    def read(self, data: bytes, file: str) -> None:
        """Raises Refused if the file cannot be read at all."""
        if is_workbook(data):
            self._workbook(data, file)
            return
        text, warnings = decode(data, file)
        self.warnings += warnings
        lines = text.split("\n")
        self.typed += (line.rstrip() for line in lines if line.strip())
        if rows := as_rows(lines, self.lines):
            self._sheet(rows, file)
        else:
            for number, line in enumerate(lines, 1):
                self._take(line, Fault("", file, number, 1))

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
        from robotturn.formats.results.workbook import read_tabs

        tabs, hidden = read_tabs(data, file)
        shown = {title: rows for title, rows in tabs.items() if title not in hidden}
        wanted = self._wanted_tabs(tabs if self.tabs else shown, file)
        if others := [quoted(title) for title in tabs if title not in wanted]:
            told = f"passed over the tab{'s' * (len(others) > 1)} {listing(others, most=99)}"
            self.warnings.append(Fault(told, file))
        for title in wanted:
            rows, label = tabs[title], f"{file} ({title})" if len(wanted) > 1 else file
            self.typed += (" | ".join(row.cells).rstrip(" |") for row in rows)
            if best_fit(rows, self.lines):
                self._sheet(rows, label)
            else:
                for row in rows:
                    self._take(row.text, Fault("", label, row.line, 1))

    def _wanted_tabs(self, tabs: dict[str, list[Row]], file: str) -> list[str]:
        if not tabs:
            raise Refused(
                Fault("this workbook is empty, or its only tabs with cells are hidden", file)
            )
        if self.tabs:
            return list(dict.fromkeys(chosen("--tab", typed, tabs) for typed in self.tabs))
        tables = [title for title, rows in tabs.items() if best_fit(rows, self.lines) == Fit.WHOLE]
        if len(likely := tables or list(tabs)) > 1:
            choices = listing(map(quoted, likely), "or", most=40)
            raise Refused(Fault(f"say which tab is this turn's, with --tab {choices}", file))
        return likely

    def _sheet(self, rows: list[Row], file: str) -> None:
        self.is_position = True
        sheet = Sheet(rows, self.lines, file)
        self.faults += sheet.faults
        signs = set()
        for line, entry in sheet.entries:
            self._take(entry, Fault("", file, line, 1))
            if isinstance(entry, Correction):
                values = self.provinces[int(entry.subject)].values()
                signs |= {value.by > 0 for value in values if isinstance(value, Step)}
        if passed_over := sheet.passed_over():
            self.warnings.append(Fault(f"passed over {'; '.join(passed_over)}", file))
        if signs == {False}:
            told = "some cells take away, and none adds. A spreadsheet turns +4 into 4, which sets"
            self.warnings.append(Fault(f"{told} the figure; to add, type '+4", file))

    def _take(self, given: str | Correction, place: Fault) -> None:
        try:
            entry = self.lines.read(given) if isinstance(given, str) else given
            if isinstance(entry, Correction):
                self._correct(entry, place)
                if isinstance(given, str) and "owner" in dict(entry.pairs):
                    self._owners_by_line.add(entry.subject)
        except InvalidValue as invalid:
            self.faults.append(place._replace(message=str(invalid)))
            return
        if isinstance(entry, Shot):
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
