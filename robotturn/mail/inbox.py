"""The humans' orders for a turn, out of text files, saved mails and mailboxes."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.dealing import dealt
from robotturn.game.events import Event, MailEvent, Skipped, Unread, absences
from robotturn.game.faults import Fault, Refused
from robotturn.game.legality import SPARE, explained, void_already
from robotturn.game.orders import Order
from robotturn.game.words import quoted
from robotturn.mail.blocks import MOST_LINES, MOST_TOLD, Block
from robotturn.mail.form import heading
from robotturn.mail.mailboxes import Trouble, saved_in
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
        self._sides = board.human_sides()
        self._told: dict[tuple[str, str], list[Event]] = {}
        for letter in by_arrival(self._letters(paths)):
            try:
                self._report(self.postbag.read(letter))
            except Refused as refusal:
                self._unreadable(letter, refusal)
        for side, mail in self.postbag.sides.items():
            if mail.standing:
                self._deal(side, *mail.standing)

    @property
    def missing(self) -> list[str]:
        """The sides in play that have sent no orders."""
        absent = absences(self.board, self.orders)
        return list(dict.fromkeys(event.side for event in absent))

    def _letters(self, paths: Sequence[str]) -> list[Letter]:
        letters = []
        for saved in saved_in(paths):
            if isinstance(saved, Trouble):
                (self.warnings if saved.is_only_a_warning else self.problems).append(saved.fault)
                continue
            try:
                letters.append(Letter(saved))
            except Refused as refusal:
                self.problems += refusal.faults
        return letters

    def _report(self, reading: Reading) -> None:
        if reading.is_foreign:
            return
        file, _, first, *_ = reading.letter.saved
        if reading.letter.is_automatic:
            self.warnings.append(
                Fault(
                    "this is a bounce or an automatic reply, so it gives no orders", file, first, 1
                )
            )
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
            example = heading(
                reading.side or next(iter(self._sides), "NAME"), self.board.turn, None, None
            )
            message = f"no block of orders; one starts with a line such as '{example}'"
            self.problems.append(Fault(message, file, first, 1))
        elif not (reading.counted or is_explained):
            self.warnings.append(
                Fault(
                    "this has only our form or earlier orders, so it changes nothing",
                    file,
                    first,
                    1,
                )
            )
        asked = [
            e.line
            for b in reading.counted.values()
            for e in b.entries
            if e.meaning and e.meaning != "hold" and not isinstance(e.meaning, Order)
        ]
        if written := sorted((*reading.remarks, *asked)):
            kept = self.remarks.setdefault(reading.side or reading.letter.sender or file, [])
            kept += (line.text for line in written[:_MOST_REMARKS])
            del kept[:-_MOST_REMARKS]
        for side, block in reading.counted.items():
            if not block.can_stand:
                self._report_unread(side, file, block)

    def _unreadable(self, letter: Letter, refusal: Refused) -> None:
        self.problems += refusal.faults
        for side in (
            self.postbag.addresses.get(letter.sender, ()) if not letter.is_automatic else ()
        ):
            self._tell(Skipped(side, refusal.faults[0].message))

    def _tell(self, event: MailEvent) -> None:
        """Unless it is not known whose mail it was."""
        told = self._told.setdefault((event.kind, event.side), [])
        has_room = len(told) < MOST_TOLD and len(self.events) < MOST_LINES
        if event.side and has_room and event not in told:
            told.append(event)
            self.events.append(event)

    def _deal(self, side: str, file: str, block: Block) -> None:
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

    def _report_unread(self, side: str, file: str, block: Block) -> None:
        for (line, *_), why in self.postbag.sorter.unread(block):
            message = f"{side}: {quoted(line.text, 80)} is not understood: {why}"
            self.problems.append(Fault(message, file, line.number, 1))
            self._tell(Unread(side, line.text[:200], why))


def by_arrival(letters: list[Letter]) -> list[Letter]:
    """Mails that have a time change places among themselves; all else stays where it is."""
    times = [letter.arrived for letter in letters]
    in_order = iter(sorted((when, index) for index, when in enumerate(times) if when))
    return [letters[next(in_order)[1]] if when else letters[i] for i, when in enumerate(times)]
