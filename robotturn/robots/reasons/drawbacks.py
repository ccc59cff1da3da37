"""What speaks against an attack that a robot does not make."""

from math import ceil

from robotturn.game.causes import Cause, Factor
from robotturn.game.odds import surprise
from robotturn.game.words import armies, counted, figure, first_fitting, marked, percent, standing
from robotturn.robots.planner.attacks import PlannedAttack
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.contrast import Contrast, by_target, sortie_of
from robotturn.robots.reasons.phrases import people, recruits, with_threat

_HARD_GROUND = 1.0  # defence that doubles the defenders
_FEW_RECRUITS = 15
_ROUGHLY = 0.03  # how far its quick reckoning of odds may be out
_GOOD_ODDS = 0.75
_CLEARLY_BETTER = 0.1  # odds


def drawbacks(contrast: Contrast) -> list[Cause]:
    """Why a plan that only adds to the chosen one is worse."""
    target = contrast.lost[0]
    if contrast.gap < 0:
        return [overlooked(target)]
    if veto := vetoed(contrast):
        return [veto]
    found = contrast.causes(contrast.parts(), lambda factor: drawback(contrast, factor, target))
    # One that digs in also guards its land more, so that is the cause behind the cause.
    found.sort(key=lambda cause: cause.factor is not Factor.HOLDING)
    poor = f"#{target} is not worth an attack to it: it has {_little(contrast.choice, target)}"
    return found or [Cause(Factor.BALANCE, poor)]


def overlooked(target: int) -> Cause:
    text = f"it had too many plans to compare, and did not come to one with #{target}"
    return Cause(Factor.SEARCH, text)


def vetoed(contrast: Contrast, start: str = "") -> Cause | None:
    """The odds or the ratio of forces that the other plan falls short of, if there is one."""
    unsound = next((sortie for sortie in contrast.other if not sortie.is_sound), None)
    if unsound is None:
        return None
    choice, target, text = contrast.choice, contrast.lost[0], None
    is_ratio = unsound.costs.ratio < unsound.costs.odds
    chains = tuple(chain for chain in unsound.chains if target in chain)
    if chains and chains != unsound.chains:
        # Figures for a stack that is split would rest on a split that is never shown.
        alone = choice.scorer.sortie(unsound.source, chains)
        if alone and not alone.is_sound:
            return vetoed(Contrast(choice, (alone,), target), start)
    elif chains:
        text = (_short_of_the_ratio if is_ratio else _poor_odds)(contrast, target, start)
    if text:
        is_close = not is_ratio and _is_borderline(contrast, target)
        return Cause(Factor.ODDS if is_close else _in_the_way(contrast, target), text)
    others = marked(number for number in targets_of((unsound,)) if number != target)
    text = f"#{unsound.source} has too few armies for #{target}"
    wordings = f"{text} as well as {others}" if others else text, f"{text} as well"
    return Cause(Factor.TOO_FEW, first_fitting(*(start + wording for wording in wordings)))


def single_chances(choice: Choice) -> dict[int, float]:
    """Its best odds in one attack on each target, with the armies that it would send."""
    singles = (s for s in choice.sorties if len(s.targets) == 1)
    found = (by_target(choice, (sortie,)).popitem() for sortie in singles)
    return dict(sorted(((target, attack.chance) for target, attack in found), key=lambda e: e[1]))


def drawback(contrast: Contrast, factor: Factor, target: int) -> Cause | None:
    choice, in_the_way, text = contrast.choice, _in_the_way(contrast, target), None
    match factor:
        case Factor.ODDS:
            factor, text = in_the_way, _too_risky(contrast, target)
        case Factor.RATIO:
            factor, text = in_the_way, _short_of_the_ratio(contrast, target)
        case Factor.ARMIES if losses := round(choice.prizes[target].losses):
            factor, text = in_the_way, _costly(choice, target, losses)
        case Factor.EFFECTIVENESS:
            text = _wear(choice, target)
        case Factor.HOLDING if choice.facts.rival:
            score = standing(choice.facts.lead, choice.facts.rival.name)
            score = f"only {score}" if choice.facts.lead < 0 else score
            text = f"it is {score}, so it digs in and leaves #{target} alone"
        case Factor.OCCUPATION:
            source = contrast.forgone[target].prospect.source
            if contrast.forgone[target].way and choice.stance.leaving(source):
                text = f"it stays in #{source} to keep its point, and does not run on to #{target}"
        case Factor.FRONTAL:
            text = _head_on(contrast, target)
        case Factor.POINTS if choice.prizes[target].gains.points < 0:
            text = f"it is set on victory points, and #{target} has none"
        case Factor.EXPOSURE | Factor.CONTACT:
            text = _exposed(contrast, factor, target)
    return Cause(factor, text) if text else None


def _in_the_way(contrast: Contrast, target: int) -> Factor:
    is_hard = contrast.board.provinces[target].defence > _HARD_GROUND
    return Factor.DEFENCE if is_hard else Factor.ARMIES


def _little(choice: Choice, target: int) -> str:
    board = choice.facts.board
    return people(board, target, "only " * (recruits(board, target) <= _FEW_RECRUITS))


def _costly(choice: Choice, target: int, losses: int) -> str:
    board, cost = choice.facts.board, f"#{target} would cost about {armies(losses)}"
    if points := board.provinces[target].victory_points:
        return f"{cost}, too many for its {counted(points, 'victory point')}"
    if recruits(board, target) <= losses:
        return f"{cost}, and has {people(board, target, 'only ')}"
    if choice.stance.coefficients.contact_avoidance:
        return f"{cost}, and it shuns costly battles"
    return f"{cost}, more than it will pay for it"


def _head_on(contrast: Contrast, target: int) -> str | None:
    facts, prizes = contrast.choice.facts, contrast.choice.prizes
    if max(prizes.closure(target), prizes.closure(target, contrast.forgone[target].way)) == 1:
        return None
    if facts.provinces[target].owner not in facts.enemies and not facts.contacts(target):
        return None
    return f"it shuns frontal attacks, and taking #{target} would cut nothing off"


def _wear(choice: Choice, target: int) -> str | None:
    now, rules = choice.facts.player.effectiveness, choice.facts.board.rules
    if not (lost := now - rules.tired(now, rules.attack_cost)):
        return None
    return f"an attack costs {lost} effectiveness, and #{target} has {_little(choice, target)}"


def _exposed(contrast: Contrast, factor: Factor, target: int) -> str | None:
    place, garrison = contrast.worst_garrison(factor)
    taken = frozenset(targets_of(contrast.other))
    if not (threat := contrast.choice.prizes.threats.strongest(place, taken)):
        return None
    start = f"going in force to #{target} would leave #{place} open to"
    if place == target:
        start = f"in #{target} it would be open to"
    return with_threat(start, contrast.choice.facts, threat.way, garrison)


def _poor_odds(contrast: Contrast, target: int, start: str) -> str | None:
    """For odds that it does not accept."""
    stance, attack = contrast.choice.stance, contrast.forgone[target]
    wanted = stance.least_odds(target)
    if not attack.prospect.defenders:
        return None
    if stance.weights.whim and attack.chance >= _GOOD_ODDS:
        return f"{start}it shies from #{target} on a whim, at odds of {percent(attack.chance)}"
    if _is_borderline(contrast, target):
        told = f"it rates #{target} just under the {percent(wanted)} it wants"
        return first_fitting(f"{start}{_force(attack)}, {told}", start + told)
    return _odds(contrast, target, start, f"; it wants {percent(wanted)}")


def _force(attack: PlannedAttack) -> str:
    return f"with {armies(attack.prospect.attackers)} {'left by then' if attack.way else 'free'}"


def _is_borderline(contrast: Contrast, target: int) -> bool:
    """It goes by a quick reckoning, which may refuse what the exact odds would just allow."""
    return contrast.forgone[target].chance >= contrast.choice.stance.least_odds(target) - 0.01


def _too_risky(contrast: Contrast, target: int) -> str | None:
    """For odds that it would accept, but that count against the other plan."""
    choice, forgone = contrast.choice, contrast.forgone
    for number, made in by_target(choice, choice.chosen).items():
        if number in forgone and forgone[number].chance < made.chance - _ROUGHLY:
            cut = f"from {percent(made.chance)} to {percent(forgone[number].chance)}"
            return f"attacking #{target} would cut its odds at #{number} {cut}"
    if choice.weights.berserk_drive or forgone[target].prospect.odds > 1 - _ROUGHLY:
        return None
    to_its_head = " to its head" * choice.stance.has_head
    return _odds(contrast, target, "", f", too great a risk{to_its_head}")


def _odds(contrast: Contrast, target: int, start: str, verdict: str) -> str:
    """With what makes them other than the armies suggest, as far as there is room."""
    choice, attack = contrast.choice, contrast.forgone[target]
    told = f"its odds at #{target} are {percent(attack.chance)}"
    others = {} if choice.chosen else single_chances(choice)
    if len(others) > 1 and attack.chance >= max(others.values()):
        told = f"its best odds are {percent(attack.chance)}, at #{target}"
    cause = surprise(contrast.board, choice.facts.player, attack.prospect)
    cause = f" ({cause})" * bool(cause and attack.prospect.attackers > attack.prospect.defenders)
    wordings = [told + cause, told]
    sortie = sortie_of(contrast.other, target)
    sent = attack.prospect.attackers
    kept = contrast.board.provinces[sortie.source].armies - sum(sortie.sent)
    if choice.facts.odds(sent + kept, target) > attack.prospect.odds + _CLEARLY_BETTER:
        spare = f"{_force(attack)}, {told}"
        wordings = [spare + cause, spare, f"{told} with {armies(sent)}", told]
    return first_fitting(*(start + wording + verdict for wording in wordings))


def _short_of_the_ratio(contrast: Contrast, target: int, start: str = "") -> str | None:
    choice, attack = contrast.choice, contrast.forgone[target]
    _, _, sent, defenders, *_ = attack.prospect
    sortie = sortie_of(contrast.other, target)
    ratio, prize = choice.scorer.ratio(sortie.source), choice.prizes[target]
    # It insists on the first, and would like the second, which counts the defence too.
    needs = ceil(ratio * prize.opposition), ceil(ratio * prize.losses)
    wanted = next((need for need in needs if sent < need), 0)
    if not defenders or len(sortie.chains) > 1:
        return None
    edge = f"{figure(ratio)} to 1 in strength"
    counts = f"{start}for #{target} it wants {armies(wanted)} ({edge}), and can send {sent}"
    lacks = f"{start}it wants {edge} for #{target}, and lacks it"
    return first_fitting(counts, lacks) if wanted else lacks
