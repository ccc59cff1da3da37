"""What the enemy can bring to each province: by a move, or by attacks through weak provinces."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from robotturn.game.board import Board, Province
from robotturn.game.odds import resistance

_MOST_CAPTURES = 2  # on the way; it bounds the search where the rules allow many attacks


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
        self._captures = min(board.rules.max_attacks - 1, _MOST_CAPTURES)
        self._found: dict[tuple[int, int], Approach | None] = {}

    def to(self, number: int) -> Approach | None:
        """The strongest force from elsewhere that could then attack on from this province."""
        return self._strongest(number, self._captures)

    def _strongest(self, number: int, captures: int) -> Approach | None:
        if (number, captures) not in self._found:
            self._found[number, captures] = self._search(number, captures)
        return self._found[number, captures]

    def _search(self, number: int, captures: int) -> Approach | None:
        board, here = self._board, self._provinces[number]
        side = here.owner and board.players[here.owner].side
        may_fall = captures > 0 and number not in self._barred
        toll = here.armies * resistance(board, here) if here.armies else 0.0
        best, most = None, 0.0
        for other in self._around[number]:
            there = self._provinces[other]
            if number not in there.neighbours:
                continue
            comers = [self._strongest(other, captures - 1)] if may_fall else []
            if there.armies and there.owner in self._enemies and other not in self._unseen:
                skill = board.players[there.owner].effectiveness
                comers.append(Approach(there.armies, skill, (other,)))
            for armies, skill, way in filter(None, comers):
                owner = board.players[self._provinces[way[0]].owner or ""]
                if owner.name == here.owner and len(way) == 1 and board.rules.max_moves:
                    armies += here.armies
                elif owner.side != side and may_fall:
                    armies -= toll / skill
                else:
                    continue
                if armies * skill > most and number not in way:
                    best, most = Approach(armies, skill, (*way, number)), armies * skill
        return best
