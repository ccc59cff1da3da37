"""Answering a player who asks why, for this turn or an archived one."""

from robotturn.game.board import Board, Player
from robotturn.game.causes import Cause, Explanation, Factor
from robotturn.game.decisions import Decision
from robotturn.game.events import Absent
from robotturn.game.faults import GameOver, Refused
from robotturn.game.orders import targets
from robotturn.game.words import fold
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, open_board, robot_named
from robotturn.results.reading.corrections import province_named
from robotturn.studies.why import Answer, Answers, why
from robotturn.turn import decide_all


def ask_why(
    journal: Journal, board_path: str, robot: str, province: str | None, turn: int | None
) -> tuple[Board, Answers]:
    opened = open_board(journal, board_path, turn)
    board = opened.board
    if board.result:
        last = f"To ask about its last turn, add --turn {board.turn - 1}"
        raise GameOver(f"the game is over: {board.result}. {last}")
    number = None if province is None else province_named(board, province)
    for player in board.players.values():
        if player.stand_in and fold(player.name) == fold(robot):
            return board, _of_a_stand_in(opened, player, number)
    name = robot_named(board.players, robot, "ROBOT")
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
        answers.append(Answer(explained))
    return Answers(robot, decision, answers, has_flips=False)


def _of_a_stand_in(opened: BoardFile, colour: Player, asked: int | None) -> Answers:
    """Only its plan for the last turn has a reason. Once that turn is played, the record tells
    whose stand-ins had a part in it."""
    board, path, record = opened.board, opened.turn.files.record, opened.turn.record
    absent = {e.player for e in record.events if isinstance(e, Absent)} if record else board.players
    side = (p for p in board.human_sides()[colour.side] if p.stand_in and p.name in absent)
    decision = decide_all(board, side).get(colour.name)
    if not (decision and decision.prospects and decision.reason):
        raise Refused(
            f"ROBOT: {colour.name} is a human; name a robot. A stand-in has a reason only when it "
            "attacks to win on the last turn"
        )
    if record and record.orders.get(colour.name) != decision.orders:
        raise Refused(
            f"the orders of {colour.name}'s stand-in came from another planner or another board, "
            f"so why cannot explain them; {path} has them"
        )
    made = dict.fromkeys(attack.target for attack in decision.prospects)
    answers = []
    for number in [asked] if asked else made:
        causes = [Cause(Factor.LAST_TURN, decision.reason)]
        if board.provinces[number].owner == colour.name:
            causes = [Cause(Factor.OWNER, f"#{number} is its own")]
        elif number in decision.targets - made.keys():
            causes.append(Cause(Factor.ATTACK_LIMIT, f"#{number} is only a spare"))
        answers.append(Answer(Explanation(number, number in made, None, tuple(causes))))
    return Answers(colour.name, decision, answers, has_flips=False)
