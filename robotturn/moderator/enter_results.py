"""Making the next turn's board from what happened in a game that is refereed elsewhere."""

import os
import sys
from collections.abc import Sequence

from robotturn.archive.paths import same_file
from robotturn.archive.protected_files import holds_board
from robotturn.archive.save_turn import TurnSaver, stored_digest
from robotturn.formats.board.update import updated
from robotturn.formats.board.write import board_bytes
from robotturn.formats.record_file import record_content
from robotturn.formats.results_text import ResultsReader
from robotturn.formats.stored_results import results_content
from robotturn.formats.text_files import read_bytes, read_regular, read_stream
from robotturn.formats.yaml.write import dump
from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders
from robotturn.game.results import Results
from robotturn.game.slips import slips
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import STDIN, BoardFile, board_lock, open_board
from robotturn.referee.entered import enter
from robotturn.turn import ensure_going_on


def enter_results(
    journal: Journal,
    board_path: str,
    files: Sequence[str],
    turn: int | None,
    force: bool,
    dry_run: bool,
) -> tuple[Board, Outcome]:
    # Before the lock, as a person may be typing.
    typed = [
        (STDIN, read_stream(sys.stdin.buffer, STDIN)) if f == "-" else (f, read_bytes(f))
        for f in files
    ]
    with board_lock(board_path):
        opened = open_board(journal, board_path, turn)
        board = opened.board
        ensure_going_on(board)
        if opened.path is None:
            raise Refused("advance needs a board in a file, with the turn's orders file beside it")
        saver = TurnSaver(opened.path, opened.archive_copy(), board, force)
        robots = _robots_orders(saver)
        results, outcome = _entered(journal, board, robots, typed)
        following = outcome.board
        journal.warn(*(f"province {n}: {why}" for n, _, why in slips(board, following, robots)))
        record = dump({**record_content(board, outcome), "results": results_content(results)})
        saver.add_entered(record, following, _boards(journal, opened, saver, following))
        journal.save(saver, dry_run)
    return board, outcome


def _robots_orders(saver: TurnSaver) -> Orders:
    if stored := saver.robots_orders():
        return stored.orders
    if os.path.lexists(saver.orders_path):
        message = "was made from another board; undo the change, or run next with --force"
    else:
        turn = saver.board.turn
        message = f"turn {turn} has no orders file, so it has not been played; run next first"
    raise Refused(Fault(message, saver.orders_path))


def _entered(
    journal: Journal, board: Board, robots: Orders, typed: Sequence[tuple[str, bytes]]
) -> tuple[Results, Outcome]:
    reader = ResultsReader(board)
    for file, data in typed:
        reader.read(data, file)
    journal.warn(*reader.warnings)
    results = reader.results()
    try:
        outcome = enter(board, robots, results)
    except Refused as refusal:
        faults = [*reader.faults, *refusal.faults]
        raise Refused(
            *sorted(faults, key=lambda f: (not f.file, f.file or "", f.line or 0))
        ) from None
    if reader.faults:
        raise Refused(*reader.faults)
    return results, outcome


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
