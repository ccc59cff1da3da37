"""Why a robot attacks one province and not another."""

from robotturn.game.board import Province
from robotturn.game.causes import KEYS, Cause, Factor
from robotturn.robots.planner.factors import by_factor, total
from robotturn.robots.reasons.contrast import NOTHING, Contrast, Weighed, strongest
from robotturn.robots.reasons.drawbacks import drawback, overlooked, vetoed
from robotturn.robots.reasons.figures import better_by
from robotturn.robots.reasons.garrisons import FOOTING, better_footing
from robotturn.robots.reasons.merits import closed_by, merit
from robotturn.robots.reasons.onward import leads_to, why_further
from robotturn.robots.reasons.phrases import rival_as, tie

_WORTH_A_MENTION = 0.1

# These say more than the key of the board that lies behind them.
_PARTICULAR = (
    Factor.CAPITAL,
    Factor.LAST_PROVINCE,
    Factor.ENCIRCLEMENT,
    Factor.FRONTAL,
    Factor.INTENT,
    Factor.APPROACH,
    Factor.WHIM,
    Factor.HOLDING,
)


def compared(contrast: Contrast) -> tuple[Weighed, Cause | None]:
    """The causes, and the best that can be said for the other plan.

    A key counts for as much as the gap closes when the other plan's targets are given the chosen
    one's figures. What is left when they are alike in every key goes to the other factors.
    """
    won, lost = contrast.won[0], contrast.lost[0]
    if contrast.gap < -NOTHING:
        return [(1, overlooked(lost))], None
    if veto := vetoed(contrast):
        return [(1, veto)], None
    real = contrast.parts()
    closed = {}
    for key in KEYS:
        if twins := _twins(contrast, key):
            left = contrast.parts(twins)
            closed[key] = {factor: real[factor] - left[factor] for factor in real}
    weighed = [
        (total(parts.values()), cause)
        for key, parts in closed.items()
        if (cause := _by_key(contrast, key, parts))
    ]
    weighed += _by_the_rest(contrast, contrast.parts(_twins(contrast, *KEYS)), real)
    if causes := strongest(weighed):
        return causes, _outweighed(contrast, {k: total(p.values()) for k, p in closed.items()})
    if contrast.gap <= NOTHING and won < lost:
        return [(1, tie(won, lost))], None
    return [(1, Cause(Factor.BALANCE, f"{won} is only narrowly better than {lost}"))], None


def _paired(contrast: Contrast) -> tuple[list[int], list[int]]:
    count = min(len(contrast.won), len(contrast.lost))
    return contrast.won[:count], contrast.lost[:count]


def _twins(contrast: Contrast, *keys: Factor) -> list[Province]:
    """The other plan's targets with the chosen one's figures, where that changes them."""
    provinces = contrast.board.provinces
    twins = (
        provinces[lost]._replace(**{key.value: getattr(provinces[won], key.value) for key in keys})
        for won, lost in zip(*_paired(contrast), strict=True)
    )
    return [twin for twin in twins if twin != provinces[twin.number]]


def _by_key(contrast: Contrast, key: Factor, closed: dict[Factor, float]) -> Cause | None:
    if total(closed.values()) <= NOTHING:
        return None
    through = max(closed, key=closed.__getitem__)
    told = _by_factor(contrast, through) if through in _PARTICULAR else None
    if key is Factor.OWNER and through in FOOTING:
        told = better_footing(contrast, through)
    told = told or better_by(contrast.board, key, *_paired(contrast))
    if not told and key is Factor.OWNER:
        told = _rivals_land(contrast)
    return Cause(key, told) if told else None


def _rivals_land(contrast: Contrast) -> str | None:
    facts = contrast.choice.facts
    for won, lost in zip(*_paired(contrast), strict=True):
        mine, theirs = facts.provinces[won].owner, facts.provinces[lost].owner
        if mine in facts.rivals and theirs and theirs not in facts.rivals:
            rival = f"{mine}, {rival_as(facts)}"
            return f"{won} belongs to {rival}; {lost} is {theirs}'s"
    return None


def _by_the_rest(
    contrast: Contrast, rest: dict[Factor, float], real: dict[Factor, float]
) -> Weighed:
    weighed = []
    if len(contrast.won) > len(contrast.lost):
        further = total(rest.pop(factor) for factor in list(rest) if factor not in _PARTICULAR)
        weighed.append((further, Cause(Factor.OTHER_ATTACKS, why_further(contrast))))
    for factor, weight in rest.items():
        # What counts only between the twins, and not on the real board, is no cause.
        if (counts := min(weight, real[factor])) > NOTHING and (
            told := _by_factor(contrast, factor)
        ):
            weighed.append((counts, Cause(factor, told)))
    return weighed


def _by_factor(contrast: Contrast, factor: Factor) -> str | None:
    choice, won, lost = contrast.choice, contrast.won, contrast.lost
    if factor is Factor.WHIM:
        return f"it picks {won[0]} and not {lost[0]} on a whim"
    if factor is Factor.DRIVE:
        work = f"{won[0]} gives work to one that {lost[0]} would leave idle"
        return f"it sends every stack forward that it can: {work}"
    if factor in (Factor.ENCIRCLEMENT, Factor.FRONTAL):
        best = max(won, key=lambda number: closed_by(choice, number))
        if factor is Factor.ENCIRCLEMENT or closed_by(choice, best) == 1:
            return _gain(contrast, Factor.ENCIRCLEMENT, best)
    elif factor in _PARTICULAR and factor in by_factor(choice.prizes[won[0]].gains):
        best = max(won, key=lambda number: by_factor(choice.prizes[number].gains)[factor])
        return _gain(contrast, factor, best)
    if factor in (Factor.ARMIES, Factor.POINTS):
        return None
    if factor in (Factor.EFFECTIVENESS, Factor.OCCUPATION):
        lost = lost[::-1]
    elif factor is Factor.HOLDING:
        lost = [number for number in lost if choice.facts.provinces[number].owner]
    causes = (drawback(contrast, factor, number) for number in lost)
    return next((cause.text for cause in causes if cause), None)


def _gain(contrast: Contrast, factor: Factor, number: int) -> str | None:
    if not (told := merit(contrast.choice, factor, number)):
        return None
    first = contrast.won[0]
    if number == first:
        return f"{'taking ' * (factor is Factor.ENCIRCLEMENT)}{number} {told}"
    return f"{leads_to(contrast, [number])}, which {told}"


def _outweighed(contrast: Contrast, weights: dict[Factor, float]) -> Cause | None:
    key = min(weights, key=weights.__getitem__, default=None)
    if key is None or weights[key] > -_WORTH_A_MENTION:
        return None
    won, lost = _paired(contrast)
    told = better_by(contrast.board, key, lost, won)
    return Cause(key, told) if told else None
