"""robotturn history"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.moderator.journal import Journal
from robotturn.moderator.tell_history import tell_history
from robotturn.pictures.season.passages import history_content, history_page


@click.command("history", short_help="Tell a game's story, or make it a web page.")
@click.argument("game", type=options.PATH)
@options.span
@click.option("--player", metavar="NAME", help="Only what this side could know at each turn.")
@options.flag("--all", "shows_all", help="With -o: a page of a running game, with every army.")
@options.path("-o", "--output", help="Write one web page; - is standard output.", kind="FILE.html")
@options.form()
def command(journal: Journal, /, form: str, **settings: Any) -> None:
    """Tells the story of every archived turn. GAME is a folder, or a board in it.

    \b
    Examples:
      robotturn history games/frost --turn 3
      robotturn history games/frost --all -o season.html
      robotturn history games/frost --player Ada -o ada.html
    """
    if settings["shows_all"] and settings["player"] is not None:
        raise click.UsageError("give --player or --all, not both")
    chapters, page = tell_history(journal, **settings)
    if page and settings["output"] == "-":
        write(page)
    else:
        show(
            form, lambda: [] if page else history_page(chapters), lambda: history_content(chapters)
        )
