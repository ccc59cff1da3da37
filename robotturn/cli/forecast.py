"""robotturn forecast"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.journal import Journal
from robotturn.moderator.look_ahead import look_ahead
from robotturn.pages.forecast import forecast_content, forecast_page


@click.command("forecast", short_help="Look ahead: the robots' paths, and each side's chances.")
@options.board_argument
@options.number("--turns", 1, 1000, "How far ahead.", 5)
@options.number("--runs", 1, 1_000_000, "How many times.", 200)
@click.option(
    "--people", metavar="NAME", help="This personality plays every person: each side's chances."
)
@options.what_ifs("What if one robot, or all, played this way?")
@options.personalities_file
@options.seed("For the forecast's own dice.")
@options.turn
@options.jobs
@options.form()
def command(journal: Journal, /, form: str, **settings: Any) -> None:
    """Plays ahead many times: where each robot goes and stops, where robots collide, and whose
    provinces fall. The humans are idle, unless --people plays them. Writes nothing.

    \b
    Examples:
      robotturn forecast state.yaml --turns 8
      robotturn forecast state.yaml --people average --turns 10
      robotturn forecast state.yaml --people average --personality Red=berserk
    """
    board, found = look_ahead(journal, **settings)
    show(form, lambda: forecast_page(board, found), lambda: forecast_content(board, found))
