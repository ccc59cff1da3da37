"""robotturn host"""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import click

from robotturn.cli import options
from robotturn.cli.output import show
from robotturn.formats.fields import InvalidValue
from robotturn.game.faults import Refused
from robotturn.mail.host_file import span
from robotturn.moderator.host.game import hosted
from robotturn.moderator.host.run import run_games
from robotturn.moderator.journal import Journal
from robotturn.views.page import Line

_folder = click.argument("folder", metavar="GAME", type=click.Path(readable=False))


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


@click.group("host", short_help="Run a game by itself, from cron and a mailbox.")
def command() -> None:
    """Runs the game in a folder by itself, as its host.yaml says.

    \b
    Examples:
      robotturn host run games/frost games/thaw
      robotturn host status games/frost
      robotturn host extend games/frost 3d
      robotturn host replace games/frost Tom --with Ann=ann@example.org
    """


@command.command()
@click.argument(
    "folders", metavar="GAME...", nargs=-1, required=True, type=click.Path(readable=False)
)
@_shared
def run(
    journal: Journal, folders: tuple[str, ...], now: datetime | None, form: str, dry_run: bool
) -> None:
    """Do whatever is due, and exit."""
    done, faults = run_games(journal, folders, now, dry_run)
    _show(form, done)
    if faults:
        raise Refused(*faults)


@command.command()
@_folder
@_shared
def status(journal: Journal, folder: str, now: datetime | None, form: str, dry_run: bool) -> None:
    """Show the deadline, who is missing, and any mail that waits."""
    from robotturn.moderator.host import step_in
    from robotturn.views.host_mails import status_page

    with hosted(journal, folder, now, dry_run=True) as game:
        found = step_in.status(game)
    title = game.title + (f": {game.board.result}" if game.board.result else "")
    lists = (found[key] for key in ("ready", "missing", "unsent"))
    show(form, lambda: status_page(title, found["deadline"] and game.due, *lists), lambda: found)


@command.command()
@_folder
@click.argument("typed", metavar="SPAN")
@_shared
def extend(journal: Journal, /, typed: str, **common: Any) -> None:
    """Move the deadline later, as by 12h or 3d."""
    try:
        _step_in(journal, "extend", span(typed), **common)
    except InvalidValue as invalid:
        raise Refused(f"SPAN {invalid}") from None


@command.command()
@_folder
@click.argument("side")
@click.option(
    "--with", "successor", required=True, metavar="NAME=ADDRESS", help="Or a personality."
)
@_shared
def replace(journal: Journal, /, side: str, successor: str, **common: Any) -> None:
    """Give a side to another person, or to a stand-in."""
    _step_in(journal, "replace", side, successor, **common)


@command.command()
@_folder
@click.argument("text", nargs=-1, required=True)
@_shared
def note(journal: Journal, /, text: tuple[str, ...], **common: Any) -> None:
    """Write to every player."""
    _step_in(journal, "note", " ".join(text), **common)


@command.command()
@_folder
@click.option("--draw", is_flag=True, help="As a draw; this must be given.")
@_shared
def end(journal: Journal, /, draw: bool, **common: Any) -> None:
    """End the game."""
    if not draw:
        raise Refused("add --draw; to name a winner, put a result on the board")
    _step_in(journal, "end", **common)


def _step_in(
    journal: Journal,
    job: str,
    *args: object,
    folder: str,
    now: datetime | None,
    form: str,
    dry_run: bool,
) -> None:
    from robotturn.moderator.host import step_in

    with hosted(journal, folder, now, dry_run) as game:
        getattr(step_in, job)(game, *args)
    _show(form, {folder: game.done})


def _show(form: str, done: dict[str, list[str]]) -> None:
    """Silent when nothing was done, as cron mails whatever is printed."""
    lines = [
        Line(f"{folder}: {what}", hang="  ") for folder, things in done.items() for what in things
    ]
    if lines or form == "json":
        show(form, lambda: list(lines), lambda: {"done": done})
