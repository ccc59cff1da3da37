"""Putting a turn into the archive, so that nothing there is ever lost."""

import os
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from robotturn.archive.game import Turn
from robotturn.archive.names import same_file
from robotturn.archive.safe_write import guarded, permissions, sweep
from robotturn.formats.orders_file import orders_bytes, read_orders_file
from robotturn.formats.yaml.write import dump
from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.decisions import PLANNER, Plan
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.orders import Orders, differences
from robotturn.game.words import listing

if TYPE_CHECKING:
    from robotturn.game.events import Outcome


class TurnSaver:
    """Gathers what a run would write and what stands in its way; `prepared` then gives it."""

    def __init__(
        self, turn: Turn, data: bytes, force: bool, how_to_force: str = "add --force"
    ) -> None:
        """`data` is the board as the archive is to keep it."""
        self.turn = turn
        self.game = turn.game
        self.path = turn.files.file
        self.data = data
        self.board = turn.board
        self.orders_path = self.game.orders_file(turn.number)
        self.force = force
        self.how_to_force = how_to_force
        self.conflicts: list[Fault] = []
        self.mode = guarded(permissions(self.path), self.board)
        # In the order of writing: a run that is killed part-way leaves a start that can be
        # finished, and never a next board without its record.
        self._files: dict[str, bytes] = {}
        self._kept: list[str] = []
        if not same_file(self.path, copy := self.game.board_file(turn.number)):
            self._add_board(copy, data, self.board, "holds another board for this turn")

    def add_orders(self, plan: Plan) -> None:
        """The robots' own, just planned."""
        path = self.orders_path
        try:
            old = self.turn.stored
        except Refused as refusal:
            self.conflicts += refusal.faults
        else:
            if old and self._agrees(path, old.board, old.orders, plan.orders):
                entries = old.robots.values()
                is_plain = all(e.planner == PLANNER and not e.overridden for e in entries)
                if (is_plain and all(e.mailed is None for e in entries)) or self.turn.is_played:
                    return
                self.conflicts.append(Fault("has the same orders, for other reasons", path))
            if not old and self.turn.files.record:
                self._record_agrees(plan.orders)
        self._files[path] = orders_bytes(self.board, plan)

    def against_superseded(self, orders: Orders) -> Iterator[Fault]:
        """A warning if the turn has been given other orders than it had last."""
        file = self.orders_path in self._files and next(self.game.superseded(self.orders_path), "")
        if not file or not (old := if_readable(lambda: read_orders_file(file))):
            return
        if changed := list(differences(old.named_as_on(self.board).orders, orders)):
            told = f"turn {old.turn} had other orders before. If you mailed those, they now differ:"
            yield Fault(told, file, excerpt="\n".join(c.told("was", "is now") for c in changed))

    def add_outcome(self, outcome: "Outcome") -> None:
        from robotturn.formats.board.write import board_bytes
        from robotturn.formats.record_file import record_content

        turn = self.board.turn
        self.mode = guarded(self.mode, outcome.board)
        record, following = self.game.record_file(turn), self.game.board_file(turn + 1)
        is_recorded = self._record_agrees(outcome.orders)
        self._files[record] = dump(record_content(self.board, outcome))
        if is_recorded:
            self._kept.append(record)
        data = board_bytes(outcome.board)
        if is_recorded and os.path.lexists(following) and not self.force:
            self._kept.append(following)  # whatever the moderator has made of it since
        else:
            self._add_board(following, data, outcome.board, "is not the board that this leads to")
        self._files[following] = data

    def add_entered(self, record: bytes, following: Board, boards: Mapping[str, bytes]) -> None:
        """For `advance`. `boards` are the next numbered file, the working copy, or both."""
        from robotturn.formats.record_file import has_same_results

        path = self.game.record_file(self.board.turn)
        self._files[path] = record
        is_recorded = os.path.lexists(path)
        if is_recorded and if_readable(lambda: has_same_results(self.turn.record, record)):
            self._kept.append(path)
        elif is_recorded:
            self.conflicts.append(Fault("holds other results for this turn", path))
        for file, data in boards.items():
            is_other = os.path.lexists(file) and file != self.path  # --turn may overrule its own
            held = self.held_in(file, self.board.turn) if is_other else self.turn.digest
            self._files[file] = data
            if held == digest(following) or (
                held != self.turn.digest and is_recorded and not self.force
            ):
                self._kept.append(file)
            elif held != self.turn.digest:
                self.conflicts.append(Fault("is not the board that these results lead to", file))

    def refusal(self) -> Refused:
        overridden = [] if if_readable(lambda: self.turn.is_planned) else self.turn.overridden
        undone = f"planning again undoes your override of {listing(overridden)}; then redo it"
        return Refused(
            *self.conflicts,
            *[Fault(undone, self.orders_path)] * bool(overridden),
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
            stale = [*self.game.files_after(turn), self.game.record_file(turn)]
            stale += [path for path in reversed(self._files) if path not in stale]
            stale = [path for path in stale if os.path.lexists(path)]
        files = {p: data for p, data in self._files.items() if p in stale or p not in self._kept}
        if files:
            sweep(self.game)
        return files, stale

    def _outdated_copies(self) -> dict[str, bytes]:
        """When the archive's board is mended, a working copy of that turn would go on hiding it.
        So would a later one, which the turn's record led to."""
        if self.path != self.game.board_file(self.turn.number):
            return {}
        number = self.turn.number
        last = MAX_COUNT if self.turn.files.record else number
        copies = (copy for copy in self.game.copies() if number <= copy.number <= last)
        return {copy.files.file: self.data for copy in copies if copy.digest != self.turn.digest}

    def held_in(self, path: str, number: int) -> str | None:
        """The digest of the board in a file."""
        return if_readable(lambda: self.game.turn_in(path, number).digest)

    def _add_board(self, path: str, data: bytes, board: Board, complaint: str) -> None:
        if os.path.lexists(path):
            if self.held_in(path, board.turn) == digest(board):
                self._kept.append(path)
                return
            self.conflicts.append(Fault(complaint, path))
        self._files[path] = data

    def _record_agrees(self, orders: Orders) -> bool:
        try:
            old = self.turn.record
        except Refused as refusal:
            self.conflicts += refusal.faults
            return False
        path = self.turn.files.record or ""
        return old is not None and self._agrees(path, old.board, old.orders_of(orders), orders)

    def _agrees(self, path: str, made_from: str, old: Orders, new: Orders) -> bool:
        complaints = [change.told("was", "would be") for change in differences(old, new)]
        if made_from != self.turn.digest:
            from robotturn.game.changes import reordering

            copy = self.game.turn(self.turn.number).readable_board
            hint = reordering(self.board, copy.players if copy else ()) or reordering(
                self.board, old
            )
            unchanged = "" if complaints else ", though no order would change"
            complaints.insert(0, f"was made from another board{unchanged}{hint}")
        faults = [Fault(complaint, path) for complaint in complaints]
        self.conflicts += [fault for fault in faults if fault not in self.conflicts]
        return not complaints
