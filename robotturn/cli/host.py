"""robotturn host"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.group import Group
from robotturn.cli.output import PrintedJournal, show
from robotturn.formats.fields import InvalidValue
from robotturn.game.faults import Refused
from robotturn.host.game import HostedGame, Post, locked_folder
from robotturn.host.run import open_game, run_games, stepping_in
from robotturn.host.settings import span
from robotturn.moderator.journal import Journal
from robotturn.render.page import Line

_folder = click.argument("folder", metavar="GAME", type=options.PATH)


def _moment(_: click.Context, __: click.Parameter, typed: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(typed.replace("Z", "+00:00")) if typed else None
    except ValueError:
        raise click.BadParameter("write it as in 2027-01-03T18:00 or 2027-01-03T18:00Z") from None


def _shared(function: Callable[..., None]) -> Callable[..., None]:
    now = click.option(
        "--now", metavar="TIME", callback=_moment, help="Set the clock, to rehearse."
    )
    return now(options.form()(options.dry_run(options.with_journal(function))))


@click.group("host", cls=Group, short_help="Run a game by itself, from cron and a mailbox.")
def command() -> None:
    """Runs the game in a folder by itself, as its host.yaml says.

    \b
    Examples:
      robotturn host run games/frost games/thaw
      robotturn host status games/frost
      robotturn host extend games/frost 3d
      robotturn host note games/frost --to Tom "Are you still playing?"
      robotturn host replace games/frost Tom --with Ann=ann@example.org
    """


@command.command()
@click.argument("folders", metavar="GAME...", nargs=-1, required=True, type=options.PATH)
@_shared
def run(
    journal: PrintedJournal,
    folders: tuple[str, ...],
    now: datetime | None,
    form: str,
    dry_run: bool,
) -> None:
    """Do whatever is due, and exit."""
    done, errors = run_games(journal, folders, Post(now), dry_run)
    _show(form, done, journal.is_quiet and not dry_run)
    faults = [fault for error in errors if isinstance(error, Refused) for fault in error.faults]
    for error in (error for error in errors if not isinstance(error, Refused)):
        journal.complain(*faults)
        raise error
    if faults:
        raise Refused(*faults)


@command.command()
@_folder
@_shared
def status(journal: Journal, folder: str, now: datetime | None, form: str, dry_run: bool) -> None:
    """Show the deadline, who is missing, the votes, and any trouble."""
    from robotturn.host.status import Status

    with locked_folder(folder):
        found = Status(open_game(journal, folder, Post(now), dry_run=True))
    show(form, found.page, found.content)


@command.command()
@_folder
@click.argument("typed", metavar="SPAN")
@_shared
def extend(journal: Journal, /, typed: str, **common: Any) -> None:
    """Move the deadline later, as by 12h or 3d."""
    from robotturn.host import step_in

    try:
        length = span(typed)
    except InvalidValue as invalid:
        raise Refused(f"SPAN {invalid}") from None
    with _game(journal, **common) as game:
        step_in.extend(game, length)


@command.command()
@_folder
@_shared
def pause(journal: Journal, /, **common: Any) -> None:
    """Stop the clock. Orders are still taken."""
    from robotturn.host import step_in

    with _game(journal, **common) as game:
        step_in.pause(game)


@command.command()
@_folder
@_shared
def resume(journal: Journal, /, **common: Any) -> None:
    """Go on after a pause, with the deadline that much later."""
    from robotturn.host import step_in

    with _game(journal, **common) as game:
        step_in.resume(game)


@command.command()
@_folder
@click.argument("side", required=False)
@_shared
def resend(journal: Journal, /, side: str | None, **common: Any) -> None:
    """Send this turn's report again, to one side or to all."""
    from robotturn.host import step_in

    with _game(journal, **common) as game:
        step_in.resend(game, side)


@command.command()
@_folder
@click.argument("side")
@click.option(
    "--with", "successor", required=True, metavar="NAME=ADDRESS", help="Or a personality."
)
@_shared
def replace(journal: Journal, /, side: str, successor: str, **common: Any) -> None:
    """Give a side to another person, or to a stand-in."""
    from robotturn.host import step_in

    with _game(journal, **common) as game:
        step_in.replace_player(game, side, successor)


@command.command()
@_folder
@click.argument("text", nargs=-1, required=True)
@click.option("--to", multiple=True, metavar="SIDE", help="Only to this side; may repeat.")
@_shared
def note(journal: Journal, /, text: tuple[str, ...], to: tuple[str, ...], **common: Any) -> None:
    """Write to every player, or to some."""
    from robotturn.host import step_in

    with _game(journal, **common) as game:
        step_in.note(game, text, to)


@command.command()
@_folder
@click.option("--draw", is_flag=True, help="As a draw; this must be given.")
@_shared
def end(journal: Journal, /, draw: bool, **common: Any) -> None:
    """End the game."""
    from robotturn.host import step_in

    if not draw:
        raise Refused("add --draw; to name a winner, put a result on the board")
    with _game(journal, **common) as game:
        step_in.end(game)


@contextmanager
def _game(
    journal: Journal, folder: str, now: datetime | None, form: str, dry_run: bool
) -> Iterator[HostedGame]:
    with stepping_in(journal, folder, Post(now), dry_run) as game:
        yield game
    _show(form, {folder: game.done}, journal.is_quiet and not dry_run)


def _show(form: str, done: dict[str, list[str]], is_quiet: bool) -> None:
    """Silent when nothing was done, as cron mails whatever is printed."""
    lines = [
        Line(f"{folder}: {what}", hang="  ") for folder, things in done.items() for what in things
    ]
    if (lines and not is_quiet) or form == "json":
        show(form, lambda: list(lines), lambda: {"done": done})
