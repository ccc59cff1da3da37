"""Answering a player who asks why, for this turn or an archived one."""

from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold, quoted
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_board, robot_named, stored_orders
from robotturn.studies.why import Answers, why
from robotturn.turn import ensure_going_on


def ask_why(
    journal: Journal, board_path: str, robot: str, province: str | None, turn: int | None
) -> tuple[Board, Answers]:
    opened = open_board(journal, board_path, turn)
    board = opened.board
    ensure_going_on(board)
    name = robot_named(board.players, robot, "ROBOT")
    number = None if province is None else _province(board, province)
    path = opened.paths.orders(board.turn) if opened.paths else ""
    stored = stored_orders(journal, opened)
    if stored and stored.board == digest(board):
        board = stored.as_planned(board)
    found = why(board, board.players[name], number)
    if stored and stored.orders.get(name, found.decision.orders) != found.decision.orders:
        is_marked = name in stored.overridden
        how = "they are marked overridden" if is_marked else "it or the board has changed"
        message = f"this file has other orders for {name}, as {how}; the answer is for the board"
        journal.warn(Fault(message, path))
    return board, found


def _province(board: Board, typed: str) -> int:
    if typed.isdecimal() and len(typed) < 20:
        if int(typed) not in board.provinces:
            raise Refused(f"there is no province {typed}")
        return int(typed)
    named = [p.number for p in board.provinces.values() if p.name and fold(p.name) == fold(typed)]
    if len(named) > 1:
        raise Refused(f"several provinces are called {quoted(typed)}; give the number")
    if not named:
        names = [p.name for p in board.provinces.values() if p.name]
        advice = suggestion(typed, names) if names else "give its number"
        raise Refused(f"there is no province {quoted(typed)}; {advice}")
    return named[0]
