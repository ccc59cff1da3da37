"""A board that names no planner keeps the one that its game has been played with."""

import os
import re
from collections.abc import Callable, Iterator

from robotturn.archive.paths import GamePaths
from robotturn.formats.text_files import decode, read_regular
from robotturn.game.board import Board
from robotturn.game.faults import Refused

# Only this key is looked for, so that a slip elsewhere in the file cannot change the planner.
_KEY = r"""(?mi)^(?: {0,4}"planner"|'?planner'?) *: *(?:!!int )?["']?(\d{1,6})"""


def with_usual_planner(
    path: str, board: Board, read: Callable[[str], bytes] = read_regular
) -> Board:
    if board.planner is not None:
        return board
    for file in _orders_files(GamePaths.of(path, board.turn), board.turn):
        try:
            named = re.search(_KEY, decode(read(file), file)[0])
        except Refused:
            continue
        return board._replace(usual_planner=int(named[1]) if named else 1)
    return board


def _orders_files(paths: GamePaths, turn: int) -> Iterator[str]:
    """This turn's, then those before it from the latest back, then those after it."""
    yield from filter(os.path.exists, (paths.orders(turn), paths.orders(turn - 1)))
    turns = sorted(file.turn for file in paths.files() if file.part == ".orders")
    yield from (paths.orders(earlier) for earlier in reversed(turns) if earlier < turn - 1)
    yield from (paths.orders(later) for later in turns if later > turn)
