"""From the moderator's files of results to a played turn."""

import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robotturn.formats.record_file import record_content
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.write import dump
from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Refused
from robotturn.game.orders import Orders
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import STDIN
from robotturn.results.playing.doubts import completed, doubts
from robotturn.results.playing.enter import enter
from robotturn.results.reading.reader import ResultsReader, is_workbook
from robotturn.results.reading.stored import results_content
from robotturn.results.values import Results


class Typed(NamedTuple):
    files: Sequence[tuple[str, bytes]]
    tabs: Sequence[str] = ()
    is_one_of_many: bool = False


class Entered(NamedTuple):
    board: Board
    results: Results
    outcome: Outcome

    def record(self, is_repeatable: bool = True) -> bytes:
        content = record_content(self.board, self.outcome)
        return dump({**content, "results": results_content(self.results, is_repeatable)})


def typed_in(
    paths: Sequence[str], tabs: Sequence[str], also: Mapping[int, Sequence[str]]
) -> tuple[Typed, dict[int, Typed]]:
    """For the board's turn, and for each later one. A tab is for the first turn with a workbook,
    unless it is given as TURN=NAME."""
    files = {None: _files(paths)} | {turn: _files(later) for turn, later in also.items()}
    books = [turn for turn, own in files.items() if any(is_workbook(data) for _, data in own)]
    if tabs and not books:
        raise Refused("--tab is for an .xlsx workbook, and none is given")
    given: dict[int | None, list[str]] = {turn: [] for turn in files}
    for tab in tabs:
        later = (turn for turn in also if tab.startswith(f"{turn}="))
        given[next(later, books[0])].append(tab)
    typed = {turn: Typed(own, given[turn], bool(also)) for turn, own in files.items()}
    return typed[None], {turn: typed[turn] for turn in also}


def _files(paths: Sequence[str]) -> list[tuple[str, bytes]]:
    return [
        (STDIN, read_stream(sys.stdin.buffer, STDIN)) if path == "-" else (path, read_bytes(path))
        for path in paths
    ]


def entered(journal: Journal, board: Board, robots: Orders, typed: Typed) -> Entered:
    """Raises Refused, with the faults of reading and of play together."""
    reader = ResultsReader(board, typed.tabs, typed.is_one_of_many)
    for file, data in typed.files:
        reader.read(data, file)
    journal.warn(*reader.warnings)
    results = reader.results()
    faults = reader.faults
    if reader.has_blanks:  # playing on would blame other lines, and ask for these again
        raise Refused(*faults)
    try:
        outcome = enter(board, robots, results)
    except Refused as refusal:
        faults = [*faults, *refusal.faults]
    if faults:
        raise Refused(*sorted(faults, key=lambda f: (not f.file, f.file or "", f.line or 0)))
    if results.is_position:
        typed_only, results = results, completed(board, robots, results, outcome.board)
        outcome = outcome if results == typed_only else enter(board, robots, results)
    journal.warn(*doubts(board, robots, results, outcome.board))
    return Entered(board, results, outcome)
