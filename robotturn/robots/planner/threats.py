"""Which enemy stacks could attack a province, how likely it is to fall, where the enemy is heading,
and the escort that a capital keeps."""

from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from math import ceil
from typing import NamedTuple

from robotturn.game.board import Player
from robotturn.game.distances import distances
from robotturn.game.odds import defenders_weight, resistance
from robotturn.game.personalities import CLASSIC
from robotturn.robots import classic
from robotturn.robots.planner.stance import Stance
from robotturn.robots.planner.weights import total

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
    attack one after another. It allows for the worst, and counts on none of its own attacks.
    A robot fears only those robots that have no other target."""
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
    """For a robot's escort. A stand-in's allows for every stack of a robot."""
    facts = stance.facts
    if head := facts.board.head_of(robot):
        stack = facts.provinces[head]
        targets = classic.candidates(facts.board, robot.name, stack, facts.board_facts.protected)
        if facts.player.capital in targets[: 1 if robot.personality == CLASSIC else None]:
            yield _Raid(stack.armies * robot.effectiveness, head, is_direct=True)


def _raids(stance: Stance, enemy: Player, longest: int, next_turn: bool) -> Iterator[_Raid]:
    """By next turn it will have raised armies, and may have marched through its own land."""
    facts, board = stance.facts, stance.facts.board
    raised = stance.weights.reinforcement if next_turn else 0
    # For each province so many borders away, the force that the way from its gates would cost.
    tolls = {facts.player.capital or 0: 0.0}
    for step in range(longest):
        further: dict[int, float] = {}
        for number, toll in tolls.items():
            for province in map(facts.provinces.__getitem__, facts.board_facts.gates(number)):
                if province.owner == enemy.name:
                    force = (province.armies + raised) * enemy.effectiveness - toll
                    if force > 0:
                        yield _Raid(force, province.number, is_direct=not step)
                if province.owner == facts.player.name:
                    more = toll  # its own armies there may be leaving
                elif board.side_in(province.number) != enemy.side:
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


class Threat(NamedTuple):
    even: float  # the garrison that would give it an even fight
    way: tuple[int, ...]  # from where its stack stands to where it would attack from

    def danger(self, garrison: float) -> float:
        """From 0 to 1: how easily it could take the province."""
        return self.even * self.even / (self.even * self.even + garrison * garrison)


class Heading(NamedTuple):
    """Its main threat: the strongest force that can reach its land."""

    armies: float  # that are likely to get there
    way: tuple[int, ...]
    stack: int  # the larger, where one would join another
    doors: dict[int, tuple[int, ...]]  # its own provinces that lie nearest, each with the way there


class Threats(dict[int, list[Threat]]):
    """By province, the strongest first, worked out when first asked for."""

    def __init__(self, stance: Stance) -> None:
        self.stance = stance
        self.facts = facts = stance.facts
        self.provinces = facts.provinces
        self._approaches = facts.board_facts.approaches(facts.enemies)

    def __missing__(self, number: int) -> list[Threat]:
        facts, w, found = self.facts, self.stance.weights, []
        defence = self.provinces[number].defence
        holding = defenders_weight(facts.board.rules, facts.player.effectiveness, defence)
        for armies, enemy, way in self._approaches[number]:
            if facts.claimed.isdisjoint(way):
                feared = armies if way[1:] else armies + w.reinforcement
                for _ in way[1:]:
                    feared *= w.distant
                found.append(
                    Threat(feared * facts.board.players[enemy].effectiveness / holding, way)
                )
        self[number] = sorted(found, reverse=True)
        return self[number]

    def strongest(self, number: int, held: frozenset[int]) -> Threat | None:
        """Of those that neither start nor pass where it will have armies of its own."""
        for threat in self[number]:
            if held.isdisjoint(threat.way):
                return threat
        return None

    def is_in_contact(self, number: int, taken: frozenset[int]) -> bool:
        """Whether an enemy's province borders it."""
        return any(len(way) == 1 and way[0] not in taken for _, way in self[number])

    @cached_property
    def escort(self) -> Escort:
        """What stays in its capital when it attacks. While that is protected, only next turn can
        bring danger."""
        is_protected = self.facts.player.capital in self.facts.board_facts.protected
        return escort(self.stance, next_turn=is_protected)

    @cached_property
    def next_escort(self) -> int:
        """What its capital should hold once the moves are made."""
        return escort(self.stance, next_turn=True).armies

    @cached_property
    def heading(self) -> Heading | None:
        """None for one that has no response to it. Of equals, it is the nearer."""
        if not self.stance.response:
            return None
        facts, approaches = self.facts, self._approaches
        closed = facts.claimed.union(province.number for province in facts.own)
        found = [
            (round(approaches.strength(force), 6), -len(force.way), -force.way[0], force, door)
            for door, *_ in facts.own
            for force in approaches[door]
            if force.armies and closed.isdisjoint(force.way)
        ]
        if not found:
            return None
        armies, enemy, nearest = max(found)[3]
        doors = {
            door: force.way
            for *_, force, door in sorted(found)
            if force.way[0] == nearest[0] and len(force.way) <= len(nearest)
        }
        stacks = (self.provinces[n] for n in nearest[:2] if self.provinces[n].owner == enemy)
        return Heading(armies, nearest, max(stacks, key=lambda stack: stack.armies).number, doors)

    @cached_property
    def sector(self) -> set[int]:
        """That stack, and all that lies between it and the doors."""
        return {n for way in self.heading.doors.values() for n in way} if self.heading else set()

    def doors(self, taken: frozenset[int]) -> dict[int, tuple[int, ...]]:
        """Where it can stand in that force's way once these are captured, each with the way."""
        if not self.heading or self.heading.stack in taken:
            return {}
        found = dict(self.heading.doors)
        for way in self.heading.doors.values():
            for steps, gate in enumerate(way, 1):
                beside = () if gate in taken else self.provinces[gate].neighbours
                for capture in sorted(taken.intersection(beside)):
                    found.setdefault(capture, way[:steps])
        return found


def outmatched(danger: float) -> float:
    """0 while a garrison would have the better of the fight, and rising to 1."""
    return max(2 * danger - 1, 0.0)
