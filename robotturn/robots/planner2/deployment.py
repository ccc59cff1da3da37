"""After the attacks: where to raise armies, and which to move, for the best position."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush, nlargest
from math import ceil

from robotturn.game.orders import Order
from robotturn.robots.planner2 import weights as w
from robotturn.robots.planner2.attacks import Attack
from robotturn.robots.planner2.prizes import outmatched
from robotturn.robots.planner2.search import Search


class Deployment:
    """Reckons that its attacks go as expected."""

    def __init__(self, search: Search, attacks: Sequence[Attack]) -> None:
        self.prizes = search.prizes
        self.facts = facts = search.facts
        self.stance = search.prizes.stance
        self.captures = {attack.prospect.target: attack for attack in attacks}
        self.taken = frozenset(self.captures)
        self.garrisons = {province.number: province.armies for province in facts.own}
        for attack in attacks:
            self.garrisons[attack.prospect.source] -= attack.prospect.attackers
            self.garrisons[attack.prospect.target] = attack.survivors
        self.use = self._uses()
        self.axis, self.gathering = self._main_axis()

    def transforms(self) -> list[Order]:
        rules = self.facts.board.rules
        options = []
        for number, garrison in self.garrisons.items():
            if raised := self.facts.provinces[number].population // rules.population_per_army:
                gain = self.value(number, garrison + raised) - self.value(number, garrison)
                gain += w.RAISED * raised
                if self.stance.incompetent:
                    gain = raised * self.prizes.mood("raise", number)
                if gain > 0:
                    options.append((gain * self._chance(number), -number, raised))
        orders = []
        for _, negated, raised in nlargest(rules.max_transforms, options):
            number, is_new = -negated, -negated in self.taken
            self.garrisons[number] += raised
            # A stand-in can only guess at the population of what it captures.
            is_guess = is_new and not self.facts.player.is_robot
            people = 0 if is_guess else raised * rules.population_per_army
            orders.append(
                Order("transform", number, amount=people, all=is_guess, if_captured=is_new)
            )
        return orders

    def moves(self) -> list[Order]:
        orders: list[Order] = []
        most = 0 if self.stance.incompetent else self.facts.board.rules.max_moves
        known: dict[int, tuple[float, int, int]] = {}
        while len(orders) < min(most, w.MOST_MOVES):
            movers = nlargest(w.MOST_MOVERS, self.garrisons, key=self.garrisons.__getitem__)
            for source in movers:
                known[source] = known.get(source) or self._best_move(source, orders)
            source = max(movers, key=lambda number: known[number][0])
            gain, target, armies = known[source]
            if gain <= 0:
                break
            orders.append(Order("move", source, target, armies, if_captured=source in self.taken))
            self.garrisons[source] -= armies
            self.garrisons[target] += armies
            around = self.facts.board_facts.around
            for number in (source, target, *around[source], *around[target]):
                known.pop(number, None)
        return orders

    def value(self, number: int, garrison: int) -> float:
        prizes, stance = self.prizes, self.stance
        value = garrison * self.use[number]
        if number == self.axis:
            value += stance.outlook.gathering * min(garrison, self.gathering)
        if danger := prizes.danger(number, garrison, self.taken):
            own = stance.coefficients
            keeping = stance.outlook.guard * prizes.keeping(number)
            if number in prizes.sector and stance.response > 0:
                keeping += w.INTENT_GUARD * stance.response
            # The readier it is to give way, the sooner a stack seems more than it can hold.
            readiness = (own.withdraw_willingness + own.contact_avoidance) * stance.has_brakes
            seeming = (
                prizes.danger(number, garrison * w.STANDS_UP_TO / readiness, self.taken)
                if readiness
                else 0
            )
            value -= keeping * danger + stance.outlook.caught * garrison * outmatched(seeming)
        return value

    def _chance(self, number: int) -> float:
        return self.captures[number].chance if number in self.captures else 1.0

    def _best_move(self, source: int, made: Sequence[Order]) -> tuple[float, int, int]:
        garrison = self.garrisons[source]
        amounts = self._amounts(source)
        now = self.value(source, garrison)
        costs = [
            (
                self.value(source, garrison - n)
                - now
                - (w.MOVE + w.MOVE_SHARE * n) * self.stance.has_brakes,
                n,
            )
            for n in amounts
        ]
        # Into a capture only back along its own chain: there the order is sure to be legal.
        way = self.captures[source].way if source in self.captures else ()
        left = {order.province for order in made}
        best = 0.0, 0, 0
        for target in self.facts.provinces[source].neighbours:
            if (
                target not in self.garrisons
                or target in left
                or (target in self.taken and target not in way)
            ):
                continue
            there = self.garrisons[target]
            before = self.value(target, there)
            for cost, armies in costs:
                gain = round(
                    (cost + self.value(target, there + armies) - before) * self._chance(source), 6
                )
                if gain > best[0]:
                    best = gain, target, armies
        return best

    def _amounts(self, source: int) -> list[int]:
        """All but a sentry, or all but enough to hold."""
        garrison, stance = self.garrisons[source], self.stance
        is_precious = self.facts.provinces[source].victory_points and not stance.berserk
        stays = [int(bool(is_precious) or source == self.facts.player.capital)]
        for even, stack in self.prizes.threats(source):
            if stack not in self.taken:
                holds = ceil(even * w.HOLDING_GARRISON)
                may_leave = stance.coefficients.withdraw_willingness or stance.berserk
                stays = [*stays, holds] if may_leave else [holds]
                break
        if source == self.axis and self.gathering > min(stays):
            stays.append(self.gathering)
        elif self.axis in self.facts.provinces[source].neighbours:
            topped_up = garrison - (self.gathering - self.garrisons[self.axis])
            stays += [topped_up] if topped_up > min(stays) else []
        return [garrison - staying for staying in stays if garrison > staying]

    def _uses(self) -> dict[int, float]:
        """What an army is worth in each province: most beside the best targets, and less for each
        border on the way there."""
        facts, prizes, stance = self.facts, self.prizes, self.stance
        near = {n: stance.outlook.ready * prizes.prospects(n, self.taken) for n in self.garrisons}
        queue = [(-use, number) for number, use in near.items() if use]
        heapify(queue)
        while queue:
            use, number = heappop(queue)
            for other in facts.board_facts.around[number]:
                if (
                    near.get(other, -use) < -use * stance.outlook.step
                    and number in facts.board_facts.borders[other]
                ):
                    near[other] = -use * stance.outlook.step
                    heappush(queue, (-near[other], other))
        weight = stance.coefficients.terrain_weight
        standing = w.STANDING * weight * weight * stance.has_brakes
        return {n: use + standing * facts.provinces[n].defence for n, use in near.items()}

    def _main_axis(self) -> tuple[int, int]:
        """Where its main force then stands, and the armies that it wants there: its ratio against
        the strongest targets that it could attack next turn."""
        front = [n for n in self.garrisons if self.prizes.prospects(n, self.taken)]
        if not front or not self.stance.has_brakes:
            return 0, 0
        axis = max(front, key=self.garrisons.__getitem__)
        costs = [self.prizes[n].losses for n in self.facts.targets(axis) if n not in self.taken]
        total = sum(self.garrisons.values())
        costs = [cost for cost in costs if cost < total]
        opposition = sum(map(ceil, nlargest(w.AXIS_TARGETS, costs)))
        return axis, ceil(self.stance.coefficients.main_axis_ratio * opposition)
