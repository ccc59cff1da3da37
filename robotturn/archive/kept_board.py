"""Reads a board of an archive as people kept it: it may lack its turn, and its robots' heads."""

import os
from typing import NamedTuple

from robotturn.archive.file_names import bare_turn, stated_turn, word_for_after
from robotturn.archive.find_turns import PassedOver, TurnFiles, turn_of
from robotturn.archive.paths import GamePaths, archived, same_file
from robotturn.archive.save_turn import stored_digest
from robotturn.formats import fields
from robotturn.formats.board.players import PlayerReader
from robotturn.formats.board.read import (
    NO_TURN,
    has_provinces,
    is_board,
    missing_heads,
    parse_board,
)
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.formats.record_file import Record, read_record
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused

NUMBERED_BY_NAME = "turn from the file's name"
_NO_TURN = f"{NO_TURN}, or name the file as in Turn 1.yaml. Turns count from 1"
_COPY = "the archive has the same board"


class KeptBoard(NamedTuple):
    files: TurnFiles
    board: Board
    players: PlayerReader
    is_numbered_by_name: bool
    warnings: tuple[str, ...]
    notes: tuple[str, ...] = ()  # the heads that were worked out

    @property
    def missing_heads(self) -> list[str]:
        return missing_heads(self.board, self.players)

    def orders(self) -> OrdersFile | None:
        path = self.files.orders
        return read_orders_file(path).named_as_on(self.board) if path else None

    def record(self) -> Record | None:
        return read_record(self.files.record) if self.files.record else None


def read_kept(files: TurnFiles) -> KeptBoard | PassedOver | None:
    """None for a file that is nothing like a board. Raises Refused."""
    if files.trouble:
        raise Refused(Fault(files.trouble, files.file))
    path, is_alone = files.file, files.is_alone
    document = load(read_regular(path), path)
    if is_alone and not is_board(document):
        return _if_meant_as_a_board(document)
    turn = None
    if fields.is_blank(document.get("turn") or ""):
        if not is_alone:
            turn = stored_turn(files)
        elif not stated_turn(path) and (latest := _latest_archived(path)):
            return _turnless_working_copy(document, latest)
        else:
            turn = stated_turn(path) or bare_turn(path, typed_game(document))
            if turn and (word := word_for_after(path, typed_game(document))):
                told = f"with '{word}' in its name, it could be at turn {turn} or {turn + 1}"
                cure = f"add the one that is about to be played, as in turn: {turn + 1}"
                raise Refused(Fault(f"the board has no turn, and {told}; {cure}", path, 1, 1))
    reading = parse_board(document, turn, if_no_turn=_NO_TURN, needs_heads=False)
    board = reading.board
    if is_alone and (copy := _as_working_copy(path, board)):
        return copy
    is_by_name = is_alone and bool(turn)
    return KeptBoard(files, board, reading.players, is_by_name, _misnamed(path, board, is_by_name))


def _if_meant_as_a_board(document: Document) -> PassedOver | None:
    if document.get("kind") or document.get("$schema"):
        return None
    if has_provinces(document.text) or stated_turn(document.file):
        return PassedOver(document.file, "a board needs players and provinces as its top keys")
    return None


def _misnamed(path: str, board: Board, is_numbered_by_name: bool) -> tuple[str, ...]:
    stated = stated_turn(path)
    if stated not in (None, board.turn):
        if stated == board.turn - 1 and word_for_after(path, board.game):
            return ()
        return (f"the file's name says turn {stated}, but the board is at turn {board.turn}",)
    if is_numbered_by_name and board.turn == 1:
        held = board.holdings()
        if grown := [p.name for p in board.robots() if len(held.get(p.name, ())) > 1]:
            told = f"is this really the start of turn 1? {grown[0]} holds more than its home"
            return (told,)
    return ()


def stored_turn(files: TurnFiles) -> int:
    """That of the orders file, or else of the record."""
    stored = read_orders_file(files.orders) if files.orders else read_record(files.record or "")
    return stored.turn


def typed_game(document: Document) -> str | None:
    game = document.get("game")
    return str(game) if isinstance(game, str) and not fields.is_blank(game) else None


def instead_of_working_copy(path: str) -> str:
    """The archive's copy of a working board that was named: that is the turn which is meant."""
    try:
        if os.path.isfile(path) and not turn_of(path).orders:
            kept = read_kept(TurnFiles(path))
            if isinstance(kept, PassedOver) and kept.copy:
                return kept.copy
    except Refused:
        pass  # it is reported with the other turns
    return path


def _as_working_copy(path: str, board: Board) -> PassedOver | None:
    copy = GamePaths.of(path, board.turn).board(board.turn)
    if copy == path or not os.path.exists(copy):
        return None
    is_equal = same_file(path, copy) or stored_digest(copy, board.turn) == digest(board)
    return PassedOver(path, _COPY, is_expected=True, copy=copy) if is_equal else None


def _latest_archived(path: str) -> int | None:
    files = (archived(os.path.basename(file)) for file in GamePaths.of(path, 0).after(0))
    return next((file.turn for file in files if file and not file.part), None)


def _turnless_working_copy(document: Document, latest: int) -> PassedOver:
    """One that was always run with --turn. A number in its name is the game's, not a turn."""
    board = parse_board(document, latest, needs_heads=False).board
    if copy := _as_working_copy(document.file, board):
        return copy
    raise Refused(Fault(NO_TURN, document.file, 1, 1))
