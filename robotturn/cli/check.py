"""robotturn check"""

from typing import Any

import click

from robotturn.cli import REFUSED, options
from robotturn.cli.boards import open_board
from robotturn.cli.output import complain, show, warn
from robotturn.formats.board.read import NO_TURN
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import counted
from robotturn.views.page import Line, Page, game_and_turn, item, section


@click.command("check", short_help="List the faults in a board and in players' orders.")
@options.board_argument
@options.orders_argument
@options.turn
@options.form()
@options.always_dry
def command(board_path: str, orders: tuple[str, ...], turn: int | None, form: str) -> None:
    """Lists every fault and warning in a board, and in the orders for it. Writes nothing.

    ORDERS are text files, saved mails, or folders of them.

    \b
    Examples:
      robotturn check state.yaml
      robotturn check state.yaml inbox/
    """
    faults: list[Fault] = []
    warnings: list[Fault] = []
    page: Page = []
    try:
        source = open_board(board_path, turn, needs_turn=False)
        warnings += source.warnings
        if orders:
            page = _try_orders(source.board, orders, faults, warnings)
        page.insert(0, _verdict(source.board, warnings))
    except Refused as refusal:
        faults += refusal.faults
    complain(*faults)
    warn(*warnings)
    if form == "json" or not faults:
        show(form, lambda: page, lambda: {"faults": _listed(faults), "warnings": _listed(warnings)})
    if faults:
        raise click.exceptions.Exit(REFUSED)


def _try_orders(
    board: Board, paths: tuple[str, ...], faults: list[Fault], warnings: list[Fault]
) -> Page:
    from robotturn.mail.inbox import Inbox

    if not board.turn:
        raise Refused(NO_TURN)
    inbox = Inbox(board, paths)
    faults += inbox.problems
    warnings += inbox.warnings
    page: Page = []
    for name, given in inbox.orders.items():
        page += section(name, [item(str(order)) for order in given] or [item("holds")])
    silent = dict.fromkeys(event.details["side"] for event in inbox.absences())
    return page + section("No orders yet from", [item(side) for side in silent])


def _verdict(board: Board, warnings: list[Fault]) -> Line:
    name = game_and_turn(board.game, board.turn) if board.turn else board.game or "The board"
    size = f"{counted(len(board.provinces), 'province')}, {counted(len(board.players), 'player')}"
    remark = f", {counted(len(warnings), 'warning')}" if warnings else ""
    return Line(f"{name} ({size}): no faults{remark}", "bold")


def _listed(faults: list[Fault]) -> list[dict[str, Any]]:
    return [{key: getattr(f, key) for key in ("file", "line", "column", "message")} for f in faults]
