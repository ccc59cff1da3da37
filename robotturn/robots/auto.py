"""Auto: reads whose side time is on, then the forces, and picks a fixed type."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from robotturn.game.odds import resistance
from robotturn.robots.planner.factors import total
from robotturn.robots.planner.facts import BoardFacts, Camp, PlayerFacts

WEAKEST_NEIGHBOUR, WEAKEST = "weakest-neighbour", "weakest"
_TURNS_A_POINT = 5
_GARRISON = 8  # armies that the rival leaves to hold each point, until the last turn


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
    figures["swing"] = swing = _swing(facts, rival, facts.turns_left)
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
    """What the rival could make up by the end. The margin is for the armies that it will raise."""
    return sum(_projected_gains(facts, rival, turns_left)) + turns_left // _TURNS_A_POINT


def _projected_gains(facts: PlayerFacts, rival: Camp, turns_left: int) -> Iterator[int]:
    """The rival's armies, as one, take the cheapest points first until they or their attacks are
    spent. A point that is taken from Auto's own side counts double."""
    known, board = facts.board_facts, facts.board
    force: float = rival.strength
    attacks = _slots(known, rival)[0] * turns_left
    # Where attacks are scarce, an easy capture is no bargain: each uses up its share of the force.
    each = force / max(attacks, 1)
    garrison = _GARRISON * rival.players[0].effectiveness * (turns_left > 1)
    allies = {player.name for player in known.sides[rival.players[0].side].players}
    is_ever_open = board.turn + turns_left - 1 > board.rules.headhunting_turns
    held = [p.number for player in rival.players for p in known.owned[player.name]]
    reached = {*held, *(() if is_ever_open else known.protected)}
    tolls: dict[int, float] = {}  # of the provinces that it has come to, and has yet to take

    def gain(number: int) -> int:
        return known.points[number] * (2 if known.owner[number] in facts.friends else 1)

    # A way ends at the first province with points.
    ways: list[tuple[float, int, tuple[int, ...]]] = [(0.0, number, ()) for number in sorted(held)]
    while ways and attacks and force > 0:
        _, end, way = heappop(ways)
        way = tuple(number for number in way if number in tolls)
        toll = total(tolls[number] for number in way)
        if toll >= force or len(way) > attacks:
            continue
        if way and gain(end):
            yield gain(end)
            for number in way:
                del tolls[number]
            force, attacks, way, toll = force - toll - garrison, attacks - len(way), (), 0.0
        for number in known.borders[end]:
            if number not in reached and known.owner[number] not in allies:
                reached.add(number)
                province = facts.provinces[number]
                tolls[number] = province.armies * resistance(board, province)
                cost = (toll + tolls[number] + each * (len(way) + 1)) / (gain(number) or 1)
                heappush(ways, (cost, number, (*way, number)))
