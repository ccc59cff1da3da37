"""Hands mails to a server, to sendmail or to a folder."""

import os
import re
import shutil
import smtplib
import ssl
import subprocess
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from robotturn.game.faults import Refused
from robotturn.mail.addresses import address_in
from robotturn.mail.transport import (
    TIME_OUT,
    Login,
    Mailer,
    MailRefused,
    MailTrouble,
    Sender,
    Server,
    ensure_local,
)

# To give up on a mail that the server has taken would send it twice (RFC 5321, 4.5.3.2.6).
_TIME_TO_TAKE = 600  # seconds
_BAD_ADDRESS = re.compile(r"\b5\.1\.[123]\b(?!\.\d)")  # RFC 3463
_TOO_LARGE = re.compile(
    r"(?i)(?:^|message: )552 (?!5\.2\.2)|\b5\.(?:3\.4|2\.3)\b|too (?:big|large)"
)
_NO_SUCH_USER = 67  # sendmail's exit
_SENDMAIL_HOMES = ("/usr/sbin", "/usr/local/sbin", "/usr/lib")  # cron's PATH lacks them
_LOGGED_IN, _CLOSING = 235, 421
_NO_ROOM = (452, 552)  # at MAIL FROM, for the size that it declares (RFC 1870)


class SmtpSender(Sender):
    """Keeps one connection until it is closed."""

    def __init__(self, server: Server, login: Login, sender: str) -> None:
        self.server = server
        self.login = login
        self.sender = address_in(sender)
        self._connection: smtplib.SMTP | None = None

    def send(self, name: str, data: bytes, to: Sequence[str]) -> Mapping[str, MailRefused]:
        bare = list(map(address_in, to))
        try:
            connection = self._connection or self._connect()
            refused = connection.sendmail(self.sender, bare, data.replace(b"\n", b"\r\n"))
            return {who: refusal([why]) for who, why in self._told(refused).items()}
        except smtplib.SMTPRecipientsRefused as error:
            answers = [f"{who}: {why}" for who, why in self._told(error.recipients).items()]
            codes = [code for code, _ in error.recipients.values()]
        except (smtplib.SMTPDataError, smtplib.SMTPSenderRefused) as error:
            answers = [f"{error.smtp_code} {self.login.said(error.smtp_error)}"]
            codes = [error.smtp_code]
            self.close()  # some servers hang up after this
            if isinstance(error, smtplib.SMTPSenderRefused) and error.smtp_code not in _NO_ROOM:
                raise MailTrouble(f"{self.server.host}: {answers[0]}") from None
        except (OSError, UnicodeError) as error:
            raise MailTrouble(f"{self.server.host}: {self.login.said(error)}") from None
        if _CLOSING in codes:
            raise MailTrouble(f"{self.server.host}: {answers[-1]}")
        raise refusal(answers)

    def close(self) -> None:
        if self._connection:
            with suppress(OSError):
                self._wait_at_most(TIME_OUT)
                self._connection.quit()
            self._connection.close()
            self._connection = None

    def _told(self, refused: Mapping[str, tuple[int, bytes]]) -> dict[str, str]:
        return {who: f"{code} {self.login.said(text)}" for who, (code, text) in refused.items()}

    def _wait_at_most(self, seconds: int) -> None:
        if self._connection and self._connection.sock:
            self._connection.sock.settimeout(seconds)

    def _connect(self) -> smtplib.SMTP:
        server, context = self.server, ssl.create_default_context()
        # Left to itself, smtplib asks the DNS for this machine's name, with no time-out.
        name = self.sender.rpartition("@")[2]
        if server.starts_encrypted:
            self._connection = smtplib.SMTP_SSL(
                server.host, server.port, name, timeout=TIME_OUT, context=context
            )
        else:
            self._connection = smtplib.SMTP(server.host, server.port, name, TIME_OUT)
        connection = self._connection
        connection.ehlo()
        if not server.starts_encrypted and connection.has_extn("starttls"):
            connection.starttls(context=context)
            connection.ehlo()
        elif not server.starts_encrypted:
            ensure_local(server)
        if server.user:
            self._log_in(connection, server.user, self.login.password)
        self._wait_at_most(_TIME_TO_TAKE)
        return connection

    def _log_in(self, connection: smtplib.SMTP, user: str, password: str) -> None:
        if self.login.is_oauth2:
            token = f"user={user}\1auth=Bearer {password}\1\1"
            # A challenge holds the server's complaint, and must get an empty answer.
            connection.auth("XOAUTH2", lambda challenge=None: "" if challenge else token)
        elif f"{user}{password}".isascii():
            connection.login(user, password)
        else:
            secret = b64encode(f"\0{user}\0{password}".encode()).decode()
            code, answer = connection.docmd("AUTH", f"PLAIN {secret}")
            if code != _LOGGED_IN:
                raise smtplib.SMTPAuthenticationError(code, answer)


class SendmailSender(Sender):
    def __init__(self, mailer: Mailer, login: Login, sender: str) -> None:
        self.mailer = mailer
        self.login = login
        self.sender = address_in(sender)

    def send(self, name: str, data: bytes, to: Sequence[str]) -> Mapping[str, MailRefused]:
        homes = os.pathsep.join((*os.get_exec_path(), *_SENDMAIL_HOMES))
        mailer = self.mailer.program
        if not (program := shutil.which(mailer, path=homes)):
            raise MailTrouble(f"there is no program {mailer} on this machine")
        try:
            done = subprocess.run(
                [program, "-i", "-t", "-f", self.sender, *self.mailer.options],
                input=data,
                capture_output=True,
                timeout=_TIME_TO_TAKE,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise MailTrouble(f"{mailer}: {self.login.said(error)}") from None
        if done.returncode:
            said = self.login.said(done.stderr.strip()) or "it gives no reason"
            told = f"{mailer} exits {done.returncode}: {said}"
            raise MailRefused(told, True) if done.returncode == _NO_SUCH_USER else refusal([told])
        return {}


class FolderSender(Sender):
    """For rehearsals: a file a mail, which `keep` writes."""

    def __init__(self, folder: str, keep: Callable[[dict[str, bytes]], None]) -> None:
        self.folder = folder
        self.keep = keep

    def send(self, name: str, data: bytes, to: Sequence[str]) -> Mapping[str, MailRefused]:
        file = re.sub(r"\W+", "-", name) + ".eml"
        try:
            self.keep({os.path.join(self.folder, file): data})
        except Refused as error:
            raise MailTrouble(str(error)) from None
        return {}


def refusal(answers: Sequence[str]) -> MailRefused:
    """Servers say 550 for a spent quota too, so only the longer code can blame the address."""
    is_bad_address = all(map(_BAD_ADDRESS.search, answers))
    return MailRefused("; ".join(answers), is_bad_address, any(map(_TOO_LARGE.search, answers)))
