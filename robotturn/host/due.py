"""What the host does next, when a turn is played, and how time that it loses is given back."""

from datetime import datetime, timedelta
from enum import Enum, auto

from msgspec.structs import replace

from robotturn.host.settings import Settings
from robotturn.host.state import HostedTurn, Ledger, Loss, MailKind, Phase, Stamp, TroubleKind

LATE = timedelta(hours=1)
TIME_TO_ACT = timedelta(hours=12)
PATIENCE = timedelta(hours=48)
_EARLY_WAIT = timedelta(minutes=30)
_MINUTE = timedelta(minutes=1)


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


def usual_time(turn: HostedTurn, settings: Settings) -> datetime:
    """As the schedule alone has it."""
    sides = turn.sides.values()
    if turn.missing:
        return turn.deadline + settings.grace
    if settings.early and sides and all(side.is_faultless and not side.waits for side in sides):
        return min(turn.deadline, max(s.ordered or turn.opened for s in sides) + _EARLY_WAIT)
    return turn.deadline


def fair_time(turn: HostedTurn, settings: Settings) -> datetime:
    """With the time that has been given back."""
    usual = usual_time(turn, settings)
    is_awaited = any(side.is_awaited for side in turn.sides.values())
    return max(usual, turn.promised or usual) if is_awaited else usual


def is_put_off(turn: HostedTurn, settings: Settings) -> bool:
    return fair_time(turn, settings) > max(usual_time(turn, settings), turn.deadline)


def deadline_as_told(turn: HostedTurn, settings: Settings) -> datetime:
    """Time given back that only fills the grace is no news, but to a side that is owed it."""
    is_owed = any(side.owed_since for side in turn.sides.values())
    promised = turn.promised if is_owed or is_put_off(turn, settings) else None
    return max(turn.deadline, promised or turn.deadline)


def latest_time(turn: HostedTurn, settings: Settings) -> datetime:
    """While a side's own trouble lasts."""
    fair = fair_time(turn, settings)
    return max(fair, turn.patience_ends or fair + PATIENCE)


def is_held_up(ledger: Ledger, turn: HostedTurn) -> bool:
    """Whether a side lacks a mail that it needs, or the host lacks one that may be orders."""
    lacking = {mail.side for mail in ledger.unsent if mail.due}
    lacking |= ledger.troubled(TroubleKind.BOUNCED)
    if any(name in lacking and not side.is_settled for name, side in turn.sides.items()):
        return True
    return any(trouble.since >= turn.opened for trouble in ledger.ongoing(TroubleKind.UNFETCHED))


def given_back(
    turn: HostedTurn, now: datetime, loss: Loss, until: datetime | None = None
) -> HostedTurn:
    until = until or on_the_minute(now + TIME_TO_ACT)
    is_more = not turn.promised or until > turn.promised
    return replace(turn, promised=until, loss=loss) if is_more else turn


def given_back_within_patience(turn: HostedTurn, settings: Settings, now: datetime) -> HostedTurn:
    """After a trouble that was one side's own."""
    latest = latest_time(turn, settings)
    until = min(on_the_minute(now + TIME_TO_ACT), latest)
    if until > fair_time(turn, settings):
        turn = replace(turn, patience_ends=turn.patience_ends or latest)
    return given_back(turn, now, Loss.LATE_MAIL, until)


def given_back_after_outage(
    turn: HostedTurn, settings: Settings, since: datetime, now: datetime
) -> HostedTurn:
    """A server that drops a connection every few hours must not put a turn off for ever."""
    mended = given_back(turn, now, Loss.OUTAGE)
    if now - since > LATE:
        return mended
    if turn.has_had_blip:
        return turn
    return replace(mended, has_had_blip=fair_time(mended, settings) > fair_time(turn, settings))


def owing(turn: HostedTurn, name: str, now: datetime) -> HostedTurn:
    """The side may use the time that is given back, even if it has sent orders."""
    return turn.with_side(name, replace(turn.sides[name], owed_since=now))


def on_the_minute(moment: datetime) -> datetime:
    whole = moment.replace(second=0, microsecond=0)
    return whole if whole == moment else whole + _MINUTE
