"""robotturn next"""

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import write_all
from robotturn.archive.save_turn import TurnSaver
from robotturn.cli import options
from robotturn.cli.boards import Source, board_lock, open_board
from robotturn.cli.output import say, show, warn, write
from robotturn.formats.board.read import with_heads
from robotturn.formats.orders_file import orders_content
from robotturn.formats.yaml.write import dump
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.faults import Refused
from robotturn.game.personalities import BUILT_IN
from robotturn.turn import ensure_going_on, plan_turn

if TYPE_CHECKING:
    from robotturn.views.page import Page


@click.command("next", short_help="Write the robots' orders, and say why.")
@options.board_argument
@options.turn
@click.option("--why", is_flag=True, help="Add every order, and the options turned down.")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    help="Write only this file, not the archive; - is standard output.",
)
@click.option(
    "--personality",
    "what_ifs",
    multiple=True,
    metavar="[PLAYER=]NAME",
    help="What if one robot, or all, played this way? Writes nothing without -o.",
)
@options.form("email")
@options.to
@options.sender
@options.force
@options.dry_run
def command(
    board_path: str,
    turn: int | None,
    why: bool,
    output: str | None,
    what_ifs: tuple[str, ...],
    form: str,
    to: tuple[str, ...],
    sender: str | None,
    force: bool,
    dry_run: bool,
) -> None:
    """Works out the robots' orders, writes them beside the board, and says why.

    BOARD is a file, a game's folder, or - for standard input.

    \b
    Examples:
      robotturn next state.yaml
      robotturn next state.yaml --why --dry-run
      robotturn next state.yaml --format text | mail -s Robots list@example.org
    """
    if bool(to) != (form == "email"):
        raise Refused("--to needs --format email" if to else "--format email needs --to ADDRESS")
    with board_lock(board_path):
        source = open_board(board_path, turn)
        warn(*source.warnings)
        ensure_going_on(source.board)
        board = _what_if(source, what_ifs) if what_ifs else source.board
        plan = plan_turn(board, why=why)
        mail = _mail(source, board, plan, why, to, sender) if to else None
        if output is None:
            say(*_archive(source, plan, bool(what_ifs), force, dry_run))
        elif output != "-":
            say(_write_only(output, source, board, plan, dry_run))
    stream = sys.stdout
    if output == "-":
        write(dump(orders_content(board, plan)))
        stream = sys.stderr
    if mail:
        write(mail, stream)
    else:
        show(form, lambda: _page(form, board, plan, why), lambda: _content(board, plan), stream)


def _what_if(source: Source, what_ifs: Sequence[str]) -> Board:
    board = source.board
    players = dict(board.players)
    robots = [robot.name for robot in board.robots()]
    # One for all robots first, so that one for a single robot wins whatever their order.
    for what_if in sorted(what_ifs, key=lambda text: "=" in text):
        who, _, typed = what_if.rpartition("=")
        personality = options.chosen("--personality", typed, (*BUILT_IN, *board.personalities))
        for name in [options.chosen("--personality: the robot", who, robots)] if who else robots:
            players[name] = players[name]._replace(personality=personality)
    board = with_heads(board._replace(players=players), source.reading.players)
    source.reading.checker.finish()
    return board


def _archive(source: Source, plan: Plan, is_what_if: bool, force: bool, dry_run: bool) -> list[str]:
    if is_what_if or source.path is None:
        cause = "this is a what-if" if is_what_if else "the board is not from a file"
        return [f"nothing written, as {cause}; -o FILE keeps the orders"]
    saver = TurnSaver(source.path, source.archive_copy(), source.board, force)
    saver.add_orders(plan)
    if not dry_run:
        return saver.commit()
    if saver.conflicts and not force:
        warn(*saver.refusal().faults)
    return ["dry run: nothing written"]


def _write_only(output: str, source: Source, board: Board, plan: Plan, dry_run: bool) -> str:
    from robotturn.archive.current_board import ensure_free

    paths = source.paths
    is_usual_name = paths and os.path.abspath(output) == os.path.abspath(paths.orders(board.turn))
    ensure_free(output, None if is_usual_name and board == source.board else paths)
    if dry_run:
        return "dry run: nothing written"
    write_all({output: dump(orders_content(board, plan))})
    return f"wrote {output}"


def _page(form: str, board: Board, plan: Plan, why: bool) -> "Page":
    from robotturn.views.orders_page import table_page, text_page

    return (table_page if form == "table" else text_page)(board, plan, why)


def _content(board: Board, plan: Plan) -> dict[str, Any]:
    content = orders_content(board, plan)
    for name, decision in plan.players.items():
        if decision.decided_by is not None:
            content["players"][name]["decided_by"] = list(decision.decided_by)
    return content


def _mail(
    source: Source, board: Board, plan: Plan, why: bool, to: Sequence[str], sender: str | None
) -> bytes:
    from robotturn.cli.envelope import originator, recipients
    from robotturn.mail.compose import message
    from robotturn.views.page import game_and_turn
    from robotturn.views.plain import as_text

    name = os.path.basename(GamePaths.of(source.path or "robots", board.turn).orders(board.turn))
    what = "the robots' orders" if board == source.board else "a what-if, not the robots' orders"
    return message(
        f"{game_and_turn(board.game, board.turn)}: {what}",
        as_text(_page("text", board, plan, why)),
        recipients(to),
        originator(sender),
        (name, dump(orders_content(board, plan))),
    )
