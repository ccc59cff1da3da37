"""The BOARD argument: a file, standard input, or a game's folder."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple

from robotturn.archive.head_warnings import head_hint, stale_heads
from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import locked
from robotturn.cli.options import chosen
from robotturn.cli.output import say
from robotturn.formats.board.read import Reading, parse_board
from robotturn.formats.board.warnings import board_warnings
from robotturn.formats.text_files import read_bytes, read_stream
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold

STDIN = "<stdin>"


class Source(NamedTuple):
    path: str | None  # None for what has no folder to keep an archive in
    data: bytes
    reading: Reading
    warnings: list[Fault]

    @property
    def board(self) -> Board:
        return self.reading.board

    @property
    def paths(self) -> GamePaths | None:
        return GamePaths.of(self.path, self.board.turn) if self.path else None

    def archive_copy(self) -> bytes:
        if self.reading.typed_turn == self.board.turn:
            return self.data
        from robotturn.formats.board.write import with_turn

        return with_turn(self.reading.checker.document.text, self.board)


def open_board(argument: str, turn: int | None, needs_turn: bool = True) -> Source:
    if argument == "-":
        file, data = STDIN, read_stream(sys.stdin.buffer, STDIN) if sys.stdin else b""
    else:
        file = argument
        if os.path.isdir(argument):
            from robotturn.archive.current_board import current_board

            say(f"reading {(file := current_board(argument))}")
        data = read_bytes(file)
    is_stream = (
        argument == "-" or not os.path.isfile(file) or file.startswith(("/dev/std", "/dev/fd/"))
    )
    path = None if is_stream else file
    hint = partial(head_hint, path) if path else None
    reading = parse_board(load(data, file), turn, needs_turn=needs_turn, head_hint=hint)
    stale = stale_heads(path, reading.board) if path else {}
    return Source(path, data, reading, board_warnings(reading, stale))


def board_lock(argument: str) -> AbstractContextManager[None]:
    """Taken before the board is read, so that another run cannot change the archive meanwhile."""
    if argument == "-":
        return nullcontext()
    return locked(argument if os.path.isdir(argument) else os.path.dirname(argument))


def human_side(board: Board, typed: str) -> str:
    """The side that --player names; one of its colours will do."""
    sides = board.human_sides()
    if fold(typed) not in map(fold, sides):
        for name, player in board.players.items():
            if fold(name) == fold(typed):
                if player.is_robot:
                    raise Refused(f"--player: {name} is a robot; name a human side")
                return player.side
    return chosen("--player", typed, sides)
