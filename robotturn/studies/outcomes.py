"""What came of each robot's attack, by its turn's record."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from robotturn.archive.game import Turn
from robotturn.game.decisions import Decision
from robotturn.game.events import Battle, Event, Fought, Voided
from robotturn.game.faults import if_readable
from robotturn.game.orders import Order, attacks_in


class Ending(NamedTuple):
    outcome: Literal["took", "failed", "void"]
    why: str = ""  # it is void, where the record says


# By robot, and then by the order's place. What is not known is left out.
Outcomes = Mapping[str, Mapping[int, Ending]]


def outcomes(turn: Turn, robots: Mapping[str, Decision]) -> Outcomes:
    """Nothing is known of a robot whose turn was played with other attacks than these."""
    if not (record := if_readable(lambda: turn.record)):
        return {}
    events = turn.events(None)
    return {
        name: dict(_endings(turn, name, robot.orders, events))
        for name, robot in robots.items()
        if attacks_in(robot.orders) == attacks_in(record.orders.get(name, ()))
    }


def _endings(
    turn: Turn, robot: str, orders: Sequence[Order], events: Sequence[Event]
) -> Iterator[tuple[int, Ending]]:
    left = [e for e in events if isinstance(e, Battle | Voided) and e.player == robot]
    ways = [(order.province, order.to) for order in attacks_in(orders)]
    for place, order in enumerate(orders):
        if order.do != "attack":
            continue
        if event := next((event for event in left if _is_of(order, event)), None):
            left.remove(event)
        if isinstance(event, Voided):
            yield place, Ending("void", event.why)
        elif event is None:
            if not _may_be_untold(turn, robot, order.to, events):
                yield place, Ending("void")
        # A sheet may show a capture, and not which of two attacks made it.
        elif event.survivors is not None or ways.count((order.province, order.to)) == 1:
            yield place, Ending("took" if event.captured else "failed")


def _is_of(order: Order, event: Battle | Voided) -> bool:
    if isinstance(event, Voided):
        return event.order == str(order)
    return (event.source, event.target) == (order.province, order.to)


def _may_be_untold(turn: Turn, robot: str, target: int, events: Sequence[Event]) -> bool:
    """A battle that was entered has an event, unless a sheet gives the robot its target."""
    if turn.record and turn.record.is_repeatable and any(isinstance(e, Fought) for e in events):
        return False  # beside a sheet, a battle is only `Attacked`
    return not turn.led_to or target in turn.led_to.holdings().get(robot, ())
