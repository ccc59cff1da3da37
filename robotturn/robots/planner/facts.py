"""The facts of a board, gathered once a turn, and what one player reads in them: its enemies, its
rival and its targets. No coefficient counts yet."""

from collections.abc import Iterable
from functools import cache, cached_property, partial
from typing import NamedTuple

from robotturn.game.board import Board, Player, Province, province_points, touching
from robotturn.game.distances import distances
from robotturn.game.odds import odds, resistance
from robotturn.game.words import grouped
from robotturn.robots import classic
from robotturn.robots.planner.approaches import Approaches


class Camp(NamedTuple):
    """A side, or one player where a robot counts a person's colours one by one."""

    name: str
    players: tuple[Player, ...]
    points: int
    strength: int


class BoardFacts:
    """`unseen` is for a board that was estimated: the provinces whose armies are a guess."""

    def __init__(self, board: Board, unseen: frozenset[int] = frozenset()) -> None:
        self.board = board
        self.provinces = board.provinces
        self.unseen = unseen
        self._steps: dict[tuple[frozenset[str], int], dict[int, int]] = {}
        self.protected = board.protected_homes()
        self.points = province_points(board)
        self.has_objectives = any(p.victory_points for p in board.provinces.values())
        objectives = [points for points in self.points.values() if points]
        self.usual_points = sum(objectives) / len(objectives)
        self.around = touching(board.provinces)
        # Of some enemies. All robots share one.
        self.approaches = cache(partial(Approaches, board, self.around, self.unseen))
        self.borders = board.borders()
        self.owner = {number: p.owner for number, p in board.provinces.items()}
        self.owned: dict[str, list[Province]] = {name: [] for name in board.players}
        for province in board.provinces.values():
            if province.owner is not None:
                self.owned[province.owner].append(province)
        sides = grouped((player.side, player) for player in board.players.values())
        self.sides = {side: self._camp(side, players) for side, players in sides.items()}
        self.humans = [self._camp(n, [p]) for n, p in board.players.items() if not p.is_robot]
        self.capitals = {p.capital: name for name, p in board.players.items() if p.capital}

    def steps_from(self, players: frozenset[str], most: int) -> dict[int, int]:
        """How far each province is from these players. All robots ask for the same ones."""
        if (players, most) not in self._steps:
            held = (p.number for name in players for p in self.owned[name])
            self._steps[players, most] = distances(self.around, held, most)
        return self._steps[players, most]

    def gates(self, number: int) -> list[int]:
        """The provinces from which it can be entered."""
        return [n for n in self.around[number] if number in self.borders[n]]

    def is_robots(self, number: int) -> bool:
        owner = self.owner[number]
        return owner is not None and self.board.players[owner].is_robot

    def has_quarry(self, robot: Player, avoided: frozenset[int] = frozenset()) -> bool:
        """Whether it borders a human or neutral province that it may attack."""
        return any(
            not self.is_robots(number) and number not in self.protected and number not in avoided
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


class PlayerFacts:
    """`claimed` are the provinces that its side's other colours attack this turn."""

    def __init__(
        self,
        board_facts: BoardFacts,
        player: Player,
        claimed: frozenset[int] = frozenset(),
        avoided: frozenset[int] = frozenset(),
    ) -> None:
        self.claimed = claimed
        self.barred = board_facts.protected | avoided if avoided else board_facts.protected
        self.board_facts = board_facts
        self.board = board_facts.board
        self.provinces = board_facts.board.provinces
        self.player = player
        self.own = board_facts.owned[player.name]
        self.armies = sum(province.armies for province in self.own)
        self.side = board_facts.sides[player.side]
        others = (camp for camp in board_facts.sides.values() if camp is not self.side)
        self.camps = camps = [
            camp for camp in (board_facts.humans if player.is_robot else others) if camp.players
        ]
        self.rival = (
            self._weakest(camps) if player.is_robot else max(camps, key=_standing, default=None)
        )
        self.lead = self.side.points - (self.rival.points if self.rival else 0)
        self.friends = {friend.name for friend in self.side.players}
        self.enemies = frozenset(enemy.name for camp in camps for enemy in camp.players)
        self.rivals = {player.name for player in self.rival.players} if self.rival else set()
        limit = self.board.turn_limit
        self.turns_left = None if limit is None else limit - self.board.turn + 1
        # A robot avoids robots while any of its provinces has another target.
        self._keeps_peace = (
            player.is_robot
            and not self.board.has_head(player)
            and board_facts.has_quarry(player, avoided)
        )
        self._targets: dict[int, list[int]] = {}

    def targets(self, source: int) -> list[int]:
        """What this player may attack from a province that it holds or is about to take."""
        if source not in self._targets:
            board_facts, province = self.board_facts, self.provinces[source]
            if self.player.is_robot:
                found = classic.candidates(self.board, self.player.name, province, self.barred)
                if self._keeps_peace:
                    found = [number for number in found if not board_facts.is_robots(number)]
            else:
                found = [
                    number
                    for number in province.neighbours
                    if board_facts.owner[number] not in self.friends
                    and number not in board_facts.protected
                    and number not in self.claimed
                ]
            self._targets[source] = found
        return self._targets[source]

    def contacts(self, number: int) -> list[int]:
        """The enemy provinces that border this one."""
        known = self.board_facts
        return [n for n in known.around[number] if known.owner[n] in self.enemies]

    def odds(self, attackers: int, target: int) -> float:
        """Of its first attack this turn."""
        province = self.provinces[target]
        holding = resistance(self.board, province)
        return odds(attackers, province.armies, self.player.effectiveness, holding)

    def adjoins(self, number: int) -> bool:
        return any(number in province.neighbours for province in self.own)

    def borders(self, camp: Camp) -> bool:
        return any(player.name in self._neighbours for player in camp.players)

    @cached_property
    def _neighbours(self) -> set[str | None]:
        known = self.board_facts
        return {known.owner[n] for province in self.own for n in known.around[province.number]}

    def _weakest(self, colours: list[Camp]) -> Camp | None:
        """Of those that it borders, if it borders any."""
        return min(list(filter(self.borders, colours)) or colours, key=_standing, default=None)


def _standing(camp: Camp) -> tuple[int, int]:
    return camp.points, camp.strength
