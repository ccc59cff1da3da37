"""What a garrison is worth in each of its provinces, once the attacks are over."""

from collections.abc import Collection, Iterable, Mapping
from heapq import heapify, heappop, heappush, nlargest
from math import ceil
from typing import NamedTuple

from robotturn.game.distances import distances
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.threats import Threat, outmatched

Garrisons = Mapping[int, int]


class Posts(NamedTuple):
    prizes: Prizes
    taken: frozenset[int]  # the captures that it reckons with
    threats: Mapping[int, Threat]  # the strongest, for each of its provinces that has one
    in_contact: set[int]  # its provinces that an enemy's then borders
    use: Mapping[int, float]  # of one army there
    ground: Mapping[int, float]  # the part of that which is for its defence
    toward: Mapping[int, float]  # and the part for facing where the enemy is heading
    axis: int  # where its main force stands, or 0
    gathering: int  # the armies that it wants there
    axis_targets: list[int]  # and what for

    def value(self, number: int, garrison: int) -> float:
        value = garrison * self.use[number]
        if number == self.axis:
            value += self.gathered(garrison)
        if number in self.threats:
            value -= self.exposed(number, garrison) + self.at_risk(number, garrison)
        if number == self.prizes.facts.player.capital:
            value -= self.unescorted(garrison)
        return value

    def gathered(self, garrison: int) -> float:
        w = self.prizes.weights
        each = w.gathering if self.taken else w.gathering + w.stalled
        return each * min(garrison, self.gathering)

    def exposed(self, number: int, garrison: int) -> float:
        """What it stands to lose with the province."""
        danger = self.threats[number].danger(garrison) if number in self.threats else 0.0
        return self.prizes.weights.guard * self.prizes.keeping(number) * danger

    def at_risk(self, number: int, garrison: int) -> float:
        """What it holds against leaving armies next to the enemy."""
        if number not in self.in_contact:
            return 0.0
        w, avoidance = self.prizes.weights, self.prizes.stance.coefficients.contact_avoidance
        return garrison * (w.caught * self._alarm(number, garrison) + w.distance_kept * avoidance)

    def unescorted(self, garrison: int) -> float:
        return self.prizes.weights.escort * max(self.prizes.threats.next_escort - garrison, 0)

    def wasted(self, number: int, garrison: int, more: int) -> float:
        """The cost of sending more armies to a province that would fall all the same."""
        if number not in self.in_contact:
            return 0.0
        danger = self.threats[number].danger(garrison + more)
        return self.prizes.weights.feeding * more * outmatched(danger)

    def _alarm(self, number: int, garrison: int) -> float:
        """The readier it is to give way, the sooner a stack seems more than it can hold."""
        own = self.prizes.stance.coefficients
        readiness = own.withdraw_willingness + own.contact_avoidance
        if not readiness:
            return 0.0
        trusted = garrison * self.prizes.weights.stands_up_to / readiness
        return outmatched(self.threats[number].danger(trusted))


def survey(prizes: Prizes, garrisons: Garrisons, taken: frozenset[int]) -> Posts:
    front = {number: prizes.prospects(number, taken) for number in garrisons}
    use, ground = _uses(prizes, front)
    toward = _facing(prizes, garrisons, taken)
    use = {number: worth + toward.get(number, 0.0) for number, worth in use.items()}
    threats = _threatened(prizes, frozenset(garrisons), taken)
    in_contact = {number for number in threats if prizes.threats.is_in_contact(number, taken)}
    axis = _main_axis(prizes, garrisons, front, taken)
    return Posts(prizes, taken, threats, in_contact, use, ground, toward, *axis)


def _threatened(prizes: Prizes, land: frozenset[int], taken: frozenset[int]) -> dict[int, Threat]:
    """It stops a chain at its border, and guards only objectives against one that gets through."""
    found = {}
    for number in land:
        is_objective = prizes.provinces[number].victory_points
        if threat := prizes.threats.strongest(number, taken if is_objective else land):
            found[number] = threat
    return found


def _facing(prizes: Prizes, garrisons: Garrisons, taken: frozenset[int]) -> dict[int, float]:
    """Most at the doors, and less for each move from them. A small force draws few armies."""
    stance, w, heading = prizes.stance, prizes.weights, prizes.threats.heading
    doors, armies = prizes.threats.doors(taken), sum(garrisons.values())
    if not (heading and doors and armies):
        return {}
    steps = steps_to(prizes, doors, garrisons)
    avoidance = stance.coefficients.contact_avoidance
    pulls = [w.door * abs(stance.response) * min(heading.armies / armies, 1.0) / (1 + avoidance)]
    for _ in range(max(*steps.values(), 1)):
        pulls.append(pulls[-1] * w.door_step)
    is_too_late = stance.response > 0 and all(
        any(way == (heading.stack,) and even > armies for even, way in prizes.threats[door])
        for door in doors
    )
    # One that shuns contact covers a door as well from a step behind. So does a defender, where
    # the stack is at the door already, and more than all its armies could hold there.
    if avoidance or is_too_late:
        pulls[0] = pulls[1]
    return {number: pulls[moves] for number, moves in steps.items()}


def _uses(prizes: Prizes, front: Mapping[int, float]) -> tuple[dict[int, float], dict[int, float]]:
    """Most beside the best targets, and less for each border on the way there."""
    known, stance, w = prizes.known, prizes.stance, prizes.weights
    if w.whim:
        return {number: stance.mood("post", number) for number in front}, {}
    near = {number: w.ready * appeal for number, appeal in front.items()}
    queue = [(-use, number) for number, use in near.items() if use]
    heapify(queue)
    while queue:
        negated, number = heappop(queue)
        further = -negated * w.step
        for other in known.around[number]:
            if other in near and near[other] < further and number in known.borders[other]:
                near[other] = further
                heappush(queue, (-further, other))
    terrain = stance.coefficients.terrain_weight
    standing = w.standing * terrain * terrain * stance.high_ground
    at_front = (number for number, appeal in front.items() if appeal)
    behind = steps_to(prizes, at_front, front)
    dead_end = max(behind.values(), default=-1) + 1
    ground = {}
    for number in near:
        steps = behind.get(number, dead_end)
        if steps <= w.standing_reach:
            ground[number] = standing * prizes.provinces[number].defence
            near[number] += ground[number]
        near[number] -= w.march * steps
    return near, ground


def steps_to(prizes: Prizes, goals: Iterable[int], land: Collection[int]) -> dict[int, int]:
    """The moves from each province of this land to the nearest goal, where there is a way."""
    known = prizes.known
    ways_in = {
        number: [n for n in known.around[number] if n in land and number in known.borders[n]]
        for number in land
    }
    return distances(ways_in, goals)


def _main_axis(
    prizes: Prizes, garrisons: Garrisons, front: Mapping[int, float], taken: frozenset[int]
) -> tuple[int, int, list[int]]:
    """Where its main force then stands, and the armies that it wants there: its ratio against
    the strongest targets that it could attack next turn."""
    axis = max((n for n in front if front[n]), key=garrisons.__getitem__, default=0)
    if not axis:
        return 0, 0, []
    armies = sum(garrisons.values())
    costs = {n: prizes[n].losses for n in prizes.facts.targets(axis) if n not in taken}
    within_reach = [number for number, cost in costs.items() if 0 < cost < armies]
    targets = nlargest(prizes.weights.axis_targets, within_reach, key=costs.__getitem__)
    opposition = sum(ceil(costs[number]) for number in targets)
    return axis, ceil(prizes.stance.coefficients.main_axis_ratio * opposition), targets
