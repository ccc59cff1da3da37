"""Each side's chance to lead, from many runs of one game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from robotturn.game.board import Board, side_points
from robotturn.game.events import Event, Fought

_Z = 1.959964  # 95% of a normal distribution lies within this


class Finish(NamedTuple):
    """How one run ends for the human sides."""

    points: Mapping[str, int]
    contenders: list[str]  # the winner alone, or else all that could still win
    lost: Counter[tuple[str, str]]  # provinces, by side and robot

    @classmethod
    def of(cls, board: Board, events: Iterable[Event]) -> "Finish":
        players, points = board.players, side_points(board)
        winner = board.result and board.result.winner
        captures = (event for event in events if isinstance(event, Fought) and event.captured)
        return cls(
            {side: points[side] for side in board.human_sides()},
            [winner] if winner else board.in_the_running(),
            Counter(
                (players[each.defender].side, each.player)
                for each in captures
                if each.defender and players[each.player].is_robot
                if not players[each.defender].is_robot
            ),
        )

    def shares(self, near: int) -> dict[str, Fraction]:
        """Of the lead. A side that is at most `near` points behind has a part, less for each."""
        best = max((self.points[side] for side in self.contenders), default=0)
        parts = {side: max(0, near + 1 + self.points[side] - best) for side in self.contenders}
        whole = sum(parts.values()) or 1
        return {side: Fraction(parts.get(side, 0), whole) for side in self.points}


class Chance(NamedTuple):
    """`points` and `lost_to` are means over the runs. The robot that takes most comes first."""

    leads: float
    low: float
    high: float
    points: float
    lost_to: dict[str, float]


class Tally:
    def __init__(self, near: int = 0) -> None:
        self.near = near
        self.runs = 0
        self.leads: defaultdict[str, Fraction] = defaultdict(Fraction)
        self.points: Counter[str] = Counter()
        self.lost: Counter[tuple[str, str]] = Counter()

    def add(self, finish: Finish) -> None:
        self.runs += 1
        self.points.update(finish.points)
        self.lost.update(finish.lost)
        for side, share in finish.shares(self.near).items():
            self.leads[side] += share

    def chances(self) -> dict[str, Chance]:
        lost = sorted(self.lost.items(), key=lambda loss: (-loss[1], loss[0]))
        return {
            side: Chance(
                *with_interval(float(leads / self.runs), self.runs),
                round(self.points[side] / self.runs, 4),
                {robot: round(n / self.runs, 4) for (loser, robot), n in lost if loser == side},
            )
            for side, leads in self.leads.items()
        }


def with_interval(share: float, games: int) -> tuple[float, float, float]:
    """The share, and the ends of Wilson's 95% interval, to four places."""
    pull = _Z * _Z / games
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return round(share, 4), round(abs(centre - half), 4), round(centre + half, 4)
