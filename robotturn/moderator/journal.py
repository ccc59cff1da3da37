"""What a job says while it works, and what it has written."""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from os.path import basename

from robotturn.archive.paths import GamePaths
from robotturn.archive.safe_write import write_all
from robotturn.archive.save_turn import TurnSaver
from robotturn.game.faults import Fault
from robotturn.game.words import listing

DRY_RUN = "dry run: nothing written"


class Journal:
    """This one is silent; the command line's prints. Every job writes through `write`, so
    that a run which fails later can still say what it left on the disk."""

    def __init__(self) -> None:
        self.written: list[str] = []

    def warn(self, *warnings: Fault | str) -> None:
        pass

    def tell(self, *messages: str) -> None:
        pass

    def progress(self, label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
        return nullcontext()

    def write(
        self,
        files: Mapping[str, bytes],
        supersede: Sequence[str] = (),
        mode: int = 0o666,
        quietly: bool = False,
        stay: Container[str] = (),
    ) -> None:
        if aside := write_all(files, supersede, mode, self.written, stay):
            self.tell(f"moved {listing(map(basename, reversed(supersede)))} to {aside}")
        if not quietly:
            self.tell(*(f"wrote {path}" for path in files))

    def write_output(self, path: str, data: bytes, paths: GamePaths | None, dry_run: bool) -> None:
        """For -o, which never writes over a board or into the archive."""
        from robotturn.archive.protected_files import ensure_free

        ensure_free(path, paths)
        if dry_run:
            self.tell(DRY_RUN)
        else:
            self.write({path: data})

    def save(self, saver: TurnSaver, dry_run: bool, says_what_is_forced: bool = True) -> None:
        if saver.conflicts and (says_what_is_forced if saver.force else dry_run):
            self.warn(*(saver.conflicts if saver.force else saver.refusal().faults))
        if dry_run:
            self.tell(DRY_RUN)
            return
        files, stale = saver.prepared()
        if files:
            self.write(files, stale, saver.mode, stay=saver.paths.working_copies())
        else:
            turn = saver.board.turn
            self.tell(
                f"turn {turn} is in the archive already, with the same orders; nothing changed"
            )
