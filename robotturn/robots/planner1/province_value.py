"""What a province is worth to a personality, in armies."""

from typing import NamedTuple

from robotturn.game.odds import resistance
from robotturn.game.personalities import Coefficients
from robotturn.robots.player_facts import PlayerFacts

_POINT = 28.0  # a usual objective; twice that from an enemy, who loses it too
_CAPITAL = 60.0
_GROUND = 20.0  # a whole point of defence
_RING = 36.0  # an enemy province wholly surrounded, or cut off
_OPENING = 1.0  # each further province that it opens to attack
_ENEMY_LOSSES = 0.5  # the share of a battle's cost that killing enemies pays back


class Worth(NamedTuple):
    total: float
    losses: float  # in taking it
    cost: float
    motive: str  # the largest part of the total, as "for ..."


class ProvinceValues:
    def __init__(self, facts: PlayerFacts, coefficients: Coefficients) -> None:
        self.facts = facts
        self.coefficients = coefficients
        self._worths: dict[int, Worth] = {}

    def ground(self, number: int) -> float:
        """How much it likes to take, keep and stand on this province."""
        return self.coefficients.terrain_weight * self.facts.provinces[number].defence

    def shyness(self, number: int) -> float:
        """How much it wants to be out of this province; at 1 it never enters."""
        if not self.coefficients.contact_avoidance:
            return 0.0
        # A lone sentry is no force to keep away from.
        stacks = (self.facts.provinces[enemy].armies for enemy in self.facts.contacts(number))
        return self.coefficients.contact_avoidance if max(stacks, default=0) > 1 else 0.0

    def encirclement(self, number: int) -> float:
        """The worth of surrounding and cutting off the enemy provinces next to this one."""
        facts = self.facts
        owner, around = facts.board_facts.owner, facts.board_facts.around
        rings = 0.0
        for enemy in facts.contacts(number):
            others = [owner[other] for other in around[enemy] if other != number]
            rings += (1 + sum(o in facts.friends for o in others)) / (1 + len(others))
            if owner[number] == owner[enemy] and owner[enemy] not in others:
                rings += 0.5
        return self.coefficients.encirclement_multiplier * _RING * rings / 2

    def worth(self, number: int) -> Worth:
        if number not in self._worths:
            self._worths[number] = self._appraise(number)
        return self._worths[number]

    def _appraise(self, number: int) -> Worth:
        facts, board_facts = self.facts, self.facts.board_facts
        province, board = facts.provinces[number], facts.board
        is_enemy = province.owner in facts.enemies
        is_capital = (
            province.owner is not None and board_facts.capitals.get(number) == province.owner
        )
        parts = (
            (
                _POINT * (1 + is_enemy) * board_facts.points[number] / board_facts.usual_points,
                "its points",
            ),
            (province.population / board.rules.population_per_army, "its population"),
            (_GROUND * self.ground(number), "its strong ground"),
            (self.encirclement(number), "closing round the enemy"),
            (_CAPITAL * (is_enemy and is_capital), "being a capital"),
            (_OPENING * len(facts.targets(number)), "the way that it opens"),
        )
        total = 1.0
        for part, _ in parts:
            total += part
        losses = province.armies * resistance(board, province) / facts.player.effectiveness
        cost = losses * (1 - _ENEMY_LOSSES * is_enemy)
        return Worth(total * max(0.0, 1 - self.shyness(number)), losses, cost, max(parts)[1])
