"""Orders past a turn's limit, which count only in place of one that is void."""

from collections import Counter
from collections.abc import Iterator, Sequence

from robotturn.game.board import Rules
from robotturn.game.events import Event
from robotturn.game.legality import limit
from robotturn.game.orders import Order, Orders


def spares(rules: Rules, orders: Sequence[Order]) -> Iterator[Order]:
    listed: Counter[str] = Counter()
    for order in orders:
        listed[order.do] += 1
        most = limit(rules, order.do)
        if most is not None and listed[order.do] > most:
            yield order


def without_unused_spares(rules: Rules, orders: Orders, events: Sequence[Event]) -> list[Event]:
    """A stand-in lists spares on purpose, so one that came to nothing is no news. A person who
    went past a limit may not have meant to, and is told."""
    absent = (event.details["player"] for event in events if event.kind == "absent")
    unused = {(name, str(o)) for name in absent for o in spares(rules, orders.get(name, ()))}
    return [
        event
        for event in events
        if event.kind != "void" or (event.details["player"], event.details["order"]) not in unused
    ]
