"""A sortie is all that one stack does in a turn: one or more chains of attacks. This scores it."""

from math import ceil, sqrt
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT
from robotturn.game.causes import Factor
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.threats import outmatched
from robotturn.robots.planner.weights import ALWAYS, VETO, Costs, by_factor, total

Chain = tuple[int, ...]  # each province is attacked from the one before it

# The normal distribution at -3, -2.5 ... 3. Its own functions differ between machines.
_NORMAL = (0, 0.006, 0.023, 0.067, 0.159, 0.309, 0.5, 0.691, 0.841, 0.933, 0.977, 0.994, 1)
_NONE: frozenset[int] = frozenset()
_NO_COSTS = Costs._make(0.0 for _ in Costs._fields)
# A rank is a score in thousandths, with room below for the province numbers that break ties.
_THOUSANDTHS = 1000
_TIE_ROOM = 100 * MAX_COUNT


class Sortie(NamedTuple):
    rank: int
    source: int
    chains: tuple[Chain, ...]
    sent: tuple[int, ...]  # along each chain
    targets: frozenset[int]
    costs: Costs

    @property
    def is_sound(self) -> bool:
        return min(self.costs) > -VETO

    @classmethod
    def unscored(cls, source: int, chains: tuple[Chain, ...], sent: tuple[int, ...]) -> "Sortie":
        return cls(0, source, chains, sent, _NONE.union(*chains), _NO_COSTS)


Sorties = tuple[Sortie, ...]


class Garrison(NamedTuple):
    """The armies left in one province, which may be none, and their parts of a sortie's `Costs`."""

    armies: float = 0.0
    exposure: float = 0.0
    contact: float = 0.0
    position: float = 0.0


class _Battles(NamedTuple):
    """How a sortie's battles are expected to go."""

    worth: float  # of its prizes
    armies: float  # this and the next two are parts of its `Costs`
    odds: float
    ratio: float
    captures: list[tuple[int, float, float]]  # a province, the armies left there, and the chance


class Scorer:
    """`free` has the armies that each stack may send, the main force first."""

    def __init__(self, prizes: Prizes, free: dict[int, int]) -> None:
        self.prizes = prizes
        self.stance = stance = prizes.stance
        self.weights = w = stance.weights
        self.free = free
        self.main_force = next(iter(free), 0)
        self.spearhead = max(free, key=free.__getitem__, default=0)
        own, future, caution = stance.coefficients, stance.future, stance.caution
        over_bold = max(stance.boldness - 1, 0)
        self._loss = w.loss * caution * future / stance.plenty + w.berserk_loss
        self._shy_loss = self._loss * w.shyness * own.contact_avoidance
        if stance.has_head:
            self._risk = w.missed + w.head_risk * caution
        else:
            self._risk = (w.missed + w.risk * caution) / (1 + w.daring * over_bold)
        self._exposure = w.exposure * caution * future / (1 + w.rashness * over_bold)
        self._contact = w.contact * w.caught * own.contact_avoidance * future
        self._position = w.position * future
        self._standing = w.standing * own.terrain_weight * own.terrain_weight * future
        self._standing *= stance.high_ground
        self._digging_in = w.digging_in * stance.holding * stance.holding * stance.holding * future
        # What a plan ranks above the sum of its sorties, for its first attack.
        self.let_off = as_rank(w.first_attack * (stance.wear + stance.frontal))
        self._before: dict[int, Garrison] = {}

    def factors(self, sortie: Sortie) -> dict[Factor, float]:
        found = by_factor(sortie.costs)
        for target in sorted(sortie.targets):
            for factor, part in by_factor(self.prizes[target].gains).items():
                found[factor] = found.get(factor, 0.0) + part
        return found

    def ratio(self, source: int) -> float:
        """The ratio of forces that it gathers first. Its main force's attacks are its main axis."""
        is_main = source == self.main_force and not self.stance.has_head
        return self.stance.main_axis_ratio if is_main else 0.0

    def sortie(
        self, source: int, chains: tuple[Chain, ...], trace: dict[int, Garrison] | None = None
    ) -> Sortie | None:
        """Scores one stack's attacks. None if it has too few armies to send one along each chain.
        `trace` is filled with the garrison that it leaves in each province."""
        if self.free[source] < len(chains):
            return None
        taken = frozenset(chains[0]).union(*chains[1:])
        # Share out the armies, fight the battles, and see where that leaves the survivors.
        sent = self._share_out(source, chains)
        battles = self._fight(source, chains, sent)
        exposure, contact, position = self._garrisons(source, sum(sent), battles, taken, trace)
        pincers, frontal = self._flanking(chains)
        costs = Costs(
            armies=battles.armies,
            odds=battles.odds,
            ratio=battles.ratio,
            exposure=exposure,
            contact=contact,
            position=position,
            effectiveness=-self.stance.wear * len(taken),
            holding=self._holding(taken),
            occupation=self._occupation(chains),
            drive=self._drive(source),
            encirclement=pincers,
            frontal=frontal,
        )
        # Of two that score alike, the one with the lower province numbers ranks higher.
        rank = as_rank(total(costs, battles.worth)) - sum(taken)
        return Sortie(rank, source, chains, sent, taken, costs)

    def unmoved(self, source: int) -> Garrison:
        """A stack that makes no attack."""
        if source not in self._before:
            garrison = self.prizes.provinces[source].armies
            self._before[source] = self._garrison_score(source, garrison, _NONE)
        return self._before[source]

    def _share_out(self, source: int, chains: tuple[Chain, ...]) -> tuple[int, ...]:
        """Each chain gets its need and a part of what is over, or a fair part of too little."""
        ratio = self.ratio(source)
        needs = [self._need(chain, ratio) for chain in chains]
        free, needed = self.free[source], sum(needs)
        over = int((free - needed) * self.stance.commitment(source))
        sent = needed + over if needed < free else free
        rest = [
            1 + (sent - len(needs)) * (need - 1) // max(needed - len(needs), 1)
            for need in needs[1:]
        ]
        return (sent - sum(rest), *rest)

    def _fight(self, source: int, chains: tuple[Chain, ...], sent: tuple[int, ...]) -> _Battles:
        prizes, stance, w = self.prizes, self.stance, self.weights
        ratio, hits = self.ratio(source), stance.hits(source)
        worth = fight = odds = short = 0.0
        captures = []
        for chain, armies in zip(chains, sent, strict=True):
            losses = variance = 0.0
            for target in chain:
                prize = prizes[target]
                unhit = max(1 - hits / (prizes.provinces[target].armies + 1), 0.0)
                hits, arriving = 0, max(armies - losses, 0.0)
                losses += prize.losses * unhit
                variance += prize.variance * unhit
                chance = likelihood(armies, losses, variance)
                worth += prize.worth
                odds -= (1 - chance) * max(prize.worth, 0.0) * self._risk
                if chance < stance.least_odds(target):
                    odds -= VETO * (2 + losses / armies)
                elif arriving < ratio * prize.opposition * unhit:
                    short -= VETO
                beaten = arriving / prize.losses if prize.losses > arriving else 1.0
                fight += (prize.kills - self._loss * prize.losses * unhit) * beaten
                fight -= self._shy_loss * max(prize.losses * unhit - w.skirmish, 0.0)
                left = max(armies - losses, 0.0) if target == chain[-1] else 0.0
                captures.append((target, left, chance))
            short -= w.shortfall * max(ratio * losses - armies, 0.0) * stance.future / stance.plenty
        return _Battles(worth, fight, odds, short, captures)

    def _garrisons(
        self,
        source: int,
        sent: int,
        battles: _Battles,
        taken: frozenset[int],
        trace: dict[int, Garrison] | None,
    ) -> tuple[float, float, float]:
        """Adds up the garrisons that it leaves, less the stack as it stood."""
        provinces = self.prizes.provinces
        exposure = contact = position = 0.0
        for target, left, chance in battles.captures:
            there = self._garrison_score(target, left, taken)
            is_raid = not provinces[target].armies
            exposed = there.exposure * chance * (self.weights.raid_exposure if is_raid else 1.0)
            exposure += exposed
            contact += there.contact
            position += there.position
            if trace is not None:
                trace[target] = there._replace(exposure=exposed)
        staying = provinces[source].armies - sent
        before, after = self.unmoved(source), self._garrison_score(source, staying, taken)
        if trace is not None:
            trace[source] = after
        return (
            exposure + after.exposure - before.exposure,
            contact + after.contact - before.contact,
            position + after.position - before.position,
        )

    def _drive(self, source: int) -> float:
        """Berserk's, for each stack that goes forward. The one with most to send always does."""
        drive = self.weights.berserk_drive
        return ALWAYS if drive and source == self.spearhead else drive

    def _holding(self, taken: frozenset[int]) -> float:
        toll = -self.weights.holding_toll * self.stance.holding * len(taken)
        if self._digging_in:
            toll -= self._digging_in * sum(self.prizes.owner[n] is not None for n in taken)
        return toll

    def _occupation(self, chains: tuple[Chain, ...]) -> float:
        if not self.stance.occupation:
            return 0.0
        return -total(self.stance.leaving(number) for chain in chains for number in chain[:-1])

    def _flanking(self, chains: tuple[Chain, ...]) -> tuple[float, float]:
        """The worth of rings that its attacks close together and not alone, and the cost of the
        attacks at the front that close none. Only one that is keener than Average looks so far."""
        stance, prizes, facts = self.stance, self.prizes, self.stance.facts
        pincers = frontal = 0.0
        if stance.coefficients.encirclement_multiplier > 1:
            made = tuple(target for chain in chains for target in chain)
            for index, target in enumerate(made):
                closed = prizes.closure(target, made[:index])
                pincers += stance.ring * closed - prizes[target].gains.encirclement
                is_at_front = prizes.owner[target] in facts.enemies or facts.contacts(target)
                if closed < 1 and is_at_front:
                    frontal -= stance.frontal
        return pincers, frontal

    def _garrison_score(self, number: int, garrison: float, taken: frozenset[int]) -> Garrison:
        prizes, useful = self.prizes, self.weights.useful
        threat = prizes.threats.strongest(number, taken)
        danger = threat.danger(garrison) if threat else 0.0
        exposure = -self._exposure * prizes.keeping(number) * danger if danger else 0.0
        if not garrison:
            return Garrison(garrison, exposure)
        use = self._position * prizes.prospects(number, taken)
        use += self._standing * prizes.provinces[number].defence
        contact = -self._contact * garrison * outmatched(danger)
        return Garrison(garrison, exposure, contact, use * garrison * useful / (useful + garrison))

    def _need(self, chain: Chain, ratio: float) -> int:
        losses = variance = 0.0
        for target in chain:
            prize = self.prizes[target]
            losses += prize.losses
            variance += prize.variance
        root = sqrt(losses) + self.weights.safety / 2 * sqrt(variance / losses) if losses else 1.0
        return ceil(max(root * root, ratio * losses))


def targets_of(plan: Sorties) -> list[int]:
    """In the order of attack."""
    return [target for sortie in plan for chain in sortie.chains for target in chain]


def as_rank(worth: float) -> int:
    return round(worth * _THOUSANDTHS) * _TIE_ROOM


def score(rank: int) -> float:
    return (rank + _TIE_ROOM // 2) // _TIE_ROOM / _THOUSANDTHS


def likelihood(armies: int, losses: float, variance: float) -> float:
    """That these armies outlast such losses: the square-root approximation of the exact odds."""
    if not losses:
        return 1.0
    deviations = 2 * (sqrt(armies) - sqrt(losses)) * sqrt(losses / variance)
    place = deviations * 2 + len(_NORMAL) // 2
    if not 0 < place < len(_NORMAL) - 1:
        return float(place > 0)
    below = int(place)
    return _NORMAL[below] + (_NORMAL[below + 1] - _NORMAL[below]) * (place - below)
