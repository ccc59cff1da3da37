"""Why a robot attacks one province and not another, and how many armies would change its mind."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.distances import distances
from robotturn.game.odds import resistance
from robotturn.game.personalities import CLASSIC
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.plan import Planner
from robotturn.robots.planner.sorties import targets_of
from robotturn.robots.reasons.attacks import why_attacked
from robotturn.robots.reasons.refusals import obstacle, why_holds, why_not, why_not_both
from robotturn.turn import decide_all

_DEFENDERS = (Factor.ARMIES, Factor.DEFENCE, Factor.ODDS, Factor.TOO_FEW)
_FINE_STEP = 50  # every number up to twice this, and then steps of one part in so many
_HOPELESS = 2  # times the defenders that would match its largest stack
_COARSE_STEP = 3


class Flip(NamedTuple):
    """From `at` to `until`, away from today's armies, it would choose otherwise."""

    at: int
    until: int


class Answer(NamedTuple):
    explanation: Explanation
    not_both: Cause | None = None
    flip: Flip | None = None
    if_empty: Cause | None = None  # what would still be in the way, if its armies are not the cause


class Answers(NamedTuple):
    robot: str
    decision: Decision
    answers: list[Answer]
    has_flips: bool = True  # whether other numbers of armies were tried


def why(board: Board, robot: Player, province: int | None) -> Answers:
    """Without a province: each of its attacks, or why it holds."""
    planner = Planner(board)
    decision = decide_all(board, [robot], Reasons.TABLE)[robot.name]
    asked = [province] if province else [attack.target for attack in decision.prospects]
    has_choice = robot.personality != CLASSIC and (decision.prospects or not decision.routine)
    choice = planner.choice(robot) if has_choice else None
    if choice:
        found = [
            (why_attacked if n in decision.targets else why_not)(choice, n) for n in asked
        ] or [why_holds(choice)]
    elif decision.status == "attacking":
        found = [_classic(planner.facts(robot), decision, number) for number in asked]
    else:
        found = [Explanation(province, False, None, (Cause(Factor.ACCOUNT, decision.reason),))]
    answers = []
    for explained in found:
        lost = explained.compared_with if explained.attacks else explained.province
        is_pair = explained.compared_with is not None
        not_both = why_not_both(choice, lost) if choice and lost and is_pair else None
        # Each flip takes many plans, so only the province that was asked about gets one.
        turning = flip(board, robot, province) if choice and province else None
        is_blamed = not explained.attacks and explained.causes[0].factor in _DEFENDERS
        if_empty = (
            _if_empty(board, robot, province)
            if choice and province and is_blamed and not turning
            else None
        )
        answers.append(Answer(explained, not_both, turning, if_empty))
    return Answers(robot.name, decision, answers)


def _if_empty(board: Board, robot: Player, number: int) -> Cause | None:
    if not board.provinces[number].armies:
        return None
    choice = Planner(with_armies(board, number, 0)).choice(robot)
    return why_not(choice, number).causes[0] if choice else None


def _classic(facts: PlayerFacts, decision: Decision, number: int) -> Explanation:
    (target,) = decision.targets
    if number != target:
        barrier = obstacle(facts, number)
        return Explanation(number, False, target, (barrier or _lower_number(target, number),))
    if higher := [n for n, verdict in decision.considered if verdict == "higher"]:
        return Explanation(number, True, higher[0], (_lower_number(target, higher[0]),))
    return Explanation(number, True, None, (Cause(Factor.ACCOUNT, decision.reason),))


def _lower_number(won: int, lost: int) -> Cause:
    text = (
        f"#{won} and #{lost} are both next to its head, and a classic robot takes the lower "
        "number, whatever is in them"
    )
    return Cause(Factor.TIE, text)


def flip(board: Board, robot: Player, number: int) -> Flip | None:
    if not _is_in_reach(board, robot, number):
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
    own = board.holdings().get(robot.name, [])
    return bool(distances(board.borders(), own, board.rules.max_attacks).get(number))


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
