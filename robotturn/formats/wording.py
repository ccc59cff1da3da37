"""A referee's own words for the orders. A wording is only text, with fields such as {from}."""

from collections.abc import Sequence
from functools import partial
from string import Formatter
from typing import Any

from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue
from robotturn.formats.orders_file import ORDER_KEYS, order_content
from robotturn.game.board import Board, Player
from robotturn.game.decisions import Decision
from robotturn.game.faults import Refused
from robotturn.game.orders import VERBS, Order, targets
from robotturn.game.words import listing, quoted
from robotturn.robots import classic

_ANYWHERE = ("player", "turn", "game")
_FIELDS = {
    "start": _ANYWHERE,
    **{kind: (*keys, *_ANYWHERE) for kind, keys in ORDER_KEYS.items()},
    "if_captured": ("order", "province", *_ANYWHERE),
    "all": (),
    "end": _ANYWHERE,
}
_NEEDED = {"attack": "to", "if_captured": "order"}  # or an order would be lost
_OURS = {
    "start": "orders for {player}, turn {turn}",
    "if_captured": "if captured, {order}",
    "all": "",
    "end": "end",
}
_LONGEST = 200


def _read(key: str, value: Any) -> str:
    wording = "" if fields.is_none(value) else fields.text(value)
    if len(wording) > _LONGEST:
        raise InvalidValue(f"is longer than {_LONGEST} characters")
    named = _fields_in(wording)
    if unknown := [field for field in named if field not in _FIELDS[key]]:
        known = listing((f"{{{field}}}" for field in _FIELDS[key]), "or") or "only text"
        raise InvalidValue(f"has the unknown field {quoted(f'{{{unknown[0]}}}')}; use {known}")
    if key in _NEEDED and _NEEDED[key] not in named:
        lack = f"needs the field {{{_NEEDED[key]}}}" if wording else "may not be empty"
        raise InvalidValue(f"{lack}, or orders would be lost")
    return wording


def _fields_in(wording: str) -> list[str]:
    """Each with all that stands in its braces."""
    try:
        parts = [part[1:] for part in Formatter().parse(wording) if part[1] is not None]
    except ValueError:
        raise InvalidValue("has a brace without its pair; for a brace itself, type two") from None
    return [
        f"{name}{f'!{conversion}' if conversion else ''}{f':{layout}' if layout else ''}"
        for name, layout, conversion in parts
    ]


READERS = {key: partial(_read, key) for key in _FIELDS}


def worded(board: Board, player: str, decision: Decision) -> list[str]:
    """The lines of one robot's orders. What the board's wording leaves out is in ours."""
    wording, orders = {**_OURS, **board.referee.wording}, decision.orders
    robot, is_typed = board.players[player], decision.overridden and not decision.avoids
    common = {"player": player, "turn": board.turn, "game": board.game or ""}

    def filled(key: str, **more: Any) -> list[str]:
        # Split first, so that a name cannot start a line of its own.
        return [line.format_map(common | more) for line in wording[key].splitlines()]

    lines, word_for_all = filled("start"), " ".join(filled("all"))
    for order in orders:
        amount = word_for_all if order.all else ""
        if wording.get(order.do):
            _ensure_whole(board, robot, order, orders, amount)
        elif is_typed and order.do in wording and order not in _routine(board, robot, orders):
            told = f"{player}: your '{order}' would not reach the referee"
            raise Refused(f"{told}; override without it, or give {order.do} a wording")
        keys = {**order_content(order), VERBS[order.do].counts: amount or order.amount}
        for line in filled(order.do, **keys) if order.do in wording else [order.words(amount)]:
            condition = filled("if_captured", order=line, province=order.province)
            lines += condition if order.if_captured else [line]
    return lines + filled("end")


def _ensure_whole(
    board: Board, robot: Player, order: Order, orders: Sequence[Order], word_for_all: str
) -> None:
    """A wording may leave out only what a referee can know without being told."""
    named, counts = _fields_in(board.referee.wording[order.do]), VERBS[order.do].counts
    if order.all and not (word_for_all or order.amount) and counts in named:
        cure = "give it one with override, or add all to the wording"
        raise Refused(f"{robot.name}: '{order}' has no number for the referee; {cure}")
    is_usual = {counts: order.all, "at": order.at == "missiles"}
    if order.do == "attack" and "from" not in named:
        taken = targets(orders[: orders.index(order)])
        held = {*board.holdings().get(robot.name, ()), *taken} & board.provinces.keys()
        is_usual["from"] = sum(order.to in board.provinces[n].neighbours for n in held) == 1
    lost = [f"{{{key}}}" for key in ORDER_KEYS[order.do] if not (key in named or is_usual.get(key))]
    if lost and order not in _routine(board, robot, orders):
        told = f"{robot.name}: '{order}' would reach the referee as another order"
        raise Refused(f"{told}; add {listing(lost)} to the wording of {order.do}")


def _routine(board: Board, robot: Player, orders: Sequence[Order]) -> Sequence[Order]:
    head, target = board.head_of(robot), next(iter(targets(orders)), 0)
    if head and target in board.provinces:
        return classic.attack(board, robot, board.provinces[head], target, "").orders
    return classic.opening_orders(board, robot)
