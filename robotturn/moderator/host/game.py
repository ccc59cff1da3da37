"""A hosted game while a command has it locked: its board, settings, ledger and clock."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timezone

from robotturn.archive.current_board import current_board
from robotturn.archive.paths import same_file
from robotturn.archive.safe_write import locked, make_folder, permissions
from robotturn.game.board import Board
from robotturn.game.deadlines import spelled
from robotturn.game.digest import digest
from robotturn.game.faults import Fault, Refused
from robotturn.mail.host_file import read_settings
from robotturn.mail.login import Login
from robotturn.moderator.host.ledger import FILE, FOLDER, moment, read_ledger
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_quietly
from robotturn.views.page import game_and_turn

_PRIVATE = 0o600  # the mails hold the sides' passwords
_MOST_A_DAY = 20


class HostedGame:
    def __init__(self, journal: Journal, folder: str, now: datetime | None, dry_run: bool) -> None:
        self.journal = journal
        self.folder = folder
        self.dry_run = dry_run
        self.settings = read_settings(folder)
        if now and not (self.settings.is_rehearsal or dry_run):
            raise Refused("--now is for rehearsals: send must be a folder, or add --dry-run")
        if now and not now.tzinfo:
            now = now.replace(tzinfo=self.settings.timezone)
        self.now = (now or datetime.now(timezone.utc)).astimezone(timezone.utc)
        self.login = Login(self.settings.password_command, folder)
        self.ledger = read_ledger(folder)
        self.done: list[str] = []
        self._noted = self.ledger.as_bytes()
        self.open_board()

    def open_board(self) -> None:
        self.opened = open_quietly(self.journal, current_board(self.folder))
        self.board = self.opened.board

    @property
    def title(self) -> str:
        return game_and_turn(self.board.game, self.board.turn)

    @property
    def due(self) -> str | None:
        deadline = None if self.board.result else moment(self.ledger.deadline)
        return spelled(deadline, self.settings.timezone) if deadline else None

    @property
    def in_play(self) -> list[str]:
        owners, sides = self.board.owners(), self.board.human_sides()
        return [side for side, colours in sides.items() if any(c.name in owners for c in colours)]

    @property
    def missing(self) -> list[str]:
        sent = self.ledger.faultless if self.ledger.turn == self.board.turn else {}
        waited_for = () if self.board.result else self.in_play
        return [side for side in waited_for if side not in sent and not self.is_stood_in_for(side)]

    def is_stood_in_for(self, side: str) -> bool:
        """Whether no person plays it any more."""
        colours = self.board.human_sides()[side]
        return all(colour.stand_in and not colour.email for colour in colours)

    def may(self, what: str, side: str) -> bool:
        """Counts one more against the day's cap."""
        date, key = self.now.date().isoformat(), f"{what} {side}"
        if self.ledger.today.get("date") != date:
            self.ledger.today = {"date": date}
        self.ledger.today[key] = self.ledger.today.get(key, 0) + 1
        return bool(self.ledger.today[key] <= _MOST_A_DAY)

    def say(self, what: str) -> None:
        self.done.append(f"would {what}" if self.dry_run else what)

    def path(self, *parts: str) -> str:
        return os.path.join(self.folder, FOLDER, *parts)

    def keep(
        self, files: Mapping[str, bytes], supersede: Sequence[str] = (), mode: int = _PRIVATE
    ) -> None:
        if not self.dry_run:
            for file in files:
                make_folder(os.path.dirname(file))
            self.journal.write(files, supersede, mode, quietly=True)

    def note(self) -> None:
        """From here on, what has been done is not done again."""
        if (data := self.ledger.as_bytes()) != self._noted:
            self.keep({self.path(FILE): data})
            self._noted = data

    def change_board(self, board: Board) -> None:
        """In place. What was made from the board as it was moves to superseded/."""
        from robotturn.formats.board.update import updated
        from robotturn.formats.board.write import board_bytes

        path, paths = self.opened.path or "", self.opened.paths
        made = [paths.orders(board.turn), paths.board(board.turn)] if paths else []
        stale = [file for file in made if os.path.lexists(file) and not same_file(file, path)]
        data = updated(self.opened.data, board, board.turn) or board_bytes(board)
        has_secrets = any(player.password for player in board.players.values())
        self.keep(
            {path: data}, stale if digest(board) != digest(self.board) else (), permissions(path)
        )
        if has_secrets and not self.dry_run:
            os.chmod(path, _PRIVATE)
        self.board = board
        if not self.dry_run:
            self.open_board()


@contextmanager
def hosted(
    journal: Journal, folder: str, now: datetime | None, dry_run: bool
) -> Iterator[HostedGame]:
    if not os.path.isdir(folder):
        raise Refused(Fault("host needs a game's folder, and this is none", folder))
    with locked(folder):
        yield HostedGame(journal, folder, now, dry_run)
