"""What both kinds of mail server need: a password that goes nowhere else, and a safe way to it."""

import os
import re
import subprocess
from functools import cached_property
from typing import NamedTuple

from robotturn.game.words import printable

TIME_OUT = 30  # seconds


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
                check=False,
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
