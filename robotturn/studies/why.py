"""Why a robot attacks one province and not another, and what would change its mind."""

from typing import NamedTuple

from robotturn.game.board import Board, Player
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision, Reasons
from robotturn.game.personalities import CLASSIC
from robotturn.robots.obstacles import obstacle
from robotturn.robots.planners import ByScore, Planners
from robotturn.robots.player_facts import PlayerFacts
from robotturn.robots.reasons.attacks import why_attacked
from robotturn.robots.reasons.refusals import why_holds, why_not, why_not_both
from robotturn.robots.scoring.decide import without_a_choice
from robotturn.studies.by_trial import by_trial, with_province
from robotturn.studies.flips import Flip, flip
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
    planners = Planners(board)
    # A classic robot needs no planner, so it can be asked about even in a later release's game.
    planner = None if robot.personality == CLASSIC else planners.of(robot)
    facts = planners.facts(robot) if planner else PlayerFacts(planners.sight.of(None), robot)
    in_full = not isinstance(planner, ByScore)
    reasons = Reasons.FULL if in_full else Reasons.TABLE
    decision = decide_all(board, [robot], reasons)[robot.name]
    asked = [province] if province else [attack.target for attack in decision.prospects]
    choice = None
    if settled := without_a_choice(facts):
        cause = Cause(Factor.ACCOUNT, settled.reason)
        found = [Explanation(province, False, None, (cause,))]
    elif robot.personality == CLASSIC:
        found = [_classic(facts, decision, number) for number in asked]
    elif not isinstance(planner, ByScore):
        found = [by_trial(facts, decision, n) for n in asked] or [by_trial(facts, decision, None)]
    else:
        choice = planners.choice(robot, planner)
        found = [
            (why_attacked if n in decision.targets else why_not)(choice, n) for n in asked
        ] or [why_holds(choice)]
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
    planners = Planners(with_province(board, number, armies=0))
    planner = planners.of(robot)
    if not board.provinces[number].armies or not isinstance(planner, ByScore):
        return None
    return why_not(planners.choice(robot, planner), number).causes[0]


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
