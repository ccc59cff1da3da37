"""Compares a board with last turn's archived one."""

import os
from contextlib import suppress

from robotturn.archive.head_warnings import is_as_resolved
from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import stored_board
from robotturn.formats.board.read import Reading
from robotturn.formats.orders_file import read_orders_file
from robotturn.game.board import Board
from robotturn.game.faults import Refused
from robotturn.game.orders import Orders


def last_board(path: str, board: Board) -> Board | None:
    file = GamePaths.of(path, board.turn).board(board.turn - 1)
    return stored_board(file, board.turn - 1) if board.turn > 1 and os.path.exists(file) else None


def warn_of_slips(path: str, reading: Reading) -> None:
    board = reading.board
    paths = GamePaths.of(path, board.turn)
    if not (old := last_board(path, board)):
        return
    from robotturn.game.slips import slips

    robots: Orders = {}
    with suppress(Refused):
        robots = read_orders_file(paths.orders(old.turn)).named_as_on(board).orders
    found = list(slips(old, board, robots))
    for number, key, message in found if found and not is_as_resolved(paths, board) else ():
        reading.checker.warn(
            (*reading.provinces.paths[number], key), f"province {number}: {message}"
        )
