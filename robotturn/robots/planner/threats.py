"""Which enemy stacks could attack a province, how likely it is to fall, and where the enemy is
heading."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from robotturn.game.board import Province
from robotturn.game.odds import defenders_weight
from robotturn.robots.planner.approaches import Approach
from robotturn.robots.planner.escort import Escort, escort
from robotturn.robots.planner.stance import Stance


class Threat(NamedTuple):
    even: float  # the garrison that would give it an even fight
    way: tuple[int, ...]  # from where its stack stands to where it would attack from


class Heading(NamedTuple):
    """The main force facing it: the strongest that can reach its land."""

    armies: float  # that are likely to get there
    stack: int
    doors: dict[int, tuple[int, ...]]  # its own provinces that lie nearest, each with the way there


class Threats(dict[int, list[Threat]]):
    """By province, the strongest first, worked out when first asked for."""

    def __init__(self, stance: Stance, provinces: Mapping[int, Province]) -> None:
        self.stance = stance
        self.facts = facts = stance.facts
        self.provinces = provinces
        self._approaches = facts.board_facts.approaches(facts.enemies, provinces)

    def __missing__(self, number: int) -> list[Threat]:
        facts, w, found = self.facts, self.stance.weights, []
        defence = self.provinces[number].defence
        holding = defenders_weight(facts.board.rules, facts.player.effectiveness, defence)
        for armies, skill, way in self._forces(number):
            even = (armies + w.reinforcement * (len(way) == 1)) * skill / holding
            for _ in way[1:]:
                even *= w.distant
            found.append(Threat(even, way))
        self[number] = sorted(found, reverse=True)
        return self[number]

    def danger(self, number: int, garrison: float, taken: frozenset[int]) -> float:
        """From 0 to 1: how easily the enemy could take it, once these are captured."""
        for even, way in self[number]:
            if taken.isdisjoint(way):
                return even * even / (even * even + garrison * garrison)
        return 0.0

    def strongest(self, number: int, taken: frozenset[int]) -> Threat | None:
        """The one that makes that danger."""
        return next((threat for threat in self[number] if taken.isdisjoint(threat.way)), None)

    def strongest_way(self, number: int, taken: frozenset[int]) -> tuple[int, ...]:
        threat = self.strongest(number, taken)
        return threat.way if threat else ()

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
        own = dict.fromkeys(province.number for province in self.facts.own)
        found = []
        for door in own:
            for armies, skill, way in self._forces(door):
                if armies and own.keys().isdisjoint(way):
                    found.append((round(armies * skill, 6), -len(way), -way[0], armies, door, way))
        if not found:
            return None
        *_, armies, _, nearest = max(found)
        ways = ((door, way) for *_, door, way in sorted(found) if way[0] == nearest[0])
        return Heading(armies, nearest[0], {n: way for n, way in ways if len(way) <= len(nearest)})

    @cached_property
    def sector(self) -> set[int]:
        """That stack, and all that lies between it and the doors."""
        return {n for way in self.heading.doors.values() for n in way} if self.heading else set()

    def doors(self, taken: frozenset[int]) -> dict[int, tuple[int, ...]]:
        """Where it can stand in that force's way once these are captured, each with the way."""
        if not self.heading or self.heading.stack in taken:
            return {}
        ways = self.heading.doors
        return ways | {n: way[: way.index(n)] for way in ways.values() for n in way if n in taken}

    def _forces(self, number: int) -> Iterator[Approach]:
        """Each enemy province next to it, even an empty one, and what can come through each."""
        facts = self.facts
        for gate in facts.board_facts.around[number]:
            province = self.provinces[gate]
            if number not in province.neighbours or gate in facts.claimed:
                continue
            if province.owner in facts.enemies:
                skill = facts.board.players[province.owner].effectiveness
                yield Approach(province.armies, skill, (gate,))
            coming = self._approaches.to(gate)
            if coming and number not in coming.way and coming.way[0] not in facts.claimed:
                yield coming


def outmatched(danger: float) -> float:
    """0 while a garrison would have the better of the fight, and rising to 1."""
    return max(2 * danger - 1, 0.0)
