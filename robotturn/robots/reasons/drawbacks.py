"""What speaks against an attack that a robot does not make."""

from math import ceil

from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, figure, listing, percent
from robotturn.robots.reasons.contrast import Contrast, strongest
from robotturn.robots.reasons.footing import FOOTING, better_footing
from robotturn.robots.reasons.phrases import effectiveness, people, recruits, stack, standing
from robotturn.robots.scoring.search import Choice, targets_of

_HARD_GROUND = 1.0  # defence that doubles the defenders
_HANDICAP = 1.3  # the least that defence or effectiveness multiplies them by, to be named
_ROUGHLY = 0.03  # how far its quick reckoning of odds may be out
_FEW_RECRUITS = 15
_WORN_OUT = 0.5  # of the defender's effectiveness


def drawbacks(contrast: Contrast) -> list[Cause]:
    """Why a plan that only adds to the chosen one is worse."""
    target = contrast.lost[0]
    if contrast.gap < 0:
        return [overlooked(target)]
    if veto := vetoed(contrast):
        return [veto]
    weighed = strongest(
        (weight, cause)
        for factor, weight in contrast.parts().items()
        if weight > 0 and (cause := drawback(contrast, factor, target))
    )
    poor = f"{target} {_little(contrast.choice, target)}"
    return [cause for _, cause in weighed] or [Cause(Factor.BALANCE, poor)]


def overlooked(target: int) -> Cause:
    text = f"it had too many plans to compare, and did not come to one with {target}"
    return Cause(Factor.SEARCH, text)


def vetoed(contrast: Contrast) -> Cause | None:
    """The odds or the ratio of forces that the other plan falls short of, if there is one."""
    unsound = next((sortie for sortie in contrast.other if not sortie.is_sound), None)
    if unsound is None:
        return None
    target = contrast.lost[0]
    attack = contrast.forgone[target]
    if unsound.costs.odds < unsound.costs.ratio:
        factor = Factor.ODDS
        is_short = attack.chance < contrast.choice.stance.least_odds(target) + _ROUGHLY
    else:
        factor, is_short = Factor.RATIO, attack.prospect.attackers <= _mass(contrast, target)
    if (is_short or len(unsound.targets) == 1) and (cause := drawback(contrast, factor, target)):
        return cause
    # It is another of the stack's attacks that would be left short.
    spare, both = armies(contrast.choice.scorer.free[unsound.source]), targets_of((unsound,))
    text = f"the {spare} that it can spare in {unsound.source} could not take {listing(both)}"
    return Cause(Factor.TOO_FEW, f"{text} at odds that it accepts")


def drawback(contrast: Contrast, factor: Factor, target: int) -> Cause | None:
    choice, board = contrast.choice, contrast.board
    in_the_way = Factor.DEFENCE if board.provinces[target].defence > _HARD_GROUND else Factor.ARMIES
    text = None
    match factor:
        case Factor.ODDS:
            factor, text = in_the_way, _odds(contrast, target)
        case Factor.RATIO:
            factor, text = in_the_way, _ratio(contrast, target)
        case Factor.ARMIES if losses := round(choice.prizes[target].losses):
            factor, text = in_the_way, _costly(choice, target, losses)
        case Factor.EFFECTIVENESS:
            text = _wear(choice, target)
        case Factor.HOLDING:
            text = _digging_in(choice, target)
        case Factor.OCCUPATION:
            source = contrast.forgone[target].prospect.source
            if contrast.forgone[target].way and choice.stance.leaving(source):
                text = f"it stays in {source} to keep its point, and does not run on to {target}"
        case Factor.FRONTAL:
            text = _head_on(contrast, target)
        case Factor.POINTS if choice.prizes[target].gains.points < 0:
            text = f"{target} has no victory point, and it is bent on those"
        case _ if factor in FOOTING:
            text = better_footing(contrast, factor)
    return Cause(factor, text) if text else None


def _little(choice: Choice, target: int) -> str:
    """What there is to be had, for a target that is not worth its cost."""
    board = choice.facts.board
    has = f"has {people(board, target, 'only ' * (recruits(board, [target]) <= _FEW_RECRUITS))}"
    return has if board.provinces[target].armies else f"is empty but {has}"


def _costly(choice: Choice, target: int, losses: int) -> str:
    board, cost = choice.facts.board, f"{target} would cost about {armies(losses)} to take"
    if recruits(board, [target]) <= losses:
        return f"{cost}, and has {people(board, target, 'only ')}"
    if choice.stance.coefficients.contact_avoidance:
        return f"{cost}, and it shuns costly battles"
    return f"{cost}, which outweighs its {people(board, target)}"


def _odds(contrast: Contrast, target: int) -> str | None:
    board, stance, attack = contrast.board, contrast.choice.stance, contrast.forgone[target]
    source, _, sent, defenders, *_ = attack.prospect
    if not defenders:
        return None
    own, theirs = stance.facts.player.effectiveness, effectiveness(board, target)
    chance, wanted = percent(attack.chance), stance.least_odds(target)
    if own <= _WORN_OUT * theirs and sent >= defenders:
        worn = f"it is worn out (effectiveness {own} against {theirs})"
        return f"{worn}: at {target}, {sent} against {defenders} would have odds of {chance}"
    force = f"its {armies(sent)}"
    if attack.way:
        force = f"about {armies(sent)}"
    elif sent < board.provinces[source].armies:
        force = f"the {armies(sent)} it can spare"
    told = f"at {target}, {force} would have odds of {chance} against {defenders}"
    told += _handicap(contrast, target)
    if attack.chance < wanted - 0.01:
        return f"{told}, and it wants {percent(wanted)}"
    return f"{told}: too great a risk" + " to its head" * stance.has_head


def _handicap(contrast: Contrast, target: int) -> str:
    """What makes the defenders stronger than their number."""
    own, theirs = contrast.choice.facts.player.effectiveness, effectiveness(contrast.board, target)
    defence = contrast.board.provinces[target].defence
    if max(1 + defence, theirs / own) < _HANDICAP:
        return ""
    if 1 + defence >= theirs / own:
        return f" (defence {figure(defence)})"
    return f" (effectiveness {own} to {theirs})"


def _ratio(contrast: Contrast, target: int) -> str | None:
    attack, wanted = contrast.forgone[target], _mass(contrast, target)
    _, _, sent, defenders, *_ = attack.prospect
    ratio = contrast.choice.stance.main_axis_ratio
    if sent > wanted:
        wanted = ceil(ratio * contrast.choice.prizes[target].losses)
    if sent > wanted or not wanted or not defenders:
        return None
    wants = f"its main force wants {figure(ratio)} to 1 in strength"
    could = f"could send {'about' if attack.way or sent == wanted else 'only'} {sent}"
    return f"{wants}: {armies(wanted)} against the {defenders} in {target}, and it {could}"


def _head_on(contrast: Contrast, target: int) -> str | None:
    facts, prizes = contrast.choice.facts, contrast.choice.prizes
    if max(prizes.closure(target), prizes.closure(target, contrast.forgone[target].way)) == 1:
        return None
    owner, contacts = facts.provinces[target].owner, facts.contacts(target)
    if owner in facts.enemies:
        where = f"is {owner}'s"
    elif contacts:
        where = f"borders {stack(facts.board, contacts[0])}"
    else:
        return None
    return f"it shuns head-on attacks: {target} {where}, and taking it would cut nothing off"


def _mass(contrast: Contrast, target: int) -> int:
    """The least that it sends against these defenders."""
    root = next(sortie.source for sortie in contrast.other if target in sortie.targets)
    return ceil(contrast.choice.scorer.ratio(root) * contrast.choice.prizes[target].opposition)


def _wear(choice: Choice, target: int) -> str | None:
    now, rules = choice.facts.player.effectiveness, choice.facts.board.rules
    if not (lost := now - rules.tired(now, rules.attack_cost)):
        return None
    cost = f"each attack costs {lost} of its {now} effectiveness for good"
    return f"{target} {_little(choice, target)}; {cost}"


def _digging_in(choice: Choice, target: int) -> str | None:
    rival, lead = choice.facts.rival, choice.facts.lead
    if not rival:
        return None
    return f"it is {standing(lead, rival.name)}, so it digs in and leaves {target} alone"
