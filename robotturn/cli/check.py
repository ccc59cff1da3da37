"""robotturn check"""

import click

from robotturn.cli import REFUSED, options
from robotturn.cli.output import complain, show
from robotturn.moderator.check_turn import check_turn
from robotturn.moderator.journal import Journal
from robotturn.pages.check import check_content, check_page


@click.command("check", short_help="List the faults in a board and in players' orders.")
@options.board_argument
@options.orders_argument
@options.turn
@options.form()
@options.always_dry
@options.with_journal
def command(
    journal: Journal, board_path: str, orders: tuple[str, ...], turn: int | None, form: str
) -> None:
    """Lists every fault and warning in a board, and in the orders for it. Writes nothing.

    ORDERS are text files, saved mails, or folders of them.

    \b
    Examples:
      robotturn check state.yaml
      robotturn check state.yaml inbox/
    """
    found = check_turn(journal, board_path, orders, turn)
    complain(*found.faults)
    journal.warn(*found.warnings)
    show(form, lambda: check_page(found), lambda: check_content(found))
    if found.faults:
        raise click.exceptions.Exit(REFUSED)
