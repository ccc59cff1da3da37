"""Where an attack lacks the odds, or the ratio of forces, that a robot asks for."""

from math import ceil

from robotturn.game.words import armies, figure, percent
from robotturn.robots.reasons.contrast import Contrast, by_target
from robotturn.robots.reasons.phrases import effectiveness

_HANDICAP = 1.3  # the least that defence or effectiveness multiplies the defenders by, to be named
_ROUGHLY = 0.03  # how far its quick reckoning of odds may be out
_GOOD_ODDS = 0.75
_WORN_OUT = 0.5  # of the defender's effectiveness


def lacks_the_odds(contrast: Contrast, target: int) -> bool:
    return contrast.forgone[target].chance < contrast.choice.stance.least_odds(target) + _ROUGHLY


def poor_odds(contrast: Contrast, target: int) -> str | None:
    """For odds that it does not accept."""
    stance, attack = contrast.choice.stance, contrast.forgone[target]
    _, _, sent, defenders, *_ = attack.prospect
    if not defenders:
        return None
    own, theirs = stance.facts.player.effectiveness, effectiveness(contrast.board, target)
    chance, wanted = percent(attack.chance), stance.least_odds(target)
    if stance.weights.whim and attack.chance >= _GOOD_ODDS:
        return f"it shies from {target} on a whim, though its odds there would be {chance}"
    if own <= _WORN_OUT * theirs and sent >= defenders:
        worn = f"it is worn out (effectiveness {own} against {theirs})"
        return f"{worn}: at {target}, {sent} against {defenders} would have odds of {chance}"
    if attack.chance < wanted - 0.01:
        return f"{_fight(contrast, target)}, and it wants {percent(wanted)}"
    return f"{_fight(contrast, target)}, barely enough"


def greater_risk(contrast: Contrast, target: int) -> str | None:
    """For odds that it would accept, but that count against the other plan."""
    choice, forgone = contrast.choice, contrast.forgone
    made = {number: attack.chance for number, attack in by_target(choice, choice.chosen).items()}
    for number in (number for number in made if number in forgone):
        now, then = made[number], forgone[number].chance
        if then < now - _ROUGHLY:
            cut = f"from {percent(now)} to {percent(then)}"
            return f"attacking {target} would cut its odds at {number} {cut}"
    chance = forgone[target].chance
    if contrast.won:
        won = contrast.won[0]
        now_shown, then_shown = percent(made[won]), percent(chance)
        if then_shown == now_shown or chance > made[won]:
            return None
        return f"its odds are {now_shown} at {won}, and would be {then_shown} at {target}"
    if (
        choice.weights.berserk_drive
        or not forgone[target].prospect.defenders
        or chance > 1 - _ROUGHLY
    ):
        return None
    return f"{_fight(contrast, target)}: too great a risk" + " to its head" * choice.stance.has_head


def short_of_the_ratio(contrast: Contrast, target: int) -> str | None:
    choice, attack = contrast.choice, contrast.forgone[target]
    _, _, sent, defenders, *_ = attack.prospect
    root = next(sortie.source for sortie in contrast.other if target in sortie.targets)
    ratio, prize = choice.scorer.ratio(root), choice.prizes[target]
    # It insists on the first, and would like the second, which counts the defence too.
    needs = ceil(ratio * prize.opposition), ceil(ratio * prize.losses)
    wanted = next((need for need in needs if sent <= need), 0)
    if not wanted or not defenders:
        return None
    wants = f"its main force wants {armies(wanted)} for the {defenders} in {target}"
    could = f"could send {'about' if attack.way or sent == wanted else 'only'} {sent}"
    return f"{wants} ({figure(ratio)} times their strength), and {could}"


def _fight(contrast: Contrast, target: int) -> str:
    attack = contrast.forgone[target]
    source, _, sent, defenders, *_ = attack.prospect
    force = f"its {armies(sent)}"
    if attack.way:
        force = f"about {armies(sent)}"
    elif sent < contrast.board.provinces[source].armies:
        is_all_free = sent == contrast.choice.scorer.free[source]
        force = f"the {armies(sent)} it {'can spare' if is_all_free else 'would send'}"
    told = f"at {target}, {force} would have odds of {percent(attack.chance)} against {defenders}"
    return told + _handicap(contrast, target)


def _handicap(contrast: Contrast, target: int) -> str:
    """What makes the defenders stronger than their number."""
    own, theirs = contrast.choice.facts.player.effectiveness, effectiveness(contrast.board, target)
    defence = contrast.board.provinces[target].defence
    if max(1 + defence, theirs / own) < _HANDICAP:
        return ""
    if 1 + defence >= theirs / own:
        return f" (defence {figure(defence)})"
    return f" (effectiveness {own} to {theirs})"
