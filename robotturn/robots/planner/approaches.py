"""What the enemy can bring against each province: from next door, after a move, or by attacks
through weak provinces."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from robotturn.game.board import Board, Player, Province
from robotturn.game.odds import resistance
from robotturn.game.personalities import CLASSIC

_LONGEST_WAY = 2  # provinces between a stack and the one that it threatens
_WEAK = 0.5  # a province is weak if so much of the stack gets through


class Approach(NamedTuple):
    armies: float  # that are likely to get there
    enemy: str
    way: tuple[int, ...]  # from where its stack stands to where it would attack from


class Approaches(dict[int, list[Approach]]):
    """By province: each enemy province next to it, even an empty one, and the strongest force that
    can come through each neighbour. No such force starts in `unseen`, or takes a protected home."""

    def __init__(
        self,
        board: Board,
        around: Mapping[int, tuple[int, ...]],
        unseen: Container[int],
        enemies: frozenset[str],
    ) -> None:
        self._board, self._provinces, self._around = board, board.provinces, around
        self._enemies, self._protected, self._unseen = enemies, board.protected_homes(), unseen
        # A head makes one attack, and never moves forward.
        self._roving = {name for name in enemies if not board.has_head(board.players[name])}
        self._fronts: dict[int, tuple[list[int], list[Approach]]] = {}
        self._arrivals: dict[tuple[int, int], Approach | None] = {}

    def __missing__(self, number: int) -> list[Approach]:
        self[number] = self._against(number, attacks=1)
        return self[number]

    def strength(self, approach: Approach) -> float:
        return approach.armies * self._board.players[approach.enemy].effectiveness

    def _against(self, number: int, attacks: int) -> list[Approach]:
        """Those that would have so many attacks left."""
        gates, found = self._fronts.get(number) or self._front(number)
        if attacks > _LONGEST_WAY:  # each province on the way has added one
            return found
        found, arrivals = found.copy(), self._arrivals
        for gate in gates:
            if (gate, attacks) not in arrivals:
                arrivals[gate, attacks] = self._arrival(self._provinces[gate], attacks)
            if (coming := arrivals[gate, attacks]) and number not in coming.way:
                found.append(coming)
        return found

    def _front(self, number: int) -> tuple[list[int], list[Approach]]:
        """The provinces from which it can be attacked, and the enemy's among them."""
        gates, enemies = [], []
        for gate in self._around[number]:
            if number in (there := self._provinces[gate]).neighbours:
                gates.append(gate)
                if there.owner in self._enemies and self._may_attack(there.owner, gate):
                    enemies.append(Approach(there.armies, there.owner, (gate,)))
        self._fronts[number] = gates, enemies
        return gates, enemies

    def _arrival(self, here: Province, attacks: int) -> Approach | None:
        """By a move, which joins the armies there, or else by an attack."""
        board, best, most = self._board, None, 0.0
        for armies, name, way in self._against(here.number, attacks + 1):
            if not armies or name not in self._roving or way[0] in self._unseen:
                continue
            enemy = board.players[name]
            if name == here.owner and len(way) == 1 and board.rules.max_moves:
                left = armies + here.armies
            elif self._may_take(enemy, here, attacks):
                left = armies - here.armies * resistance(board, here) / enemy.effectiveness
            else:
                continue
            if left >= _WEAK * armies and left * enemy.effectiveness > most:
                best, most = Approach(left, name, (*way, here.number)), left * enemy.effectiveness
        return best

    def _may_attack(self, name: str, source: int) -> bool:
        """Only a classic robot's head is public."""
        enemy = self._board.players[name]
        return not (enemy.is_robot and enemy.personality == CLASSIC) or source == enemy.head

    def _may_take(self, enemy: Player, here: Province, attacks: int) -> bool:
        is_open = here.number not in self._protected and attacks < self._board.rules.max_attacks
        return is_open and self._board.side_in(here.number) != enemy.side
