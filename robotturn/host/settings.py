"""A game's host.yaml: where its mail comes from and goes to, and when its turns are due."""

import os
import re
import shlex
from datetime import datetime, time, timedelta, timezone, tzinfo
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from robotturn.archive.names import HOST_SETTINGS
from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue, shown
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.checker import Checker
from robotturn.formats.yaml.load import load
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold, nearest, quoted
from robotturn.mail.addresses import mailboxes
from robotturn.mail.transport import Mailer, Server

FOLDER = "host"
LAST_SETTINGS = "settings.kept"
PASSWORD, OAUTH2 = "password", "oauth2"
DAY = timedelta(days=1)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_UTC = timezone.utc
_PORTS = {"imap": 143, "imaps": 993, "smtp": 587, "smtps": 465}
_UNITS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_SPAN = r"(\d{1,4}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
_TIME = r"(?:[ ,]+(?:at )?(\d\d?)(?:[:.](\d\d))? ?([ap]m)?)?"
_MAILER = r"(?i)\|? *(?P<folder>\S*/)?(?P<name>sendmail|msmtp)(?P<options> [^|;&<>]*)?"
# To take one of these for a folder would keep every mail from its player.
_NO_FOLDER = (
    r"(?i)(?:imap|pop3?|smtp)s?(?:[.:/]|$)|localhost\b|[\w.-]+:\d|\||.* -\w"
    r"|(?:s?mailx?|s-nail|mutt|ssmtp|exim|postfix|gmail|outlook)$"
    r"|(?:yes|true|on|no|false|off|none|null|~)$"
)
_HOST_NAME = r"[\w-]+(?:\.[\w-]+)+(?:[/ ]|$)"


class Schedule(NamedTuple):
    """On these weekdays; or, with none, once a period."""

    period: timedelta
    weekdays: tuple[int, ...] = ()
    at: time | None = None

    def after(self, sent: datetime, last: datetime | None, zone: tzinfo) -> datetime:
        """The first that is at least half a period after the reports were sent."""
        earliest = sent + self.period / 2
        start = sent if self.weekdays or not last or last > earliest + self.period else last
        start = start.astimezone(zone).replace(second=0, microsecond=0)
        if self.at:
            start = start.replace(hour=self.at.hour, minute=self.at.minute)
        step = DAY if self.weekdays else self.period
        first = max((earliest - start) // step - 1, 0)
        times = (later(start, step * steps, zone) for steps in count(first))
        days = self.weekdays or range(len(WEEKDAYS))
        return next(t for t in times if t >= earliest and t.astimezone(zone).weekday() in days)


class Settings(NamedTuple):
    typed: bytes
    sender: str
    moderator: list[str]
    receive: Server | str  # or a path
    send: Server | Mailer | str  # or a folder
    deadline: Schedule
    timezone: tzinfo = _UTC
    password_command: str | None = None
    login: str = PASSWORD
    remind: timedelta = DAY
    grace: timedelta = DAY
    early: bool = False
    has_send: bool = True  # or else it is the usual folder

    @property
    def is_rehearsal(self) -> bool:
        return isinstance(self.send, str)


def later(moment: datetime, span: timedelta, zone: tzinfo) -> datetime:
    """Gives it in UTC. Days are counted by the wall clock, so 18:00 stays 18:00 all year."""
    return (moment.astimezone(timezone.utc if span % DAY else zone) + span).astimezone(timezone.utc)


def read_settings(folder: str) -> Settings:
    """A game whose mail has been going out must not turn into a rehearsal by a lost line."""
    path = os.path.join(folder, HOST_SETTINGS)
    if not os.path.exists(path):
        message = "is missing; it needs two lines, as in 'from: gm@example.org' and "
        raise Refused(Fault(f"{message}'deadline: sunday 18:00'", path))
    settings = parse_settings(read_regular(path), folder)
    try:
        if settings.has_send or last_settings(folder).is_rehearsal:
            return settings
    except Refused:  # there are none, or an earlier release took `send` for a folder
        return settings
    cure = "put it back; or to rehearse with a copy of the game, write 'send: outbox'"
    told = f"send is missing, though this game's mail has been going out; {cure}"
    raise Refused(Fault(told, path))


def last_settings(folder: str) -> Settings:
    """Reads the last that worked."""
    return parse_settings(read_regular(os.path.join(folder, FOLDER, LAST_SETTINGS)), folder)


def parse_settings(data: bytes, folder: str) -> Settings:
    try:
        checker = Checker(load(data, os.path.join(folder, HOST_SETTINGS)))
    except Refused as refusal:
        # The faulty line is not shown, as someone may have put a password there.
        raise Refused(*(fault._replace(excerpt="") for fault in refusal.faults)) from None
    schema: dict[str, fields.Reader] = {
        "from": _sender,
        "moderator": _addresses,
        "receive": lambda value: _place(value, "imap", folder),
        "send": lambda value: _mailer(value, folder) or _place(value, "smtp", folder),
        "password_command": fields.optional_text,
        "login": fields.choice((PASSWORD, OAUTH2)),
        "deadline": _schedule,
        "timezone": _zone,
        "remind": span,
        "grace": span,
        "early": fields.flag,
        "notes": fields.as_is,
    }
    keys = checker.top(schema, HOST_SETTINGS, ("from", "deadline"))
    has_send = "send" in keys or checker.failed(("send",))
    if isinstance(keys.get("receive"), Server) and not has_send:
        cure = "add a line such as 'send: smtps://gm@mail.example.org'; to rehearse, 'send: outbox'"
        checker.fault(("receive",), f"send is missing, so no player would get any mail; {cure}")
    keys.setdefault("receive", os.path.join(folder, "inbox"))
    keys.setdefault("send", os.path.join(folder, "outbox"))
    if keys["receive"] == keys["send"]:
        checker.fault(("send",), "send and receive are the same; give each its own folder")
    checker.finish()
    sender = keys.pop("from")
    keys = {key: value for key, value in keys.items() if key not in ("notes", "format")}
    return Settings(data, sender, has_send=has_send, **{"moderator": [sender], **keys})


def span(value: Any) -> timedelta:
    typed = fields.text(value).lower()
    if typed in ("0", "none", "no", "off", "false"):
        return timedelta()
    if not re.fullmatch(rf"(?:{_SPAN} ?)+", typed):
        raise InvalidValue(f"must be a span such as 30m, 24h or 3d, not {shown(value)}")
    return timedelta(seconds=sum(int(n) * _UNITS[unit[0]] for n, unit in re.findall(_SPAN, typed)))


def _addresses(value: Any) -> list[str]:
    parts = value if isinstance(value, list) else [value]
    try:
        return [box for part in parts for box in mailboxes(fields.text(part))]
    except Refused as refusal:
        raise InvalidValue(refusal.faults[0].message) from None


def _sender(value: Any) -> str:
    found = _addresses(value)
    if len(found) != 1:
        raise InvalidValue("takes one address")
    return found[0]


def _mailer(value: Any, folder: str) -> Mailer | None:
    if not (match := re.fullmatch(_MAILER, fields.text(value))):
        return None
    try:
        options = tuple(map(os.path.expanduser, shlex.split(match["options"] or "")))
    except ValueError:
        raise InvalidValue("has a quotation mark that is not closed") from None
    if not match["folder"]:
        return Mailer(match["name"].lower(), options)
    return Mailer(os.path.join(folder, os.path.expanduser(match["folder"]), match["name"]), options)


def _place(value: Any, protocol: str, folder: str) -> Server | str:
    typed = fields.text(value)
    server = f"as in {protocol}s://gm@mail.example.org"
    if typed and "://" not in typed and "@" not in typed.partition("/")[0]:
        path = os.path.join(folder, os.path.expanduser(typed))
        if _may_be_folder(typed, path) if protocol == "smtp" else _may_be_mailbox(typed, path):
            return path
        programs = ", sendmail or msmtp" if protocol == "smtp" else ""
        told = f"{shown(typed)} does not look like a folder; it must be {server}{programs}"
        raise InvalidValue(f"{told}. If it is a folder, put ./ before its name")
    form = f"must be a folder, or {server}"
    try:
        url = urlsplit(typed)
        port = url.port
    except ValueError:
        raise InvalidValue(form) from None
    if url.password is not None:
        raise InvalidValue("must hold no password; use password_command or ROBOTTURN_MAIL_PASSWORD")
    if url.scheme not in (protocol, f"{protocol}s") or not url.hostname:
        raise InvalidValue(form)
    if protocol == "imap" and not url.username:
        raise InvalidValue("needs a user, as in imaps://gm@mail.example.org/INBOX")
    user, mailbox = url.username and unquote(url.username), unquote(url.path.strip("/"))
    return Server(
        url.hostname, port or _PORTS[url.scheme], url.scheme != protocol, user, mailbox or "INBOX"
    )


def _may_be_folder(typed: str, path: str) -> bool:
    is_program = os.path.isfile(path) and os.access(path, os.X_OK)
    is_named_otherwise = re.match(_NO_FOLDER, typed) or re.match(_HOST_NAME, typed)
    return not is_program and (typed.startswith("./") or not is_named_otherwise)


def _may_be_mailbox(typed: str, path: str) -> bool:
    """One that is missing is reported on each run, and may be only an mbox that has no mail yet."""
    return os.path.exists(path) or not re.match(r"(?i)(?:imap|pop3?)s?[.:]|\w+\.\w+\.\w", typed)


def _schedule(value: Any) -> Schedule:
    typed = " ".join(fields.text(value).lower().split())
    trouble = InvalidValue(
        f"must be as in 'sunday 18:00', 'mon, thu 18:00' or 'every 3 days', not {shown(value)}"
    )
    if not (match := re.fullmatch(rf"(?:every )?(.*?){_TIME}", typed)):
        raise trouble
    days, hour, minute, half = match.groups()
    at = None
    if hour:
        if not (minute or half) or int(hour) > (12 if half else 23) or int(minute or 0) > 59:
            raise trouble
        at = time(int(hour) % 12 + 12 * (half == "pm") if half else int(hour), int(minute or 0))
    days = {"daily": "1 day", "day": "1 day", "week": "1 week", "hour": "1 hour"}.get(days, days)
    if re.fullmatch(_SPAN, days) and (period := span(days)) and not (at and period % DAY):
        return Schedule(period, (), at)
    words = [word.removesuffix("s") for word in re.split(r"[ ,/&]+", days) if word != "and"]
    found = [[n for n, day in enumerate(WEEKDAYS) if day.startswith(word)] for word in words]
    if not at or not found or any(len(numbers) != 1 for numbers in found):
        raise trouble
    weekdays = tuple(sorted({numbers[0] for numbers in found}))
    return Schedule(len(WEEKDAYS) * DAY / len(weekdays), weekdays, at)


def _zone(value: Any) -> tzinfo:
    typed = fields.text(value)
    try:
        return timezone.utc if typed.upper() == "UTC" else ZoneInfo(typed)
    except (KeyError, ValueError, OSError):
        zones = {fold(name): name for name in sorted(available_timezones())}
    if fold(typed) not in zones:
        near = nearest(typed, zones.values())
        advice = f"did you mean {quoted(near)}?" if near else "use a name such as Europe/London"
        raise InvalidValue(f"cannot be {shown(value)}; {advice}")
    return ZoneInfo(zones[fold(typed)])
