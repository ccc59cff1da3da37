"""The chosen plan beside another, and what each part of the score makes of the two."""

from collections.abc import Callable
from functools import cached_property

from robotturn.game.causes import Cause, Factor
from robotturn.robots.planner.attacks import PlannedAttack, attacks
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import Garrison, Sortie, Sorties, score, targets_of

NOTHING = 0.002  # what rounding may leave of a difference
_WORTH_TELLING = 0.1  # of the strongest part
DECIDES = 0.3  # of that part, or of the gap between the plans
_MOST_CAUSES = 3
_NOWHERE = Garrison()


class Contrast:
    """`won` are the targets of the chosen plan alone, and `lost` those of the other alone. Each
    starts with the province in question."""

    def __init__(self, choice: Choice, other: Sorties, *in_question: int) -> None:
        self.choice, self.other, self.board = choice, other, choice.facts.board
        self.won, self.lost = (
            sorted(only_in(*plans), key=lambda number: number not in in_question)
            for plans in ((choice.chosen, other), (other, choice.chosen))
        )
        self.gap = score(choice.rank(choice.chosen) - choice.rank(other))

    @cached_property
    def forgone(self) -> dict[int, PlannedAttack]:
        """The other plan's attacks, by target."""
        return by_target(self.choice, self.other)

    def parts(self) -> dict[Factor, float]:
        """What the chosen plan scores above the other."""
        scorer, chosen = self.choice.scorer, self.choice.chosen
        found = dict.fromkeys(Factor, 0.0)
        for sign, plan, other in ((1, chosen, self.other), (-1, self.other, chosen)):
            for sortie in (sortie for sortie in plan if sortie not in other):
                for factor, part in scorer.factors(sortie).items():
                    found[factor] += sign * part
        # A turn's first attack is let off these two.
        stance, firsts = scorer.stance, bool(chosen) - bool(self.other)
        found[Factor.EFFECTIVENESS] += firsts * scorer.weights.first_attack * stance.wear
        found[Factor.FRONTAL] += firsts * scorer.weights.first_attack * stance.frontal
        return found

    def causes(
        self, parts: dict[Factor, float], word: Callable[[Factor], Cause | None]
    ) -> list[Cause]:
        """The largest parts that the board bears out. None at all, if those are too small to
        have decided."""
        ranked = sorted(parts, key=lambda factor: -round(parts[factor], 6))
        largest, found = parts[ranked[0]], dict[Factor, Cause]()
        for factor in ranked:
            least = _WORTH_TELLING * largest if found else DECIDES * min(largest, self.gap)
            if parts[factor] <= max(least, NOTHING) or len(found) == _MOST_CAUSES:
                break
            if (cause := word(factor)) and all(cause.text != c.text for c in found.values()):
                found.setdefault(cause.factor, cause)
        return list(found.values())

    def worst_garrison(self, factor: Factor) -> tuple[int, float]:
        """Where the other plan's armies stand worst beside the chosen one's, and how many."""
        mine = self._garrisons(self.choice.chosen, self.other)
        theirs = self._garrisons(self.other, self.choice.chosen)

        def lead(number: int) -> float:
            here, there = (left.get(number, _NOWHERE) for left in (mine, theirs))
            return float(getattr(here, factor.value) - getattr(there, factor.value))

        place = max({**mine, **theirs}, key=lead)
        return place, theirs.get(place, _NOWHERE).armies

    def _garrisons(self, plan: Sorties, other: Sorties) -> dict[int, Garrison]:
        """In each province that it does not treat as the other plan does."""
        scorer = self.choice.scorer
        found = {s.source: scorer.unmoved(s.source) for s in other if s not in plan}
        for sortie in plan:
            if sortie not in other:
                scorer.sortie(sortie.source, sortie.chains, found)
        return found


def instead(choice: Choice, target: int, rival: int) -> Sorties:
    """The best plan in which the same armies turn off to the rival, and all else is as before.
    It has no more attacks than the chosen one, so that like is compared with like."""
    own = sortie_of(choice.chosen, target)
    (chain,) = (chain for chain in own.chains if target in chain)
    start, rest = (*chain[: chain.index(target)], rival), set(own.chains) - {chain}
    barred = {*targets_of(choice.chosen)} - {*chain} | {target}
    ways = {start} | {
        way
        for sortie in choice.sorties
        for way in sortie.chains
        if sortie.source == own.source and way[: len(start)] == start
        if len(way) <= len(chain) and barred.isdisjoint(way)
    }
    if (after := chain[len(start) :]) and after[0] in choice.facts.targets(rival):
        ways.add((*start, *after))
    sorties = (choice.scorer.sortie(own.source, tuple(sorted({*rest, way}))) for way in ways)
    best = max(filter(None, sorties))
    return tuple(best if sortie is own else sortie for sortie in choice.chosen)


def by_target(choice: Choice, plan: Sorties) -> dict[int, PlannedAttack]:
    return {attack.prospect.target: attack for attack in attacks(choice.stance, plan, [])}


def only_in(plan: Sorties, other: Sorties) -> list[int]:
    shared = targets_of(other)
    return [target for target in targets_of(plan) if target not in shared]


def sortie_of(plan: Sorties, target: int) -> Sortie:
    return next(sortie for sortie in plan if target in sortie.targets)


def source_of(plan: Sorties, target: int) -> int:
    ways = ((sortie.source, *chain) for sortie in plan for chain in sortie.chains)
    return next(way[way.index(target) - 1] for way in ways if target in way)


def onward(plan: Sorties, first: int) -> tuple[int, ...]:
    """The rest of its chain."""
    (chain,) = (chain for sortie in plan for chain in sortie.chains if first in chain)
    return chain[chain.index(first) + 1 :]
