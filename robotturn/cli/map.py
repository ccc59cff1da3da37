"""robotturn map"""

import click

from robotturn.archive.current_board import ensure_free
from robotturn.archive.safe_write import write_all
from robotturn.cli import options
from robotturn.cli.boards import human_side, open_board
from robotturn.cli.output import say, show, warn, write
from robotturn.referee.fog import side_view
from robotturn.turn import plan_turn
from robotturn.views.map.svg import map_svg


@click.command("map", short_help="Draw the board as an SVG picture.")
@options.board_argument
@click.option("-o", "--output", required=True, metavar="FILE.svg", help="- is standard output.")
@click.option("--player", metavar="NAME", help="Draw only what this side may know, and no orders.")
@options.turn
@options.form()
@options.dry_run
def command(
    board_path: str, output: str, player: str | None, turn: int | None, form: str, dry_run: bool
) -> None:
    """Draws owners, armies, homes and heads, with the robots' attacks and collisions.

    \b
    Examples:
      robotturn map state.yaml -o map.svg
      robotturn map state.yaml --player Ada -o ada.svg
    """
    source = open_board(board_path, turn)
    warn(*source.warnings)
    board = source.board
    side = None if player is None else human_side(board, player)
    plan = None if side or board.result else plan_turn(board)
    picture = map_svg(side_view(board, side), plan).encode()
    if output == "-":
        write(picture)
        return
    ensure_free(output, source.paths)
    if not dry_run:
        write_all({output: picture})
    say("dry run: nothing written" if dry_run else f"wrote {output}")
    show(form, list, lambda: {"file": output, "game": board.game, "turn": board.turn, "side": side})
