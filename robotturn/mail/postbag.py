"""Reads a turn's mail in order of arrival, and decides which block of each counts. Where a mail can
be read two ways, what stood before stands."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from robotturn.game.board import Board
from robotturn.game.faults import Refused
from robotturn.game.orders import Order
from robotturn.game.words import grouped, quoted
from robotturn.mail.addresses import bare, inbox_of, mailboxes
from robotturn.mail.blocks import MOST_TOLD, OrderBlock, Sorted, Sorter, is_advert, is_greeting
from robotturn.mail.entries import ASKS, Doubt, Entry, Word
from robotturn.mail.form import BAD_PASSWORD, FormHeading, squashed
from robotturn.mail.message_text import Letter
from robotturn.mail.quotes import MailLine

_RESEND = "send all your orders again, in one block at the top of a mail"
_MOST_REMEMBERED = 200

CANNOT_BE_READ = "an attachment can be read only if it is plain text"


class SideMail:
    """One side's mail for a turn, in order of arrival."""

    def __init__(self) -> None:
        self.standing: tuple[str, OrderBlock] | None = None  # with its file
        self._sent: dict[str, None] = {}
        self._last = ""
        self._meanings: set[object] = set()

    @property
    def orders(self) -> list[Order]:
        """Those that stand."""
        return [order for _, order in self.standing[1].orders] if self.standing else []

    def choose(
        self, blocks: Sequence[OrderBlock], mail: Sorted, letter: Letter
    ) -> OrderBlock | Doubt | None:
        """`blocks` are the side's, for this turn. None if the mail has nothing new."""
        own = [b for b in blocks if not b.line.depth and not b.is_untouched]
        chosen = self._of_own(own, letter.saved.is_mail) if own else self._of_quoted(blocks, mail)
        if letter.is_automatic and isinstance(chosen, OrderBlock) and chosen.text in self._sent:
            chosen = self._of_copy(chosen)
        self._last = chosen.text if isinstance(chosen, OrderBlock) else self._last
        for block in blocks:
            self.remember(block)
        return chosen

    def remember(self, block: OrderBlock) -> None:
        if not block.is_untouched:
            self._sent[block.text] = None
            self._meanings.update(entry.meaning for entry in block.entries)
            if len(self._sent) > _MOST_REMEMBERED:
                del self._sent[next(iter(self._sent))]

    def _of_copy(self, block: OrderBlock) -> Doubt | None:
        """A mail rule may send a copy long after the mail itself."""
        if block.text == self._last:
            return None
        why = "you have sent this before, and a mail rule brought it, so it may be only a copy"
        return Doubt(block.line.number, why, "if it is meant, add '# again' after its first order")

    def _of_own(self, own: list[OrderBlock], is_mail: bool) -> OrderBlock | Doubt:
        # Below a block, one that it has sent before is a quote that has no marks at all.
        fresh = [own[0], *(b for b in own[1:] if not (is_mail and b.text in self._sent))]
        giving = [block for block in fresh if block.gives_orders] or fresh
        last = giving[-1]
        if is_mail and last.above and any(_meanings(b) != _meanings(last) for b in giving):
            why = "it has two blocks, and either may be the newer"
            return Doubt(last.line.number, why, _RESEND)
        is_old = last.text in self._sent and self.standing and self.standing[1].text != last.text
        is_introduced = last.above and last.above.plain.endswith(":")
        if is_mail and is_old and last.gives_orders and is_introduced:
            why = "these are earlier orders, and may be only a quote"
            return Doubt(last.line.number, why, "to go back to them, send them with no text above")
        others = (entry for block in fresh if block is not last for entry in block.entries)
        talk = [e for e in others if e.meaning and not isinstance(e.meaning, Order)]
        return _with(last, [*last.entries, *talk]) if talk else last

    def _of_quoted(self, blocks: Sequence[OrderBlock], mail: Sorted) -> OrderBlock | Doubt | None:
        filled = [block for block in blocks if not block.is_untouched]
        top = min(filled or blocks, key=lambda block: block.line.depth)
        loose = [entry for entry in mail.loose if entry.meaning]
        inline = [e for e in top.entries if e.line.depth < top.line.depth]
        new_orders = [e for e in (*loose, *inline) if isinstance(e.meaning, Order)]
        old_orders = [e for e in top.entries if isinstance(e.meaning, Order) and e not in inline]
        old_orders += [entry for entry in mail.quoted if entry.meaning in self._meanings]
        if new_orders and old_orders:
            why = "it has new orders beside quoted ones, which may replace one of those or all"
            return Doubt(new_orders[0].line.number, why, _RESEND)
        if loose or inline:
            written = sorted((*mail.loose, *inline), key=lambda entry: entry.line.number)
            return _with(top, written, is_new=True)
        if not filled or any(top.text in text if top.text else not text for text in self._sent):
            return None
        if any(entry.meaning and entry.meaning not in self._meanings for entry in top.entries):
            return top  # the form was filled in where it stands
        if self.standing is None:
            return top
        if _meanings(top) == _meanings(self.standing[1]) or not top.is_closed:
            return None
        why = "its quoted orders are not quite those that were sent"
        return Doubt(top.line.number, why, _RESEND)


def _meanings(block: OrderBlock) -> list[Order]:
    return [entry.meaning for entry in block.entries if isinstance(entry.meaning, Order)]


def _with(block: OrderBlock, entries: list[Entry], is_new: bool = False) -> OrderBlock:
    other = copy(block)
    other.entries = entries
    if is_new:
        other.text = "".join(squashed(entry.line.plain) for entry in entries)
    return other


class Proof(NamedTuple):
    """What the host knows of a mail that bears a side's own address."""

    is_reply: bool = False  # to a mail that the side was sent this turn
    writer: str | None = None  # the side whose message that was
    predates_password: bool = False


@dataclass
class Refusal:
    """Orders that do not count."""

    line: int
    name: str
    side: str | None
    why: str
    is_late: bool = False  # for a turn that has been played
    is_talk: bool = False  # it costs no order
    is_prose: bool = False  # in a reply to a message, or quoted from another side


@dataclass
class Reading:
    """What came of one mail or file."""

    letter: Letter
    headings: list[FormHeading]
    remarks: list[MailLine]
    side: str | None = None  # whose it seems to be
    counted: dict[str, OrderBlock] = field(default_factory=dict)
    held_back: dict[str, OrderBlock] = field(default_factory=dict)  # for a doubt about a line in it
    refusals: list[Refusal] = field(default_factory=list)
    asks: list[Word] = field(default_factory=list)
    is_foreign: bool = False
    proof: Proof = Proof()

    def refuse_line(self, line: MailLine, why: str, **kind: bool) -> None:
        self.refusals.append(Refusal(line.number, "", self.side, why, **kind))

    @property
    def has_news(self) -> bool:
        """In its remarks: not a phone's advertisement, or a side's bare greeting or name."""
        lines = [line.text for line in self.remarks if not is_advert(line.text)]
        if not (self.counted or self.proof.is_reply):
            return bool(lines)
        return not all(is_greeting(line, self.side) for line in lines)

    @property
    def is_machines_own(self) -> bool:
        """Whether a machine sent it, and no person's orders with it."""
        has_orders = self.counted or any(refusal.name for refusal in self.refusals)
        return self.letter.is_automatic and not has_orders

    @property
    def unread_files(self) -> list[str]:
        """A picture among orders that have been read is only an illustration."""
        files = self.letter.unread
        return [file.name for file in files if not (file.is_picture_in_text and self.counted)][:10]


class Postbag:
    """Only the host can give `proof`."""

    def __init__(self, board: Board, proof: Callable[[Letter, str], Proof] | None = None) -> None:
        self.proof = proof
        self.is_hosted = proof is not None
        self.turn = board.turn
        self.sorter = Sorter(board)
        self.sides = {side: SideMail() for side in board.human_sides()}
        self.addresses: dict[str, list[str]] = {}
        for side, colours in board.human_sides().items():
            for email in dict.fromkeys(colour.email for colour in colours if colour.email):
                with suppress(Refused):
                    for mailbox in mailboxes(email):
                        self.addresses.setdefault(bare(mailbox), []).append(side)

    def glance(self, letter: Letter) -> tuple[Reading, Sorted]:
        """Whose it is, without counting it. Raises Refused."""
        mail = self._sorted(letter)
        own_sides = self.addresses.get(letter.sender, ())
        senders = self._sides_at(letter.sender)
        copies = self._take_out_others_forms(mail, senders)
        proofs = ((side, self.proof(letter, side)) for side in own_sides) if self.proof else ()
        proved, proof = max(proofs, key=lambda pair: pair[1].is_reply, default=(None, Proof()))
        for block in mail.blocks:
            own_proof = proof if block.heading.side == proved else Proof()
            objection = self._objection(block, letter, own_proof)
            block.heading = block.heading._replace(objection=objection)
        if proved and proof.is_reply:
            self._add_form(mail, letter, proved)
        headings = [block.heading for block in mail.blocks]
        ours = [heading for heading in headings if not heading.is_foreign]
        own = [b.heading for b in mail.blocks if not b.line.depth and not b.is_untouched]
        is_foreign = bool(headings) and all(heading.is_foreign for heading in own or headings)
        side = next((h.side for h in ours if h.has_password or not h.objection), None)
        side = side or next(iter(own_sides or (senders if copies else ())), None)
        reading = Reading(letter, ours, mail.remarks, side, is_foreign=is_foreign, proof=proof)
        for block in [] if own else [block for block in copies if self._is_new(block)][:1]:
            why = f"orders for {block.heading.side} are only quoted, in another side's mail"
            reading.refuse_line(block.line, why, is_prose=True)
        if self.is_hosted and not letter.is_automatic:
            said = [letter.subject.strip(" .!").lower(), *(e.meaning for e in mail.written)]
            reading.asks = [word for word in ASKS if word in said]
        return reading, mail

    def read(self, letter: Letter) -> Reading:
        """Raises Refused."""
        reading, mail = self.glance(letter)
        blocks = [block for block in mail.blocks if not block.heading.is_foreign]
        own = [block for block in blocks if not block.line.depth and not block.is_untouched]
        is_machines = letter.is_automatic and not _has_persons_words(letter, mail, own)
        if reading.is_foreign or is_machines:
            return reading
        if reading.proof.writer and not own:
            mail = self._without_prose(reading, mail)
        sound = (block for block in blocks if not block.heading.objection)
        valid = grouped((block.heading.side, block) for block in sound if block.heading.side)
        if own:
            valid = {side: found for side, found in valid.items() if any(b in own for b in found)}
        has_loose = any(isinstance(entry.meaning, Order) for entry in mail.loose)
        meant = own or ([] if valid else [b for b in blocks if has_loose or not b.is_untouched][:1])
        for block in meant:
            name, side, objection, turn, *_ = block.heading
            if objection:
                is_late = bool(side and turn and turn < self.turn)
                reading.refusals.append(Refusal(block.line.number, name, side, objection, is_late))
        for side, found in valid.items():
            self._choose(reading, side, found, mail if len(valid) == 1 else mail._replace(loose=[]))
        used = {entry.line for block in reading.counted.values() for entry in block.entries}
        stray = [entry for entry in mail.loose if entry.line not in used]
        chat = (entry.line for entry in mail.loose if self._may_be_chat(entry, entry.line in used))
        reading.remarks = sorted((*mail.remarks, *chat))
        if all(r.is_prose for r in reading.refusals) and (blocks or reading.side):
            self._refuse_stray(reading, stray, has_form=bool(valid))
        return reading

    def _take_out_others_forms(self, mail: Sorted, senders: list[str]) -> list[OrderBlock]:
        """A player who answers an ally's mail may quote the ally's password, and not know it."""
        others = self.sides.keys() - senders if senders else set()
        quotes = (block for block in mail.blocks if block.line.depth or block.is_untouched)
        copies = [b for b in quotes if b.heading.side in others and not b.heading.is_foreign]
        for block in copies:
            mail.blocks.remove(block)
            mail.loose.extend(entry for entry in block.entries if not entry.line.depth)
        return copies

    def _is_new(self, block: OrderBlock) -> bool:
        standing = self.sides[block.heading.side or ""].standing
        has_orders = any(entry.line.depth for entry in block.entries) and block.orders
        return bool(has_orders) and not (standing and standing[1].text == block.text)

    def _objection(self, block: OrderBlock, letter: Letter, proof: Proof) -> str:
        """The heading's own, unless the mail that it came in changes that."""
        heading, side = block.heading, block.heading.side
        # A message may be shown to an ally, and so its secret gives no right to order.
        is_replier = proof.is_reply and not (proof.writer or block.line.is_ours)
        if heading.lacks_password and (is_replier or proof.predates_password):
            return ""
        if heading.objection in BAD_PASSWORD and _is_hosts_own(letter):
            return ""
        if heading.objection or heading.has_password or not side:
            return heading.objection
        # In the host, an address proves a side's name, so it must be the very one.
        exact = self.addresses.get(letter.sender, [])
        senders = exact if self.is_hosted else self._sides_at(letter.sender)
        if side not in senders and (self.is_hosted or senders):
            return f"{side} has no password, so its orders must come from its own address"
        if letter.is_automatic and not proof.is_reply:
            return f"a mail rule sent them, and {side} has no password; send them directly"
        return ""

    def _sides_at(self, address: str) -> list[str]:
        if address in self.addresses:
            return self.addresses[address]
        alike = (known for known in self.addresses if inbox_of(known) == inbox_of(address))
        return [side for known in alike for side in self.addresses[known]]

    def _add_form(self, mail: Sorted, letter: Letter, replier: str) -> None:
        """A reply has the form of the mail that it answers, whether or not it quotes one."""
        if not any(b.heading.side == replier and not b.heading.objection for b in mail.blocks):
            heading = FormHeading(replier, replier, "", self.turn, is_form=True)
            mail.blocks.append(OrderBlock(MailLine(letter.saved.line, "", "", 1), heading, None))

    def _without_prose(self, reading: Reading, mail: Sorted) -> Sorted:
        """What is written to another player is no order or vote, however much it looks like one."""
        prose = [e for e in mail.loose if not (e.is_message or e.meaning in ASKS)]
        for entry in [entry for entry in prose if isinstance(entry.meaning, Order)][:1]:
            why = f"{quoted(entry.line.text, 80)} is in a reply to a player's message"
            why += ", where orders need the form"
            reading.refuse_line(entry.line, why, is_prose=True)
        loose = [entry for entry in mail.loose if entry.is_message or entry.meaning in ASKS]
        return mail._replace(loose=loose, remarks=[*mail.remarks, *(entry.line for entry in prose)])

    def _choose(self, reading: Reading, side: str, blocks: list[OrderBlock], mail: Sorted) -> None:
        known, letter = self.sides[side], reading.letter
        chosen = known.choose(blocks, mail, letter)
        if isinstance(chosen, OrderBlock):
            known.remember(chosen)
            line = chosen.line.number
            has_travelled = known.standing or "received" in letter.headers
            is_last = chosen is blocks[-1] is mail.blocks[-1] and not chosen.is_closed
            is_open = is_last and not (mail.remarks and mail.remarks[-1].number > line)
            if letter.is_cut or (is_open and has_travelled and letter.ends_abruptly):
                chosen = Doubt(line, "the mail was cut off on its way", "please send it again")
            elif doubt := chosen.doubt:
                reading.held_back[side] = chosen
                chosen = doubt
            elif known.standing and chosen.is_unreadable and not self.is_hosted:
                first = chosen.entries[0]
                why = f"{quoted(first.line.text, 80)}: {self.sorter.entries.trouble(first)}"
                chosen = Doubt(line, "no line is an order", why)
        if isinstance(chosen, Doubt):
            stands = ", so the earlier ones stand" if known.standing else ""
            why = f"{chosen.why}{stands}; {chosen.cure}"
            is_talk = side in reading.held_back and not reading.held_back[side].orders
            reading.refusals.append(Refusal(chosen.line, side, side, why, is_talk=is_talk))
        elif chosen:
            reading.counted[side] = chosen
            if chosen.can_stand:
                known.standing = letter.saved.file, chosen

    def _may_be_chat(self, entry: Entry, is_used: bool) -> bool:
        """The host answers all that is for it. Without one, the moderator must see that."""
        if entry.meaning or entry.trouble:
            return not (is_used or self.is_hosted)
        return not (is_used and self.sorter.entries.orders.is_attempt(entry.bare))

    def _refuse_stray(self, reading: Reading, stray: list[Entry], has_form: bool) -> None:
        def matters(entry: Entry) -> bool:
            if self.is_hosted and (entry.meaning or entry.trouble):
                return entry.meaning not in ASKS
            is_order = isinstance(entry.meaning, Order) or (entry.trouble and not entry.is_message)
            return bool(is_order) or not (entry.meaning or reading.counted)

        found = list(filter(matters, stray))
        # Those that can be read all have one fault, which is told once.
        readable = [entry for entry in found if entry.meaning]
        for entry in (*readable[:1], *[e for e in found if not e.meaning][:MOST_TOLD]):
            text = quoted(entry.line.text, 80)
            if entry.meaning and len(readable) > 1:
                text += f", with {len(readable) - 1} more,"
            if not entry.meaning:
                why = f"{text} is not understood: {self.sorter.entries.trouble(entry)}"
            elif self.is_hosted and not has_form:
                why = f"{text} came without this turn's form, and in no reply to a mail of this "
                why += "turn from the host to you; write it in the form of your report"
            else:
                why = f"{text} is outside the block; it goes between the form's first line "
                why += "and 'end'"
            is_talk = all(each.is_message for each in (readable if entry.meaning else [entry]))
            reading.refuse_line(entry.line, why, is_talk=is_talk)

    def _sorted(self, letter: Letter) -> Sorted:
        """Of the plain text, unless the HTML has more of what the writer meant."""
        lines = letter.lines()
        mail = self.sorter.sorted(lines)
        if mail is None:
            raise letter.refusal("has too many blocks of orders")
        if not letter.has_both_versions:
            return mail
        has_comment = any("#" in line.plain for line in lines if not line.depth)
        is_clean = mail.blocks and not (mail.faults or has_comment or mail.has_message)
        if is_clean and not letter.has_struck_text:
            return mail
        try:
            rich = self.sorter.sorted(letter.lines(prefer_html=True))
        except Refused:
            rich = None
        if letter.has_struck_text:
            if rich is None:
                raise letter.refusal("has struck-out text, and is too long to tell which")
            return rich
        if rich is None or not (rich.blocks or rich.loose or not (mail.remarks or mail.loose)):
            return mail
        # With the same words, the HTML has the line ends that the writer typed.
        is_rewrapped = [b.text for b in rich.blocks] == [b.text for b in mail.blocks]
        is_better = rich.faults < mail.faults or (is_rewrapped and rich.faults == mail.faults)
        has_message = mail.has_message and rich.has_message
        return rich if is_better or has_message or not mail.blocks else mail


def _is_hosts_own(letter: Letter) -> bool:
    """Its list of the orders that it played. A side may have a new password by now."""
    path = os.path.abspath(letter.saved.file).replace(os.sep, "/")
    return bool(re.search(r"/host/orders/\d+\.txt$", path))


def _has_persons_words(letter: Letter, mail: Sorted, own: list[OrderBlock]) -> bool:
    """In a mail that a machine sent. A rule that forwards a mail may set all of it as a quote."""
    is_meant = any(entry.meaning and entry.meaning not in ASKS for entry in mail.written)
    filled = mail.blocks if letter.is_forwarded else own
    return not letter.is_auto_reply and (is_meant or any(block.entries for block in filled))
