"""robotturn replay"""

import os
from collections.abc import Sequence
from functools import partial

import click

from robotturn.archive.current_board import ensure_free
from robotturn.archive.find_turns import TurnFiles, find_turns, turn_of
from robotturn.archive.safe_write import make_folder, write_all
from robotturn.cli import options
from robotturn.cli.output import progress, say, show, warn
from robotturn.game.faults import Fault, Refused
from robotturn.studies.replay import STATUSES, instead_of_working_copy, replay
from robotturn.views.replay_page import replay_content, replay_page


@click.command("replay", short_help="Run archived turns again, and compare.")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option("--write", "folder", metavar="DIR", help="Write every turn's orders afresh in DIR.")
@options.jobs
@options.form()
@options.dry_run
def command(
    paths: tuple[str, ...], folder: str | None, jobs: int | None, form: str, dry_run: bool
) -> None:
    """Runs the turns in these files and folders again, and compares them with the archive.

    Exit 1 if any differs, and 2 if a file cannot be read. The archive is never changed.

    \b
    Examples:
      robotturn replay games/
      robotturn replay games/frost/state-003.yaml
      robotturn replay old-boards/ --write orders/
    """
    turns = find_turns([instead_of_working_copy(path) for path in paths])
    writer = None
    if folder is not None:
        turns = _outside(turns, folder)
        root = os.path.commonpath([_folder_of(path) for path in paths])
        _ensure_apart(turns, root, folder)
        writer = None if dry_run else partial(_write, root, folder)
    with progress("Replaying") as advance:
        results = replay(turns, writer, jobs, advance)
    if not results:
        warn("no turn was found")
    if writer:
        written = sum(result.digest is not None for result in results)
        say(f"wrote the orders of {written} of {len(results)} turns to {folder}")
    show(form, lambda: replay_page(results), lambda: replay_content(results))
    raise click.exceptions.Exit(max((STATUSES[result.status] for result in results), default=0))


def _folder_of(path: str) -> str:
    return os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path))


def _outside(turns: list[TurnFiles], folder: str) -> list[TurnFiles]:
    """Without what an earlier --write left in DIR, which is no part of the archive."""
    inside = os.path.join(os.path.abspath(folder), "")
    return [t for t in turns if t.board or not os.path.abspath(t.file).startswith(inside)]


def _target(root: str, folder: str, board: str) -> str:
    stem = os.path.splitext(os.path.relpath(board, root))[0]
    return os.path.join(folder, f"{stem}.orders.yaml")


def _ensure_apart(turns: Sequence[TurnFiles], root: str, folder: str) -> None:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise Refused(Fault("--write needs a folder, and this is a file", folder))
    for turn in turns:
        if turn.board:
            target = _target(root, folder, turn.board)
            if turn_of(target).board:
                message = "this would be part of an archive, which replay never changes"
                raise Refused(Fault(f"{message}; give --write a folder of its own", target))
            ensure_free(target)


def _write(root: str, folder: str, board: str, data: bytes) -> None:
    target = _target(root, folder, board)
    make_folder(os.path.dirname(target))
    write_all({target: data})
