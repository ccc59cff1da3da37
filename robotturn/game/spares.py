"""Orders past a turn's limit, which count only in place of one that is void."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence

from robotturn.game.board import Rules
from robotturn.game.events import Absent, Event, Voided
from robotturn.game.legality import limit
from robotturn.game.orders import Order, Orders

SPARES_EXPLAINED = "A spare is past the limit. It is played only in place of one that is void."


def spares(rules: Rules, orders: Sequence[Order]) -> Iterator[Order]:
    listed: Counter[str] = Counter()
    for order in orders:
        listed[order.do] += 1
        most = limit(rules, order.do)
        if most is not None and listed[order.do] > most:
            yield order


def without_unused_spares(rules: Rules, orders: Orders, events: Sequence[Event]) -> list[Event]:
    """A stand-in lists spares, and orders that wait on a capture, on purpose, so one that came to
    nothing is no news. A person may not have meant to, and is told."""
    unused = set()
    for name in (event.player for event in events if isinstance(event, Absent)):
        listed = orders.get(name, ())
        follow_ups = (order for order in listed if order.if_captured)
        unused |= {(name, str(order)) for order in (*spares(rules, listed), *follow_ups)}
    return without_voids(events, unused)


def without_voids(events: Sequence[Event], orders: Container[tuple[str, str]]) -> list[Event]:
    """`orders` has each one's player and text."""
    return [e for e in events if not (isinstance(e, Voided) and (e.player, e.order) in orders)]
