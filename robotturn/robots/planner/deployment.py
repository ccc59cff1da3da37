"""After the attacks: what a garrison is worth in each province, and so where to raise armies and
which to move."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from heapq import heapify, heappop, heappush, nlargest
from math import ceil
from typing import NamedTuple

from robotturn.game.distances import distances
from robotturn.game.orders import Order
from robotturn.robots.planner.attacks import PlannedAttack
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.threats import Threat, outmatched

Garrisons = Mapping[int, int]


class Posts:
    """`taken` are the captures that it reckons with."""

    def __init__(self, prizes: Prizes, garrisons: Garrisons, taken: frozenset[int]) -> None:
        self.prizes = prizes
        self.taken = taken
        front = {number: prizes.prospects(number, taken) for number in garrisons}
        # The use of one army there. A part is for its `ground`, and a part for facing the enemy.
        use, self.ground = _uses(prizes, front)
        self.toward = _facing(prizes, garrisons, taken)
        self.use = {number: worth + self.toward.get(number, 0.0) for number, worth in use.items()}
        self.threats = _threatened(prizes, frozenset(garrisons), taken)
        self.in_contact = {n for n in self.threats if prizes.threats.is_in_contact(n, taken)}
        self.axis, self.gathering, self.axis_targets = _main_axis(prizes, garrisons, front, taken)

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


def _threatened(prizes: Prizes, land: frozenset[int], taken: frozenset[int]) -> dict[int, Threat]:
    """The strongest, for each province that has one. It stops a chain at its border, and guards
    only objectives against one that gets through."""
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
    ways_in = {number: [n for n in prizes.known.gates(number) if n in land] for number in land}
    return distances(ways_in, goals)


def _main_axis(
    prizes: Prizes, garrisons: Garrisons, front: Mapping[int, float], taken: frozenset[int]
) -> tuple[int, int, list[int]]:
    """Where its main force then stands, or 0, and the armies that it wants there: its ratio against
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


class Move(NamedTuple):
    gain: float = 0.0
    target: int = 0
    armies: int = 0


class Deployment:
    """Reckons that its attacks go as expected, and that long shots fail. Keeps `garrisons` up to
    date with the orders that it gives."""

    def __init__(self, prizes: Prizes, attacks: Sequence[PlannedAttack]) -> None:
        self.stance = prizes.stance
        self.weights = prizes.weights
        self.facts = prizes.facts
        self.garrisons = {province.number: province.armies for province in prizes.facts.own}
        self.captures: dict[int, PlannedAttack] = {}
        for attack in attacks:
            source, target, armies, *_ = attack.prospect
            if source in self.garrisons:
                self.garrisons[source] -= armies
            if attack.chance >= self.weights.won_from:
                self.garrisons[target], self.captures[target] = attack.survivors, attack
        self.posts = Posts(prizes, self.garrisons, frozenset(self.captures))
        self._value = cache(self.posts.value)

    def transforms(self) -> list[Order]:
        rules = self.facts.board.rules
        options = []
        for number in self.garrisons:
            raised = self.facts.provinces[number].population // rules.population_per_army
            if raised and (gain := self._raising(number, raised)) > 0:
                options.append((gain * self._chance(number), -number, raised))
        orders: list[Order] = []
        for _, negated, raised in nlargest(self._listed(rules.max_transforms), options):
            number, is_new = -negated, -negated in self.captures
            if len(orders) < rules.max_transforms:
                self.garrisons[number] += raised
            # A stand-in can only guess at the population of what it captures.
            is_guess = is_new and not self.facts.player.is_robot
            people = 0 if is_guess else raised * rules.population_per_army
            orders.append(
                Order("transform", number, amount=people, all=is_guess, if_captured=is_new)
            )
        return orders

    def moves(self) -> list[Order]:
        orders = [self._moved(*step) for step in self.recall()]
        w, around = self.weights, self.facts.board_facts.around
        best: dict[int, Move] = {}
        while len(orders) < min(self._listed(self.facts.board.rules.max_moves), w.most_moves):
            movers = nlargest(w.most_movers, self.garrisons, key=self.garrisons.__getitem__)
            for source in movers:
                best[source] = best.get(source) or self._best_move(source, orders)
            source = max(movers, key=lambda number: best[number].gain)
            gain, target, armies = best[source]
            if gain <= 0:
                break
            orders.append(self._moved(source, target, armies))
            for number in (source, target, *around[source], *around[target]):
                best.pop(number, None)
        return orders

    def _listed(self, limit: int) -> int:
        return limit + self.weights.spares if limit else 0

    def recall(self) -> list[tuple[int, int, int]]:
        """A stack's way home, if the armies next to the capital cannot make up its escort. Those
        that it passes join it."""
        prizes, garrisons, capital = self.posts.prizes, self.garrisons, self.facts.player.capital
        held = garrisons.keys() - self.captures.keys()
        if capital not in held or garrisons[capital] >= prizes.threats.next_escort:
            return []
        lacking = prizes.threats.next_escort - garrisons[capital]
        steps = steps_to(prizes, [capital], held)
        most = min(self.facts.board.rules.max_moves, self.weights.most_moves)
        in_reach = (number for number in steps if 1 < steps[number] <= most)
        source = max(in_reach, key=lambda number: min(garrisons[number], lacking), default=0)
        armies = min(garrisons.get(source, 0), lacking)
        if armies <= sum(garrisons[number] for number in steps if steps[number] == 1):
            return []
        way = []
        while source != capital:
            nearer = (n for n in self.facts.provinces[source].neighbours if n in steps)
            target = min(nearer, key=steps.__getitem__)
            way.append((source, target, armies))
            source, armies = target, min(armies + garrisons[target], lacking)
        return way

    def _moved(self, source: int, target: int, armies: int) -> Order:
        # One that lists spares cannot know how many armies will be there by then.
        is_all = bool(self.weights.spares) and armies == self.garrisons[source]
        self.garrisons[source] -= armies
        self.garrisons[target] += armies
        return Order(
            "move", source, target, armies, all=is_all, if_captured=source in self.captures
        )

    def _raising(self, number: int, raised: int) -> float:
        if self.weights.whim:
            return raised * self.stance.mood("raise", number)
        posts, w, garrison = self.posts, self.weights, self.garrisons[number]
        gain = posts.value(number, garrison + raised) - self._value(number, garrison)
        gain += w.raised * raised - posts.wasted(number, garrison, raised)
        return max(gain, w.least_raised * raised)

    def _chance(self, number: int) -> float:
        return self.captures[number].chance if number in self.captures else 1.0

    def _best_move(self, source: int, made: Sequence[Order]) -> Move:
        value, w, garrison = self.posts.value, self.weights, self.garrisons[source]
        # What is on its way to a capital may never arrive, so nothing marches straight through.
        if source == self.facts.player.capital and any(o.to == source for o in made):
            return Move()
        if not (garrison and (amounts := self._amounts(source))):
            return Move()
        now, chance = self._value(source, garrison), self._chance(source)
        if source in self.captures:
            now += self.stance.leaving(source)
        leaving = {
            armies: value(source, garrison - armies) - now - (w.move + w.move_share * armies)
            for armies in amounts
        }
        best = Move()
        for target in self._destinations(source, made):
            there = self.garrisons[target]
            before = self._value(target, there)
            for armies, cost in leaving.items():
                gain = cost + value(target, there + armies) - before
                if w.feeding:
                    gain -= self.posts.wasted(target, there, armies)
                gain = round(gain * chance, 6)
                if gain > best.gain:
                    best = Move(gain, target, armies)
        return best

    def _destinations(self, source: int, made: Sequence[Order]) -> list[int]:
        # With no spares, it moves into a capture only back along its own chain: there the order
        # is sure to be legal.
        way = self.captures[source].way if source in self.captures else ()
        left = {order.province for order in made}
        return [
            target
            for target in self.facts.provinces[source].neighbours
            if target in self.garrisons
            and target not in left
            and (target not in self.captures or target in way or self.weights.spares)
        ]

    def _amounts(self, source: int) -> list[int]:
        """All but a sentry, or all but enough to hold."""
        garrison, stance, posts = self.garrisons[source], self.stance, self.posts
        province = self.facts.provinces[source]
        stays = [1 if source == self.facts.player.capital else stance.sentries(province)]
        if threat := posts.threats.get(source):
            holds = ceil(threat.even * self.weights.holding_garrison)
            stands = source in posts.in_contact and not stance.coefficients.withdraw_willingness
            stays = [holds] if stands else [*stays, holds]
        if source == posts.axis and posts.gathering > min(stays):
            stays.append(posts.gathering)
        elif posts.axis in province.neighbours:
            topped_up = garrison - (posts.gathering - self.garrisons[posts.axis])
            stays += [topped_up] if topped_up > min(stays) else []
        if source == self.facts.player.capital:
            stays = [max(staying, posts.prizes.threats.next_escort) for staying in stays]
        return [garrison - staying for staying in stays if garrison > staying]
