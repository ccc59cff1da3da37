"""The rest of the tactical layer: missiles, raising armies, and aims."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from robotturn.game.board import MAX_EFFECTIVENESS
from robotturn.game.orders import Order
from robotturn.game.words import armies
from robotturn.robots import classic
from robotturn.robots.planner1.attacks import Attack, whim
from robotturn.robots.planner1.strategy import Strategy

_REAR = 0.8  # an army raised behind the front has yet to be brought up


class Step(NamedTuple):
    order: Order
    reason: str


def bombard(strategy: Strategy) -> tuple[list[Step], dict[int, int]]:
    """A stand-in's shots, and the hits that it expects on each province."""
    facts = strategy.facts
    steps: list[Step] = []
    hits: dict[int, int] = {}
    if facts.player.is_robot:
        return steps, hits
    rules = facts.board.rules
    for silo in sorted(facts.own, key=lambda province: -province.missiles):
        expected = int(silo.missiles * rules.missile_hit_chance)
        if not expected or len(steps) == rules.max_fires:
            break
        standing = {
            n: facts.provinces[n].armies - hits.get(n, 0) for n in facts.targets(silo.number)
        }
        target = max(
            standing, key=lambda n: min(expected, standing[n]) * (1 + strategy.appeal(n)), default=0
        )
        # At least one defender is reckoned to survive, so that no attack is shown as certain.
        if standing.get(target, 0) > 1:
            expected = min(expected, standing[target] - 1)
            hits[target] = hits.get(target, 0) + expected
            order = Order("fire", silo.number, target, silo.missiles)
            steps.append(
                Step(order, f"fires from {silo.number} at {target}, to kill about {expected}")
            )
    return steps, hits


def raise_armies(strategy: Strategy, attacks: Sequence[Attack]) -> list[Step]:
    facts, rules = strategy.facts, strategy.facts.board.rules
    chances = {province.number: 1.0 for province in facts.own}
    chances.update((attack.target, attack.chance) for attack in reversed(attacks))
    options = []
    for number, chance in chances.items():
        if raised := facts.provinces[number].population // rules.population_per_army:
            is_front = any(target not in chances for target in facts.targets(number))
            use = raised * chance * (1 if is_front else _REAR)
            if strategy.personality.incompetent:
                use = sqrt(raised) * whim(strategy, "raise", number)
            options.append((-use, number, raised))
    steps = []
    for _, number, raised in sorted(options)[: rules.max_transforms]:
        is_new = facts.board_facts.owner[number] != facts.player.name
        population = raised * rules.population_per_army
        order = Order("transform", number, amount=population, if_captured=is_new)
        steps.append(Step(order, f"raises {armies(raised)} in {number}"))
    return steps


def aims(strategy: Strategy, attacks: Sequence[Attack]) -> list[Order]:
    facts = strategy.facts
    captures = dict.fromkeys(attack.target for attack in attacks)
    if facts.player.is_robot:
        opening = classic.opening_orders(facts.board, facts.player)
        return [*opening, *(Order("aim", n, at="missiles", if_captured=True) for n in captures)]
    rules = facts.board.rules
    wanted = rules.attack_cost * rules.max_attacks + rules.entropy
    wanted += (MAX_EFFECTIVENESS - facts.player.effectiveness) // 2
    held = {*(province.number for province in facts.own), *captures}
    is_front = {n: any(target not in held for target in facts.targets(n)) for n in held}
    orders = []
    # The rear restores effectiveness first, since missiles are of use only at the front.
    for number in sorted(held, key=lambda n: (is_front[n], n in captures, n)):
        province = facts.provinces[number]
        if not province.workers:
            continue
        if wanted > 0:
            aim = "effectiveness"
            wanted -= province.workers // rules.workers_per_effectiveness
        else:
            aim = "missiles" if is_front[number] else "defence"
        if aim != province.aim:
            orders.append(Order("aim", number, at=aim, if_captured=number in captures))
    return orders
