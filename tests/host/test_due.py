"""What is due, by table. The deadline is at hour 0, with a day's reminder and a day's grace."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from robotturn.host.due import Step, what_is_due
from robotturn.host.ledger import Ledger, MailKind, Snag, Trouble, Unsent
from robotturn.host.settings import parse_settings
from robotturn.host.turn import Phase, Side, Stamp, Turn


def at(hours):
    return datetime(2027, 3, 21, 18, tzinfo=timezone.utc) + timedelta(hours=hours)


BOARD = Stamp(2, "board", "record")
MISSING, READY = Side(), Side(orders=(), ordered=at(-50), is_faultless=True)
FAULTY, OWED = replace(READY, is_faultless=False), replace(READY, owed_since=at(-2))
VOTING, WAITING = replace(READY, votes_for_draw=True), replace(READY, waits=True)
REPORT = {"unsent": [Unsent(1, "Bo", MailKind.REPORT, 2, due=at(-100))]}
STORY = {"unsent": [Unsent(1, None, MailKind.STORY, 2)]}
REFUSED_TOO = {**REPORT, "troubles": [Trouble(Snag.REFUSED, None, "", at(-99))]}


def trouble(snag, about=None, since=-5):
    return {"troubles": [Trouble(snag, about, "", at(since))]}


# Bo's state, the hour, what is due, and all else that differs. Ada is ready unless it says so.
TABLE = [
    (MISSING, -99, Step.OPEN_TURN, {"turn": None}),
    (MISSING, -99, Step.OPEN_TURN, {"board": Stamp(1, "board", "record")}),
    (MISSING, -99, Step.CORRECT_REPORTS, {"board": Stamp(2, "edited", "record")}),
    (READY, 0, Step.CORRECT_REPORTS, {"board": Stamp(2, "board", "again"), "phase": Phase.PLAYING}),
    (READY, 0, Step.WAIT, {"board": Stamp(2, "edited", "record"), "paused": at(-1)}),
    (MISSING, -84, Step.WAIT, {**REPORT, "has_reported": False}),
    (MISSING, -83, Step.START_AGAIN, {**REPORT, "has_reported": False}),
    (MISSING, -24.1, Step.WAIT, {"has_reminded": False}),
    (MISSING, -24, Step.REMIND, {"has_reminded": False}),
    (MISSING, 99, Step.REMIND, {"has_reminded": False}),
    (MISSING, -5, Step.WAIT, {"has_reminded": False, "deadline_set": at(-6)}),
    (READY, -5, Step.WAIT, {"has_reminded": False}),
    (READY, 0, Step.PLAY, {}),
    (READY, 0, Step.WAIT, {"has_read_mail": False}),
    (READY, 0, Step.PLAY, {"has_read_mail": False, "phase": Phase.PLAYING}),
    (READY, 0, Step.WAIT, {"phase": Phase.OVER}),
    (READY, -49.6, Step.WAIT, {"early": True}),
    (READY, -49.5, Step.PLAY, {"early": True}),
    (FAULTY, -1, Step.WAIT, {"early": True}),
    (WAITING, -1, Step.WAIT, {"early": True}),
    (OWED, -30, Step.WAIT, {"early": True, "promised": at(-20)}),
    (OWED, -20, Step.PLAY, {"early": True, "promised": at(-20)}),
    (MISSING, 23.9, Step.WAIT, {}),
    (MISSING, 24, Step.PLAY, {}),
    (MISSING, 24, Step.TELL_NO_ORDERS, {"ada": MISSING}),
    (MISSING, 99, Step.WAIT, {"ada": MISSING, **trouble(Snag.NO_ORDERS)}),
    (MISSING, 10, Step.WAIT, {"promised": at(22)}),
    (MISSING, 18, Step.TELL_NEW_TIME, {"promised": at(30)}),
    (MISSING, 29, Step.WAIT, {"promised": at(30), "announced": at(30)}),
    (MISSING, 30, Step.PLAY, {"promised": at(30), "announced": at(30)}),
    (READY, 0, Step.PLAY, {"promised": at(30)}),
    (OWED, 0, Step.TELL_NEW_TIME, {"promised": at(10)}),
    (MISSING, 23, Step.WAIT, REPORT),
    (MISSING, 24, Step.TELL_HOLD_UP, REPORT),
    (MISSING, 71, Step.WAIT, {**REPORT, "announced": at(72)}),
    (MISSING, 72, Step.PLAY, REPORT),
    (MISSING, 80, Step.PLAY, {**REPORT, "promised": at(80), "patience_ends": at(72)}),
    (FAULTY, 48, Step.PLAY, REPORT),
    (READY, 0, Step.PLAY, REPORT),
    (MISSING, 999, Step.WAIT, {**REPORT, **trouble(Snag.SENDING)}),
    (MISSING, 24, Step.PLAY, {**STORY, **trouble(Snag.SENDING)}),
    (MISSING, 999, Step.WAIT, REFUSED_TOO),
    (MISSING, 72, Step.PLAY, {**REFUSED_TOO, "last_sent": at(-50)}),
    (MISSING, 24, Step.TELL_HOLD_UP, trouble(Snag.BOUNCED, "Bo")),
    (READY, 0, Step.TELL_HOLD_UP, trouble(Snag.UNFETCHED, "INBOX/7")),
    (READY, 0, Step.PLAY, trouble(Snag.UNFETCHED, "INBOX/7", since=-200)),
    (VOTING, -40, Step.WAIT, {}),
    (VOTING, -40, Step.END_AS_DRAW, {"ada": VOTING}),
    (VOTING, -40, Step.WAIT, {"ada": VOTING, "has_read_mail": False}),
]


@pytest.mark.parametrize("bo, hour, step, more", TABLE)
def test_what_is_due(bo, hour, step, more):
    def of(kind):
        return {key: value for key, value in more.items() if key in kind.__dataclass_fields__}

    sides = {"Ada": more.get("ada", READY), "Bo": bo}
    turn = Turn(BOARD, Phase.OPEN, at(-100), at(0), at(0), at(-100), None, True, True, sides=sides)
    ledger = Ledger(**{"turn": replace(turn, **of(Turn)), **of(Ledger)})
    typed = f"from: gm@example.org\ndeadline: sunday 18:00\nearly: {'early' in more}"
    settings, has_read_mail = parse_settings(typed.encode(), "g"), more.get("has_read_mail", True)
    assert what_is_due(ledger, more.get("board", BOARD), settings, at(hour), has_read_mail) is step
