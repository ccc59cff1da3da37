"""Reads a board, with all its faults at once."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from robotturn.formats import fields
from robotturn.formats.board.keys import (
    PERSONALITY,
    PLAYER,
    PROVINCE,
    REFEREE,
    RESULT,
    RULES,
    TOP,
    numbers,
    readers,
)
from robotturn.formats.fields import InvalidValue, as_is, keyword, optional, positive, shown
from robotturn.formats.text_files import read_bytes
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import Board, Player, Province, Referee, Result, Rules, one_way_borders
from robotturn.game.decisions import PLANNER
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN, CLASSIC, FIXED_TYPES, Personality
from robotturn.game.words import Speller, figure, fold, listing, quoted

NOBODY = ("none", "neutral")

_ONLY_FOR = {
    **dict.fromkeys(("head", "personality"), "robot"),
    **dict.fromkeys(("stand_in", "side", "resigned"), "human"),
}

# Given the board so far: by robot, a sentence that helps to choose a head that is left out.
HeadHints = Callable[[Board], Mapping[str, str]]

NO_TURN = "the board has no turn; add one, as in turn: 1"
NO_TURN_GIVEN = f"{NO_TURN}, or give --turn"  # for the commands that take the turn so


def read_personalities(checker: Checker, node: Any) -> dict[str, Personality]:
    customs: dict[str, Personality] = {}
    built_in = {"none", *map(keyword, BUILT_IN)}
    taken = set()
    for typed, entry, path in checker.entries(node, "personalities", "name"):
        name = checker.read(typed, path, "personality", fields.text) or ""
        if not name or keyword(name) in built_in or fold(name) in taken:
            message = f"the name {quoted(name)} is taken; give this personality another"
            checker.fault(path, message, on_key=True)
            continue
        taken.add(fold(name))
        keys = checker.fields(entry, path, readers(PERSONALITY), f"personality {name}")
        keys.pop("name", None)
        base = FIXED_TYPES[keys.pop("base", "average")]
        customs[name] = base._replace(coefficients=base.coefficients._replace(**keys))
        own = customs[name].coefficients
        if own.aggression_multiplier > own.aggression_ceiling and "aggression_ceiling" not in keys:
            capped = f"its aggression is capped at {figure(own.aggression_ceiling)}"
            message = f"personality {name}: {capped}; raise aggression_ceiling too"
            checker.warn((*path, "aggression_multiplier"), message)
    return customs


def personality_reader(customs: Iterable[str]) -> Callable[[Any], str]:
    return fields.choice((*BUILT_IN, *customs))


class PlayerReader:
    """Names come first, since provinces refer to them; the rest then refers to provinces."""

    def __init__(self, checker: Checker, node: Any) -> None:
        self.checker = checker
        self.paths: dict[str, Path] = {}
        self.heads_left_out: list[str] = []
        self.planners: dict[Path, int | None] = {}  # as typed, and ignored
        self._entries: dict[str, Any] = {}
        self._names: dict[str, str] = {}
        self._unquoted: set[str] = set()
        self._speller = Speller()
        checker.ensure_within_limit(node, "players")
        for typed, entry, path in checker.entries(node, "players", "name"):
            self._enrol(typed, entry, path)

    def _enrol(self, typed: Any, entry: Any, path: Path) -> None:
        try:
            name = fields.text(typed)
        except InvalidValue as invalid:
            self.checker.fault(path, f"a player's name {invalid}", on_key=True)
            return
        if not name or fold(name) in NOBODY:
            message = f"a player cannot be called {quoted(name)}, which means nobody; rename it"
            self.checker.fault(path, message, on_key=True)
        elif fold(name) in self._names:
            message = f"player {quoted(name)} is given twice (case, - and _ do not count)"
            self.checker.fault(path, f"{message}; rename one", on_key=True)
        else:
            self._names[fold(name)] = name
            self._entries[name] = entry
            self.paths[name] = path
            if type(typed) is str:
                self._unquoted.add(name)

    def reference(self, value: Any) -> str | None:
        """A player's proper name, or None for nobody."""
        # A bare null is nobody, unless a player's name is typed just so.
        if fields.is_blank(value) and value not in self._unquoted:
            return None
        typed = fields.text(value)
        if fold(typed) in NOBODY or not self._names:
            return None
        if fold(typed) not in self._names:
            advice = self._speller.suggestion(typed, self.paths)
            raise InvalidValue(f"{shown(typed)} is not a player; {advice}")
        return self._names[fold(typed)]

    def read(
        self, province: Callable[[Any], int], customs: Mapping[str, Personality]
    ) -> dict[str, Player]:
        personality = optional(personality_reader(customs))
        schema = {
            **readers(PLAYER),
            "home": optional(province),
            "capital": optional(province),
            "head": lambda value: "" if value == "" else optional(province)(value),
            "personality": personality,
            "stand_in": personality,
            "eliminated_by": self.reference,
        }
        sides = dict(self._names)
        players = {}
        for name, entry in self._entries.items():
            keys = self.checker.fields(entry, self.paths[name], schema, name, ("kind",))
            players[name] = self._player(name, keys, sides)
        self._check_sides(players)
        return players

    def _player(self, name: str, keys: dict[str, Any], sides: dict[str, str]) -> Player:
        if keys.get("head", "") == "":
            keys.pop("head", None)
            if not self.checker.failed((*self.paths[name], "head")):
                self.heads_left_out.append(name)
        if "password" in keys and keys["password"] is None:
            message = f"{name}: password is empty, so none is asked for"
            self.checker.warn((*self.paths[name], "password"), message, on_key=True)
        keys = {key: value for key, value in keys.items() if value is not None}
        kind = keys.pop("kind", "")
        self.planners[self.paths[name]] = keys.pop("planner", None)
        if not keys.get("resigned"):
            keys.pop("resigned", None)
        side = keys.get("side", name)
        if fold(side) == fold(name):
            keys.pop("side", None)
        for key, wanted in _ONLY_FOR.items():
            if key in keys and kind and kind != wanted:
                advice = {"personality": "use stand_in", "stand_in": "use personality"}
                what = "can resign" if key == "resigned" else f"has a {key}"
                self._fault(name, key, f"only a {wanted} {what}; {advice.get(key, 'remove it')}")
        if keys.get("stand_in") == CLASSIC:
            self._fault(name, "stand_in", "classic cannot stand in, as it needs a head; try auto")
        if fold(keys.pop("name", name)) != fold(name):
            self._fault(name, "name", "name is not the one that it is listed under; remove it")
        keys["side"] = sides.setdefault(fold(side), side)
        return Player(name, kind, **keys)

    def _check_sides(self, players: dict[str, Player]) -> None:
        passwords: dict[str, str] = {}
        for name, player in players.items():
            namesake = players.get(player.side)
            if fold(player.side) in NOBODY:
                self._fault(name, "side", f"a side cannot be called {player.side}; remove it")
            elif namesake and namesake.is_robot and not player.is_robot:
                self._fault(name, "side", f"{player.side} is a robot, which has no allies")
            if player.password:
                password = player.password.casefold()
                if passwords.setdefault(player.side, password) != password:
                    message = f"side {player.side} already has another password; keep one"
                    self._fault(name, "password", message)

    def _fault(self, name: str, key: str, message: str) -> None:
        self.checker.fault((*self.paths[name], key), f"{name}: {message}")


class ProvinceReader:
    def __init__(self, checker: Checker, node: Any, owner: Callable[[Any], str | None]) -> None:
        self.checker = checker
        self.paths: dict[int, Path] = {}
        self.without_armies: set[int] = set()
        self._one_way: dict[tuple[int, int], Path] = {}  # the borders that are meant to be
        checker.ensure_within_limit(node, "provinces")
        schema = {**readers(PROVINCE), "owner": fields.remembered(owner)}
        found: dict[int, dict[str, Any]] = {}
        for typed, entry, path in checker.entries(node, "provinces", "id"):
            if (number := self._number(typed, path)) is not None:
                self.paths[number] = path
                title = f"province {number}"
                found[number] = checker.fields(entry, path, schema, title, ("neighbours",))
        self.provinces = {number: self._province(number, found[number]) for number in sorted(found)}

    def reference(self, value: Any) -> int:
        number = positive(value)
        if self.paths and number not in self.paths:
            raise InvalidValue(f"is {number}, but there is no province {number}")
        return number

    def _number(self, typed: Any, path: Path) -> int | None:
        try:
            number = positive(typed)
        except InvalidValue as invalid:
            self.checker.fault(path, f"a province's number {invalid}", on_key=True)
            return None
        if number in self.paths:
            self.checker.fault(path, f"province {number} is given twice; keep one", on_key=True)
            return None
        return number

    def _province(self, number: int, keys: dict[str, Any]) -> Province:
        listed = keys.pop("neighbours", ())
        distinct = set(listed)
        if len(distinct) < len(listed) or number in distinct or not self.paths.keys() >= distinct:
            self._check_neighbours(number, listed)
        if keys.pop("id", number) != number:
            message = f"province {number}: id is another number; remove it"
            self.checker.fault((*self.paths[number], "id"), message)
        if "armies" not in keys:
            self.without_armies.add(number)
        return Province(number, tuple(sorted(distinct)), **keys)

    def _check_neighbours(self, number: int, listed: list[int]) -> None:
        seen = set()
        for index, other in enumerate(listed):
            path = (*self.paths[number], "neighbours", index)
            if other == number:
                self.checker.fault(path, f"province {number} is its own neighbour; remove it")
            elif other not in self.paths:
                message = f"neighbour {other} does not exist; add that province, or mend this"
                self.checker.fault(path, f"province {number}: {message}")
            elif other in seen:
                self.checker.warn(path, f"province {number}: neighbour {other} is listed twice")
            seen.add(other)

    def read_one_way(self, node: Any) -> None:
        if fields.is_none(node):
            return
        for index, entry in enumerate(node if isinstance(node, list) else [node]):
            path = ("one_way", index)
            try:
                pair = [self.reference(str(number)) for number in numbers(entry)]
            except InvalidValue as invalid:
                self.checker.fault(path, f"one_way: an entry {invalid}")
                continue
            if len(pair) == 2:
                self._one_way[pair[0], pair[1]] = path
            else:
                message = f"one_way needs pairs, as in [[20, 24]], not {shown(entry)}"
                self.checker.fault(path, message)

    def warn_of_one_way(self) -> None:
        borders, meant = one_way_borders(self.provinces), self._one_way
        if slips := [border for border in borders if border not in meant]:
            pairs = ", ".join(f"[{start}, {end}]" for start, end in slips[:12])
            self.checker.warn(
                (*self.paths[slips[0][0]], "neighbours"),
                "only one end lists these borders, so they are one-way: "
                f"{listing(f'{start} to {end}' for start, end in slips)}. If that is meant, "
                f"add one_way: [{pairs}{', ...' if len(slips) > 12 else ''}]",
            )
        for start, end in meant.keys() - set(borders):
            message = f"one_way lists {start} to {end}, which is not a one-way border"
            self.checker.warn(meant[start, end], message)


class ParsedBoard(NamedTuple):
    """A good board, and what is needed to say where in its file something stands."""

    board: Board
    typed_turn: int | None
    checker: Checker
    players: PlayerReader
    provinces: ProvinceReader


def is_board(document: Document) -> bool:
    """Whether it is meant as a board, however faulty."""
    if document.get("provinces") is not None:
        return True
    return document.get("players") is not None and document.get("kind") not in ("orders", "record")


def has_provinces(text: str) -> bool:
    """Whether text that is not read as a board looks like one."""
    key = r'(?mi)^[ \t]*provinces *:(\s*$|\s*[\[{#])|"provinces" *:'
    return not text.startswith("<") and re.search(key, text) is not None


def parse_board(
    document: Document,
    turn: int | None = None,
    *,
    if_no_turn: str | None = NO_TURN,
    needs_heads: bool = True,
    head_hints: HeadHints | None = None,
) -> ParsedBoard:
    """`if_no_turn` is the fault of a board that has no turn; with None, it is given turn 0.
    Without `needs_heads`, the caller must see to `missing_heads`."""
    if (kind := document.get("kind")) in ("orders", "record") and not is_board(document):
        what = "an orders file" if kind == "orders" else "a record"
        raise Refused(Fault(f"this is {what}, not a board", document.file, 1, 1))
    checker = Checker(document, _misplaced)
    top = checker.top(readers(TOP), "a board", ("players", "provinces"))
    top.pop("format", None)
    for section in ("players", "provinces"):
        if section in top and (not top[section] or fields.is_blank(top[section])):
            checker.fault((section,), f"{section} is empty; list at least one", on_key=True)
    players = PlayerReader(checker, top.pop("players", ""))
    provinces = ProvinceReader(checker, top.pop("provinces", ""), players.reference)
    provinces.read_one_way(top.pop("one_way", ""))
    customs = read_personalities(checker, top.pop("personalities", ""))
    rules = checker.fields(top.pop("rules", ""), ("rules",), readers(RULES), "rules")
    result = top.pop("result", "")
    planner = top.pop("planner", None)
    typed_turn = top.pop("turn", None)
    if "referee" in top:
        top["referee"] = _referee(checker, top["referee"])
    board = Board(
        players.read(provinces.reference, customs),
        provinces.provinces,
        turn or typed_turn or 0,
        rules=Rules(**rules),
        personalities=customs,
        **top,
    )
    if not fields.is_none(result):
        board = board._replace(result=_result(checker, result, board))
    if not board.turn and if_no_turn and not checker.failed(("turn",)):
        checker.fault((), if_no_turn)
    if board.turn_limit and board.turn > board.turn_limit and not board.result:
        message = f"turn {board.turn} is past the turn_limit of {board.turn_limit}"
        checker.fault(("turn",), f"{message}; raise the limit, or add a result")
    _warn_of_planners(checker, {(): planner, **players.planners})
    parsed = ParsedBoard(with_first_heads(board, players), typed_turn, checker, players, provinces)
    if needs_heads:
        demand_heads(parsed, head_hints)
    checker.finish()
    return parsed


def _warn_of_planners(checker: Checker, typed: Mapping[Path, int | None]) -> None:
    if others := [path for path, number in typed.items() if number not in (None, PLANNER)]:
        told = f"planner is ignored, as every new turn is planned by planner {PLANNER}; take it out"
        checker.warn((*others[0], "planner"), told)


def with_first_heads(board: Board, reader: PlayerReader) -> Board:
    """On turn 1, a head that is left out is the robot's home."""
    if board.turn != 1:
        return board
    left_out = (board.players[name] for name in reader.heads_left_out)
    return board.with_heads({p.name: p.home for p in left_out if board.has_head(p) and p.home})


def missing_heads(parsed: ParsedBoard) -> list[str]:
    """The robots that need a head, and whose head is left out."""
    board = parsed.board
    left_out = (board.players[name] for name in parsed.players.heads_left_out)
    names = [p.name for p in left_out if board.has_head(p) and p.head is None]
    owners = board.owners() if names and board.turn else ()
    return [name for name in names if name in owners]


def demand_heads(parsed: ParsedBoard, hints: HeadHints | None = None) -> None:
    """Each missing head is a fault."""
    board, checker, paths = parsed.board, parsed.checker, parsed.players.paths
    missing = missing_heads(parsed)
    missing = [name for name in missing if not _in_doubt(checker, paths[name], board.turn)]
    if not missing:
        return
    owned, advice = board.holdings(), hints(board) if hints else {}
    for name in missing:
        checker.fault(paths[name], _missing_head(name, owned[name], advice.get(name)), on_key=True)


def _misplaced(key: str, value: Any) -> str | None:
    if key in RULES and isinstance(value, str):
        return f"it belongs under rules, as in rules: {{{key}: {value[:20]}}}"
    for section, own in (("player", "kind"), ("province", "neighbours")):
        if fields.lookup(value, own) is not None:
            return f"if it is a {section}, indent it like the others"
    return None


def _in_doubt(checker: Checker, path: Path, turn: int) -> bool:
    """Whether another fault leaves it open if this robot needs a head."""
    return checker.failed((*path, "personality")) or (turn == 1 and checker.failed((*path, "home")))


def _missing_head(robot: str, owned: list[int], advice: str | None) -> str:
    message = (
        f"{robot}: head is missing; give the province it last captured "
        f"({listing(owned, 'or', most=40)}), or head: none if it has lost its head"
    )
    return f"{message}. {advice}" if advice else message


def _result(checker: Checker, node: Any, board: Board) -> Result:
    schema = {**readers(RESULT), "winner": optional(fields.choice(board.human_sides()))}
    keys = checker.fields(node, ("result",), schema, "result", ("winner",))
    return Result(keys.get("winner"), keys.get("reason") or "")


def _referee(checker: Checker, node: Any) -> Referee:
    from robotturn.formats.wording import READERS

    keys = checker.fields(node, ("referee",), readers(REFEREE), "referee")
    wording = checker.fields(keys.get("wording", ""), ("referee", "wording"), READERS, "wording")
    return Referee(keys.get("email"), wording)


def read_personalities_file(path: str | None) -> dict[str, Personality]:
    if path is None:
        return {}
    document = load(read_bytes(path), path)
    if is_board(document):
        return dict(parse_board(document, if_no_turn=None).board.personalities)
    checker = Checker(document)
    schema = {"personalities": as_is, "notes": as_is}
    top = checker.top(schema, "a file of personalities", ("personalities",))
    customs = read_personalities(checker, top.get("personalities", ""))
    checker.finish()
    return customs
