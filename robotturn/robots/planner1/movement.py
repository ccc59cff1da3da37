"""The operational layer: sentries, withdrawals, and bringing armies to where they count."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from robotturn.game.orders import Order
from robotturn.game.words import armies
from robotturn.robots.planner1.attacks import Offensive
from robotturn.robots.planner1.strategy import Strategy
from robotturn.robots.planner1.support_orders import Step

_OUTMATCHED = 1.6  # by this much, a willingness of 1 leaves open ground
_RETURN_MARGIN = 1.5  # it enters only what it could hold this much better, or it would shuttle
_FADE = 0.75  # what is left of a front's pull one province further back
_LOYALTY = 1.6  # another front must pull this much harder to draw armies off their own
_MASSING = 2.0  # the main axis pulls this much harder while it is short
_READY = 2.5  # a stack of this many times its likely losses waits for its own attack
_GROUND_GUARD = 0.2  # the share of a threat that stays to meet it, for a point of ground
_LEAD_GUARD = 0.25  # and for a point of holding
_LEAVING = 0.6  # a stack that leaves a front of its own gains less than one from the rear
_LIKELY = 0.7  # a capture that is counted on


class Sentries:
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.facts = strategy.facts
        self._guards: dict[int, tuple[int, int]] = {}

    def guard(self, number: int, attacked: int = 0) -> int:
        """The armies that stay. Attacking the very stack that they guard against frees most."""
        if number not in self._guards:
            self._guards[number] = self._post(number)
        sentry, guard = self._guards[number]
        return sentry if attacked == self.facts.threat(number).source != 0 else guard

    def _post(self, number: int) -> tuple[int, int]:
        strategy, facts, board_facts = self.strategy, self.facts, self.facts.board_facts
        if strategy.personality.incompetent:
            return 0, 0
        even_garrison = facts.threat(number).even_garrison
        if number == facts.player.capital:
            escort = 1 + int(1.3 * even_garrison)
            return escort, escort
        if strategy.personality.berserk:
            return 0, 0
        is_objective = board_facts.points[number] > 0
        sentry = int(is_objective and (board_facts.has_objectives or bool(facts.contacts(number))))
        share = _GROUND_GUARD * strategy.values.ground(number)
        share += _LEAD_GUARD * strategy.holding * is_objective
        share = max(share, 0.5 * strategy.response(number))
        return sentry, sentry + int(even_garrison * min(share, 1.0))


class _March(NamedTuple):
    """Sorts with the most urgent first."""

    rank: float
    source: int
    target: int
    armies: int
    purpose: str
    goes_on: bool = False


class Movement:
    """Plans the moves on the board as it expects it after its attacks and transforms."""

    def __init__(self, offensive: Offensive, sentries: Sentries, raised: Sequence[Step]) -> None:
        self.strategy = offensive.strategy
        self.facts = offensive.facts
        self.values = self.strategy.values
        self.sentries = sentries
        self.own = set(offensive.garrisons)
        self.taken = offensive.taken
        self.garrisons = dict(offensive.garrisons)
        for attack in offensive.attacks:
            if attack.chance >= _LIKELY:
                self.garrisons[attack.target] = attack.survivors
            if attack.parent and attack.source in self.garrisons:
                self.garrisons[attack.source] = max(0, attack.parent.survivors - attack.armies)
        per_army = self.facts.board.rules.population_per_army
        for order, _ in raised:
            if order.province in self.garrisons:
                self.garrisons[order.province] += order.amount // per_army
        self.fronts: dict[int, int] = {}  # province -> the best target from it
        self.routes = self._routes()

    def moves(self) -> list[Step]:
        queue = [march for number in self.garrisons if (march := self._march(number))]
        heapify(queue)
        steps: list[Step] = []
        left: set[int] = set()
        settled: set[int] = set()
        while queue and len(steps) < self.facts.board.rules.max_moves:
            march = heappop(queue)
            if march.source in left or march.source in settled or march.target in left:
                continue
            if march != (now := self._march(march.source)):
                if now:
                    heappush(queue, now)
                continue
            _, source, target, size, purpose, goes_on = march
            self.garrisons[source] -= size
            self.garrisons[target] += size
            left.add(source)
            order = Order("move", source, target, size, if_captured=source not in self.own)
            steps.append(Step(order, f"moves {armies(size)} from {source} to {target} {purpose}"))
            if not goes_on:
                settled.add(target)
            elif onward := self._march(target):
                heappush(queue, onward)
        return steps

    def _march(self, number: int) -> _March | None:
        if not self.garrisons[number]:
            return None
        if retreat := self._withdrawal(number):
            return retreat
        spare = self.garrisons[number] - self.sentries.guard(number, self._beaten(number))
        if spare <= 0:
            return None
        marches = (
            self._step_back(number, spare),
            self._reinforcement(number, spare),
            self._advance(number, spare),
        )
        return min(filter(None, marches), default=None)

    def _beaten(self, number: int) -> int:
        source = self.facts.threat(number).source
        return source if source in self.taken else 0

    def _even_garrison(self, number: int) -> float:
        return 0.0 if self._beaten(number) else self.facts.threat(number).even_garrison

    def _would_leave(self, number: int, garrison: float) -> bool:
        """Whether it counts this province as lost with that garrison."""
        if self.strategy.personality.berserk or number == self.facts.player.capital:
            return False
        alarm = self._even_garrison(number) * self.strategy.coefficients.withdraw_willingness
        return alarm > garrison * (_OUTMATCHED + self.values.ground(number) / 2)

    def _can_enter(self, number: int, arriving: int) -> bool:
        if number not in self.own or self.values.shyness(number):
            return False
        return not self._would_leave(number, (self.garrisons[number] + arriving) / _RETURN_MARGIN)

    def _refuge(self, number: int, size: int) -> int | None:
        havens = [n for n in self.facts.provinces[number].neighbours if self._can_enter(n, size)]
        return max(havens, key=lambda n: (self.values.ground(n), self.garrisons[n]), default=None)

    def _withdrawal(self, number: int) -> _March | None:
        size = self.garrisons[number] - self.sentries.guard(
            number, self.facts.threat(number).source
        )
        if size <= 0 or not self._would_leave(number, self.garrisons[number]):
            return None
        if (refuge := self._refuge(number, size)) is None:
            return None
        threat = self.facts.threat(number)
        purpose = f"to withdraw before the {threat.armies} in {threat.source}"
        return _March(-2.0 * size, number, refuge, size, purpose)

    def _step_back(self, number: int, spare: int) -> _March | None:
        shyness = self.values.shyness(number)
        if not shyness or (refuge := self._refuge(number, spare)) is None:
            return None
        return _March(-2.0 * spare * shyness, number, refuge, spare, "to break contact")

    def _reinforcement(self, number: int, spare: int) -> _March | None:
        """To a neighbour that is short of a sentry, a guard, or an answer to the enemy's stack."""
        best = None
        sector = self.strategy.sector
        for other in self.facts.provinces[number].neighbours:
            if other not in self.own:
                continue
            wanted = self.sentries.guard(other, self._beaten(other))
            purpose = "to guard it"
            if sector and sector.stack not in self.taken and self.strategy.response(other) > 0:
                wanted = max(wanted, int(sector.armies * self.strategy.response(other)))
                purpose = f"to meet the {sector.armies} in {sector.stack}"
            size = min(spare, wanted - self.garrisons[other])
            if size > 0 and self._can_enter(other, size):
                urgency = 10 if other == self.facts.player.capital else 1.2
                march = _March(-urgency * size, number, other, size, purpose)
                best = min(best or march, march)
        return best

    def _advance(self, number: int, spare: int) -> _March | None:
        if number not in self.routes:
            return None
        pull, step, front = self.routes[number]
        if step == number or self._is_ready(number) or self._is_wanted(number):
            return None
        if not self._can_enter(step, spare):
            return None
        target = self.fronts[front]
        if step != front:
            purpose = f"on the way to the front at {front}"
        elif self.strategy.axis and target == self.strategy.axis.target:
            purpose = f"to mass against {target}"
        else:
            purpose = f"to face {target}"
        gain = (_LEAVING if number in self.fronts else 1.0) * pull
        return _March(-spare * gain, number, step, spare, purpose, goes_on=step != front)

    def _is_wanted(self, number: int) -> bool:
        """Whether it would be reinforced again as soon as it left."""
        sector = self.strategy.sector
        return bool(
            sector and sector.stack not in self.taken and self.strategy.response(number) > 0
        )

    def _need(self, number: int) -> float:
        target = self.fronts[number]
        return 1 + max(_READY * self.values.worth(target).losses, self._mass(number, target))

    def _is_short(self, number: int) -> bool:
        """Whether the main axis starts here, and lacks the ratio of forces that it seeks."""
        axis = self.strategy.axis
        if axis is None or number != axis.source or axis.target in self.taken:
            return False
        garrison = self.garrisons[number]
        return garrison - self.strategy.reserve_of(garrison) < self._mass(number, axis.target)

    def _mass(self, number: int, target: int) -> float:
        opposition = self.values.worth(target).losses / (1 + self.facts.provinces[target].defence)
        return self.strategy.ratio_sought(number, target) * opposition

    def _is_ready(self, number: int) -> bool:
        return number in self.fronts and self.garrisons[number] >= self._need(number)

    def _routes(self) -> dict[int, tuple[float, int, int]]:
        """For each province: its pull against the strongest, the next step, and the front."""
        strategy, facts = self.strategy, self.facts
        queue = []
        for number, garrison in self.garrisons.items():
            targets = [
                n for n in facts.targets(number) if n not in self.taken and strategy.appeal(n)
            ]
            if not targets or self.values.shyness(number):
                continue
            target = self.fronts[number] = max(targets, key=strategy.appeal)
            # Pulling towards the armies that are there already lets small stacks merge.
            pull = strategy.appeal(target) * (0.5 + min(garrison / self._need(number), 1.0))
            pull *= 1 + strategy.values.ground(number) / 4 + max(strategy.response(number), 0)
            if self._is_short(number):
                pull *= _MASSING
            # No move may enter this turn's captures, but they pull: those behind wait to follow.
            queue.append((-pull * _LOYALTY, number, number, number))
        heapify(queue)
        strongest = queue[0][0] if queue else 0.0
        routes: dict[int, tuple[float, int, int]] = {}
        while queue:
            pull, number, step, front = heappop(queue)
            if number in routes:
                continue
            routes[number] = 0.4 + 0.6 * pull * _LOYALTY / strongest, step, front
            if self.values.shyness(number):
                continue
            pull *= _FADE / _LOYALTY if step == number else _FADE
            for other in facts.board_facts.around[number]:
                if other in self.garrisons and number in facts.provinces[other].neighbours:
                    heappush(queue, (pull, other, number, front))
        return routes
