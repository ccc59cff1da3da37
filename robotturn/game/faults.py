"""What is wrong with an input, and where."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from robotturn.game.words import printable, spans

# Past this many, more faults help nobody, and a huge wrong file would be slow to refuse.
MOST_FAULTS = 1000


Value = TypeVar("Value")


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
        return "\n    ".join((text, *map(printable, filter(None, self.excerpt.split("\n")))))


class Refused(Exception):
    """The input cannot be used. `faults` holds every reason that was found."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class GameOver(Refused):
    """The board has a result, so it has no turn to play."""


def if_readable(read: Callable[[], Value]) -> Value | None:
    try:
        return read()
    except Refused:
        return None


def add_fault(faults: list[Fault], fault: Fault, most: int = MOST_FAULTS) -> None:
    faults.append(fault)
    if len(faults) >= most:
        raise Refused(*faults, Fault(f"stopped after {most:,} faults", fault.file))


def without_repeats(faults: Iterable[Fault | str]) -> list[Fault]:
    """For people: what is wrong in the same way on many lines is said once, with those lines."""
    kinds: dict[object, list[Fault]] = {}
    for index, given in enumerate(faults):
        fault = Fault(given) if isinstance(given, str) else given
        # What follows "province 4: " or "Ada: " is the fault itself.
        rest = fault.message.partition(": ")[2]
        gist = rest if rest.count(" ") > 1 else fault.message
        kinds.setdefault((fault.file, gist) if fault.line else index, []).append(fault)
    return [
        first._replace(message=f"{first.message} ({1 + len(more)} times: {_lines(first, *more)})")
        if more
        else first
        for first, *more in kinds.values()
    ]


def _lines(*faults: Fault) -> str:
    lines = {fault.line or 0 for fault in faults}
    return f"line{'s' * (len(lines) > 1)} {spans(lines)}"
