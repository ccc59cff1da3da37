"""Auto: reads whose side time is on, then the forces, and picks a fixed type."""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from math import sqrt
from typing import NamedTuple

from robotturn.game.odds import resistance
from robotturn.robots.planner.facts import BoardFacts, Camp, PlayerFacts
from robotturn.robots.planner.weights import total

WEAKEST_NEIGHBOUR, WEAKEST = "weakest-neighbour", "weakest"
_TURNS_A_POINT = 10
_GARRISON = 10  # armies that the rival leaves to hold each province with points

Way = tuple[int, ...]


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
    points, taken = facts.board_facts.points, set(_projected_captures(facts, rival, turns_left))
    lost = {number for capture in taken for number in _lost_with(facts, capture)}
    return sum(points[number] for number in (*taken, *lost)) + turns_left // _TURNS_A_POINT


def _lost_with(facts: PlayerFacts, number: int) -> list[int]:
    """What Auto's own side loses with this province."""
    known = facts.board_facts
    if (owner := known.owner[number]) not in facts.friends:
        return []
    is_capital = known.capitals.get(number) == owner
    return [province.number for province in known.owned[owner]] if is_capital else [number]


def _projected_captures(facts: PlayerFacts, rival: Camp, turns_left: int) -> Iterator[int]:
    """The rival's armies, as one, take the cheapest points first, until they or their attacks are
    spent. A way leads through worthless provinces, and ends at the first that gains anything."""
    known, board = facts.board_facts, facts.board
    force, slots = float(rival.strength), _slots(known, rival)[0]
    skill = rival.players[0].effectiveness
    attacks, captures = slots * turns_left, 0
    # Where attacks are scarce, an easy capture is no bargain: each uses up its share of the force.
    each = force / max(attacks, 1)
    allies = {player.name for player in known.sides[rival.players[0].side].players}
    is_ever_open = board.turn + turns_left - 1 > board.rules.headhunting_turns
    held = [p.number for player in rival.players for p in known.owned[player.name]]
    reached = {*held, *(() if is_ever_open else known.protected)}
    hits = _hits(known, rival)
    tolls: dict[int, float] = {}  # of the provinces that it has come to, and has yet to take
    ways: list[tuple[float, int, Way, int]] = [(0.0, number, (), 0) for number in sorted(held)]
    while ways and attacks and force > 0:
        _, end, way, gain = heappop(ways)
        way = tuple(number for number in way if number in tolls)
        toll = total(tolls[number] for number in way)
        # An attack at poor odds may still win, so it allows a deviation of the losses.
        if toll - sqrt(2 * toll * skill) >= force or len(way) > attacks:
            continue
        if gain:
            yield end
            for number in way:
                del tolls[number]
            force, attacks, captures = force - toll, attacks - len(way), captures + 1
            way, toll = (), 0.0
            if captures >= slots:  # what it takes on the last turn need not be held
                force -= _GARRISON * skill
        for number in known.borders[end]:
            if number not in reached and known.owner[number] not in allies:
                reached.add(number)
                province = facts.provinces[number]
                tolls[number] = max(province.armies - hits[number], 0) * resistance(board, province)
                gain = sum(known.points[n] for n in (number, *_lost_with(facts, number)))
                cost = (toll + tolls[number] + each * (len(way) + 1)) / (gain or 1)
                heappush(ways, (cost, number, (*way, number), gain))


def _hits(known: BoardFacts, rival: Camp) -> Counter[int]:
    """What its missiles would kill in each province, if all in range were fired there."""
    rules, hits = known.board.rules, Counter[int]()
    for player in (player for player in rival.players if rules.max_fires and not player.is_robot):
        for silo in known.owned[player.name]:
            if kills := int(silo.missiles * rules.missile_hit_chance):
                hits.update(dict.fromkeys(silo.neighbours, kills))
    return hits
