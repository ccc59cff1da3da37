"""From the moderator's files of results to a played turn."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from robotturn.formats.record_file import record_content
from robotturn.formats.results.reader import ResultsReader, is_workbook
from robotturn.formats.results.stored import results_content
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.write import dump
from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Refused
from robotturn.game.orders import Orders
from robotturn.game.results import Results
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import STDIN
from robotturn.referee.entered.doubts import doubts
from robotturn.referee.entered.turn import enter


class Typed(NamedTuple):
    files: Sequence[tuple[str, bytes]]
    tabs: Sequence[str] = ()


class Entered(NamedTuple):
    board: Board
    results: Results
    outcome: Outcome

    def record(self) -> bytes:
        content = record_content(self.board, self.outcome)
        return dump({**content, "results": results_content(self.results)})


def typed_in(paths: Sequence[str], tabs: Sequence[str] = ()) -> Typed:
    files = [
        (STDIN, read_stream(sys.stdin.buffer, STDIN)) if path == "-" else (path, read_bytes(path))
        for path in paths
    ]
    if tabs and not any(is_workbook(data) for _, data in files):
        raise Refused("--tab is for an .xlsx workbook, and none is given")
    return Typed(files, tabs)


def entered(journal: Journal, board: Board, robots: Orders, typed: Typed) -> Entered:
    """Raises Refused, with the faults of reading and of play together."""
    reader = ResultsReader(board, typed.tabs)
    for file, data in typed.files:
        reader.read(data, file)
    journal.warn(*reader.warnings)
    results = reader.results()
    faults = reader.faults
    try:
        outcome = enter(board, robots, results)
    except Refused as refusal:
        faults = [*faults, *refusal.faults]
    if faults:
        raise Refused(*sorted(faults, key=lambda f: (not f.file, f.file or "", f.line or 0)))
    journal.warn(*doubts(board, robots, results, outcome.board))
    return Entered(board, results, outcome)
