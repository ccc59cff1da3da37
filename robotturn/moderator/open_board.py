"""The BOARD of a command: a file, standard input, or a game's folder."""

import os
import sys
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple

from robotturn.archive.head_warnings import head_hints, stale_heads
from robotturn.archive.last_turn import LastTurn
from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import locked
from robotturn.archive.usual_planner import with_usual_planner
from robotturn.formats.board.read import NO_TURN, NO_TURN_GIVEN, ParsedBoard, parse_board
from robotturn.formats.board.warnings import board_warnings
from robotturn.formats.fields import chosen
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.load import load
from robotturn.game.board import MAX_COUNT, Board, Player
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold
from robotturn.moderator.journal import Journal

STDIN = "<stdin>"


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

    def warnings(self) -> list[Fault]:
        """This is what reads last turn's files."""
        parsed, last_turn = self.parsed, self.last_turn
        for number, key, message in last_turn.slips() if last_turn else ():
            where = (*parsed.provinces.paths[number], key)
            parsed.checker.warn(where, f"province {number}: {message}")
        return board_warnings(parsed, stale_heads(last_turn) if last_turn else {})

    def archive_copy(self) -> bytes:
        if self.parsed.typed_turn == self.board.turn:
            return self.data
        from robotturn.formats.board.write import with_turn

        return with_turn(self.parsed.checker.document.text, self.board)


def read_board(path: str | os.PathLike[str], *, turn: int | None = None) -> Board:
    """The board in a file. `turn` wins over the file's own. Raises Refused."""
    if turn is not None and not 1 <= turn <= MAX_COUNT:
        raise Refused(f"turn must be from 1 to {MAX_COUNT:,}, not {turn}")
    file = os.fspath(path)
    return with_usual_planner(file, parse_board(load(read_bytes(file), file), turn).board)


def open_board(journal: Journal, argument: str, turn: int | None = None) -> BoardFile:
    opened = open_quietly(journal, argument, turn, NO_TURN_GIVEN)
    journal.warn(*opened.warnings())
    return opened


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
    """The archive's for this turn. One that cannot be read is only warned of."""
    path = opened.paths.orders(opened.board.turn) if opened.paths else ""
    try:
        return read_orders_file(path).named_as_on(opened.board) if os.path.exists(path) else None
    except Refused as refusal:
        journal.warn(*refusal.faults)
        return None
