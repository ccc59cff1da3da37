"""Hands a mail to a server or to sendmail."""

import smtplib
import ssl
import subprocess
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parseaddr

from robotturn.mail.host_file import SENDMAIL, Server
from robotturn.mail.login import TIME_OUT, Login, MailTrouble, ensure_local

_NO_SUCH_RECIPIENT = (65, 67, 68)  # sendmail's exits for a bad address, user or host
_LOGGED_IN = 235


class Courier:
    """Keeps one connection for all of a run's mails."""

    def __init__(self, way: Server | str, login: Login, sender: str) -> None:
        self.way = way
        self.login = login
        self.sender = parseaddr(sender)[1]
        self._connection: smtplib.SMTP | None = None

    def send(self, data: bytes, to: Sequence[str]) -> list[str]:
        """Raises MailTrouble; or says which addresses were refused while another took it."""
        if not isinstance(self.way, Server):
            self._by_sendmail(data)
            return []
        try:
            self._connection = self._connection or self._connect(self.way)
            bare = [parseaddr(address)[1] for address in to]
            refused = self._connection.sendmail(self.sender, bare, data.replace(b"\n", b"\r\n"))
        except smtplib.SMTPRecipientsRefused as error:
            answers = error.recipients.items()
            told = "; ".join(
                f"{to}: {code} {self.login.said(text)}" for to, (code, text) in answers
            )
            raise MailTrouble(told, all(code >= 500 for _, (code, _) in answers), False) from None
        except smtplib.SMTPDataError as error:
            told = f"{error.smtp_code} {self.login.said(error.smtp_error)}"
            raise MailTrouble(told, error.smtp_code >= 500, False) from None
        except (OSError, UnicodeError) as error:
            raise MailTrouble(f"{self.way.host}: {self.login.said(error)}") from None
        return [f"{to}: {code} {self.login.said(text)}" for to, (code, text) in refused.items()]

    def close(self) -> None:
        if self._connection:
            with suppress(OSError):
                self._connection.quit()
            self._connection.close()
            self._connection = None

    def _connect(self, server: Server) -> smtplib.SMTP:
        context = ssl.create_default_context()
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
        if server.user and f"{server.user}{self.login.password}".isascii():
            connection.login(server.user, self.login.password)
        elif server.user:
            secret = b64encode(f"\0{server.user}\0{self.login.password}".encode()).decode()
            code, answer = connection.docmd("AUTH", f"PLAIN {secret}")
            if code != _LOGGED_IN:
                raise smtplib.SMTPAuthenticationError(code, answer)
        return connection

    def _by_sendmail(self, data: bytes) -> None:
        try:
            done = subprocess.run(
                [SENDMAIL, "-i", "-t"],
                input=data,
                capture_output=True,
                timeout=TIME_OUT,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise MailTrouble(f"sendmail: {self.login.said(error)}") from None
        if done.returncode:
            told = f"sendmail exits {done.returncode}: {self.login.said(done.stderr.strip())}"
            raise MailTrouble(told, done.returncode in _NO_SUCH_RECIPIENT, False)
