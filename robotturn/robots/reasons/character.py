"""The personality's part in a robot's orders, and why Auto plays the type that it does."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain

from robotturn.game.causes import Factor
from robotturn.game.decisions import Character, Decision, Reasons
from robotturn.game.orders import first_difference
from robotturn.game.personalities import AVERAGE, Personality, called, differing
from robotturn.game.words import figure, first_fitting, marked, sentence, standing
from robotturn.robots.auto import Assessment, is_inferior
from robotturn.robots.planner.decide import decide
from robotturn.robots.planner.search import Choice, choose, scorer_for
from robotturn.robots.planner.sorties import Scorer, Sorties, score, targets_of
from robotturn.robots.planner.stance import Stance
from robotturn.robots.planner.weights import ALWAYS
from robotturn.robots.reasons.attacks import EASY
from robotturn.robots.reasons.contrast import DECIDES, Contrast, by_target

_SWITCHES = {"berserk": "never counts the cost", "incompetent": "goes by whim"}
_POINTLESS = "rates land with no points low"
_BOLDNESS = ("aggression_multiplier", "aggression_ceiling")
_POINTS = ("lead_holding", "holding_margin")
_FLANKS, _GROUND = ("encirclement_multiplier",), ("terrain_weight",)
_EDGE, _INTENT = ("main_axis_ratio",), ("intent_response",)
_RESERVE, _CONTACT = ("reserve_share",), ("contact_avoidance",)
# Keys that act as one. Withdrawing changes no attack.
_TRAITS = (_BOLDNESS, _POINTS, _FLANKS, _CONTACT, _INTENT, _GROUND, _RESERVE, _EDGE)

# For each part of the score: the trait that is likeliest to be behind it, how much a stance cares
# for it, and the words for one that cares less than Average, and more.
_CARES: dict[Factor, tuple[tuple[str, ...], Callable[[Stance], float], str, str]] = {
    Factor.ODDS: (_BOLDNESS, lambda s: s.caution, "takes worse odds", "wants better odds"),
    Factor.ARMIES: (_BOLDNESS, lambda s: s.caution, "is readier to fight", "shuns battles"),
    Factor.EXPOSURE: (_BOLDNESS, lambda s: s.caution, "risks a counterattack", ""),
    Factor.EFFECTIVENESS: (_BOLDNESS, lambda s: s.wear, "is bolder", "saves its effectiveness"),
    Factor.RATIO: (
        _EDGE,
        lambda s: s.main_axis_ratio,
        "needs less of an edge",
        "needs more of an edge",
    ),
    Factor.CONTACT: (
        _CONTACT,
        lambda s: s.coefficients.contact_avoidance,
        "",
        "keeps its distance",
    ),
    Factor.POINTS: (_POINTS, lambda s: s.focus, "is less set on points", "is keener on objectives"),
    Factor.APPROACH: (_POINTS, lambda s: s.focus, "is less set on points", "keeps near objectives"),
    Factor.LAND: (_POINTS, lambda s: -s.focus, _POINTLESS, "values any capture more"),
    Factor.HOLDING: (_POINTS, lambda s: s.holding, "digs in less", ""),
    Factor.OCCUPATION: (_POINTS, lambda s: s.occupation, "runs on", "stays in what it takes"),
    Factor.DEFENCE: (
        _GROUND,
        lambda s: s.coefficients.terrain_weight,
        "minds ground less",
        "prizes good ground",
    ),
    Factor.ENCIRCLEMENT: (_FLANKS, lambda s: s.ring, "minds flanks less", "works round flanks"),
    Factor.FRONTAL: (_FLANKS, lambda s: s.frontal, "", "works round flanks"),
    Factor.INTENT: (_INTENT, lambda s: max(-s.response, 0), "", "meets its main threat"),
}


def with_character(
    decision: Decision, choice: Choice, name: str, own: Personality, reasons: Reasons
) -> Decision:
    """Finds what decided by planning again, with keys of the personality set back to Average's."""
    decision = decision._replace(character=_character(choice, name, own))
    if reasons < Reasons.FULL:
        return decision
    keys = differing(AVERAGE, own.coefficients)
    others = {key: decide(choose(Stance(choice.facts, _set_back(own, [key])))) for key in keys}
    return _with_deciders(decision, own, others)


def _character(choice: Choice, name: str, own: Personality) -> Character | None:
    """None if Average would attack the same provinces."""
    every = [key for key in chain(_SWITCHES, *_TRAITS) if _set_back(own, [key]) != own]
    if not every:
        return None
    average = choose(Stance(choice.facts, _set_back(own, every)))
    made, usual = targets_of(choice.chosen), targets_of(average.chosen)
    if set(made) == set(usual):
        return None

    @cache
    def averages_lead(keys: tuple[str, ...]) -> float:
        """Of Average's plan over its own, with these keys set back. No search is needed."""
        scorer = scorer_for(Stance(choice.facts, _set_back(own, keys)))
        plans = (_as_scored(scorer, plan) for plan in (average.chosen, choice.chosen))
        theirs, mine = (-ALWAYS if p is None else score(Choice(scorer, []).rank(p)) for p in plans)
        return theirs - mine

    likeliest, meaning = _cares_for(choice, average)
    every_trait = (*((switch,) for switch in _SWITCHES), likeliest, *_TRAITS)
    traits = [keys for trait in every_trait if (keys := tuple(k for k in trait if k in every))]
    keys = next((k for k in traits if averages_lead(k) > 0), ()) or max(traits, key=averages_lead)
    who = called(name)
    if keys == ("berserk",) and len(usual) < len(made) == choice.stance.slots:
        meaning = "attacks all that it can"
    elif keys[0] in _SWITCHES:
        meaning = _SWITCHES[keys[0]]
    causes = [f"{who} {meaning}"]
    if keys[0] in likeliest:
        key, value = keys[0].removesuffix("_multiplier"), getattr(own.coefficients, keys[0])
        causes.insert(0, f"{causes[0]} ({key.replace('_', ' ')} {figure(value)})")
    changes = _in_place_of(usual, made)
    wordings = (f"Average would {change}; {cause}" for change in changes for cause in causes)
    return Character(usual, list(keys), _line(*wordings))


def _cares_for(own: Choice, average: Choice) -> tuple[tuple[str, ...], str]:
    """Each of the two weighs both plans. This is what they weigh most differently."""
    mine, usual = _weighing(own, average.chosen), _weighing(average, own.chosen)
    if not (mine and usual):
        return _RESERVE, "keeps less back" if mine else "keeps more back"
    here, there = mine.parts(), usual.parts()
    gaps = {factor: round(here[factor] + there[factor], 6) for factor in _CARES}
    made, theirs = by_target(own, own.chosen), by_target(average, average.chosen)
    is_wary = own.stance.caution > average.stance.caution
    if is_wary and all(theirs[number].chance > EASY for number in mine.lost):
        del gaps[Factor.ODDS]  # no player would see odds as the cause
    for factor in sorted(gaps, key=lambda factor: -gaps[factor]):
        trait, how_much, less, more = _CARES[factor]
        extra = how_much(own.stance) - how_much(average.stance)
        if gaps[factor] < DECIDES * max(gaps.values()):
            break
        if extra > 0 and here[factor] > 0:
            return trait, _more(mine, factor) or more
        if extra < 0 and (there[factor] > 0 or factor is Factor.ARMIES):
            is_sure = factor is Factor.ODDS and all(made[n].chance > EASY for n in mine.won)
            return trait, "is bolder" if is_sure else less
    # They weigh alike, but would not send the same armies.
    sent, usually = (sum(sum(s.sent) for s in plan) for plan in (mine.other, average.chosen))
    return _RESERVE, "keeps more back" if sent < usually else "sends more of its armies"


def _more(mine: Contrast, factor: Factor) -> str | None:
    """Where the two plans allow more exact words."""
    if factor is Factor.EXPOSURE:
        return f"fears an attack on #{mine.worst_garrison(factor)[0]}"
    if factor is Factor.HOLDING:
        lead = mine.choice.facts.lead
        return f"digs in {'on its lead' if lead > 0 else 'though behind' if lead else 'when level'}"
    if factor is Factor.POINTS and not any(map(mine.choice.prizes.is_wanted, mine.won)):
        return _POINTLESS
    return "sees nothing to cut off there" if factor is Factor.FRONTAL and not mine.won else None


def _weighing(choice: Choice, other: Sorties) -> Contrast | None:
    scored = _as_scored(choice.scorer, other)
    return None if scored is None else Contrast(choice, scored)


def _as_scored(scorer: Scorer, plan: Sorties) -> Sorties | None:
    """Another's plan. None if it keeps back the armies that this needs."""
    again = [scorer.sortie(s.source, s.chains) if s.source in scorer.free else None for s in plan]
    return tuple(filter(None, again)) if all(again) else None


def _line(*wordings: str) -> str:
    return sentence(first_fitting(*wordings))


def _with_deciders(decision: Decision, own: Personality, others: dict[str, Decision]) -> Decision:
    """Each coefficient that, alone set back to Average's, changes the orders; with the change."""
    orders, targets = {}, {}
    for key, other in others.items():
        setting = f"at Average's {getattr(AVERAGE, key):g}, not {getattr(own.coefficients, key):g}"
        if change := first_difference("", decision.orders, other.orders):
            now, then = (f"'{order}'" if order else "nothing" for order in (change.old, change.new))
            orders[key] = f"{setting}, order {change.number} would be {then}, not {now}"
        if other.targets != decision.targets:
            instead = _in_place_of(sorted(other.targets), sorted(decision.targets))[0]
            targets[key] = f"{setting}, it would {instead}"
    return decision._replace(decided_by=orders, other_targets=targets)


def _set_back(own: Personality, keys: Sequence[str]) -> Personality:
    usual = {key: getattr(AVERAGE, key) for key in keys if key not in _SWITCHES}
    return Personality(
        own.coefficients._replace(**usual),
        own.berserk and "berserk" not in keys,
        own.incompetent and "incompetent" not in keys,
    )


def _in_place_of(usual: list[int], made: list[int]) -> list[str]:
    """How the first attacks differ from the second, in the fullest words first."""
    added, left = [n for n in usual if n not in made], [n for n in made if n not in usual]
    count = f"make {'more' if len(usual) > len(made) else 'fewer'} attacks"
    if not usual:
        return ["hold"]
    if not added:
        return [f"not attack {marked(left, 'or')}", f"skip {marked(left)}", count]
    if not left:
        return [
            f"{'also ' * bool(made)}attack {marked(added)}",
            f"{'add' if made else 'try'} {marked(added)}",
            count,
        ]
    swaps = [f"attack {marked(added)}, not {marked(left, 'or')}", f"attack {marked(added)} instead"]
    return [*swaps, f"prefer {marked(added)}", f"prefer #{added[0]}"]


def why_plays(assessment: Assessment) -> str:
    """What it read, and never what it will do: a robot that must break through may well hold."""
    plays_as, situation, figures = assessment
    told = f"Plays {plays_as.title()}:"
    if not figures:
        return f"{told} no enemy is left."
    name, lead = str(figures["rival"]), int(figures["lead"])
    own, theirs = int(figures["strength"]), int(figures["rival_strength"])
    score, is_weak = standing(lead, name), is_inferior(own, theirs)
    if not theirs:
        return _line(f"{told} it is {score}, who has no army")
    # Rounded down, so that it never seems to have reached a threshold that it has not.
    strength = f"{'only ' * is_weak}{own * 100 // theirs}% as strong"
    if own >= 2 * theirs:
        strength = f"{own * 10 // theirs / 10:g} times as strong"
    if situation == "must-break":
        strength = "more scattered" if plays_as == "maneuver" and not is_weak else strength
        wordings = [f"it is {score}, and {strength}", f"{score}, and {strength}"]
    elif situation == "no-limit":
        wordings = [f"{strength} as {name}, neither weak nor overwhelming"] * (plays_as == "seize")
        wordings += [f"it is {strength} as its rival, {name}"]
    else:
        safety = "looks safe" if situation == "holding-wins" else "is not safe"
        wordings = [
            f"its {lead}-point lead on {name} {safety}; it is {strength}",
            f"{strength} as {name}; its lead {safety}",
            f"{strength}; its lead {safety}",
        ]
    return _line(*(f"{told} {wording}" for wording in wordings))
