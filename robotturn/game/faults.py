"""What is wrong with an input, and where."""

from typing import NamedTuple

from robotturn.game.words import printable


class Fault(NamedTuple):
    """A fault or a warning. Lines and columns count from 1; None where there is no such place."""

    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    excerpt: str = ""

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def __str__(self) -> str:
        text = printable(f"{self.place}: {self.message}" if self.place else self.message)
        return f"{text}\n    {printable(self.excerpt)}" if self.excerpt else text


class Refused(Exception):
    """The input cannot be used. `faults` holds every reason that was found."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class GameOver(Refused):
    """The board has a result, so it has no turn to play."""
