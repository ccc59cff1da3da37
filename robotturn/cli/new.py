"""robotturn new"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.game.board import MAX_COUNT, MAX_PLAYERS, MAX_PROVINCES
from robotturn.moderator.journal import Journal
from robotturn.moderator.start_game import start_game
from robotturn.pages.new_game import new_game_content, new_game_page
from robotturn.setup import new_game


@click.command("new", short_help="Start a game.")
@click.argument("file", type=options.PATH)
@click.option(
    "--game", metavar="NAME", help="The game's name.  [default: the file's, or its folder's]"
)
@click.option(
    "--variant", default="duel", metavar="NAME", help="duel (default), duel-lite or trinity."
)
@click.option(
    "--human",
    "humans",
    multiple=True,
    metavar="NAME[=EMAIL]",
    help="A person; may repeat. One with an address gets a password.",
)
@click.option(
    "--colours",
    "--colors",
    type=click.IntRange(1, MAX_PLAYERS),
    metavar="N",
    help="Colours for each person.",
)
@options.number("--seats", 1, MAX_PLAYERS, "Players in all, robots included.", new_game.SEATS)
@click.option("--stand-in", metavar="NAME", help="The personality that plays for an absent person.")
@options.many(
    "--personality",
    "personalities",
    "[PLAYER=]NAME",
    "For that robot, or dealt to the others in turn",
)
@options.seed("For the map and the dice.  [default: drawn]", None)
@options.number("--turn-limit", 1, MAX_COUNT, "The last turn.")
@options.path("--map", "map_path", help="A WOK, Conquest or Domination map.")
@options.number("--provinces", 1, MAX_PROVINCES, "The size of a generated map.  [default: 60]")
@options.many("--home", "homes", "PLAYER=PROVINCE", "Where a colour or a robot starts")
@options.objectives
@options.personalities_file
@options.flag("--even", help="Play several seatings ahead, and keep the most even. Not instant.")
@options.jobs
@options.form()
def command(journal: Journal, /, file: str, form: str, **settings: Any) -> None:
    """Writes the board for turn 1. Robots fill the seats that people leave.

    \b
    Examples:
      robotturn new frost/frost.yaml --human Ada=ada@example.org --human Bo
      robotturn new solo.yaml --human Ada --personality auto --map world.map
      robotturn new duel.yaml --human Ada --human Bo --even
    """
    board, even = start_game(journal, file, **settings)
    written = None if journal.dry_run else file
    show(
        form,
        lambda: new_game_page(written, board, even, bool(settings["homes"])),
        lambda: new_game_content(file, board, even),
    )
