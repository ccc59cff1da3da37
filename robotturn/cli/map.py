"""robotturn map"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.moderator.draw_map import draw_map
from robotturn.moderator.journal import Journal


@click.command("map", short_help="Draw the board as a map, in SVG or PNG.")
@options.board_argument
@options.path(
    "-o", "--output", required=True, help="A name that ends in .svg or .png; - is standard output."
)
@click.option("--player", metavar="NAME", help="Draw only what this side may know, and no orders.")
@options.flag("--played", help="Show the turn's battles, and the position after them.")
@options.turn
@options.form()
def command(journal: Journal, /, output: str, form: str, **settings: Any) -> None:
    """Draws owners, armies, homes and heads, with the robots' attacks and collisions.

    \b
    Examples:
      robotturn map state.yaml -o map.svg
      robotturn map state.yaml --player Ada -o ada.png
      robotturn map games/frost --turn 3 --played -o turn3.png
    """
    view, picture = draw_map(journal, output=output, **settings)
    if output == "-":
        write(picture)
    else:
        content = {"file": output, "game": view.game, "turn": view.turn, "side": view.side}
        show(form, list, lambda: content)
