"""What the headings of a sheet stand for, and what must not be misread: another table's columns,
and a key's under another name."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from typing import NamedTuple

from robotturn.formats.fields import InvalidValue, keyword
from robotturn.game.words import fold, listing, quoted
from robotturn.results.reading.corrections import Corrections
from robotturn.results.reading.rows import Row, blocks

_MOST_COLUMNS = 500
_NUMBER = r"(?:id|no|nr|num|number|#)"

COUNTS = ("provinces", "provs")  # these may head how many a player has
_PLAYERS = ("player", "players", "side", "colour", "color", "team")
_OTHER_WORDS = {
    "armies": ("army", "troops", "units", "forces", "soldiers", "strength", "garrison", "men"),
    "owner": (*_PLAYERS, "holder", "held", "owned", "controller", "control", "controlled"),
    "population": ("people", "inhabitants"),
    "defence": ("fort", "forts", "fortification", "fortifications"),
    "missiles": ("missile", "rockets"),
    "workers": ("work", "worker"),
    "victory_points": ("victory", "vp", "vps", "points"),
}
_MEANINGS = {word: key for key, words in _OTHER_WORDS.items() for word in (key, *words)}
_BEFORE = {"old", "before", "previous", "prev", "last", "was", "start", "lost", "killed", "sent"}
_AFTER = {"new", "current", "after", "now", "end", "final", "left", "survivors", "remaining"}
_CHANGE = {"change", "changes", "gain", "gains", "gained", "loss", "losses", "delta", "difference"}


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


def table_of_players(rows: Sequence[Row], top: int, known: Corrections) -> tuple[range, int] | None:
    """The columns and the height of one whose header is in this row. Its column Provinces is a
    count, and its 1, 2, 3 are ranks. Raises InvalidValue if it has something to apply."""
    header, most = rows[top], 2 * len(known.names) + 3  # with sides and totals; more must repeat
    words = [heading(cell.strip("()[]")) for cell in header.cells]
    for block in blocks(i for i, cell in enumerate(header.cells) if cell):
        label = next((i for i in block if words[i] in (*_PLAYERS, "owner", "name")), None)
        if label is None or not _lists_players(
            label, body := _below(rows, top, label, most), known
        ):
            continue
        places = {i for i in block if i != label and may_be_province(words[i])}
        counts = {i for i in places if i > label and words[i] in COUNTS}
        ranks = {i for i in places if i < label and body[0].cell(i) == "1"}
        if words[label] == "owner" or any(says_province(words[i]) for i in ranks):
            ranks.clear()
        is_alone = not any(row.without(block).text for row in (header, *body))
        if places == counts | ranks and (counts or is_alone):
            if key := next((words[i] for i in block if words[i] in known.of_player), None):
                cure = f"write lines, as in '{body[0].cell(label)}: {key} ...'"
                raise InvalidValue(f"a table of players is not read; {cure}")
            return block, 1 + len(body)
    return None


def _below(rows: Sequence[Row], top: int, column: int, most: int) -> list[Row]:
    """Down to the first empty cell."""
    body: list[Row] = []
    for row in rows[top + 1 : top + 1 + most]:
        if not row.cell(column) or row.line != rows[top].line + len(body) + 1:
            break
        body.append(row)
    return body


def another_table(header: Row, rows: Sequence[Row], known: Corrections) -> Iterator[int]:
    """Its columns, past an empty heading. Raises InvalidValue where a key could be either's."""
    words = list(map(heading, header.cells))
    keys = {i for i, word in enumerate(words) if word in known.of_province and word != "name"}

    def likelihood(block: range) -> tuple[bool, ...]:
        places = [i for i in block if may_be_province(words[i])]
        is_stated = any(says_province(words[i]) for i in places)
        has_provinces = any(known.find(row.cell(i)) for i in places for row in rows[:5])
        return is_stated, has_provinces, bool(places), not keys.isdisjoint(block)

    runs = blocks(i for i, word in enumerate(words) if word)
    main = max(runs, key=likelihood)
    has_keys = not keys.isdisjoint(main)
    for block in (block for block in runs if block != main):
        ours = [i for i in block if i in keys]
        labels = [i for i in block if words[i] in (*_PLAYERS, "name")]
        if not has_keys:
            has_keys = bool(ours)
        elif any(
            _lists_players(i, rows, known) and not _has_owners(i, main, rows, known) for i in labels
        ):
            yield from block
        elif not ours:
            yield from block if any(says_province(words[i]) for i in block) else ()
        elif (
            block.start not in keys
            or any(words[i] in _PLAYERS or may_be_province(words[i]) for i in block)
            or (words[block.start] == "owner" and ours[1:] and _lists_players(ours[0], rows, known))
        ):
            raise InvalidValue(
                f"column {title(header, ours[-1])} stands apart, and may belong to another table. "
                "If it does, put that table's headings in brackets; if not, close the gap before it"
            )


def _lists_players(index: int, rows: Sequence[Row], known: Corrections) -> bool:
    """Each once, as a table of scores does."""
    names = [fold(cell) for row in rows if (cell := row.cell(index))]
    names = [name for name in names if not name.startswith(("total", "neutral"))]
    players = {*known.names, *map(fold, known.board.human_sides())}
    return bool(names) and len(set(names)) == len(names) and players.issuperset(names)


def _has_owners(index: int, main: range, rows: Sequence[Row], known: Corrections) -> bool:
    """Whether it names the owner of each row's province."""

    def fits(row: Row, place: int) -> bool:
        number = known.find(row.cell(place))
        return bool(
            number and fold(known.board.provinces[number].owner or "") == fold(row.cell(index))
        )

    return any(all(fits(row, place) for row in rows if row.cell(index)) for place in main)


def ensure_no_key_is_missed(
    columns: Columns, header: Row, above: Row | None, rows: Sequence[Row], known: Corrections
) -> None:
    """Raises InvalidValue. `above` may be the first row of the headings."""
    read = set(columns.keys.values())
    rows = [row for row in rows if known.find(row.cell(columns.province))]
    for index in range(max((len(row.cells) for row in rows), default=0)):
        cell, over = header.cell(index), above.cell(index) if above else ""
        words = {keyword(word): None for word in re.findall(r"[^\W\d_]+", f"{over} {cell}"[:200])}
        if (
            index in columns.keys
            and not re.search(r"\d", over)
            and words.keys() & (_BEFORE | _CHANGE)
        ):
            raise InvalidValue(
                f"{quoted(over)} stands over column {title(header, index)}, and may change what it "
                "means. Delete it, or write both in one cell"
            )
        if heading(cell) == "attacker":
            raise InvalidValue(
                "this looks like a list of battles; write them as lines, as in 'Red took 2, 24 "
                f"left'. If column {title(header, index)} is only a note, put it in brackets"
            )
        is_taken = index in (*columns.keys, columns.province, columns.turn)
        if is_taken or is_own(cell) or may_be_province(heading(cell)) or words.keys() & _BEFORE:
            continue
        values = {row.cell(index) for row in rows} - {""}
        for key in _meanings(words, read, columns.keys.get(index - 1)) if values else ():
            if all(known.is_valid(1, key, value) for value in values):
                raise InvalidValue(
                    f"column {title(header, index)} may be meant as {key}. If it is, make that its "
                    "heading, and no other column's; if it is your own, put its heading in brackets"
                )


def _meanings(words: Collection[str], read: set[str], beside: str | None) -> list[str]:
    """The keys that a column with these words may be for. `beside` is the key to its left."""
    is_newer = not (_AFTER | _CHANGE).isdisjoint(words)
    if named := [_MEANINGS[word] for word in words if word in _MEANINGS]:
        return [key for key in named if is_newer or key not in read]
    if is_newer:
        return [beside or "armies"]
    return ["armies"] if "owner" in read and "armies" not in read else []  # in any language
