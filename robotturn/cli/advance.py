"""robotturn advance"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.formats.record_file import record_content
from robotturn.game.changes import changes
from robotturn.moderator.enter_results import blank_results, enter_results
from robotturn.moderator.journal import Journal
from robotturn.pages.changes import changes_content
from robotturn.pages.entered import entered_page, mend_content


def _by_turn(_context: Any, _option: Any, given: tuple[str, ...]) -> dict[int, list[str]]:
    files: dict[int, list[str]] = {}
    for turn, _, file in (text.partition("=") for text in given):
        if not (turn.isdecimal() and len(turn) < 8 and file):
            raise click.BadParameter("give a turn and a file, as in 3=mended-3.txt")
        files.setdefault(int(turn), []).append(file)
    return files


@click.command("advance", short_help="Enter a turn's results, and get the next board.")
@options.board_argument
@click.argument("files", metavar="[RESULTS]...", nargs=-1, type=options.PATH)
@options.flag("--form", "is_blank", help="Print this turn's lines to fill in.")
@options.turn
@options.many("--tab", "tabs", "[TURN=]NAME", "The workbook's tab to read")
@options.form()
@options.force
@options.flag("--keep-later", help="After an old turn, enter each later one again as well.")
@options.many(
    "--also",
    "also",
    "TURN=FILE",
    "With --keep-later: new results for a later turn",
    callback=_by_turn,
)
def command(
    journal: Journal,
    /,
    board_path: str,
    files: tuple[str, ...],
    form: str,
    is_blank: bool,
    **settings: Any,
) -> None:
    """Makes the next turn's board from what happened, for a game that you referee elsewhere.

    RESULTS are files, or - for standard input: sheets (CSV or .xlsx), or lines such as these.

    \b
      Ada fired 10 from 3 at 7, 4 hit
      Red took 2, 24 left
      Blue failed at 2, 9 left
      Gold failed at 5, 6 left, 7 back
      Teal did not attack 11
      Ada took 7 from 3 with 20, 12 left
      7: population 40, armies +4
      Bo: robot cautious

    \b
    Examples:
      robotturn advance state.yaml --form > results.txt
      robotturn advance state.yaml results.txt
      robotturn advance state-001.yaml mended.txt --force --keep-later
    """
    if is_blank:
        entering = (settings[name] for name in ("tabs", "force", "keep_later", "also"))
        if files or any(entering) or form == "json":
            raise click.UsageError(
                "--form only prints lines to fill in, so it takes no RESULTS, --tab, --force, "
                "--keep-later, --also or --format json. To save them, add > results.txt"
            )
        write(blank_results(journal, board_path, settings["turn"]).encode())
        return
    if settings["also"] and not settings["keep_later"]:
        raise click.UsageError("--also needs --keep-later")
    (board, results, outcome), mend = enter_results(journal, board_path, files, **settings)
    show(
        form,
        lambda: entered_page(board, results, outcome, mend),
        lambda: {
            **record_content(board, outcome),
            "changes": changes_content(changes(board, outcome.board)),
            **(mend_content(mend) if mend else {}),
        },
    )
