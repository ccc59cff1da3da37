"""Why a robot makes an attack."""

import re
from collections.abc import Iterable

from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.odds import odds, resistance
from robotturn.game.words import MOST_WORDS, fitted, listing
from robotturn.robots.planner.attacks import PlannedAttack
from robotturn.robots.planner.search import Choice
from robotturn.robots.planner.sorties import Chain, Sorties, as_rank, targets_of
from robotturn.robots.planner.weights import ALWAYS
from robotturn.robots.reasons.comparison import compared
from robotturn.robots.reasons.contrast import Contrast, by_target, source_of
from robotturn.robots.reasons.merits import merits
from robotturn.robots.reasons.phrases import NEVER_IDLE

FAIR_CHANCE = 0.4  # below these odds, nobody asks why it did not attack
_NEARLY_AS_STRONG = 0.6  # a second cause with this share of the first is told in the table too


def why_attacked(choice: Choice, target: int) -> Explanation:
    attack = by_target(choice, choice.chosen)[target]
    rival = most_tempting(choice, _within_reach(choice, attack))
    outweighed = None
    if choice.weights.berserk_drive and attack.prospect.odds < FAIR_CHANCE:
        charge = Cause(Factor.DRIVE, "Berserk attacks whatever the odds")
        causes = told = [charge, *_on_its_own(choice, attack, has_rival=rival is not None)]
        rival = None
    elif rival is None:
        causes = told = _on_its_own(choice, attack, has_rival=False)
    else:
        contrast = Contrast(choice, instead(choice, target, rival), target, rival)
        weighed, outweighed = compared(contrast)
        causes = [cause for _, cause in weighed]
        told = [c for weight, c in weighed[:2] if weight >= _NEARLY_AS_STRONG * weighed[0][0]]
    clauses = [cause.text for cause in told]
    if ways := _turning_on_a_robot(choice, attack):
        causes = [Cause(Factor.SPARED, ways[0]), *causes]
        has_room = (way for way in ways if fitted([way, clauses[0]]) != way)
        clauses.insert(0, next(has_room, ways[0]))
    if _only_as_spearhead(choice, target):
        causes = [Cause(Factor.DRIVE, NEVER_IDLE), *causes]
        clauses.insert(bool(ways), NEVER_IDLE)
    if str(target) not in re.findall(r"\d+", fitted(clauses)):
        clauses += [f"{target} {merit}" for _, merit in _draws(choice, attack)[:1]]
    return Explanation(target, True, rival, tuple(causes), outweighed, fitted(clauses))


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


def _only_as_spearhead(choice: Choice, target: int) -> bool:
    """Whether Berserk's main force would make no attack, were it like its other stacks."""
    scorer = choice.scorer
    if not choice.weights.berserk_drive or source_of(choice.chosen, target) != scorer.spearhead:
        return False
    favour = as_rank(ALWAYS - choice.weights.berserk_drive)
    options = [
        [s._replace(rank=s.rank - favour) if s.source == scorer.spearhead else s for s in stack]
        for stack in choice.options
    ]
    return all(sortie.source != scorer.spearhead for sortie in Choice(scorer, options).best())


def _swap(chain: Chain, target: int, rival: int) -> Chain:
    return (*chain[: chain.index(target)], rival) if target in chain else chain


def _passed_over(choice: Choice, source: int) -> list[int]:
    made = targets_of(choice.chosen)
    return [number for number in choice.facts.targets(source) if number not in made]


def _within_reach(choice: Choice, attack: PlannedAttack) -> list[int]:
    """The other targets of the same armies that a player might ask about."""
    source, _, sent, *_ = attack.prospect
    at_hand = sent if attack.way else choice.facts.provinces[source].armies
    least = min(FAIR_CHANCE, attack.prospect.odds)
    return [n for n in _passed_over(choice, source) if chance(choice, at_hand, n) >= least]


def _turning_on_a_robot(choice: Choice, attack: PlannedAttack) -> list[str]:
    """Why it may, in the fullest words first."""
    facts, known, (source, target, *_) = choice.facts, choice.facts.board_facts, attack.prospect
    if not (facts.player.is_robot and known.is_robots(target)):
        return []
    is_local = known.has_quarry(facts.player) or bool(attack.way)
    around = [facts.provinces[source]] if is_local else facts.own
    who = source if is_local else "it"
    if not all(known.is_robots(number) for province in around for number in province.neighbours):
        return [f"{who} borders no unprotected human or neutral province"]
    return [f"{who} borders no human or neutral province", f"{who} borders only robots"]


def _draws(choice: Choice, attack: PlannedAttack) -> list[tuple[Factor, str]]:
    found = merits(choice, attack.prospect.target)
    return found if attack.prospect.defenders else [(Factor.ARMIES, "is empty"), *found]


def _on_its_own(choice: Choice, attack: PlannedAttack, has_rival: bool) -> list[Cause]:
    """What it has to offer, and why there is nothing to compare it with."""
    source, target, *_ = attack.prospect
    found = _draws(choice, attack)
    others = [n for n in choice.facts.targets(source) if n not in (target, *attack.way)]
    if not others:
        found = [*found[:1], (Factor.LAND, f"is the only {_kind(choice, attack)} next to {source}")]
    causes = []
    if found:
        both, first = (f"{target} {listing(told for _, told in found[:n])}" for n in (2, 1))
        causes.append(Cause(found[0][0], both if len(both.split()) <= MOST_WORDS else first))
    if has_rival or not others:
        return causes
    if passed := _passed_over(choice, source):
        rest = "every other target" if passed == others else "what it leaves alone"
        strong = "harder to take" if choice.weights.berserk_drive else "too strong"
        if attack.prospect.odds < FAIR_CHANCE:
            strong = "stronger still"
        return [*causes, Cause(Factor.ARMIES, f"{rest} next to {source} is {strong}")]
    return [*causes, Cause(Factor.OTHER_ATTACKS, f"it attacks every target next to {source}")]


def _kind(choice: Choice, attack: PlannedAttack) -> str:
    """What sets its only target apart from the neighbours that it may not attack."""
    facts, known, (source, target, *_) = choice.facts, choice.facts.board_facts, attack.prospect
    barred = [
        number
        for number in facts.provinces[source].neighbours
        if known.owner[number] != facts.player.name and number not in (target, *attack.way)
    ]
    if known.protected.intersection(barred):
        return "unprotected target"
    return "human or neutral province" if barred and facts.player.is_robot else "target"
