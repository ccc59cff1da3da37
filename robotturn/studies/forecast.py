"""A game played ahead many times: where the robots go, and how the sides fare."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from robotturn.game.board import MAX_SEED, Board, Result
from robotturn.game.decisions import Plan
from robotturn.game.dice import draw
from robotturn.game.events import Event
from robotturn.studies.chances import Chance, Finish, Tally
from robotturn.studies.pool import Progress, run_all
from robotturn.turn import decide_all, plan_robots, play_turn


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


class GameEnd(NamedTuple):
    winner: str | None
    chance: float
    turn: int  # at the latest


class Forecast(NamedTuple):
    turns: int
    runs: int
    people: str | None  # the personality that plays them, unless they are idle
    sides: dict[str, Chance]
    endings: list[GameEnd]
    robots: dict[str, Course]
    collisions: list[Clash]
    threats: list[Danger]
    notes: list[str]
    recast: Mapping[str, str] = {}  # in a what-if, the robots that are given a personality


class Start:
    """What all runs of a board share: no orders depend on the dice, until a turn is played."""

    def __init__(self, board: Board, plan: Plan, people: str | None) -> None:
        # A side that has resigned has no person, so it plays as it will in the game.
        sides = board.contenders() if people else board.human_sides()
        humans = (p for p in board.players.values() if not p.is_robot and p.side in sides)
        seated = {human.name: human._replace(stand_in=people) for human in humans}
        self.board = board = board._replace(players={**board.players, **seated})
        stand_ins = decide_all(board, (p for p in board.players.values() if p.stand_in))
        self.plan = plan
        self.orders = plan.orders | Plan.of(stand_ins).orders


class Run(NamedTuple):
    attacks: set[tuple[str, int, int]]  # robot, turn, province
    collisions: list[tuple[int, int, tuple[str, ...]]]
    fallen: set[int]
    going: set[str]  # the robots that attack on its last turn
    finish: Finish
    last_turn: int
    result: Result | None


def forecast(
    board: Board,
    first: Plan,
    turns: int,
    runs: int,
    people: str | None = None,
    seed: int = 0,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """`first` has the orders that stand for the board's own turn."""
    if board.turn_limit:
        turns = min(turns, max(1, board.turn_limit - board.turn + 1))
    tally, play = Tally(), partial(run_ahead, Start(board, first, people), turns, seed)
    attacks: Counter[tuple[str, int, int]] = Counter()
    collisions: Counter[tuple[int, int, tuple[str, ...]]] = Counter()
    fallen: Counter[int] = Counter()
    going: Counter[str] = Counter()
    ends: defaultdict[str | None, list[int]] = defaultdict(list)
    for run in run_all(play, range(runs), jobs, progress):
        tally.add(run.finish)
        attacks.update(run.attacks)
        collisions.update(run.collisions)
        fallen.update(run.fallen)
        going.update(run.going)
        if run.result:
            ends[run.result.winner].append(run.last_turn)
    endings = [GameEnd(winner, len(last) / runs, max(last)) for winner, last in ends.items()]
    sides = tally.chances() if people else {}
    for side in sides.keys() - board.in_the_running():
        sides[side] = sides[side]._replace(high=0.0)  # the rules leave no doubt
    robots = {name: Course([], (runs - going[name]) / runs) for name in first.players}
    for (name, turn, province), times in sorted(attacks.items(), key=lambda a: (a[0][1], -a[1], a)):
        robots[name].path.append(Stage(turn, province, times / runs))
    return Forecast(
        turns,
        runs,
        people,
        sides,
        sorted(endings, key=lambda ending: (not ending.winner, -ending.chance)),
        robots,
        [Clash(*clash, times / runs) for clash, times in sorted(collisions.items())],
        [
            Danger(number, board.provinces[number].owner or "", times / runs)
            for number, times in sorted(fallen.items(), key=lambda fall: (-fall[1], fall[0]))
        ],
        first.notes,
    )


def run_ahead(start: Start, turns: int, seed: int, number: int) -> Run:
    board, plan, orders = start.board, start.plan, start.orders
    held = [(n, p.owner) for n, p in board.provinces.items() if board.person_in(n)]
    # Above any seed that a board may have, so these are never the game's own dice.
    dice = MAX_SEED + 1 + draw(seed, "forecast", number) % MAX_SEED
    board = board._replace(seed=dice)
    attacks: set[tuple[str, int, int]] = set()
    collisions: list[tuple[int, int, tuple[str, ...]]] = []
    events: list[Event] = []
    for left in reversed(range(turns)):
        for name, decision in plan.players.items():
            attacks.update((name, board.turn, attack.target) for attack in decision.prospects)
        collisions.extend((board.turn, *collision) for collision in plan.collisions)
        outcome = play_turn(board, orders)
        board = outcome.board
        events += outcome.events
        if board.result or not left:
            break
        plan = plan_robots(board)
        orders = plan.orders
    fallen = {n for n, owner in held if board.provinces[n].owner != owner}
    going = {name for name, decision in plan.players.items() if decision.prospects}
    finish = Finish.of(board, events)
    return Run(attacks, collisions, fallen, going, finish, board.turn - 1, board.result)
