"""Takes over the state that an earlier release stored, in mid-turn."""

import os
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from robotturn.formats.yaml.load import load
from robotturn.host.answers import with_block, with_refusals
from robotturn.host.game import STATE, HostedGame
from robotturn.host.kept_mail import kept_letter, reading_of
from robotturn.host.reporting import keep_board, report_now
from robotturn.host.settings import LAST_SETTINGS
from robotturn.host.state import (
    HostedTurn,
    Ledger,
    MailKind,
    Moment,
    Phase,
    Report,
    Side,
    Stamp,
    Trouble,
    TroubleKind,
    Unsent,
    as_bytes,
    read_stored,
)
from robotturn.mail.local_mailbox import FILES
from robotturn.mail.postbag import Postbag, Proof
from robotturn.mail.transport import Bookmark, Server, edition_of

_NEEDED_TO_PLAY = (MailKind.REPORT, MailKind.REMINDER, MailKind.RECEIPT)


class _OldUnsent(Struct):
    number: int
    side: str | None
    what: MailKind
    turn: int


class _OldLedger(Struct):
    token: str
    count: int
    turn: int
    in_play: list[str]
    is_over: bool
    is_playing: bool
    deadline: Moment | None
    last_scheduled: Moment | None
    scheduled: Moment | None
    reported: Moment | None
    is_reminded: bool
    mail: list[tuple[str, str]]
    faultless: dict[str, bool]  # 1.1.0's name; it has only the sides that have sent orders
    last_orders: Moment | None
    waiting: list[str]
    draws: list[str]
    told: list[str]
    today: dict[str, Any]
    read_to: dict[str, Any]
    seen: list[str]
    unsent: list[_OldUnsent]


def upgraded(game: HostedGame, ledger: Ledger | None) -> Ledger:
    """Stores it too. `ledger` is None if it was in format 1."""
    ledger = ledger or _from_format_1(game)
    ledger.has_rehearsed = _was_rehearsal(game)
    game.keep({game.path(STATE): as_bytes(ledger)})
    return ledger


def _was_rehearsal(game: HostedGame) -> bool:
    """Up to 1.2.0 that was not noted, and any `send` but these two was a folder."""
    kept = game.path(LAST_SETTINGS)
    send = load(game.read(kept) if os.path.exists(kept) else game.settings.typed, kept).get("send")
    return not (send == "sendmail" or "://" in str(send))


def _from_format_1(game: HostedGame) -> Ledger:
    old = read_stored(game.path(STATE), _OldLedger)
    turn = _turn(game, old)
    # Mail that was refused for good is tried again, as 1.1.0 took any 5xx for a bad address.
    unsent = [
        Unsent(m.number, m.side, m.what, m.turn, turn.opened if m.what in _NEEDED_TO_PLAY else None)
        for m in old.unsent
    ]
    return Ledger(
        token=old.token,
        count=old.count,
        began=turn.opened,
        turn=turn,
        troubles=list(_troubles(game, old)),
        unsent=unsent,
        today=old.today.pop("date", ""),
        counts_today=old.today,
        has_looked=bool(old.read_to),
        bookmarks=_bookmarks(game, old.read_to),
        seen=old.seen,
    )


def _turn(game: HostedGame, old: _OldLedger) -> HostedTurn:
    opened = old.reported or game.now
    turn = HostedTurn(
        Stamp(old.turn, "", game.stamp.record),
        Phase.OVER if old.is_over else Phase.PLAYING if old.is_playing else Phase.OPEN,
        opened,
        scheduled=old.scheduled or opened,
        deadline=old.deadline or opened,
        deadline_set=opened,
        last_scheduled=old.last_scheduled,
        has_reported=bool(old.reported),
        has_reminded=old.is_reminded,
        sides=_sides(game, old),
    )
    if old.turn != game.board.turn:
        return turn
    if old.is_over != bool(game.board.result):
        return replace(turn, reports=dict.fromkeys(turn.sides, Report("", ())))
    # 1.1.0 did not note what it had reported, so the board as it stands is taken for that.
    keep_board(game)
    told = game.people if old.is_over else turn.sides
    return replace(turn, stamp=game.stamp, reports={side: report_now(game, side) for side in told})


def _sides(game: HostedGame, old: _OldLedger) -> dict[str, Side]:
    """1.1.0 kept the mails, not the orders in them."""
    sides = {
        name: Side(
            ordered=old.last_orders,
            is_faultless=old.faultless.get(name, False),
            waits=name in old.waiting,
            votes_for_draw=name in old.draws,
            mail=tuple(file for file, whose in old.mail if whose == name),
        )
        for name in game.people
        if name in old.in_play or name in game.board.sides_left()
    }
    if old.turn != game.board.turn:
        return {
            name: replace(side, orders=() if name in old.faultless else None)
            for name, side in sides.items()
        }
    postbag = Postbag(game.board, proof=lambda letter, side: Proof())
    letters = [kept_letter(game, file) for file in dict.fromkeys(file for file, _ in old.mail)]
    readings = [reading for letter in letters if (reading := reading_of(postbag, letter))]
    for name, side in sides.items():
        for reading in readings:
            side = with_refusals(side, [r.why for r in reading.refusals if r.side == name])
            # 1.1.0 held no mail back, and its receipt has promised these orders.
            if block := reading.counted.get(name) or reading.held_back.get(name):
                side = with_block(side, block, postbag.sorter)
        sides[name] = side
    return {name: side for name, side in sides.items() if name in game.board.sides_left()}


def _troubles(game: HostedGame, old: _OldLedger) -> Iterator[Trouble]:
    """So that their all-clear follows. When they began was not noted."""
    known = {
        "mailbox": TroubleKind.MAILBOX,
        "sending": TroubleKind.SENDING,
        "nobody has sent orders": TroubleKind.NO_ORDERS,
    }
    for key in filter(known.__contains__, old.told):
        yield Trouble(known[key], None, "see the earlier warning", game.now, is_told=True)


def _bookmarks(game: HostedGame, read_to: dict[str, Any]) -> dict[str, Bookmark]:
    server = game.settings.receive
    if not isinstance(server, Server):
        return {FILES: Bookmark(read_to["files"])} if "files" in read_to else {}
    # As in: gm@mail.example.org/INBOX [b'1700000000']
    place, _, validity = str(read_to.get("validity")).removesuffix("']").rpartition(" [b'")
    if place != f"{server.user}@{server.host}/{server.mailbox}" or not validity.isdecimal():
        return {}
    return {server.mailbox: Bookmark(edition_of(server, int(validity)), read_to["uid"])}
