"""What happened in a turn that was refereed elsewhere, as the moderator enters it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from robotturn.game.faults import Fault
from robotturn.game.orders import Order

Ending = Literal["took", "failed", "not-made"]

SEAT = "robot"  # among a human's corrections: the personality that takes over its side
NOWHERE = Fault("")
EXAMPLES = "'Red took 2, 24 left', 'Red failed at 2, 9 left', 'Red did not attack 2'"
_VERBS = {"took": "took", "failed": "failed at", "not-made": "did not attack"}


class Battle(NamedTuple):
    """A robot's `source` and `armies` are in its orders, and may be left out."""

    player: str
    ending: Ending
    target: int
    left: int = 0  # of the winner's armies
    source: int | None = None
    armies: int | None = None
    back: int | None = None  # the attackers who retreated to the source
    place: Fault = NOWHERE  # where it was typed

    def __str__(self) -> str:
        return self.worded(self.source, self.armies)

    def worded(self, source: int | str | None, armies: int | str | None) -> str:
        text = f"{self.player} {_VERBS[self.ending]} {self.target}"
        text += f" from {source}" if source else ""
        text += f" with {armies}" if armies else ""
        text += f", {self.left} left" if self.ending != "not-made" else ""
        return f"{text}, {self.back} back" if self.back else text


class Shot(NamedTuple):
    player: str
    target: int
    missiles: int
    hits: int
    source: int | None = None
    place: Fault = NOWHERE

    def __str__(self) -> str:
        source = f" from {self.source}" if self.source else ""
        return f"{self.player} fired {self.missiles}{source} at {self.target}, {self.hits} hit"


class HumanOrder(NamedTuple):
    """A transform, a move or an aim."""

    player: str
    order: Order


class Step(NamedTuple):
    """A correction that adds to a figure, or takes away from it."""

    by: float


class Results(NamedTuple):
    shots: Sequence[Shot] = ()
    battles: Sequence[Battle] = ()
    orders: Sequence[HumanOrder] = ()
    provinces: Mapping[int, Mapping[str, Any]] = {}  # corrections, by the board's keys
    players: Mapping[str, Mapping[str, Any]] = {}
    is_position: bool = False  # a sheet gives the position after the turn, so there is no upkeep
    typed: Sequence[str] = ()
    places: Mapping[tuple[int | str, str], Fault] = {}  # of the corrections, by subject and key
    is_new: bool = False  # just typed, so the moderator can be asked what is unclear

    def fault(self, subject: int | str, key: str, message: str) -> Fault:
        place = self.places.get((subject, key), NOWHERE)
        return place._replace(message=f"{about(subject)}: {message}")


def about(subject: int | str) -> str:
    return f"province {subject}" if isinstance(subject, int) else subject
