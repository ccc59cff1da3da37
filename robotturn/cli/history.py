"""robotturn history"""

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
@click.option(
    "--all", "shows_all", is_flag=True, help="With -o: a page of a running game, with every army."
)
@click.option(
    "-o",
    "--output",
    type=options.PATH,
    metavar="FILE.html",
    help="Write one web page; - is standard output.",
)
@options.form()
@options.dry_run
@options.with_journal
def command(
    journal: Journal,
    game: str,
    span: range | None,
    player: str | None,
    shows_all: bool,
    output: str | None,
    form: str,
    dry_run: bool,
) -> None:
    """Tells the story of every archived turn. GAME is a folder, or a board in it.

    \b
    Examples:
      robotturn history games/frost --turn 3
      robotturn history games/frost --all -o season.html
      robotturn history games/frost --player Ada -o ada.html
    """
    if shows_all and player is not None:
        raise click.UsageError("give --player or --all, not both")
    chapters, page = tell_history(journal, game, span, player, shows_all, output, dry_run)
    if page and output == "-":
        write(page)
    else:
        show(
            form, lambda: [] if page else history_page(chapters), lambda: history_content(chapters)
        )
