"""Why a robot attacks one province and not another, and what would change its mind."""

from typing import NamedTuple

from robotturn.game.board import Board, Player
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.personalities import CLASSIC
from robotturn.robots.planner.facts import PlayerFacts
from robotturn.robots.planner.plan import Planner
from robotturn.robots.reasons.attacks import why_attacked
from robotturn.robots.reasons.refusals import obstacle, why_holds, why_not, why_not_both
from robotturn.studies.flips import Flip, flip, with_armies
from robotturn.turn import decide_all

_DEFENDERS = (Factor.ARMIES, Factor.DEFENCE, Factor.TOO_FEW)


class Answer(NamedTuple):
    explanation: Explanation
    not_both: Cause | None
    flip: Flip | None
    if_empty: Cause | None  # what would still stand in the way, where its armies are not the cause


class Answers(NamedTuple):
    robot: str
    decision: Decision
    answers: list[Answer]


def why(board: Board, robot: Player, province: int | None) -> Answers:
    """Without a province: each of its attacks, or why it holds."""
    planner = Planner(board)
    decision = decide_all(board, [robot], Reasons.TABLE)[robot.name]
    asked = [province] if province else [attack.target for attack in decision.prospects]
    choice = None if robot.personality == CLASSIC else planner.choice(robot)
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
        turning = flip(board, robot, province) if province else None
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
        f"{won} and {lost} are both next to its head, and a classic robot takes the lower number, "
        "whatever is in them"
    )
    return Cause(Factor.TIE, text)
