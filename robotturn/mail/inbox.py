"""The humans' orders for a turn, out of text files, saved mails and mailboxes."""

import os
from collections.abc import Iterator, Sequence

from robotturn.game.board import Board
from robotturn.game.events import Event, MailEvent, Skipped, Unread, absences
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import SPARE, Order, dealt, explained, void_already
from robotturn.game.words import listing, quoted
from robotturn.mail.addresses import inbox_of
from robotturn.mail.blocks import MOST_LINES, MOST_TOLD, OrderBlock
from robotturn.mail.form import heading
from robotturn.mail.mailboxes import NotRead, saved_in
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import CANNOT_BE_READ, Postbag, Reading

_MOST_REMARKS = 200


class Inbox:
    """`problems` are what `resolve` skips and `check` refuses; `events` tell the senders."""

    def __init__(self, board: Board, paths: Sequence[str]) -> None:
        self.board = board
        self.orders: dict[str, list[Order]] = {}
        self.problems: list[Fault] = []
        self.warnings: list[Fault] = []
        self.voids: list[Fault] = []
        self.spares: set[tuple[str, int]] = set()  # a colour, and a place in its orders
        self.events: list[Event] = []
        self.has_late_orders = False
        self.remarks: dict[str, list[str]] = {}
        self.postbag = Postbag(board)
        self._told: dict[tuple[str, str], list[Event]] = {}
        self._folders: list[str] = []  # those that are passed over
        self._latest: dict[str, Letter] = {}  # each side's that has the orders which stand
        readings = list(self._readings(paths))
        for reading in readings:
            self._report(reading)
        for side, mail in self.postbag.sides.items():
            if mail.standing:
                self._deal(side, *mail.standing)
        self._ensure_order_is_known(readings)
        self._ensure_senders_are_known()
        self._ensure_none_is_passed_over()

    @property
    def missing(self) -> list[str]:
        """The sides in play that have sent no orders."""
        absent = absences(self.board, self.orders)
        return list(dict.fromkeys(event.side for event in absent))

    def _readings(self, paths: Sequence[str]) -> Iterator[Reading]:
        for letter in by_arrival(self._letters(paths)):
            try:
                reading = self.postbag.read(letter)
            except Refused as refusal:
                self._unreadable(letter, refusal)
                continue
            self._latest |= {side: letter for side, b in reading.counted.items() if b.can_stand}
            yield reading

    def _is_overtaken(self, reading: Reading) -> bool:
        """Whether it is an earlier turn's mail that has been left in the inbox."""
        return bool(reading.refusals and not reading.counted) and all(
            refusal.is_late
            and (latest := self._latest.get(refusal.side or ""))
            and _is_older(reading.letter, latest)
            for refusal in reading.refusals
        )

    def _ensure_order_is_known(self, readings: list[Reading]) -> None:
        """In a folder, a file's name says nothing of which orders are the newer."""
        faults = {}
        counted = ((r.letter, side, block) for r in readings for side, block in r.counted.items())
        for letter, side, block in counted:
            latest, standing = self._latest.get(side), self.postbag.sides[side].standing
            if not (latest and standing and block.can_stand and _may_be_newer(letter, latest)):
                continue
            if [order for _, order in block.orders] != self.postbag.sides[side].orders:
                told = f"this and {standing[0]} have different orders for {side}"
                cure = "no date tells which are the newer; take the other file out of the folder"
                faults[side] = Fault(f"{told}, and {cure}", letter.saved.file, block.line.number, 1)
        if faults:
            raise Refused(*faults.values())

    def _ensure_senders_are_known(self) -> None:
        """Without a password, nothing else tells a side's new address from a forger's."""
        known, faults = self.postbag.addresses, []
        for side, letter in self._latest.items():
            own = {inbox_of(address) for address, sides in known.items() if side in sides}
            is_from_elsewhere = own and letter.sender and inbox_of(letter.sender) not in own
            if is_from_elsewhere and not self.board.password(side):
                told = f"these orders came from {quoted(letter.sender, 80)}, which is not {side}'s"
                cure = "If they are genuine, put them in a text file; either way, remove this mail"
                message = f"{told} address, and {side} has no password. {cure}"
                faults.append(Fault(message, letter.saved.file, letter.saved.line, 1))
        if faults:
            raise Refused(*faults)

    def _ensure_none_is_passed_over(self) -> None:
        for folder in self._folders:
            inner = Inbox(self.board, [folder])
            if sides := [side for side in inner._latest if self._may_be_outdated(side, inner)]:
                told = f"this folder has orders for {listing(sides)}, but is not read"
                raise Refused(Fault(f"{told}; name it too, or move it elsewhere", folder))

    def _may_be_outdated(self, side: str, other: "Inbox") -> bool:
        if side not in self._latest:
            return True
        is_same = self.postbag.sides[side].orders == other.postbag.sides[side].orders
        return not (is_same or _is_older(other._latest[side], self._latest[side]))

    def _letters(self, paths: Sequence[str]) -> list[Letter]:
        letters = []
        named = set(map(os.path.realpath, paths))
        for saved in saved_in(paths):
            if isinstance(saved, NotRead) and saved.is_folder:
                if os.path.realpath(folder := saved.fault.file or "") in named:
                    continue
                self._folders += [] if os.path.islink(folder) else [folder]
            if isinstance(saved, NotRead):
                (self.warnings if saved.is_only_a_warning else self.problems).append(saved.fault)
                continue
            try:
                letters.append(Letter(saved))
            except Refused as refusal:
                self.problems += refusal.faults
        return letters

    def _report(self, reading: Reading) -> None:
        if reading.is_foreign or self._is_overtaken(reading):
            return
        file, _, first, *_ = reading.letter.saved
        if reading.is_machines_own:
            is_reply = reading.letter.is_auto_reply
            what = "a bounce or an automatic reply" if is_reply else "a machine's, with nothing new"
            self.warnings.append(Fault(f"this is {what}, so it gives no orders", file, first, 1))
            return
        for refusal in reading.refusals:
            self.has_late_orders |= refusal.is_late
            whose = f"the orders for {quoted(refusal.name)} do" if refusal.name else "a line does"
            self.problems.append(Fault(f"{whose} not count: {refusal.why}", file, refusal.line, 1))
            self._tell(Skipped(refusal.side or "", refusal.why))
        for name in reading.unread_files:
            message = f"the attachment {quoted(name, 80)} was not read: {CANNOT_BE_READ}"
            found = self.warnings if reading.counted else self.problems
            found.append(Fault(message, file, first, 1))
            self._tell(Unread(reading.side or "", name[:200], CANNOT_BE_READ))
        is_explained = reading.refusals or reading.unread_files
        if not (reading.headings or is_explained):
            side = reading.side or next(iter(self.postbag.sides), "NAME")
            example = heading(side, self.board.turn, None, None)
            message = f"no block of orders; one starts with a line such as '{example}'"
            self.problems.append(Fault(message, file, first, 1))
        elif not (reading.counted or is_explained):
            message = "this has only our form or earlier orders, so it changes nothing"
            self.warnings.append(Fault(message, file, first, 1))
        meant = (e for block in reading.counted.values() for e in block.entries if e.meaning)
        asked = [e.line for e in meant if e.meaning != "hold" and not isinstance(e.meaning, Order)]
        if written := sorted((*reading.remarks, *asked)):
            kept = self.remarks.setdefault(reading.side or reading.letter.sender or file, [])
            kept += (line.text for line in written[:_MOST_REMARKS])
            del kept[:-_MOST_REMARKS]
        for side, block in reading.counted.items():
            if not block.can_stand:
                self._report_unread(side, file, block)

    def _unreadable(self, letter: Letter, refusal: Refused) -> None:
        self.problems += refusal.faults
        for side in () if letter.is_automatic else self.postbag.addresses.get(letter.sender, ()):
            self._tell(Skipped(side, refusal.faults[0].message))

    def _tell(self, event: MailEvent) -> None:
        """Unless it is not known whose mail it was."""
        told = self._told.setdefault((event.kind, event.side), [])
        has_room = len(told) < MOST_TOLD and len(self.events) < MOST_LINES
        if event.side and has_room and event not in told:
            told.append(event)
            self.events.append(event)

    def _deal(self, side: str, file: str, block: OrderBlock) -> None:
        self._report_unread(side, file, block)
        lines, given = [line for line, _ in block.orders], [order for _, order in block.orders]
        for name, places in dealt(self.board, side, given).items():
            orders = self.orders[name] = [given[place] for place in places]
            for index, reason in void_already(self.board, self.board.players[name], orders):
                if reason == SPARE:
                    self.spares.add((name, index))
                    continue
                why = explained(reason, self.board, name, orders[index])
                message = f"'{orders[index]}' will be void: {why}"
                self.voids.append(Fault(message, file, lines[places[index]], 1))

    def _report_unread(self, side: str, file: str, block: OrderBlock) -> None:
        for (line, *_), why in self.postbag.sorter.unread(block):
            message = f"{side}: {quoted(line.text, 80)} is not understood: {why}"
            self.problems.append(Fault(message, file, line.number, 1))
            self._tell(Unread(side, line.text[:200], why))


def _may_be_newer(letter: Letter, latest: Letter) -> bool:
    one, other = letter.saved, latest.saved
    is_beside = one.folder and one.folder == other.folder and one.file != other.file
    return bool(is_beside) and not _is_older(letter, latest)


def _is_older(letter: Letter, other: Letter) -> bool:
    return bool(letter.arrived and other.arrived and letter.arrived < other.arrived)


def by_arrival(letters: list[Letter]) -> list[Letter]:
    """Mails that have a time change places among themselves; all else stays where it is."""
    times = [letter.arrived for letter in letters]
    in_order = iter(sorted((when, index) for index, when in enumerate(times) if when))
    return [letters[next(in_order)[1]] if when else letters[i] for i, when in enumerate(times)]
