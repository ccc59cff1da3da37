"""What the host does next."""

from datetime import datetime
from enum import Enum, auto

from robotturn.host.fair_time import fair_time, is_held_up, is_put_off, latest_time
from robotturn.host.ledger import Ledger, MailKind, TroubleKind
from robotturn.host.settings import Settings
from robotturn.host.turn import HostedTurn, Phase, Stamp


class Task(Enum):
    WAIT = auto()
    HAND_OVER = auto()
    OPEN_TURN = auto()
    CORRECT_REPORTS = auto()
    START_AGAIN = auto()
    END_REHEARSAL = auto()
    END_AS_DRAW = auto()
    REMIND = auto()
    TELL_NEW_TIME = auto()
    TELL_HOLD_UP = auto()
    TELL_NO_ORDERS = auto()
    PLAY = auto()


def what_is_due(
    ledger: Ledger, board: Stamp, settings: Settings, now: datetime, has_read_mail: bool
) -> Task:
    turn = ledger.turn
    if ledger.paused:
        return Task.WAIT
    if turn and turn.number < board.turn and turn.resigning:
        return Task.HAND_OVER
    if not turn or turn.number != board.turn:
        return Task.OPEN_TURN
    if turn.stamp != board:
        return Task.CORRECT_REPORTS
    if turn.phase is Phase.PLAYING:
        return Task.PLAY
    if ledger.has_rehearsed and not settings.is_rehearsal:
        return Task.END_REHEARSAL
    if turn.phase is Phase.OVER:
        return Task.WAIT
    if _are_reports_stale(ledger, turn, settings, now):
        return Task.START_AGAIN
    if not has_read_mail:
        return Task.WAIT
    if turn.is_draw_agreed:
        return Task.END_AS_DRAW
    if (reminder := reminder_time(turn, settings)) and now >= reminder:
        return Task.REMIND
    time = fair_time(turn, settings)
    if turn.has_no_orders:
        is_news = now >= time and not ledger.ongoing(TroubleKind.NO_ORDERS)
        return Task.TELL_NO_ORDERS if is_news else Task.WAIT
    if now < time:
        is_news = is_put_off(turn, settings) and time != turn.announced
        return Task.TELL_NEW_TIME if is_news else Task.WAIT
    if is_held_up(ledger, turn):
        latest = latest_time(turn, settings)
        if ledger.cannot_send:
            return Task.WAIT
        if now < latest:
            is_news = now >= turn.deadline and latest != turn.announced
            return Task.TELL_HOLD_UP if is_news else Task.WAIT
    return Task.PLAY


def reminder_time(turn: HostedTurn, settings: Settings) -> datetime | None:
    """None if there is nobody to remind, or the deadline was news after that time."""
    time = turn.deadline - settings.remind
    is_wanted = settings.remind and turn.missing and turn.has_reported and not turn.has_reminded
    return time if is_wanted and time > turn.deadline_set else None


def _are_reports_stale(ledger: Ledger, turn: HostedTurn, settings: Settings, now: datetime) -> bool:
    """None has gone out, for so long that the deadline in them would be too near."""
    are_waiting = any(mail.kind is MailKind.REPORT and mail.due for mail in ledger.unsent)
    is_near = turn.deadline < now + settings.deadline.period / 2
    return are_waiting and not turn.has_reported and is_near
