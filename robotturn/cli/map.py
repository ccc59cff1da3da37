"""robotturn map"""

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.moderator.draw_map import draw_map
from robotturn.moderator.journal import Journal


@click.command("map", short_help="Draw the board as an SVG picture.")
@options.board_argument
@click.option("-o", "--output", required=True, metavar="FILE.svg", help="- is standard output.")
@click.option("--player", metavar="NAME", help="Draw only what this side may know, and no orders.")
@options.turn
@options.form()
@options.dry_run
@options.with_journal
def command(
    journal: Journal,
    board_path: str,
    output: str,
    player: str | None,
    turn: int | None,
    form: str,
    dry_run: bool,
) -> None:
    """Draws owners, armies, homes and heads, with the robots' attacks and collisions.

    \b
    Examples:
      robotturn map state.yaml -o map.svg
      robotturn map state.yaml --player Ada -o ada.svg
    """
    view, picture = draw_map(journal, board_path, output, player, turn, dry_run)
    if output == "-":
        write(picture)
    else:
        content = {"file": output, "game": view.game, "turn": view.turn, "side": view.side}
        show(form, list, lambda: content)
