"""robotturn replay"""

from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show, write
from robotturn.game.decisions import Reasons
from robotturn.game.faults import Refused
from robotturn.moderator.journal import Journal
from robotturn.moderator.replay_archive import replay_archive
from robotturn.pages.replay import beside_the_sheet, replay_content, replay_page, replay_sheet
from robotturn.studies.findings import STATUSES


@click.command("replay", short_help="Check archived turns, or try a what-if on them.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@options.span
@options.many("--robot", "robots", "NAME", "Only this robot")
@options.flag("--why", help="Give each attack, with its reason.")
@options.what_ifs("What if one robot, or all, had played this way on each turn?")
@options.personalities_file
@options.path("--write", "folder", help="Write every turn's orders afresh in DIR.", kind="DIR")
@options.jobs
@options.form("csv", "markdown")
def command(journal: Journal, /, why: bool, form: str, **settings: Any) -> None:
    """Runs the turns in these files and folders again, and compares them with the archive.

    Exit 1 if any differs, and 2 if a file cannot be read. The archive is never changed.

    \b
    Examples:
      robotturn replay games/
      robotturn replay games/frost --turn 3 --robot Red --why
      robotturn replay games/frost --personality cautious
      robotturn replay games/frost --format csv > season.csv
      robotturn replay old-boards/ --write orders/
    """
    is_what_if = bool(settings["what_ifs"])
    if is_what_if and settings["folder"] is not None:
        raise Refused("--write makes the robots' own orders, so it cannot go with --personality")
    if settings["personalities_path"] is not None and not is_what_if:
        raise Refused("--personalities needs --personality NAME, to say who plays one")
    question, turns = replay_archive(journal, reasons=_reasons(form, why, is_what_if), **settings)
    if form == "csv":
        write(replay_sheet(question, turns))
        journal.point_out(*beside_the_sheet(turns))
    else:
        show(form, lambda: replay_page(question, turns), lambda: replay_content(question, turns))
    raise click.exceptions.Exit(max((STATUSES[turn.status] for turn in turns), default=0))


def _reasons(form: str, why: bool, is_what_if: bool) -> Reasons:
    """No more than the output shows."""
    if form == "csv":
        return Reasons.ATTACKS
    if why:
        return Reasons.TABLE
    return Reasons.CHANGES if is_what_if and form != "json" else Reasons.NONE
