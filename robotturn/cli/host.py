"""robotturn host"""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.group import Group
from robotturn.cli.output import PrintedJournal, show
from robotturn.formats.fields import refusing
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
    return now(options.form()(function))


def _steps_in(function: Callable[..., None]) -> click.Command:
    """A command that is given the game, and then sends its mails."""

    @wraps(function)
    def step(journal: Journal, /, folder: str, now: datetime | None, form: str, **own: Any) -> None:
        with stepping_in(journal, folder, Post(now), journal.dry_run) as game:
            function(game, **own)
        _show(journal, form, {folder: game.done})

    return command.command()(_folder(_shared(step)))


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
def run(journal: PrintedJournal, folders: tuple[str, ...], now: datetime | None, form: str) -> None:
    """Do whatever is due, and exit."""
    done, errors = run_games(journal, folders, Post(now), journal.dry_run)
    _show(journal, form, done)
    faults = [fault for error in errors if isinstance(error, Refused) for fault in error.faults]
    for error in (error for error in errors if not isinstance(error, Refused)):
        journal.complain(*faults)
        raise error
    if faults:
        raise Refused(*faults)


@command.command()
@_folder
@_shared
def status(journal: Journal, folder: str, now: datetime | None, form: str) -> None:
    """Show the deadline, who is missing, the votes, and any trouble."""
    from robotturn.host.status import Status

    with locked_folder(folder):
        found = Status(open_game(journal, folder, Post(now), dry_run=True))
    show(form, found.page, found.content)


@_steps_in
@click.argument("typed", metavar="SPAN")
def extend(game: HostedGame, typed: str) -> None:
    """Move the deadline later, as by 12h or 3d."""
    from robotturn.host import step_in

    with refusing("SPAN "):
        step_in.extend(game, span(typed))


@_steps_in
def pause(game: HostedGame) -> None:
    """Stop the clock. Orders are still taken."""
    from robotturn.host import step_in

    step_in.pause(game)


@_steps_in
def resume(game: HostedGame) -> None:
    """Go on after a pause, with the deadline that much later."""
    from robotturn.host import step_in

    step_in.resume(game)


@_steps_in
@click.argument("side", required=False)
def resend(game: HostedGame, side: str | None) -> None:
    """Send this turn's report again, to one side or to all."""
    from robotturn.host import step_in

    step_in.resend(game, side)


@_steps_in
@click.argument("side")
@click.option(
    "--with", "successor", required=True, metavar="NAME=ADDRESS", help="Or a personality."
)
def replace(game: HostedGame, side: str, successor: str) -> None:
    """Give a side to another person, or to a stand-in."""
    from robotturn.host import step_in

    step_in.replace_player(game, side, successor)


@_steps_in
@click.argument("text", nargs=-1, required=True)
@options.many("--to", "to", "SIDE", "Only to this side")
def note(game: HostedGame, text: tuple[str, ...], to: tuple[str, ...]) -> None:
    """Write to every player, or to some."""
    from robotturn.host import step_in

    step_in.note(game, text, to)


@_steps_in
@options.flag("--draw", help="As a draw; this must be given.")
def end(game: HostedGame, draw: bool) -> None:
    """End the game."""
    from robotturn.host import step_in

    if not draw:
        raise Refused("add --draw; to name a winner, put a result on the board")
    step_in.end(game)


def _show(journal: Journal, form: str, done: dict[str, list[str]]) -> None:
    """Silent when nothing was done, as cron mails whatever is printed."""
    lines = [
        Line(f"{folder}: {what}", hang="  ") for folder, things in done.items() for what in things
    ]
    if (lines and (journal.dry_run or not journal.is_quiet)) or form == "json":
        show(form, lambda: list(lines), lambda: {"done": done})
