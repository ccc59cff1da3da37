"""The cause of a choice: what the chosen plan scores above the best plan that differs from it."""

from math import ceil

from robotturn.game.board import Province
from robotturn.game.causes import KEYS, Cause, Explanation, Factor
from robotturn.robots.obstacles import obstacle
from robotturn.robots.planner2 import weights as w
from robotturn.robots.planner2.attacks import attacks
from robotturn.robots.planner2.prizes import PRIZE_FACTORS, Prizes
from robotturn.robots.planner2.search import Search, Sorties, rank_of, targets_of
from robotturn.robots.planner2.sorties import Scorer, score

_NOTHING = 0.002  # what rounding may leave of a difference
_WORTH_TELLING = 0.1  # of the strongest cause
_MOST_CAUSES = 3
_HARD_GROUND = 1.0  # defence that more than doubles the defenders


def main_choice(search: Search) -> Explanation:
    """Its best attack; or, if it holds, the one that it came nearest to making."""
    if search.chosen:
        return why_attacked(search, search.chosen[0].chains[0][0])
    if not search.slots:
        return Explanation(None, False, None, (Cause(Factor.ATTACK_LIMIT, figures=(0,)),))
    if missed := nearest_misses(search):
        return why_not(search, missed[0])
    has_target = any(search.facts.targets(p.number) for p in search.facts.own)
    cause = Cause(Factor.NONE_TO_SPARE if has_target else Factor.NO_TARGET)
    return Explanation(None, False, None, (cause,))


def nearest_misses(search: Search) -> list[int]:
    singles = sorted(
        (s for options in search.options for s in options if len(s.targets) == 1), reverse=True
    )
    made = targets_of(search.chosen)
    return list(dict.fromkeys(s.chains[0][0] for s in singles if s.chains[0][0] not in made))


def why_attacked(search: Search, target: int) -> Explanation:
    chosen, banned = search.chosen, frozenset((target,))
    other = search.best(without=banned)
    source = _source_of(chosen, target)
    if not _only_in(other, chosen):
        # No other attack is worth making, so the nearest miss shows what this one has for it.
        missed = [n for n in nearest_misses(search) if n in search.facts.targets(source)]
        other = (missed and search.best_with(missed[0], banned)) or other
    if rivals := _only_in(other, chosen):
        rival = min(rivals, key=lambda n: _source_of(other, n) != source)
        return Explanation(target, True, rival, *_compared(search, other, target, rival))
    parts = zip(PRIZE_FACTORS, search.prizes[target].factors, strict=True)
    gains = _strongest([(part, Cause(factor, target)) for factor, part in parts])
    return Explanation(target, True, None, gains or (Cause(Factor.LAND, target),))


def why_not(search: Search, target: int) -> Explanation:
    chosen, barrier = search.chosen, obstacle(search.facts, target)
    other = search.best_with(target)
    if other is None:
        if not search.slots:
            barrier = Cause(Factor.ATTACK_LIMIT, figures=(0,))
        was_passed = len(search.options) == w.MOST_STACKS
        cause = barrier or Cause(
            Factor.SEARCH if was_passed else Factor.NONE_TO_SPARE, worse=target
        )
        return Explanation(target, False, None, (cause,))
    source = _source_of(other, target)
    if not _only_in(chosen, other):
        alongside = [n for n in targets_of(chosen) if _source_of(chosen, n) == source]
        other = (alongside and search.best_with(target, frozenset(alongside[:1]))) or other
    if rivals := _only_in(chosen, other):
        rival = min(rivals, key=lambda n: _source_of(chosen, n) != source)
        return Explanation(target, False, rival, *_compared(search, other, rival, target))
    return Explanation(target, False, None, _costs(search, other, target))


def why_not_both(search: Search, target: int) -> Cause | None:
    """What keeps it from adding this attack to its plan."""
    chosen = search.chosen
    if len(targets_of(chosen)) == search.slots:
        return Cause(Factor.ATTACK_LIMIT, figures=(search.slots,))
    by_source = {sortie.source: sortie for sortie in chosen}
    plans, is_in_reach = [], False
    for source in search.scorer.spare:
        old = by_source.get(source)
        for chains in search.longer(source, old.chains if old else ()):
            if any(target in chain for chain in chains):
                is_in_reach = True
                if sortie := search.scorer.sortie(source, chains):
                    plans.append(tuple({**by_source, source: sortie}.values()))
    if not plans:
        return Cause(Factor.TOO_FEW, worse=target) if is_in_reach else None
    cause = _costs(search, max(plans, key=rank_of), target)[0]
    is_short = cause.factor in (Factor.ODDS, Factor.RATIO)
    return Cause(Factor.TOO_FEW, worse=target) if is_short else cause


def _compared(
    search: Search, other: Sorties, won: int, lost: int
) -> tuple[tuple[Cause, ...], Cause | None]:
    """A key counts for as much as the gap closes when the loser is given the winner's figure.
    What is left when they are alike in every key goes to the plans' other factors."""
    chosen, provinces = search.chosen, search.facts.provinces
    gap = score(rank_of(chosen) - rank_of(other))
    if gap < -_NOTHING:
        return (Cause(Factor.SEARCH, won, lost),), None
    weighed = []
    twin = loser = provinces[lost]
    rest = _differences(search.scorer, chosen, other)
    for key in KEYS:
        figures = getattr(provinces[won], key.value), getattr(loser, key.value)
        if figures[0] != figures[1]:
            rest = _differences(
                _as_if(search, loser._replace(**{key.value: figures[0]})), chosen, other
            )
            weighed.append((gap - _total(rest), Cause(key, won, lost, figures)))
            twin = twin._replace(**{key.value: figures[0]})
    if len(weighed) > 1:
        rest = _differences(_as_if(search, twin), chosen, other)
    least, against = min(weighed, key=lambda entry: entry[0], default=(0.0, None))
    if others := [n for n in _only_in(chosen, other) if n != won]:
        is_onward = _source_of(chosen, others[0]) == won
        named = others[:1] if is_onward else others
        weighed.append((_total(rest), Cause(Factor.OTHER_ATTACKS, won, lost, (is_onward, *named))))
    else:
        told = (f for f in rest if f not in (*KEYS[1:], Factor.LAND))
        weighed += [(rest[factor], Cause(factor, won, lost)) for factor in told]
    if gap <= _NOTHING and won < lost and not _strongest(weighed):
        return (Cause(Factor.TIE, won, lost),), None
    causes = _strongest(weighed) or (Cause(Factor.BALANCE, won, lost),)
    if against is None or least > -_WORTH_TELLING:
        return causes, None
    return causes, Cause(against.factor, lost, won, against.figures[::-1])


def _costs(search: Search, other: Sorties, target: int) -> tuple[Cause, ...]:
    """Why a plan that only adds to the chosen one is worse."""
    if rank_of(other) > rank_of(search.chosen):
        return (Cause(Factor.SEARCH, worse=target),)
    attack = next(a for a in attacks(search, other, []) if a.prospect.target == target)
    sent, prize = attack.prospect.attackers, search.prizes[target]
    root = next(sortie.source for sortie in other if target in sortie.targets)
    mass = ceil(search.scorer.ratio(root) * prize.opposition)
    wanted = {
        Factor.ODDS: search.scorer.least_odds(target),
        Factor.RATIO: mass,
        Factor.ARMIES: ceil(prize.losses),
    }
    is_hard = search.facts.provinces[target].defence > _HARD_GROUND
    weighed = []
    for factor, weight in _differences(search.scorer, search.chosen, other).items():
        cause = Cause(factor, worse=target)
        if factor in wanted:
            figures = sent, attack.prospect.defenders, attack.chance, wanted[factor]
            cause = cause._replace(
                figures=figures, key=Factor.DEFENCE if is_hard else Factor.ARMIES
            )
            # Then it is another of the plan's attacks that would be left short.
            is_sound = attack.chance > max(wanted[Factor.ODDS], w.SURE) and factor is Factor.ODDS
            if is_sound or (factor is Factor.RATIO and sent >= mass):
                cause = Cause(Factor.TOO_FEW if search.chosen else Factor.BALANCE, worse=target)
        if factor not in PRIZE_FACTORS and factor is not Factor.DRIVE:
            weighed.append((weight, cause))
    return _strongest(weighed) or (Cause(Factor.BALANCE, worse=target),)


def _as_if(search: Search, province: Province) -> Scorer:
    scorer = search.scorer
    return Scorer(Prizes(scorer.stance, province), scorer.spare, scorer.main_force)


def _differences(scorer: Scorer, better: Sorties, worse: Sorties) -> dict[Factor, float]:
    found: dict[Factor, float] = {}
    for sign, plan, other in ((1, better, worse), (-1, worse, better)):
        for old in plan:
            if old not in other and (sortie := scorer.sortie(old.source, old.chains)):
                for factor, part in scorer.factors(sortie).items():
                    found[factor] = found.get(factor, 0.0) + sign * part
    return found


def _total(factors: dict[Factor, float]) -> float:
    total = 0.0
    for part in factors.values():
        total += part
    return total


def _strongest(weighed: list[tuple[float, Cause]]) -> tuple[Cause, ...]:
    ranked = sorted(weighed, key=lambda entry: -round(entry[0], 6))[:_MOST_CAUSES]
    least = max(_NOTHING, _WORTH_TELLING * ranked[0][0]) if ranked else 0
    return tuple(dict.fromkeys(cause for weight, cause in ranked if weight > least))


def _only_in(plan: Sorties, other: Sorties) -> list[int]:
    shared = targets_of(other)
    return [target for target in targets_of(plan) if target not in shared]


def _source_of(plan: Sorties, target: int) -> int:
    ways = ((sortie.source, *chain) for sortie in plan for chain in sortie.chains)
    return next(way[way.index(target) - 1] for way in ways if target in way)
