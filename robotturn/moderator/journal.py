"""What a job says while it works."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from robotturn.game.faults import Fault

DRY_RUN = "dry run: nothing written"


class Journal:
    """This one is silent; the command line's prints. `written` lets a run that fails later
    say what it left on the disk."""

    def __init__(self) -> None:
        self.written: list[str] = []

    def warn(self, *warnings: Fault | str) -> None:
        pass

    def tell(self, *messages: str) -> None:
        pass

    def progress(self, label: str) -> AbstractContextManager[Callable[[int, int], None] | None]:
        return nullcontext()
