"""The personality's part in a robot's attacks, found by planning again."""

from collections.abc import Callable, Iterator, Sequence

from robotturn.game.decisions import Character
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality
from robotturn.game.words import figure, listing

Attacks = Callable[[Personality], list[int]]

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


def character(name: str, own: Personality, made: list[int], attacks: Attacks) -> Character | None:
    """None if Average would attack the same provinces."""
    differing = [key for key in (*_SWITCHES, *_MEANINGS) if _set_back(own, key) != own]
    usual = attacks(Personality(AVERAGE)) if differing else made
    if set(usual) == set(made):
        return None
    who = name.title() if name in FIXED_TYPES else f"{name[:1].upper()}{name[1:]}"
    told = f"Average would {_in_place_of(usual, made)}"
    changes = []
    for key, then in _changes(own, differing, made, attacks):
        if set(then) == set(usual) or key in _SWITCHES:
            return Character(usual, [key], f"{told}. {who} {_meaning(own, key)}.")
        changes.append(key)
    if changes:
        text = f"{told}. One cause is that {who} {_meaning(own, changes[0])}."
        return Character(usual, changes[:1], text)
    together = listing(_values(own, key) for key in _fewest(own, differing, made, attacks))
    return Character(usual, differing, f"{told}. Together, {together} decide.")


def _changes(
    own: Personality, keys: Sequence[str], made: list[int], attacks: Attacks
) -> Iterator[tuple[str, list[int]]]:
    for key in keys:
        if set(then := attacks(_set_back(own, key))) != set(made):
            yield key, then


def _fewest(own: Personality, keys: Sequence[str], made: list[int], attacks: Attacks) -> list[str]:
    """Keys that change its attacks together, less each that they can do without."""
    needed = list(keys)
    for key in reversed(keys):
        others = [other for other in needed if other != key]
        if len(others) > 1 and set(attacks(_set_back(own, *others))) != set(made):
            needed = others
    return needed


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
