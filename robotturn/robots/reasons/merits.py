"""What a capture is for, whatever else the robot might have attacked."""

from itertools import takewhile

from robotturn.game.causes import Cause, Factor
from robotturn.game.distances import distances
from robotturn.game.words import LINE, counted, figure, first_fitting, marked
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.contrast import onward
from robotturn.robots.reasons.phrases import TOKEN, held, joined, with_force

# Gains that few provinces offer, so that naming one says why it attacks there.
PURPOSES = (
    Factor.CAPITAL,
    Factor.LAST_PROVINCE,
    Factor.POINTS,
    Factor.ENCIRCLEMENT,
    Factor.INTENT,
)
_WORTH_A_JOURNEY = 10.0  # armies


def gain(choice: Choice, factor: Factor, target: int) -> float:
    if factor is Factor.ENCIRCLEMENT and (before := _before(choice, target)):
        return choice.stance.ring * choice.prizes.closure(target, before)
    return float(getattr(choice.prizes[target].gains, factor.name.lower()))


def purpose(choice: Choice, target: int) -> Cause | None:
    """Its own, or failing that one that lies further along its chain."""
    ends = (target, *onward(choice.chosen, target))
    causes = (merit(choice, aim, target, end) for end in ends if (aim := _aim(choice, end)))
    return next(filter(None, causes), None)


def _aim(choice: Choice, target: int) -> Factor | None:
    factor = max(PURPOSES, key=lambda factor: gain(choice, factor, target))
    return factor if gain(choice, factor, target) >= _WORTH_A_JOURNEY else None


def merit(choice: Choice, factor: Factor, first: int, end: int) -> Cause | None:
    """What taking `end` gains, as a cause for `first`, which is that or leads to it."""
    chain = (first, *onward(choice.chosen, first))
    way = chain[: chain.index(end) + 1]
    if gain(choice, factor, end) <= 0:
        return None
    if factor is Factor.ENCIRCLEMENT:
        text = _ring(choice, way)
    elif factor is Factor.INTENT:
        way += tuple(takewhile(lambda n: _aim(choice, n) is factor, chain[len(way) :]))
        text = _toward_the_enemy(choice.prizes, way)
    elif factor is Factor.APPROACH:
        text = _near_an_objective(choice.prizes, way)
    elif text := _offer(choice, factor, end, end != first):
        lead = f"{marked(way[:-1])} lead{'s' * (len(way) == 2)} to #{end}, which"
        text = f"{lead if way[1:] else f'#{end}'} {text}"
    return Cause(factor, text, way) if text else None


def _offer(choice: Choice, factor: Factor, target: int, is_onward: bool) -> str | None:
    """Ground and an owner say little of the first province, except beside another's."""
    province = choice.facts.provinces[target]
    match factor:
        case Factor.POINTS:
            return f"is worth {counted(province.victory_points, 'victory point')}"
        case Factor.CAPITAL:
            return f"is {province.owner}'s capital"
        case Factor.LAST_PROVINCE:
            return f"is {province.owner}'s last province"
        case Factor.DEFENCE if is_onward:
            return f"is good ground (defence {figure(province.defence)})"
        case Factor.OWNER if is_onward:
            return f"belongs to {province.owner}"
    return None


def _near_an_objective(prizes: Prizes, way: tuple[int, ...]) -> str | None:
    """It likes such land for itself, even round an objective that it takes, or spares."""
    steps = distances(prizes.known.around, way[-1:], prizes.weights.objective_reach)
    nearest = min(filter(prizes.is_wanted, steps), key=lambda number: (steps[number], number))
    where = "borders" if steps[nearest] == 1 else f"is {steps[nearest]} steps from"
    where = f"{marked(way)} {'lead toward' if way[1:] else where}"
    return f"it likes land near objectives, and {where} one, #{nearest}" if steps[nearest] else None


def _toward_the_enemy(prizes: Prizes, way: tuple[int, ...]) -> str | None:
    if not (heading := prizes.threats.heading):
        return None
    board = prizes.facts.board
    places = joined(board, heading.way)
    through = marked(number for number in way if number not in places)
    strikes = f"it strikes through {through}" if through else "it strikes"
    strikes += " toward" if way[-1] not in places else " at"
    # A handful of armies may be the strongest force near it, but is no threat.
    is_threat = held(board, places) >= TOKEN
    label = f"{strikes} its main threat," if is_threat else f"seeking battle, {strikes}"
    told = with_force(label, board, places)
    return told if len(told) <= LINE else with_force(strikes, board, places)


def _ring(choice: Choice, way: tuple[int, ...]) -> str | None:
    """What the last of these captures does, once it has made that stack's earlier ones."""
    facts, known, last = choice.facts, choice.facts.board_facts, way[-1]
    made, gone = targets_of(choice.chosen), {*way, *_before(choice, last)}
    ringed = [n for n in facts.contacts(last) if not choice.prizes.ways_out(n, gone)]
    verb, enemies = "surrounds", [number for number in ringed if number not in gone][:1]
    if not enemies and known.owner[last] in facts.enemies:
        verb, enemies = "cuts off", _stranded(choice, last, gone)
    if not enemies:
        return None
    helpers = [n for n in made if n in way or (n in gone and {*known.around[n]} & {*enemies})]
    told, owner = f"taking {marked(helpers)} {verb}", known.owner[enemies[0]]
    if not (left := [number for number in enemies if number not in made]):
        return f"{told} {owner}'s {marked(enemies)}, its other target{'s' * (len(enemies) > 1)}"
    many = f"{told} {len(left)} of {owner}'s provinces"
    return first_fitting(f"{told} {owner}'s {marked(left)}", many)


def _before(choice: Choice, target: int) -> tuple[int, ...]:
    """The same stack's earlier captures, on which only one that is keen on rings counts."""
    made = targets_of(tuple(sortie for sortie in choice.chosen if target in sortie.targets))
    is_keen = choice.stance.coefficients.encirclement_multiplier > 1
    return tuple(made[: made.index(target)]) if made and is_keen else ()


def _stranded(choice: Choice, link: int, gone: set[int]) -> list[int]:
    """Of the groups of its owner's provinces that `link` joined, all but the main body."""
    known = choice.facts.board_facts
    left = {province.number for province in known.owned[known.owner[link] or ""]} - gone
    around = {number: left.intersection(known.around[number]) for number in left}
    groups = {frozenset(distances(around, [n])) for n in left.intersection(known.around[link])}

    def size(group: frozenset[int]) -> tuple[int, int, int]:
        return len(group), sum(known.provinces[number].armies for number in group), max(group)

    return sorted(number for group in sorted(groups, key=size)[:-1] for number in group)
