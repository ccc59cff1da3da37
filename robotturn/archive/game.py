"""A game's folder, and its turns. A file is read once, and only when it is asked for."""

import os
from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from robotturn.archive.names import EXTENSIONS, MENDING, SUPERSEDED, Archived, TurnFiles, archived
from robotturn.formats.board.read import ParsedBoard, demand_heads, parse_board
from robotturn.formats.orders_file import OrdersFile, orders_bytes, read_orders_file
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.decisions import Plan, Reasons
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.orders import Difference, differences
from robotturn.turn import plan_robots

if TYPE_CHECKING:
    from robotturn.formats.record_file import Record
    from robotturn.game.events import Event, Outcome


class Game:
    """Its turns are known by their files' names. `kept` has those that go by other names."""

    def __init__(self, folder: str, name: str) -> None:
        self.folder = folder
        self.name = name
        self.kept: dict[int, Turn] = {}
        self._copies: dict[str, Turn | None] = {}

    @classmethod
    def of(cls, board_path: str, turn: int) -> "Game":
        folder, file = os.path.split(board_path)
        return cls(folder, os.path.splitext(file)[0].removesuffix(f"-{turn:03}"))

    def stem(self, turn: int) -> str:
        return os.path.join(self.folder, f"{self.name}-{turn:03}")

    def board_file(self, turn: int) -> str:
        return f"{self.stem(turn)}.yaml"

    def orders_file(self, turn: int) -> str:
        return f"{self.stem(turn)}.orders.yaml"

    def record_file(self, turn: int) -> str:
        return f"{self.stem(turn)}.record.yaml"

    def working_copies(self) -> list[str]:
        """The names that the game's unnumbered board may have."""
        return [os.path.join(self.folder, self.name + extension) for extension in EXTENSIONS]

    def listing(self) -> list[str]:
        """A folder that cannot be listed has no file."""
        try:
            return sorted(os.listdir(self.folder or "."))
        except OSError:
            return []

    def files(self) -> list[Archived]:
        """The archive's."""
        return [f for f in map(archived, self.listing()) if f and f.name == self.name]

    def files_after(self, turn: int) -> list[str]:
        """Latest first."""
        later = [(f.turn, f.part, f.file) for f in self.files() if f.turn > turn]
        return [os.path.join(self.folder, file) for *_, file in sorted(later, reverse=True)]

    def superseded(self, path: str) -> Iterator[str]:
        """The files that have had this place in the archive, latest first."""
        parent, name = os.path.join(self.folder, SUPERSEDED), os.path.basename(path)
        numbers = filter(str.isdecimal, os.listdir(parent)) if os.path.isdir(parent) else ()
        files = (os.path.join(parent, n, name) for n in sorted(numbers, key=int, reverse=True))
        return filter(os.path.exists, files)

    def numbers(self) -> list[int]:
        """Of every turn that has a file."""
        copies = (copy.number for copy in self.copies())
        return sorted({*(file.turn for file in self.files()), *self.kept, *copies})

    def turn(self, number: int) -> "Turn":
        """After `advance`, the latest board may be only in the working copy."""
        if number in self.kept:
            return self.kept[number]
        if os.path.lexists(path := self.board_file(number)):
            return self.turn_in(path, number)
        copies = (copy for copy in self.copies() if copy.number == number)
        return next(copies, None) or self.turn_in(None, number)

    def turn_in(self, path: str | None, number: int, parsed: ParsedBoard | None = None) -> "Turn":
        """With the board in this file, and the archive's orders and record."""
        made = self.orders_file(number), self.record_file(number)
        orders, record = (file if os.path.lexists(file) else None for file in made)
        turn = Turn(self, number, TurnFiles(path, orders, record), parsed)
        if path and parsed and path in self.working_copies():
            self._copies[path] = turn
        return turn

    def copies(self) -> "list[Turn]":
        """The working copies that can be read, each at the turn that it names."""
        for path in self.working_copies():
            if path not in self._copies and os.path.isfile(path):
                try:
                    parsed = parse_board(load(read_regular(path), path))
                except Refused:
                    self._copies[path] = None
                else:
                    self.turn_in(path, parsed.board.turn, parsed)
        return list(filter(None, self._copies.values()))


class Turn:
    """What reads a file raises Refused if that is damaged; `if_readable` takes it as missing."""

    def __init__(
        self, game: Game, number: int, files: TurnFiles, parsed: ParsedBoard | None = None
    ) -> None:
        self.game = game
        self.number = number
        self.files = files
        if parsed:
            self.parsed = parsed
        # Of a board that was kept by hand:
        self.is_numbered_by_name = False
        self.notes: tuple[str, ...] = ()  # the heads that were worked out
        self.warnings: tuple[str, ...] = ()

    @cached_property
    def parsed(self) -> ParsedBoard:
        """It may leave its turn to its name."""
        path = self.files.board or self.game.board_file(self.number)
        document = load(read_regular(path), path)
        return parse_board(document, None if document.get("turn") else self.number)

    @cached_property
    def board(self) -> Board:
        """`work_out_heads` sets this, for a board that leaves heads out."""
        demand_heads(self.parsed)
        self.parsed.checker.finish()
        return self.parsed.board

    @cached_property
    def readable_board(self) -> Board | None:
        return if_readable(lambda: self.board)

    @cached_property
    def digest(self) -> str:
        return digest(self.board)

    @cached_property
    def stored(self) -> OrdersFile | None:
        if not self.files.orders:
            return None
        stored, board = read_orders_file(self.files.orders), self.readable_board
        return stored.named_as_on(board) if board else stored

    @cached_property
    def record(self) -> "Record | None":
        if not self.files.record:
            return None
        from robotturn.formats.record_file import read_record

        return read_record(self.files.record)

    @cached_property
    def following(self) -> Board | None:
        return self.game.turn(self.number + 1).readable_board

    @property
    def is_planned(self) -> bool:
        """Whether it has an orders file for this very board."""
        return self.stored is not None and self.stored.board == self.digest

    @property
    def overridden(self) -> list[str]:
        """The robots that its orders file marks so, whatever board that was made from."""
        stored = if_readable(lambda: self.stored)
        return [name for name, entry in stored.robots.items() if entry.overridden] if stored else []

    @cached_property
    def is_played(self) -> bool:
        """Here or elsewhere: a later board shows it as well as a record does."""
        return bool(self.files.record) or self.number < max(self.game.numbers(), default=0)

    @property
    def is_open(self) -> bool:
        """Whether its orders are still to be played from the archive."""
        return self.files.orders == self.game.orders_file(self.number) and not self.is_played

    def plan(self, reasons: Reasons = Reasons.NONE) -> Plan:
        """The orders that stand: the orders file's, or with none for this board the robots' own.
        Until the turn is played, raises Refused for a slip in that file."""
        self.ensure_no_rival_orders()
        if not (self.stored and self.is_planned):
            return plan_robots(self.board, reasons)
        from robotturn.archive.standing import slips, standing

        own = self.own_plan(reasons if reasons == Reasons.FULL else Reasons.NONE)
        if (faults := slips(self.board, self.stored, own)) and self.is_open:
            raise Refused(*faults)
        return standing(self.board, self.stored, own)

    def own_plan(self, reasons: Reasons = Reasons.NONE) -> Plan:
        """What the robots would choose today, to be set against the orders file."""
        return plan_robots(self.board, reasons).as_stored(self.stored.orders if self.stored else {})

    def superseded_orders(self) -> Iterator[tuple[str, OrdersFile]]:
        """The earlier orders files for this very board, latest first."""
        for path in self.game.superseded(self.game.orders_file(self.number)):
            stored = if_readable(partial(read_orders_file, path))
            if stored and stored.board == self.digest:
                yield path, stored.named_as_on(self.board)

    def against_record(self) -> Iterator[Difference]:
        """Where the orders file has been changed since its turn was played."""
        if self.stored and (record := if_readable(lambda: self.record)):
            yield from differences(self.stored.orders, record.orders_of(self.stored.robots))

    def unplayed_orders(self) -> list[str]:
        labels = "the orders file has", "but the turn was played with"
        return [change.told(*labels) for change in self.against_record()]

    def ensure_no_rival_orders(self) -> None:
        """Where two machines changed the orders file, an override may be in either."""
        if not self.files.board:
            return
        own = self.game.orders_file(self.number)
        stem = os.path.basename(self.game.stem(self.number))
        rests = (file.removeprefix(stem) for file in self.game.listing() if file.startswith(stem))
        rival = next((r for r in rests if ".orders" in r and "conflict" in r.lower()), None)
        if rival and not self.is_played:
            told = f"may have the orders that stand. Keep the right ones as {own}"
            path = self.game.stem(self.number) + rival
            raise Refused(Fault(f"{told}, and no such copy in the folder", path))

    def orders_file_for(self, board: Board) -> bytes | None:
        """Its orders file as it is, for a board that differs in nothing that a robot heeds."""
        stored = if_readable(lambda: self.stored)
        if not stored or stored.board not in (self.digest, digest(board)):
            return None
        return orders_bytes(board, stored.plan(board))

    def leave_out_damage(self) -> list[Fault]:
        """From now on, an orders file or a record that cannot be read counts as missing."""
        faults: list[Fault] = []
        for part in ("stored", "record"):
            try:
                getattr(self, part)
            except Refused as refusal:
                faults += refusal.faults
                setattr(self, part, None)
        return faults

    def played_again(self, board: Board, faults: list[Fault] | None = None) -> "Outcome":
        """From its record's orders or results. See `enter` for `faults`."""
        record, file = self.record, self.files.record or ""
        assert record, "the turn has no record"
        if record.results is None:
            from robotturn.referee.phases import resolve

            return resolve(board._replace(seed=record.seed or board.seed), record.orders)
        from robotturn.results.playing.enter import enter
        from robotturn.results.reading.stored import read_results

        results = read_results(record.results, board, record.orders, file)
        return enter(board, record.orders_of(r.name for r in board.robots()), results, faults)

    @cached_property
    def led_to(self) -> Board | None:
        """The next board before any hand edit, where the record can say."""
        if not (record := if_readable(lambda: self.record)):
            return None
        board = if_readable(lambda: self.played_again(self.board, []).board)
        if not (board and digest(board) == record.next_board):
            board = self.following
        return board if board and digest(board) == record.next_board else None

    def events(self, following: Board | None) -> "tuple[Event, ...]":
        """The record's, with what only its sheet and the next board show."""
        from robotturn.game.events import with_reprieves

        if not (record := self.record):
            return ()
        events = if_readable(lambda: self._retold(record)) or record.events
        return tuple(with_reprieves(events, following)) if following else events

    def _retold(self, record: "Record") -> "tuple[Event, ...]":
        if record.results is None:
            return ()
        from robotturn.results.playing.retold import retold
        from robotturn.results.reading.stored import read_results

        results = read_results(record.results, self.board, record.orders, "")
        is_sheet = results.is_position
        return tuple(retold(self.board, record.orders, results, record.events)) if is_sheet else ()


def mend_mark(folder: str) -> str:
    return os.path.join(folder, MENDING)


def ensure_no_mend_is_cut_short(folder: str) -> None:
    if os.path.exists(mark := mend_mark(folder)):
        command = read_regular(mark).partition(b"\n")[0].decode(errors="replace")
        told = "a mend was cut short, so the archive is only partly mended"
        raise Refused(Fault(f"{told}. To finish it, run it again:", mark, excerpt=command))
