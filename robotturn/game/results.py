"""What happened in a turn that was refereed elsewhere, as the moderator enters it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from robotturn.game.faults import Fault
from robotturn.game.orders import Orders

Ending = Literal["took", "failed", "not-made"]


class Battle(NamedTuple):
    """A robot's `source` and `armies` are in its orders, and may be left out."""

    player: str
    ending: Ending
    target: int
    left: int = 0  # of the winner's armies
    source: int | None = None
    armies: int | None = None
    place: Fault = Fault("")  # where it was typed


class Results(NamedTuple):
    battles: Sequence[Battle]
    orders: Orders  # the humans' transforms, moves and aims
    provinces: Mapping[int, Mapping[str, Any]]  # corrections, by the board's keys
    players: Mapping[str, Mapping[str, Any]]
    is_position: bool  # a spreadsheet gives the position after the turn, so there is no upkeep
    typed: Sequence[str] = ()
