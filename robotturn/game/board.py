"""A position at the start of a turn, and the score."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from robotturn.game.personalities import CLASSIC, FIXED_TYPES, Personality
from robotturn.game.words import grouped

FORMAT = 1
MAX_COUNT = 1_000_000
MAX_EFFECTIVENESS = 99
MAX_PLAYERS = 1_000
MAX_PROVINCES = 20_000
MAX_SEED = 2**63

AIMS = ("missiles", "defence", "effectiveness", "none")
VARIANTS = ("duel", "duel-lite", "trinity")

# `notes` and `x-` keys with their values: never read, only carried into the next board.
Notes = tuple[tuple[str, Any], ...]


class Rules(NamedTuple):
    headhunting_turns: int = 2
    robots_keep_head: bool = False
    missile_hit_chance: float = 0.15
    attack_cost: int = 2
    entropy: int = 1
    min_effectiveness: int = 10
    neutral_effectiveness: int = 50
    workers_per_missile: int = 3
    workers_per_effectiveness: int = 4
    defence_per_worker: float = 0.0025
    max_defence: float = 2.0
    population_per_army: int = 4
    neutral_growth: int = 2
    population_growth: float = 0.1
    max_population: int = 150
    max_attacks: int = 3
    max_moves: int = 3
    max_transforms: int = 3
    max_fires: int = 3
    kills_to_win: int = 3
    population_regrowth: int = 1
    last_side_wins: bool = True
    attack_strength: float = 1.0

    def tired(self, effectiveness: int, loss: int) -> int:
        """No loss takes it below the least, and what is below already stays."""
        return max(effectiveness - loss, min(effectiveness, self.min_effectiveness))


class Province(NamedTuple):
    number: int
    neighbours: tuple[int, ...]  # lowest first
    owner: str | None = None
    armies: int = 0
    population: int = 0
    workers: int = 0
    missiles: int = 0
    victory_points: int = 0
    defence: float = 0.0
    aim: str = "none"
    name: str | None = None
    at: tuple[float, float] | None = None
    notes: Notes = ()


class Player(NamedTuple):
    name: str
    kind: str
    side: str
    home: int | None = None
    capital: int | None = None
    head: int | None = None
    personality: str = CLASSIC
    stand_in: str | None = None
    effectiveness: int = MAX_EFFECTIVENESS
    email: str | None = None
    password: str | None = None
    eliminated_by: str | None = None
    notes: Notes = ()
    resigned: bool = False

    @property
    def is_robot(self) -> bool:
        return self.kind == "robot"


class Result(NamedTuple):
    winner: str | None
    reason: str = ""

    def __str__(self) -> str:
        return f"{self.winner or 'nobody'} won" + (f" ({self.reason})" if self.reason else "")


class Referee(NamedTuple):
    """Whoever takes the robots' orders, in a game that is refereed elsewhere."""

    email: str | None = None
    wording: Mapping[str, str] = {}


Provinces = Mapping[int, Province]


class Board(NamedTuple):
    players: Mapping[str, Player]  # in the file's order
    provinces: Provinces  # lowest first
    turn: int
    game: str | None = None
    variant: str = "duel"
    seed: int = 0
    turn_limit: int | None = None
    rules: Rules = Rules()
    personalities: Mapping[str, Personality] = {}
    result: Result | None = None
    notes: Notes = ()
    referee: Referee = Referee()

    def robots(self) -> list[Player]:
        return [player for player in self.players.values() if player.is_robot]

    def human_sides(self) -> dict[str, list[Player]]:
        """Each human side with its colours."""
        return grouped(
            (player.side, player) for player in self.players.values() if not player.is_robot
        )

    def contenders(self) -> list[str]:
        """The human sides that can win: all but those that have resigned."""
        sides = self.human_sides().items()
        return [side for side, colours in sides if not any(c.resigned for c in colours)]

    def sides_left(self) -> list[str]:
        """The human sides that still have a province."""
        owners, sides = self.owners(), self.human_sides().items()
        return [side for side, colours in sides if any(c.name in owners for c in colours)]

    def in_the_running(self) -> list[str]:
        """The contenders that are left."""
        left = set(self.sides_left())
        return [side for side in self.contenders() if side in left]

    def password(self, side: str | None) -> str | None:
        """Any one of a side's colours may carry it."""
        colours = (player for player in self.players.values() if player.side == side)
        return next((colour.password for colour in colours if colour.password), None)

    def owners(self) -> set[str]:
        """The players that are still in the game."""
        return {p.owner for p in self.provinces.values() if p.owner is not None}

    def holdings(self) -> dict[str, list[int]]:
        """The provinces of each player that has any, lowest first."""
        return grouped((p.owner, n) for n, p in self.provinces.items() if p.owner is not None)

    def borders(self) -> dict[int, tuple[int, ...]]:
        return {number: province.neighbours for number, province in self.provinces.items()}

    def personality(self, name: str) -> Personality:
        return FIXED_TYPES.get(name) or self.personalities[name]

    def has_head(self, player: Player) -> bool:
        """Whether the manual's head rules bind this player, even if it is headless by now."""
        return player.is_robot and (player.personality == CLASSIC or self.rules.robots_keep_head)

    def head_of(self, player: Player) -> int | None:
        """None if it is headless, as it is when its head belongs to another."""
        head = player.head if self.has_head(player) else None
        return head if head and self.provinces[head].owner == player.name else None

    def with_heads(self, heads: Mapping[str, int | None]) -> "Board":
        headed = {name: self.players[name]._replace(head=head) for name, head in heads.items()}
        return self._replace(players={**self.players, **headed})

    def side_in(self, number: int) -> str | None:
        owner = self.provinces[number].owner
        return None if owner is None else self.players[owner].side

    def person_in(self, number: int) -> str | None:
        """The province's owner, unless that is a robot."""
        owner = self.provinces[number].owner
        return None if owner is None or self.players[owner].is_robot else owner

    def protected_homes(self) -> set[int]:
        if self.turn > self.rules.headhunting_turns:
            return set()
        return {
            player.home
            for player in self.players.values()
            if player.home is not None and self.provinces[player.home].owner == player.name
        }


def one_way_borders(provinces: Provinces) -> list[tuple[int, int]]:
    borders = [(p.number, other) for p in provinces.values() for other in p.neighbours]
    listed = set(borders)
    return [(start, end) for start, end in borders if (end, start) not in listed]


def touching(provinces: Provinces) -> dict[int, tuple[int, ...]]:
    """Each province's neighbours, whichever way the border runs."""
    around = {number: province.neighbours for number, province in provinces.items()}
    for start, end in one_way_borders(provinces):
        around[end] = (*around[end], start)
    return around


def province_points(board: Board) -> dict[int, int]:
    """What each province is worth: its victory points, or 1 on a board that has none."""
    points = {number: province.victory_points for number, province in board.provinces.items()}
    return points if any(points.values()) else dict.fromkeys(points, 1)


def side_points(board: Board) -> dict[str, int]:
    totals = {player.side: 0 for player in board.players.values()}
    for number, points in province_points(board).items():
        if (side := board.side_in(number)) is not None:
            totals[side] += points
    return totals


def side_kills(board: Board) -> Counter[str]:
    killers = (player.eliminated_by for player in board.players.values())
    return Counter(board.players[killer].side for killer in killers if killer is not None)
