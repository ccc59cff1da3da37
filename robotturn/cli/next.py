"""robotturn next"""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.formats.orders_file import orders_bytes, orders_json
from robotturn.game.board import Board
from robotturn.game.decisions import Plan
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.write_orders import write_orders

if TYPE_CHECKING:
    from robotturn.views.page import Page


@click.command("next", short_help="Write the robots' orders, and say why.")
@options.board_argument
@options.turn
@click.option("--why", is_flag=True, help="Add every order, and the nearest misses.")
@click.option(
    "--robot",
    "robots",
    multiple=True,
    metavar="NAME",
    help="With --why: only this robot's; may repeat.",
)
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
@options.with_journal
def command(
    journal: Journal,
    board_path: str,
    turn: int | None,
    why: bool,
    robots: tuple[str, ...],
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
    board, plan, in_full, mail = write_orders(
        journal,
        board_path,
        turn=turn,
        why=why,
        robots=robots,
        output=output,
        what_ifs=what_ifs,
        to=to,
        sender=sender,
        force=force,
        dry_run=dry_run,
    )
    stream = sys.stdout
    if output == "-":
        write(orders_bytes(board, plan))
        stream = sys.stderr
    if mail:
        write(mail, stream)
    else:
        show(
            form,
            lambda: _page(form, board, plan, in_full),
            lambda: orders_json(board, plan),
            stream,
        )


def _page(form: str, board: Board, plan: Plan, in_full: Sequence[str]) -> "Page":
    from robotturn.views.orders_page import table_page, text_page

    return (table_page if form == "table" else text_page)(board, plan, in_full)
