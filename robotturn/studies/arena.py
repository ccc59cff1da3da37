"""Two personalities against each other, over many boards."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import sqrt
from typing import NamedTuple

from robotturn.game.board import MAX_SEED, Board, Player, Province
from robotturn.game.dice import draw
from robotturn.game.events import Outcome
from robotturn.game.faults import Refused
from robotturn.game.personalities import CLASSIC, Personality
from robotturn.game.standings import side_points
from robotturn.setup.generated_map import generated_map
from robotturn.setup.new_game import PROVINCES, fair_homes, first_turn
from robotturn.studies.pool import Progress, run_all
from robotturn.turn import play_turn

TURNS = 20
_Z = 1.959964  # 95% of a normal distribution lies within this

Turns = list[tuple[Board, Outcome]]
# Given a game's number, from 1, and its turns.
Keeper = Callable[[int, Turns], None]


class Match(NamedTuple):
    a: str
    b: str
    seed: int = 0
    land: Mapping[int, Province] | None = None
    customs: Mapping[str, Personality] = {}


class Score(NamedTuple):
    """For A."""

    games: int
    wins: int
    draws: int
    losses: int
    share: float
    low: float
    high: float


def play_match(
    match: Match,
    games: int,
    keep: Keeper | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Score:
    if match.a == match.b == CLASSIC:
        raise Refused("classic cannot play itself: a game with no human side ends at once")
    margins = []
    for margin, turns in run_all(partial(_game, match, bool(keep)), range(games), jobs, progress):
        margins.append(margin)
        if keep:
            keep(len(margins), turns)
    wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
    share = (wins + draws / 2) / games
    figures = (round(figure, 4) + 0.0 for figure in (share, *wilson(share, games)))
    return Score(games, wins, draws, games - wins - draws, *figures)


def wilson(share: float, games: int) -> tuple[float, float]:
    pull = _Z * _Z / games
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return centre - half, centre + half


def opening(match: Match, game: int) -> Board:
    """Games 0 and 1 share a board, with the seats swapped; and so on."""
    seed = draw(match.seed, "arena", game // 2) % MAX_SEED
    land = match.land or generated_map(PROVINCES, seed)
    players = [_player("A", match.a), _player("B", match.b)]
    try:
        homes = fair_homes(land, [Player(name, "human", name) for name in "AB"], seed)
    except Refused:
        raise Refused("the map has no room for two homes that do not touch") from None
    board = first_turn(land, players, homes[::-1] if game % 2 else homes, seed)
    return board._replace(game=f"arena-{game + 1}", turn_limit=TURNS, personalities=match.customs)


def play_out(board: Board) -> Iterator[tuple[Board, Outcome]]:
    while not board.result:
        outcome = play_turn(board, {})
        yield board, outcome
        board = outcome.board


def _player(name: str, personality: str) -> Player:
    if personality == CLASSIC:
        return Player(name, "robot", name)
    return Player(name, "human", name, stand_in=personality)


def _game(match: Match, is_kept: bool, game: int) -> tuple[int, Turns]:
    turns = list(play_out(opening(match, game)))
    points = side_points(turns[-1][1].board)
    return points["A"] - points["B"], turns if is_kept else []
