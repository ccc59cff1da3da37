"""robotturn forecast"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_board
from robotturn.pages.forecast import forecast_content, forecast_page
from robotturn.studies.forecast import forecast


@click.command("forecast", short_help="Look ahead: where the robots are likely to go.")
@options.board_argument
@options.number("--turns", 1, 1000, "How far ahead.", 5)
@options.number("--runs", 1, 1_000_000, "How many times.", 200)
@click.option(
    "--seed", type=options.SEEDS, default=0, metavar="N", help="For the forecast's own dice."
)
@options.turn
@options.jobs
@options.form()
@options.always_dry
@options.with_journal
def command(
    journal: Journal, /, board_path: str, turn: int | None, form: str, **settings: Any
) -> None:
    """Plays ahead many times with the humans idle: where each robot goes and stops, where robots
    collide, and whose provinces fall. Writes nothing.

    \b
    Example:
      robotturn forecast state.yaml --turns 8
    """
    opened = open_board(journal, board_path, turn)
    board, plan = opened.board, opened.plan(journal)
    with journal.progress("Playing ahead") as advance:
        found = forecast(board, plan, progress=advance, **settings)
    show(form, lambda: forecast_page(board, found), lambda: forecast_content(board, found))
