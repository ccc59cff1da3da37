"""A picture of the board, for the moderator or for one side."""

import os
from typing import NamedTuple

from robotturn.archive.played_again import told_events
from robotturn.archive.protected_files import MAP
from robotturn.archive.save_turn import archived_board, board_file, stored_board
from robotturn.formats.record_file import read_record
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.events import Event
from robotturn.game.faults import Refused
from robotturn.game.orders import Orders
from robotturn.moderator.filing import write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, human_side, open_board, stored_orders
from robotturn.referee.fog import View, side_view
from robotturn.turn import plan_robots
from robotturn.views.map.picture import picture
from robotturn.views.map.svg import as_svg


class Drawn(NamedTuple):
    view: View
    picture: bytes


def draw_map(
    journal: Journal,
    board_path: str,
    output: str,
    player: str | None,
    turn: int | None,
    played: bool,
    dry_run: bool,
) -> Drawn:
    """Writes it to `output`, unless that is -."""
    opened = open_board(journal, board_path, turn)
    board = opened.board
    side = None if player is None else human_side(board, player)
    view = side_view(board, side)
    drawn, orders, events = view, None, None
    if played:
        board, following, record = _played(opened, turn)
        view, drawn = side_view(board, side), side_view(following, side, record)
        events = drawn.events
    elif not (side or board.result):
        orders = _robots_orders(journal, opened)
    is_secret = not (side or drawn.result or _is_over(opened))
    if output.lower().endswith(".png"):
        from robotturn.views.map.png import as_png, in_latin

        data = as_png(picture(drawn, orders, events, in_latin, is_secret))
    else:
        data = as_svg(picture(drawn, orders, events, is_secret=is_secret))
    if output != "-":
        write_output(journal, output, data, MAP, [opened.path], opened.paths, dry_run)
    return Drawn(view, data)


def _is_over(opened: BoardFile) -> bool:
    """Whether a later turn has ended the game."""
    if not (paths := opened.paths):
        return False
    last = max((file.turn + (file.part == ".record") for file in paths.files()), default=0)
    board = stored_board(board_file(paths, last), last) if last > opened.board.turn else None
    return bool(board and board.result)


def _robots_orders(journal: Journal, opened: BoardFile) -> Orders:
    """Those on file for this very board, as the moderator may have overridden some."""
    stored = stored_orders(journal, opened)
    if stored and stored.board == digest(opened.board):
        return stored.orders
    return plan_robots(opened.board).orders


def _played(opened: BoardFile, asked: int | None) -> tuple[Board, Board, tuple[Event, ...]]:
    """The board's own turn; or, if none is asked for and that is still open, the one before."""
    paths, number = opened.paths, opened.board.turn
    for turn in (number,) if asked else (number, number - 1):
        if paths and os.path.exists(paths.record(turn)):
            before, after = board_file(paths, turn), board_file(paths, turn + 1)
            if os.path.exists(before) and os.path.exists(after):
                boards = archived_board(before, turn), archived_board(after, turn + 1)
                return *boards, told_events(read_record(paths.record(turn)), *boards)
    raise Refused(f"--played: the archive has no record of turn {number}, with the board after it")
