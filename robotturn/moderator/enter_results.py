"""Making the next turn's board from what happened in a game that is refereed elsewhere."""

import os
from collections.abc import Mapping, Sequence

from robotturn.archive.hand_edits import edits_after
from robotturn.archive.paths import same_file
from robotturn.archive.protected_files import holds_board
from robotturn.archive.save_turn import TurnSaver, stored_digest
from robotturn.formats.board.update import updated
from robotturn.formats.board.write import board_bytes
from robotturn.formats.orders_file import read_orders_file
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Board
from robotturn.game.changes import change_sentences, reordering
from robotturn.game.faults import Fault, Refused
from robotturn.game.mend import Mend
from robotturn.game.orders import Orders
from robotturn.moderator.filing import file_turn
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_board
from robotturn.moderator.read_results import Entered, entered, typed_in
from robotturn.turn import ensure_going_on


def enter_results(
    journal: Journal,
    board_path: str,
    files: Sequence[str],
    *,
    turn: int | None = None,
    tabs: Sequence[str] = (),
    force: bool = False,
    keep_later: bool = False,
    also: Mapping[int, Sequence[str]] | None = None,
    dry_run: bool = False,
) -> tuple[Entered, Mend | None]:
    """`also` has the files of the later turns that are mended too."""
    # Before the lock, as a person may be typing.
    typed, typed_later = typed_in(files, tabs, also or {})
    with board_lock(board_path):
        opened = open_board(journal, board_path, turn)
        board = opened.board
        ensure_going_on(board)
        if opened.path is None:
            raise Refused("advance needs a board in a file, with the turn's orders file beside it")
        saver = TurnSaver(opened.path, opened.archive_copy(), board, force or keep_later)
        played = entered(journal, board, _robots_orders(saver), typed)
        if keep_later:
            from robotturn.moderator.keep_later import LaterTurns

            later = LaterTurns(journal, saver.paths, board.turn, typed_later)
            if later.boards:
                return played, later.mend(played, dry_run)
        if _has_later_turns(saver):
            saver.how_to_force = (
                "add --force --keep-later, or only --force to drop the turns that came after it"
            )
        following = played.outcome.board
        saver.add_entered(played.record(), following, _boards(journal, opened, saver, following))
        if saver.force and saver.conflicts:
            _warn_of_dropped_edits(journal, saver)
        file_turn(journal, saver, dry_run)
    return played, None


def _has_later_turns(saver: TurnSaver) -> bool:
    return any(file.turn > saver.board.turn and file.part for file in saver.paths.files())


def _warn_of_dropped_edits(journal: Journal, saver: TurnSaver) -> None:
    edits = edits_after(saver.paths, saver.board.turn)
    lines = [f"turn {turn}: {told}" for turn, found in edits for told in change_sentences(found)]
    if lines:
        told = "these edits of yours are not carried along without --keep-later; make them again:"
        journal.warn(Fault(told, excerpt="\n".join(dict.fromkeys(lines))))


def _robots_orders(saver: TurnSaver) -> Orders:
    if stored := saver.robots_orders():
        return stored.orders
    if not os.path.lexists(saver.orders_path):
        turn = saver.board.turn
        message = f"turn {turn} has no orders file, so it has not been played; run next first"
    elif _has_later_turns(saver):
        message = (
            "was made from another board. Undo your edit of this old turn's board, and add a "
            "correction to its results instead, such as '9: population 40'"
        )
    else:
        message = "was made from another board; undo the change, or run next with --force"
        message += reordering(saver.board, read_orders_file(saver.orders_path).orders)
    raise Refused(Fault(message, saver.orders_path))


def _boards(
    journal: Journal, opened: BoardFile, saver: TurnSaver, following: Board
) -> dict[str, bytes]:
    """The files that hold the next board, each in its own layout."""
    paths, path, turn = saver.paths, opened.path or "", opened.board.turn
    data = updated(opened.data, following, turn)
    if data is None:
        journal.warn(f"the layout of {path} cannot be kept; {paths.board(turn)} still has it")
        data = board_bytes(following)
    if os.path.splitext(path)[0] != paths.stem(turn) and not same_file(path, paths.board(turn)):
        numbered = paths.board(turn + 1)
        return {numbered: data, path: data} if os.path.lexists(numbered) else {path: data}
    boards = {paths.board(turn + 1): data}
    for copy in filter(holds_board, paths.working_copies()):
        if saver.force or stored_digest(copy, turn) == saver.digest:
            boards[copy] = updated(read_regular(copy), following, turn) or data
    return boards
