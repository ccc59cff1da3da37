"""What the host remembers between runs: the ledger, and the turn in it. It is one file, replaced
whole, so each step that it notes has either happened or will be done again."""

import os
import secrets
from collections.abc import Callable
from datetime import datetime
from enum import Enum
from typing import Annotated, Final, Literal, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from robotturn.formats.text_files import read_regular
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Order
from robotturn.mail.transport import Bookmark

Moment = Annotated[datetime, msgspec.Meta(tz=True)]
_FORMAT: Final = 2
Stored = TypeVar("Stored")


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


class Stamp(Struct, frozen=True):
    """The files that a turn's reports are made from."""

    turn: int
    board: str
    record: str  # of the turn before


class Report(Struct, frozen=True):
    """What a side was last told."""

    content: str  # a hash
    addresses: tuple[str, ...]
    correction: tuple[str, ...] = ()  # why it replaces an earlier one
    is_for_newcomer: bool = False


class Side(Struct, frozen=True):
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


class HostedTurn(Struct, frozen=True):
    """The turn that the host is running. It is never changed, only replaced."""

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
    sides: dict[str, Side] = {}
    reports: dict[str, Report] = {}
    # Of sides that went to the computer before the game was taken back to this turn.
    leavers_orders: dict[str, tuple[Order, ...]] = {}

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


class MailKind(Enum):
    REPORT = "report"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    MESSAGE = "message"
    NOTICE = "notice"
    HELP = "help"
    NEW_TIME = "new time"
    STORY = "story"
    RESULT = "result"
    REMARKS = "remarks"
    WARNING = "warning"
    ALL_CLEAR = "all-clear"


class Extra(Enum):
    """What a report can do without, if it is too large for the server."""

    SEASON = "the season's page"
    MAP = "its map"
    HTML = "its HTML"


class TroubleKind(Enum):
    STOPPED = "stopped"  # the game's own files cannot be used
    MAILBOX = "mailbox"
    UNFETCHED = "unfetched"
    SENDING = "sending"
    REFUSED = "refused"
    BAD_ADDRESS = "bad address"
    TOO_LARGE = "too large"
    ONE_ADDRESS = "one address"  # of a side that has another
    BOUNCED = "bounced"
    NO_ORDERS = "no orders"
    UNPLAYABLE = "unplayable"
    NO_MAP = "no map"


REFUSALS = (TroubleKind.REFUSED, TroubleKind.BAD_ADDRESS, TroubleKind.TOO_LARGE)


class Trouble(Struct, frozen=True):
    kind: TroubleKind = field(name="snag")  # the key that is stored
    about: str | None  # a side, mail, address or board; None for the moderator, or the whole game
    detail: str
    since: Moment
    mended: Moment | None = None
    is_told: bool = False  # as it is now


class FailedSend(Struct, frozen=True):
    why: str
    route: str  # a hash of the addresses and host.yaml: a change to either releases the mail
    tries: int
    next_try: Moment | None  # None for a bad address


class Unsent(Struct, frozen=True):
    number: int
    side: str | None  # None for the moderator
    kind: MailKind
    turn: int
    due: Moment | None = None  # if the side needs it in order to play
    lists_orders: bool = False
    refusal: FailedSend | None = None
    only_for: tuple[str, ...] = ()  # addresses, once the side's others have taken it
    extras: tuple[Extra, ...] = ()  # of a report, the least needed first

    def __str__(self) -> str:
        return f"the {self.kind.value} for {self.side or 'the moderator'}, turn {self.turn}"


class Unanswered(Struct, frozen=True):
    file: str
    side: str | None  # None if only the moderator can tell what to do with it
    delivered: float | None
    is_cut: bool


class SetAside(Struct, frozen=True):
    """A mail that was neither played, answered nor passed on."""

    file: str
    side: str | None
    why: str


class Ledger(Struct):
    format: Literal[2] = _FORMAT
    token: str = field(default_factory=lambda: secrets.token_hex(8))  # in every Message-ID
    key: str = field(default_factory=lambda: secrets.token_hex(16))  # in no mail
    count: int = 0  # of mails written and kept
    began: Moment | None = None  # when the host took the game over
    paused: Moment | None = None
    turn: HostedTurn | None = None
    troubles: list[Trouble] = []
    unsent: list[Unsent] = []
    last_sent: Moment | None = None
    bulletin: int | None = None  # the unsent mail that tells the moderator of the troubles
    unanswered: list[Unanswered] = []
    today: str = ""
    counts_today: dict[str, int] = {}  # against the caps
    has_looked: bool = False  # through the whole mailbox, once
    bookmarks: dict[str, Bookmark] = {}
    seen: list[str] = []
    leavers: list[str] = []  # as HostedGame.holder gives them
    resigners: list[str] = []  # likewise
    former_addresses: list[str] = []
    has_rehearsed: bool | None = None  # a side's mail went to a folder; None until it is known
    set_aside: list[SetAside] = []  # until the moderator is told
    new_passwords: dict[str, int] = {}  # the turn when each was given
    reviewed: str = ""  # the board whose warnings the moderator has had
    warnings: list[str] = []  # of that board
    too_large: list[Extra] = []  # what the moderator knows is left out

    @property
    def thread(self) -> str:
        return f"robotturn.{self.token}."

    def ongoing(self, *kinds: TroubleKind) -> list[Trouble]:
        """With no kind named, all of them."""
        return [t for t in self.troubles if not t.mended and t.kind in (kinds or TroubleKind)]

    @property
    def cannot_send(self) -> bool:
        """A spent quota looks like one side's trouble, until the warning of it is refused too."""
        refused = (t.since for t in self.ongoing(TroubleKind.REFUSED) if t.about is None)
        is_all_refused = any(not self.last_sent or self.last_sent <= since for since in refused)
        return is_all_refused or bool(self.ongoing(TroubleKind.SENDING))

    @property
    def unreported(self) -> set[str | None]:
        """The sides whose report has reached none of their addresses yet."""
        return {m.side for m in self.unsent if m.kind is MailKind.REPORT and not m.only_for}

    def troubled(self, *kinds: TroubleKind) -> set[str | None]:
        """What the ongoing troubles of these kinds are about."""
        return {trouble.about for trouble in self.ongoing(*kinds)}

    @property
    def unreachable(self) -> set[str | None]:
        """The sides whose mail is being refused, or comes back."""
        return self.troubled(*REFUSALS, TroubleKind.BOUNCED)

    def has_refused_mail(self, side: str | None) -> bool:
        return any(mail.refusal and mail.side == side and not mail.only_for for mail in self.unsent)

    def withdraw(self, is_stale: Callable[[Unsent], bool]) -> None:
        self.unsent = [mail for mail in self.unsent if not is_stale(mail)]


def as_bytes(stored: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(stored), indent=1)


def read_stored(path: str, kind: type[Stored]) -> Stored:
    try:
        return msgspec.json.decode(read_regular(path).decode("utf-8-sig"), type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        cure = "restore it from a backup, or remove it to start this turn afresh"
        raise Refused(Fault(f"is damaged ({error}); {cure}", path)) from None


class _Format(Struct):
    format: int


def read_ledger(path: str) -> Ledger | None:
    """None for one in an earlier format."""
    if not os.path.lexists(path):
        return Ledger(has_rehearsed=False)
    stored_format = read_stored(path, _Format).format
    if stored_format > _FORMAT:
        raise Refused(Fault("was written by a later release; upgrade robotturn", path))
    return read_stored(path, Ledger) if stored_format == _FORMAT else None
