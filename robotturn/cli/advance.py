"""robotturn advance"""

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.record_file import record_content
from robotturn.game.changes import changes
from robotturn.moderator.enter_results import enter_results
from robotturn.moderator.journal import Journal
from robotturn.views.changes_page import changes_content
from robotturn.views.story import entered_page


@click.command("advance", short_help="Enter a turn's results, and get the next board.")
@options.board_argument
@click.argument(
    "results", metavar="[RESULTS]...", nargs=-1, type=click.Path(allow_dash=True, readable=False)
)
@options.turn
@options.form()
@options.force
@options.dry_run
@options.with_journal
def command(
    journal: Journal,
    board_path: str,
    results: tuple[str, ...],
    turn: int | None,
    form: str,
    force: bool,
    dry_run: bool,
) -> None:
    """Makes the next turn's board from what happened, for a game that you referee elsewhere.

    RESULTS are files, or - for standard input: spreadsheets, or lines such as these.

    \b
      Red took 2, 24 left
      Blue failed at 2, 9 left
      Teal did not attack 11
      Ada took 7 from 3 with 20, 12 left
      7: population 40, defence 0.5

    \b
    Examples:
      robotturn advance state.yaml results.txt
      robotturn advance state-004.yaml mended.txt --force
    """
    board, outcome = enter_results(journal, board_path, results, turn, force, dry_run)
    found = changes(board, outcome.board)
    show(
        form,
        lambda: entered_page(board, outcome),
        lambda: {**record_content(board, outcome), "changes": changes_content(found)},
    )
