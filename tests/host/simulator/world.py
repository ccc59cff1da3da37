"""A clock, a mailbox and a mail server that fail to order, and a host that can be killed."""

import re
import sys
from dataclasses import dataclass
from datetime import datetime, timezone
from email import message_from_bytes
from email.utils import format_datetime, parsedate_to_datetime

from robotturn.mail.mailboxes import Saved
from robotturn.mail.send import refusal
from robotturn.mail.transport import Bookmark, MailTrouble, NewMail, Progress, Unfetched

MODERATOR = "me@example.org"
BOUNCE = """From: MAILER-DAEMON@example.org
Subject: Undelivered Mail
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Final-Recipient: rfc822; {address}
Action: failed
Status: 5.2.2

--b
Content-Type: text/rfc822-headers

{headers}
--b--
"""
REFUSALS = {"full": "452 4.2.2 mailbox full", "grey": "451 try later", "bad": "550 5.1.1 unknown"}


class Killed(BaseException):
    pass


@dataclass
class Letter:
    """To the host. `orders` is None unless the writer has given some that can be read."""

    data: bytes
    delivered: datetime
    id: str
    folder: str = "INBOX"
    writer: object = None
    turn: int = 0
    orders: list | None = None
    has_typo: bool = False
    votes: bool = False
    resigns: bool | None = None
    asks: bool = False
    is_away: bool = False
    is_ours: bool = True  # the host must do something about it
    is_foreign: bool = False  # and about this, nothing
    is_withheld: bool = False
    is_answered: bool = False


class Mail:
    """From the host."""

    def __init__(self, data, to, now):
        parsed = message_from_bytes(data)
        self.to, self.sent, self.id = to, now, parsed["Message-ID"]
        self.written, self.subject = parsedate_to_datetime(parsed["Date"]), parsed["Subject"]
        parts = [part for part in parsed.walk() if not part.is_multipart()]
        self.body, *self.others = (part.get_payload(decode=True).decode() for part in parts)
        self.references = " ".join(parsed["References"].split()) if parsed["References"] else ""
        self.answers = next(iter(re.findall(r"<\d+@example.org>", self.references)[-1:]), None)
        self.id_as_seen = self.id
        self.text = " ".join(self.body.split())
        title = re.match(r"(?:.*turn (\d+))?[^:]*: (?:the )?([\w-]+)", self.body)
        self.turn, self.kind = int(title[1] or 0), title[2]
        self.is_from_a_player = bool(re.match(r".*: message from [A-Z]", self.body))
        self.is_correction = "corrected report" in parsed["Subject"]
        self.position = self.text.partition(": effectiveness ")[2]
        told = re.search(r"Deadline: \w+ (.*?) UTC", self.text)
        self.deadline = told and datetime.strptime(told[1], "%d %B %Y, %H:%M").replace(
            tzinfo=timezone.utc
        )


class World:
    """It is the host's post, mailbox and sender at once."""

    set_time = None

    def __init__(self, dice, watcher):
        self.dice, self.watcher = dice, watcher
        self.time = datetime(2027, 3, 1, 9, tzinfo=timezone.utc)
        self.letters = []
        self.outages = {}  # each with when it ends
        self.troubled = {}  # by address: what is wrong with it
        self.steps_to_live = None
        self.has_failed_a_look = False
        self.rewrites_ids = dice.random() < 0.4
        self.size_limit = dice.choice((None, None, 40_000, 100_000))

    def now(self, hosted):
        return self.time

    def mailbox(self, hosted):
        return self

    def sender(self, hosted):
        return self

    def post(self, text, answered=None, **about):
        """A reply has the headers that RFC 5322 gives it."""
        mark = f"<{len(self.letters)}@example.org>"
        head = f"Received: by mx; {format_datetime(self.time)}\nMessage-ID: {mark}\n"
        if answered:
            seen = answered.id_as_seen
            head += f"In-Reply-To: {seen}\nReferences: {answered.references} {seen}\n"
        text = text.replace("LETTER", f"letter-{len(self.letters)}-")
        self.letters.append(Letter((head + text).encode(), self.time, mark, **about))

    def step(self):
        """A point at which the host may die; but a death must not hide a check that has failed."""
        if self.steps_to_live is not None and not isinstance(sys.exc_info()[1], AssertionError):
            self.steps_to_live -= 1
            if self.steps_to_live < 0:
                raise Killed

    def look(self, bookmarks, clues):
        for folder in ("INBOX", "Junk"):
            if "mailbox" in self.outages and (folder == "Junk" or self.dice.random() < 0.7):
                self.has_failed_a_look = True
                raise MailTrouble("the connection was closed")
            mark, stuck = bookmarks.get(folder, Bookmark("")), []
            for uid, letter in enumerate(self.letters, 1):
                if letter.folder != folder or (uid <= mark.uid and uid not in mark.unfetched):
                    continue
                if letter.is_withheld:
                    stuck.append(uid)
                    yield Unfetched(f"{folder}/{uid}", "NO")
                else:
                    yield NewMail(Saved(f"{folder}/{uid}", letter.data), folder == "Junk")
            yield Progress(folder, Bookmark("", len(self.letters), tuple(stuck)))
        self.watcher.mailbox_read()

    def send(self, name, data, to):
        (address,) = to
        self.step()
        if "server" in self.outages:
            raise MailTrouble("connection refused")
        if self.size_limit and len(data) > self.size_limit:
            raise refusal(["552 message size exceeds fixed maximum message size"])
        if "quota" in self.outages:
            raise refusal(["550 5.4.5 daily quota exceeded"])
        trouble = "bad" if "typo" in address else self.troubled.get(address)
        if trouble in REFUSALS:
            raise refusal([REFUSALS[trouble]])
        mail = Mail(data, address, self.time)
        if self.rewrites_ids:
            mail.id_as_seen = f"<AM{self.dice.getrandbits(60):X}@provider.example>"
        self.watcher.taken(mail, is_delivered=not trouble)
        if trouble:
            headers = data.partition(b"\n\n")[0].decode().replace(mail.id, mail.id_as_seen, 1)
            self.post(BOUNCE.format(address=address, headers=headers), is_ours=False)
        self.step()
        return {}

    def close(self):
        pass
