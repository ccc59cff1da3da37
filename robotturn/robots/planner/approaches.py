"""What the enemy can bring to each province: by a move, or by attacks through weak provinces."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from robotturn.game.board import Board, Province
from robotturn.game.odds import resistance

_LONGEST_WAY = 2  # provinces between a stack and the one that it threatens
_WEAK = 0.5  # the most of a stack that a weak province costs it


class Approach(NamedTuple):
    armies: float  # that are likely to get there
    effectiveness: int
    way: tuple[int, ...]  # from where its stack stands


class Approaches:
    """`enemies` are the players that it reckons with. No way leads through `barred`, and none
    starts in a province whose armies are `unseen`."""

    def __init__(
        self,
        board: Board,
        provinces: Mapping[int, Province],
        around: Mapping[int, tuple[int, ...]],
        enemies: frozenset[str],
        barred: Container[int],
        unseen: Container[int],
    ) -> None:
        self._board, self._provinces, self._around = board, provinces, around
        self._barred, self._unseen = barred, unseen
        # A head makes one attack, and never moves forward.
        self._enemies = {name for name in enemies if not board.has_head(board.players[name])}
        self._found: dict[tuple[int, int], Approach | None] = {}

    def to(self, number: int, attacks: int = 1) -> Approach | None:
        """The strongest force from elsewhere that could make so many attacks from here on."""
        if (number, attacks) not in self._found:
            comers = (
                self._entering(number, comer, attacks) for comer in self._beside(number, attacks)
            )
            self._found[number, attacks] = max(
                filter(None, comers), key=lambda a: a.armies * a.effectiveness, default=None
            )
        return self._found[number, attacks]

    def _beside(self, number: int, attacks: int) -> Iterator[Approach]:
        for other in self._around[number]:
            there = self._provinces[other]
            if number not in there.neighbours:
                continue
            if there.armies and there.owner in self._enemies and other not in self._unseen:
                yield Approach(
                    there.armies, self._board.players[there.owner].effectiveness, (other,)
                )
            if attacks < _LONGEST_WAY and (further := self.to(other, attacks + 1)):
                yield further

    def _entering(self, number: int, comer: Approach, attacks: int) -> Approach | None:
        """By a move, which joins the armies there, or else by an attack."""
        board, here, (armies, skill, way) = self._board, self._provinces[number], comer
        enemy = board.players[self._provinces[way[0]].owner or ""]
        if here.owner and board.players[here.owner].side == enemy.side:
            may_move = here.owner == enemy.name and len(way) == 1 and board.rules.max_moves
            return Approach(armies + here.armies, skill, (*way, number)) if may_move else None
        if attacks >= board.rules.max_attacks or number in self._barred:
            return None
        losses = here.armies * resistance(board, here) / skill
        return (
            Approach(armies - losses, skill, (*way, number)) if losses <= _WEAK * armies else None
        )
