"""Sorts a mail's lines into blocks of orders, orders outside any block, and the rest."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotturn.game.board import Board
from robotturn.game.orders import Order
from robotturn.game.words import fold
from robotturn.mail.entries import Doubt, Entry, EntryReader, is_end
from robotturn.mail.form import PLACEHOLDER, FormHeading, Headings, squashed
from robotturn.mail.quotes import MailLine, with_quotes

# Far above any real turn's. They keep one person's flood out of the record.
MOST_LINES = 2000
MOST_TOLD = 30  # of each kind of fault, for each side
_PHONE = re.compile(r"(?:\d[ ().-]{0,2}){9}")
_DEVICES = (
    r"i(?:phone|pad)|android|galaxy|samsung|pixel|huawei|blackberry|(?:smart)?phone|mobile|tablet"
    r"|outlook|mail|proton|gmail|yahoo|aol|thunderbird|windows"
)
_ADVERT = re.compile(
    r"(?i)(?:sent (?:from|with|via|using)|get|von meinem|gesendet (?:von|mit)|envoyé (?:de|depuis)"
    r"|enviado (?:desde|do)|inviato da|verstuurd vanaf|verzonden (?:vanaf|met))"
    rf"(?: [\w'-]+){{0,2}} (?:{_DEVICES})"
    rf"(?: (?:{_DEVICES}|for|on|ios|app|device|secure|email|gesendet|\w?\d+))*\.?(?: ?<\S+>)?"
    r"|[-_=]{8,}"  # the rule above a quote
)
_GREETING = re.compile(
    r"(?i)(?:hi|hello|hey|thanks|thank you|many thanks|cheers|best|(?:best |kind )?regards)?"
)


class OrderBlock:
    def __init__(self, line: MailLine, heading: FormHeading, above: MailLine | None) -> None:
        self.line = line
        self.heading = heading
        self.above = above  # the words just before it, if they are in no block
        self.entries: list[Entry] = []
        self.is_form = heading.is_form
        self.is_closed = False
        self.text = ""  # all its lines, less the spaces, which clients change when they quote

    @property
    def gives_orders(self) -> bool:
        """An emptied block gives the order to hold. Our form, and talk alone, give none."""
        meanings = [entry.meaning for entry in self.entries]
        if any(isinstance(meaning, Order) or meaning == "hold" for meaning in meanings):
            return True
        return not any(meanings) and bool(meanings or not self.is_form)

    @property
    def is_unreadable(self) -> bool:
        return bool(self.entries) and not any(entry.meaning for entry in self.entries)

    @property
    def can_stand(self) -> bool:
        """Whether a side that sends it is ready."""
        return self.gives_orders and not self.is_unreadable

    @property
    def orders(self) -> list[tuple[int, Order]]:
        """Each with its line."""
        entries = self.entries[:MOST_LINES]
        return [(e.line.number, e.meaning) for e in entries if isinstance(e.meaning, Order)]

    @property
    def doubt(self) -> Doubt | None:
        return next((e.meaning for e in self.entries if isinstance(e.meaning, Doubt)), None)

    @property
    def is_untouched(self) -> bool:
        return not self.entries and (self.is_form or (self.line.depth > 0 and not self.is_closed))


class Sorted(NamedTuple):
    blocks: list[OrderBlock]
    loose: list[Entry]  # the writer's orders and talk outside any block
    quoted: list[Entry]  # orders outside any block, in what it quotes of a player's mail
    remarks: list[MailLine]

    @property
    def written(self) -> list[Entry]:
        """All that is not quoted."""
        inside = (entry for block in self.blocks for entry in block.entries)
        return [*self.loose, *(entry for entry in inside if not entry.line.depth)]

    @property
    def faults(self) -> int:
        unread = sum(not e.meaning or isinstance(e.meaning, Doubt) for e in self.written)
        return unread + sum(bool(b.heading.objection) for b in self.blocks if not b.line.depth)

    @property
    def has_message(self) -> bool:
        inside = (entry for block in self.blocks for entry in block.entries)
        return any(entry.is_message for entry in (*self.loose, *inside))


class Sorter:
    def __init__(self, board: Board) -> None:
        self.headings = Headings(board)
        self.entries = EntryReader(self.headings)
        self.most_blocks = 200 + 2 * len(self.headings.sides)

    def sorted(self, unmarked: Sequence[MailLine]) -> Sorted | None:
        """None if it has more blocks than any person writes."""
        lines = list(with_quotes(unmarked, self.entries.orders.is_attempt))
        found = Sorted([], [], [], [])
        block = above = None
        entry: Entry | None = None
        outside: list[Entry] = []
        resume, is_signature = 0, False
        for index, line in enumerate(lines):
            if index < resume:
                continue
            last, entry = entry, None
            opened = None if line.is_mark else self._heading_at(lines, index)
            is_last = is_end(line) or line.plain == "--"
            if block and (opened or line.is_mark or (is_last and line.depth <= block.line.depth)):
                block.is_closed = is_end(line)
                self._trim(block, found)
                block = None
                if is_end(line):
                    continue
            is_signature = line.plain == "--" or (is_signature and not line.is_mark and not opened)
            below = (lines[later] for later in range(index + 1, len(lines)))
            if opened:
                if len(found.blocks) == self.most_blocks:
                    return None
                found.blocks.append(block := OrderBlock(line, opened[0], above))
                above, resume = None, index + opened[1]
            elif block and line.depth <= block.line.depth:
                entry, size = self.entries.read(_beside_placeholder(line), last, below)
                resume = index + size
                _add(block, line, entry, self._is_label(entry, block))
            elif is_signature and not line.depth:
                found.loose.extend(filter(None, [self.entries.in_signature(line)]))
            elif not (line.is_mark or is_signature or block):
                above = line
                if line.depth:
                    self._add_quoted(line, found)
                else:
                    entry, size = self.entries.read(line, last, below)
                    resume = index + size
                    outside.append(entry)
        if block:
            self._trim(block, found)
        self._add_loose(outside, found)
        return found

    def unread(self, block: OrderBlock) -> list[tuple[Entry, str]]:
        entries = [entry for entry in block.entries[:MOST_LINES] if entry.meaning is None]
        found = [(entry, self.entries.trouble(entry)) for entry in entries[: MOST_TOLD - 2]]
        if more := entries[MOST_TOLD - 2 :]:
            found.append((more[0], f"nor are {len(more) - 1} more lines after it"))
        for entry in block.entries[MOST_LINES : MOST_LINES + 1]:
            why = f"a block may have {MOST_LINES:,} lines; it and all after it were left out"
            found.append((entry, why))
        return found

    def _heading_at(self, lines: list[MailLine], index: int) -> tuple[FormHeading, int] | None:
        if "orders" not in lines[index].plain[:20].lower():
            return None
        return self.headings.opened([line.plain for line in lines[index : index + 5]])

    def _trim(self, block: OrderBlock, found: Sorted) -> None:
        """Without `end`, what follows the last order is a farewell or a phone's signature. So is
        all that is written into our form, if none of it is meant as an order."""
        kept = len(block.entries)
        while kept and not self.entries.is_meant(block.entries[kept - 1]):
            kept -= 1
        if block.is_closed and (kept or not block.is_form):
            return
        tail = [entry for entry in block.entries[kept:] if not entry.line.depth]
        found.remarks.extend(entry.line for entry in tail)
        is_written = not all(e.line.depth for e in block.entries[:kept]) or not block.line.depth
        # Words alone under a heading are no order to hold.
        block.is_form |= not kept and bool(block.entries)
        block.entries[kept:] = self._unclear(tail, block.heading.side) if is_written else []

    def _is_label(self, entry: Entry, block: OrderBlock) -> bool:
        """The name of one of the side's colours, as in "Ada 2:" above its orders."""
        colours = self.headings.sides.get(block.heading.side or "", ())
        return entry.bare.endswith(":") and fold(entry.bare[:-1]) in (fold(c.name) for c in colours)

    def _unclear(self, tail: Sequence[Entry], side: str | None = None) -> Iterator[Entry]:
        """Of the lines below some orders, those that may be one more. Below a farewell, a number
        is more likely an address or a phone's."""
        orders, is_signed = self.entries.orders, False
        for entry in tail[:MOST_LINES]:
            is_signed = is_signed or is_advert(entry.bare) or is_greeting(entry.bare, side)
            may_be_order = orders.has_figure_as_in_order if is_signed else orders.has_figure
            is_harmless = is_advert(entry.bare) or _PHONE.search(entry.bare)
            is_colour = fold(entry.bare.rstrip(":")) in self.headings.names
            if may_be_order(entry.bare) and not (is_harmless or is_colour):
                yield entry

    def _add_quoted(self, line: MailLine, found: Sorted) -> None:
        if not line.is_ours and len(line.plain) < 100:
            entry = self.entries.alone(line)
            found.quoted.extend([entry] if isinstance(entry.meaning, Order) else [])

    def _add_loose(self, outside: list[Entry], found: Sorted) -> None:
        """Orders with no form are read as a block with no `end` is, from their paragraph on."""
        start = next((n for n, e in enumerate(outside) if isinstance(e.meaning, Order)), None)
        while start and not (outside[start].line.after_gap or outside[start - 1].bare[-1:] in ":,"):
            start -= 1
        unclear = set() if start is None else set(self._unclear(outside[start:]))
        for entry in outside:
            if entry in unclear or self.entries.is_meant(entry):
                found.loose.append(entry)
            elif not is_end(entry.line):
                found.remarks.append(entry.line)
        found.remarks.sort(key=lambda line: line.number)


def _add(block: OrderBlock, line: MailLine, entry: Entry, is_label: bool) -> None:
    block.is_form |= PLACEHOLDER in line.plain
    block.text += squashed(line.plain if PLACEHOLDER in line.plain else entry.line.plain)
    block.is_form |= is_label  # so that it alone is no order to hold
    if entry.bare and not is_label:
        block.entries.append(entry)


def _beside_placeholder(line: MailLine) -> MailLine:
    """An order may be typed on the placeholder's own line."""

    def beside(text: str) -> str:
        before, _, after = text.partition(PLACEHOLDER)
        words = f"{before.rstrip('# ')} {after}".strip()
        return "" if words == "end" else words

    if PLACEHOLDER not in line.plain:
        return line
    return line._replace(text=beside(line.text), plain=beside(line.plain))


def is_advert(line: str) -> bool:
    """Such as "Sent from my phone", which tells the moderator nothing."""
    return bool(_ADVERT.fullmatch(line))


def is_greeting(line: str, name: str | None) -> bool:
    """A bare greeting or farewell, or the writer's name."""
    unnamed = re.sub(rf"(?i)\b{re.escape(name or '')}\b", "", line)
    return bool(_GREETING.fullmatch(unnamed.strip(" ,.!-")))
