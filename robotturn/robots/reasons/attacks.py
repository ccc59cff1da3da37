"""Why a robot makes an attack."""

from collections.abc import Iterable, Iterator

from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.odds import odds, resistance
from robotturn.game.words import armies, fitted, listing
from robotturn.robots.reasons.comparison import compared
from robotturn.robots.reasons.contrast import Contrast, source_of
from robotturn.robots.reasons.merits import merits
from robotturn.robots.scoring.attacks import Attack, attacks
from robotturn.robots.scoring.search import Choice, Sorties, targets_of
from robotturn.robots.scoring.sorties import Chain

FAIR_CHANCE = 0.4  # below these odds, nobody asks why it did not attack
_NEARLY_AS_STRONG = 0.6  # a second cause with this share of the first is told in the table too
_MOST_CAUSES = 3


def why_attacked(choice: Choice, target: int) -> Explanation:
    attack = next(a for a in attacks(choice, choice.chosen, []) if a.prospect.target == target)
    preface = list(_surprises(choice, attack))
    rival = most_tempting(choice, _within_reach(choice, attack))
    merit = _at_its_best(choice, attack)
    if rival is None or Factor.DRIVE in (cause.factor for cause in preface):
        causes = (*preface, merit, *([] if rival else [_no_rival(choice, attack)]))
        return Explanation(target, True, None, causes, gist=fitted(c.text for c in causes))
    contrast = Contrast(choice, instead(choice, target, rival), target, rival)
    weighed, outweighed = compared(contrast)
    causes = (*preface, *(cause for _, cause in weighed[:_MOST_CAUSES]))
    told = [cause for weight, cause in weighed[:2] if weight >= _NEARLY_AS_STRONG * weighed[0][0]]
    gist = fitted(cause.text for cause in (*preface, *told))
    return Explanation(target, True, rival, causes, outweighed, gist)


def most_tempting(choice: Choice, targets: Iterable[int]) -> int | None:
    """On the face of it. What tells against this one is seldom in doubt for the rest."""

    def allure(number: int) -> float:
        gains, losses = choice.prizes[number].gains, choice.prizes[number].losses
        seen = gains.points + gains.owner + gains.population + gains.capital + gains.last_province
        return round(seen - losses, 6)

    return max(targets, key=allure, default=None)


def chance(choice: Choice, attackers: int, target: int) -> float:
    facts = choice.facts
    province = facts.provinces[target]
    holding = resistance(facts.board, province)
    return odds(attackers, province.armies, facts.player.effectiveness, holding)


def instead(choice: Choice, target: int, rival: int) -> Sorties:
    """The best plan in which the same armies attack the rival, and the other stacks do as before.
    It has no more attacks than the chosen one, so that like is compared with like."""
    (own,) = (sortie for sortie in choice.chosen if target in sortie.targets)
    rest = tuple(sortie for sortie in choice.chosen if sortie is not own)
    source, barred = source_of(choice.chosen, target), {target, *targets_of(rest)}
    swapped = choice.scorer.sortie(own.source, tuple(_swap(c, target, rival) for c in own.chains))
    candidates = [
        sortie
        for options in choice.options
        for sortie in options
        if sortie.source == own.source
        and len(sortie.targets) <= len(own.targets)
        and barred.isdisjoint(sortie.targets)
        and rival in sortie.targets
        and source_of((sortie,), rival) == source
    ]
    best = max(filter(None, (swapped, *candidates)))
    return tuple(best if sortie is own else sortie for sortie in choice.chosen)


def _swap(chain: Chain, target: int, rival: int) -> Chain:
    return (*chain[: chain.index(target)], rival) if target in chain else chain


def _passed_over(choice: Choice, source: int) -> list[int]:
    made = targets_of(choice.chosen)
    return [number for number in choice.facts.targets(source) if number not in made]


def _within_reach(choice: Choice, attack: Attack) -> list[int]:
    """The other targets of the same armies that a player might ask about."""
    source, _, sent, *_ = attack.prospect
    at_hand = sent if attack.way else choice.facts.provinces[source].armies
    least = min(FAIR_CHANCE, attack.prospect.odds)
    return [n for n in _passed_over(choice, source) if chance(choice, at_hand, n) >= least]


def _surprises(choice: Choice, attack: Attack) -> Iterator[Cause]:
    """What a player asks before comparing it with any other target."""
    facts, known, (source, target, *_) = choice.facts, choice.facts.board_facts, attack.prospect
    if facts.player.is_robot and known.is_robots(target):
        is_local = known.has_quarry(facts.player) or bool(attack.way)
        around = [facts.provinces[source]] if is_local else facts.own
        homes = {n for province in around for n in province.neighbours if n in known.protected}
        is_barred = any(not known.is_robots(number) for number in homes)
        who = source if is_local else "it"
        text = f"{who} borders no {'unprotected ' * is_barred}human or neutral province"
        yield Cause(Factor.SPARED, text)
    if choice.weights.berserk_drive and attack.prospect.odds < FAIR_CHANCE:
        yield Cause(Factor.DRIVE, "Berserk attacks whatever the odds")


def _at_its_best(choice: Choice, attack: Attack) -> Cause:
    _, target, _, defenders, *_ = attack.prospect
    found = merits(choice, target)
    if not defenders:
        found.insert(0, (Factor.ARMIES, "is empty"))
    elif not found:
        found.append((Factor.ARMIES, f"holds {armies(defenders)}"))
    return Cause(found[0][0], f"{target} {listing(told for _, told in found[:2])}")


def _no_rival(choice: Choice, attack: Attack) -> Cause:
    facts, (source, target, *_) = choice.facts, attack.prospect
    others = [number for number in facts.targets(source) if number not in (target, *attack.way)]
    if passed := _passed_over(choice, source):
        rest = "every other target" if passed == others else "every target that it leaves"
        return Cause(Factor.ARMIES, f"{rest} next to {source} is too strong")
    if others:
        return Cause(Factor.OTHER_ATTACKS, f"it attacks every target next to {source}")
    known = facts.board_facts
    barred = [
        number
        for number in facts.provinces[source].neighbours
        if known.owner[number] != facts.player.name and number not in (target, *attack.way)
    ]
    kind = "target"
    if known.protected.intersection(barred):
        kind = "target that is open to attack"
    elif barred and facts.player.is_robot:
        kind = "human or neutral province"
    return Cause(Factor.LAND, f"{source} borders no other {kind}")
