"""What a capture gains, as the end of a sentence that starts with its number."""

from robotturn.game.causes import Factor
from robotturn.game.distances import distances
from robotturn.game.words import counted, figure, listing
from robotturn.robots.planner.factors import by_factor
from robotturn.robots.planner.prizes import Prizes, cut_off, ways_out
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.contrast import by_target
from robotturn.robots.reasons.phrases import force, joined, people, recruits

_LIKELY = 0.5
_GOOD_GROUND = 0.5
_WORTH_RAISING = 4  # armies
_NEARLY_SURROUNDED = 2  # ways out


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
        return _ring(choice, target)
    if by_factor(prizes[target].gains).get(factor, 0) <= 0:
        return None
    match factor:
        case Factor.POINTS:
            return f"is worth {counted(province.victory_points, 'victory point')}"
        case Factor.POPULATION if recruits(board, [target]) >= _WORTH_RAISING:
            return f"has {people(board, target)}"
        case Factor.DEFENCE if province.defence >= _GOOD_GROUND:
            return f"is good ground (defence {figure(province.defence)})"
        case Factor.WHIM:
            return "takes its fancy"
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
    """As its plan scores it: only one that is keen on rings counts on the captures before."""
    if choice.stance.coefficients.encirclement_multiplier <= 1:
        return choice.prizes.closure(target)
    made = targets_of(tuple(sortie for sortie in choice.chosen if target in sortie.targets))
    return choice.prizes.closure(target, tuple(made[: made.index(target)]))


def _ring(choice: Choice, target: int) -> str | None:
    """Of enemy provinces that it does not attack, once its likely attacks have succeeded."""
    facts, known = choice.facts, choice.facts.board_facts
    made = by_target(choice, choice.chosen)
    gone = {target, *(number for number in made if made[number].chance >= _LIKELY)}
    enemies = [number for number in facts.contacts(target) if number not in made]
    ways = {enemy: ways_out(facts, known.owner, enemy, gone) for enemy in enemies}
    enemies.sort(key=ways.__getitem__)
    for enemy in enemies:
        owner = known.owner[enemy]
        if not ways[enemy]:
            return f"closes a ring round {owner}'s province {enemy}"
        if group := cut_off(known.around, known.owner, enemy, target, gone):
            provinces = "province" if len(group) == 1 else "provinces"
            return f"cuts off {owner}'s {provinces} {listing(sorted(group), most=4)}"
    if not enemies or ways[enemies[0]] > _NEARLY_SURROUNDED:
        return None
    enemy = enemies[0]
    return f"leaves {known.owner[enemy]}'s province {enemy} only {counted(ways[enemy], 'way')} out"


def _near_objective(prizes: Prizes, target: int) -> str:
    steps = distances(prizes.known.around, [target], prizes.weights.objective_reach)
    objective = min(filter(prizes.is_wanted, steps), key=lambda number: (steps[number], number))
    where = "borders" if steps[objective] == 1 else f"is {steps[objective]} borders from"
    return f"{where} the objective {objective}"


def _in_the_sector(prizes: Prizes, target: int) -> str:
    board, heading = prizes.facts.board, prizes.threats.heading
    places = joined(board, *heading.way) if heading else (target,)
    if places == (target,):
        return "holds the main force facing it"
    where = "holds part of" if target in places else "is in the path of"
    return f"{where} the main force facing it ({force(board, places)})"
