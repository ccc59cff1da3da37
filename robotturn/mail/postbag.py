"""Reads a turn's mail in order of arrival, and notes what came of each."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from robotturn.game.board import Board
from robotturn.game.faults import Refused
from robotturn.game.orders import Order
from robotturn.game.words import quoted
from robotturn.mail.addresses import bare, mailboxes
from robotturn.mail.blocks import MOST_TOLD, Block, Sorted, Sorter
from robotturn.mail.entries import ASKS, Doubt, Entry, Word
from robotturn.mail.form import Heading
from robotturn.mail.message_text import Letter
from robotturn.mail.quotes import MailLine
from robotturn.mail.standing_orders import SideMail

CANNOT_BE_READ = "an attachment can be read only if it is plain text"


@dataclass
class Refusal:
    """Orders that do not count."""

    line: int
    name: str
    side: str | None
    why: str
    is_late: bool = False  # for a turn that has been played
    is_talk: bool = False  # it costs no order


@dataclass
class Reading:
    """What came of one mail or file."""

    letter: Letter
    headings: list[Heading]
    remarks: list[MailLine]
    side: str | None = None  # whose it seems to be
    counted: dict[str, Block] = field(default_factory=dict)
    held_back: dict[str, Block] = field(default_factory=dict)  # for a doubt about a line in it
    refusals: list[Refusal] = field(default_factory=list)
    asks: list[Word] = field(default_factory=list)
    is_foreign: bool = False
    is_reply: bool = False  # to a mail of this turn

    @property
    def unread_files(self) -> list[str]:
        """A picture among orders that have been read is only an illustration."""
        files = self.letter.unread
        return [file.name for file in files if not (file.is_picture_in_text and self.counted)][:10]


class Postbag:
    """The host gives `is_reply`: whether a mail answers one that a side was sent this turn."""

    def __init__(self, board: Board, is_reply: Callable[[Letter, str], bool] | None = None) -> None:
        self.is_reply = is_reply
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
        replier = None
        if self.is_reply:
            replier = next((side for side in own_sides if self.is_reply(letter, side)), None)
            self._check_sender(mail, letter, replier)
        headings = [block.heading for block in mail.blocks]
        ours = [heading for heading in headings if not heading.is_foreign]
        own = [b.heading for b in mail.blocks if not b.line.depth and not b.is_untouched]
        is_foreign = bool(headings) and all(heading.is_foreign for heading in own or headings)
        side = next((h.side for h in ours if h.has_password or not h.objection), None)
        side = side or next(iter(own_sides), None)
        reading = Reading(
            letter, ours, mail.remarks, side, is_foreign=is_foreign, is_reply=bool(replier)
        )
        if self.is_reply:
            said = [letter.subject.strip(" .!").lower(), *(e.meaning for e in mail.written)]
            reading.asks = [word for word in ASKS if word in said]
        return reading, mail

    def read(self, letter: Letter) -> Reading:
        """Raises Refused."""
        reading, mail = self.glance(letter)
        if reading.is_foreign or letter.is_automatic:
            return reading
        blocks = [block for block in mail.blocks if not block.heading.is_foreign]
        own = [block for block in blocks if not block.line.depth and not block.is_untouched]
        valid: dict[str, list[Block]] = {}
        for block in blocks:
            if block.heading.side and not block.heading.objection:
                valid.setdefault(block.heading.side, []).append(block)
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
        if not reading.refusals and (blocks or reading.side):
            self._refuse_stray(reading, stray, has_form=bool(valid))
        return reading

    def _check_sender(self, mail: Sorted, letter: Letter, replier: str | None) -> None:
        """A reply has the form of the mail that it answers, whether or not it quotes one."""
        for block in mail.blocks:
            heading, side = block.heading, block.heading.side
            is_vouched = heading.has_password or side in self.addresses.get(letter.sender, ())
            if side and not (heading.objection or is_vouched):
                objection = f"{side} has no password, so its orders must come from its own address"
                block.heading = heading._replace(objection=objection)
            elif side == replier and heading.lacks_password and not block.line.is_ours:
                block.heading = heading._replace(objection="")
        has_form = any(b.heading.side == replier and not b.heading.objection for b in mail.blocks)
        if replier and not has_form:
            heading = Heading(replier, replier, "", self.turn, is_form=True)
            mail.blocks.append(Block(MailLine(letter.saved.line, "", "", 1), heading, None))

    def _choose(self, reading: Reading, side: str, blocks: list[Block], mail: Sorted) -> None:
        known, letter = self.sides[side], reading.letter
        chosen = known.choose(blocks, mail, letter.saved.is_mail)
        if isinstance(chosen, Block):
            known.remember(chosen)
            line = chosen.line.number
            has_travelled = known.standing or "received" in letter.headers
            is_last = (
                blocks[-1] is mail.blocks[-1] and chosen is blocks[-1] and not chosen.is_closed
            )
            is_open = is_last and not (mail.remarks and mail.remarks[-1].number > line)
            if letter.is_cut or (is_open and has_travelled and letter.ends_abruptly):
                chosen = Doubt(line, "the mail was cut off on its way", "please send it again")
            elif doubt := chosen.doubt:
                reading.held_back[side] = chosen
                chosen = doubt
            elif known.standing and chosen.is_unreadable and not self.is_reply:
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
            return not (is_used or self.is_reply)
        return not (is_used and self.sorter.entries.orders.is_attempt(entry.bare))

    def _refuse_stray(self, reading: Reading, stray: list[Entry], has_form: bool) -> None:
        def matters(entry: Entry) -> bool:
            if self.is_reply and (entry.meaning or entry.trouble):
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
            elif self.is_reply and not has_form:
                why = (
                    f"{text} came without this turn's form, and in no reply to a mail of this turn"
                )
            else:
                why = (
                    f"{text} is outside the block; it goes between the form's first line and 'end'"
                )
            is_talk = all(each.is_message for each in (readable if entry.meaning else [entry]))
            reading.refusals.append(
                Refusal(entry.line.number, "", reading.side, why, is_talk=is_talk)
            )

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
