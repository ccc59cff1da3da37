"""Why Auto plays the type that it does."""

from collections.abc import Mapping

from robotturn.game.words import counted
from robotturn.robots.auto import Reading, is_inferior
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.reasons.phrases import rival_as, standing


def why_plays(facts: PlayerFacts, reading: Reading) -> str:
    plays_as, situation, figures = reading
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
    when = "this turn" if facts.player.is_robot else "by the end"
    if situation == "reversible":
        return f"{told}, who could make up {swing} {when}; it has {strength}."
    gain = f"only {swing}" if figures["swing"] else "none"
    weak = f", but it has only {strength}" if plays_as == "delay" else ""
    return f"{told}, who could make up {gain} {when}{weak}."


def _strength(figures: Mapping[str, int | float | str], rival: str) -> str:
    own, theirs = int(figures["strength"]), int(figures["rival_strength"])
    if not theirs:
        return f"{'armies' if own else 'no army'} while {rival} has none"
    # Rounded down, so that it never seems to have reached a threshold that it has not.
    if own >= 2 * theirs:
        return f"{own * 10 // theirs / 10:g} times the strength of {rival}"
    return f"{own * 100 // theirs}% of the strength of {rival}"
