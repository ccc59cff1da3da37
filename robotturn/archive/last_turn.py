"""Last turn's files, each read once, and only when it is asked for."""

import os
from functools import cache, cached_property
from typing import TYPE_CHECKING

from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import stored_board
from robotturn.formats.orders_file import OrdersFile, parse_orders_file
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Refused

if TYPE_CHECKING:
    from robotturn.formats.record_file import Record
    from robotturn.game.slips import Slip


class LastTurn:
    """A damaged file counts as missing: `replay` reports it, and it must not stop this turn."""

    def __init__(self, path: str, today: Board) -> None:
        self.paths = GamePaths.of(path, today.turn)
        self.today = today
        self.turn = today.turn - 1
        self.read = cache(read_regular)

    @cached_property
    def board(self) -> Board | None:
        path = self.paths.board(self.turn)
        return stored_board(path, self.turn) if self._has(path) else None

    @cached_property
    def orders(self) -> OrdersFile | None:
        if not self._has(path := self.paths.orders(self.turn)):
            return None
        try:
            return parse_orders_file(self.read(path), path).named_as_on(self.today)
        except Refused:
            return None

    @cached_property
    def whole_record(self) -> "Record | None":
        """Raises Refused if it is damaged."""
        from robotturn.formats.record_file import parse_record

        path = self.paths.record(self.turn)
        return parse_record(self.read(path), path) if self._has(path) else None

    @cached_property
    def record(self) -> "Record | None":
        try:
            return self.whole_record
        except Refused:
            return None

    @cached_property
    def is_unedited(self) -> bool:
        """Whether today's board is the one that the record led to."""
        return self.record is not None and self.record.next_board == digest(self.today)

    @cached_property
    def led_to(self) -> Board | None:
        """Today's board before any hand edit, where the record can say."""
        from robotturn.archive.played_again import played_again

        if not (self.board and self.record):
            return None
        try:
            following = played_again(self.board, self.record).board
        except Refused:
            return None
        return following if digest(following) == self.record.next_board else None

    @cached_property
    def gains(self) -> dict[str, set[int]]:
        """The provinces that each player has today, and lacked on last turn's board."""
        had = self.board.holdings() if self.board else {}
        has = self.today.holdings()
        return {name: set(held).difference(had.get(name, ())) for name, held in has.items()}

    def slips(self) -> "list[Slip]":
        """Only the moderator's own: what the turn itself did has been warned of, or is right."""
        if not self.board:
            return []
        from robotturn.game.slips import slips

        robots = self.orders.orders if self.orders else {}
        found = list(slips(self.board, self.today, robots))
        if not found or self.is_unedited:
            return []
        known = set(slips(self.board, self.led_to, robots)) if self.led_to else set()
        return [slip for slip in found if slip not in known]

    def _has(self, path: str) -> bool:
        return self.turn > 0 and os.path.exists(path)
