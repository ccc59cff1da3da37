"""A sortie is all that one stack does in a turn: one or more chains of attacks. This scores it."""

from math import ceil, sqrt
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT
from robotturn.game.causes import Factor
from robotturn.robots.planner2 import weights as w
from robotturn.robots.planner2.prizes import PRIZE_FACTORS, Prizes, outmatched

Chain = tuple[int, ...]  # each province is attacked from the one before it

# The normal distribution at -3, -2.5 ... 3. Its own functions differ between machines.
_NORMAL = (0, 0.006, 0.023, 0.067, 0.159, 0.309, 0.5, 0.691, 0.841, 0.933, 0.977, 0.994, 1)
_NONE: frozenset[int] = frozenset()
# A rank is a score in thousandths, with room below for the province numbers that break ties.
_THOUSANDTHS = 1000
_TIE_ROOM = 100 * MAX_COUNT

COST_FACTORS = (
    Factor.ARMIES,
    Factor.ODDS,
    Factor.RATIO,
    Factor.EXPOSURE,
    Factor.CONTACT,
    Factor.POSITION,
    Factor.EFFECTIVENESS,
    Factor.HOLDING,
    Factor.DRIVE,
    Factor.ENCIRCLEMENT,
)


class Sortie(NamedTuple):
    rank: int
    source: int
    chains: tuple[Chain, ...]
    sent: tuple[int, ...]  # along each chain
    targets: frozenset[int]
    costs: tuple[float, ...]  # as in COST_FACTORS


class Scorer:
    def __init__(self, prizes: Prizes, spare: dict[int, int], main_force: int) -> None:
        self.prizes = prizes
        self.stance = stance = prizes.stance
        self.spare = spare
        self.main_force = main_force
        own, future = stance.coefficients, stance.future
        self._loss = stance.outlook.loss * stance.caution * future * stance.has_brakes
        self._loss += w.BERSERK_LOSS * stance.berserk
        self._shy_loss = self._loss * w.SHYNESS * own.contact_avoidance
        self._risk = 1 + (w.HEAD_RISK if stance.has_head else stance.outlook.risk) * stance.caution
        self._risk /= 1 + w.DARING * max(stance.boldness - 1, 0) * (not stance.has_head)
        self._risk = w.BERSERK_RISK if stance.berserk else self._risk
        self._exposure = stance.outlook.exposure * stance.caution * future
        self._exposure /= 1 + stance.outlook.rashness * max(stance.boldness - 1, 0)
        self._contact = (
            w.CONTACT * stance.outlook.caught * own.contact_avoidance * future * stance.has_brakes
        )
        self._position = w.POSITION * future * (not stance.incompetent)
        self._standing = (
            w.STANDING * own.terrain_weight * own.terrain_weight * future * stance.has_brakes
        )
        self._before: dict[int, tuple[float, float, float]] = {}

    def factors(self, sortie: Sortie) -> dict[Factor, float]:
        found = dict(zip(COST_FACTORS, sortie.costs, strict=True))
        for target in sorted(sortie.targets):
            for factor, part in zip(PRIZE_FACTORS, self.prizes[target].factors, strict=True):
                found[factor] = found.get(factor, 0.0) + part
        return found

    def ratio(self, source: int) -> float:
        """The ratio of forces that it gathers first. Its main force's attacks are its main axis."""
        is_main = source == self.main_force and self.stance.has_brakes and not self.stance.has_head
        return self.stance.coefficients.main_axis_ratio * is_main

    def least_odds(self, target: int) -> float:
        stance = self.stance
        if stance.incompetent:
            return min(stance.least_odds * self.prizes.mood("nerve", target), _NORMAL[-2])
        is_blind = target in self.prizes.known.unseen and self.prizes.owner[target] is not None
        return 0.0 if stance.berserk else max(stance.least_odds, w.UNSEEN_ODDS * is_blind)

    def hits(self, source: int) -> int:
        """What the stack's own missiles are reckoned to kill, in the first province it attacks."""
        facts = self.prizes.facts
        rules = facts.board.rules
        if facts.player.is_robot or rules.max_fires < self.stance.slots:
            return 0
        return int(facts.provinces[source].missiles * rules.missile_hit_chance)

    def sortie(self, source: int, chains: tuple[Chain, ...]) -> Sortie | None:
        """None if there are too few armies to send one along each chain."""
        prizes, stance = self.prizes, self.stance
        if self.spare[source] < len(chains):
            return None
        taken = frozenset(chains[0]).union(*chains[1:])
        ratio, hits = self.ratio(source), self.hits(source)
        sent = self._shared(source, [self._need(chain, ratio) for chain in chains])
        worth = fight = odds = short = exposure = contact = position = 0.0
        for chain, armies in zip(chains, sent, strict=True):
            losses = variance = 0.0
            for target in chain:
                prize = prizes[target]
                standing = max(1 - hits / (prizes.provinces[target].armies + 1), 0.0)
                hits, arriving = 0, max(armies - losses, 0.0)
                losses += prize.losses * standing
                variance += prize.variance * standing
                chance = likelihood(armies, losses, variance)
                worth += prize.worth
                odds -= (1 - chance) * max(prize.worth, 0.0) * self._risk
                if chance < self.least_odds(target):
                    odds -= w.VETO * (2 + losses / armies)
                elif arriving < ratio * prize.opposition * standing:
                    short -= w.VETO
                beaten = arriving / prize.losses if prize.losses > arriving else 1.0
                fight += (prize.kills - self._loss * prize.losses * standing) * beaten
                fight -= self._shy_loss * max(prize.losses * standing - w.SKIRMISH, 0.0)
                left = max(armies - losses, 0.0) if target == chain[-1] else 0.0
                exposed, near, placed = self._standing_in(target, left, taken)
                exposure += exposed * chance
                contact += near
                position += placed
            short -= w.SHORTFALL * max(ratio * losses - armies, 0.0) * stance.future
        garrison = prizes.provinces[source].armies
        if source not in self._before:
            self._before[source] = self._standing_in(source, garrison, _NONE)
        before, after = self._before[source], self._standing_in(source, garrison - sum(sent), taken)
        costs = (
            fight,
            odds,
            short,
            exposure + after[0] - before[0],
            contact + after[1] - before[1],
            position + after[2] - before[2],
            -stance.wear * len(taken),
            -w.HOLDING_TOLL * stance.holding * len(taken),
            w.BERSERK_DRIVE * stance.berserk,
            self._pincers(chains),
        )
        for cost in costs:
            worth += cost
        rank = round(worth * _THOUSANDTHS) * _TIE_ROOM - sum(taken)
        return Sortie(rank, source, chains, sent, taken, costs)

    def _pincers(self, chains: tuple[Chain, ...]) -> float:
        """The rings that its attacks close together and not alone. Only one that is keener on
        them than Average looks that far."""
        if self.stance.coefficients.encirclement_multiplier <= 1 or self.stance.incompetent:
            return 0.0
        made = tuple(target for chain in chains for target in chain)
        ring, alone, more = self.prizes.encirclement, PRIZE_FACTORS.index(Factor.ENCIRCLEMENT), 0.0
        for index, target in enumerate(made[1:], 1):
            more += ring(target, made[:index]) - self.prizes[target].factors[alone]
        return more

    def _standing_in(
        self, number: int, garrison: float, taken: frozenset[int]
    ) -> tuple[float, float, float]:
        """The exposure, contact and position of so many armies there."""
        prizes = self.prizes
        danger = prizes.danger(number, garrison, taken)
        exposure = -self._exposure * prizes.keeping(number) * danger if danger else 0.0
        if not garrison:
            return exposure, 0.0, 0.0
        use = self._position * prizes.prospects(number, taken)
        use += self._standing * prizes.provinces[number].defence
        return (
            exposure,
            -self._contact * garrison * outmatched(danger),
            use * garrison * w.USEFUL / (w.USEFUL + garrison),
        )

    def _need(self, chain: Chain, ratio: float) -> int:
        losses = variance = 0.0
        for target in chain:
            prize = self.prizes[target]
            losses += prize.losses
            variance += prize.variance
        root = sqrt(losses) + w.SAFETY / 2 * sqrt(variance / losses) if losses else 1.0
        return ceil(max(root * root, ratio * losses))

    def _shared(self, source: int, needs: list[int]) -> tuple[int, ...]:
        """Each chain gets its need and a part of what is over, or a fair part of too little."""
        spare, needed, stance = self.spare[source], sum(needs), self.stance
        share = stance.commitment
        if stance.berserk or stance.has_head:
            share = 1.0
        elif stance.incompetent:
            share = min(self.prizes.mood("size", source), 1.0)
        total = needed + int((spare - needed) * share) if needed < spare else spare
        rest = [
            1 + (total - len(needs)) * (need - 1) // max(needed - len(needs), 1)
            for need in needs[1:]
        ]
        return (total - sum(rest), *rest)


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
