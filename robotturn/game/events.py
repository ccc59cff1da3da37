"""What happened in a turn. An event's fields are its keys in the record, in that order."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from typing import Any, ClassVar, NamedTuple

from robotturn.game.board import Board, Rules
from robotturn.game.orders import Order, Orders, spares

_RENAMED = {"source": "from", "target": "to"}
_UNSAID = (("odds", None), ("back", 0))


@dataclass(frozen=True)
class Event:
    """`kind` and `details` are public."""

    kind: ClassVar[str]

    @classmethod
    def keyed_fields(cls) -> dict[str, Field[Any]]:
        return {_RENAMED.get(each.name, each.name): each for each in fields(cls)}

    @property
    def details(self) -> dict[str, Any]:
        said = (pair for pair in vars(self).items() if pair not in _UNSAID)
        return {_RENAMED.get(name, name): value for name, value in said}

    def outcome(self) -> dict[str, Any]:
        """The event less its wording, which a release may improve."""
        return {"event": self.kind, **{k: v for k, v in self.details.items() if k != "why"}}


@dataclass(frozen=True)
class MailEvent(Event):
    """It tells of the mail, not of the play, so the orders alone cannot reproduce it."""

    side: str


@dataclass(frozen=True)
class Absent(MailEvent):
    kind = "absent"
    player: str
    stand_in: str | None


@dataclass(frozen=True)
class Skipped(MailEvent):
    kind = "skipped"
    why: str


@dataclass(frozen=True)
class Unread(MailEvent):
    kind = "unread"
    line: str
    why: str


@dataclass(frozen=True)
class Fight(Event):
    """A shot or a battle."""

    player: str
    source: int
    target: int


@dataclass(frozen=True)
class Fired(Fight):
    kind = "fire"
    defender: str | None
    missiles: int
    hits: int


@dataclass(frozen=True)
class Fought(Fight):
    kind = "battle"
    defender: str | None
    attackers: int
    defenders: int
    odds: float | None  # None in a side's view
    captured: bool
    survivors: int
    back: int = 0  # the attackers who retreated, which only another referee allows


@dataclass(frozen=True)
class Attacked(Fight):
    """A battle that is entered beside a sheet, so that its defenders are not known."""

    kind = "attack"
    captured: bool
    survivors: int | None  # None for a capture that only the sheet shows
    back: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class AttackedOwner(Attacked):
    """As it is told, where the rest of the turn shows who defended."""

    defender: str | None


@dataclass(frozen=True)
class Beheaded(Event):
    kind = "headless"
    player: str
    province: int
    cause: str


@dataclass(frozen=True)
class Reprieved(Beheaded):
    """As it is told, where the moderator has let the robot play on."""

    head: int | None  # None if it plays on without one


@dataclass(frozen=True)
class Transformed(Event):
    kind = "transform"
    player: str
    province: int
    population: int
    armies: int


@dataclass(frozen=True)
class Moved(Event):
    kind = "move"
    player: str
    source: int
    target: int
    armies: int


@dataclass(frozen=True)
class Aimed(Event):
    kind = "aim"
    player: str
    province: int
    at: str


@dataclass(frozen=True)
class Voided(Event):
    kind = "void"
    player: str
    order: str
    reason: str
    why: str


@dataclass(frozen=True)
class Fallen(Event):
    """An elimination, as far as the players are told of it."""

    kind = "eliminated"
    player: str


@dataclass(frozen=True)
class Eliminated(Fallen):
    by: str | None
    province: int
    cause: str


@dataclass(frozen=True)
class Ended(Event):
    kind = "end"
    winner: str | None
    why: str


Battle = Fought | Attacked
Defended = Fired | Fought | AttackedOwner  # a fight whose defender is known
Chore = Transformed | Moved | Aimed

RECORDED: tuple[type[Event], ...] = (
    *(Absent, Skipped, Unread),
    *(Fired, Fought, Attacked, Beheaded, Transformed, Moved, Aimed, Voided),
    *(Eliminated, Ended),
)


def absences(board: Board, ordered: Container[str]) -> list[Absent]:
    """For each person's colour that is in play, and has no orders."""
    owners = board.owners()
    colours = (colour for colours in board.human_sides().values() for colour in colours)
    return [
        Absent(c.side, c.name, c.stand_in)
        for c in colours
        if c.name in owners and c.name not in ordered
    ]


def with_reprieves(events: Iterable[Event], following: Board) -> Iterator[Event]:
    for event in events:
        robot = following.players.get(event.player) if isinstance(event, Beheaded) else None
        if robot and (robot.head or not following.has_head(robot)):
            head = robot.head if following.has_head(robot) else None
            event = Reprieved(**vars(event), head=head)
        yield event


def without_unused_spares(rules: Rules, orders: Orders, events: Sequence[Event]) -> list[Event]:
    """A stand-in lists spares, and orders that wait on a capture, on purpose, so one that came to
    nothing is no news. A person may not have meant to, and is told."""
    unused = set()
    for name in (event.player for event in events if isinstance(event, Absent)):
        listed = orders.get(name, ())
        follow_ups = (order for order in listed if order.if_captured)
        unused |= {(name, str(order)) for order in (*spares(rules, listed), *follow_ups)}
    return without_voids(events, unused)


def without_voids(events: Sequence[Event], orders: Container[tuple[str, str]]) -> list[Event]:
    """`orders` has each one's player and text."""
    return [e for e in events if not (isinstance(e, Voided) and (e.player, e.order) in orders)]


class Outcome(NamedTuple):
    """A played turn: the next board, and how it came about."""

    board: Board
    order_of_play: tuple[str, ...]
    orders: Mapping[str, tuple[Order, ...]]
    events: tuple[Event, ...]
