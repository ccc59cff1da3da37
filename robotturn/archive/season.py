"""A game's turns, as its folder holds them."""

import os
from typing import NamedTuple

from robotturn.archive.paths import GamePaths, archived
from robotturn.formats.board.read import parse_board
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.formats.record_file import Record, read_record
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board


class Turn(NamedTuple):
    board: Board
    orders: OrdersFile | None
    record: Record | None
    following: Board | None

    @property
    def is_played(self) -> bool:
        return bool(self.record or self.following)


def read_season(paths: GamePaths, latest: Board, only: int | None = None) -> list[Turn]:
    """`latest` stands in for a board that is not in the archive yet. Raises Refused."""
    named = filter(None, map(archived, os.listdir(paths.folder or ".")))
    numbers = {file.turn for file in named if file.name == paths.name and not file.part}
    boards = {latest.turn: latest}
    for number in numbers if only is None else numbers & {only, only + 1}:
        document = load(read_regular(paths.board(number)), paths.board(number))
        boards[number] = parse_board(document, None if document.get("turn") else number).board
    turns = []
    for number in sorted(boards.keys() if only is None else boards.keys() & {only}):
        board, orders, record = boards[number], paths.orders(number), paths.record(number)
        turns.append(
            Turn(
                board,
                read_orders_file(orders).named_as_on(board) if os.path.exists(orders) else None,
                read_record(record) if os.path.exists(record) else None,
                boards.get(number + 1),
            )
        )
    return turns
