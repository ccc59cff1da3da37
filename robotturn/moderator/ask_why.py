"""Answering a player who asks why, for this turn or an archived one."""

from robotturn.game.board import Board
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision
from robotturn.game.orders import targets
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_board, province_named, robot_named
from robotturn.studies.why import Answer, Answers, why
from robotturn.turn import ensure_going_on


def ask_why(
    journal: Journal, board_path: str, robot: str, province: str | None, turn: int | None
) -> tuple[Board, Answers]:
    opened = open_board(journal, board_path, turn)
    board = opened.board
    ensure_going_on(board)
    name = robot_named(board.players, robot, "ROBOT")
    number = None if province is None else province_named(board, province)
    if opened.turn.files.is_alone:  # so no other robot need be planned
        opened.turn.ensure_no_rival_orders()
        return board, why(board, board.players[name], number)
    decision = opened.plan(journal).players[name]
    if not decision.is_own:
        return board, _from_the_file(name, decision, number)
    found = why(board, board.players[name], number)
    return board, found._replace(decision=decision) if opened.turn.is_planned else found


def _from_the_file(robot: str, decision: Decision, asked: int | None) -> Answers:
    """For orders that cannot be worked out again."""
    limit = None
    if not decision.overridden:
        maker = f"planner {decision.planner}, which this release lacks"
        maker = "the board as it was before a mend" if decision.is_repeatable else maker
        limit = f"its orders came from {maker}, so why cannot go beyond their stored reasons"
    attacked = (attack.target for attack in decision.prospects)
    whys = dict(zip(attacked, decision.attack_reasons, strict=True))
    numbers: list[int | None] = [asked] if asked else [*dict.fromkeys(targets(decision.orders))]
    answers = []
    for number in numbers or [None]:
        told = filter(None, (whys.get(number or 0) or decision.own_reason, limit))
        causes = tuple(Cause(Factor.ACCOUNT, text) for text in told)
        explained = Explanation(number, number in decision.targets, None, causes)
        answers.append(Answer(explained, None, None, None))
    return Answers(robot, decision, answers)
