"""What every way of fetching and sending mail has in common. No mailbox is changed, so games can
share one."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple, Protocol

from msgspec import Struct

from robotturn.game.words import printable
from robotturn.mail.mailboxes import NotRead, Saved

TIME_OUT = 30  # seconds
LOOK_BACK = timedelta(days=30)


class Mailer(NamedTuple):
    """sendmail, or a program that takes its options."""

    program: str
    options: tuple[str, ...] = ()


class Server(NamedTuple):
    host: str
    port: int
    starts_encrypted: bool
    user: str | None
    mailbox: str


class MailTrouble(Exception):
    """A server or mailbox cannot be used at all. The message is safe to show and to store."""


class MailRefused(Exception):
    """One mail was not taken, and others may be."""

    def __init__(
        self, message: str, is_bad_address: bool = False, is_too_large: bool = False
    ) -> None:
        super().__init__(message)
        self.is_bad_address = is_bad_address
        self.is_too_large = is_too_large


class Login:
    """Keeps a server's password, which goes nowhere else."""

    def __init__(self, command: str | None, is_oauth2: bool, folder: str) -> None:
        self.is_oauth2 = is_oauth2
        self._command = command
        self._folder = folder or "."

    @cached_property
    def password(self) -> str:
        if not self._command:
            if password := os.environ.get("ROBOTTURN_MAIL_PASSWORD"):
                return password
            raise MailTrouble("there is no password_command, and no ROBOTTURN_MAIL_PASSWORD")
        try:
            done = subprocess.run(
                self._command,
                shell=True,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=TIME_OUT,
            )
        except subprocess.TimeoutExpired:
            raise MailTrouble(f"password_command gave no answer in {TIME_OUT} seconds") from None
        if done.returncode or not done.stdout.strip():
            # A shell repeats a command that it cannot find, which may be a password put there.
            said = " ".join(done.stderr.decode(errors="replace").split())
            said = said.replace(self._command, "...")[-300:] or "it says nothing"
            told = f"password_command gave no password (exit {done.returncode})"
            raise MailTrouble(f"{told}: {printable(said)}")
        return done.stdout.splitlines()[0].decode(errors="replace")

    def said(self, answer: object) -> str:
        """A server's answer or an error, which might repeat the password."""
        if isinstance(answer, BaseException) and answer.args and isinstance(answer.args[-1], bytes):
            answer = answer.args[-1]
        text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
        text = re.sub(r"""^b(['"])(.*)\1$""", r"\2", text)  # as imaplib words a refused login
        if password := self.__dict__.get("password"):
            text = text.replace(password, "...")
        return printable(text)[:300]


def ensure_local(server: Server) -> None:
    """For a server that offers no encryption."""
    if server.host not in ("localhost", "127.0.0.1", "::1"):
        raise MailTrouble(f"{server.host} offers no STARTTLS, so nothing is sent to it")


class Bookmark(Struct, frozen=True):
    """How far a folder has been read."""

    edition: str  # when this changes, the bookmark is void
    uid: int = 0
    unfetched: tuple[int, ...] = ()


class Clues(NamedTuple):
    """What tells a game's mail from the rest, before it is fetched."""

    began: datetime
    thread: str  # the start of each Message-ID that the host writes
    addresses: tuple[str, ...]


class NewMail(NamedTuple):
    mail: Saved | NotRead
    is_filed_away: bool = False


class Unfetched(NamedTuple):
    """A mail or folder that the server lists, but will not give. The next look tries again."""

    name: str
    why: str


class Progress(NamedTuple):
    """All that came before this need not be found again."""

    folder: str
    bookmark: Bookmark


Look = Iterator[NewMail | Unfetched | Progress]


class Mailbox(Protocol):
    def look(self, bookmarks: Mapping[str, Bookmark], clues: Clues) -> Look:
        """Raises MailTrouble."""


class Sender(Protocol):
    def send(self, name: str, data: bytes, to: Sequence[str]) -> Mapping[str, MailRefused]:
        """Raises MailTrouble or MailRefused; or says which addresses were refused, and why,
        while another took it."""

    def close(self) -> None:
        return None  # only a server has a connection


def edition_of(server: Server, uid_validity: int) -> str:
    """An IMAP folder's numbers hold only in one account, and only while its UIDVALIDITY stays."""
    return f"{server.user}@{server.host} {uid_validity}"
