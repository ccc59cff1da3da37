"""What speaks against an attack that a robot does not make."""

from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, listing
from robotturn.robots.planner.search import Choice, targets_of
from robotturn.robots.reasons.contrast import Contrast, strongest
from robotturn.robots.reasons.garrisons import FOOTING, better_footing
from robotturn.robots.reasons.odds import (
    greater_risk,
    lacks_the_odds,
    poor_odds,
    short_of_the_ratio,
)
from robotturn.robots.reasons.phrases import people, recruits, stack, standing

_HARD_GROUND = 1.0  # defence that doubles the defenders
_FEW_RECRUITS = 15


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
    target, text = contrast.lost[0], None
    others = [number for number in targets_of((unsound,)) if number != target]
    if unsound.costs.ratio < unsound.costs.odds:
        text = short_of_the_ratio(contrast, target)
    elif lacks_the_odds(contrast, target) or not others:
        text = poor_odds(contrast, target)
    if text:
        return Cause(_in_the_way(contrast, target), text)
    # It is another of the stack's attacks that would be left short.
    text = f"it has too few armies in {unsound.source} for {target}"
    return Cause(Factor.TOO_FEW, text + (f" as well as {listing(others)}" if others else ""))


def _in_the_way(contrast: Contrast, target: int) -> Factor:
    is_hard = contrast.board.provinces[target].defence > _HARD_GROUND
    return Factor.DEFENCE if is_hard else Factor.ARMIES


def drawback(contrast: Contrast, factor: Factor, target: int) -> Cause | None:
    choice, in_the_way = contrast.choice, _in_the_way(contrast, target)
    text = None
    match factor:
        case Factor.ODDS:
            factor, text = in_the_way, greater_risk(contrast, target)
        case Factor.RATIO:
            factor, text = in_the_way, short_of_the_ratio(contrast, target)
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
            text = f"it is set on victory points, and {target} has none"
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
    score = standing(lead, rival.name)
    if lead < 0:
        score = f"only {score}, near enough for it"
    return f"it is {score}, so it digs in and leaves {target} alone"
