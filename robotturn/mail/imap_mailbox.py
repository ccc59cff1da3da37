"""New mail on an IMAP server. Headers come first, and a body only if it may be a game's."""

import ssl
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from datetime import datetime, timedelta
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError

from robotturn.formats.text_files import MAX_BYTES
from robotturn.mail.mailboxes import FILED_AWAY, Saved
from robotturn.mail.transport import (
    LOOK_BACK,
    TIME_OUT,
    Bookmark,
    Clues,
    Login,
    Look,
    MailTrouble,
    NewMail,
    Progress,
    Server,
    Unfetched,
    edition_of,
    ensure_local,
)

_BATCH = 250
_LONGEST_LIST = 50_000  # of numbers in one answer; imaplib refuses a line over a megabyte
_MOST_HANG_UPS = 10
_SMALL = 200_000  # bytes
_HEADERS = (
    "INTERNALDATE",
    "RFC822.SIZE",
    "FLAGS",
    "BODY.PEEK[HEADER.FIELDS (FROM IN-REPLY-TO REFERENCES)]",
)
_WHOLE = ("INTERNALDATE", f"BODY.PEEK[]<0.{MAX_BYTES}>")
_FILING_FLAGS = {rb"\junk", rb"\archive", rb"\all"}  # RFC 6154; Gmail archives to All Mail
_NO_FOLDER = {rb"\noselect", rb"\nonexistent"}


class ImapMailbox:
    def __init__(self, server: Server, login: Login) -> None:
        self.server = server
        self.login = login
        self._connections = ExitStack()
        self._hang_ups = 0
        self._folder = server.mailbox  # the one that is being read

    def look(self, bookmarks: Mapping[str, Bookmark], clues: Clues) -> Look:
        try:
            with self._connections:
                self._connect()
                for folder in (self.server.mailbox, *self._filed_away()):
                    yield from self._look_in(folder, bookmarks.get(folder), clues)
        except (OSError, IMAPClientError, UnicodeError) as error:
            raise MailTrouble(f"{self.server.host}: {self.login.said(error)}") from None

    def _connect(self) -> None:
        server, context = self.server, ssl.create_default_context()
        client = IMAPClient(
            server.host,
            server.port,
            ssl=server.starts_encrypted,
            ssl_context=context,
            timeout=TIME_OUT,
        )
        self.client = self._connections.enter_context(client)
        self.client.normalise_times = False
        self._log_in(context)

    def _recover_from(self, error: Exception) -> None:
        """Some servers hang up over a mail that they cannot read."""
        if isinstance(error, IMAPClientAbortError):
            self._hang_ups += 1
            if self._hang_ups > _MOST_HANG_UPS:
                raise error
            self._connect()
            self.client.select_folder(self._folder, readonly=True)

    def _log_in(self, context: ssl.SSLContext) -> None:
        client, user = self.client, self.server.user or ""
        if not self.server.starts_encrypted and client.has_capability("STARTTLS"):
            client.starttls(context)
        elif not self.server.starts_encrypted:
            ensure_local(self.server)
        password = self.login.password
        if self.login.is_oauth2:
            client.oauth2_login(user, password)
        elif f"{user}{password}".isascii() and not client.has_capability("LOGINDISABLED"):
            client.login(user, password)
        elif client.has_capability("AUTH=PLAIN"):
            client.plain_login(user, password)
        else:
            raise MailTrouble(f"{self.server.host} takes no password; it may need login: oauth2")

    def _filed_away(self) -> Iterator[str]:
        for flags, separator, name in self.client.list_folders():
            marks = {flag.lower() for flag in flags}
            bare = name.lower().removeprefix("inbox" + (separator or b"").decode())
            is_wanted = marks & _FILING_FLAGS or bare in FILED_AWAY
            if is_wanted and not marks & _NO_FOLDER and name != self.server.mailbox:
                yield name

    def _look_in(self, folder: str, bookmark: Bookmark | None, clues: Clues) -> Look:
        try:
            about = self.client.select_folder(folder, readonly=True)
        except IMAPClientError as error:
            if isinstance(error, IMAPClientAbortError) or folder == self.server.mailbox:
                raise
            yield Unfetched(folder, self.login.said(error))
            return
        self._folder = folder
        edition = edition_of(self.server, about.get(b"UIDVALIDITY", 0))
        newest = about.get(b"UIDNEXT", 0) - 1
        if not bookmark or bookmark.edition != edition:
            # The server counts days in a zone of its own.
            uids = self._since(clues.began - LOOK_BACK - timedelta(days=1), about[b"EXISTS"])
            bookmark = Bookmark(edition)
        elif newest == bookmark.uid and not bookmark.unfetched:
            return
        else:
            later = self.client.search(["UID", f"{bookmark.uid + 1}:*"])
            uids = [*bookmark.unfetched, *sorted(uid for uid in later if uid > bookmark.uid)]
        unfetched, last = set(bookmark.unfetched), bookmark.uid
        for start in range(0, len(uids), _BATCH):
            batch = uids[start : start + _BATCH]
            failures: dict[int, str] = {}
            yield from self._mails(batch, clues, failures)
            # One that has been deleted meanwhile is no loss.
            stuck = self.client.search(["UID", _listed(list(failures))]) if failures else []
            yield from (Unfetched(f"{folder}/{uid}", failures[uid]) for uid in stuck)
            unfetched, last = unfetched - set(batch) | set(stuck), max(last, *batch)
            yield Progress(folder, Bookmark(edition, last, tuple(sorted(unfetched))))
        yield Progress(folder, Bookmark(edition, max(last, newest), tuple(sorted(unfetched))))

    def _since(self, start: datetime, count: int) -> list[int]:
        """From the last mail to the first, so that one deleted meanwhile hides no other."""
        uids = set()
        for last in range(count, 0, -_LONGEST_LIST):
            places = f"{max(last - _LONGEST_LIST, 0) + 1}:{last}"
            uids.update(self.client.search([places, "SINCE", start.date()]))
        return sorted(uids)

    def _mails(self, uids: list[int], clues: Clues, failures: dict[int, str]) -> Iterator[NewMail]:
        headers = self._fetch(uids, _HEADERS, failures)
        others = [uid for uid, about in headers.items() if not _is_promising(about, clues)]
        passed_over = self._without_orders(others) if others else set()
        for uid, about in headers.items():
            if uid in passed_over or rb"\Draft" in about.get(b"FLAGS", ()):
                continue
            for whole in self._fetch([uid], _WHOLE, failures).values():
                data, date = _content(whole) or b"", whole.get(b"INTERNALDATE")
                if data:
                    file, arrived = f"{self._folder}/{uid}", date and date.timestamp()
                    saved = Saved(file, data, arrived=arrived, is_cut=len(data) == MAX_BYTES)
                    yield NewMail(saved, self._folder != self.server.mailbox)
                elif about.get(b"RFC822.SIZE"):
                    failures[uid] = "the server sent an empty mail"

    def _without_orders(self, uids: list[int]) -> set[int]:
        """A password is in the body, which the server can search without sending it."""
        try:
            return set(uids) - set(self.client.search(["UID", _listed(uids), "BODY", "orders for"]))
        except IMAPClientError as error:
            self._recover_from(error)
            return set()  # one damaged mail fails the search, and must not hide the others

    def _fetch(
        self, uids: list[int], parts: tuple[str, ...], failures: dict[int, str]
    ) -> dict[int, dict[bytes, Any]]:
        """Adds to `failures` those that the server does not give."""
        why = "the server sent nothing"
        try:
            answers = self.client.fetch(uids, parts)
        except IMAPClientError as error:
            self._recover_from(error)
            answers, why = {}, self.login.said(error)
        given = {uid: about for uid, about in answers.items() if _content(about) is not None}
        for uid in (uid for uid in uids if uid not in given):
            if len(uids) > 1:  # one bad mail fails its whole batch
                given |= self._fetch([uid], parts, failures)
            else:
                failures[uid] = why
        return dict(sorted(given.items()))


def _is_promising(about: dict[bytes, Any], clues: Clues) -> bool:
    headers = (_content(about) or b"").decode(errors="replace").lower()
    if clues.thread in headers:
        return True
    if (date := about.get(b"INTERNALDATE")) and date < clues.began.replace(microsecond=0):
        return False
    senders = (*clues.addresses, "mailer-daemon", "postmaster")
    return about.get(b"RFC822.SIZE", 0) <= _SMALL or any(name in headers for name in senders)


def _content(about: dict[bytes, Any]) -> bytes | None:
    """Servers word the key in their own ways."""
    return next((value for key, value in about.items() if key.startswith(b"BODY[")), None)


def _listed(uids: list[int]) -> str:
    return ",".join(map(str, uids))
