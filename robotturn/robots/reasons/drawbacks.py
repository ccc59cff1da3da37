"""What speaks against an attack that a robot does not make."""

from math import ceil

from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, figure, percent
from robotturn.robots.reasons.contrast import Contrast, strongest
from robotturn.robots.reasons.footing import FOOTING, better_footing
from robotturn.robots.reasons.phrases import people, recruits, stack, standing
from robotturn.robots.scoring.search import Choice
from robotturn.robots.scoring.weights import SURE

_HARD_GROUND = 1.0  # defence that doubles the defenders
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
    unsound = [sortie for sortie in contrast.other if not sortie.is_sound]
    if not unsound:
        return None
    stance, costs = contrast.choice.stance, unsound[0].costs
    factor = Factor.ODDS if costs.odds < costs.ratio else Factor.RATIO
    target = contrast.lost[0]
    attack = contrast.forgone[target]
    if factor is Factor.ODDS:
        is_short = attack.chance < max(stance.least_odds(target), SURE)
    else:
        is_short = attack.prospect.attackers < _mass(contrast, target)
    if is_short and (cause := drawback(contrast, factor, target)):
        return cause
    # It is another of the stack's attacks that would be left short.
    return too_few(contrast.choice, unsound[0].source, target)


def too_few(choice: Choice, source: int, target: int) -> Cause:
    spare = armies(choice.scorer.free[source])
    text = f"with {spare} to spare in {source}, it has too few to attack {target} as well"
    return Cause(Factor.TOO_FEW, text)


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
            factor = in_the_way
            text = f"{target} {_little(choice, target)}, and would cost about {armies(losses)}"
        case Factor.EFFECTIVENESS:
            text = _wear(choice, target)
        case Factor.HOLDING:
            text = _digging_in(choice, target)
        case Factor.OCCUPATION:
            source = contrast.forgone[target].prospect.source
            if contrast.forgone[target].way and choice.stance.leaving(source):
                text = f"it stays in {source} to keep its point, and does not run on to {target}"
        case Factor.FRONTAL:
            text = f"taking {target} would surround nothing, and it shuns head-on attacks"
        case Factor.POINTS if choice.prizes[target].gains.points < 0:
            text = f"{target} has no victory point, and it is bent on those"
        case _ if factor in FOOTING:
            text = better_footing(contrast, factor)
    return Cause(factor, text) if text else None


def _little(choice: Choice, target: int) -> str:
    """What there is to be had, for a target that is not worth its cost."""
    board = choice.facts.board
    province = board.provinces[target]
    has = f"has {'only ' * bool(recruits(board, [target]))}{people(board, target)}"
    return has if province.armies else f"is empty but {has}"


def _odds(contrast: Contrast, target: int) -> str | None:
    board, attack = contrast.board, contrast.forgone[target]
    robot, province = contrast.choice.facts.player, board.provinces[target]
    if not province.armies:
        return None
    fight = f"{_force(contrast, target)} against {stack(board, target)}"
    if province.defence >= _HARD_GROUND:
        fight += f" (defence {figure(province.defence)})"
    skill = board.rules.neutral_effectiveness
    if province.owner:
        skill = board.players[province.owner].effectiveness
    chance, wanted = percent(attack.chance), contrast.choice.stance.least_odds(target)
    if robot.effectiveness <= _WORN_OUT * skill:
        worn = f"it is worn out, at an effectiveness of {robot.effectiveness} against {skill}"
        return f"{worn}: its odds at {target} are {chance}"
    if attack.chance < wanted - 0.01:
        return f"{fight} gives odds of {chance}; it wants {percent(wanted)}"
    return f"{fight} gives odds of {chance}, too great a risk"


def _force(contrast: Contrast, target: int) -> str:
    attack = contrast.forgone[target]
    source, _, sent, *_ = attack.prospect
    if attack.way:
        return f"going on with about {sent}"
    held = contrast.board.provinces[source].armies
    return f"sending {sent} of its {held}" if sent < held else f"sending all {sent}"


def _ratio(contrast: Contrast, target: int) -> str | None:
    sent = contrast.forgone[target].prospect.attackers
    wanted = ceil(_mass(contrast, target) * (1 + contrast.board.provinces[target].defence))
    if sent < _mass(contrast, target):
        wanted = _mass(contrast, target)
    if sent >= wanted:
        return None
    about = "about " * bool(contrast.forgone[target].way)
    return (
        f"its main force wants {wanted} against {stack(contrast.board, target)}, and could send "
        f"only {about}{sent}"
    )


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
