"""The facts of a board that every player's plan needs, gathered once a turn."""

from collections.abc import Iterable
from typing import NamedTuple

from robotturn.game.board import Board, Player, Province, touching
from robotturn.game.distances import distances
from robotturn.game.personalities import CLASSIC
from robotturn.game.standings import province_points
from robotturn.robots import classic


class Camp(NamedTuple):
    """A side, or one player where a robot counts a person's colours one by one."""

    name: str
    players: tuple[Player, ...]
    points: int
    strength: int


class BoardFacts:
    """`unseen` is for a board that was estimated: the provinces whose armies are a guess."""

    def __init__(self, board: Board, unseen: frozenset[int] | None = None) -> None:
        self.board = board
        self.provinces = dict(board.provinces)
        self.unseen = unseen or frozenset()
        self._steps: dict[tuple[frozenset[str], int], dict[int, int]] = {}
        self.protected = board.protected_homes()
        self.points = province_points(board)
        self.has_objectives = any(p.victory_points for p in board.provinces.values())
        objectives = [points for points in self.points.values() if points]
        self.usual_points = sum(objectives) / len(objectives)
        self.around = touching(board.provinces)
        self.borders = {number: p.neighbours for number, p in board.provinces.items()}
        self.owner = {number: p.owner for number, p in board.provinces.items()}
        self.owned: dict[str, list[Province]] = {name: [] for name in board.players}
        for province in board.provinces.values():
            if province.owner is not None:
                self.owned[province.owner].append(province)
        sides: dict[str, list[Player]] = {}
        for player in board.players.values():
            sides.setdefault(player.side, []).append(player)
        self.sides = {side: self._camp(side, players) for side, players in sides.items()}
        self.humans = [self._camp(n, [p]) for n, p in board.players.items() if not p.is_robot]
        self.capitals = {p.capital: name for name, p in board.players.items() if p.capital}
        # A report shows no robot's head, so any of its stacks may be the one.
        headed = board.players.items() if unseen is None else ()
        self.reach = {n: self._reach(p) for n, p in headed if board.has_head(p)}

    def steps_from(self, players: frozenset[str], most: int) -> dict[int, int]:
        """How far each province is from these players. All robots ask for the same ones."""
        if (players, most) not in self._steps:
            held = (p.number for name in players for p in self.owned[name])
            self._steps[players, most] = distances(self.around, held, most)
        return self._steps[players, most]

    def is_robots(self, number: int) -> bool:
        owner = self.owner[number]
        return owner is not None and self.board.players[owner].is_robot

    def has_quarry(self, robot: Player) -> bool:
        """Whether it borders a human or neutral province that it may attack."""
        return any(
            not self.is_robots(number) and number not in self.protected
            for province in self.owned[robot.name]
            for number in province.neighbours
        )

    def _camp(self, name: str, players: Iterable[Player]) -> Camp:
        living = tuple(player for player in players if self.owned[player.name])
        points = strength = 0
        for player in living:
            for province in self.owned[player.name]:
                points += self.points[province.number]
                strength += province.armies * player.effectiveness
        return Camp(name, living, points, strength)

    def _reach(self, robot: Player) -> set[tuple[int, int]]:
        """The only attacks that a robot with a head can make, as (from, to)."""
        if robot.head is None or self.owner[robot.head] != robot.name:
            return set()
        head = self.board.provinces[robot.head]
        targets = classic.candidates(self.board, robot.name, head, self.protected)
        is_classic = robot.personality == CLASSIC
        return {(head.number, target) for target in targets[: 1 if is_classic else None]}
