"""The main job: work out the robots' orders, and file them."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from robotturn.archive.paths import GamePaths
from robotturn.archive.save_turn import TurnSaver
from robotturn.archive.superseded import against_superseded
from robotturn.formats.board.read import demand_heads, with_first_heads
from robotturn.formats.orders_file import orders_bytes
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.digest import digest
from robotturn.game.personalities import BUILT_IN
from robotturn.game.words import listing
from robotturn.moderator.filing import file_turn, write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import (
    BoardFile,
    board_lock,
    open_for_orders,
    robot_named,
    stored_orders,
)
from robotturn.turn import plan_robots, plan_turn

if TYPE_CHECKING:
    from robotturn.studies.real_orders import RealOrders
    from robotturn.views.page import Page


class RobotsOrders(NamedTuple):
    board: Board
    plan: Plan
    in_full: Sequence[str]  # the robots whose reasoning was asked for
    real: "Mapping[str, RealOrders] | None"  # only for a what-if
    mail: bytes | None = None

    def text(self, orders_only: bool) -> "Page":
        from robotturn.views.orders_mail import orders_only_page, text_page

        if orders_only:
            return orders_only_page(self.board, self.plan)
        return text_page(self.board, self.plan, self.in_full, self.real)


def write_orders(
    journal: Journal,
    board_path: str,
    *,
    turn: int | None = None,
    why: bool = False,
    robots: Sequence[str] = (),
    output: str | None = None,
    what_ifs: Sequence[str] = (),
    to: Sequence[str] = (),
    sender: str | None = None,
    orders_only: bool = False,
    force: bool = False,
    dry_run: bool = False,
) -> RobotsOrders:
    """Into the archive, or only to `output`; for an `output` of -, nowhere."""
    with board_lock(board_path):
        is_only_a_look = bool(what_ifs) and output is None
        opened = open_for_orders(journal, board_path, turn, force or is_only_a_look)
        board = _what_if(opened, what_ifs) if what_ifs else opened.board
        in_full = [robot_named(board.players, name, "--robot") for name in robots]
        plan = plan_turn(board, why=why or bool(robots))
        in_full = in_full or list(plan.players if why else ())
        real = _real(journal, opened, plan) if what_ifs else None
        _mention_stand_ins(journal, opened.board)
        made = RobotsOrders(board, plan, in_full, real)
        if to:
            made = made._replace(mail=_mail(journal, opened, made, to, sender, orders_only))
        if output is None and (what_ifs or opened.path is None):
            cause = "this is a what-if" if what_ifs else "the board is not from a file"
            journal.tell(f"nothing written, as {cause}; -o FILE keeps the orders")
        elif output is None:
            _archive(journal, opened, plan, force, dry_run)
        elif output != "-":
            _write_only(journal, output, opened, board, plan, dry_run)
    return made


def _what_if(opened: BoardFile, what_ifs: Sequence[str]) -> Board:
    from robotturn.studies.recast import casting, recast, roles

    board = opened.board
    given = roles(what_ifs, board.players, (*BUILT_IN, *board.personalities))
    board = with_first_heads(recast(board, casting(board, given)), opened.parsed.players)
    demand_heads(board, opened.parsed.players)
    opened.parsed.checker.finish()
    return board


def _real(journal: Journal, opened: BoardFile, what_if: Plan) -> "dict[str, RealOrders]":
    """The archive's orders, which the moderator may have overridden, or else the board's."""
    from robotturn.studies.real_orders import real_orders

    board, orders = opened.board, plan_robots(opened.board).orders
    stored = stored_orders(journal, opened)
    if stored and stored.board == digest(board):
        orders |= stored.orders
    return real_orders(board, orders, what_if)


def _archive(journal: Journal, opened: BoardFile, plan: Plan, force: bool, dry_run: bool) -> None:
    saver = TurnSaver(opened.path or "", opened.archive_copy(), opened.board, force)
    saver.add_orders(plan)
    file_turn(journal, saver, dry_run, says_what_is_forced=False)
    if saver.writes_orders() and not (dry_run and saver.conflicts):
        journal.warn(*against_superseded(saver.paths, opened.board, plan.orders))


def _mention_stand_ins(journal: Journal, board: Board) -> None:
    covered = [player for player in board.players.values() if player.stand_in]
    owners = board.owners() if covered else set()
    if sides := dict.fromkeys(player.side for player in covered if player.name in owners):
        journal.tell(
            f"no orders for {listing(sides)}: a stand_in plays only in resolve and host. To seat "
            f"a robot, give advance the line '{next(iter(sides))}: robot average'"
        )


def _write_only(
    journal: Journal, output: str, opened: BoardFile, board: Board, plan: Plan, dry_run: bool
) -> None:
    from robotturn.archive.protected_files import ORDERS

    paths = opened.paths
    is_usual_name = paths and os.path.abspath(output) == os.path.abspath(paths.orders(board.turn))
    guarded = None if is_usual_name and board == opened.board else paths
    write_output(
        journal, output, orders_bytes(board, plan), ORDERS, [opened.path], guarded, dry_run
    )


def _mail(
    journal: Journal,
    opened: BoardFile,
    made: RobotsOrders,
    to: Sequence[str],
    sender: str | None,
    orders_only: bool,
) -> bytes:
    from robotturn.mail.compose import Body, File, message
    from robotturn.moderator.envelope import ensure_only_for, originator, recipients
    from robotturn.views.page import game_and_turn
    from robotturn.views.plain import as_text

    board = made.board
    ensure_only_for(None, board, to, sender)
    name = os.path.basename(GamePaths.of(opened.path or "robots", board.turn).orders(board.turn))
    what = "the robots' orders" if board == opened.board else "a what-if, not the robots' orders"
    file = None if orders_only else File(name, orders_bytes(board, made.plan), "application/yaml")
    return message(
        f"{game_and_turn(board.game, board.turn)}: {what}",
        Body(as_text(made.text(orders_only)), attachment=file),
        recipients(to),
        originator(journal, sender),
    )
