"""The cause of a choice: what the chosen plan scores above the best plan that differs from it."""

from math import ceil

from robotturn.game.board import Province
from robotturn.game.causes import KEYS, Cause, Explanation, Factor
from robotturn.robots.obstacles import obstacle
from robotturn.robots.scoring.attacks import attacks
from robotturn.robots.scoring.factors import by_factor, total
from robotturn.robots.scoring.prizes import Prizes
from robotturn.robots.scoring.search import Choice, Sorties, choose, longer, targets_of
from robotturn.robots.scoring.sorties import Scorer, score
from robotturn.robots.scoring.weights import SURE

_NOTHING = 0.002  # what rounding may leave of a difference
_WORTH_TELLING = 0.1  # of the strongest cause
_MOST_CAUSES = 3
_HARD_GROUND = 1.0  # defence that more than doubles the defenders


def main_choice(choice: Choice) -> Explanation:
    """Its best attack; or, if it holds, the one that it came nearest to making."""
    if choice.chosen:
        return why_attacked(choice, choice.chosen[0].chains[0][0])
    if not choice.stance.slots:
        return Explanation(None, False, None, (Cause(Factor.ATTACK_LIMIT, figures=(0,)),))
    if forgone := _forgone_for_escort(choice):
        return why_not(choice, forgone[0])
    if missed := nearest_misses(choice):
        return why_not(choice, missed[0])
    has_target = any(choice.facts.targets(p.number) for p in choice.facts.own)
    cause = Cause(Factor.NONE_TO_SPARE if has_target else Factor.NO_TARGET)
    return Explanation(None, False, None, (cause,))


def nearest_misses(choice: Choice) -> list[int]:
    singles = sorted(
        (s for options in choice.options for s in options if len(s.targets) == 1), reverse=True
    )
    made = targets_of(choice.chosen)
    return list(dict.fromkeys(s.chains[0][0] for s in singles if s.chains[0][0] not in made))


def why_attacked(choice: Choice, target: int) -> Explanation:
    chosen, banned = choice.chosen, frozenset((target,))
    other = choice.best(without=banned)
    source = _source_of(chosen, target)
    if not _only_in(other, chosen):
        # No other attack is worth making, so the nearest miss shows what this one has for it.
        missed = [n for n in nearest_misses(choice) if n in choice.facts.targets(source)]
        other = (missed and choice.best_with(missed[0], banned)) or other
    if rivals := _only_in(other, chosen):
        rival = min(rivals, key=lambda n: _source_of(other, n) != source)
        return Explanation(target, True, rival, *_compared(choice, other, target, rival))
    parts = by_factor(choice.prizes[target].gains).items()
    gains = _strongest([(part, Cause(factor, target)) for factor, part in parts])
    return Explanation(target, True, None, gains or (Cause(Factor.LAND, target),))


def why_not(choice: Choice, target: int) -> Explanation:
    if target in _forgone_for_escort(choice):
        figures = choice.facts.player.capital, *choice.prizes.threats.escort
        return Explanation(target, False, None, (Cause(Factor.ESCORT, None, target, figures),))
    chosen, barrier = choice.chosen, obstacle(choice.facts, target)
    other = choice.best_with(target)
    if other is None:
        if not choice.stance.slots:
            barrier = Cause(Factor.ATTACK_LIMIT, figures=(0,))
        was_passed = len(choice.options) == choice.stance.weights.most_stacks
        cause = barrier or Cause(
            Factor.SEARCH if was_passed else Factor.NONE_TO_SPARE, worse=target
        )
        return Explanation(target, False, None, (cause,))
    source = _source_of(other, target)
    if not _only_in(chosen, other):
        alongside = [n for n in targets_of(chosen) if _source_of(chosen, n) == source]
        other = (alongside and choice.best_with(target, frozenset(alongside[:1]))) or other
    if rivals := _only_in(chosen, other):
        rival = min(rivals, key=lambda n: _source_of(chosen, n) != source)
        return Explanation(target, False, rival, *_compared(choice, other, rival, target))
    return Explanation(target, False, None, _costs(choice, other, target))


def why_not_both(choice: Choice, target: int) -> Cause | None:
    """What keeps it from adding this attack to its plan."""
    chosen = choice.chosen
    if len(targets_of(chosen)) == choice.stance.slots:
        return Cause(Factor.ATTACK_LIMIT, figures=(choice.stance.slots,))
    by_source = {sortie.source: sortie for sortie in chosen}
    plans, is_in_reach = [], False
    for source in choice.scorer.free:
        old = by_source.get(source)
        for chains in longer(choice.facts, source, old.chains if old else ()):
            if any(target in chain for chain in chains):
                is_in_reach = True
                if sortie := choice.scorer.sortie(source, chains):
                    plans.append(tuple({**by_source, source: sortie}.values()))
    if not plans:
        return Cause(Factor.TOO_FEW, worse=target) if is_in_reach else None
    cause = _costs(choice, max(plans, key=choice.rank), target)[0]
    is_short = cause.factor in (Factor.ODDS, Factor.RATIO)
    return Cause(Factor.TOO_FEW, worse=target) if is_short else cause


def _forgone_for_escort(choice: Choice) -> list[int]:
    """What it does not attack, but would from its capital if that needed no escort."""
    capital = choice.facts.player.capital
    if not choice.stance.weights.escort or choice.prizes.threats.escort.against is None:
        return []
    unguarded = choose(choice.stance, keeps_escort=False).chosen
    from_capital = tuple(sortie for sortie in unguarded if sortie.source == capital)
    return _only_in(from_capital, choice.chosen)


def _compared(
    choice: Choice, other: Sorties, won: int, lost: int
) -> tuple[tuple[Cause, ...], Cause | None]:
    """A key counts for as much as the gap closes when the loser is given the winner's figure.
    What is left when they are alike in every key goes to the plans' other factors."""
    chosen, provinces = choice.chosen, choice.facts.provinces
    gap = score(choice.rank(chosen) - choice.rank(other))
    if gap < -_NOTHING:
        return (Cause(Factor.SEARCH, won, lost),), None
    weighed = []
    twin = loser = provinces[lost]
    rest = _differences(choice.scorer, chosen, other)
    for key in KEYS:
        figures = getattr(provinces[won], key.value), getattr(loser, key.value)
        if figures[0] != figures[1]:
            rest = _differences(
                _as_if(choice, loser._replace(**{key.value: figures[0]})), chosen, other
            )
            weighed.append((gap - total(rest.values()), Cause(key, won, lost, figures)))
            twin = twin._replace(**{key.value: figures[0]})
    if len(weighed) > 1:
        rest = _differences(_as_if(choice, twin), chosen, other)
    least, against = min(weighed, key=lambda entry: entry[0], default=(0.0, None))
    if others := [n for n in _only_in(chosen, other) if n != won]:
        is_onward = _source_of(chosen, others[0]) == won
        named = others[:1] if is_onward else others
        weighed.append(
            (total(rest.values()), Cause(Factor.OTHER_ATTACKS, won, lost, (is_onward, *named)))
        )
    else:
        told = (f for f in rest if f not in (*KEYS[1:], Factor.LAND))
        weighed += [(rest[factor], Cause(factor, won, lost)) for factor in told]
    if gap <= _NOTHING and won < lost and not _strongest(weighed):
        return (Cause(Factor.TIE, won, lost),), None
    causes = _strongest(weighed) or (Cause(Factor.BALANCE, won, lost),)
    if against is None or least > -_WORTH_TELLING or _is_only_poorer(against):
        return causes, None
    return causes, Cause(against.factor, lost, won, against.figures[::-1])


def _is_only_poorer(key: Cause) -> bool:
    """Fewer people or points can sway a plan, but no player would call them a merit."""
    return key.factor in (Factor.POINTS, Factor.POPULATION) and key.figures[0] > key.figures[1]


def _costs(choice: Choice, other: Sorties, target: int) -> tuple[Cause, ...]:
    """Why a plan that only adds to the chosen one is worse."""
    if choice.rank(other) > choice.rank(choice.chosen):
        return (Cause(Factor.SEARCH, worse=target),)
    attack = next(a for a in attacks(choice, other, []) if a.prospect.target == target)
    sent, prize = attack.prospect.attackers, choice.prizes[target]
    root = next(sortie.source for sortie in other if target in sortie.targets)
    mass = ceil(choice.scorer.ratio(root) * prize.opposition)
    wanted = {
        Factor.ODDS: choice.stance.least_odds(target),
        Factor.RATIO: mass,
        Factor.ARMIES: ceil(prize.losses),
    }
    is_hard = choice.facts.provinces[target].defence > _HARD_GROUND
    weighed = []
    for factor, weight in _differences(choice.scorer, choice.chosen, other).items():
        cause = Cause(factor, worse=target)
        if factor in wanted:
            figures = sent, attack.prospect.defenders, attack.chance, wanted[factor]
            cause = cause._replace(
                figures=figures, key=Factor.DEFENCE if is_hard else Factor.ARMIES
            )
            # Then it is another of the plan's attacks that would be left short.
            is_sound = attack.chance > max(wanted[Factor.ODDS], SURE) and factor is Factor.ODDS
            if is_sound or (factor is Factor.RATIO and sent >= mass):
                cause = Cause(Factor.TOO_FEW if choice.chosen else Factor.BALANCE, worse=target)
        if factor not in by_factor(prize.gains) and factor is not Factor.DRIVE:
            weighed.append((weight, cause))
    return _strongest(weighed) or (Cause(Factor.BALANCE, worse=target),)


def _as_if(choice: Choice, province: Province) -> Scorer:
    scorer = choice.scorer
    return Scorer(Prizes(scorer.stance, province), scorer.free)


def _differences(scorer: Scorer, better: Sorties, worse: Sorties) -> dict[Factor, float]:
    found: dict[Factor, float] = {}
    for sign, plan, other in ((1, better, worse), (-1, worse, better)):
        for old in plan:
            if old not in other and (sortie := scorer.sortie(old.source, old.chains)):
                for factor, part in scorer.factors(sortie).items():
                    found[factor] = found.get(factor, 0.0) + sign * part
    if bool(better) != bool(worse):
        let_off = score(scorer.let_off) if better else -score(scorer.let_off)
        found[Factor.EFFECTIVENESS] = found.get(Factor.EFFECTIVENESS, 0.0) + let_off
    return found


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
