"""How many armies in a province would change a robot's mind. Each figure is tried by planning
again."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.game.personalities import CLASSIC
from robotturn.robots.planner.plan import Planner
from robotturn.robots.planner.search import targets_of

_FINE_STEP = 50  # every number up to twice this, and then steps of one part in so many
_HOPELESS = 2  # times the defenders that would match its largest stack
_COARSE_STEP = 3


class Flip(NamedTuple):
    """From `at` to `until`, away from today's armies, it would choose otherwise."""

    at: int
    until: int


def flip(board: Board, robot: Player, number: int) -> Flip | None:
    if robot.personality == CLASSIC or not _is_in_reach(board, robot, number):
        return None

    @cache
    def attacks(armies: int) -> bool:
        return number in targets(with_armies(board, number, armies), robot)

    today, trials = board.provinces[number].armies, list(_trials(board, robot, number))
    more = [armies for armies in trials if armies > today]
    fewer = [armies for armies in reversed(trials) if armies < today]
    for way in (more, fewer) if attacks(today) else (fewer, more):
        if change := _next_change(attacks, today, way):
            at = change[1]
            beyond = [n for n in way if abs(n - today) > abs(at - today)]
            back = _next_change(attacks, at, beyond)
            return Flip(at, back[0] if back else way[-1])
    return None


def with_armies(board: Board, number: int, armies: int) -> Board:
    province = board.provinces[number]._replace(armies=armies)
    return board._replace(provinces={**board.provinces, number: province})


def targets(board: Board, robot: Player) -> list[int]:
    choice = Planner(board).choice(robot)
    return targets_of(choice.chosen) if choice else []


def _is_in_reach(board: Board, robot: Player, number: int) -> bool:
    borders = {n: province.neighbours for n, province in board.provinces.items()}
    own = board.holdings().get(robot.name, [])
    return bool(distances(borders, own, board.rules.max_attacks).get(number))


def _trials(board: Board, robot: Player, number: int) -> Iterator[int]:
    largest = max((p.armies for p in board.provinces.values() if p.owner == robot.name), default=0)
    even = largest * robot.effectiveness / resistance(board, board.provinces[number])
    armies, fine = 0, max(_HOPELESS * even, 2 * _FINE_STEP)
    while armies < MAX_COUNT:
        yield armies
        armies = armies + max(armies // _FINE_STEP, 1) if armies < fine else armies * _COARSE_STEP
    yield MAX_COUNT


def _next_change(
    attacks: Callable[[int], bool], start: int, way: list[int]
) -> tuple[int, int] | None:
    """The last number with the choice that it makes at `start`, and the first with the other."""
    same = start
    for other in way:
        if attacks(other) != attacks(start):
            while abs(other - same) > 1:
                middle = (same + other) // 2
                is_same = attacks(middle) == attacks(start)
                same, other = (middle, other) if is_same else (same, middle)
            return same, other
        same = other
    return None
