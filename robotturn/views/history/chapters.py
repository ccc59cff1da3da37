"""Each turn as one side, or the moderator, may know it. Only `chapter` sees a board: every form
of `history` is made from what it lets through."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from robotturn.archive.season import Turn
from robotturn.formats.orders_file import Explanation
from robotturn.game.events import Attacked, Beheaded, Ended, Event, Fallen, Fired, Fought, Voided
from robotturn.game.orders import OVERRIDDEN, Order
from robotturn.referee.fog import View, side_view

# The rest is routine, or quotes a player's mail.
_TOLD = (Fired, Fought, Attacked, Beheaded, Fallen, Ended)


class Robot(NamedTuple):
    orders: tuple[Order, ...]
    explanation: Explanation | None  # None where there is no orders file, and the rules gave them
    voids: Mapping[int, str] = {}  # attacks that were not made, by place, with any known cause


class Chapter(NamedTuple):
    view: View  # as the turn starts
    following: View | None
    events: Sequence[Event]
    robots: dict[str, Robot]
    is_played: bool
    has_record: bool
    notes: tuple[str, ...]  # what the board left out


def chapter(turn: Turn, side: str | None) -> Chapter:
    events = turn.record.events if turn.record else ()
    view = side_view(turn.board, side, events)
    following = side_view(turn.following, side) if turn.following else None
    known = [event for event in (view.events if side else events) if isinstance(event, _TOLD)]
    if following:  # a resignation, or the moderator, may have changed the ending since
        ending = following.result and Ended(*following.result)
        known = [event for event in known if not isinstance(event, Ended) or event == ending]
    robots, notes = ({}, ()) if side else (_robots(turn), turn.notes)
    return Chapter(view, following, known, robots, turn.is_played, bool(turn.record), notes)


def _robots(turn: Turn) -> dict[str, Robot]:
    if turn.orders is None:
        return {name: Robot(tuple(orders), None) for name, orders in turn.by_the_rules.items()}
    found = {}
    for name, orders in turn.orders.orders.items():
        said = turn.orders.explanations[name]
        if name in turn.orders.overridden:
            said = Explanation(said.personality, "", OVERRIDDEN, (), ("",) * len(orders))
        found[name] = Robot(orders, said, dict(_voids(turn, name, orders)))
    return found


def _voids(turn: Turn, robot: str, orders: Sequence[Order]) -> Iterator[tuple[int, str]]:
    if not (record := turn.record) or record.orders.get(robot) != orders:
        return
    whys = {e.order: e.why for e in record.events if isinstance(e, Voided) and e.player == robot}
    battles = [e for e in record.events if isinstance(e, Fought | Attacked) and e.player == robot]
    fought = Counter((battle.source, battle.target) for battle in battles)
    # A sheet may show a capture, and not which of two attacks made it.
    after = turn.following.provinces if turn.following else {}
    held = {order.to for order in orders if order.to in after and after[order.to].owner == robot}
    unsure = held - {battle.target for battle in battles if battle.captured}
    for place, order in enumerate(orders):
        if order.do == "attack" and fought[order.province, order.to]:
            fought[order.province, order.to] -= 1
        elif order.do == "attack" and (str(order) in whys or order.to not in unsure):
            yield place, whys.get(str(order), "")
