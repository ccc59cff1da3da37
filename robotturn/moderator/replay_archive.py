"""Checking an archive, and writing its orders afresh elsewhere."""

import os
from collections.abc import Sequence
from functools import partial

from robotturn.archive.find_turns import TurnFiles, find_turns, turn_of
from robotturn.archive.protected_files import ensure_free
from robotturn.archive.safe_write import make_folder
from robotturn.game.faults import Fault, Refused
from robotturn.moderator.journal import Journal
from robotturn.studies.replay import Replayed, instead_of_working_copy, replay


def replay_archive(
    journal: Journal, paths: Sequence[str], folder: str | None, jobs: int | None, dry_run: bool
) -> list[Replayed]:
    turns = find_turns([instead_of_working_copy(path) for path in paths])
    writer = None
    if folder is not None:
        turns = _outside(turns, folder)
        root = os.path.commonpath([_folder_of(path) for path in paths])
        _ensure_apart(turns, root, folder)
        writer = None if dry_run else partial(_write, journal, root, folder)
    with journal.progress("Replaying") as advance:
        results = replay(turns, writer, jobs, advance)
    if not results:
        journal.warn("no turn was found")
    if writer:
        written = len(journal.written)
        journal.tell(f"wrote the orders of {written} of {len(results)} turns to {folder}")
    return results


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


def _write(journal: Journal, root: str, folder: str, board: str, data: bytes) -> None:
    target = _target(root, folder, board)
    make_folder(os.path.dirname(target))
    journal.write({target: data}, quietly=True)
