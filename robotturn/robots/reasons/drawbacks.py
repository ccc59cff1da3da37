"""What speaks against an attack that a robot does not make."""

from math import ceil

from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, figure, listing, percent, standing
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.contrast import Contrast, by_target, strongest
from robotturn.robots.reasons.garrisons import GARRISON_FACTORS, better_garrison
from robotturn.robots.reasons.phrases import effectiveness, people, recruits, stack

_HARD_GROUND = 1.0  # defence that doubles the defenders
_FEW_RECRUITS = 15
_HANDICAP = 1.3  # the least that something multiplies the defenders by, to be named
_ROUGHLY = 0.03  # how far its quick reckoning of odds may be out
_GOOD_ODDS = 0.75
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
    target, text = contrast.lost[0], None
    others = [number for number in targets_of((unsound,)) if number != target]
    if unsound.costs.ratio < unsound.costs.odds:
        text = _short_of_the_ratio(contrast, target)
    elif _lacks_the_odds(contrast, target) or not others:
        text = _poor_odds(contrast, target)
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
            factor, text = in_the_way, _greater_risk(contrast, target)
        case Factor.RATIO:
            factor, text = in_the_way, _short_of_the_ratio(contrast, target)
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
        case _ if factor in GARRISON_FACTORS:
            text = better_garrison(contrast, factor)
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


def _lacks_the_odds(contrast: Contrast, target: int) -> bool:
    return contrast.forgone[target].chance < contrast.choice.stance.least_odds(target) + _ROUGHLY


def _poor_odds(contrast: Contrast, target: int) -> str | None:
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


def _greater_risk(contrast: Contrast, target: int) -> str | None:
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


def _short_of_the_ratio(contrast: Contrast, target: int) -> str | None:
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
    strength = contrast.board.rules.attack_strength
    handicaps = {
        f" (defence {figure(defence)})": 1 + defence,
        f" (effectiveness {own} to {theirs})": theirs / own,
        f" (attack strength {figure(strength)})": 1 / strength,
    }
    worst = max(handicaps, key=handicaps.__getitem__)
    return worst if handicaps[worst] >= _HANDICAP else ""
