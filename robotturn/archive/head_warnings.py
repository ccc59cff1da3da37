"""What last turn's files say about this turn's heads. They add warnings and hints, never orders."""

import os

from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import stored_board
from robotturn.formats.orders_file import OrdersFile, read_orders_file
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Refused
from robotturn.game.orders import Order


def stale_heads(paths: GamePaths, board: Board, last: OrdersFile | None) -> dict[str, str]:
    """A warning for each robot whose head does not follow from last turn's orders."""
    if last is None:
        return {}
    warnings = {}
    before = None
    for robot in filter(board.has_head, board.robots()):
        name, head = robot.name, robot.head
        if name not in last.orders:
            continue
        is_working = head is not None and board.provinces[head].owner == name
        attack = _attack(last, board, name)
        if attack and board.provinces[attack.to].owner == name:
            if head != attack.to:
                warnings[name] = f"{_captured(name, attack)}, not {head or 'none'}"
        elif attack and is_working:
            warnings[name] = f"{_repulsed(name, attack)}, not {head}"
        elif is_working and last.statuses[name] == "headless":
            warnings[name] = f"{name} was headless last turn: its head should be none, not {head}"
        elif is_working:
            before = before or stored_board(paths.board(board.turn - 1), board.turn - 1)
            was = before.players[name].head if before and name in before.players else None
            if was not in (None, head):
                warnings[name] = (
                    f"{name} made no attack: its head should still be {was}, not {head}"
                )
    return {} if warnings and is_as_resolved(paths, board) else warnings


def head_hints(path: str, board: Board) -> dict[str, str]:
    """For each robot that attacked last turn, what follows for its head."""
    hints = {}
    if last := last_orders(GamePaths.of(path, board.turn), board):
        for name in last.orders:
            if attack := _attack(last, board, name):
                told = _captured if board.provinces[attack.to].owner == name else _repulsed
                hints[name] = f"Last turn {told(name, attack)}"
    return hints


def _captured(name: str, attack: Order) -> str:
    return f"{name} attacked {attack.to} and owns it: its head should be {attack.to}"


def _repulsed(name: str, attack: Order) -> str:
    return (
        f"{name} attacked {attack.to} and does not own it: unless the attack was void, "
        "its head should be none"
    )


def _attack(last: OrdersFile, board: Board, name: str) -> Order | None:
    orders = reversed(last.orders.get(name, ()))
    return next((o for o in orders if o.do == "attack" and o.to in board.provinces), None)


def last_orders(paths: GamePaths, board: Board) -> OrdersFile | None:
    if board.turn < 2 or not os.path.exists(path := paths.orders(board.turn - 1)):
        return None
    try:
        return read_orders_file(path).named_as_on(board)
    except Refused:
        return None  # `replay` reports a damaged archive; it must not stop this turn


def is_as_resolved(paths: GamePaths, board: Board) -> bool:
    from robotturn.formats.record_file import read_record

    try:
        return read_record(paths.record(board.turn - 1)).next_board == digest(board)
    except Refused:
        return False
