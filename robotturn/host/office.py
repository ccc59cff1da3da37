"""What the host works with: a game's folder, its settings, the clock and the post."""

import os
from collections.abc import Mapping, Sequence
from datetime import datetime, timezone
from email.utils import format_datetime

from robotturn.archive.safe_write import PRIVATE, make_folder
from robotturn.formats.text_files import read_regular
from robotturn.game.faults import Fault, Refused
from robotturn.host.deadlines import spelled
from robotturn.host.settings import NAME, OAUTH2, parse_settings, settings_bytes
from robotturn.mail.transport import (
    Login,
    Mailbox,
    Mailer,
    Sender,
    Server,
)
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal

FOLDER = "host"
STATE = "state.json"
LAST_SETTINGS = "settings.kept"


class Post:
    """The clock, the mailbox and the sender. These are the real ones, as host.yaml names them."""

    def __init__(self, set_time: datetime | None = None) -> None:
        self.set_time = set_time

    def now(self, hosted: "HostedFolder") -> datetime:
        time = self.set_time or datetime.now(timezone.utc)
        return time.replace(tzinfo=time.tzinfo or hosted.settings.timezone).astimezone(timezone.utc)

    def mailbox(self, hosted: "HostedFolder") -> Mailbox:
        source = hosted.settings.receive
        if isinstance(source, Server):
            from robotturn.mail.imap_mailbox import ImapMailbox

            return ImapMailbox(source, hosted.login)
        from robotturn.mail.local_mailbox import LocalMailbox

        return LocalMailbox(source, hosted.path("read.json"), hosted.keep)

    def sender(self, hosted: "HostedFolder") -> Sender:
        from robotturn.mail.send import FolderSender, SendmailSender, SmtpSender

        way, address = hosted.settings.send, hosted.settings.sender
        if isinstance(way, Server):
            return SmtpSender(way, hosted.login, address)
        if isinstance(way, Mailer):
            return SendmailSender(way, hosted.login, address)
        return FolderSender(way, hosted.keep)


def checked_settings(folder: str) -> bytes:
    """A game whose mail has been going out must not turn into a rehearsal by a lost line."""
    typed, kept = settings_bytes(folder), os.path.join(folder, FOLDER, LAST_SETTINGS)
    if parse_settings(typed, folder).has_send or not os.path.exists(kept):
        return typed
    try:
        was = parse_settings(read_regular(kept), folder)
    except Refused:  # an earlier release took it for a folder
        return typed
    if not was.is_rehearsal:
        cure = "put it back; or to rehearse with a copy of the game, write 'send: outbox'"
        told = f"send is missing, though this game's mail has been going out; {cure}"
        raise Refused(Fault(told, os.path.join(folder, NAME)))
    return typed


class HostedFolder:
    def __init__(
        self, journal: Journal, folder: str, typed_settings: bytes, post: Post, dry_run: bool
    ) -> None:
        self.journal = journal
        self.folder = folder
        self.post = post
        self.dry_run = dry_run
        self.typed_settings = typed_settings
        self.settings = parse_settings(typed_settings, folder)
        if post.set_time and not (self.settings.is_rehearsal or dry_run):
            raise Refused("--now is for rehearsals: send must be a folder, or add --dry-run")
        self.now = post.now(self)
        self.login = Login(self.settings.password_command, self.settings.login == OAUTH2, folder)
        self._unwritten: dict[str, bytes] = {}  # in a dry run

    @property
    def date_header(self) -> str:
        return format_datetime(self.now.astimezone(self.settings.timezone))

    def spelled(self, moment: datetime) -> str:
        return spelled(moment, self.settings.timezone)

    def path(self, *parts: str) -> str:
        return os.path.join(self.folder, FOLDER, *parts)

    def keep(
        self, files: Mapping[str, bytes], supersede: Sequence[str] = (), mode: int = PRIVATE
    ) -> None:
        if self.dry_run:
            self._unwritten |= files
            return
        for file in files:
            make_folder(os.path.dirname(file))
        write_files(self.journal, files, supersede, mode, quietly=True)

    def read(self, path: str) -> bytes:
        return self._unwritten[path] if path in self._unwritten else read_regular(path)
