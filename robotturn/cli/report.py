"""robotturn report"""

import os
import re
from collections.abc import Sequence

import click

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import make_folder, permissions, write_all
from robotturn.cli import options
from robotturn.cli.boards import Source, human_side, open_board
from robotturn.cli.output import say, show, warn, write
from robotturn.formats.record_file import read_record
from robotturn.game.events import Event
from robotturn.game.faults import Refused
from robotturn.game.words import listing
from robotturn.referee.fog import View, side_view
from robotturn.views.plain import as_text
from robotturn.views.report_page import report_content, report_page, report_title


@click.command("report", short_help="Show or mail what a side may know.")
@options.board_argument
@click.option("--player", metavar="NAME", help="The side to report to.")
@click.option("--outbox", metavar="DIR", help="Write a mail for each human side in DIR.")
@options.turn
@options.form("email")
@options.to
@options.sender
@options.dry_run
def command(
    board_path: str,
    player: str | None,
    outbox: str | None,
    turn: int | None,
    form: str,
    to: tuple[str, ...],
    sender: str | None,
    dry_run: bool,
) -> None:
    """Shows what one side may know at the start of the turn, and ends with its order form.

    \b
    Examples:
      robotturn report games/frost --player Ada
      robotturn report games/frost --player Ada --format email | sendmail -t
      robotturn report games/frost --outbox out/ --from gm@example.org
    """
    if to and form != "email" and outbox is None:
        raise Refused("--to needs --format email or --outbox")
    source = open_board(board_path, turn)
    warn(*source.warnings)
    board = source.board
    if player is None and outbox is None:
        raise Refused(
            f"give --outbox DIR, or --player and a side: {listing(board.human_sides(), 'or')}"
        )
    sides = list(board.human_sides()) if player is None else [human_side(board, player)]
    events = _last_turn(source)
    views = [side_view(board, side, events) for side in sides]
    if outbox is not None:
        files = _fill_outbox(source, views, outbox, to, sender, dry_run)
        if form == "json":
            show(form, list, lambda: {"files": dict(zip(sides, files, strict=True))})
    elif form == "email":
        from robotturn.cli.envelope import originator, recipients

        if not (addresses := recipients(to or views[0].addresses)):
            raise Refused(f"{sides[0]} has no email on the board; add one, or give --to")
        write(_mail(views[0], addresses, originator(sender)))
    else:
        show(form, lambda: report_page(views[0]), lambda: report_content(views[0]))


def _last_turn(source: Source) -> Sequence[Event]:
    if source.paths and os.path.exists(path := source.paths.record(source.board.turn - 1)):
        return read_record(path).events
    return ()


def _mail(view: View, to: Sequence[str], sender: str | None) -> bytes:
    from robotturn.mail.compose import message

    return message(report_title(view), as_text(report_page(view)), to, sender)


def _fill_outbox(
    source: Source,
    views: Sequence[View],
    outbox: str,
    to: Sequence[str],
    sender: str | None,
    dry_run: bool,
) -> list[str]:
    from robotturn.archive.current_board import ensure_free
    from robotturn.cli.envelope import originator, recipients

    turn = source.board.turn
    stem = GamePaths.of(source.path or "report", turn)._replace(folder=outbox).stem(turn)
    sender, redirected = originator(sender), recipients(to)
    files: dict[str, bytes] = {}
    for view in views:
        name = re.sub(r"[^\w .'+-]", "_", view.side or "")[:50]
        while f"{stem}-{name}.eml".casefold() in map(str.casefold, files):
            name += "_"
        path = f"{stem}-{name}.eml"
        ensure_free(path)
        try:
            addresses = redirected or recipients(view.addresses)
        except Refused as refusal:
            addresses = []
            warn(*refusal.faults)
        if not addresses:
            warn(f"{view.side} has no email that can be used, so {path} has no recipient")
        files[path] = _mail(view, addresses, sender)
    if dry_run:
        say("dry run: nothing written")
    else:
        make_folder(outbox)
        write_all(files, mode=permissions(source.path or ""))
        say(*(f"wrote {path}" for path in files))
    return list(files)
