"""What is due, by table. The deadline is at hour 0, with a day's reminder and a day's grace."""

from datetime import datetime, timedelta, timezone

import pytest
from msgspec.structs import replace

from robotturn.host.due import Task, what_is_due
from robotturn.host.settings import parse_settings
from robotturn.host.state import (
    HostedTurn,
    Ledger,
    MailKind,
    Phase,
    Side,
    Stamp,
    Trouble,
    TroubleKind,
    Unsent,
)


def at(hours):
    return datetime(2027, 3, 21, 18, tzinfo=timezone.utc) + timedelta(hours=hours)


BOARD = Stamp(2, "board", "record")
MISSING, READY = Side(), Side(orders=(), ordered=at(-50), is_faultless=True)
FAULTY, OWED = replace(READY, is_faultless=False), replace(READY, owed_since=at(-2))
VOTING, WAITING = replace(READY, votes_for_draw=True), replace(READY, waits=True)
REPORT = {"unsent": [Unsent(1, "Bo", MailKind.REPORT, 2, due=at(-100))]}
STORY = {"unsent": [Unsent(1, None, MailKind.STORY, 2)]}
REFUSED_TOO = {**REPORT, "troubles": [Trouble(TroubleKind.REFUSED, None, "", at(-99))]}


def trouble(kind, about=None, since=-5):
    return {"troubles": [Trouble(kind, about, "", at(since))]}


# Bo's state, the hour, what is due, and all else that differs. Ada is ready unless it says so.
TABLE = [
    (MISSING, -99, Task.OPEN_TURN, {"turn": None}),
    (MISSING, -99, Task.OPEN_TURN, {"board": Stamp(1, "board", "record")}),
    (MISSING, -99, Task.CORRECT_REPORTS, {"board": Stamp(2, "edited", "record")}),
    (READY, 0, Task.CORRECT_REPORTS, {"board": Stamp(2, "board", "again"), "phase": Phase.PLAYING}),
    (READY, 0, Task.WAIT, {"board": Stamp(2, "edited", "record"), "paused": at(-1)}),
    (MISSING, -84, Task.WAIT, {**REPORT, "has_reported": False}),
    (MISSING, -83, Task.START_AGAIN, {**REPORT, "has_reported": False}),
    (MISSING, -24.1, Task.WAIT, {"has_reminded": False}),
    (MISSING, -24, Task.REMIND, {"has_reminded": False}),
    (MISSING, 99, Task.REMIND, {"has_reminded": False}),
    (MISSING, -5, Task.WAIT, {"has_reminded": False, "deadline_set": at(-6)}),
    (READY, -5, Task.WAIT, {"has_reminded": False}),
    (READY, 0, Task.PLAY, {}),
    (READY, 0, Task.WAIT, {"has_read_mail": False}),
    (READY, 0, Task.PLAY, {"has_read_mail": False, "phase": Phase.PLAYING}),
    (READY, 0, Task.WAIT, {"phase": Phase.OVER}),
    (READY, -49.6, Task.WAIT, {"early": True}),
    (READY, -49.5, Task.PLAY, {"early": True}),
    (FAULTY, -1, Task.WAIT, {"early": True}),
    (WAITING, -1, Task.WAIT, {"early": True}),
    (OWED, -30, Task.WAIT, {"early": True, "promised": at(-20)}),
    (OWED, -20, Task.PLAY, {"early": True, "promised": at(-20)}),
    (MISSING, 23.9, Task.WAIT, {}),
    (MISSING, 24, Task.PLAY, {}),
    (MISSING, 24, Task.TELL_NO_ORDERS, {"ada": MISSING}),
    (MISSING, 99, Task.WAIT, {"ada": MISSING, **trouble(TroubleKind.NO_ORDERS)}),
    (MISSING, 10, Task.WAIT, {"promised": at(22)}),
    (MISSING, 18, Task.TELL_NEW_TIME, {"promised": at(30)}),
    (MISSING, 29, Task.WAIT, {"promised": at(30), "announced": at(30)}),
    (MISSING, 30, Task.PLAY, {"promised": at(30), "announced": at(30)}),
    (READY, 0, Task.PLAY, {"promised": at(30)}),
    (OWED, 0, Task.TELL_NEW_TIME, {"promised": at(10)}),
    (MISSING, 23, Task.WAIT, REPORT),
    (MISSING, 24, Task.TELL_HOLD_UP, REPORT),
    (MISSING, 71, Task.WAIT, {**REPORT, "announced": at(72)}),
    (MISSING, 72, Task.PLAY, REPORT),
    (MISSING, 80, Task.PLAY, {**REPORT, "promised": at(80), "patience_ends": at(72)}),
    (FAULTY, 48, Task.PLAY, REPORT),
    (READY, 0, Task.PLAY, REPORT),
    (MISSING, 999, Task.WAIT, {**REPORT, **trouble(TroubleKind.SENDING)}),
    (MISSING, 24, Task.PLAY, {**STORY, **trouble(TroubleKind.SENDING)}),
    (MISSING, 999, Task.WAIT, REFUSED_TOO),
    (MISSING, 72, Task.PLAY, {**REFUSED_TOO, "last_sent": at(-50)}),
    (MISSING, 24, Task.TELL_HOLD_UP, trouble(TroubleKind.BOUNCED, "Bo")),
    (READY, 0, Task.TELL_HOLD_UP, trouble(TroubleKind.UNFETCHED, "INBOX/7")),
    (READY, 0, Task.PLAY, trouble(TroubleKind.UNFETCHED, "INBOX/7", since=-200)),
    (VOTING, -40, Task.WAIT, {}),
    (VOTING, -40, Task.END_AS_DRAW, {"ada": VOTING}),
    (VOTING, -40, Task.WAIT, {"ada": VOTING, "has_read_mail": False}),
]


@pytest.mark.parametrize("bo, hour, task, more", TABLE)
def test_what_is_due(bo, hour, task, more):
    def of(kind):
        return {key: value for key, value in more.items() if key in kind.__struct_fields__}

    sides = {"Ada": more.get("ada", READY), "Bo": bo}
    turn = HostedTurn(
        BOARD, Phase.OPEN, at(-100), at(0), at(0), at(-100), None, True, True, sides=sides
    )
    ledger = Ledger(**{"turn": replace(turn, **of(HostedTurn)), **of(Ledger)})
    typed = f"from: gm@example.org\ndeadline: sunday 18:00\nearly: {'early' in more}"
    settings, has_read_mail = parse_settings(typed.encode(), "g"), more.get("has_read_mail", True)
    assert what_is_due(ledger, more.get("board", BOARD), settings, at(hour), has_read_mail) is task
