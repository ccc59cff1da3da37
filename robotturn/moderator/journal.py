"""What a job says while it works."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from robotturn.game.faults import Fault
from robotturn.game.words import grouped, listing

if TYPE_CHECKING:
    from robotturn.archive.folders import PassedOver


class Journal:
    """This one is silent; the command line's prints. `written` lets a run that fails later
    say what it left on the disk."""

    is_quiet = False
    dry_run = False

    def __init__(self) -> None:
        self.written: list[str] = []

    def warn(self, *warnings: Fault | str) -> None:
        pass

    def tell(self, *messages: str) -> None:
        """What it does as a matter of course."""

    def point_out(self, *messages: str) -> None:
        """What is no warning, but must be said even with --quiet."""

    def may_write(self) -> bool:
        """Says so, if not."""
        if self.dry_run:
            self.tell("dry run: nothing written")
        return not self.dry_run

    def progress(self, label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
        return nullcontext()


def name_passed_over(journal: Journal, passed_over: "Iterable[PassedOver]") -> None:
    """A line for each cause. Where all is well, a long list is cut short."""
    causes = grouped(((each.why, each.is_expected), each.file) for each in passed_over)
    for (why, is_expected), files in causes.items():
        if is_expected:
            journal.tell(f"passed over {listing(files)}: {why}")
        else:
            journal.warn(f"passed over {listing(files, most=len(files))}: {why}")
