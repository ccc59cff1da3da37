"""What an arrow stands for: a battle that was fought, or an attack that is ordered."""

from typing import NamedTuple

from robotturn.game.events import Battle, Event, Fought
from robotturn.game.orders import Order


class Attack(NamedTuple):
    kind: str  # attack, follow-up, captured or repulsed
    source: int
    target: int
    title: str = ""
    forces: str = ""


def fought(event: Event, title: str = "") -> Attack | None:
    if not isinstance(event, Battle):
        return None
    forces = f"{event.attackers} v {event.defenders}" if isinstance(event, Fought) else ""
    kind = "captured" if event.captured else "repulsed"
    return Attack(kind, event.source, event.target, title, forces)


def ordered(order: Order, title: str = "") -> Attack:
    return Attack("follow-up" if order.if_captured else "attack", order.province, order.to, title)
