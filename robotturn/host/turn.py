"""The turn that the host is running. It is never changed, only replaced."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from typing import Annotated

from msgspec import Meta

from robotturn.game.orders import Order

Moment = Annotated[datetime, Meta(tz=True)]


class Phase(Enum):
    OPEN = "open"
    PLAYING = "playing"  # no more orders are taken, so a killed run can be finished
    OVER = "over"


class Loss(Enum):
    """Why time is given back."""

    LATE_MAIL = "late mail"
    OUTAGE = "outage"
    NEW_PLAYER = "new player"
    NEW_POSITION = "new position"
    REVIVAL = "revival"


@dataclass(frozen=True)
class Stamp:
    """The files that a turn's reports are made from."""

    turn: int
    board: str
    record: str  # of the turn before


@dataclass(frozen=True)
class Report:
    """What a side was last told."""

    content: str  # a hash
    addresses: tuple[str, ...]
    correction: tuple[str, ...] = ()  # why it replaces an earlier one
    is_for_newcomer: bool = False


@dataclass(frozen=True)
class Side:
    """One that is in play, and has a person to play it."""

    orders: tuple[Order, ...] | None = None  # as its last receipt gave them
    ordered: Moment | None = None
    is_faultless: bool = False
    owed_since: Moment | None = None  # it has orders, but is given time to change them
    waits: bool = False
    votes_for_draw: bool = False
    resigns: bool = False
    told: tuple[str, ...] = ()  # a hash of each message with its recipient
    heard: float = 0.0  # when its last orders or vote were delivered
    mail: tuple[str, ...] = ()  # files; they tell quoted orders from new ones
    unread: tuple[tuple[str, str], ...] = ()  # lines, and why
    skipped: tuple[str, ...] = ()  # why blocks did not count
    missed: int = 0  # turns running, before this one

    @property
    def is_missing(self) -> bool:
        return self.orders is None and not self.resigns

    @property
    def is_awaited(self) -> bool:
        return self.is_missing or self.owed_since is not None

    @property
    def is_settled(self) -> bool:
        return self.is_faultless and not self.is_awaited


@dataclass(frozen=True)
class HostedTurn:
    stamp: Stamp
    phase: Phase
    opened: Moment
    scheduled: Moment  # the deadline, before any extension
    deadline: Moment
    deadline_set: Moment
    last_scheduled: Moment | None = None  # the turn before's
    has_reported: bool = False  # to any side
    has_reminded: bool = False
    # Time given back: until then, the turn is not played without a side that is awaited.
    promised: Moment | None = None
    loss: Loss = Loss.LATE_MAIL
    patience_ends: Moment | None = None  # with the sides' own troubles
    has_had_blip: bool = False  # a brief outage has put it off already
    announced: Moment | None = None  # the new time, as everyone was last told it
    sides: dict[str, Side] = field(default_factory=dict)
    reports: dict[str, Report] = field(default_factory=dict)
    # Of sides that went to the computer before the game was taken back to this turn.
    leavers_orders: dict[str, tuple[Order, ...]] = field(default_factory=dict)

    @property
    def number(self) -> int:
        return self.stamp.turn

    @property
    def orders(self) -> dict[str, tuple[Order, ...]]:
        """Those that are played."""
        sent = self.leavers_orders | {name: side.orders for name, side in self.sides.items()}
        return {name: orders for name, orders in sent.items() if orders is not None}

    @property
    def missing(self) -> list[str]:
        return [name for name, side in self.sides.items() if side.is_missing]

    @property
    def resigning(self) -> list[str]:
        return [name for name, side in self.sides.items() if side.resigns]

    @property
    def votes(self) -> list[str]:
        return [name for name, side in self.sides.items() if side.votes_for_draw]

    @property
    def is_draw_agreed(self) -> bool:
        return bool(self.sides) and len(self.votes) == len(self.sides)

    @property
    def has_no_orders(self) -> bool:
        return bool(self.missing) and all(side.orders is None for side in self.sides.values())

    def with_side(self, name: str, side: Side) -> "HostedTurn":
        return replace(self, sides={**self.sides, name: side})

    def with_deadline(self, deadline: datetime, now: datetime) -> "HostedTurn":
        return replace(
            self, deadline=deadline, deadline_set=now, has_reminded=False, patience_ends=None
        )
