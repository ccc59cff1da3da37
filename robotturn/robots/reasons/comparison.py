"""Why a robot attacks one province and not another. Each wording is None unless the board bears
it out, so the largest part of the score that a player can see is the one that is told."""

from robotturn.game.causes import Cause, Factor
from robotturn.game.odds import effectiveness_in
from robotturn.game.words import armies, counted, figure, first_fitting, fitted, marked
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.planner.weights import Gains, total
from robotturn.robots.reasons.contrast import DECIDES, NOTHING, Contrast, onward, sortie_of
from robotturn.robots.reasons.drawbacks import drawback, overlooked, vetoed
from robotturn.robots.reasons.merits import PURPOSES, gain, merit
from robotturn.robots.reasons.phrases import NEVER_IDLE, joined, recruits, they, with_threat

_GAINS = {Factor[name.upper()] for name in Gains._fields}
_ON_THE_MAP = (Factor.POINTS, Factor.POPULATION, Factor.DEFENCE, Factor.OWNER, Factor.ARMIES)
# These are told for themselves, even where one plan simply takes more provinces.
_PARTICULAR = (*PURPOSES, Factor.FRONTAL, Factor.HOLDING, Factor.DRIVE)
_AS_DANGEROUS = 0.7  # of one threat's strength, in another


def compared(contrast: Contrast) -> tuple[list[Cause], Cause | None]:
    """The causes, and the best that can be said for the other plan."""
    choice, won, lost = contrast.choice, contrast.won[0], contrast.lost[0]
    if contrast.gap < -NOTHING:
        return [overlooked(lost)], None
    if veto := vetoed(contrast, f"it picks #{won}, as "):
        # Where the bar that it misses is hard to see, what makes the difference is not.
        is_easier = choice.prizes[won].losses < choice.prizes[lost].losses
        if is_easier and veto.factor in (Factor.TOO_FEW, Factor.ODDS):
            veto = _easier(choice, won, lost) or veto
        return [veto], None
    parts = contrast.parts()
    parts[Factor.ARMIES] += parts.pop(Factor.ODDS) + parts.pop(Factor.RATIO)
    against = min(_ON_THE_MAP, key=parts.__getitem__)
    outweighed = _edge(choice, against, lost, won) if parts[against] < -NOTHING else None
    if len(contrast.won) > len(contrast.lost):
        general = [factor for factor in parts if factor not in _PARTICULAR]
        parts[Factor.OTHER_ATTACKS] = total(parts.pop(factor) for factor in general)
    if causes := contrast.causes(parts, lambda factor: _cause(contrast, factor, parts[factor])):
        # A purpose that counts for much is what a player looks for first.
        parts[Factor.ENCIRCLEMENT] += parts[Factor.FRONTAL]
        aims = [f for f in PURPOSES if parts[f] >= DECIDES * max(parts.values())]
        causes.sort(key=lambda cause: cause.factor not in aims)
        return causes, outweighed if outweighed and outweighed.factor != causes[0].factor else None
    if contrast.gap <= NOTHING and won < lost:
        tie = f"#{won} and #{lost} are equally good to it, so it takes the lower number"
        return [Cause(Factor.TIE, tie)], None
    balance = f"it rates #{won} above #{lost}, but for no one cause that the map shows"
    return [Cause(Factor.BALANCE, balance)], None


def _cause(contrast: Contrast, factor: Factor, weight: float) -> Cause | None:
    choice, won, lost = contrast.choice, contrast.won[0], contrast.lost[0]
    if factor in _GAINS:
        return _greater_gain(contrast, factor, weight)
    match factor:
        case Factor.OTHER_ATTACKS:
            return _goes_further(contrast)
        case Factor.ARMIES:
            return _edge(choice, factor, won, lost) or _cheaper_way(contrast)
        case Factor.EXPOSURE | Factor.CONTACT:
            return _safer(contrast, factor)
        case Factor.POSITION:
            return _edge(choice, Factor.DEFENCE, won, lost)
        case Factor.FRONTAL:
            if ring := _greater_gain(contrast, Factor.ENCIRCLEMENT, weight):
                return ring
            is_head_on = drawback(contrast, factor, lost) and not choice.facts.contacts(won)
            text = f"it goes round by #{won}, not straight at #{lost}" if is_head_on else None
        case Factor.HOLDING:
            owners = [choice.facts.provinces[number].owner for number in (won, lost)]
            text = f"it is digging in, so it picks the neutral #{won} and not #{lost}"
            text = text if owners[1] and not owners[0] else None
        case Factor.DRIVE:
            text = f"with #{won} more of its stacks go forward than with #{lost}"
            if all(sortie.source != choice.scorer.spearhead for sortie in contrast.other):
                text = f"{NEVER_IDLE}, as it would if it attacked #{lost}"
        case _:
            return drawback(contrast, factor, contrast.lost[-1])
    return Cause(factor, text) if text else None


def _greater_gain(contrast: Contrast, factor: Factor, weight: float) -> Cause | None:
    """In the two provinces themselves, if they make half the difference; else further on."""
    choice, (mine, theirs) = contrast.choice, _ways(contrast)
    won, lost = mine[0], theirs[0]
    gains = {number: gain(choice, factor, number) for number in (*theirs, *mine)}
    if factor is Factor.WHIM:
        return Cause(factor, f"it picks #{won} and not #{lost} on a whim")
    if 2 * (gains[won] - gains[lost]) >= weight:
        return _edge(choice, factor, won, lost) or merit(choice, factor, won, won)
    if factor is Factor.POPULATION:
        more, fewer = recruits(contrast.board, *mine), recruits(contrast.board, *theirs)
        text = f"{they(mine, 'has', 'have')} people for {armies(more)}; {marked(theirs)} for"
        return Cause(factor, f"{text} {fewer or 'none'}", mine) if more > fewer else None
    if total(gains[number] for number in mine) <= total(gains[number] for number in theirs):
        return None
    return merit(choice, factor, won, max(mine, key=gains.__getitem__))


def _ways(contrast: Contrast) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The two provinces, each with the rest of its chain."""
    won, lost = contrast.won[0], contrast.lost[0]
    return (won, *onward(contrast.choice.chosen, won)), (lost, *onward(contrast.other, lost))


def _edge(choice: Choice, factor: Factor, better: int, worse: int) -> Cause | None:
    """What the map shows in favour of one province over another."""
    board, facts = choice.facts.board, choice.facts
    a, b, text = board.provinces[better], board.provinces[worse], None
    if factor is Factor.ARMIES:
        return _easier(choice, better, worse)
    if factor is Factor.POINTS and a.victory_points > b.victory_points:
        worth = counted(a.victory_points, "victory point")
        text = f"#{better} is worth {worth}, and #{worse} {b.victory_points or 'none'}"
    elif factor is Factor.POPULATION and a.population > b.population:
        more, fewer = recruits(board, better), recruits(board, worse)
        text = f"#{better} has people for {armies(more)}, and #{worse} for {fewer or 'none'}"
        if more == fewer:
            text = f"#{better} has a population of {a.population}, and #{worse} of {b.population}"
    elif factor is Factor.DEFENCE and a.defence > b.defence:
        both = f"defence {figure(a.defence)} against {figure(b.defence)}"
        text = f"#{better} is better ground to hold than #{worse}: {both}"
    elif factor is Factor.OWNER and a.owner in facts.enemies and b.owner not in facts.enemies:
        other = "a robot's" if b.owner else "the neutral"
        text = f"it would rather take {a.owner}'s #{better} than {other} #{worse}"
    elif factor is Factor.OWNER and a.owner in facts.rivals and b.owner not in facts.rivals:
        text = f"#{better} belongs to its rival, {a.owner}, and #{worse} does not"
    return Cause(factor, text) if text else None


def _easier(choice: Choice, better: int, worse: int) -> Cause | None:
    """By the one figure that does most to make it so; or else it has more armies to destroy."""
    board, mine, theirs = choice.facts.board, choice.prizes[better], choice.prizes[worse]
    a, b = board.provinces[better], board.provinces[worse]
    if mine.losses >= theirs.losses:
        if mine.kills <= theirs.kills:
            return None
        prey = f"#{better} holds {armies(a.armies)} of {a.owner}'s to destroy"
        other = f"#{worse} {'none' if not theirs.kills else f'only {b.armies}'}"
        return Cause(Factor.ARMIES if theirs.kills else Factor.OWNER, f"{prey}, and {other}")
    if not a.armies:
        return Cause(Factor.ARMIES, f"#{better} is empty, and #{worse} holds {armies(b.armies)}")
    own, other_skill = effectiveness_in(board, a), effectiveness_in(board, b)
    count = f"{armies(a.armies)} against {b.armies}"
    ground = f"defence {figure(a.defence)} against {figure(b.defence)}"
    edges = {
        Cause(Factor.ARMIES, count): b.armies / a.armies,
        Cause(Factor.DEFENCE, ground): (1 + b.defence) / (1 + a.defence),
        Cause(Factor.OWNER, f"effectiveness {own} against {other_skill}"): other_skill / own,
    }
    factor, edge, _ = max(edges, key=edges.__getitem__)
    return Cause(factor, f"#{better} is easier to take than #{worse}: {edge}")


def _cheaper_way(contrast: Contrast) -> Cause | None:
    ways, prizes = _ways(contrast), contrast.choice.prizes
    less, more = (round(total(prizes[number].losses for number in way)) for way in ways)
    cost = f"about {armies(less)}" if less else "next to nothing"
    text = f"{marked(ways[0])} would cost {cost}; {marked(ways[1])} about {more}"
    return Cause(Factor.ARMIES, text, ways[0]) if less < more else None


def _goes_further(contrast: Contrast) -> Cause | None:
    """For a chosen plan that takes more provinces."""
    choice, (mine, theirs) = contrast.choice, _ways(contrast)
    won, lost = mine[0], theirs[0]
    if len(mine) <= len(theirs):
        text = f"with #{won} it makes more attacks than it would with #{lost}"
        return Cause(Factor.OTHER_ATTACKS, text)
    leads, raised = f"#{won} leads on to {marked(mine[1:])}", recruits(contrast.board, *mine[1:])
    own = sortie_of(contrast.other, lost)
    closed = set(targets_of(choice.chosen)).difference(contrast.won, mine).union(theirs)
    further = [
        choice.scorer.sortie(own.source, tuple((*c, n) if lost in c else c for c in own.chains))
        for n in choice.facts.targets(theirs[-1])
        if n not in closed
    ]
    if choice.weights.whim:
        text = f"it picks {marked(mine)} on a whim"
    elif not further:
        text = fitted(leads, f"#{lost} is a dead end" + f" after #{theirs[-1]}" * bool(theirs[1:]))
    elif not any(sortie and sortie.is_sound for sortie in further):
        if choice.prizes[lost].losses > choice.prizes[won].losses:
            return _easier(choice, won, lost)
        text = fitted(leads, f"defenders block the way by #{lost}")
    elif raised > recruits(contrast.board, *theirs[1:]):
        text = f"{leads}, with people for {armies(raised)}"
    else:
        text = first_fitting(f"{leads}, a better chain than any from #{lost}", leads)
    return Cause(Factor.OTHER_ATTACKS, text, mine)


def _safer(contrast: Contrast, factor: Factor) -> Cause | None:
    choice, won, lost = contrast.choice, contrast.won[0], contrast.lost[0]
    threats, (place, garrison) = choice.prizes.threats, contrast.worst_garrison(factor)
    threat = threats.strongest(place, frozenset(targets_of(contrast.other)))
    taken = frozenset(targets_of(choice.chosen))
    own = [found.even for n in _ways(contrast)[0] if (found := threats.strongest(n, taken))]
    if threat and place not in contrast.lost and won in threat.way:
        if threat.way == (won,):
            return Cause(factor, f"it picks #{won}, as the enemy there threatens its #{place}")
        start = f"it picks #{won}, between its #{place} and"
        way = joined(contrast.board, threat.way)
    elif threat and place in contrast.lost and max(own, default=0) < _AS_DANGEROUS * threat.even:
        start = f"#{won} is safer than #{lost}, which is open to"
        start = start if place == lost else f"it picks #{won}, as #{lost} leads into reach of"
        way = threat.way
    else:  # both are in danger, so what counts is the armies that are left, or their ground
        fewer = choice.prizes[won].losses < choice.prizes[lost].losses
        return _edge(choice, Factor.ARMIES if fewer else Factor.DEFENCE, won, lost)
    return Cause(factor, with_threat(start, choice.facts, way, garrison))
