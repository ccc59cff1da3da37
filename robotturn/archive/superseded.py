"""Orders that --force has set aside, and that may have been mailed before."""

import os
from collections.abc import Iterator

from robotturn.archive.paths import SUPERSEDED, GamePaths
from robotturn.formats.orders_file import read_orders_file
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders, differences


def against_superseded(paths: GamePaths, board: Board, orders: Orders) -> Iterator[Fault]:
    """A warning if these are not the orders that this turn had last."""
    parent = os.path.join(paths.folder, SUPERSEDED)
    numbers = filter(str.isdecimal, os.listdir(parent)) if os.path.isdir(parent) else ()
    folders = (os.path.join(parent, number) for number in sorted(numbers, key=int, reverse=True))
    files = (paths._replace(folder=folder).orders(board.turn) for folder in folders)
    if not (file := next(filter(os.path.exists, files), None)):
        return
    try:
        old = read_orders_file(file).named_as_on(board)
    except Refused:
        return
    if changed := [change.told("was", "is now") for change in differences(old.orders, orders)]:
        told = f"turn {board.turn} had other orders before. If you mailed those, they now differ:"
        yield Fault(told, file, excerpt="\n".join(changed))
