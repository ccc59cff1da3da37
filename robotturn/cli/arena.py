"""robotturn arena"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.moderator.journal import Journal
from robotturn.moderator.run_arena import run_arena
from robotturn.pages.arena import match_content, match_page, ranking_content, ranking_page
from robotturn.studies.arena import TURNS


@click.command("arena", short_help="Play two personalities against each other.")
@click.argument("a")
@click.argument("b", required=False)
@options.number("--games", 2, 1_000_000, "An even number.", 100)
@options.seed("For the boards and the dice.")
@options.number("--turns", 1, 1000, "In each game.", TURNS)
@options.flag(
    "--as-robot",
    "as_robots",
    help="Play them as robots in a duel, and count the provinces that they hold.",
)
@options.objectives
@options.personalities_file
@options.path("--map", "map_path", help="Play on this map, not on generated ones.")
@options.path("--board", "board_path", help="Take custom personalities from this board.")
@options.path("--keep", help="Keep each game as an archive in a folder of its own.", kind="DIR")
@options.jobs
@options.form()
def command(journal: Journal, /, a: str, b: str | None, form: str, **settings: Any) -> None:
    """Plays personality A against B, each board twice with the seats swapped. With no B, it plays
    A against all.

    \b
    Examples:
      robotturn arena auto cautious --games 200
      robotturn arena cautious average --as-robot
      robotturn arena turtle --personalities mine.yaml --games 20
    """
    results = run_arena(journal, a, b, **settings)
    if b is None:
        show(form, lambda: ranking_page(results), lambda: ranking_content(results))
    else:
        show(form, lambda: match_page(*results[0]), lambda: match_content(*results[0]))
