"""Why a robot attacks one province and not another, and what would change its mind."""

from collections.abc import Iterator
from typing import NamedTuple

from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision
from robotturn.game.personalities import CLASSIC
from robotturn.robots.obstacles import obstacle
from robotturn.robots.planners import ByScore, Planners
from robotturn.robots.player_facts import PlayerFacts
from robotturn.robots.scoring import explain
from robotturn.robots.scoring.decide import without_a_choice
from robotturn.robots.scoring.search import choose
from robotturn.studies.what_if import by_trial, changed, targets
from robotturn.turn import decide_for

_GROWTH = 3


class Answer(NamedTuple):
    explanation: Explanation
    not_both: Cause | None
    flips_at: int | None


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
    decision = decide_for(board, robot, why=not isinstance(planner, ByScore))
    asked = [province] if province else [attack.target for attack in decision.prospects]
    choice = None
    if settled := without_a_choice(facts):
        cause = Cause(Factor.ACCOUNT, figures=(settled.reason,))
        found = [Explanation(province, False, None, (cause,))]
    elif robot.personality == CLASSIC:
        found = [_classic(facts, decision, number) for number in asked]
    elif not isinstance(planner, ByScore):
        found = [by_trial(facts, decision, n) for n in asked] or [by_trial(facts, decision, None)]
    else:
        choice = choose(planner.stance(facts, planners.playing(facts, robot.personality)[0]))
        found = [
            (explain.why_attacked if n in decision.targets else explain.why_not)(choice, n)
            for n in asked
        ] or [explain.main_choice(choice)]
    answers = []
    for explained in found:
        lost = explained.compared_with if explained.attacks else explained.province
        is_pair = explained.compared_with is not None
        not_both = explain.why_not_both(choice, lost) if choice and lost and is_pair else None
        # Each flip takes many plans, so only the province that was asked about gets one.
        flip = flips_at(board, robot, province) if province else None
        answers.append(Answer(explained, not_both, flip))
    return Answers(robot.name, decision, answers)


def flips_at(board: Board, robot: Player, number: int) -> int | None:
    """Armies there at which it would choose otherwise, while with one nearer to today's it would
    not. Every figure is tried by planning again."""
    if robot.personality == CLASSIC or board.provinces[number].owner == robot.name:
        return None

    def attacks(armies: int) -> bool:
        return number in targets(changed(board, number, armies=armies), robot)

    today = board.provinces[number].armies
    choice = attacks(today)
    for trials in (_more(today), _fewer(today)) if choice else (_fewer(today), _more(today, 4)):
        same = today
        for other in trials:
            if attacks(other) != choice:
                while abs(other - same) > 1:
                    middle = (same + other) // 2
                    same, other = (middle, other) if attacks(middle) == choice else (same, middle)
                return other
            same = other
    return None


def _more(armies: int, tries: int = 20) -> Iterator[int]:
    while armies < MAX_COUNT and tries:
        armies, tries = min(armies * _GROWTH + 1, MAX_COUNT), tries - 1
        yield armies


def _fewer(armies: int) -> Iterator[int]:
    while armies:
        armies //= _GROWTH
        yield armies


def _classic(facts: PlayerFacts, decision: Decision, number: int) -> Explanation:
    (target,) = decision.targets
    if number != target:
        barrier = obstacle(facts, number)
        return Explanation(number, False, target, (barrier or _lower_number(target, number),))
    if higher := [n for n, verdict in decision.considered if verdict == "higher"]:
        return Explanation(number, True, higher[0], (_lower_number(target, higher[0]),))
    return Explanation(number, True, None, (Cause(Factor.ACCOUNT, figures=(decision.reason,)),))


def _lower_number(won: int, lost: int) -> Cause:
    text = (
        f"{won} and {lost} are both next to its head, and a classic robot takes the lower number, "
        "whatever is in them"
    )
    return Cause(Factor.ACCOUNT, figures=(text,), key=Factor.TIE)
