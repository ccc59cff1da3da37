"""What --force has set aside: orders that may have been mailed, and dice that were rolled."""

import os
from collections.abc import Iterator

from robotturn.archive.paths import SUPERSEDED, GamePaths
from robotturn.formats.orders_file import read_orders_file
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders, differences


def last_superseded(path: str) -> str | None:
    """The latest file that had this place in the archive."""
    folder, name = os.path.split(path)
    parent = os.path.join(folder, SUPERSEDED)
    numbers = filter(str.isdecimal, os.listdir(parent)) if os.path.isdir(parent) else ()
    files = (os.path.join(parent, n, name) for n in sorted(numbers, key=int, reverse=True))
    return next(filter(os.path.exists, files), None)


def against_superseded(paths: GamePaths, board: Board, orders: Orders) -> Iterator[Fault]:
    """A warning if these are not the orders that this turn had last."""
    if not (file := last_superseded(paths.orders(board.turn))):
        return
    try:
        old = read_orders_file(file).named_as_on(board)
    except Refused:
        return
    if changed := [change.told("was", "is now") for change in differences(old.orders, orders)]:
        told = f"turn {board.turn} had other orders before. If you mailed those, they now differ:"
        yield Fault(told, file, excerpt="\n".join(changed))
