"""What happened in a turn. An event's fields are its keys in the record, in that order."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, astuple

from robotturn.game.board import Board, Rules
from robotturn.game.orders import Order, Orders, spares

_UNSAID = (("odds", None), ("back", 0))


class Event(Struct, frozen=True, rename={"source": "from", "target": "to"}):
    """`kind` and `details` are public."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def details(self) -> dict[str, Any]:
        pairs = zip(self.__struct_encode_fields__, astuple(self), strict=True)
        return dict(pair for pair in pairs if pair not in _UNSAID)

    def outcome(self) -> dict[str, Any]:
        """The event less its wording, which a release may improve."""
        return {"event": self.kind, **{k: v for k, v in self.details.items() if k != "why"}}


class MailEvent(Event, frozen=True):
    """It tells of the mail, not of the play, so the orders alone cannot reproduce it."""

    side: str


class Absent(MailEvent, frozen=True, tag="absent"):
    player: str
    stand_in: str | None


class Skipped(MailEvent, frozen=True, tag="skipped"):
    why: str


class Unread(MailEvent, frozen=True, tag="unread"):
    line: str
    why: str


class Fight(Event, frozen=True):
    """A shot or a battle."""

    player: str
    source: int
    target: int


class Fired(Fight, frozen=True, tag="fire"):
    defender: str | None
    missiles: int
    hits: int


class Fought(Fight, frozen=True, tag="battle"):
    defender: str | None
    attackers: int
    defenders: int
    odds: float | None  # None in a side's view
    captured: bool
    survivors: int
    back: int = 0  # the attackers who retreated, which only another referee allows


class Attacked(Fight, frozen=True, tag="attack"):
    """A battle that is entered beside a sheet, so that its defenders are not known."""

    captured: bool
    survivors: int | None  # None for a capture that only the sheet shows
    back: int = 0


class AttackedOwner(Attacked, frozen=True, kw_only=True):
    """As it is told, where the rest of the turn shows who defended."""

    defender: str | None


class Beheaded(Event, frozen=True, tag="headless"):
    player: str
    province: int
    cause: str


class Reprieved(Beheaded, frozen=True):
    """As it is told, where the moderator has let the robot play on."""

    head: int | None  # None if it plays on without one


class Transformed(Event, frozen=True, tag="transform"):
    player: str
    province: int
    population: int
    armies: int


class Moved(Event, frozen=True, tag="move"):
    player: str
    source: int
    target: int
    armies: int


class Aimed(Event, frozen=True, tag="aim"):
    player: str
    province: int
    at: str


class Voided(Event, frozen=True, tag="void"):
    player: str
    order: str
    reason: str
    why: str


class Fallen(Event, frozen=True, tag="eliminated"):
    """An elimination, as far as the players are told of it."""

    player: str


class Eliminated(Fallen, frozen=True):
    by: str | None
    province: int
    cause: str


class Ended(Event, frozen=True, tag="end"):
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
            event = Reprieved(**asdict(event), head=head)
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
