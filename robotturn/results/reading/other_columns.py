"""What must not be misread in a sheet: another table's columns, and a key's under another name."""

import re
from collections.abc import Collection, Iterator, Sequence

from robotturn.formats.fields import InvalidValue, keyword
from robotturn.game.words import fold, quoted
from robotturn.results.reading.columns import (
    Columns,
    heading,
    is_own,
    may_be_province,
    says_province,
    title,
)
from robotturn.results.reading.corrections import Corrections
from robotturn.results.reading.rows import Row, blocks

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
