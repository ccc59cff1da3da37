"""robotturn report"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.reports import make_reports
from robotturn.pages.report import report_content, report_page


@click.command("report", short_help="Show or mail what a side may know.")
@options.board_argument
@click.option("--player", metavar="NAME", help="The side to report to.")
@options.path("--outbox", help="Write a mail for each human side in DIR.", kind="DIR")
@options.turn
@options.form("email")
@options.to
@options.sender
def command(journal: Journal, /, outbox: str | None, form: str, **settings: Any) -> None:
    """Shows what one side may know at the start of the turn, and ends with its order form.

    \b
    Examples:
      robotturn report games/frost --player Ada
      robotturn report games/frost --player Ada --format email | sendmail -t
      robotturn report games/frost --outbox out/ --from gm@example.org
    """
    if settings["to"] and form != "email" and outbox is None:
        raise Refused("--to needs --format email or --outbox")
    views, mail, files = make_reports(journal, outbox=outbox, as_mail=form == "email", **settings)
    if mail:
        write(mail)
    elif outbox is None:
        show(form, lambda: report_page(views[0]), lambda: report_content(views[0]))
    elif form == "json":
        show(form, list, lambda: {"files": files})
