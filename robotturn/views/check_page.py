"""`check`: the verdict, and the orders as they were read."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from robotturn.game.board import Board
from robotturn.game.faults import Fault
from robotturn.game.orders import Orders
from robotturn.game.words import counted
from robotturn.views.page import Line, Page, game_and_turn, item, section


class Findings(NamedTuple):
    board: Board | None  # None if it cannot be read
    faults: list[Fault]
    warnings: list[Fault]
    orders: Orders = {}
    missing: Sequence[str] = ()


def check_page(found: Findings) -> Page:
    if found.board is None or found.faults:
        return []
    page: Page = [_verdict(found.board, found.warnings)]
    for name, given in found.orders.items():
        page += section(name, [item(str(order)) for order in given] or [item("holds")])
    return page + section("No orders yet from", [item(side) for side in found.missing])


def check_content(found: Findings) -> dict[str, Any]:
    return {"faults": _listed(found.faults), "warnings": _listed(found.warnings)}


def _verdict(board: Board, warnings: list[Fault]) -> Line:
    name = game_and_turn(board.game, board.turn) if board.turn else board.game or "The board"
    size = f"{counted(len(board.provinces), 'province')}, {counted(len(board.players), 'player')}"
    remark = f", {counted(len(warnings), 'warning')}" if warnings else ""
    return Line(f"{name} ({size}): no faults{remark}", "bold")


def _listed(faults: list[Fault]) -> list[dict[str, Any]]:
    return [{key: getattr(f, key) for key in ("file", "line", "column", "message")} for f in faults]
