"""robotturn why"""

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.ask_why import ask_why
from robotturn.moderator.journal import Journal
from robotturn.pages.why import why_content, why_page


@click.command("why", short_help="Say why a robot attacks a province, or does not.")
@options.board_argument
@click.argument("robot")
@click.argument("province", required=False)
@options.turn
@options.form()
def command(
    journal: Journal, board_path: str, robot: str, province: str | None, turn: int | None, form: str
) -> None:
    """Gives the causes of a robot's choice, and what would change it. Writes nothing.

    Without a PROVINCE, it covers each of the robot's attacks, or why it holds. The answer shows
    figures that players cannot see, so read it before you pass it on.

    \b
    Examples:
      robotturn why state.yaml Red 7
      robotturn why games/frost Red --turn 3
    """
    board, found = ask_why(journal, board_path, robot, province, turn)
    is_asked = province is not None
    show(
        form, lambda: why_page(board, found, is_asked), lambda: why_content(board, found, is_asked)
    )
