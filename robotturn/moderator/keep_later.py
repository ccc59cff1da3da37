"""Mending an old turn, and entering each later one again from its stored results."""

import os
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from robotturn.archive.paths import GamePaths, same_file
from robotturn.archive.played_again import played_again
from robotturn.archive.protected_files import holds_board
from robotturn.archive.safe_write import guarded, permissions, sweep
from robotturn.archive.save_turn import archived_board, are_same_results
from robotturn.formats.board.read import parse_board
from robotturn.formats.board.update import updated
from robotturn.formats.board.write import board_bytes
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.formats.record_file import Record, read_record
from robotturn.formats.results.stored import read_results
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.changes import changes
from robotturn.game.digest import digest
from robotturn.game.events import Outcome, Voided, with_reprieves
from robotturn.game.faults import Fault, Refused
from robotturn.game.mend import LaterTurn, Mend, Merged, merged
from robotturn.game.orders import Difference
from robotturn.game.words import listing
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import DRY_RUN, Journal
from robotturn.moderator.mailed_orders import as_mailed
from robotturn.moderator.read_results import Entered, Typed, entered
from robotturn.referee.entered.turn import enter
from robotturn.views.story import NOTABLE, told

_WITHOUT = "--force without --keep-later drops the later turns"


class _LedTo(NamedTuple):
    """The board that a turn led to, and the one that it leads to now."""

    was: Board
    now: Board


class LaterTurns:
    """Raises Refused, and then writes nothing. The folder must be locked."""

    def __init__(
        self, journal: Journal, paths: GamePaths, turn: int, typed: Mapping[int, Typed]
    ) -> None:
        self.journal = journal
        self.paths = paths
        self.turn = turn
        self.typed = typed
        # By turn, each file that holds its board: the archive's first, then the working copy.
        self.boards: dict[int, dict[str, Board]] = {}
        # Earliest first. They are written in reverse, so that a killed run can be run again.
        self.files: dict[str, bytes] = {}
        self._find_boards()

    def mend(self, first: Entered, dry_run: bool) -> Mend:
        path = self.paths.record(self.turn)
        if not os.path.exists(path):
            told = "was not entered with advance, so your own edits cannot be told from its results"
            raise Refused(f"turn {self.turn} {told}; mend today's board by hand")
        led_to = _LedTo(
            self._as_recorded(read_record(path), first.board).board, first.outcome.board
        )
        self._add_record(first)
        later = []
        for turn, boards in self.boards.items():
            mended = {file: self._add_board(file, led_to, kept) for file, kept in boards.items()}
            report, led_to = self._turn(turn, next(iter(boards.values())), list(mended.values()))
            later.append(report)
        today = list(boards)[-1]
        self._save(dry_run)
        return Mend(later, list(changes(boards[today], mended[today].board)))

    def _find_boards(self) -> None:
        paths = self.paths
        archived = sorted({file.turn for file in paths.files() if file.turn > self.turn})
        for turn in archived:
            if os.path.exists(path := paths.board(turn)):
                self.boards[turn] = {path: archived_board(path, turn)}
        for copy in filter(holds_board, paths.working_copies()):
            board = archived_board(copy, self.turn)
            if board.turn > self.turn and not same_file(copy, paths.board(board.turn)):
                self.boards.setdefault(board.turn, {})[copy] = board
        self.boards = dict(sorted(self.boards.items()))
        for turn in range(self.turn + 1, max((*archived, *self.boards, 0)) + 1):
            if turn not in self.boards:
                message = f"is missing, so the mend cannot be carried past it; {_WITHOUT}"
                raise Refused(Fault(message, paths.board(turn)))
        for turn in self.typed:
            if turn + 1 not in self.boards or turn <= self.turn or not self._is_played(turn):
                raise Refused(f"--also: turn {turn} is not a later turn that has been entered")

    def _is_played(self, turn: int) -> bool:
        return os.path.exists(self.paths.record(turn))

    def _turn(self, turn: int, old: Board, mended: list[Merged]) -> tuple[LaterTurn, _LedTo]:
        new, notes = mended[0].board, []
        path = self.paths.orders(turn)
        mailed = read_orders_file(path).named_as_on(old) if os.path.exists(path) else None
        if new.result and not old.result and (mailed or turn + 1 in self.boards):
            ended = f"the game would be over after turn {turn - 1} ({new.result})"
            raise Refused(f"{ended}, but turn {turn} has begun; {_WITHOUT}")
        overridden = self._add_orders(path, mailed, old, new) if mailed else []
        if mailed and (seated := [r.name for r in new.robots() if r.name not in mailed.orders]):
            notes.append(f"{path} now has orders for {listing(seated)} too; mail those.")
        if self._is_played(turn):
            before, after = self._enter_again(turn, old, new)
            notes += _news(before, after)
            led_to = _LedTo(before.board, after.board)
        else:
            # Whatever the next board has that this one lacks was put there by hand.
            led_to = _LedTo(old._replace(turn=turn + 1), new._replace(turn=turn + 1))
        _, edits, clashes = mended[-1]
        return LaterTurn(turn, self._is_played(turn), edits, clashes, overridden, notes), led_to

    def _add_board(self, path: str, led_to: _LedTo, kept: Board) -> Merged:
        mended = merged(*led_to, kept)
        if mended.board == kept:
            return mended
        data = updated(read_regular(path), mended.board, kept.turn)
        if data is None:
            data = board_bytes(mended.board)
            try:
                parse_board(load(data, ""))
            except Refused as refusal:
                cause = refusal.faults[0].message
                raise Refused(Fault(f"your edits do not fit the mend: {cause}", path)) from None
            self.journal.warn(f"the layout of {path} cannot be kept; superseded/ still has it")
        self.files[path] = data
        return mended

    def _add_orders(
        self, path: str, mailed: OrdersFile, old: Board, new: Board
    ) -> list[Difference]:
        _made_from(mailed.board, path, old, new)
        robots = {robot.name for robot in new.robots()}
        is_played = self._is_played(new.turn)
        if odd := sorted(
            robots ^ mailed.orders.keys() if is_played else mailed.orders.keys() - robots
        ):
            told = f"the mend changes whether a robot plays {listing(odd)} on turn {new.turn}"
            raise Refused(Fault(f"{told}, whose orders are out; {_WITHOUT}", path))
        if digest(old) == digest(new):
            return []
        self.files[path], overridden = as_mailed(new, mailed)
        return overridden

    def _enter_again(self, turn: int, old: Board, new: Board) -> tuple[Outcome, Outcome]:
        path = self.paths.record(turn)
        record = read_record(path)
        if record.results is None:
            told = f"turn {turn} was played by resolve, so it has no results to enter again"
            raise Refused(Fault(f"{told}; {_WITHOUT}", path))
        before = self._as_recorded(record, _made_from(record.board, path, old, new))
        robots = {robot.name: record.orders.get(robot.name, ()) for robot in new.robots()}
        if turn in self.typed:
            played = entered(self.journal, new, robots, self.typed[turn])
        else:
            try:
                results = read_results(record.results, new, record.orders, path)
                played = Entered(new, results, enter(new, robots, results))
                if voids := list(_newly_void(new, before, played.outcome)):
                    raise Refused(*(Fault(void, path) for void in voids))
            except Refused as refusal:
                raise _no_longer_fits(turn, path, refusal) from None
        self._add_record(played)
        return before, played.outcome

    def _as_recorded(self, record: Record, board: Board) -> Outcome:
        path = self.paths.record(board.turn)
        outcome = played_again(_made_from(record.board, path, board), record, path)
        if digest(outcome.board) != record.next_board:
            raise Refused(Fault(f"this turn does not replay as it is recorded; {_WITHOUT}", path))
        return outcome

    def _add_record(self, played: Entered) -> None:
        path, data = self.paths.record(played.board.turn), played.record()
        if not are_same_results(read_regular(path), data):
            self.files[path] = data

    def _save(self, dry_run: bool) -> None:
        files = dict(reversed(self.files.items()))
        if dry_run:
            self.journal.tell(DRY_RUN)
        elif not files:
            self.journal.tell(f"turn {self.turn} has these results already; nothing changed")
        else:
            sweep(self.paths)
            mode = permissions(self.paths.board(self.turn))
            for boards in self.boards.values():
                mode = reduce(guarded, boards.values(), mode)
            write_files(self.journal, files, list(files), mode, quietly=True, stay=files)
            self.journal.tell("wrote each of those anew")


def _made_from(stored: str, path: str, *boards: Board) -> Board:
    """After a run that was killed, a file may be the mended board's already."""
    for board in boards:
        if digest(board) == stored:
            return board
    told = f"was made from another board than the archive has for turn {boards[0].turn}"
    raise Refused(Fault(f"{told}; undo that edit, as replay shows it", path))


def _newly_void(board: Board, before: Outcome, after: Outcome) -> Iterator[str]:
    """A person's order was entered as carried out, so it cannot become void."""
    were_void = {(e.player, e.order) for e in before.events if isinstance(e, Voided)}
    for void in (event for event in after.events if isinstance(event, Voided)):
        if not board.players[void.player].is_robot and (void.player, void.order) not in were_void:
            yield f"'{void.player}: {void.order}' would be void: {void.why}"


def _news(before: Outcome, after: Outcome) -> list[str]:
    """The falls and void orders that the turn has gained or lost."""
    both = (with_reprieves(outcome.events, outcome.board) for outcome in (before, after))
    old, new = ([told(e) for e in events if isinstance(e, NOTABLE)] for events in both)
    return [
        *(f"New: {line}" for line in dict.fromkeys(new) if line not in old),
        *(f"No longer so: {line}" for line in dict.fromkeys(old) if line not in new),
    ]


def _no_longer_fits(turn: int, path: str, refusal: Refused) -> Refused:
    faults = (
        fault._replace(message=f"turn {turn} no longer fits: {fault.message}", file=path)
        for fault in refusal.faults
    )
    cure = f"add --also {turn}=FILE, with all of that turn's results"
    return Refused(*faults, f"nothing was changed. To mend turn {turn} as well, {cure}")
