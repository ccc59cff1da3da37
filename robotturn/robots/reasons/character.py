"""The personality's part in a robot's orders, and why Auto plays the type that it does."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from robotturn.game.decisions import Character, Decision, Reasons
from robotturn.game.orders import first_difference
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality, differing
from robotturn.game.words import counted, figure, listing, standing
from robotturn.robots.auto import Assessment, is_inferior
from robotturn.robots.planner.decide import decide
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.search import Choice, choose
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.planner.stance import Stance
from robotturn.robots.reasons.phrases import rival_as

Attacks = Callable[..., list[int]]  # what it would attack with these keys set back

# What a figure below Average's and one above it come to. The likeliest to decide are first.
_MEANINGS = {
    "aggression_multiplier": ("is less bold", "is bolder"),
    "contact_avoidance": ("", "shuns battles and enemy stacks"),
    "encirclement_multiplier": ("cares less for cutting off", "works round the flanks"),
    "lead_holding": ("cares less for keeping its points", "cares more for keeping its points"),
    "intent_response": ("strikes where the enemy gathers", "guards where the enemy is heading"),
    "terrain_weight": ("cares less for good ground", "cares more for good ground"),
    "holding_margin": ("is slower to sit on its points", "is quicker to sit on its points"),
    "reserve_share": ("keeps less back", "keeps more back"),
    "main_axis_ratio": ("attacks with a smaller edge", "waits for a larger edge"),
    "aggression_ceiling": ("limits its boldness more", "limits its boldness less"),
    "withdraw_willingness": ("is slower to withdraw", "is quicker to withdraw"),
}
_SWITCHES = {
    "berserk": "heeds neither odds nor losses",
    "incompetent": "picks its targets by whim",
}


def with_character(
    decision: Decision, facts: PlayerFacts, name: str, own: Personality, reasons: Reasons
) -> Decision:
    """Finds what decided by planning again, with keys of the personality set back to Average's."""

    @cache
    def set_back(*keys: str) -> Choice:
        return choose(Stance(facts, _set_back(own, *keys)))

    made = [attack.target for attack in decision.prospects]
    character = _character(name, own, made, lambda *keys: targets_of(set_back(*keys).chosen))
    decision = decision._replace(character=character)
    if reasons < Reasons.FULL:
        return decision
    others = {key: decide(set_back(key)) for key in differing(AVERAGE, own.coefficients)}
    return _with_deciders(decision, own, others)


def _character(name: str, own: Personality, made: list[int], attacks: Attacks) -> Character | None:
    """None if Average would attack the same provinces."""
    keys = [key for key in (*_SWITCHES, *_MEANINGS) if _set_back(own, key) != own]
    usual = attacks(*keys) if keys else made
    if set(usual) == set(made):
        return None
    who = name.title() if name in FIXED_TYPES else f"{name[:1].upper()}{name[1:]}"
    told = f"Average would {_in_place_of(usual, made)}"
    changes = []
    for key in (key for key in keys if set(attacks(key)) != set(made)):
        if set(attacks(key)) == set(usual) or key in _SWITCHES:
            return Character(usual, [key], f"{told}. {who} {_meaning(own, key)}.")
        changes.append(key)
    if changes:
        text = f"{told}. One cause is that {who} {_meaning(own, changes[0])}."
        return Character(usual, changes[:1], text)
    together = listing(_values(own, key) for key in _fewest(keys, made, attacks))
    return Character(usual, keys, f"{told}. Together, {together} decide.")


def _fewest(keys: Sequence[str], made: list[int], attacks: Attacks) -> list[str]:
    """Keys that change its attacks together, less each that they can do without."""
    needed = list(keys)
    for key in reversed(keys):
        others = [other for other in needed if other != key]
        if len(others) > 1 and set(attacks(*others)) != set(made):
            needed = others
    return needed


def _with_deciders(decision: Decision, own: Personality, others: dict[str, Decision]) -> Decision:
    """Each coefficient that, alone set back to Average's, changes the orders; with the change."""
    orders, targets = {}, {}
    for key, other in others.items():
        setting = f"at Average's {getattr(AVERAGE, key):g}, not {getattr(own.coefficients, key):g}"
        if change := first_difference("", decision.orders, other.orders):
            now, then = (f"'{order}'" if order else "nothing" for order in (change.old, change.new))
            orders[key] = f"{setting}, order {change.number} would be {then}, not {now}"
        if other.targets != decision.targets:
            instead = listing(sorted(other.targets)) or "nothing"
            only = "only " if other.targets and other.targets < decision.targets else ""
            targets[key] = f"{setting}, it would attack {only}{instead}"
    return decision._replace(decided_by=orders, other_targets=targets)


def _set_back(own: Personality, *keys: str) -> Personality:
    usual = {key: getattr(AVERAGE, key) for key in keys if key in _MEANINGS}
    return Personality(
        own.coefficients._replace(**usual),
        own.berserk and "berserk" not in keys,
        own.incompetent and "incompetent" not in keys,
    )


def _in_place_of(usual: list[int], made: list[int]) -> str:
    if not usual:
        return "make no attack"
    if set(usual) < set(made):
        return f"attack only {listing(usual)}"
    if made and set(made) < set(usual):
        return f"also attack {listing(n for n in usual if n not in made)}"
    return f"attack {listing(usual)}"


def _meaning(own: Personality, key: str) -> str:
    if key in _SWITCHES:
        return f"{_SWITCHES[key]}: the {key} switch is on, and Average's is off"
    is_above = getattr(own.coefficients, key) > getattr(AVERAGE, key)
    mine, usual = (figure(getattr(figures, key)) for figures in (own.coefficients, AVERAGE))
    return f"{_MEANINGS[key][is_above]}: {key.replace('_', ' ')} {mine}, against Average's {usual}"


def _values(own: Personality, key: str) -> str:
    if key in _SWITCHES:
        return f"the {key} switch"
    mine, usual = (figure(getattr(figures, key)) for figures in (own.coefficients, AVERAGE))
    return f"{key.replace('_', ' ')} ({mine}, against {usual})"


def why_plays(facts: PlayerFacts, assessment: Assessment) -> str:
    plays_as, situation, figures = assessment
    told = f"Plays {plays_as.title()}"
    if not figures:
        return f"{told}: no enemy is left."
    name, lead = str(figures["rival"]), int(figures["lead"])
    rival = f"{name} ({rival_as(facts)})" if len(facts.camps) > 1 else name
    if situation == "no-limit":
        return f"{told}: the game has no last turn, and it has {_strength(figures, rival)}."
    told += f": it is {standing(lead, rival)}"
    strength = _strength(figures, name)
    if situation == "must-break":
        if plays_as == "aggressive":
            return f"{told}, so it must attack."
        if is_inferior(int(figures["strength"]), int(figures["rival_strength"])):
            return f"{told}, so it must attack, but has only {strength}."
        return f"{told}, so it must attack, but its armies are more scattered than {name}'s."
    swing = counted(int(figures["swing"]), "point")
    left = int(figures["turns_left"])
    when = "on this last turn" if left == 1 else f"in the {left} turns left"
    if situation == "reversible":
        return f"{told}, who could make up {swing} {when}; it has {strength}."
    gain = f"only {swing}" if figures["swing"] else "none"
    weak = f", but it has only {strength}" if plays_as == "delay" else ""
    return f"{told}, who is projected to make up {gain} {when}{weak}."


def _strength(figures: Mapping[str, int | float | str], rival: str) -> str:
    own, theirs = int(figures["strength"]), int(figures["rival_strength"])
    if not theirs:
        return f"{'armies' if own else 'no army'} while {rival} has none"
    # Rounded down, so that it never seems to have reached a threshold that it has not.
    if own >= 2 * theirs:
        return f"{own * 10 // theirs / 10:g} times the strength of {rival}"
    return f"{own * 100 // theirs}% of the strength of {rival}"
