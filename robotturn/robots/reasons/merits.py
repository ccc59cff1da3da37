"""What a capture gains, as the end of a sentence that starts with its number."""

from robotturn.game.causes import Factor
from robotturn.game.distances import distances
from robotturn.game.words import counted, figure, listing
from robotturn.robots.reasons.phrases import people, recruits, stack
from robotturn.robots.scoring.encirclement import cut_off, ways_out
from robotturn.robots.scoring.factors import by_factor
from robotturn.robots.scoring.prizes import Prizes
from robotturn.robots.scoring.search import Choice, targets_of

_GOOD_GROUND = 0.5


def merits(choice: Choice, target: int) -> list[tuple[Factor, str]]:
    """The largest first."""
    gains = by_factor(choice.prizes[target].gains)
    gains[Factor.ENCIRCLEMENT] = choice.stance.ring * closed_by(choice, target)
    ranked = sorted((f for f in gains if gains[f] > 0), key=lambda factor: -gains[factor])
    return [(factor, told) for factor in ranked if (told := merit(choice, factor, target))]


def merit(choice: Choice, factor: Factor, target: int) -> str | None:
    """None for what is true of any capture, or not of this one."""
    board, prizes = choice.facts.board, choice.prizes
    province = board.provinces[target]
    if factor is Factor.ENCIRCLEMENT:
        return _ring(prizes, target, _before(choice, target))
    if by_factor(prizes[target].gains).get(factor, 0) <= 0:
        return None
    match factor:
        case Factor.POINTS:
            return f"is worth {counted(province.victory_points, 'victory point')}"
        case Factor.POPULATION if recruits(board, [target]):
            return f"has {people(board, target)}"
        case Factor.DEFENCE if province.defence >= _GOOD_GROUND:
            return f"is good ground, with a defence of {figure(province.defence)}"
        case Factor.OWNER:
            return f"is {province.owner}'s"
        case Factor.CAPITAL:
            return f"is {province.owner}'s capital"
        case Factor.LAST_PROVINCE:
            return f"is {province.owner}'s last province"
        case Factor.APPROACH if not province.victory_points:
            return _near_objective(prizes, target)
        case Factor.INTENT:
            return _in_the_sector(prizes, target)
    return None


def closed_by(choice: Choice, target: int) -> float:
    return choice.prizes.closure(target, _before(choice, target))


def _before(choice: Choice, target: int) -> tuple[int, ...]:
    """The earlier captures that it reckons with in closing a ring."""
    if choice.stance.coefficients.encirclement_multiplier <= 1:
        return ()
    made = targets_of(tuple(sortie for sortie in choice.chosen if target in sortie.targets))
    return tuple(made[: made.index(target)])


def _ring(prizes: Prizes, target: int, before: tuple[int, ...]) -> str | None:
    facts, known, gone = prizes.facts, prizes.known, {target, *before}
    enemies = [number for number in facts.contacts(target) if number not in gone]
    # What it takes afterwards is not left surrounded, but the plan counts it so all the same.
    ways = {enemy: ways_out(facts, known.owner, enemy, gone) for enemy in enemies}
    for enemy in sorted(enemies, key=ways.__getitem__):
        owner = known.owner[enemy]
        if not ways[enemy]:
            return f"closes a ring round {owner}'s province {enemy}"
        most = prizes.weights.ring_search
        if group := cut_off(known.around, known.owner, enemy, target, gone, most):
            provinces = "province" if len(group) == 1 else "provinces"
            return f"cuts off {owner}'s {provinces} {listing(sorted(group), most=4)}"
    if not enemies:
        return None
    enemy = min(enemies, key=ways.__getitem__)
    left = counted(ways[enemy], "way")
    return f"closes in on {known.owner[enemy]}'s province {enemy}, leaving it {left} out"


def _near_objective(prizes: Prizes, target: int) -> str:
    steps = distances(prizes.known.around, [target], prizes.weights.objective_reach)
    objective = min(filter(prizes.is_wanted, steps), key=lambda number: (steps[number], number))
    where = "borders" if steps[objective] == 1 else f"is {steps[objective]} borders from"
    return f"{where} the objective {objective}"


def _in_the_sector(prizes: Prizes, target: int) -> str | None:
    board, threats = prizes.facts.board, prizes.threats
    province = board.provinces[target]
    if province.owner in prizes.facts.enemies:
        return f"holds the main stack that faces it, {province.owner}'s {province.armies}"
    beyond = [source for _, source in threats[target] if source in threats.sector]
    if province.owner is None and beyond:
        return f"lies between it and {stack(board, beyond[0])}"
    return None
