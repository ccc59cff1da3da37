"""Sorts a mail's lines into blocks of orders, orders outside any block, and the rest."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from robotturn.formats.order_text import FORMS, OrderReader
from robotturn.formats.typed_text import plain
from robotturn.game.board import Board
from robotturn.game.orders import Order
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold
from robotturn.mail.form import PLACEHOLDER, Heading, Headings
from robotturn.mail.quotes import Line, with_quotes

EXAMPLES = (*FORMS.values(), "if captured, transform 48 in 2")
EVERYONE = "all"
# Far above any real turn's. They keep one person's flood out of the record.
MOST_LINES = 2000
MOST_TOLD = 30  # of each kind of fault, for each side

RequestKind = Literal["tell", "draw", "no draw", "wait", "hold"]

_WORDS: dict[str, RequestKind] = {
    "draw": "draw",
    "no draw": "no draw",
    "wait": "wait",
    "hold": "hold",
    "no orders": "hold",
}
_TELL = re.compile(r"(?i)tell ([^:]{1,80}):")
_ENDS = ("end", "--")


class Request(NamedTuple):
    """A line of a block that is for the host, not for the referee."""

    kind: RequestKind
    to: str | None = None  # a side; None for all
    text: str = ""


class Entry(NamedTuple):
    line: Line
    meaning: Order | Request | None

    @property
    def bare(self) -> str:
        return self.line.plain.partition("#")[0].strip()


class Block:
    def __init__(self, line: Line, heading: Heading, above: Line | None) -> None:
        self.line = line
        self.heading = heading
        self.above = above  # the words just before it, if they are in no block
        self.entries: list[Entry] = []
        self.is_form = heading.is_form
        self.is_closed = False
        self.text = ""  # all its lines, less the spaces, which clients change when they quote

    @property
    def gives_orders(self) -> bool:
        """An emptied block gives the order to hold. Our form, and requests alone, give none."""
        meanings = [entry.meaning for entry in self.entries]
        if any(isinstance(meaning, Order) or meaning == Request("hold") for meaning in meanings):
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
    def is_untouched(self) -> bool:
        return not self.entries and (self.is_form or (self.line.depth > 0 and not self.is_closed))


class Sorted(NamedTuple):
    blocks: list[Block]
    loose: list[Entry]  # the writer's orders and requests outside any block
    quoted: list[Entry]  # likewise, in what it quotes
    remarks: list[Line]

    @property
    def faults(self) -> int:
        own = [block for block in self.blocks if not block.line.depth]
        unread = sum(entry.meaning is None for block in own for entry in block.entries)
        return unread + sum(bool(block.heading.objection) for block in own)


class Sorter:
    def __init__(self, board: Board) -> None:
        self.headings = Headings(board)
        self.orders = OrderReader(board.provinces, board.rules)
        self.most_blocks = 200 + 2 * len(self.headings.sides)

    def sorted(self, unmarked: Sequence[Line]) -> Sorted | None:
        """None if it has more blocks than any person writes."""
        lines = list(with_quotes(unmarked, self.orders.is_attempt))
        found = Sorted([], [], [], [])
        block = above = None
        resume, is_signature = 0, False
        for index, line in enumerate(lines):
            if index < resume:
                continue
            opened = None if line.is_mark else self._heading_at(lines, index)
            word = line.plain.partition("#")[0].strip(" .!").lower()
            if block and (
                opened or line.is_mark or (word in _ENDS and line.depth <= block.line.depth)
            ):
                block.is_closed = word == "end"
                self._trim(block, found)
                block = None
                if word == "end":
                    continue
            is_signature = word == "--" or (is_signature and not line.is_mark and not opened)
            if opened:
                if len(found.blocks) == self.most_blocks:
                    return None
                found.blocks.append(block := Block(line, opened[0], above))
                above, resume = None, index + opened[1]
            elif block and line.depth <= block.line.depth:
                self._add(block, line)
            elif not (line.is_mark or is_signature or block):
                self._outside(line, above, found)
                above = line
        if block:
            self._trim(block, found)
        return found

    def trouble(self, entry: Entry) -> str:
        if told := _TELL.match(entry.line.plain):
            return f"there is no such side; {suggestion(told[1], (*self.headings.sides, EVERYONE))}"
        return self.orders.trouble(entry.bare)

    def unread(self, block: Block) -> list[tuple[Entry, str]]:
        entries = [entry for entry in block.entries[:MOST_LINES] if entry.meaning is None]
        found = [(entry, self.trouble(entry)) for entry in entries[: MOST_TOLD - 2]]
        if more := entries[MOST_TOLD - 2 :]:
            found.append((more[0], f"nor are {len(more) - 1} more lines after it"))
        for entry in block.entries[MOST_LINES : MOST_LINES + 1]:
            found.append(
                (entry, f"a block may have {MOST_LINES:,} lines; it and all after it were left out")
            )
        return found

    def _heading_at(self, lines: list[Line], index: int) -> tuple[Heading, int] | None:
        if "orders" not in lines[index].plain[:20].lower():
            return None
        return self.headings.opened([line.plain for line in lines[index : index + 5]])

    def _entry(self, line: Line) -> Entry:
        if told := _TELL.match(line.plain):
            name = self.headings.names.get(fold(told[1]), "")
            player = self.headings.board.players.get(name)
            side = name if name in self.headings.sides else player and player.side
            text = line.text.partition(":")[2].strip(" *") or plain(line.text[told.end() :])
            if text and (side in self.headings.sides or fold(told[1]) in (EVERYONE, "everyone")):
                return Entry(line, Request("tell", side or None, text))
        entry = Entry(line, None)
        if kind := _WORDS.get(entry.bare.lower().rstrip(".!")):
            return Entry(line, Request(kind))
        return Entry(line, self.orders.order(entry.bare))

    def _add(self, block: Block, line: Line) -> None:
        block.text += "".join(line.plain.casefold().split())
        before, placeholder, after = line.plain.partition(PLACEHOLDER)
        if placeholder:
            block.is_form = True
            # An order may be typed on the placeholder's own line.
            beside = f"{before.rstrip('# ')} {after}".strip()
            line = line._replace(plain="" if beside == "end" else beside)
        entry = self._entry(line)
        last = block.entries[-1] if block.entries else None
        if last and isinstance(last.meaning, Request) and last.meaning.kind == "tell":
            is_prose = entry.meaning is None and not self._is_attempt(entry)
            if is_prose and not line.after_gap and line.depth == last.line.depth:
                longer = last.meaning._replace(text=f"{last.meaning.text} {line.text}"[:4000])
                block.entries[-1] = last._replace(meaning=longer)
                return
        if entry.bare:
            block.entries.append(entry)

    def _is_attempt(self, entry: Entry) -> bool:
        return bool(entry.meaning or _TELL.match(entry.line.plain)) or self.orders.is_attempt(
            entry.bare
        )

    def _trim(self, block: Block, found: Sorted) -> None:
        """Without `end`, what follows the last order is a farewell or a phone's signature. So is
        all that is written into our form, if none of it is meant as an order."""
        kept = len(block.entries)
        while kept and not self._is_attempt(block.entries[kept - 1]):
            kept -= 1
        if block.is_closed and (kept or not block.is_form):
            return
        if kept < len(block.entries) and not block.entries[kept].line.after_gap:
            kept += bool(re.search(r"(?i)\b(?:at|to|in|from|with) \d", block.entries[kept].bare))
        found.remarks.extend(entry.line for entry in block.entries[kept:] if not entry.line.depth)
        # Words alone under a heading are no order to hold.
        block.is_form |= not kept and bool(block.entries)
        del block.entries[kept:]

    def _outside(self, line: Line, above: Line | None, found: Sorted) -> None:
        if line.depth:
            is_example = above and (above.plain.endswith("example:") or above.plain in EXAMPLES)
            if not (is_example and line.plain in EXAMPLES) and len(line.plain) < 100:
                entry = self._entry(line)
                found.quoted.extend([entry] if isinstance(entry.meaning, Order) else [])
            return
        entry = self._entry(line)
        if entry.meaning or self.orders.is_attempt(entry.bare):
            found.loose.append(entry)
        elif line.plain.lower() != "end":
            found.remarks.append(line)
