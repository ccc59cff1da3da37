"""The humans' orders for a turn, out of text files, saved mails and folders of them."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from robotturn.formats.order_text import Block, Entry, Line, blocks, heading, quoted_lines
from robotturn.formats.text_files import cause, decode, read_bytes, read_regular
from robotturn.game.board import Board, Player
from robotturn.game.events import Event
from robotturn.game.faults import Fault, Refused
from robotturn.game.legality import explained, void_already
from robotturn.game.orders import Order
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold, quoted

# Far above any real turn's, and it keeps one person's flood out of the record.
MOST_LINES = 2000


class _Letter(NamedTuple):
    file: str
    lines: list[Line]
    date: int | None = None


class Inbox:
    """`problems` are what `resolve` skips and `check` refuses; `events` tell the senders."""

    def __init__(self, board: Board, paths: Sequence[str]) -> None:
        self.board = board
        self.orders: dict[str, list[Order]] = {}
        self.problems: list[Fault] = []
        self.warnings: list[Fault] = []
        self.events: list[Event] = []
        self._sides = board.human_sides()
        self._owners = board.owners()
        self._names = {fold(name): name for name in (*board.players, *self._sides)}
        standing: dict[str, tuple[str, Block]] = {}
        for letter in _by_date(list(self._letters(paths))):
            found = blocks(letter.lines, self._names)
            if not found:
                example = heading(next(iter(self._sides), "NAME"), board.turn)
                message = f"no block of orders; one starts with a line such as '{example}'"
                self.problems.append(Fault(message, letter.file, 1, 1))
            for block in found:
                if side := self._accepted(letter.file, block):
                    standing[side] = letter.file, block
        for side in self._sides:
            if side in standing:
                self._deal(side, *standing[side])

    def absences(self) -> list[Event]:
        """For each colour in play whose side has sent nothing."""
        return [
            Event("absent", {"side": side, "player": colour.name, "stand_in": colour.stand_in})
            for side, colours in self._sides.items()
            for colour in colours
            if colour.name in self._owners and colour.name not in self.orders
        ]

    def _letters(self, paths: Sequence[str]) -> Iterator[_Letter]:
        if missing := [path for path in paths if not os.path.exists(path)]:
            raise Refused(*(Fault("there is no such file or folder", path) for path in missing))
        for path in paths:
            is_folder = os.path.isdir(path)
            for file in _files_in(path) if is_folder else [path]:
                try:
                    yield from _read(file, read_regular if is_folder else read_bytes)
                except Refused as refusal:
                    self.problems += refusal.faults

    def _accepted(self, file: str, block: Block) -> str | None:
        """The side that this block speaks for, if it counts."""
        name = self._names.get(fold(block.name))
        if name is None:
            objection = f"there is no such side; {suggestion(block.name, self._sides)}"
        elif name in self._sides:
            objection = self._objection(name, block)
        elif self.board.players[name].is_robot:
            objection = f"{name} is a robot"
        else:
            side = self.board.players[name].side
            objection = f"{name} is a colour; write 'orders for {side}', for the whole side"
            name = side
        if not objection:
            return name
        message = f"the orders for {quoted(block.name)} do not count: {objection}"
        self.problems.append(Fault(message, file, block.line, 1))
        told = Event("skipped", {"side": name, "why": objection})
        if name in self._sides and told not in self.events[-MOST_LINES:]:
            self.events.append(told)
        return None

    def _objection(self, side: str, block: Block) -> str:
        colours, turn = self._sides[side], self.board.turn
        password = self.board.password(side)
        if block.turn is None:
            return f"the first line must read '{heading(side, turn, password and '...')}'"
        if block.turn != turn:
            return f"they are for turn {block.turn}, not turn {turn}"
        if not any(colour.name in self._owners for colour in colours):
            return f"{side} is eliminated"
        if password and not block.has_password(password):
            return f"the password is {'wrong' if block.password else 'missing'}"
        return ""

    def _deal(self, side: str, file: str, block: Block) -> None:
        """Each order goes to the colour that owns its province, or is the first to attack it."""
        living = [colour for colour in self._sides[side] if colour.name in self._owners]
        entries = block.entries[:MOST_LINES]
        if len(block.entries) > MOST_LINES:
            why = f"a block may have {MOST_LINES:,} lines; it and all after it were left out"
            entries.append(block.entries[MOST_LINES]._replace(order=None, why=why))
        holders = self._holders(living, [entry.order for entry in entries if entry.order])
        dealt: dict[str, list[tuple[int, Order]]] = {colour.name: [] for colour in living}
        for entry in entries:
            if entry.order:
                colour = holders.get(entry.order.province, living[0].name)
                dealt[colour].append((entry.line, entry.order))
            else:
                self._unread(side, file, entry)
        for name, numbered in dealt.items():
            orders = self.orders[name] = [order for _, order in numbered]
            for index, reason in void_already(self.board, self.board.players[name], orders):
                why = explained(reason, self.board, name, orders[index])
                message = f"'{orders[index]}' will be void: {why}"
                self.warnings.append(Fault(message, file, numbered[index][0], 1))

    def _holders(self, colours: list[Player], orders: list[Order]) -> dict[int, str]:
        names = {colour.name for colour in colours}
        holders = {
            n: p.owner for n, p in self.board.provinces.items() if p.owner and p.owner in names
        }
        for order in orders:
            if order.do == "attack" and order.province in holders:
                holders.setdefault(order.to, holders[order.province])
        return holders

    def _unread(self, side: str, file: str, entry: Entry) -> None:
        message = f"{side}: {quoted(entry.text, 80)} is not understood: {entry.why}"
        self.problems.append(Fault(message, file, entry.line, 1))
        self.events.append(
            Event("unread", {"side": side, "line": entry.text[:200], "why": entry.why})
        )


def _files_in(folder: str) -> list[str]:
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        raise Refused(Fault(f"cannot be read: {cause(error)}", folder)) from None
    paths = (os.path.join(folder, name) for name in names)
    return [path for path in paths if not os.path.isdir(path)]


def _read(file: str, read: Callable[[str], bytes]) -> list[_Letter]:
    from robotturn.mail import message_text

    data = read(file)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = decode(data, file)[0].encode()
    data = data.removeprefix(b"\xef\xbb\xbf")
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if message_text.is_mail(data.lstrip()):
        mails = message_text.read_mails(data.lstrip(), file)
        return [_Letter(file, mail.lines, mail.date) for mail in mails]
    return [_Letter(file, quoted_lines(decode(data, file)[0]))]


def _by_date(letters: list[_Letter]) -> list[_Letter]:
    """Dated mails change places among themselves; everything else stays where it is."""
    dated = (letter for letter in letters if letter.date is not None)
    in_order = iter(sorted(dated, key=lambda letter: letter.date or 0))
    return [letter if letter.date is None else next(in_order) for letter in letters]
