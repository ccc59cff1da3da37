"""What the host remembers between runs. It is one file, replaced whole, so each step that it
notes has either happened or will be done again."""

import json
import os
import secrets
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from robotturn.formats.text_files import read_regular
from robotturn.game.board import FORMAT
from robotturn.game.faults import Fault, Refused

FOLDER = "host"
FILE = "state.json"


@dataclass
class Unsent:
    number: int
    side: str | None  # None for the moderator
    what: str
    turn: int
    trouble: str = ""
    refused_for: list[str] | None = None  # the addresses that were refused for good


@dataclass
class Ledger:
    format: int = FORMAT
    token: str = field(default_factory=lambda: secrets.token_hex(8))  # in every Message-ID
    count: int = 0  # of mails written and kept
    turn: int = 0  # whose reports have been written
    in_play: list[str] = field(default_factory=list)  # the sides, at that time
    is_over: bool = False
    is_playing: bool = False
    deadline: str | None = None
    last_scheduled: str | None = None
    scheduled: str | None = None  # the deadline, before any extension
    reported: str | None = None  # when the first report went out
    is_reminded: bool = False
    mail: list[list[str]] = field(default_factory=list)  # this turn's, as file and side
    faultless: dict[str, bool] = field(default_factory=dict)  # for each side that has sent orders
    last_orders: str | None = None
    waiting: list[str] = field(default_factory=list)
    draws: list[str] = field(default_factory=list)
    told: list[str] = field(default_factory=list)  # troubles that the moderator knows of
    today: dict[str, Any] = field(default_factory=dict)  # the date, and counts against the caps
    read_to: dict[str, Any] = field(default_factory=dict)
    seen: list[str] = field(default_factory=list)
    unsent: list[Unsent] = field(default_factory=list)

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()


def read_ledger(folder: str) -> Ledger:
    path = os.path.join(folder, FOLDER, FILE)
    if not os.path.lexists(path):
        return Ledger()
    try:
        keys = json.loads(read_regular(path))
        return Ledger(**{**keys, "unsent": [Unsent(**entry) for entry in keys["unsent"]]})
    except (ValueError, TypeError, KeyError):
        message = "is damaged; restore it, or remove it to send this turn's reports afresh"
        raise Refused(Fault(message, path)) from None


def moment(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored) if stored else None
