"""The personality's part in a robot's orders, and why Auto plays the type that it does."""

from collections.abc import Sequence

from robotturn.game.decisions import Character, Decision, Reasons
from robotturn.game.orders import first_difference
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality, differing
from robotturn.game.words import figure, first_fitting, marked, sentence, standing
from robotturn.robots.auto import Assessment, is_inferior
from robotturn.robots.planner.decide import decide
from robotturn.robots.planner.search import Choice, choose
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.planner.stance import Stance

_SWITCHES = ("berserk", "incompetent")
_FLANKS = "works round flanks"
# Keys that act as one trait, and what it comes to below Average's and above. The likeliest to
# decide are first. Withdrawing changes no attack.
_TRAITS = {
    ("berserk",): ("", "never counts the cost"),
    ("incompetent",): ("", "goes by whim"),
    ("encirclement_multiplier",): ("cares less for flanks", _FLANKS),
    ("aggression_multiplier", "aggression_ceiling"): ("is less bold", "is bolder"),
    ("lead_holding", "holding_margin"): ("is less keen on objectives", "is keener on objectives"),
    ("contact_avoidance",): ("", "shuns battles"),
    ("intent_response",): ("meets its main threat", "wards off its main threat"),
    ("terrain_weight",): ("cares less for ground", "prizes good ground"),
    ("reserve_share",): ("keeps less back", "keeps more back"),
    ("main_axis_ratio",): ("needs a smaller edge", "needs a larger edge"),
}
# These would seem no cause for fewer attacks than Average's, and those none for more.
_FORWARD = ("is bolder", "keeps less back", "needs a smaller edge")
_BACKWARD = ("is less bold", "keeps more back", "needs a larger edge", "shuns battles")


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
    traits = {keys: [k for k in keys if _set_back(own, [k]) != own] for keys in _TRAITS}
    every = [key for keys in traits.values() for key in keys]
    if not every:
        return None

    def with_average(keys: Sequence[str]) -> Choice:
        return choose(Stance(choice.facts, _set_back(own, keys)))

    average = with_average(every)
    made, usual = targets_of(choice.chosen), targets_of(average.chosen)
    if not (differ := set(made) ^ set(usual)):
        return None

    def decides(keys: list[str]) -> bool:
        """Without it the attacks are nearer to Average's, or with it alone nearer to these."""
        without = set(targets_of(with_average(keys).chosen))
        if len(without ^ set(usual)) < len(differ):
            return True
        alone = set(targets_of(with_average([k for k in every if k not in keys]).chosen))
        return len(alone ^ set(made)) < len(differ)

    trait = next((trait for trait, keys in traits.items() if keys and decides(keys)), None)
    causes = _causes(choice, name, own, trait, usual) if trait else ["; no single trait decides"]
    changes = _in_place_of(usual, made)
    text = _line(*(f"Average would {change}{cause}" for change in changes for cause in causes))
    return Character(usual, traits[trait] if trait else every, text)


def _causes(
    choice: Choice, name: str, own: Personality, trait: tuple[str, ...], usual: list[int]
) -> list[str]:
    """The end of its line, in the fullest words first."""
    who = name.title() if name in FIXED_TYPES else f"{name[:1].upper()}{name[1:]}"
    key = next(key for key in trait if _set_back(own, [key]) != own)
    if key in _SWITCHES:
        return [f"; {who} {_TRAITS[trait][1]}"]
    mine, average, made = (
        getattr(own.coefficients, key),
        getattr(AVERAGE, key),
        targets_of(choice.chosen),
    )
    meaning = _TRAITS[trait][mine > average]
    if "lead_holding" in trait:
        meaning = _about_points(choice, _set_back(own, trait), mine > average, usual) or meaning
    has_fewer, has_more = {*made} < {*usual}, {*made} > {*usual}
    if has_fewer and meaning == _FLANKS:
        meaning = "sees nothing to cut off"
    setting = f"{key.removesuffix('_multiplier').replace('_', ' ')} {figure(mine)}"
    if meaning in (_FORWARD if has_fewer else _BACKWARD if has_more else ()):
        return [f": {setting}, against {figure(average)}"]
    return [f"; {who} {meaning} ({setting})", f"; {who} {meaning}"]


def _line(*wordings: str) -> str:
    return sentence(first_fitting(*wordings))


def _about_points(
    choice: Choice, without: Personality, is_above: bool, others: list[int]
) -> str | None:
    """Its two keys make it sit on its points only when it is ahead, or nearly. At all times they
    make it go for objectives, and stay in the points that it takes."""
    mine, usual = choice.stance, Stance(choice.facts, without)
    if mine.holding != usual.holding:
        usual.focus, usual.occupation = mine.focus, mine.occupation
        if {*targets_of(choose(usual).chosen)} != {*targets_of(choice.chosen)}:
            return "digs in at this score" if mine.holding > usual.holding else "digs in less"
    if not choice.facts.board_facts.has_objectives:
        return "stays in what it takes" if is_above else "runs on from what it takes"
    if any(choice.facts.board_facts.points[n] for n in {*others} ^ {*targets_of(choice.chosen)}):
        return None
    return "scorns land with no points" if is_above else "values land with no points"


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
        return [f"{'also ' * bool(made)}attack {marked(added)}", f"add {marked(added)}", count]
    swaps = [f"attack {marked(added)}, not {marked(left, 'or')}", f"attack {marked(added)} instead"]
    if len(usual) != len(made):
        swaps.insert(0, f"{count}: {marked(usual)}")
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
