"""What an arrow stands for: a battle that was fought, or an attack that is ordered."""

from typing import NamedTuple

from robotturn.game.events import Event
from robotturn.game.orders import Order


class Attack(NamedTuple):
    kind: str  # attack, follow-up, captured or repulsed
    source: int
    target: int
    title: str = ""
    forces: str = ""


def fought(event: Event, title: str = "") -> Attack | None:
    if event.kind not in ("battle", "attack"):
        return None
    d = event.details
    forces = f"{d['attackers']} v {d['defenders']}" if event.kind == "battle" else ""
    return Attack("captured" if d["captured"] else "repulsed", d["from"], d["to"], title, forces)


def ordered(order: Order, title: str = "") -> Attack:
    return Attack("follow-up" if order.if_captured else "attack", order.province, order.to, title)
