"""The orders file: the robots' orders for one turn, with their reasons."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, get_args

from robotturn.formats import fields
from robotturn.formats.board.keys import numbers
from robotturn.formats.fields import as_is, count, flag, positive
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import Inline, dump
from robotturn.game.board import FORMAT, MAX_COUNT, Board
from robotturn.game.decisions import MAILED, Character, Decision, Plan, Status
from robotturn.game.digest import digest, off_default
from robotturn.game.orders import KINDS, VERBS, Order, Verb, targets
from robotturn.game.personalities import CLASSIC, Coefficients
from robotturn.game.words import fold

Value = TypeVar("Value")


def _keys_of(verb: Verb) -> dict[str, str]:
    """The file's keys, and the field of Order that each holds."""
    start = "from" if verb.has_target else "province"
    keys = {start: "province", "to": "to", verb.counts: "amount", "at": "at"}
    return {key: field for key, field in keys.items() if field in verb.parts}


ORDER_KEYS = {kind: _keys_of(verb) for kind, verb in VERBS.items()}
_kind = fields.choice(KINDS)
_verdict = fields.choice(("chosen", "own", "protected", "robot", "higher", "passed"))
_decimal = fields.decimal(-MAX_COUNT, MAX_COUNT)
_ORDER_SCHEMAS = {
    kind: {
        "do": as_is,
        **{key: fields.aim if key == "at" else count for key in keys},
        **({"all": flag} if VERBS[kind].counts else {}),
        "if_captured": flag,
        "why": as_is,
    }
    for kind, keys in ORDER_KEYS.items()
}
_EXPLANATIONS = ("reason", "considered", "coefficients", "plays_as", "situation", "figures")
_REMARKS = ("aside", "character", "why_plays")
_PLAYER_SCHEMA = {
    "orders": as_is,
    "overridden": flag,
    "because": fields.optional_text,
    "avoids": numbers,
    "mailed": as_is,
    "planner": count,
    "personality": fields.text,
    "status": fields.text,
    **dict.fromkeys((*_EXPLANATIONS, *_REMARKS, "decided_by", "notes"), as_is),
}
HEADER_SCHEMA = {
    "game": fields.optional_text,
    "turn": positive,
    "board": fields.text,
    "notes": as_is,
}
_SCHEMA = {
    **HEADER_SCHEMA,
    "kind": fields.choice(["orders"]),
    "planner": count,
    "players": as_is,
    "collisions": as_is,
}


class RobotEntry(NamedTuple):
    """One robot's part of the file. Its wording is only read if it is shown."""

    orders: tuple[Order, ...]
    planner: int
    overridden: bool = False
    mailed: tuple[Order, ...] | None = None
    keys: Mapping[str, Any] = {}
    path: Path = ("players",)

    def decision(self, personality: str) -> Decision:
        """Wording decides nothing, so any that is missing or spoilt is left out."""
        keys, status = self.keys, self.keys.get("status", "holding")
        is_idle = status in get_args(Status) and status != "attacking"
        typed = keys["orders"] if self.orders else ()
        whys = {place: _words(fields.lookup(order, "why")) for place, order in enumerate(typed)}
        reason = _words(keys.get("reason"))
        return Decision(
            keys.get("personality") or personality,
            "attacking" if targets(self.orders) else status if is_idle else "holding",
            "" if reason == MAILED else reason,
            self.orders,
            considered=_unless_spoilt(_considered, keys.get("considered")) or (),
            coefficients=_unless_spoilt(_coefficients, keys.get("coefficients")),
            plays_as=_words(keys.get("plays_as")) or None,
            situation=_words(keys.get("situation")) or None,
            figures=_unless_spoilt(_figures, keys.get("figures")) or {},
            whys={place: why for place, why in whys.items() if why},
            aside=_words(keys.get("aside")) or None,
            character=_unless_spoilt(_character, keys.get("character")),
            why_plays=_words(keys.get("why_plays")) or None,
            planner=self.planner,
            overridden=self.overridden,
            mailed=self.mailed,
            because=keys.get("because") if self.overridden else None,
            avoids=tuple(keys.get("avoids", ())) if self.overridden else (),
        )


class OrdersFile(NamedTuple):
    game: str | None
    turn: int
    board: str
    planner: int
    robots: Mapping[str, RobotEntry]
    checker: Checker  # knows where each entry stands

    @property
    def orders(self) -> dict[str, tuple[Order, ...]]:
        return {name: entry.orders for name, entry in self.robots.items()}

    def plan(self, board: Board) -> Plan:
        """Just as it has it, to be written again."""
        playing = {robot.name: robot.personality for robot in board.robots()}
        decisions = {name: e.decision(playing.get(name, "")) for name, e in self.robots.items()}
        return Plan.of(decisions, self.planner)

    def named_as_on(self, board: Board) -> "OrdersFile":
        """With the players' names spelled as on the board."""
        if self.robots.keys() <= board.players.keys():
            return self
        proper = {fold(name): name for name in board.players}
        return self._replace(robots={proper.get(fold(n), n): e for n, e in self.robots.items()})


def header(kind: str, board: Board) -> dict[str, Any]:
    content = {"format": FORMAT, "kind": kind, "game": board.game, "turn": board.turn}
    return {**content, "board": digest(board)}


def orders_content(board: Board, plan: Plan) -> dict[str, Any]:
    return {
        **header("orders", board),
        "planner": plan.planner,
        "players": {
            name: _entry(decision, plan.planner) for name, decision in plan.players.items()
        },
        "collisions": [
            {"province": collision.province, "players": list(collision.players)}
            for collision in plan.collisions
        ],
    }


def orders_bytes(board: Board, plan: Plan) -> bytes:
    return dump(orders_content(board, plan))


def orders_json(board: Board, plan: Plan) -> dict[str, Any]:
    """The file's content, and what only `--why` works out."""
    content = orders_content(board, plan)
    for name, decision in plan.players.items():
        if decision.decided_by is not None:
            content["players"][name]["decided_by"] = list(decision.decided_by)
    return content


def _entry(decision: Decision, planner: int) -> dict[str, Any]:
    entry: dict[str, Any] = {"personality": decision.personality}
    if decision.planner != planner and decision.personality != CLASSIC:
        entry["planner"] = decision.planner
    if decision.plays_as:
        entry |= {"plays_as": decision.plays_as, "situation": decision.situation}
    entry |= off_default(decision, ("why_plays",))
    if decision.figures:
        entry["figures"] = Inline(decision.figures)
    entry |= {"status": decision.status, "reason": decision.reason}
    entry |= off_default(decision, ("overridden", "because", "avoids", "aside"))
    entry["character"] = decision.character._asdict() if decision.character else None
    entry["orders"] = [order_content(order) for order in decision.orders]
    for index, why in decision.whys.items():
        entry["orders"][index]["why"] = why
    if decision.mailed is not None:
        entry["mailed"] = [order_content(order) for order in decision.mailed]
    if decision.considered:
        entry["considered"] = [{"province": n, "verdict": v} for n, v in decision.considered]
    if decision.coefficients:
        entry["coefficients"] = Inline(coefficients_content(decision.coefficients._asdict()))
    return entry


def coefficients_content(coefficients: Mapping[str, float]) -> dict[str, float]:
    """2, not 2.0: a custom personality is written just as a fixed one with its figures."""
    return {key: int(v) if v == int(v) else v for key, v in coefficients.items()}


def order_content(order: Order) -> dict[str, Any]:
    content = {"do": order.do, **{k: getattr(order, f) for k, f in ORDER_KEYS[order.do].items()}}
    return content | off_default(order, ("all", "if_captured"))


def read_orders_file(path: str, data: bytes | None = None) -> OrdersFile:
    checker = Checker(load(data or read_regular(path), path))
    top = checker.top(_SCHEMA, "an orders file", ("turn", "board", "players"))
    planner = top.get("planner", 1)
    robots, seen = {}, set()
    for typed, entry, where in checker.entries(top.get("players", ""), "players", "name"):
        name = checker.read(typed, where, "players", fields.text) or ""
        if fold(name) in seen:
            checker.fault(where, f"{name} is given twice; keep one", on_key=True)
        seen.add(fold(name))
        keys = checker.fields(entry, where, _PLAYER_SCHEMA, name, ("orders",))
        orders = read_orders(checker, keys.get("orders", ""), (*where, "orders"), name)
        overridden, mailed = keys.get("overridden", False), None
        if "mailed" in keys:
            mailed = read_orders(checker, keys["mailed"], (*where, "mailed"), name)
        elif keys.get("reason") == MAILED:  # how 1.2.0 marked a mend
            overridden, mailed = False, orders
        robots[name] = RobotEntry(
            orders, keys.get("planner", planner), overridden, mailed, keys, where
        )
    checker.finish()
    return OrdersFile(top.get("game"), top["turn"], top["board"], planner, robots, checker)


def _words(value: Any) -> str:
    return str(value) if isinstance(value, str) and not fields.is_none(value) else ""


def _unless_spoilt(read: Callable[[Any], Value], node: Any) -> Value | None:
    try:
        return read(node) if isinstance(node, dict | list) else None
    except (fields.InvalidValue, ValueError, LookupError, TypeError, AttributeError):
        return None


def _considered(node: Any) -> tuple[tuple[int, Any], ...]:
    return tuple((positive(each["province"]), _verdict(each["verdict"])) for each in node)


def _coefficients(node: Any) -> Coefficients:
    return Coefficients(**{key: _decimal(value) for key, value in node.items()})


def _figures(node: Any) -> dict[str, int | float | str]:
    readers: dict[str, fields.Reader] = {
        "rival": _words,
        "rival_is": _words,
        "share": _decimal,
        "rival_share": _decimal,
    }
    return {key: readers.get(key, int)(value) for key, value in node.items()}


def _character(node: Any) -> Character:
    attacks, keys = map(positive, node["average_attacks"]), map(_words, node["coefficients"])
    return Character(list(attacks), list(keys), _words(node["text"]))


def read_orders(checker: Checker, node: Any, path: Path, player: str) -> tuple[Order, ...]:
    if not isinstance(node, list):
        if not fields.is_none(node):
            checker.fault(path, f"{player}: orders must be a list, not {fields.shown(node)}")
        return ()
    found = (read_order(checker, entry, (*path, i), player) for i, entry in enumerate(node))
    return tuple(order for order in found if order)


def read_order(checker: Checker, entry: Any, path: Path, player: str) -> Order | None:
    typed = fields.lookup(entry, "do")
    if typed is None:
        example = "{do: attack, from: 4, to: 2, armies: 31}"
        checker.fault(path, f"{player}: an order needs do, as in {example}")
        return None
    kind = checker.read(typed, (*path, "do"), player, _kind)
    if kind is None:
        return None
    keys = checker.fields(entry, path, _ORDER_SCHEMAS[kind], player)
    given = {"province": 0, "all": keys.get("all", False)}
    for key, field in ORDER_KEYS[kind].items():
        if key in keys:
            given[field] = keys[key]
        elif not (field == "amount" and given["all"]) and not checker.failed((*path, key)):
            checker.fault(path, f"{player}: this {kind} order needs {key}")
    return Order(kind, if_captured=keys.get("if_captured", False), **given)
