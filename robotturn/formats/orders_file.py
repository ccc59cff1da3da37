"""The orders file: the robots' orders for one turn, with their reasons."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from robotturn.formats import fields
from robotturn.formats.fields import as_is, count, flag, positive
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.checker import Checker, Path
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import Inline, dump
from robotturn.game.board import FORMAT, PLANNERS, Board
from robotturn.game.decisions import Decision, Plan
from robotturn.game.digest import digest
from robotturn.game.orders import KINDS, VERBS, Order, Verb
from robotturn.game.words import fold


def _keys_of(verb: Verb) -> dict[str, str]:
    """The file's keys, and the field of Order that each holds."""
    start = "from" if verb.has_target else "province"
    keys = {start: "province", "to": "to", verb.counts: "amount", "at": "at"}
    return {key: field for key, field in keys.items() if field in verb.parts}


_KEYS = {kind: _keys_of(verb) for kind, verb in VERBS.items()}
_kind = fields.choice(KINDS)
_ORDER_SCHEMAS = {
    kind: {
        "do": as_is,
        **{key: fields.aim if key == "at" else count for key in keys},
        **({"all": flag} if VERBS[kind].counts else {}),
        "if_captured": flag,
        "why": as_is,
    }
    for kind, keys in _KEYS.items()
}
_EXPLANATIONS = ("reason", "considered", "coefficients", "plays_as", "situation", "figures")
_REMARKS = ("aside", "character", "why_plays")
_PLAYER_SCHEMA = {
    "orders": as_is,
    "overridden": flag,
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


class Explanation(NamedTuple):
    """What the file says of a robot's choice. An old or edited file may leave any of it empty."""

    personality: str
    plays_as: str
    reason: str
    remarks: tuple[str, ...]  # what the table says below its attacks
    whys: tuple[str, ...]  # one for each order


class OrdersFile(NamedTuple):
    game: str | None
    turn: int
    board: str
    planner: int
    orders: Mapping[str, tuple[Order, ...]]
    statuses: Mapping[str, str]
    overridden: tuple[str, ...]
    planners: Mapping[str, int]  # each robot's own, or else the file's
    explanations: Mapping[str, Explanation]

    def named_as_on(self, board: Board) -> "OrdersFile":
        """With the players' names spelled as on the board."""
        if self.orders.keys() <= board.players.keys():
            return self
        proper = {fold(name): name for name in board.players}
        names = {name: proper.get(fold(name), name) for name in self.orders}
        return self._replace(
            orders={names[name]: orders for name, orders in self.orders.items()},
            statuses={names[name]: status for name, status in self.statuses.items()},
            overridden=tuple(names[name] for name in self.overridden),
            planners={names[name]: number for name, number in self.planners.items()},
            explanations={names[name]: each for name, each in self.explanations.items()},
        )

    def as_planned(self, board: Board) -> Board:
        """The board with each robot on the planner that made these orders, if we have it."""
        players = dict(board.players)
        for name, number in self.planners.items():
            if name in players and number in PLANNERS and number != board.planner_of(players[name]):
                players[name] = players[name]._replace(planner=number)
        return board._replace(players=players)


def header(kind: str, board: Board) -> dict[str, Any]:
    content = {"format": FORMAT, "kind": kind, "game": board.game, "turn": board.turn}
    return {**content, "board": digest(board)}


def orders_content(board: Board, plan: Plan) -> dict[str, Any]:
    return {
        **header("orders", board),
        "planner": board.planner_of(),
        "players": {name: _entry(board, name, decision) for name, decision in plan.players.items()},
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


def _entry(board: Board, name: str, decision: Decision) -> dict[str, Any]:
    entry: dict[str, Any] = {"personality": decision.personality}
    if (planner := board.planner_of(board.players[name])) != board.planner_of():
        entry["planner"] = planner
    if decision.plays_as:
        entry |= {"plays_as": decision.plays_as, "situation": decision.situation}
    if decision.why_plays:
        entry["why_plays"] = decision.why_plays
    if decision.figures:
        entry["figures"] = Inline(decision.figures)
    entry |= {"status": decision.status, "reason": decision.reason}
    if decision.aside and decision.whys:
        entry["aside"] = decision.aside
    entry["character"] = decision.character._asdict() if decision.character else None
    entry["orders"] = [order_content(order) for order in decision.orders]
    for index, why in decision.whys.items():
        entry["orders"][index]["why"] = why
    if decision.considered:
        entry["considered"] = [{"province": n, "verdict": v} for n, v in decision.considered]
    if decision.coefficients:
        entry["coefficients"] = Inline(coefficients_content(decision.coefficients._asdict()))
    return entry


def coefficients_content(coefficients: Mapping[str, float]) -> dict[str, float]:
    """2, not 2.0: a custom personality is written just as a fixed one with its figures."""
    return {key: int(v) if v == int(v) else v for key, v in coefficients.items()}


def order_content(order: Order) -> dict[str, Any]:
    content = {"do": order.do, **{k: getattr(order, f) for k, f in _KEYS[order.do].items()}}
    if order.all:
        content["all"] = True
    if order.if_captured:
        content["if_captured"] = True
    return content


def read_orders_file(path: str) -> OrdersFile:
    return parse_orders_file(read_regular(path), path)


def parse_orders_file(data: bytes, path: str) -> OrdersFile:
    checker = Checker(load(data, path))
    top = checker.top(_SCHEMA, "an orders file", ("turn", "board", "players"))
    planner = top.get("planner", 1)
    orders, statuses, planners, explanations, overridden, seen = {}, {}, {}, {}, [], set()
    for typed, entry, where in checker.entries(top.get("players", ""), "players", "name"):
        name = checker.read(typed, where, "players", fields.text) or ""
        if fold(name) in seen:
            checker.fault(where, f"{name} is given twice; keep one", on_key=True)
        seen.add(fold(name))
        keys = checker.fields(entry, where, _PLAYER_SCHEMA, name, ("orders",))
        orders[name] = read_orders(checker, keys.get("orders", ""), (*where, "orders"), name)
        statuses[name] = keys.get("status", "")
        explanations[name] = _explanation(keys)
        planners[name] = keys.get("planner", planner)
        if keys.get("overridden"):
            overridden.append(name)
    checker.finish()
    return OrdersFile(
        top.get("game"),
        top["turn"],
        top["board"],
        planner,
        orders,
        statuses,
        tuple(overridden),
        planners,
        explanations,
    )


def _explanation(keys: Mapping[str, Any]) -> Explanation:
    """Wording decides nothing, so what is not text is passed over."""

    def words(entry: Any, key: str) -> str:
        value = fields.lookup(entry, key)
        return value if isinstance(value, str) and not fields.is_none(value) else ""

    orders = keys.get("orders")
    remarks = words(keys, "aside"), words(keys.get("character"), "text"), words(keys, "why_plays")
    return Explanation(
        words(keys, "personality"),
        words(keys, "plays_as"),
        words(keys, "reason"),
        tuple(filter(None, remarks)),
        tuple(words(order, "why") for order in orders) if isinstance(orders, list) else (),
    )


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
    for key, field in _KEYS[kind].items():
        if key in keys:
            given[field] = keys[key]
        elif not (field == "amount" and given["all"]) and not checker.failed((*path, key)):
            checker.fault(path, f"{player}: this {kind} order needs {key}")
    return Order(kind, if_captured=keys.get("if_captured", False), **given)
