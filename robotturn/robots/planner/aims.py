"""What the workers make."""

from collections.abc import Sequence

from robotturn.game.board import MAX_EFFECTIVENESS
from robotturn.game.orders import Order
from robotturn.robots import classic
from robotturn.robots.planner.stance import Stance


def aims(stance: Stance, captures: Sequence[int]) -> list[Order]:
    facts, rules, w = stance.facts, stance.facts.board.rules, stance.weights
    if facts.player.is_robot:
        opening = classic.opening_orders(facts.board, facts.player)
        return [*opening, *(Order("aim", n, at="missiles", if_captured=True) for n in captures)]
    to_regain = rules.attack_cost * rules.max_attacks + rules.entropy
    to_regain += (MAX_EFFECTIVENESS - facts.player.effectiveness) // 2
    steps = facts.board_facts.steps_from(facts.enemies, w.contested_reach)
    builds = stance.coefficients.terrain_weight >= w.defence_from

    def work(defence: float) -> str:
        return "defence" if builds and defence < rules.max_defence else "missiles"

    orders = []
    # The safest provinces restore effectiveness, which nobody can capture.
    for province in sorted(facts.own, key=lambda p: -steps.get(p.number, w.contested_reach + 1)):
        if province.workers:
            aim = "effectiveness" if to_regain > 0 else work(province.defence)
            to_regain -= province.workers // rules.workers_per_effectiveness
            if aim != province.aim:
                orders.append(Order("aim", province.number, at=aim))
    for number in captures:
        aim = "effectiveness" if to_regain > 0 else work(0)
        orders.append(Order("aim", number, at=aim, if_captured=True))
    return orders
