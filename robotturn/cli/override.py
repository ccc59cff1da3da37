"""robotturn override"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.orders_file import orders_content
from robotturn.moderator.journal import Journal
from robotturn.moderator.override import override
from robotturn.pages.orders_in_full import override_page


@click.command("override", short_help="Give a robot other orders than its own.")
@options.board_argument
@click.argument("robot")
@click.argument("typed", metavar="[ORDER]...", nargs=-1)
@options.many("--avoid", "avoid", "PROVINCE", "Plan again without this target")
@click.option("--because", metavar="TEXT", help="Your reason, which is kept with the orders.")
@options.flag("--undo", help="Bring back the robot's own orders.")
@options.turn
@options.form()
def command(journal: Journal, /, form: str, **settings: Any) -> None:
    """Changes one robot's orders for this turn. What they replace is kept in superseded/.

    For a robot with a head, "attack 18" is enough. hold cancels a robot's orders.

    \b
    Examples:
      robotturn override state.yaml Red "attack 3" --because "Bo is away"
      robotturn override state.yaml Grey "attack 3 from 13 with 20" "move 5 from 13 to 14"
      robotturn override state.yaml Grey --avoid 3
      robotturn override state.yaml Blue hold
      robotturn override state.yaml Red --undo
    """
    board, plan, name = override(journal, **settings)
    show(form, lambda: override_page(board, plan, name), lambda: orders_content(board, plan))
