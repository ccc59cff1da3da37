"""A board that names no planner keeps the one that its game has been played with."""

import os
import re

from robotturn.archive.paths import GamePaths
from robotturn.formats.text_files import decode, read_regular
from robotturn.game.board import Board
from robotturn.game.faults import Refused

# Only this key is looked for, so that a slip elsewhere in the file cannot change the planner.
_KEY = r"""(?mi)^(?: {0,4}"planner"|'?planner'?) *: *(?:!!int )?["']?(\d{1,6})"""


def with_usual_planner(path: str, board: Board) -> Board:
    """The planner in this turn's orders file, else in last turn's."""
    if board.planner is not None:
        return board
    paths = GamePaths.of(path, board.turn)
    for file in (paths.orders(board.turn), paths.orders(board.turn - 1)):
        if os.path.exists(file):
            try:
                named = re.search(_KEY, decode(read_regular(file), file)[0])
            except Refused:
                continue
            return board._replace(usual_planner=int(named[1]) if named else 1)
    return board
