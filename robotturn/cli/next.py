"""robotturn next"""

import sys
from typing import TYPE_CHECKING, Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.formats.orders_file import orders_bytes, orders_json
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.write_orders import RobotsOrders, write_orders

if TYPE_CHECKING:
    from robotturn.views.page import Page


@click.command("next", short_help="Write the robots' orders, and say why.")
@options.board_argument
@options.turn
@click.option(
    "--why",
    is_flag=True,
    help="Add every order, the nearest misses, the coefficients and a key to the table.",
)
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
    type=options.PATH,
    metavar="FILE",
    help="Write only this file, not the archive; - is standard output.",
)
@options.what_ifs("What if one robot, or all, played this way? Writes nothing without -o.")
@options.form("email", "csv", "markdown")
@options.to
@options.sender
@click.option(
    "--orders-only",
    is_flag=True,
    help="In text or email: no comments and no attachment, for a game's engine or referee.",
)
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
    orders_only: bool,
    force: bool,
    dry_run: bool,
) -> None:
    """Works out the robots' orders, writes them beside the board, and says why.

    BOARD is a file, a game's folder, or - for standard input.

    \b
    Examples:
      robotturn next state.yaml
      robotturn next state.yaml --why --dry-run
      robotturn next state.yaml --format text --orders-only > orders.txt
    """
    if bool(to) != (form == "email"):
        raise Refused("--to needs --format email" if to else "--format email needs --to ADDRESS")
    if orders_only and form not in ("text", "email"):
        raise Refused("--orders-only needs --format text or --format email")
    if orders_only and (why or robots):
        raise Refused("--orders-only leaves out the reasons, so it cannot go with --why or --robot")
    if orders_only and what_ifs:
        raise Refused(
            "with --orders-only, a what-if would look like the real orders; leave one out. "
            "To change how a robot plays, give it the personality on the board"
        )
    if output and form != "table" and output.lower().endswith((".txt", f".{form}", ".md", ".eml")):
        cure = f"to save the {form}, put > {output} in place of -o {output}"
        raise Refused(f"-o always writes the orders file, which is YAML; {cure}")
    made = write_orders(
        journal,
        board_path,
        turn=turn,
        why=why,
        robots=robots,
        output=output,
        what_ifs=what_ifs,
        to=to,
        sender=sender,
        orders_only=orders_only,
        force=force,
        dry_run=dry_run,
    )
    stream = sys.stdout
    if output == "-":
        write(orders_bytes(made.board, made.plan))
        stream = sys.stderr
    if made.mail:
        write(made.mail, stream)
    elif form == "csv":
        write(_sheet(made), stream)
    else:
        show(
            form,
            lambda: made.text(orders_only) if form == "text" else _table(made),
            lambda: _content(made),
            stream,
        )


def _table(made: RobotsOrders) -> "Page":
    from robotturn.views.orders_page import table_page

    page = table_page(made.board, made.plan, made.real)
    if made.in_full:
        from robotturn.views.reasoning_page import reasoning_page

        page += reasoning_page(made.board, made.plan, made.in_full)
    return page


def _sheet(made: RobotsOrders) -> bytes:
    from robotturn.studies.attack_rows import robot_turn
    from robotturn.views.sheet import as_csv, attack_rows

    board = made.board
    asked = [name for name in made.plan.players if name in made.in_full or not made.in_full]
    robots = (robot_turn(board, name, made.plan.players[name]) for name in asked)
    return as_csv(attack_rows(board.game, board.turn, robots))


def _content(made: RobotsOrders) -> dict[str, Any]:
    content = orders_json(made.board, made.plan)
    if made.real is not None:
        from robotturn.studies.real_orders import other_targets

        content["what_if"] = other_targets(made.real, made.plan)
    return content
