"""robotturn check"""

import click

from robotturn.cli import options
from robotturn.cli.output import REFUSED, PrintedJournal, show
from robotturn.game.faults import Refused
from robotturn.moderator.check_turn import check_turn
from robotturn.moderator.open_board import several_games
from robotturn.pages.check import check_content, check_page, games_content, games_page


@click.command("check", short_help="List the faults in a board and in players' orders.")
@options.board_argument
@options.orders_argument
@options.turn
@options.form()
def command(
    journal: PrintedJournal, board_path: str, orders: tuple[str, ...], turn: int | None, form: str
) -> None:
    """Lists every fault and warning in a board, and in the orders for it. Writes nothing.

    ORDERS are text files, saved mails, or folders of them. A folder of games gets a line a game.

    \b
    Examples:
      robotturn check state.yaml
      robotturn check state.yaml inbox/
    """
    games = several_games(journal, board_path)
    if games and (orders or turn):
        raise Refused(f"this is a folder of games; for {'--turn' if turn else 'orders'}, name one")
    checked = {}
    journal.is_quiet |= bool(games)
    for path in games or [board_path]:
        own = journal.for_game(path) if games else journal
        checked[path] = found = check_turn(own, path, orders, turn)
        own.complain(*found.faults)
        own.warn(*found.warnings)
    if games:
        show(form, lambda: games_page(checked), lambda: games_content(checked))
    else:
        show(form, lambda: check_page(found), lambda: check_content(found))
    if any(each.faults for each in checked.values()):
        raise click.exceptions.Exit(REFUSED)
