"""Putting a turn into the archive, so that nothing there is ever lost."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from robotturn.archive.paths import GamePaths, same_file
from robotturn.archive.safe_write import guarded, permissions, sweep
from robotturn.formats.board.read import parse_board
from robotturn.formats.orders_file import OrdersFile, orders_bytes, read_orders_file
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import dump
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Orders, differences
from robotturn.game.words import listing

if TYPE_CHECKING:
    from robotturn.game.events import Outcome


class TurnSaver:
    """Gathers what a run would write and what stands in its way; `prepared` then gives it."""

    def __init__(
        self, path: str, data: bytes, board: Board, force: bool, how_to_force: str = "add --force"
    ) -> None:
        self.paths = GamePaths.of(path, board.turn)
        self.path = path
        self.data = data
        self.board = board
        self.orders_path = self.paths.orders(board.turn)
        self.digest = digest(board)
        self.force = force
        self.how_to_force = how_to_force
        self.conflicts: list[Fault] = []
        self._overridden: tuple[str, ...] = ()
        self.mode = guarded(permissions(path), board)
        # In the order of writing: a run that is killed part-way leaves a start that can be
        # finished, and never a next board without its record.
        self._files: dict[str, bytes] = {}
        self._kept: list[str] = []
        if not same_file(path, copy := self.paths.board(board.turn)):
            self._add_board(copy, data, board, "holds another board for this turn")

    def add_orders(self, plan: Plan) -> None:
        path = self.orders_path
        if os.path.lexists(path):
            try:
                old = read_orders_file(path).named_as_on(self.board)
            except Refused as refusal:
                self.conflicts += refusal.faults
            else:
                if self._agrees(path, old.board, old.orders, plan.orders):
                    return
                self._overridden = old.overridden if old.board == self.digest else ()
                if old.planner != (planner := self.board.planner_of()):
                    told = f"was made by planner {old.planner}, and the board names {planner}"
                    self.conflicts.append(Fault(told, path))
        elif os.path.lexists(record := self.paths.record(self.board.turn)):
            self._record_agrees(record, plan.orders)
        self._files[path] = orders_bytes(self.board, plan)

    def writes_orders(self) -> bool:
        return self.orders_path in self._files

    def robots_orders(self) -> OrdersFile | None:
        """The orders file to follow; None if there is none that was made from this board."""
        path = self.orders_path
        if not os.path.lexists(path):
            return None
        orders = read_orders_file(path).named_as_on(self.board)
        if orders.board != self.digest:
            return None
        robots = [robot.name for robot in self.board.robots()]
        faults = [
            f"{n} is missing; give it orders: [] to hold" for n in robots if n not in orders.orders
        ]
        faults += [
            f"{n} is no robot on the board; remove it" for n in orders.orders if n not in robots
        ]
        if faults:
            raise Refused(*(Fault(fault, path) for fault in faults))
        return orders

    def add_outcome(self, outcome: "Outcome") -> None:
        from robotturn.formats.board.write import board_bytes
        from robotturn.formats.record_file import record_content

        turn = self.board.turn
        self.mode = guarded(self.mode, outcome.board)
        record, following = self.paths.record(turn), self.paths.board(turn + 1)
        is_recorded = os.path.lexists(record) and self._record_agrees(record, outcome.orders)
        self._files[record] = dump(record_content(self.board, outcome))
        if is_recorded:
            self._kept.append(record)
        data = board_bytes(outcome.board)
        if is_recorded and os.path.lexists(following) and not self.force:
            self._files[following] = data
            self._kept.append(following)  # whatever the moderator has made of it since
        else:
            self._add_board(following, data, outcome.board, "is not the board that this leads to")
            self._files[following] = data

    def add_entered(self, record: bytes, following: Board, boards: Mapping[str, bytes]) -> None:
        """For `advance`. `boards` are the next numbered file, the working copy, or both."""
        path = self.paths.record(self.board.turn)
        self._files[path] = record
        is_recorded = os.path.lexists(path)
        if is_recorded and are_same_results(read_regular(path), record):
            self._kept.append(path)
        elif is_recorded:
            self.conflicts.append(Fault("holds other results for this turn", path))
        for file, data in boards.items():
            is_other = os.path.lexists(file) and file != self.path  # --turn may overrule its own
            held = stored_digest(file, self.board.turn) if is_other else self.digest
            self._files[file] = data
            if held == digest(following) or (
                held != self.digest and is_recorded and not self.force
            ):
                self._kept.append(file)
            elif held != self.digest:
                self.conflicts.append(Fault("is not the board that these results lead to", file))

    def refusal(self) -> Refused:
        if self._overridden:
            return Refused(
                *self.conflicts,
                f"the orders of {listing(self._overridden)} are marked overridden, and next gives "
                f"only the robots' own. {self.orders_path} has those that stand; --force would "
                "undo the override, and move that file to superseded/",
            )
        return Refused(
            *self.conflicts,
            f"turn {self.board.turn} is in the archive already. Was turn raised on the board? "
            f"To run this turn again, {self.how_to_force}: what it replaces moves to superseded/",
        )

    def prepared(self) -> tuple[dict[str, bytes], list[str]]:
        """The files to write, and those to move to superseded/ first."""
        if self.conflicts and not self.force:
            raise self.refusal()
        turn = self.board.turn
        stale = []
        if self.conflicts:
            self._files = {**self._outdated_copies(), **self._files}
            stale = [*self.paths.after(turn), self.paths.record(turn)]
            stale += [path for path in reversed(self._files) if path not in stale]
            stale = [path for path in stale if os.path.lexists(path)]
        files = {p: data for p, data in self._files.items() if p in stale or p not in self._kept}
        if files:
            sweep(self.paths)
        return files, stale

    def _outdated_copies(self) -> dict[str, bytes]:
        """When the archive's board is mended, a working copy of that turn would go on hiding it."""
        turn = self.board.turn
        if self.path != self.paths.board(turn):
            return {}
        copies = {copy: stored_board(copy, 0) for copy in self.paths.working_copies()}
        return {
            copy: self.data
            for copy, board in copies.items()
            if board and board.turn == turn and digest(board) != self.digest
        }

    def _add_board(self, path: str, data: bytes, board: Board, complaint: str) -> None:
        if os.path.lexists(path):
            if stored_digest(path, board.turn) == digest(board):
                self._kept.append(path)
                return
            self.conflicts.append(Fault(complaint, path))
        self._files[path] = data

    def _record_agrees(self, path: str, orders: Orders) -> bool:
        from robotturn.formats.record_file import read_record

        try:
            old = read_record(path)
        except Refused as refusal:
            self.conflicts += refusal.faults
            return False
        return self._agrees(path, old.board, {n: old.orders.get(n, ()) for n in orders}, orders)

    def _agrees(self, path: str, made_from: str, old: Orders, new: Orders) -> bool:
        complaints = [change.told("was", "would be") for change in differences(old, new)]
        if made_from != self.digest:
            from robotturn.game.changes import reordering

            copy = stored_board(self.paths.board(self.board.turn), self.board.turn)
            hint = reordering(self.board, copy.players if copy else ()) or reordering(
                self.board, old
            )
            unchanged = "" if complaints else ", though no order would change"
            complaints.insert(0, f"was made from another board{unchanged}{hint}")
        faults = [Fault(complaint, path) for complaint in complaints]
        self.conflicts += [fault for fault in faults if fault not in self.conflicts]
        return not complaints


def are_same_results(record: bytes, other: bytes) -> bool:
    """They may have been typed in other words."""
    return record.partition(b"\n  typed:")[0] == other.partition(b"\n  typed:")[0]


def archived_board(path: str, turn: int) -> Board:
    """It may leave its turn to its name. Raises Refused."""
    document = load(read_regular(path), path)
    return parse_board(document, None if document.get("turn") else turn).board


def stored_board(path: str, turn: int) -> Board | None:
    """As archived_board, but None if it cannot be read."""
    try:
        return archived_board(path, turn)
    except Refused:
        return None


def board_file(paths: GamePaths, turn: int) -> str:
    """Where a turn's board is. After `advance`, it may be only in the working copy."""
    if not os.path.exists(paths.board(turn)):
        for copy in paths.working_copies():
            if (board := stored_board(copy, 0)) and board.turn == turn:
                return copy
    return paths.board(turn)


def stored_digest(path: str, turn: int) -> str | None:
    board = stored_board(path, turn)
    return board and digest(board)
