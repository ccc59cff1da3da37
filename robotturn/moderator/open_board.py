"""The BOARD of a command: a file, standard input, or a game's folder."""

import os
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from robotturn.archive.doubtful_heads import doubtful_heads, head_hints
from robotturn.archive.last_turn import LastTurn
from robotturn.archive.paths import GamePaths, archived
from robotturn.archive.safe_write import locked
from robotturn.archive.usual_planner import with_usual_planner
from robotturn.formats.board.lost_text import lost_text
from robotturn.formats.board.read import NO_TURN, NO_TURN_GIVEN, ParsedBoard, parse_board
from robotturn.formats.board.warnings import board_warnings
from robotturn.formats.fields import chosen
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold
from robotturn.moderator.journal import Journal
from robotturn.turn import ensure_going_on

STDIN = "<stdin>"


class Review(NamedTuple):
    """What stops a new turn is only a warning on one that is in the archive."""

    faults: list[Fault]
    warnings: list[Fault]


class BoardFile(NamedTuple):
    path: str | None  # None for what has no folder to keep an archive in
    data: bytes
    parsed: ParsedBoard
    last_turn: LastTurn | None

    @property
    def board(self) -> Board:
        return self.parsed.board

    @property
    def paths(self) -> GamePaths | None:
        return GamePaths.of(self.path, self.board.turn) if self.path else None

    def review(
        self, gives_orders: bool = True, force: bool = False, how_to_force: str = "add --force"
    ) -> Review:
        """This is what reads last turn's files."""
        parsed, last_turn = self.parsed, self.last_turn
        for number, key, message in last_turn.slips() if last_turn else ():
            where = (*parsed.provinces.paths[number], key)
            parsed.checker.warn(where, f"province {number}: {message}")
        faults: list[Fault] = []
        warnings = board_warnings(parsed)
        if lost := lost_text(parsed):
            is_past = self._is_planned() if gives_orders else self.is_old()
            (warnings if is_past or self.board.result else faults).extend(lost)
        doubts = doubtful_heads(parsed, last_turn)
        if gives_orders and not (self.board.result or self._has_begun()):
            doubts += self._skipped_turns()
            if not force:
                cure = f"Mend that; or, if it is meant, {how_to_force}"
                faults += (doubt._replace(message=f"{doubt.message}. {cure}") for doubt in doubts)
                doubts = []
        return Review(faults, sorted([*warnings, *doubts], key=lambda fault: fault.line or 0))

    def is_old(self) -> bool:
        """Whether it has had its orders, or later turns follow, or it was kept by hand."""
        from robotturn.archive.file_names import stated_turn

        if not (self.path and (paths := self.paths)):
            return False
        is_kept_by_hand = stated_turn(self.path) and not archived(os.path.basename(self.path))
        return bool(is_kept_by_hand or paths.after(self.board.turn)) or self._is_planned()

    def _has_begun(self) -> bool:
        paths, turn = self.paths, self.board.turn
        return bool(paths and any(map(os.path.lexists, (paths.orders(turn), paths.record(turn)))))

    def _is_planned(self) -> bool:
        with suppress(Refused):
            if paths := self.paths:
                return read_orders_file(paths.orders(self.board.turn)).board == digest(self.board)
        return False

    def _skipped_turns(self) -> list[Fault]:
        path, turn = self.path, self.board.turn
        if not path or (self.last_turn and self.last_turn.orders):
            return []
        named = archived(os.path.basename(path))
        is_archived = named and self.parsed.typed_turn in (None, named.turn)
        paths = GamePaths.of(path, named.turn if named and is_archived else turn)
        last = max((file.turn for file in paths.files()), default=turn)
        told = (
            f"this is turn {turn}, but the archive ends at turn {last}, so no head can be checked"
        )
        return [Fault(told, path)] if turn > last + 1 else []

    def archive_copy(self) -> bytes:
        if self.parsed.typed_turn == self.board.turn:
            return self.data
        from robotturn.formats.board.write import with_turn

        return with_turn(self.data, self.board)


def read_board(path: str | os.PathLike[str], *, turn: int | None = None) -> Board:
    """The board in a file. `turn` wins over the file's own. Raises Refused."""
    if turn is not None and not 1 <= turn <= MAX_COUNT:
        raise Refused(f"turn must be from 1 to {MAX_COUNT:,}, not {turn}")
    file = os.fspath(path)
    data = read_bytes(file)
    opened = BoardFile(file, data, parse_board(load(data, file), turn), None)
    if (lost := lost_text(opened.parsed)) and not opened.is_old():
        raise Refused(*lost)
    return with_usual_planner(file, opened.board)


def open_board(journal: Journal, argument: str, turn: int | None = None) -> BoardFile:
    """For a command that gives no robot its orders."""
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN)
    _heed(journal, opened.review(gives_orders=False))
    return opened


def open_for_orders(journal: Journal, argument: str, turn: int | None, force: bool) -> BoardFile:
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN)
    ensure_going_on(opened.board)
    _heed(journal, opened.review(force=force))
    return opened


def _heed(journal: Journal, review: Review) -> None:
    journal.warn(*review.warnings)
    if review.faults:
        raise Refused(*review.faults)


def open_quietly(
    journal: Journal, argument: str, turn: int | None = None, if_no_turn: str | None = NO_TURN
) -> BoardFile:
    """Leaves the board's warnings to the caller."""
    if argument == "-":
        file, data = STDIN, read_stream(sys.stdin.buffer, STDIN) if sys.stdin else b""
    else:
        file = argument
        if os.path.isdir(argument):
            from robotturn.archive.current_board import current_board

            file = current_board(argument, turn)
            journal.tell(f"reading {file}")
        elif not os.path.lexists(file):
            from robotturn.archive.current_board import missing_board

            raise missing_board(file)
        data = read_bytes(file)
    is_stream = (
        argument == "-" or not os.path.isfile(file) or file.startswith(("/dev/std", "/dev/fd/"))
    )
    path = None if is_stream else file
    hints = partial(head_hints, path) if path else None
    parsed = parse_board(load(data, file), turn, if_no_turn=if_no_turn, head_hints=hints)
    if path is None:
        return BoardFile(None, data, parsed, None)
    last_turn = LastTurn(path, parsed.board)
    board = with_usual_planner(path, parsed.board, last_turn.read)
    return BoardFile(path, data, parsed._replace(board=board), last_turn)


def board_lock(argument: str) -> AbstractContextManager[None]:
    """Taken before the board is read, so that another run cannot change the archive meanwhile."""
    if argument == "-":
        return nullcontext()
    return locked(argument if os.path.isdir(argument) else os.path.dirname(argument))


def human_side(board: Board, typed: str, what: str = "--player") -> str:
    """The side that was named; one of its colours will do."""
    sides = board.human_sides()
    if fold(typed) not in map(fold, sides):
        for name, player in board.players.items():
            if fold(name) == fold(typed):
                if player.is_robot:
                    raise Refused(f"{what}: {name} is a robot; name a human side")
                return player.side
    return chosen(what, typed, sides)


def robot_named(players: Mapping[str, Player], typed: str, what: str) -> str:
    for name, player in players.items():
        if fold(name) == fold(typed) and not player.is_robot:
            raise Refused(f"{what}: {name} is a human; name a robot")
    return chosen(what, typed, (name for name, player in players.items() if player.is_robot))


def stored_orders(journal: Journal, opened: BoardFile) -> OrdersFile | None:
    """The archive's for this turn. A damaged one may hide an override, so it is refused until the
    turn has been played."""
    paths, turn = opened.paths, opened.board.turn
    if not (paths and os.path.exists(paths.orders(turn))):
        return None
    try:
        return read_orders_file(paths.orders(turn)).named_as_on(opened.board)
    except Refused as refusal:
        if not (os.path.exists(paths.record(turn)) or paths.after(turn)):
            raise
        journal.warn(*refusal.faults)
        return None
