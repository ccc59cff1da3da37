"""The mail that has come since the last look. No mailbox is changed, so games can share one."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from robotturn.formats.text_files import MAX_BYTES
from robotturn.game.faults import Refused
from robotturn.mail.host_file import Server
from robotturn.mail.login import TIME_OUT, Login, MailTrouble, ensure_local
from robotturn.mail.mailboxes import Saved, Trouble, files_in, in_file

_BATCH = 100


def stamps_in(path: str) -> dict[str, str]:
    """Each file of a folder, Maildir or mbox, with what changes when the file does."""
    try:
        files = files_in(path)[0] if os.path.isdir(path) else [path]
        stamps = {}
        for file in files:
            stat = os.stat(file)
            stamps[file[len(path) :]] = f"{stat.st_size} {stat.st_mtime_ns}"
    except (OSError, Refused) as error:
        raise MailTrouble(f"{path}: {getattr(error, 'strerror', error)}") from None
    return stamps


def summary(stamps: dict[str, str]) -> str:
    return sha256("\0".join((*stamps, *stamps.values())).encode(errors="replace")).hexdigest()


def from_files(
    path: str, stamps: dict[str, str], known: dict[str, str]
) -> Iterator[Saved | Trouble]:
    for name, stamp in stamps.items():
        if known.get(name) != stamp and os.path.isfile(path + name):
            if not os.access(path + name, os.R_OK):
                raise MailTrouble(f"{path + name} may not be read")
            yield from in_file(path + name)


def from_imap(server: Server, login: Login, place: dict[str, Any]) -> Iterator[Saved]:
    """`place` is how far it had read, and is moved on."""
    import imaplib
    import ssl

    try:
        context = ssl.create_default_context()
        connection: imaplib.IMAP4
        if server.starts_encrypted:
            connection = imaplib.IMAP4_SSL(
                server.host, server.port, ssl_context=context, timeout=TIME_OUT
            )
        else:
            connection = imaplib.IMAP4(server.host, server.port, timeout=TIME_OUT)
        with connection:
            if not server.starts_encrypted and "STARTTLS" in connection.capabilities:
                connection.starttls(context)
            elif not server.starts_encrypted:
                ensure_local(server)
            if f"{server.user}{login.password}".isascii():
                connection.login(_quoted(server.user or ""), login.password)
            else:
                connection.authenticate(
                    "PLAIN", lambda _: f"\0{server.user}\0{login.password}".encode()
                )
            yield from _new_mails(connection, server, place)
    except (OSError, imaplib.IMAP4.error, UnicodeError) as error:
        raise MailTrouble(f"{server.host}: {login.said(error)}") from None


def _new_mails(connection: Any, server: Server, place: dict[str, Any]) -> Iterator[Saved]:
    _answer(connection, connection.select(_quoted(_mailbox_name(server.mailbox)), readonly=True))
    # Numbers hold only for one mailbox, and only while its UIDVALIDITY stays.
    validity = (
        f"{server.user}@{server.host}/{server.mailbox} {connection.response('UIDVALIDITY')[1]}"
    )
    last = place["uid"] if place.get("validity") == validity else 0
    listed = _answer(connection, connection.uid("SEARCH", "UID", f"{last + 1}:*"))
    uids = sorted(uid for uid in map(int, (listed[0] or b"").split()) if uid > last)
    for start in range(0, len(uids), _BATCH):
        batch = ",".join(map(str, uids[start : start + _BATCH]))
        parts = _answer(connection, connection.uid("FETCH", batch, f"(BODY.PEEK[]<0.{MAX_BYTES}>)"))
        for about, data in (part for part in parts if isinstance(part, tuple)):
            uid = re.search(rb"UID (\d+)", about)
            name = f"{server.mailbox}/{uid[1].decode() if uid else ''}"
            yield Saved(name, data, is_cut=len(data) == MAX_BYTES)
    place.update(validity=validity, uid=max(uids, default=last))


def _answer(connection: Any, reply: tuple[str, list[Any]]) -> list[Any]:
    if reply[0] != "OK":
        raise connection.error(reply[1][0])
    return reply[1]


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def _mailbox_name(name: str) -> str:
    """In IMAP's own UTF-7."""

    def encoded(match: re.Match[str]) -> str:
        return "&" + b64encode(match[0].encode("utf-16-be"), b"+,").decode().rstrip("=") + "-"

    return re.sub(r"[^ -~]+", encoded, name.replace("&", "&-"))
