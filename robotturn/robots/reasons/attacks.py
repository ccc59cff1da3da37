"""Why a robot makes an attack, and the one line that the table gives to it."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile

from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.words import LINE, armies, first_fitting, fitted, listing, marked
from robotturn.robots.planner.attacks import PlannedAttack
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import as_rank, targets_of
from robotturn.robots.planner.weights import ALWAYS, total
from robotturn.robots.reasons.comparison import compared
from robotturn.robots.reasons.contrast import Contrast, by_target, instead, onward, sortie_of
from robotturn.robots.reasons.merits import purpose
from robotturn.robots.reasons.phrases import NEVER_IDLE, they

FAIR_CHANCE = 0.4  # below these odds, nobody asks why it did not attack
EASY = 0.9  # and from these, a player expects it to
_SPARES = "it avoids robots' land"
_FEW = 0.25  # of its stack


def why_attacked(choice: Choice, target: int) -> Explanation:
    made = by_target(choice, choice.chosen)
    attack = made[target]
    rival, outweighed = _rival(choice, attack), None
    if rival:
        contrast = Contrast(choice, instead(choice, target, rival), target, rival)
        causes, outweighed = compared(contrast)
    else:
        causes = [*filter(None, [purpose(choice, target)]), _no_other(choice, [attack])]
    if choice.weights.berserk_drive and attack.prospect.odds < FAIR_CHANCE:
        both = f"Berserk ignores the odds; {causes[0].text}"
        if len(both) <= LINE:
            causes[0] = Cause(Factor.DRIVE, both)
        else:
            chain = (target, *onward(choice.chosen, target))
            way = tuple(takewhile(lambda n: made[n].prospect.odds < FAIR_CHANCE, chain))
            charge = f"Berserk attacks {marked(way)} whatever the odds"
            causes.insert(0, Cause(Factor.DRIVE, charge, way))
    elif _only_as_spearhead(choice, attack.prospect.source):
        causes.insert(0, Cause(Factor.DRIVE, f"it attacks #{target}, as {NEVER_IDLE}"))
    return Explanation(target, True, rival, tuple(causes), outweighed)


def lines(choice: Choice) -> dict[int, str]:
    """For each attack, the one cause that the table gives. Those with one purpose share
    it, and so do those of one stack that have no other choice."""
    made, told = by_target(choice, choice.chosen), dict[int, Cause]()
    for target in (target for target in made if target not in told):
        cause = why_attacked(choice, target).causes[0]
        robots_land = spared(choice, made[target].prospect.source)
        is_left = most_tempting(choice, [target, *robots_land]) not in made
        is_forced = cause.factor is Factor.LAND  # and so says it already
        cause = _with_its_size(choice, made[target], cause)
        if is_left and not is_forced:
            cause = cause._replace(text=fitted(cause.text, _SPARES))
        is_sane = made[target].prospect.odds >= FAIR_CHANCE
        shared = (n for n in cause.covers if (made[n].prospect.odds >= FAIR_CHANCE) == is_sane)
        told |= dict.fromkeys((target, *shared), cause)
    forced = {number for number in told if told[number].factor is Factor.LAND}
    # Berserk's "harder to take" is true only beside one target.
    for sortie in () if choice.weights.berserk_drive else choice.chosen:
        for is_forced, run in groupby(targets_of((sortie,)), forced.__contains__):
            if is_forced and len(group := list(run)) > 1:
                cause = _no_other(choice, [made[number] for number in group])
                if len(cause.text) <= LINE:
                    told |= dict.fromkeys(group, cause)
    return {target: told[target].text for target in made}


def turning_on_robots(choice: Choice) -> str | None:
    """Why it may, if it does."""
    facts, known = choice.facts, choice.facts.board_facts
    if not (facts.player.is_robot and any(map(known.is_robots, targets_of(choice.chosen)))):
        return None
    who = "its head has" if choice.stance.has_head else "it starts with"
    return f"{who} no human or neutral target, so it turns on robots"


def spared(choice: Choice, source: int) -> list[int]:
    """Robots' provinces next to this one that it leaves only because they are robots'."""
    facts, known = choice.facts, choice.facts.board_facts
    closed = {*facts.targets(source), *facts.barred}
    around = (n for n in facts.provinces[source].neighbours if n not in closed)
    return [n for n in around if known.is_robots(n) and known.owner[n] != facts.player.name]


def most_tempting(choice: Choice, targets: Iterable[int]) -> int | None:
    """On the face of it. What tells against this one is seldom in doubt for the rest."""

    def allure(number: int) -> float:
        gains, losses = choice.prizes[number].gains, choice.prizes[number].losses
        seen = gains.points + gains.owner + gains.population + gains.capital + gains.last_province
        return round(seen - losses, 6)

    return max(targets, key=allure, default=None)


def _rival(choice: Choice, attack: PlannedAttack) -> int | None:
    """The other target of the same armies that a player would most likely ask about. A player
    counts the whole stack, less its losses on the way."""
    made, facts = targets_of(choice.chosen), choice.facts
    stack = facts.provinces[sortie_of(choice.chosen, attack.prospect.target).source]
    force = max(stack.armies - round(total(choice.prizes[n].losses for n in attack.way)), 1)
    others = (number for number in facts.targets(attack.prospect.source) if number not in made)
    chances = {number: facts.odds(force, number) for number in others}
    fair = [n for n in chances if chances[n] >= min(FAIR_CHANCE, attack.prospect.odds)]
    easy = [n for n in fair if chances[n] >= EASY or facts.provinces[n].victory_points]
    return most_tempting(choice, easy or fair)


def _no_other(choice: Choice, group: Sequence[PlannedAttack]) -> Cause:
    """Why nothing else that these attacks could have gone to is worth comparing."""
    facts, made = choice.facts, targets_of(choice.chosen)
    sources = list(dict.fromkeys(attack.prospect.source for attack in group))
    targets = {number for source in sources for number in facts.targets(source)}
    around = {number for source in sources for number in facts.provinces[source].neighbours}
    homes = sorted(around & facts.board_facts.protected - {p.number for p in facts.own})
    barred = {}  # a clause, and a word or two for where that is too long
    if left := sorted(targets.difference(made)):
        is_bold = choice.weights.berserk_drive or group[0].prospect.odds < FAIR_CHANCE
        strong = "harder to take" if is_bold else "too strong"
        others = (p for p in facts.own if p.number not in sources)
        chances = (facts.odds(p.armies, n) for p in others for n in left if n in p.neighbours)
        strong += " for this stack" * (max(chances, default=0) >= FAIR_CHANCE)
        barred[f"{they(left, 'is', 'are')} {strong}"] = strong
    if any(number not in made for source in sources for number in spared(choice, source)):
        barred[_SPARES] = "robots' land"
    if homes:
        barred[f"{they(homes, 'is', 'are')} protected"] = "protected"
    where = "on its way" if sources[1:] else f"next to #{sources[0]}"
    own = sortie_of(choice.chosen, group[0].prospect.target)
    taken = [n for n in targets_of((own,)) if n in targets and n not in group[0].way]
    where = f"left {where}" if targets.intersection(made) - own.targets else where
    picks = f"it picks {marked(taken)}"
    only = f"{they(taken, 'is the only target', 'are the only targets')} {where}"
    told = f"{picks}, as {listing(barred)}" if left else "; ".join([only, *barred])
    brief = f"{picks}; the rest are {listing(reversed(barred.values()), 'or')}"
    return Cause(Factor.LAND, first_fitting(told, brief) if barred else told)


def _with_its_size(choice: Choice, attack: PlannedAttack, cause: Cause) -> Cause:
    """An attack with a small part of its stack says why, if need be in place of its cause."""
    source, target, sent, defenders, odds, *_ = attack.prospect
    held = choice.facts.provinces[source].armies
    if attack.way or sent >= _FEW * held:
        return cause
    sortie = sortie_of(choice.chosen, target)
    free, share = choice.scorer.free[source], f"{sent} of the stack's {armies(held)}"
    why, alone = f"{armies(sent)} will do", f"{share} will do for #{target}"
    if sortie.chains[1:] and cause.factor is Factor.LAND:  # its cause names several
        why += f" for #{target}"
    if not defenders:
        alone = f"#{target} is empty, so {share} will do"
    if 2 * free < held:
        is_escort = source == choice.facts.player.capital and choice.prizes.threats.escort.against
        why = "most guard its capital" if is_escort else "most are its reserve"
        alone = f"it sends {sent} of {held} to #{target}, as {why}"
    elif 2 * sum(sortie.sent) < free:
        mood = "on a whim" if choice.weights.whim else "being wary"
        place = f"#{target}" if defenders else f"the empty #{target}"
        alone = f"{mood}, it sends only {sent} of {armies(held)} to {place}"
    elif odds < EASY:
        why = "most attack elsewhere"
        alone = f"it sends {sent} of {held} to #{target}, as {why}"
    if len(both := f"{cause.text}; {why}") <= LINE:
        return Cause(Factor.TOO_FEW, both, cause.covers)
    return Cause(Factor.TOO_FEW, alone)


def _only_as_spearhead(choice: Choice, source: int) -> bool:
    """Whether Berserk's main force would make no attack, were it like its other stacks."""
    scorer = choice.scorer
    if not choice.weights.berserk_drive or source != scorer.spearhead:
        return False
    favour = as_rank(ALWAYS - choice.weights.berserk_drive)
    options = [
        [s._replace(rank=s.rank - favour) if s.source == scorer.spearhead else s for s in stack]
        for stack in choice.options
    ]
    return all(sortie.source != scorer.spearhead for sortie in Choice(scorer, options).best())
