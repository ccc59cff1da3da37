"""A picture of the board, for the moderator or for one side."""

from typing import NamedTuple

from robotturn.archive.protected_files import ensure_free
from robotturn.moderator.journal import DRY_RUN, Journal
from robotturn.moderator.open_board import human_side, open_board
from robotturn.referee.fog import View, side_view
from robotturn.turn import plan_turn
from robotturn.views.map.svg import map_svg


class Drawn(NamedTuple):
    view: View
    picture: bytes


def draw_map(
    journal: Journal,
    board_path: str,
    output: str,
    player: str | None,
    turn: int | None,
    dry_run: bool,
) -> Drawn:
    """Writes it to `output`, unless that is -."""
    opened = open_board(journal, board_path, turn)
    board = opened.board
    side = None if player is None else human_side(board, player)
    view = side_view(board, side)
    picture = map_svg(view, None if side or board.result else plan_turn(board)).encode()
    if output != "-":
        ensure_free(output, opened.paths)
        if dry_run:
            journal.tell(DRY_RUN)
        else:
            journal.write({output: picture})
    return Drawn(view, picture)
