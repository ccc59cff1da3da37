"""Auto: reads whose side time is on, then the forces, and picks a fixed type.

Every planner uses this, so a change here changes the orders of released ones.
"""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.game.words import counted
from robotturn.robots.board_facts import BoardFacts, Camp
from robotturn.robots.player_facts import PlayerFacts

WEAKEST_NEIGHBOUR, WEAKEST = "weakest-neighbour", "weakest"


class Choice(NamedTuple):
    plays_as: str
    situation: str
    figures: dict[str, int | float | str]
    reason: str


def choose(facts: PlayerFacts) -> Choice:
    own, rival, lead = facts.side, facts.rival, facts.lead
    if rival is None:
        return Choice("aggressive", "enemy-destroyed", {}, "No enemy is left")
    inferior = is_inferior(own.strength, rival.strength)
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
    if facts.local_rival:
        figures["rival_is"] = WEAKEST_NEIGHBOUR if facts.borders(rival) else WEAKEST
    if facts.turns_left is None:
        return Choice(
            by_forces, "no-limit", figures, f"No turn limit; against {rival.name}, {forces}"
        )
    figures["turns_left"] = facts.turns_left
    if lead <= 0:
        acting, able = _share_that_can_act(facts.board_facts, own)
        rival_acting, rival_able = _share_that_can_act(facts.board_facts, rival)
        figures["share"] = round(acting / able, 4)
        figures["rival_share"] = round(rival_acting / rival_able, 4)
        slower = acting * rival_able < rival_acting * able
        if slower:
            forces += f"; {acting / able:.0%} of it can act, to {rival_acting / rival_able:.0%}"
        score = f"{counted(-lead, 'point')} behind" if lead else "Level with"
        plays_as = "maneuver" if inferior or slower else "aggressive"
        return Choice(plays_as, "must-break", figures, f"{score} {rival.name}; {forces}")
    swing = (
        _swing_now(facts, rival) if facts.local_rival else _swing(facts, rival, facts.turns_left)
    )
    figures["swing"] = swing
    score = f"{counted(lead, 'point')} ahead of {rival.name}, who can swing"
    if swing < lead:
        plays_as = "delay" if inferior else "cautious"
        return Choice(plays_as, "holding-wins", figures, f"{score} only {swing}; {forces}")
    return Choice(by_forces, "reversible", figures, f"{score} {swing}; {forces}")


def is_inferior(strength: int, rival_strength: int) -> bool:
    return 5 * strength < 4 * rival_strength


def _slots(board_facts: BoardFacts, camp: Camp) -> tuple[int, int]:
    """Attack slots and move slots."""
    rules = board_facts.board.rules
    heads = sum(board_facts.board.has_head(player) for player in camp.players)
    free = len(camp.players) - heads
    return heads + free * rules.max_attacks, free * rules.max_moves


def _share_that_can_act(board_facts: BoardFacts, camp: Camp) -> tuple[int, int]:
    """As a fraction, so that equal shares compare as equal."""
    manned = sum(p.armies > 0 for player in camp.players for p in board_facts.owned[player.name])
    return (min(sum(_slots(board_facts, camp)), manned), manned) if manned else (1, 1)


def _swing(facts: PlayerFacts, rival: Camp, turns_left: int) -> int:
    board_facts = facts.board_facts
    captures = _slots(board_facts, rival)[0] * turns_left
    held = [p.number for player in rival.players for p in board_facts.owned[player.name]]
    reached = distances(board_facts.borders, held, captures)
    return _most_gained(facts, (number for number, steps in reached.items() if steps), captures)


def _swing_now(facts: PlayerFacts, rival: Camp) -> int:
    """From the neighbours that one of its stacks would have the better of."""
    board, (colour,) = facts.board, rival.players
    beaten = {
        target.number
        for stack in facts.board_facts.owned[colour.name]
        for target in map(facts.provinces.__getitem__, stack.neighbours)
        if (target.owner is None or board.players[target.owner].side != colour.side)
        and target.number not in facts.board_facts.protected
        and stack.armies * colour.effectiveness > target.armies * resistance(board, target)
    }
    return _most_gained(facts, beaten, board.rules.max_attacks)


def _most_gained(facts: PlayerFacts, provinces: Iterable[int], captures: int) -> int:
    """A point that is taken from Auto's own side counts double."""
    known = facts.board_facts
    gains = (known.points[n] * (2 if known.owner[n] in facts.friends else 1) for n in provinces)
    return sum(nlargest(captures, gains))
