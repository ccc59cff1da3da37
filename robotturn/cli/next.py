"""robotturn next"""

import sys

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.formats.orders_file import orders_bytes
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.write_orders import write_orders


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
        write(made.sheet(), stream)
    else:
        show(
            form,
            lambda: made.text(orders_only) if form == "text" else made.table(),
            made.content,
            stream,
        )
