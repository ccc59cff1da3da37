"""Which enemy stacks could attack a province, how likely it is to fall, and where the enemy is
heading."""

from functools import cached_property
from typing import NamedTuple

from robotturn.game.odds import defenders_weight
from robotturn.robots.planner.escort import Escort, escort
from robotturn.robots.planner.stance import Stance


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
