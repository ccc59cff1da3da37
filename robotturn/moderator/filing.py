"""Every job writes its files through these, which tell the journal."""

from collections.abc import Container, Mapping, Sequence
from os.path import basename

from robotturn.archive.game import Game
from robotturn.archive.safe_write import Kind, ensure_free, no_more_open_than, write_all
from robotturn.archive.save_turn import TurnSaver
from robotturn.game.words import listing
from robotturn.moderator.journal import Journal


def write_files(
    journal: Journal,
    files: Mapping[str, bytes],
    supersede: Sequence[str] = (),
    mode: int = 0o666,
    quietly: bool = False,
    stay: Container[str] = (),
) -> None:
    if aside := write_all(files, supersede, mode, journal.written, stay):
        journal.tell(f"moved {listing(map(basename, reversed(supersede)))} to {aside}")
    if not quietly:
        journal.tell(*(f"wrote {path}" for path in files))


def write_output(
    journal: Journal,
    path: str,
    data: bytes,
    kind: Kind,
    boards: Sequence[str | None],
    game: Game | None,
) -> None:
    """For -o, which never writes over a board, a file of another kind, or into the archive.
    `boards` are the files that it was made from."""
    ensure_free(path, game)
    kind.ensure_name_fits(path)
    kind.ensure_may_replace(path)
    if journal.may_write():
        write_files(journal, {path: data}, mode=no_more_open_than(*filter(None, boards)))


def file_turn(journal: Journal, saver: TurnSaver, says_what_is_forced: bool = True) -> None:
    if saver.conflicts and (says_what_is_forced if saver.force else journal.dry_run):
        journal.warn(*(saver.conflicts if saver.force else saver.refusal().faults))
    if not journal.may_write():
        return
    files, stale = saver.prepared()
    if files:
        write_files(journal, files, stale, saver.mode, stay=saver.game.working_copies())
    else:
        told = f"turn {saver.board.turn} is in the archive already, with the same orders"
        journal.tell(f"{told}; nothing changed")
