"""The main job: work out the robots' orders, and file them."""

import os
from typing import TYPE_CHECKING

from robotturn.archive.names import is_kept_by_hand
from robotturn.archive.safe_write import ORDERS
from robotturn.formats.board.read import read_personalities_file
from robotturn.formats.orders_file import orders_bytes
from robotturn.game.board import Board
from robotturn.game.decisions import Plan, Reasons
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing
from robotturn.moderator.filing import file_turn, write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_for_orders, robot_named
from robotturn.moderator.request import Request
from robotturn.pages.robots_orders import RobotsOrders
from robotturn.turn import plan_robots

if TYPE_CHECKING:
    from robotturn.pages.bulletin import Bulletin


# The board, what is told of it, and the mail if one was asked for.
Made = tuple[BoardFile, "RobotsOrders | Bulletin", bytes | None]


def write_orders(journal: Journal, board_path: str, asked: Request) -> Made:
    """Into the archive, or only to `output`; for an `output` of -, nowhere."""
    output, what_ifs, force = asked.output, asked.what_ifs, asked.force
    with board_lock(board_path):
        is_forced = force or (bool(what_ifs) and output is None)
        only_looks = bool(what_ifs or output or journal.dry_run or asked.public)
        takes_old = only_looks and is_kept_by_hand(board_path)
        opened = open_for_orders(journal, board_path, asked.turn, is_forced, takes_old)
        opened.ensure_no_board_is_lost(board_path, asked.turn)
        if asked.public:
            return _bulletin(journal, opened, asked)
        board, what_if = opened.board, None
        is_filed = opened.path is not None and output is None and not what_ifs
        if asked.outbox is not None and not is_filed:
            raise Refused("--outbox mails the archive's orders, so the board must be in a file")
        if asked.outbox is not None and opened.turn.is_played:
            raise Refused(f"turn {board.turn} has been played, and --outbox is for the open turn")
        robots = [robot_named(board.players, name, "--robot") for name in asked.robots]
        reasons = Reasons.FULL if asked.why or (robots and not asked.brief) else Reasons.TABLE
        # Filing refuses an orders file that was made from another board.
        is_afresh = force or (is_filed and not _is_planned(opened))
        if output and not (force or what_ifs):
            _ensure_no_override_is_lost(opened)
        plan = plan_robots(board, reasons) if is_afresh else opened.plan(journal, reasons)
        if force and (overridden := opened.turn.overridden):
            journal.point_out(f"--force leaves out your override of {listing(overridden)}")
        if what_ifs:
            customs = read_personalities_file(asked.personalities_path)
            board, what_if = opened.what_if(plan, what_ifs, customs, reasons)
            plan = Plan.of(what_if.would)
        _mention_stand_ins(journal, opened.board)
        in_full = robots or list(plan.players if asked.why else ())
        told = RobotsOrders(
            opened.turn, board, plan, asked.form, asked.orders_only, in_full, what_if, asked.brief
        )
        mail = None
        if asked.is_mailed:
            from robotturn.moderator.mail_orders import orders_mail

            mail = orders_mail(journal, opened, told, asked)
        if is_filed:
            _archive(journal, opened, plan if is_afresh else None, force)
        elif output is None:
            cause = "this is a what-if" if what_ifs else "the board is not from a file"
            journal.tell(f"nothing written, as {cause}; -o FILE keeps the orders")
        elif output != "-":
            _write_only(journal, output, opened, board, plan)
    return opened, told, mail


def _bulletin(journal: Journal, opened: BoardFile, asked: Request) -> Made:
    from robotturn.pages.bulletin import Bulletin

    if outdated := opened.left_behind(asked.turn):
        raise Refused(*outdated)
    bulletin = Bulletin(opened.board)
    if not asked.is_mailed:
        return opened, bulletin, None
    from robotturn.moderator.mail_orders import bulletin_mail

    return opened, bulletin, bulletin_mail(journal, bulletin, asked)


def _is_planned(opened: BoardFile) -> bool:
    try:
        return opened.turn.is_planned
    except Refused as refusal:
        cure = "mend the orders file; or, to plan afresh without any edits of yours, add --force"
        raise Refused(*refusal.faults, cure) from None


def _ensure_no_override_is_lost(opened: BoardFile) -> None:
    if (overridden := opened.turn.overridden) and not opened.turn.is_planned:
        told = (
            f"was made from another board, so your override of {listing(overridden)} would be lost"
        )
        cure = "undo the change, or add --force for the robots' own orders"
        raise Refused(Fault(f"{told}; {cure}", opened.turn.files.orders))


def _archive(journal: Journal, opened: BoardFile, fresh: Plan | None, force: bool) -> None:
    saver = opened.saver(force)
    if fresh:
        saver.add_orders(fresh)
    file_turn(journal, saver, says_what_is_forced=False)
    if fresh and not (journal.dry_run and saver.conflicts):
        journal.warn(*saver.against_superseded(fresh.orders))


def _mention_stand_ins(journal: Journal, board: Board) -> None:
    covered = [player for player in board.players.values() if player.stand_in]
    owners = board.owners() if covered else set()
    if sides := dict.fromkeys(player.side for player in covered if player.name in owners):
        journal.point_out(
            f"no orders for {listing(sides)}: a stand_in plays only in resolve and host. To seat "
            f"a robot, give advance the line '{next(iter(sides))}: robot average'"
        )


def _write_only(journal: Journal, output: str, opened: BoardFile, board: Board, plan: Plan) -> None:
    usual = os.path.abspath(opened.turn.game.orders_file(board.turn))
    guarded = None if os.path.abspath(output) == usual and board == opened.board else opened.game
    write_output(journal, output, orders_bytes(board, plan), ORDERS, [opened.path], guarded)
