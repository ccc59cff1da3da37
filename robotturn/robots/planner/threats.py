"""Which enemy stacks could attack a province, and how likely it is to fall."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from robotturn.game.board import Province
from robotturn.robots.planner.escort import Escort, escort
from robotturn.robots.planner.stance import Stance


class Threat(NamedTuple):
    even: float  # the garrison that would give it an even fight
    source: int


class Threats(dict[int, list[Threat]]):
    """By province, the strongest first, worked out when first asked for."""

    def __init__(self, stance: Stance, provinces: Mapping[int, Province]) -> None:
        self.stance = stance
        self.facts = stance.facts
        self.provinces = provinces

    def __missing__(self, number: int) -> list[Threat]:
        facts, known, found = self.facts, self.facts.board_facts, []
        holding = facts.player.effectiveness * (1 + self.provinces[number].defence)
        for source in known.around[number]:
            stack = self.provinces[source]
            if stack.owner not in facts.enemies or source in facts.claimed:
                continue
            enemy = facts.board.players[stack.owner or ""]
            reach = known.reach.get(enemy.name)
            if number in stack.neighbours if reach is None else (source, number) in reach:
                armies = stack.armies + self.stance.weights.reinforcement
                found.append(Threat(armies * enemy.effectiveness / holding, source))
        self[number] = sorted(found, reverse=True)
        return self[number]

    def danger(self, number: int, garrison: float, taken: frozenset[int]) -> float:
        """From 0 to 1: how easily the enemy could take it, once these are captured."""
        for even, source in self[number]:
            if source not in taken:
                return even * even / (even * even + garrison * garrison)
        return 0.0

    def strongest(self, number: int, taken: frozenset[int]) -> int | None:
        """Where the stack is that makes that danger."""
        return next((source for _, source in self[number] if source not in taken), None)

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
    def sector(self) -> set[int]:
        """For the strongest enemy stack at its border, or one neutral beyond: its own provinces in
        the way; or, if its response is to attack, the stack and the neutral."""
        if not self.stance.response:
            return set()
        found: dict[int, set[int]] = {}
        around = self.facts.board_facts.around
        for province in self.facts.own:
            here = province.number
            for way in (here, *(n for n in around[here] if self.provinces[n].owner is None)):
                for _, source in self[way]:
                    armies = self.provinces[source].armies * (2 if way == here else 1)
                    sector = (source, way) if self.stance.response < 0 else (here,)
                    found.setdefault(armies, set()).update(sector)
        return found[max(found)] if any(found) else set()


def outmatched(danger: float) -> float:
    """0 while a garrison would have the better of the fight, and rising to 1."""
    return max(2 * danger - 1, 0.0)
