"""Why a robot attacks one province and not another."""

from collections.abc import Sequence

from robotturn.game.board import Board, Province
from robotturn.game.causes import KEYS, Cause, Factor
from robotturn.game.words import MOST_WORDS, armies, counted, figure, listing
from robotturn.robots.planner.factors import by_factor, total
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import Sorties, targets_of
from robotturn.robots.reasons.contrast import NOTHING, Contrast, Weighed, strongest
from robotturn.robots.reasons.drawbacks import drawback, drawbacks, overlooked, vetoed
from robotturn.robots.reasons.garrisons import GARRISON_FACTORS, better_garrison
from robotturn.robots.reasons.merits import closed_by, merit
from robotturn.robots.reasons.phrases import (
    NEVER_IDLE,
    effectiveness,
    recruits,
    rival_as,
    they,
    tie,
)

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
Numbers = Sequence[int]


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
    if key is Factor.OWNER and through in GARRISON_FACTORS:
        told = better_garrison(contrast, through)
    told = told or _better_by(contrast.board, key, *_paired(contrast))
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
        weighed.append((further, Cause(Factor.OTHER_ATTACKS, _why_further(contrast))))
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
        if all(sortie.source != choice.scorer.spearhead for sortie in contrast.other):
            return f"{NEVER_IDLE}, as it would if the attack went to {lost[0]}"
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
    return f"{_leads_to(contrast, [number])}, which {told}"


def _outweighed(contrast: Contrast, weights: dict[Factor, float]) -> Cause | None:
    key = min(weights, key=weights.__getitem__, default=None)
    if key is None or weights[key] > -_WORTH_A_MENTION:
        return None
    won, lost = _paired(contrast)
    told = _better_by(contrast.board, key, lost, won)
    return Cause(key, told) if told else None


def _better_by(board: Board, key: Factor, won: Numbers, lost: Numbers) -> str | None:
    """Says how two equally long lists of provinces differ in one key of the board. None if no
    player would call the difference a merit, as with fewer people."""
    if key is Factor.OWNER:
        return _by_owner(board, won, lost)
    if key is Factor.DEFENCE:
        return _by_defence(board, won, lost)
    mine, theirs = (sum(getattr(board.provinces[n], key.value) for n in ns) for ns in (won, lost))
    holds, then = they(won, "holds", "hold"), f", and {_the_other(lost)}"
    fewer = f"only {theirs}" if theirs else "none"
    if key is Factor.ARMIES and mine < theirs:
        held = f"{holds} {armies(mine)}" if mine else they(won, "is empty", "are empty")
        return f"{held}{then} holds {armies(theirs)}"
    if mine <= theirs:
        return None
    if key is Factor.ARMIES:
        is_prey = all(board.provinces[n].owner for n in won if board.provinces[n].armies)
        return f"{holds} {armies(mine)} to destroy{then} {fewer}" if is_prey else None
    if key is Factor.POINTS:
        return f"{they(won, 'is', 'are')} worth {counted(mine, 'victory point')}{then} {fewer}"
    has, more, less = they(won, "has", "have"), recruits(board, won), recruits(board, lost)
    if more <= less:
        return f"{has} {counted(mine, 'person', 'people')}{then} {fewer}"
    return f"{has} people for {armies(more)}{then} for {less or 'none'}"


def _the_other(lost: Numbers) -> str:
    return f"the alternative ({listing(lost)})" if len(lost) > 1 else listing(lost)


def _by_defence(board: Board, won: Numbers, lost: Numbers) -> str | None:
    leads = {
        (a, b): round(board.provinces[a].defence - board.provinces[b].defence, 6)
        for a, b in zip(won, lost, strict=True)
    }
    is_higher = sum(round(1e6 * lead) for lead in leads.values()) > 0
    a, b = (max if is_higher else min)(leads, key=leads.__getitem__)
    if not (is_higher or (leads[a, b] and board.provinces[b].armies)):
        return None
    merit = "better ground" if is_higher else "easier to storm"
    mine, theirs = (figure(board.provinces[number].defence) for number in (a, b))
    both = f"(defence {mine} against {theirs})"
    if a == won[0]:
        return f"{a} is {merit} than {b} {both}"
    return f"{_in_place_of(won, lost, a, b)}; {a} is {merit} {both}"


def _by_owner(board: Board, won: Numbers, lost: Numbers) -> str | None:
    for a, b in zip(won, lost, strict=True):
        mine, theirs = board.provinces[a].owner, board.provinces[b].owner
        softer, harder = effectiveness(board, a), effectiveness(board, b)
        if mine and not board.players[mine].is_robot and not theirs:
            told = f"{a} is {mine}'s, while {b} is only neutral"
        elif board.provinces[a].armies and board.provinces[b].armies and softer < harder:
            told = f"{a} has weaker defenders than {b} (effectiveness {softer} against {harder})"
        else:
            continue
        return told if a == won[0] else f"{_in_place_of(won, lost, a, b)}; {told}"
    return None


def _in_place_of(won: Numbers, lost: Numbers, a: int, b: int) -> str:
    """How two provinces come into it that are not the two in question."""
    return f"with {won[0]} it takes {a}, and with {lost[0]} it would take {b}"


def _leads_to(contrast: Contrast, others: list[int]) -> str:
    first = contrast.won[0]
    if set(others) <= set(_onward(contrast.choice.chosen, first)):
        return f"{first} leads on to {listing(others, most=3)}"
    return f"with {first} it can also take {listing(others, most=3)}"


def _why_further(contrast: Contrast) -> str:
    """For a chosen plan that takes more provinces."""
    first, *others = contrast.won
    onward = _onward(contrast.choice.chosen, first)
    is_onward = set(others) <= set(onward)
    others = onward if is_onward else others
    lead, raised = _leads_to(contrast, others), recruits(contrast.board, others)
    leads = [f"{lead}, with people for {armies(raised)}", lead] if raised else [lead]
    stops = _why_it_stops(contrast) if is_onward else [_not_as_well(contrast)]
    both = (f"{start}; {stop}" for stop in stops for start in leads)
    return next((told for told in both if len(told.split()) <= MOST_WORDS), leads[0])


def _onward(plan: Sorties, first: int) -> list[int]:
    chains = (chain for sortie in plan for chain in sortie.chains if first in chain)
    return next(list(chain[chain.index(first) + 1 :]) for chain in chains)


def _not_as_well(contrast: Contrast) -> str:
    rival, prizes = contrast.lost[0], contrast.choice.prizes
    if prizes[rival].losses > prizes[contrast.won[0]].losses:
        return f"{rival} would take up more of its armies"
    return f"with {rival} it would make fewer attacks"


def _why_it_stops(contrast: Contrast) -> list[str]:
    """What ends the other plan's chain, in the fullest words first."""
    choice, other, rival = contrast.choice, contrast.other, contrast.lost[0]
    way = [rival, *_onward(other, rival)]
    end = way[-1]
    shared = set(targets_of(other)).intersection(targets_of(choice.chosen))
    beyond = [n for n in choice.facts.targets(end) if n not in (*way, *shared)]
    if not beyond:
        return [
            f"{end} is a dead end" if end == rival else f"the way through {rival} ends at {end}"
        ]
    if not (new := [n for n in beyond if n not in (contrast.won[0], *targets_of(other))]):
        return [f"{end} leads only to {listing(beyond)}"]
    (own,) = (sortie for sortie in other if end in sortie.targets)
    longer = (
        choice.scorer.sortie(own.source, tuple((*c, n) if end in c else c for c in own.chains))
        for n in new
    )
    best = max(filter(None, longer))
    after = f"after {listing(way)}"
    if not best.is_sound:
        return [f"{after} it would have too few armies to go on"]
    plan = tuple(best if sortie is own else sortie for sortie in other)
    going_on = Contrast(Choice(choice.scorer, choice.options, other), plan)
    if going_on.gap < 0:
        return []  # its search did not come to that plan
    return [f"{after}, {drawbacks(going_on)[0].text}", f"{after} nothing is worth an attack"]
