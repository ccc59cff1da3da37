"""A hosted game while a command has it locked: its settings, clock, post, board and ledger."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timezone
from email.utils import format_datetime
from hashlib import sha256

from robotturn.archive.current_board import current_board
from robotturn.archive.game import ensure_no_mend_is_cut_short
from robotturn.archive.names import same_file
from robotturn.archive.safe_write import PRIVATE, locked, make_folder, permissions
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.host.settings import FOLDER, OAUTH2, WEEKDAYS, Settings, read_settings
from robotturn.host.state import HostedTurn, Ledger, Stamp, as_bytes
from robotturn.mail.addresses import mailboxes
from robotturn.mail.transport import Login, Mailbox, Mailer, Sender, Server
from robotturn.moderator.filing import write_files
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_quietly
from robotturn.render.page import game_and_turn

STATE = "state.json"
_MOST_A_DAY = 20
_MONTHS = "January February March April May June July August September October November December"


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


class HostedFolder:
    """All that the host needs in order to write a mail, even if the board or ledger is broken."""

    def __init__(
        self, journal: Journal, folder: str, settings: Settings, post: Post, dry_run: bool
    ) -> None:
        self.journal = journal
        self.folder = folder
        self.post = post
        self.dry_run = dry_run
        self.settings = settings
        if post.set_time and not (settings.is_rehearsal or dry_run):
            raise Refused("--now is for rehearsals: send must be a folder, or add --dry-run")
        self.now = post.now(self)
        self.login = Login(settings.password_command, settings.login == OAUTH2, folder)
        self._unwritten: dict[str, bytes] = {}  # in a dry run

    @property
    def date_header(self) -> str:
        return format_datetime(self.now.astimezone(self.settings.timezone))

    def spelled(self, moment: datetime) -> str:
        """Not by strftime, whose words follow the machine's language."""
        zone = self.settings.timezone
        local = moment.astimezone(zone)
        day = f"{WEEKDAYS[local.weekday()].title()} {local.day} {_MONTHS.split()[local.month - 1]}"
        place = f" ({zone})" if str(zone) != local.tzname() else ""
        return f"{day} {local.year}, {local:%H:%M} {local.tzname()}{place}"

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


class HostedGame(HostedFolder):
    """`open_game` makes one, and gives it its ledger."""

    def __init__(self, journal: Journal, folder: str, post: Post, dry_run: bool) -> None:
        super().__init__(journal, folder, read_settings(folder), post, dry_run)
        self.done: list[str] = []
        self.failure: Exception | None = None  # to play the turn; all else still runs
        self.given_passwords: list[str] = []  # by this command
        self.open_board()

    def go_on_from(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._noted = as_bytes(ledger)

    def open_board(self) -> None:
        ensure_no_mend_is_cut_short(self.folder)
        path = current_board(self.folder)
        self.opened = open_quietly(self.journal, path)
        self.board = self.opened.board
        self.archive = self.opened.turn.game
        record = self.archive.record_file(self.board.turn - 1)
        last_turn = read_regular(record) if os.path.exists(record) else b""
        self.stamp = Stamp(self.board.turn, short_hash(self.opened.data), short_hash(last_turn))

    @property
    def turn(self) -> HostedTurn:
        assert self.ledger.turn, "no turn has been opened"
        return self.ledger.turn

    @turn.setter
    def turn(self, turn: HostedTurn) -> None:
        self.ledger.turn = turn

    @property
    def to_review(self) -> str:
        """A hash of the board, and of its orders file if it has one."""
        orders = self.opened.turn.files.orders
        data = orders and if_readable(lambda: read_regular(orders))
        return self.stamp.board + (short_hash(data) if data else "")

    @property
    def title(self) -> str:
        return game_and_turn(self.board.game, self.board.turn)

    @property
    def people(self) -> list[str]:
        """The sides that have not gone to a stand-in for good."""
        sides = self.board.human_sides().items()
        return [side for side, colours in sides if any(c.email or not c.stand_in for c in colours)]

    @property
    def people_in_play(self) -> list[str]:
        people = set(self.people)
        return [side for side in self.board.sides_left() if side in people]

    @property
    def without_password(self) -> list[str]:
        sides = [] if self.board.result else self.people_in_play
        return [side for side in sides if not self.board.password(side)]

    def addresses(self, side: str | None) -> list[str]:
        """With None, the moderator's."""
        if side is None:
            return self.settings.moderator
        found = []
        for colour in self.board.human_sides().get(side, ()):
            with suppress(Refused):
                found += mailboxes(colour.email or "")
        return list(dict.fromkeys(found))

    def holder(self, side: str) -> str:
        """A hash that tells one player of the side from another."""
        return short_hash(repr((side, self.board.password(side), self.addresses(side))).encode())

    def use_allowance(self, what: str, side: str, most: int = _MOST_A_DAY) -> bool:
        """Counts one more against the day's cap, if there is room for it."""
        ledger, today, key = self.ledger, self.now.date().isoformat(), f"{what} {side}"
        if ledger.today != today:
            ledger.today, ledger.counts_today = today, {}
        if ledger.counts_today.get(key, 0) >= most:
            return False
        ledger.counts_today[key] = ledger.counts_today.get(key, 0) + 1
        return True

    def say(self, done: str, would: str) -> None:
        self.done.append(f"would {would}" if self.dry_run else done)

    def save(self) -> None:
        """From here on, what has been done is not done again."""
        if (data := as_bytes(self.ledger)) != self._noted:
            self.keep({self.path(STATE): data})
            self._noted = data

    def change_board(self, board: Board) -> None:
        """In place, for a change that no robot heeds. So the turn's orders file is kept, with any
        override, unless the game ends. The files as they were move to superseded/."""
        from robotturn.formats.board.write import board_bytes, updated

        path, turn = self.opened.path or "", self.opened.turn
        data = updated(self.opened.data, board, board.turn) or board_bytes(board)
        files, stale = {}, []
        if digest(board) != turn.digest:
            made = [self.archive.orders_file(board.turn), self.archive.board_file(board.turn)]
            stale = [file for file in made if os.path.lexists(file) and not same_file(file, path)]
            if not board.result and (orders := turn.orders_file_for(board)):
                files = {file: orders if file == made[0] else data for file in stale}
            elif not board.result and turn.files.orders:
                stale = []  # it is damaged or outdated: the moderator must see to it
        self.keep({**files, path: data}, stale, permissions(path))
        if self.dry_run:
            self.board, self.stamp = board, Stamp(board.turn, short_hash(data), self.stamp.record)
            return
        if any(player.password for player in board.players.values()):
            os.chmod(path, PRIVATE)
        self.open_board()


def short_hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


@contextmanager
def locked_folder(folder: str, waits: bool = True) -> Iterator[None]:
    if not os.path.isdir(folder):
        raise Refused(Fault("host needs a game's folder, and this is none", folder))
    with locked(folder, waits):
        yield
