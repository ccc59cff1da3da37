"""Columns that must not be misread: another table's, and a key's under another name."""

import re
from collections.abc import Iterator, Sequence

from robotturn.formats.fields import InvalidValue, keyword
from robotturn.formats.results.columns import (
    Columns,
    heading,
    is_own,
    may_be_province,
    says_province,
    title,
)
from robotturn.formats.results.corrections import Corrections
from robotturn.formats.results.rows import Row, blocks
from robotturn.game.words import fold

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
_AFTER = {"new", "after", "now", "end", "final"}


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
                "If it does, put its heading in brackets; if not, close the gap before it"
            )


def _lists_players(index: int, rows: Sequence[Row], known: Corrections) -> bool:
    """Each once, as a table of scores does."""
    names = [fold(cell) for row in rows if (cell := row.cell(index))]
    names = [name for name in names if not name.startswith("total")]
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
        cell = header.cell(index)
        is_taken = index in (*columns.keys, columns.province, columns.turn)
        if is_taken or is_own(cell) or may_be_province(heading(cell)):
            continue
        both = f"{above.cell(index) if above else ''} {cell}"
        words = [keyword(word) for word in re.findall(r"[^\W\d_]+", both[:200])]
        keys = [_MEANINGS[word] for word in words if word in _MEANINGS]
        keys = [key for key in keys if key not in read or not _AFTER.isdisjoint(words)]
        if not keys and "owner" in read and "armies" not in read:
            keys = ["armies"]  # in any language
        values = {row.cell(index) for row in rows} - {""}
        for key in keys if values and _BEFORE.isdisjoint(words) else ():
            if all(known.is_valid(1, key, value) for value in values):
                raise InvalidValue(
                    f"column {title(header, index)} may be meant as {key}. If it is, make that its "
                    "heading, and no other column's; if it is your own, put its heading in brackets"
                )
