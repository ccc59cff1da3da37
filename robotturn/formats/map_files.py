"""Map files of WOK, Conquest and Domination, told apart by their content."""

import re
from collections.abc import Callable
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from robotturn.formats.text_files import decode, read_bytes
from robotturn.game.board import MAX_COUNT, MAX_PROVINCES, Province, touching
from robotturn.game.distances import distances
from robotturn.game.faults import Fault, Refused, add_fault
from robotturn.game.words import Speller, counted, listing, quoted

_WOK_COLUMNS = 10
_MOST_FAULTS = 100
_MOST_LINES = 100_000
_MOST_TEXT = 4_000_000

Row = tuple[int, str]  # a line's number and its text


class Map(NamedTuple):
    provinces: dict[int, Province]
    warnings: list[Fault]


def read_map(path: str) -> Map:
    text, _ = decode(read_bytes(path), path)  # no warning: Windows-1252 is what these games write
    if len(text) > _MOST_TEXT or text.count("\n") > _MOST_LINES:
        raise Refused(Fault(f"the map is over the limit of 4 MB and {_MOST_LINES:,} lines", path))
    reader = _MapReader(path, text)
    if not text.strip():
        reader.fault(1, "the file is empty")
    elif "territories" in reader.sections:
        reader.conquest()
    elif "countries" in reader.sections:
        reader.domination()
    elif rows := next(filter(None, map(_from_table, reader.sections.values())), None):
        reader.wok(rows)
    else:
        reader.fault(
            1,
            "this is no map that robotturn knows: it has no [Territories] (Conquest), no "
            "[countries] (Domination) and no lines of ten numbers (WOK)",
        )
    return reader.finish()


def _fields(line: str) -> list[str]:
    separator = next((mark for mark in ",;\t" if mark in line), ",")  # as spreadsheets save them
    return [field.strip().strip('"') for field in line.rstrip(separator + " \t").split(separator)]


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 10


def _from_table(rows: list[Row]) -> list[Row]:
    """A WOK table and what follows it, less any title above it; empty if there is none."""
    rest = list(dropwhile(lambda row: _is_title(row[1]), rows))
    return rest if rest and _is_table_row(rest[0][1]) else []


def _is_title(line: str) -> bool:
    """Never a damaged first row: passing over that would renumber every province."""
    return not line[0].isdigit() and len(re.findall(r"\d+", line)) < _WOK_COLUMNS // 2


def _is_table_row(line: str) -> bool:
    """Also a damaged one, which must not be taken for the names that follow the table."""
    fields = _fields(line)
    return 3 <= len(fields) <= 2 * _WOK_COLUMNS and 2 * sum(map(_is_number, fields)) > len(fields)


class _MapReader:
    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.provinces: dict[int, Province] = {}
        rows: list[Row] = []
        self.sections = {"": rows}
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if section := re.fullmatch(r"\[([^\]]*)\]\s*(?:;.*)?", line):
                rows = self.sections.setdefault(section[1].strip().lower(), [])
            elif line and not line.startswith((";", "//", "# ")):
                rows.append((number, line))

    def fault(self, line: int, message: str) -> None:
        add_fault(self.faults, Fault(message, self.file, line, 1), _MOST_FAULTS)

    def finish(self) -> Map:
        if not self.provinces and not self.faults:
            self.fault(1, "the map has no provinces")
        if self.faults:
            raise Refused(*sorted(self.faults, key=lambda fault: fault.line or 0))
        reached = distances(touching(self.provinces), [1])
        if cut_off := [number for number in self.provinces if number not in reached]:
            message = f"no border leads from province 1 to {listing(cut_off)}"
            self.warnings.append(Fault(message, self.file))
        return Map(self.provinces, self.warnings)

    def wok(self, rows: list[Row]) -> None:
        size = 0
        # A line that is beyond repair still belongs to the table if a good one follows it.
        while size < len(rows) and self._table_goes_on(rows, size):
            size += 1
        names = self._wok_names(rows[size:], size)
        known = {str(number): number for number in range(1, size + 1)}
        for (line, text), name in zip(rows[:size], names, strict=True):
            fields = _fields(text)
            number = self._add(line, name, [])
            if len(fields) != _WOK_COLUMNS or "" in fields:
                found = "an empty field" if "" in fields else counted(len(fields), "field")
                self.fault(line, f"{found}; a line needs ten numbers, padded with 0")
                continue
            mentions = [field.lstrip("0") for field in fields if field.strip("0")]
            self._link(line, number, mentions, known.get, lambda _: f"the map has 1 to {size}")

    def _table_goes_on(self, rows: list[Row], index: int) -> bool:
        fields = _fields(rows[index][1])
        if len(fields) == index and "0" not in fields:
            return False  # as many as there are provinces: their names
        return any(_is_table_row(text) for _, text in rows[index : index + 2])

    def _wok_names(self, rows: list[Row], size: int) -> list[str]:
        names: list[str] = []
        for _, text in rows:
            if len(names) >= size or "=" in text:
                break
            names += _fields(text)
        if len(names) == size:
            return names
        if len(names) > 1:
            message = f"the names are left out, as they do not come to {size}"
            self.warnings.append(Fault(message, self.file, rows[0][0], 1))
        return [""] * size

    def conquest(self) -> None:
        known: dict[str, int] = {}
        rows = [(line, _fields(text)) for line, text in self.sections["territories"]]

        def key(name: str) -> str:
            return " ".join(name.casefold().split())

        for line, fields in rows:
            is_whole = len(fields) >= 4 and fields[0]
            number = self._add(line, fields[0], fields[1:3] if is_whole else [])
            if not is_whole:
                self.fault(line, "a territory needs name,x,y,continent and then its neighbours")
            if known.setdefault(key(fields[0]), number) != number:
                self.fault(line, f"{quoted(fields[0])} is given twice; rename one")
        advise = partial(Speller().suggestion, choices=[fields[0] for _, fields in rows])
        for number, (line, fields) in enumerate(rows, 1):
            mentions = list(filter(None, fields[4:]))
            self._link(line, number, mentions, lambda m: known.get(key(m)), advise)

    def domination(self) -> None:
        known: dict[str, int] = {}

        def find(word: str) -> int | None:
            return known.get(word.lstrip("0"))

        for line, text in self.sections["countries"]:
            words = text.partition(";")[0].split()
            name, position = (words[1:-3], words[-2:]) if len(words) >= 5 else (words[1:2], [])
            number = self._add(line, " ".join(name), position)
            if len(words) in (1, 2, 4) or not _is_number(words[0]):
                self.fault(line, "a country needs its id, name, continent, x and y")
            if known.setdefault(words[0].lstrip("0"), number) != number:
                self.fault(line, f"id {words[0]} is given twice; renumber one")
        if not self.sections.get("borders"):
            self.fault(1, "the map has [countries] but no [borders]")
        for line, text in self.sections.get("borders", []):
            start, *mentions = text.partition(";")[0].split()
            if source := find(start):
                self._link(line, source, mentions, find, lambda _: "[countries] has no such id")
            else:
                self.fault(line, f"these are the borders of {quoted(start)}, which is no country")

    def _add(self, line: int, name: str, position: list[str]) -> int:
        number = len(self.provinces) + 1
        if number > MAX_PROVINCES:
            message = f"the map is over the limit of {MAX_PROVINCES:,} provinces"
            raise Refused(Fault(message, self.file, line, 1))
        at = None
        if not all(re.fullmatch(r"-?\d{1,6}(\.\d{1,6})?", part) for part in position):
            message = f"x and y must be numbers below {MAX_COUNT:,}, not {listing(position)}"
            self.fault(line, message)
        elif position:
            at = float(position[0]), float(position[1])
        self.provinces[number] = Province(number, (), name=name or None, at=at)
        return number

    def _link(
        self,
        line: int,
        number: int,
        mentions: list[str],
        find: Callable[[str], int | None],
        advice: Callable[[str], str],
    ) -> None:
        province = self.provinces[number]
        neighbours = set(province.neighbours)
        for mention in mentions:
            if other := find(mention):
                neighbours.add(other)
            else:
                self.fault(line, f"neighbour {quoted(mention)} does not exist; {advice(mention)}")
        self.provinces[number] = province._replace(neighbours=tuple(sorted(neighbours - {number})))
