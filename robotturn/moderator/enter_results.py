"""Making the next turn's board from what happened in a game that is refereed elsewhere."""

import os
import shlex
from collections.abc import Mapping, Sequence

from robotturn.archive.names import same_file
from robotturn.archive.safe_write import holds_board
from robotturn.archive.save_turn import TurnSaver
from robotturn.formats.board.write import board_bytes, updated
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Board
from robotturn.game.changes import change_sentences, changes, reordering
from robotturn.game.decisions import Plan
from robotturn.game.faults import Fault, Refused
from robotturn.moderator.filing import file_turn
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, folder_of, open_board
from robotturn.moderator.read_results import Entered, entered, typed_in
from robotturn.pages.entered import results_form
from robotturn.results.mend import Mend
from robotturn.results.playing.fights import Fights
from robotturn.results.values import Results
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
) -> tuple[Entered, Mend | None]:
    """`also` has the files of the later turns that are mended too."""
    # Before the lock, as a person may be typing.
    typed, typed_later = typed_in(files, tabs, also or {})
    with board_lock(board_path):
        if keep_later and not journal.dry_run:
            from robotturn.moderator.keep_later import finish_any_mend

            finish_any_mend(journal, folder_of(board_path))
        opened, saver, plan = _open_turn(journal, board_path, turn, force or keep_later)
        played = entered(journal, opened.board, plan.orders, typed)
        if keep_later:
            from robotturn.moderator.keep_later import LaterTurns

            later = LaterTurns(journal, opened.turn, typed_later)
            if later.numbers:
                again = [
                    str(opened.path),
                    *files,
                    *(f"--tab={tab}" for tab in tabs),
                    "--keep-later",
                ]
                again += (f"--also={n}={file}" for n, own in (also or {}).items() for file in own)
                command = f"robotturn advance {shlex.join(again)}"
                return played, later.mend(played, command)
        if _has_later_turns(saver):
            saver.how_to_force = (
                "add --force --keep-later, or only --force to drop the turns that came after it"
            )
        following = played.outcome.board
        saver.add_entered(played.record(), following, _boards(journal, opened, saver, following))
        if saver.force and saver.conflicts:
            _warn_of_dropped_edits(journal, saver)
        file_turn(journal, saver)
    return played, None


def blank_results(journal: Journal, board_path: str, turn: int | None) -> str:
    opened, _, plan = _open_turn(journal, board_path, turn, force=False)
    blanks = Fights(opened.board, plan.orders, Results(), plays_on=False).blanks()
    return results_form(opened.board, plan, blanks)


def _has_later_turns(saver: TurnSaver) -> bool:
    return any(file.turn > saver.board.turn and file.part for file in saver.game.files())


def _warn_of_dropped_edits(journal: Journal, saver: TurnSaver) -> None:
    """The record before each later board can tell them from the turn's doing."""
    game, lines = saver.game, []
    later = (game.turn(number) for number in game.numbers() if number > saver.board.turn)
    for turn in (*later, *(copy for copy in game.copies() if copy.number > saver.board.turn)):
        board, led_to = turn.readable_board, game.turn(turn.number - 1).led_to
        edits = changes(led_to, board) if board and led_to else ()
        lines += [f"turn {turn.number}: {told}" for told in change_sentences(edits)]
    if lines:
        told = "these edits of yours are not carried along without --keep-later; make them again:"
        journal.warn(Fault(told, excerpt="\n".join(dict.fromkeys(lines))))


def _open_turn(
    journal: Journal, board_path: str, turn: int | None, force: bool
) -> tuple[BoardFile, TurnSaver, Plan]:
    opened = open_board(journal, board_path, turn, takes_old=False)
    ensure_going_on(opened.board)
    if opened.path is None:
        raise Refused("advance needs a board in a file, with the turn's orders file beside it")
    saver = opened.saver(force)
    if opened.turn.is_planned:
        return opened, saver, opened.plan(journal)
    if not (stored := opened.turn.stored):
        turn = saver.board.turn
        message = f"turn {turn} has no orders file yet; run next first"
    elif _has_later_turns(saver):
        message = (
            "was made from another board. Undo your edit of this old turn's board, and add a "
            "correction to its results instead, such as '9: population 40'"
        )
    else:
        message = "was made from another board; undo the change, or run next with --force"
        message += reordering(saver.board, stored.robots)
    raise Refused(Fault(message, saver.orders_path))


def _boards(
    journal: Journal, opened: BoardFile, saver: TurnSaver, following: Board
) -> dict[str, bytes]:
    """The files that hold the next board, each in its own layout."""
    game, path, turn = saver.game, opened.path or "", opened.board.turn
    data = updated(opened.data, following, turn)
    if data is None:
        journal.warn(f"the layout of {path} cannot be kept; {game.board_file(turn)} still has it")
        data = board_bytes(following)
    if os.path.splitext(path)[0] != game.stem(turn) and not same_file(path, game.board_file(turn)):
        numbered = game.board_file(turn + 1)
        return {numbered: data, path: data} if os.path.lexists(numbered) else {path: data}
    boards = {game.board_file(turn + 1): data}
    for copy in filter(holds_board, game.working_copies()):
        if saver.force or saver.held_in(copy, turn) == opened.turn.digest:
            boards[copy] = updated(read_regular(copy), following, turn) or data
    return boards
