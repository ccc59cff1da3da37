"""What the headings of a sheet stand for."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from typing import NamedTuple

from robotturn.formats.fields import InvalidValue, keyword
from robotturn.game.words import listing, quoted
from robotturn.results.reading.corrections import Corrections
from robotturn.results.reading.rows import Row

_MOST_COLUMNS = 500
_NUMBER = r"(?:id|no|nr|num|number|#)"


class Fit(IntEnum):
    """How well a row would do as the header."""

    NONE = 0
    PART = 1  # it has the provinces or a key, but not both
    WHOLE = 2


class Columns(NamedTuple):
    header: Row
    province: int
    keys: dict[int, str]  # the others that are read
    turn: int | None = None  # the one that says which turn a row is of

    def pairs(self, row: Row) -> list[tuple[str, str]]:
        return [(key, row.cell(index)) for index, key in self.keys.items() if row.cell(index)]

    def unread(self, row: Row) -> Iterator[str]:
        """The names of the columns in which this row has something that is not read."""
        for index, cell in enumerate(row.cells):
            if cell and index not in (self.province, self.turn) and index not in self.keys:
                yield title(self.header, index)

    def starts_with_text(self, row: Row) -> bool:
        """In a note or a name, a # is part of the cell. Before a figure, it takes the row out."""
        first = next(index for index, cell in enumerate(row.cells) if cell)
        return first != self.province and self.keys.get(first, "name") in ("name", "owner")


def heading(cell: str) -> str:
    word = keyword(cell.rstrip(".:")[:100]).replace(".", "")
    return "name" if word == "province_name" else word


def title(header: Row, index: int) -> str:
    return quoted(header.cell(index)) if header.cell(index) else f"{index + 1} (no heading)"


def is_own(cell: str) -> bool:
    """Brackets say that a column is the moderator's own."""
    return cell.startswith(("(", "[")) and cell.endswith((")", "]"))


def says_turn(word: str) -> bool:
    return bool(re.fullmatch(rf"turn(?:_?{_NUMBER})?", word))


def says_province(word: str) -> bool:
    return bool(re.fullmatch(rf"prov(?:ince)?s?(?:_?{_NUMBER})?", word))


def may_be_province(word: str) -> bool:
    return says_province(word) or word == "name" or bool(re.fullmatch(_NUMBER, word))


def fit(row: Row, keys: Collection[str]) -> Fit:
    filled = list(filter(None, row.cells))
    if not 2 <= len(filled) <= _MOST_COLUMNS:
        return Fit.NONE
    words = list(map(heading, filled))
    places = [word for word in words if may_be_province(word)]
    others = [word for word in words if word in keys and [word] != places]
    if row.separator == " ":
        # Any sentence has spaces, so most of the words must be known.
        is_known = 2 * len({*places, *others}) > len(words)
        return Fit.WHOLE if places and others and is_known else Fit.NONE
    if places and others:
        return Fit.WHOLE
    return Fit.PART if places or others else Fit.NONE


def near_miss(word: str, keys: Collection[str]) -> str | None:
    """The key that this heading is a slip of the fingers away from."""
    spellings = {key: key for key in keys if len(key) > 3}
    if "armies" in keys:
        spellings["army"] = "armies"
    for spelling, key in spellings.items():
        likeness = SequenceMatcher(None, word, spelling).ratio()
        is_shuffled = word[:1] == spelling[0] and sorted(word) == sorted(spelling)
        if is_shuffled or likeness >= (0.8 if len(word) == len(spelling) else 0.85):
            return key
    return None


def key_columns(header: Row, province: int, known: Collection[str]) -> dict[int, str]:
    """Raises InvalidValue, as a slip in a heading would lose a whole column."""
    words = {i: heading(cell) for i, cell in enumerate(header.cells) if cell and i != province}
    words = {index: word for index, word in words.items() if not is_own(word)}
    keys = {index: word for index, word in words.items() if word in known}
    unused = [key for key in known if key not in keys.values()]
    for index, word in words.items():
        typed = quoted(header.cells[index])
        if list(keys.values()).count(word) > 1:
            raise InvalidValue(f"two columns are called {typed}; rename the one to pass over")
        if index not in keys and (key := near_miss(word, unused)):
            advice = f"did you mean '{key}'? If it is your own, put it in brackets"
            raise InvalidValue(f"unknown column {typed}; {advice}")
    if not keys:
        raise InvalidValue(f"no column can be read; use {listing(unused, 'or')}")
    return keys


def province_column(header: Row, rows: Sequence[Row], known: Corrections) -> int:
    """Raises InvalidValue where there is none, or where it would be a guess."""
    words = list(map(heading, header.cells))
    candidates = [index for index, word in enumerate(words) if may_be_province(word)]
    if not candidates:
        first = next(filter(None, header.cells))
        raise InvalidValue(
            f"no column is called province; if {quoted(first)} has the provinces, call it that"
        )
    found = {i: [known.find(row.cell(i)) for row in rows] for i in candidates}
    stated = [i for i in candidates if says_province(words[i])]
    # On a board without names, a column of names can only be the moderator's own.
    if len(candidates) > len(stated) and not known.places:
        stated = [i for i in stated if any(re.match(r"\d", row.cell(i)) for row in rows)]
    chosen = min(
        stated or candidates,
        key=lambda i: (not any(found[i]), _is_counter(found[i]), words[i] == "name"),
    )
    for other, word in enumerate(words):
        is_rival = other in (stated or candidates) or (not stated and _is_counter(found[chosen]))
        is_key = word in known.of_province or near_miss(word, known.of_province) or is_own(word)
        if is_rival and other != chosen and not is_key:
            theirs = [known.find(row.cell(other)) for row in rows]
            is_twin = word == words[chosen] and any(theirs) and theirs != found[chosen]
            if is_twin or (
                _disagree(found[chosen], theirs) and (stated or not _is_counter(theirs))
            ):
                both = f"{quoted(header.cells[chosen])} and {quoted(header.cells[other])}"
                raise InvalidValue(
                    f"columns {both} could each be the provinces; call the right one, and only "
                    "that one, province"
                )
    return chosen


def _is_counter(numbers: Sequence[int | None]) -> bool:
    """1, 2, 3... may only count the rows."""
    listed = list(filter(None, numbers))
    return listed == list(range(1, len(listed) + 1))


def _disagree(ours: Sequence[int | None], theirs: Sequence[int | None]) -> bool:
    """Whether both name a different province in each row, but not the same ones."""
    pairs = [(our, their) for our, their in zip(ours, theirs, strict=True) if our]
    listed = [their for _, their in pairs]
    return all(listed) and len(set(listed)) == len(listed) and any(a != b for a, b in pairs)
