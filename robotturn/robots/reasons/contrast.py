"""The chosen plan beside another, and what each part of the score makes of the two."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from robotturn.game.board import Province
from robotturn.game.causes import Cause, Factor
from robotturn.robots.planner.attacks import PlannedAttack, attacks
from robotturn.robots.planner.prizes import Prizes
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import Scorer, Sorties, score, targets_of

NOTHING = 0.002  # what rounding may leave of a difference
_WORTH_TELLING = 0.1  # of the strongest cause
_MOST_CAUSES = 3

Weighed = list[tuple[float, Cause]]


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

    def parts(self, as_if: Sequence[Province] = ()) -> dict[Factor, float]:
        """What the chosen plan scores above the other, on a board with these provinces."""
        scorer, chosen = self.choice.scorer, self.choice.chosen
        if as_if:
            scorer = Scorer(Prizes(scorer.stance, as_if), scorer.free)
        found = dict.fromkeys(Factor, 0.0)
        for sign, plan, other in ((1, chosen, self.other), (-1, self.other, chosen)):
            for old in plan:
                if old not in other and (sortie := scorer.sortie(old.source, old.chains)):
                    for factor, part in scorer.factors(sortie).items():
                        found[factor] += sign * part
        # A turn's first attack is let off these two.
        stance, firsts = scorer.stance, bool(chosen) - bool(self.other)
        found[Factor.EFFECTIVENESS] += firsts * scorer.weights.first_attack * stance.wear
        found[Factor.FRONTAL] += firsts * scorer.weights.first_attack * stance.frontal
        return found


def strongest(weighed: Iterable[tuple[float, Cause]]) -> Weighed:
    """Those that are worth telling, each once."""
    ranked = sorted(weighed, key=lambda entry: -round(entry[0], 6))
    least = max(NOTHING, _WORTH_TELLING * ranked[0][0]) if ranked else 0
    found: dict[str, tuple[float, Cause]] = {}
    for weight, cause in ranked:
        if weight > least:
            found.setdefault(cause.text, (weight, cause))
    return list(found.values())[:_MOST_CAUSES]


def by_target(choice: Choice, plan: Sorties) -> dict[int, PlannedAttack]:
    return {attack.prospect.target: attack for attack in attacks(choice.stance, plan, [])}


def only_in(plan: Sorties, other: Sorties) -> list[int]:
    shared = targets_of(other)
    return [target for target in targets_of(plan) if target not in shared]


def source_of(plan: Sorties, target: int) -> int:
    ways = ((sortie.source, *chain) for sortie in plan for chain in sortie.chains)
    return next(way[way.index(target) - 1] for way in ways if target in way)
