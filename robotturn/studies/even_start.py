"""The most even of several seatings, found by playing each ahead."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from robotturn.game.board import Board, province_points
from robotturn.game.dice import draw
from robotturn.studies.chances import Finish, Tally
from robotturn.studies.forecast import Forecast, Start, forecast, run_ahead
from robotturn.studies.pool import Progress, run_all
from robotturn.turn import plan_robots

PEOPLE = "average"
TURNS = 10
SEATINGS = 12
# How many seatings are still in each round, and the runs that each then gets.
_ROUNDS = ((SEATINGS, 8), (6, 16), (3, 40))
_FRESH_RUNS = 64


class EvenStart(NamedTuple):
    board: Board
    seatings: int  # that it was chosen from
    forecast: Forecast  # by runs that had no part in the choice


def even_start(
    seatings: Sequence[Board], jobs: int | None = None, progress: Progress | None = None
) -> EvenStart:
    rounds = [(min(kept, len(seatings)), runs) for kept, runs in _ROUNDS if len(seatings) > 1]
    total, played = sum(kept * runs for kept, runs in rounds) + _FRESH_RUNS, count(1)

    def advance(*_: int) -> None:
        if progress:
            progress(next(played), total)

    # A narrow lead counts as nearly level, which tells seatings apart in fewer runs.
    # Among more sides, all leads are narrower.
    near = sum(province_points(seatings[0]).values()) // len(seatings[0].human_sides()) ** 2
    tallies = {place: Tally(near) for place in range(len(seatings))}
    starts = [Start(board, plan_robots(board), PEOPLE) for board in seatings]
    ranked = list(tallies)
    for kept, runs in rounds:
        ranked = ranked[:kept]
        tasks = [(starts[p], p, tallies[p].runs + n) for p in ranked for n in range(runs)]
        finishes = run_all(_finish, tasks, jobs, advance)
        for (_, place, _), finish in zip(tasks, finishes, strict=True):
            tallies[place].add(finish)
        ranked.sort(key=lambda place: _unevenness(tallies[place]))
    board = seatings[ranked[0]]
    fresh = forecast(board, plan_robots(board), TURNS, _FRESH_RUNS, PEOPLE, 0, jobs, advance)
    return EvenStart(board, len(seatings), fresh)


def _finish(task: tuple[Start, int, int]) -> Finish:
    start, place, number = task
    # Dice that all seatings shared would tilt them all one way.
    seed = draw(start.board.seed, "even", place)
    return run_ahead(start, TURNS, seed, number).finish


def _unevenness(tally: Tally) -> Fraction:
    """For seatings that have had as many runs."""
    mean = sum(tally.leads.values()) / Fraction(len(tally.leads))
    return sum(((leads - mean) ** 2 for leads in tally.leads.values()), Fraction())
