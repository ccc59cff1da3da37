"""A personality's orders for one turn."""

from collections.abc import Sequence

from robotturn.game.board import MAX_EFFECTIVENESS
from robotturn.game.decisions import Decision, Verdict
from robotturn.game.orders import Order
from robotturn.robots import classic
from robotturn.robots.planner.attacks import attacks, shots
from robotturn.robots.planner.deployment import Deployment
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.planner.stance import Stance


def decide(choice: Choice) -> Decision:
    """With no reasons yet."""
    if choice.stance.has_head:
        return _with_head(choice)
    return with_army(choice, shots(choice.stance, choice.chosen))


def without_a_choice(facts: PlayerFacts) -> Decision | None:
    """For a player that is out, or whose head cannot attack."""
    if not facts.own:
        return classic.eliminated(facts.player)
    if facts.board.has_head(facts.player) and (usual := _as_classic(facts)).status != "attacking":
        return usual
    return None


def _as_classic(facts: PlayerFacts) -> Decision:
    return classic.decide(facts.board, facts.player, {facts.player.name}, facts.barred)


def with_army(choice: Choice, fired: list[Order]) -> Decision:
    made = attacks(choice.stance, choice.chosen, fired)
    spares = attacks(choice.stance, choice.spares(), fired) if choice.stance.weights.spares else []
    deployment = Deployment(choice.prizes, made)
    orders = (
        *fired,
        *(attack.order for attack in (*made, *spares)),
        *deployment.transforms(),
        *deployment.moves(),
        *_aims(choice.stance, targets_of(choice.chosen)),
    )
    prospects = tuple(attack.prospect for attack in made)
    return Decision("", "attacking" if made else "holding", "", orders, prospects=prospects)


def _with_head(choice: Choice) -> Decision:
    """Under `robots_keep_head`: the classic robot, with a personality to pick its target."""
    board, robot = choice.facts.board, choice.facts.player
    chosen = next(iter(targets_of(choice.chosen)), None)
    if chosen is None:
        decision = classic.idle(board, robot, "holding", "")
    else:
        decision = classic.attack(board, robot, board.provinces[robot.head or 0], chosen, "")
    considered: list[tuple[int, Verdict]] = [
        (number, "chosen" if number == chosen else "passed" if was in ("chosen", "higher") else was)
        for number, was in _as_classic(choice.facts).considered
    ]
    return decision._replace(considered=tuple(considered))


def _aims(stance: Stance, captures: Sequence[int]) -> list[Order]:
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
