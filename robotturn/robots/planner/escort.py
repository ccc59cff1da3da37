"""The escort that a capital keeps. It allows for the worst, where `threats` weighs the likely."""

from collections.abc import Iterator
from heapq import nlargest
from math import ceil
from typing import NamedTuple

from robotturn.game.board import Player
from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.robots.planner.factors import total
from robotturn.robots.planner.stance import Stance

_LONGEST_RAID = 4  # attacks; it bounds the search where the rules allow many


class Escort(NamedTuple):
    armies: int
    against: int | None = None  # where the stack is that most threatens the capital


class _Raid(NamedTuple):
    force: float  # armies times effectiveness, as it reaches the capital
    source: int
    is_direct: bool


def escort(stance: Stance, next_turn: bool) -> Escort:
    """Enough for one stack that fights its way there in a turn, or for those next to it that
    attack one after another. It counts on none of its own attacks. A robot fears only those
    robots that have no other target."""
    facts, board, capital = stance.facts, stance.facts.board, stance.facts.player.capital
    is_last_protected = next_turn and board.turn == board.rules.headhunting_turns
    if not capital or (capital in facts.board_facts.protected and not is_last_protected):
        return Escort(1)
    longest = min(board.rules.max_attacks, _LONGEST_RAID)
    near = distances(facts.board_facts.around, [capital], longest)
    raids: list[_Raid] = []
    for name in dict.fromkeys(facts.provinces[number].owner for number in near):
        if name is None or name in facts.friends:
            continue
        other = board.players[name]
        if name not in facts.enemies and board.has_head(other):
            raids += _head_raid(stance, other)
        elif name in facts.enemies or not facts.board_facts.has_quarry(other):
            raids += _raids(stance, other, longest, next_turn)
    if not raids:
        return Escort(1)
    worst = max(raids)
    direct = (raid.force for raid in raids if raid.is_direct)
    force = max(worst.force, total(nlargest(board.rules.max_attacks, direct)))
    even = force / resistance(board, facts.provinces[capital])
    return Escort(
        ceil(stance.weights.capital_guard * even) + _bombed(stance, capital), worst.source
    )


def _head_raid(stance: Stance, robot: Player) -> Iterator[_Raid]:
    facts = stance.facts
    for head, target in facts.board_facts.reach[robot.name]:
        if target == facts.player.capital:
            yield _Raid(facts.provinces[head].armies * robot.effectiveness, head, is_direct=True)


def _raids(stance: Stance, enemy: Player, longest: int, next_turn: bool) -> Iterator[_Raid]:
    """By next turn it will have raised armies, and may have marched through its own land."""
    facts, board = stance.facts, stance.facts.board
    raised = stance.weights.reinforcement if next_turn else 0
    # For each province so many borders away, the force that the way from its gates would cost.
    tolls = {facts.player.capital or 0: 0.0}
    for step in range(longest):
        further: dict[int, float] = {}
        for number, toll in tolls.items():
            for province in map(facts.provinces.__getitem__, facts.board_facts.around[number]):
                if number not in province.neighbours:
                    continue
                if province.owner == enemy.name:
                    force = (province.armies + raised) * enemy.effectiveness - toll
                    if force > 0:
                        yield _Raid(force, province.number, is_direct=not step)
                if province.owner == facts.player.name:
                    more = toll  # its own armies there may be leaving
                elif province.owner is None or board.players[province.owner].side != enemy.side:
                    more = toll + province.armies * resistance(board, province)
                elif next_turn and province.owner == enemy.name:
                    more = toll
                else:
                    continue
                if next_turn or province.number not in facts.board_facts.protected:
                    further[province.number] = min(more, further.get(province.number, more))
        tolls = further


def _bombed(stance: Stance, capital: int) -> int:
    facts = stance.facts
    silos = (facts.provinces[number] for number in facts.contacts(capital))
    missiles = sum(silo.missiles for silo in silos if capital in silo.neighbours)
    return round(missiles * facts.board.rules.missile_hit_chance)
