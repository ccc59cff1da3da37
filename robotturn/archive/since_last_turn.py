"""Compares a board with last turn's archived one."""

import os

from robotturn.archive.head_warnings import is_as_resolved
from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import stored_board
from robotturn.formats.board.read import Reading
from robotturn.formats.orders_file import OrdersFile
from robotturn.game.board import Board


def last_board(path: str, board: Board) -> Board | None:
    file = GamePaths.of(path, board.turn).board(board.turn - 1)
    return stored_board(file, board.turn - 1) if board.turn > 1 and os.path.exists(file) else None


def warn_of_slips(path: str, reading: Reading, last: OrdersFile | None) -> None:
    board = reading.board
    paths = GamePaths.of(path, board.turn)
    if not (old := last_board(path, board)):
        return
    from robotturn.game.slips import slips

    found = list(slips(old, board, last.orders if last else {}))
    for number, key, message in found if found and not is_as_resolved(paths, board) else ():
        reading.checker.warn(
            (*reading.provinces.paths[number], key), f"province {number}: {message}"
        )
