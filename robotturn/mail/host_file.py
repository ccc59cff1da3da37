"""A game's host.yaml: where its mail comes from and goes to, and when its turns are due."""

import os
import re
from datetime import time, timedelta, timezone, tzinfo
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue, shown
from robotturn.formats.text_files import read_regular
from robotturn.formats.yaml.checker import Checker
from robotturn.formats.yaml.load import load
from robotturn.game.deadlines import DAY, WEEKDAYS, Schedule
from robotturn.game.faults import Fault, Refused
from robotturn.game.spelling import nearest
from robotturn.game.words import fold, quoted
from robotturn.mail.addresses import mailboxes

NAME = "host.yaml"
SENDMAIL = "sendmail"
PASSWORD, OAUTH2 = "password", "oauth2"

_UTC = timezone.utc
_PORTS = {"imap": 143, "imaps": 993, "smtp": 587, "smtps": 465}
_UNITS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_SPAN = r"(\d{1,4}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)"
_TIME = r"(?:[ ,]+(?:at )?(\d\d?)(?:[:.](\d\d))? ?([ap]m)?)?"


class Server(NamedTuple):
    host: str
    port: int
    starts_encrypted: bool
    user: str | None
    mailbox: str


class Settings(NamedTuple):
    sender: str
    moderator: list[str]
    receive: Server | str  # or a path
    send: Server | str  # or SENDMAIL, or a folder
    deadline: Schedule
    timezone: tzinfo = _UTC
    password_command: str | None = None
    login: str = PASSWORD
    remind: timedelta = DAY
    grace: timedelta = DAY
    early: bool = False

    @property
    def is_rehearsal(self) -> bool:
        return isinstance(self.send, str) and self.send != SENDMAIL


def settings_bytes(folder: str) -> bytes:
    path = os.path.join(folder, NAME)
    if not os.path.exists(path):
        message = "is missing; it needs two lines, as in 'from: gm@example.org' and "
        raise Refused(Fault(f"{message}'deadline: sunday 18:00'", path))
    return read_regular(path)


def parse_settings(data: bytes, folder: str) -> Settings:
    try:
        checker = Checker(load(data, os.path.join(folder, NAME)))
    except Refused as refusal:
        # The faulty line is not shown, as someone may have put a password there.
        raise Refused(*(fault._replace(excerpt="") for fault in refusal.faults)) from None
    schema: dict[str, fields.Reader] = {
        "from": _sender,
        "moderator": _addresses,
        "receive": lambda value: _place(value, "imap", folder),
        "send": lambda value: SENDMAIL if value == SENDMAIL else _place(value, "smtp", folder),
        "password_command": fields.optional_text,
        "login": fields.choice((PASSWORD, OAUTH2)),
        "deadline": _schedule,
        "timezone": _zone,
        "remind": span,
        "grace": span,
        "early": fields.flag,
        "notes": fields.as_is,
    }
    keys = checker.top(schema, NAME, ("from", "deadline"))
    keys = {
        "receive": os.path.join(folder, "inbox"),
        "send": os.path.join(folder, "outbox"),
        **keys,
    }
    if keys["receive"] == keys["send"]:
        checker.fault(("send",), "send and receive are the same; give each its own folder")
    checker.finish()
    sender = keys.pop("from")
    keys = {key: value for key, value in keys.items() if key not in ("notes", "format")}
    return Settings(sender, **{"moderator": [sender], **keys})


def span(value: Any) -> timedelta:
    typed = fields.text(value).lower()
    if typed in ("0", "none", "no", "off", "false"):
        return timedelta()
    if not re.fullmatch(rf"(?:{_SPAN} ?)+", typed):
        raise InvalidValue(f"must be a span such as 30m, 24h or 3d, not {shown(value)}")
    return timedelta(seconds=sum(int(n) * _UNITS[unit[0]] for n, unit in re.findall(_SPAN, typed)))


def _addresses(value: Any) -> list[str]:
    try:
        return [
            box
            for part in (value if isinstance(value, list) else [value])
            for box in mailboxes(fields.text(part))
        ]
    except Refused as refusal:
        raise InvalidValue(refusal.faults[0].message) from None


def _sender(value: Any) -> str:
    found = _addresses(value)
    if len(found) != 1:
        raise InvalidValue("takes one address")
    return found[0]


def _place(value: Any, protocol: str, folder: str) -> Server | str:
    typed = fields.text(value)
    if typed and "://" not in typed and "@" not in typed.partition("/")[0]:
        return os.path.join(folder, os.path.expanduser(typed))
    form = f"must be a folder, or as in {protocol}s://gm@mail.example.org"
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
