"""What both kinds of mail server need: a password that goes nowhere else, and a safe way to it."""

import os
import subprocess
from functools import cached_property

from robotturn.game.words import printable
from robotturn.mail.host_file import Server

TIME_OUT = 30  # seconds


class MailTrouble(Exception):
    """The message is safe to show and to store."""

    def __init__(self, message: str, is_permanent: bool = False, stops_all: bool = True) -> None:
        super().__init__(message)
        self.is_permanent = is_permanent
        self.stops_all = stops_all


class Login:
    def __init__(self, command: str | None, folder: str) -> None:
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
            raise MailTrouble(f"password_command gave no password (exit {done.returncode})")
        return done.stdout.splitlines()[0].decode(errors="replace")

    def said(self, answer: object) -> str:
        """A server's answer or an error, which might repeat the password."""
        if isinstance(answer, BaseException) and answer.args and isinstance(answer.args[-1], bytes):
            answer = answer.args[-1]
        text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
        if password := self.__dict__.get("password"):
            text = text.replace(password, "...")
        return printable(text)[:300]


def ensure_local(server: Server) -> None:
    """For a server that offers no encryption."""
    if server.host not in ("localhost", "127.0.0.1", "::1"):
        raise MailTrouble(f"{server.host} offers no STARTTLS, so nothing is sent to it")
