"""A look for new mail, as any kind of mailbox gives it. None is changed, so games can share one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from robotturn.mail.login import Server
from robotturn.mail.mailboxes import NotRead, Saved

LOOK_BACK = timedelta(days=30)


@dataclass(frozen=True)
class Bookmark:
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


def edition_of(server: Server, uid_validity: int) -> str:
    """An IMAP folder's numbers hold only in one account, and only while its UIDVALIDITY stays."""
    return f"{server.user}@{server.host} {uid_validity}"
