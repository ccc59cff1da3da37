"""The odds of a colour's attacks, from what its side's report shows and nothing more."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robotturn.game.board import MAX_EFFECTIVENESS
from robotturn.game.legality import SPARE
from robotturn.game.odds import odds
from robotturn.game.orders import Order
from robotturn.referee.fog import View


class SeenOdds(NamedTuple):
    attackers: int
    defenders: int
    effectiveness: int
    chance: float


def seen_odds(
    view: View, colour: str, orders: Sequence[Order], foreseen: Mapping[int, str]
) -> dict[int, SeenOdds]:
    """By the order's place. `foreseen` are the void ones and the spares. There are no odds for an
    attack onward from a capture, as neither its armies nor those that it meets need be known."""
    rules, found = view.rules, {}
    effectiveness = last = view.players[colour].effectiveness or 0
    left = {n: p.armies or 0 for n, p in view.provinces.items() if p.owner == colour}
    for place, order in enumerate(orders):
        if order.do != "attack" or foreseen.get(place, SPARE) != SPARE:
            continue
        # A spare is played as the last attack.
        is_spare = place in foreseen
        last = last if is_spare else effectiveness
        source, target = view.provinces[order.province], view.provinces[order.to]
        if source.number in left and target.armies is not None:
            there = left[source.number]
            attackers = there if order.all else min(order.amount, there)
            skill = MAX_EFFECTIVENESS if target.owner else rules.neutral_effectiveness
            chance = odds(attackers, target.armies, last, skill * (1 + (target.defence or 0)))
            found[place] = SeenOdds(attackers, target.armies, last, chance)
            if is_spare or not attackers:
                continue
            left[source.number] -= attackers
        effectiveness = rules.tired(effectiveness, rules.attack_cost)
    return found
