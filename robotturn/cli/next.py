"""robotturn next"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import PrintedJournal, show, write
from robotturn.formats.orders_file import orders_bytes
from robotturn.game.faults import Refused
from robotturn.moderator.open_board import several_games
from robotturn.moderator.request import Request
from robotturn.moderator.write_orders import write_orders


@click.command("next", short_help="Write the robots' orders, and say why.")
@options.board_argument
@options.turn
@options.flag(
    "--why", help="Add every order and cause, the nearest misses, the coefficients and a key."
)
@options.flag("--brief", help="Show only the heading and the rows, with no reasons.")
@options.many("--robot", "robots", "NAME", "Only this robot, with all that --why adds")
@options.path("-o", "--output", help="Write only this file, not the archive; - is standard output.")
@options.what_ifs("What if one robot, or all, played this way? Writes nothing without -o.")
@options.personalities_file
@options.form("email", "csv", "markdown")
@options.to
@options.sender
@options.flag(
    "--orders-only", help="In text, email or csv: the orders alone, for a game's engine or referee."
)
@options.flag("--public", help="A bulletin that the players may see. Writes nothing.")
@options.path("--outbox", help="Write each game's mail to its referee in DIR.", kind="DIR")
@options.force
def command(journal: PrintedJournal, /, board_path: str, **settings: Any) -> None:
    """Works out the robots' orders, writes them beside the board, and says why.

    BOARD is a file, a game's folder, a folder of games, or - for standard input.

    \b
    Examples:
      robotturn next state.yaml
      robotturn next state.yaml --why --dry-run
      robotturn next state.yaml --format text --orders-only > orders.txt
      robotturn next state.yaml --public
      robotturn next games --outbox out --from gm@example.org
    """
    asked = Request(**settings)
    with _no_mail_if_refused(journal, board_path, asked):
        games = several_games(journal, board_path, asked.outbox)
    asked.ensure_sensible(bool(games))
    if games:
        from robotturn.cli.several import next_for_each

        raise click.exceptions.Exit(next_for_each(journal, games, asked))
    with _no_mail_if_refused(journal, board_path, asked):
        opened, told, mail = write_orders(journal, board_path, asked)
    stream = sys.stdout
    if asked.output == "-":
        write(orders_bytes(told.board, told.plan))
        stream = sys.stderr
    if mail and asked.outbox is not None:
        from robotturn.moderator.mail_orders import to_outbox

        to_outbox(journal, opened, mail, asked)
    if asked.form == "csv":
        from robotturn.pages.sheet import as_csv

        write(as_csv(*told.sheet()), stream)
    elif asked.form != "email":
        show(asked.form, told.page, told.content, stream)
    elif mail and asked.outbox is None:
        write(mail, stream)


@contextmanager
def _no_mail_if_refused(journal: PrintedJournal, path: str, asked: Request) -> Iterator[None]:
    """A script that goes on to send the outbox must find no outdated orders there."""
    try:
        yield
    except Refused:
        if asked.outbox is not None:
            from robotturn.archive.current_board import games_in
            from robotturn.moderator.mail_orders import withdraw_mails

            for each in (path, *(games_in(path)[0] if os.path.isdir(path) else ())):
                withdraw_mails(journal, each, asked)
        raise
