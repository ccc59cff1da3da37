"""The `players` and `personalities` keys of a board."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.keys import PERSONALITY, PLAYER, readers
from robotturn.formats.fields import InvalidValue, keyword, optional, shown
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.game.board import MAX_PLAYERS, Player
from robotturn.game.personalities import BUILT_IN, CLASSIC, FIXED_TYPES, Personality
from robotturn.game.words import Speller, figure, fold, quoted

NOBODY = ("none", "neutral")

_ONLY_FOR = {
    **dict.fromkeys(("head", "personality"), "robot"),
    **dict.fromkeys(("stand_in", "side", "resigned"), "human"),
}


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
        if isinstance(node, dict | list) and len(node) > MAX_PLAYERS:
            message = f"{len(node):,} players are over the limit of {MAX_PLAYERS:,}"
            checker.fault(("players",), message, on_key=True)
            raise checker.refusal()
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
