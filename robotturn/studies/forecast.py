"""Where the robots are likely to go, if the humans do nothing."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from robotturn.game.board import MAX_SEED, Board
from robotturn.game.decisions import Plan
from robotturn.game.dice import draw
from robotturn.referee.phases import resolve
from robotturn.studies.pool import Progress, run_all
from robotturn.turn import ensure_going_on, plan_robots


class Stage(NamedTuple):
    turn: int
    province: int
    chance: float


class Course(NamedTuple):
    path: list[Stage]
    stopped: float


class Clash(NamedTuple):
    turn: int
    province: int
    players: tuple[str, ...]
    chance: float


class Danger(NamedTuple):
    province: int
    owner: str
    chance: float


class Forecast(NamedTuple):
    turns: int
    runs: int
    robots: dict[str, Course]
    collisions: list[Clash]
    threats: list[Danger]
    notes: list[str]


class _Run(NamedTuple):
    attacks: set[tuple[str, int, int]]  # robot, turn, province
    collisions: list[tuple[int, int, tuple[str, ...]]]
    fallen: set[int]
    going: set[str]  # the robots that attack on the last turn


def forecast(
    board: Board,
    first: Plan,
    turns: int,
    runs: int,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """`first` has the orders that stand for the board's own turn."""
    ensure_going_on(board)
    if board.turn_limit:
        turns = min(turns, board.turn_limit - board.turn + 1)
    attacks: Counter[tuple[str, int, int]] = Counter()
    collisions: Counter[tuple[int, int, tuple[str, ...]]] = Counter()
    fallen: Counter[int] = Counter()
    going: Counter[str] = Counter()
    for run in run_all(partial(_run, board, first, turns, seed), range(runs), jobs, progress):
        attacks.update(run.attacks)
        collisions.update(run.collisions)
        fallen.update(run.fallen)
        going.update(run.going)
    robots = {name: Course([], (runs - going[name]) / runs) for name in first.players}
    for (name, turn, province), times in sorted(attacks.items(), key=lambda a: (a[0][1], -a[1], a)):
        robots[name].path.append(Stage(turn, province, times / runs))
    return Forecast(
        turns,
        runs,
        robots,
        [Clash(*clash, times / runs) for clash, times in sorted(collisions.items())],
        [
            Danger(number, board.provinces[number].owner or "", times / runs)
            for number, times in sorted(fallen.items(), key=lambda fall: (-fall[1], fall[0]))
        ],
        first.notes,
    )


def _run(board: Board, plan: Plan, turns: int, seed: int, number: int) -> _Run:
    humans = {name for name, player in board.players.items() if not player.is_robot}
    held = [(n, p.owner) for n, p in board.provinces.items() if p.owner in humans]
    # Above any seed that a board may have, so these are never the game's own dice.
    board = board._replace(seed=MAX_SEED + 1 + draw(seed, "forecast", number) % MAX_SEED)
    run = _Run(set(), [], set(), set())
    for left in reversed(range(turns)):
        for name, decision in plan.players.items():
            run.attacks.update((name, board.turn, attack.target) for attack in decision.prospects)
            if decision.prospects and not left:
                run.going.add(name)
        run.collisions.extend((board.turn, *collision) for collision in plan.collisions)
        board = resolve(board, plan.orders).board
        if board.result or not left:
            break
        plan = plan_robots(board)
    run.fallen.update(n for n, owner in held if board.provinces[n].owner != owner)
    return run
