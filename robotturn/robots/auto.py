"""Auto: reads whose side time is on, then the forces, and picks a fixed type."""

from collections.abc import Iterable
from heapq import nlargest
from typing import NamedTuple

from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.robots.planner.facts import BoardFacts, Camp, PlayerFacts

WEAKEST_NEIGHBOUR, WEAKEST = "weakest-neighbour", "weakest"


class Assessment(NamedTuple):
    plays_as: str
    situation: str
    figures: dict[str, int | float | str]


def assess(facts: PlayerFacts) -> Assessment:
    own, rival, lead = facts.side, facts.rival, facts.lead
    if rival is None:
        return Assessment("aggressive", "enemy-destroyed", {})
    inferior = is_inferior(own.strength, rival.strength)
    overwhelming = own.strength >= 2 * rival.strength and own.strength > 0
    by_forces = "aggressive" if overwhelming else "delay" if inferior else "seize"
    figures: dict[str, int | float | str] = {
        "rival": rival.name,
        "lead": lead,
        "strength": own.strength,
        "rival_strength": rival.strength,
    }
    if facts.player.is_robot:
        figures["rival_is"] = WEAKEST_NEIGHBOUR if facts.borders(rival) else WEAKEST
    if facts.turns_left is None:
        return Assessment(by_forces, "no-limit", figures)
    figures["turns_left"] = facts.turns_left
    if lead <= 0:
        acting, able = _share_that_can_act(facts.board_facts, own)
        rival_acting, rival_able = _share_that_can_act(facts.board_facts, rival)
        figures["share"] = round(acting / able, 4)
        figures["rival_share"] = round(rival_acting / rival_able, 4)
        slower = acting * rival_able < rival_acting * able
        plays_as = "maneuver" if inferior or slower else "aggressive"
        return Assessment(plays_as, "must-break", figures)
    is_robot = facts.player.is_robot
    swing = _swing_now(facts, rival) if is_robot else _swing(facts, rival, facts.turns_left)
    figures["swing"] = swing
    if swing < lead:
        plays_as = "delay" if inferior else "cautious"
        return Assessment(plays_as, "holding-wins", figures)
    return Assessment(by_forces, "reversible", figures)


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
