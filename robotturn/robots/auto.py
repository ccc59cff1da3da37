"""Auto: reads whose side time is on, then the forces, and picks a fixed type."""

from heapq import nlargest
from typing import NamedTuple

from robotturn.game.distances import distances
from robotturn.game.words import counted
from robotturn.robots.outlook import Outlook
from robotturn.robots.survey import Camp, Survey


class Choice(NamedTuple):
    plays_as: str
    situation: str
    figures: dict[str, int | float | str]
    reason: str


def choose(outlook: Outlook) -> Choice:
    own, rival, lead = outlook.side, outlook.rival, outlook.lead
    if rival is None:
        return Choice("aggressive", "enemy-destroyed", {}, "No enemy is left")
    inferior = 5 * own.strength < 4 * rival.strength
    overwhelming = own.strength >= 2 * rival.strength and own.strength > 0
    by_forces = "aggressive" if overwhelming else "delay" if inferior else "seize"
    verdict = "overwhelming, " if overwhelming else "inferior, " if inferior else ""
    forces = f"{verdict}strength {own.strength} to {rival.strength}"
    figures: dict[str, int | float | str] = {
        "rival": rival.name,
        "lead": lead,
        "strength": own.strength,
        "rival_strength": rival.strength,
    }
    if outlook.turns_left is None:
        return Choice(
            by_forces, "no-limit", figures, f"No turn limit; against {rival.name}, {forces}"
        )
    figures["turns_left"] = outlook.turns_left
    if lead <= 0:
        acting, able = _share_that_can_act(outlook.survey, own)
        rival_acting, rival_able = _share_that_can_act(outlook.survey, rival)
        figures["share"] = round(acting / able, 4)
        figures["rival_share"] = round(rival_acting / rival_able, 4)
        slower = acting * rival_able < rival_acting * able
        if slower:
            forces += f"; {acting / able:.0%} of it can act, to {rival_acting / rival_able:.0%}"
        score = f"{counted(-lead, 'point')} behind" if lead else "Level with"
        plays_as = "maneuver" if inferior or slower else "aggressive"
        return Choice(plays_as, "must-break", figures, f"{score} {rival.name}; {forces}")
    swing = figures["swing"] = _swing(outlook, rival, outlook.turns_left)
    score = f"{counted(lead, 'point')} ahead of {rival.name}, who can swing"
    if swing < lead:
        plays_as = "delay" if inferior else "cautious"
        return Choice(plays_as, "holding-wins", figures, f"{score} only {swing}; {forces}")
    return Choice(by_forces, "reversible", figures, f"{score} {swing}; {forces}")


def _slots(survey: Survey, camp: Camp) -> tuple[int, int]:
    """Attack slots and move slots."""
    rules = survey.board.rules
    heads = sum(survey.board.has_head(player) for player in camp.players)
    free = len(camp.players) - heads
    return heads + free * rules.max_attacks, free * rules.max_moves


def _share_that_can_act(survey: Survey, camp: Camp) -> tuple[int, int]:
    """As a fraction, so that equal shares compare as equal."""
    manned = sum(p.armies > 0 for player in camp.players for p in survey.owned[player.name])
    return (min(sum(_slots(survey, camp)), manned), manned) if manned else (1, 1)


def _swing(outlook: Outlook, rival: Camp, turns_left: int) -> int:
    survey = outlook.survey
    captures = _slots(survey, rival)[0] * turns_left
    held = [p.number for player in rival.players for p in survey.owned[player.name]]
    gains = [
        survey.points[number] * (2 if survey.owner[number] in outlook.friends else 1)
        for number, steps in distances(survey.borders, held, captures).items()
        if steps
    ]
    return sum(nlargest(captures, gains))
