"""Two personalities against each other, over many boards."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from robotturn.game.board import MAX_SEED, Board, Player, Provinces, side_points
from robotturn.game.dice import draw
from robotturn.game.events import Outcome
from robotturn.game.faults import Refused
from robotturn.game.personalities import CLASSIC, Personality
from robotturn.setup.generated_map import generated_map
from robotturn.setup.new_game import (
    PROVINCES,
    SEATING,
    colours,
    fair_homes,
    first_turn,
    with_objectives,
)
from robotturn.studies.chances import with_interval
from robotturn.studies.pool import Progress, run_all
from robotturn.turn import play_turn

TURNS = 20
_ROBOTS_EACH = 2

Turns = list[tuple[Board, Outcome]]
# Given a game's number, from 1, and its turns.
Keeper = Callable[[int, Turns], None]


class Match(NamedTuple):
    a: str
    b: str
    seed: int = 0
    land: Provinces | None = None
    customs: Mapping[str, Personality] = {}
    turns: int = TURNS
    objectives: int = 0
    as_robots: bool = False


class Score(NamedTuple):
    """For A. `provinces` are those that one player holds, on average over all turns."""

    games: int
    wins: int
    draws: int
    losses: int
    share: float
    low: float
    high: float
    provinces: float
    b_provinces: float


class _Game(NamedTuple):
    margin: int
    held: Counter[str]  # by A and by B, summed over the turns
    turns: Turns


def play_match(
    match: Match,
    games: int,
    keep: Keeper | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Score:
    if match.a == match.b == CLASSIC and not match.as_robots:
        raise Refused("classic cannot play itself: a game with no human side ends at once")
    margins = []
    held: Counter[str] = Counter()
    for game in run_all(partial(_game, match, bool(keep)), range(games), jobs, progress):
        margins.append(game.margin)
        held += game.held
        if keep:
            keep(len(margins), game.turns)
    wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
    share = with_interval((wins + draws / 2) / games, games)
    counted = games * match.turns * (_ROBOTS_EACH if match.as_robots else 1)
    provinces = (round(held[entrant] / counted, 4) for entrant in "AB")
    return Score(games, wins, draws, games - wins - draws, *share, *provinces)


def opening(match: Match, game: int) -> Board:
    """Games 0 and 1 share a board, with the seats swapped; and so on."""
    seed = draw(match.seed, "arena", game // 2) % MAX_SEED
    land = match.land or generated_map(PROVINCES, seed)
    names = ("A", "B", "A 2", "B 2") if match.as_robots else ("A", "B")
    entrants = [_player(n, match.a if n[0] == "A" else match.b, match.as_robots) for n in names]
    people = _people() if match.as_robots else []
    # Seats and objectives are placed before it matters who is a robot.
    seats = [*people, *(entrants if people else (Player(n, "human", n) for n in names))]
    try:
        homes = fair_homes(land, seats, seed)
    except Refused:
        raise Refused(f"the map has no room for {len(seats)} homes that do not touch") from None
    if match.objectives:
        placed = with_objectives(first_turn(land, seats, homes, seed), match.objectives).provinces
        land = {n: p._replace(victory_points=placed[n].victory_points) for n, p in land.items()}
    if game % 2:
        homes = [homes[i ^ 1 if i >= len(people) else i] for i in range(len(homes))]
    board = first_turn(land, [*people, *entrants], homes, seed)
    named = board._replace(game=f"arena-{game + 1}", personalities=match.customs)
    return named._replace(turn_limit=match.turns)


def play_out(board: Board) -> Iterator[tuple[Board, Outcome]]:
    while not board.result:
        outcome = play_turn(board, {})
        yield board, outcome
        board = outcome.board


def _player(name: str, personality: str, as_robot: bool) -> Player:
    if as_robot or personality == CLASSIC:
        return Player(name, "robot", name, personality=personality)
    return Player(name, "human", name, stand_in=personality)


def _people() -> list[Player]:
    """A duel's."""
    people = (Player(name, "human", name, stand_in="average") for name in "XY")
    return [colour for person in people for colour in colours(person, SEATING["duel"].colours)]


def _game(match: Match, is_kept: bool, game: int) -> _Game:
    turns = list(play_out(opening(match, game)))
    boards = [outcome.board for _, outcome in turns]
    boards += boards[-1:] * (match.turns - len(boards))
    held = Counter(p.owner[0] for board in boards for p in board.provinces.values() if p.owner)
    points = held if match.as_robots else side_points(boards[-1])
    return _Game(points["A"] - points["B"], held, turns if is_kept else [])
