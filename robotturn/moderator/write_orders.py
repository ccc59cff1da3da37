"""The main job: work out the robots' orders, and file them."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from robotturn.archive.game import Game
from robotturn.archive.names import is_kept_by_hand
from robotturn.formats.board.read import demand_heads
from robotturn.formats.orders_file import orders_bytes, orders_json
from robotturn.game.board import Board
from robotturn.game.decisions import Plan, Reasons
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.game.words import listing
from robotturn.moderator.filing import file_turn, write_output
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import BoardFile, board_lock, open_for_orders, robot_named
from robotturn.turn import plan_robots

if TYPE_CHECKING:
    from robotturn.render.page import Page
    from robotturn.studies.what_if import WhatIf


class RobotsOrders(NamedTuple):
    """With each form of them, which is loaded only if it is asked for."""

    board: Board
    plan: Plan
    in_full: Sequence[str]  # the robots whose reasoning was asked for
    what_if: "WhatIf | None"
    mail: bytes | None = None

    def table(self) -> "Page":
        from robotturn.pages.orders import table_page

        page = table_page(self.board, self.plan, self.what_if and self.what_if.real)
        if self.in_full:
            from robotturn.pages.orders_in_full import reasoning_page

            page += reasoning_page(self.board, self.plan, self.in_full)
        return page

    def text(self, orders_only: bool) -> "Page":
        from robotturn.pages.orders_in_full import orders_only_page, text_page

        if orders_only:
            return orders_only_page(self.board, self.plan)
        return text_page(self.board, self.plan, self.in_full, self.what_if and self.what_if.real)

    def sheet(self) -> bytes:
        from robotturn.pages.sheet import as_csv, attack_rows

        asked = self.in_full or self.plan.players
        robots = {name: each for name, each in self.plan.players.items() if name in asked}
        return as_csv(attack_rows(self.board.game, self.board.turn, robots))

    def content(self) -> dict[str, Any]:
        content = orders_json(self.board, self.plan)
        return {**content, "what_if": self.what_if.other_targets()} if self.what_if else content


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
        takes_old = bool(what_ifs or output or dry_run) and is_kept_by_hand(board_path)
        opened = open_for_orders(journal, board_path, turn, force or is_only_a_look, takes_old)
        board, what_if = opened.board, None
        is_filed = opened.path is not None and output is None and not what_ifs
        in_full = [robot_named(board.players, name, "--robot") for name in robots]
        reasons = Reasons.FULL if why or robots else Reasons.TABLE
        # Filing refuses an orders file that was made from another board.
        is_afresh = force or (is_filed and not _is_planned(opened))
        if output and not (force or what_ifs):
            _ensure_no_override_is_lost(opened)
        plan = plan_robots(board, reasons) if is_afresh else opened.plan(journal, reasons)
        if force and (overridden := opened.turn.overridden):
            journal.tell(f"--force leaves out your override of {listing(overridden)}")
        if what_ifs:
            board, what_if = _what_if(opened, plan, what_ifs, reasons)
            plan = Plan.of(what_if.would)
        _mention_stand_ins(journal, opened.board)
        made = RobotsOrders(board, plan, in_full or list(plan.players if why else ()), what_if)
        if to:
            made = made._replace(mail=_mail(journal, opened, made, to, sender, orders_only))
        if is_filed:
            _archive(journal, opened, plan if is_afresh else None, force, dry_run)
        elif output is None:
            cause = "this is a what-if" if what_ifs else "the board is not from a file"
            journal.tell(f"nothing written, as {cause}; -o FILE keeps the orders")
        elif output != "-":
            _write_only(journal, output, opened, board, plan, dry_run)
    return made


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


def _what_if(
    opened: BoardFile, real: Plan, what_ifs: Sequence[str], reasons: Reasons
) -> "tuple[Board, WhatIf]":
    from robotturn.studies.what_if import casting, recast, roles, what_if

    board, parsed = opened.board, opened.parsed
    given = roles(what_ifs, board.players, (*BUILT_IN, *board.personalities))
    cast = recast(parsed, casting(board, given)).board
    answer = what_if(parsed, real, given, list(real.players), reasons)
    if answer.unanswered:
        demand_heads(cast, parsed.players)
        parsed.checker.finish()
    return cast, answer


def _archive(
    journal: Journal, opened: BoardFile, fresh: Plan | None, force: bool, dry_run: bool
) -> None:
    saver = opened.saver(force)
    if fresh:
        saver.add_orders(fresh)
    file_turn(journal, saver, dry_run, says_what_is_forced=False)
    if fresh and not (dry_run and saver.conflicts):
        journal.warn(*saver.against_superseded(fresh.orders))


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
    from robotturn.archive.safe_write import ORDERS

    game = opened.game
    is_usual_name = game and os.path.abspath(output) == os.path.abspath(
        game.orders_file(board.turn)
    )
    guarded = None if is_usual_name and board == opened.board else game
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
    from robotturn.render.page import game_and_turn
    from robotturn.render.plain import as_text

    board = made.board
    ensure_only_for(None, board, to, sender)
    name = os.path.basename(Game.of(opened.path or "robots", board.turn).orders_file(board.turn))
    what = "the robots' orders" if board == opened.board else "a what-if, not the robots' orders"
    file = None if orders_only else File(name, orders_bytes(board, made.plan), "application/yaml")
    return message(
        f"{game_and_turn(board.game, board.turn)}: {what}",
        Body(as_text(made.text(orders_only)), attachment=file),
        recipients(to),
        originator(journal, sender),
    )
