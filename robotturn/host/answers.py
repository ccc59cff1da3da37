"""What the host does about a player's mail: it takes the orders, votes and requests, passes on
messages, and sends a receipt. Any other words are for the moderator to read."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timezone

from msgspec.structs import replace

from robotturn.game.faults import Refused
from robotturn.game.orders import by_colour
from robotturn.game.words import listing, quoted, with_stop
from robotturn.host import troubles
from robotturn.host.deadline_mails import deadline_lines
from robotturn.host.due import LATE, given_back, owing, usual_time
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.kept_mail import empty_postbag, kept_letter, postbag_after, reading_of
from robotturn.host.leaving import successor
from robotturn.host.outgoing import write_to
from robotturn.host.pages import Taken, help_page, misdirected_page, receipt_page, words_of
from robotturn.host.reporting import foreseen, send_report, voids
from robotturn.host.state import Loss, MailKind, Phase, Side, TroubleKind
from robotturn.host.troubles import set_aside
from robotturn.mail.addresses import bare
from robotturn.mail.blocks import MOST_TOLD, OrderBlock, Sorter
from robotturn.mail.entries import ASKS, Message, Word
from robotturn.mail.form import shows_password
from robotturn.mail.inbox import by_arrival
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import CANNOT_BE_READ, Postbag, Proof, Reading
from robotturn.referee.fog import side_view
from robotturn.render.page import GAP, Line, item

_MOST_LINES = 200
_PASSED_ON = (
    "Your other words have gone to the moderator. To write to a player, start a "
    "line with 'tell NAME:'."
)
_NOT_TO_WRITER = (
    "Your reply has not gone to {0}, and its words are no orders. To answer, start a line with "
    "'tell {0}:'. To change your orders, reply to your report."
)
_ONLY_MODERATOR = "Only the moderator has had it."
_OVERTAKEN = "This mail was found only after a later one of yours, so nothing in it counts."

_VOTES = {
    "draw": "You vote for a draw. The vote lapses with this turn, or if you write 'no draw'.",
    "no draw": "You do not vote for a draw.",
}
_NEEDS_PASSWORD = (
    "'resign' does not count without your password. Write it in the form of your report; "
    "'report' gets you that again."
)
_HAS_PASSWORD = (
    "Your message to {} was not sent: it has your password, with which anyone can give your "
    "orders. Send it again without that."
)
_TOO_MANY = "You have sent as many messages as a day allows, so the rest were not sent."
_MOST_MESSAGES = 50  # of one mail; it is more than a day allows
_MOST_FILES = 10


def answer_all(game: HostedGame) -> None:
    waiting = {}
    for mail in game.ledger.unanswered:
        letter = kept_letter(game, mail.file, mail.delivered)
        letter.is_cut |= mail.is_cut
        waiting[letter] = mail
    postbag = postbag_after(game, (file for s in game.turn.sides.values() for file in s.mail))
    for letter in by_arrival(list(waiting)):
        name, written = waiting[letter].side, game.ledger.count
        if name and name in game.people:
            game.say(f"read a mail from {name}", f"read a mail from {name}")
            _Answer(game, postbag, letter, name).give(waiting[letter].file)
        else:
            leave_to_moderator(game, postbag, letter)
        if game.ledger.count == written:
            set_aside(game, letter.saved.file, name, "it is past the day's limit of answers")
    game.ledger.unanswered = []


class _Answer:
    """To one mail, which is `name`'s, but may have another side's orders too."""

    def __init__(self, game: HostedGame, postbag: Postbag, letter: Letter, name: str) -> None:
        self.game = game
        self.postbag = postbag
        self.letter = letter
        self.name = name
        self.arrived = _arrival(game, letter)
        self.proof = Proof()

    def give(self, file: str) -> None:
        game, letter, name = self.game, self.letter, self.name
        heard = game.turn.sides.get(name, Side()).heard
        is_overtaken = bool(letter.delivered and letter.delivered < heard)
        reading = reading_of(empty_postbag(game) if is_overtaken else self.postbag, letter)
        if letter.is_automatic and (not reading or reading.is_machines_own):
            set_aside_as_automatic(game, reading or Reading(letter, [], [], name))
            return
        if not reading:
            pass_on(game, letter, name, [])
            self._take_and_receipt(name, None, ["Your mail cannot be read."], [])
            return
        self.proof, is_open = reading.proof, game.turn.phase is Phase.OPEN
        faults, blocks = list(_faults(game, name, reading)), dict(reading.counted)
        if is_open and is_overtaken and blocks:
            faults, blocks = [_OVERTAKEN], {}
        elif is_open and name in game.turn.sides:
            lost = [refusal.why for refusal in reading.refusals if not refusal.is_talk]
            side = with_refusals(game.turn.sides[name], lost)
            kept = () if letter.is_cut or is_overtaken else (file,)
            game.turn = game.turn.with_side(name, replace(side, mail=(*side.mail, *kept)))
        done, block = self._pass_on_remarks(reading), blocks.pop(name, None)
        if block and game.board.result:
            done = [*pass_messages(game, name, block), *done]
        if not reading.asks or faults or done or (block and not _only_asks(block)):
            self._take_and_receipt(name, block, faults, done)
        for other in filter(game.turn.sides.__contains__, blocks if is_open else ()):
            self._take_and_receipt(other, blocks[other], [], [])
        send_what_is_asked(game, name, reading.asks)

    def _pass_on_remarks(self, reading: Reading) -> list[Line]:
        """In a mail that is held back, they may be part of a private letter."""
        is_chat = reading.has_news and not reading.held_back
        remarks = [line.text for line in reading.remarks] if is_chat else []
        has_gone = False
        if remarks or reading.unread_files:
            has_gone = pass_on(self.game, self.letter, self.name, remarks) and bool(remarks)
        writer = reading.proof.writer
        if writer and not (reading.counted or reading.held_back or reading.asks):
            return [item(_NOT_TO_WRITER.format(writer)), *[item(_ONLY_MODERATOR)] * has_gone]
        return [item(_PASSED_ON)] * has_gone

    def _take_and_receipt(
        self, name: str, block: OrderBlock | None, faults: list[str], done: list[Line]
    ) -> None:
        game, taken = self.game, None
        before = game.turn.sides.get(name) if game.turn.phase is Phase.OPEN else None
        if before and block:
            faults = [*faults, *self._take(name, block)]
            is_own = name in self.postbag.addresses.get(self.letter.sender, ())
            acts, refused = act_on(game, name, block, is_own and self.proof.is_reply, is_own)
            faults, done = [*faults, *refused], [*acts, *done]
        side = game.turn.sides[name] if before else Side()
        if before and block and block.can_stand:
            shares = by_colour(game.board, name, side.orders or ())
            view = side_view(game.board, name)
            taken = Taken(view, shares, foreseen(game.board, shares), before.orders)
        is_needed = bool(before and faults)
        if is_needed:
            game.turn = game.turn.with_side(name, replace(side, is_faultless=False))
        is_changed = before and (side.orders, side.resigns) != (before.orders, before.resigns)
        if not (game.use_allowance("receipts", name) or is_changed):
            return
        if is_needed and game.now - self.arrived > LATE:
            game.turn = given_back(owing(game.turn, name, game.now), game.now, Loss.LATE_MAIL)
        timing = deadline_lines(game) if before else []
        write_to(
            game,
            name,
            MailKind.RECEIPT,
            receipt_page(side, taken, faults, done, timing),
            answers=self.letter,
            due=self.arrived if is_needed else None,
            lists_orders=taken is not None,
        )

    def _take(self, name: str, block: OrderBlock) -> list[str]:
        """Gives what is wrong with it."""
        game, sorter = self.game, self.postbag.sorter
        side = with_block(game.turn.sides[name], block, sorter)
        if block.can_stand or any(_is_vote(entry.meaning) for entry in block.entries):
            heard = min(self.letter.delivered or side.heard, game.now.timestamp())
            side = replace(side, heard=heard)
        faults = [
            f"{quoted(entry.line.text, 200)} is not understood: {why}"
            for entry, why in sorter.unread(block)
        ]
        if block.can_stand:
            faults += voids(game.board, name, side.orders or ())[:_MOST_LINES]
            side = replace(side, ordered=game.now, is_faultless=not faults, waits=False, skipped=())
            side = replace(side, owed_since=None) if self._has_had_news(name) else side
            self._register_orders(name)
        game.turn = game.turn.with_side(name, side)
        return faults

    def _has_had_news(self, name: str) -> bool:
        """Whether it wrote these orders knowing what it was given time for."""
        game, owed_since = self.game, self.game.turn.sides[name].owed_since
        unreached = game.ledger.unreported | game.ledger.troubled(TroubleKind.BOUNCED)
        wrote = _delivery(game, self.letter) or game.now
        return name not in unreached and not (owed_since and wrote <= owed_since)

    def _register_orders(self, name: str) -> None:
        game = self.game
        if game.turn.has_no_orders and game.now >= usual_time(game.turn, game.settings):
            game.turn = given_back(game.turn, game.now, Loss.REVIVAL)
        troubles.mend(game, TroubleKind.NO_ORDERS)
        game.ledger.withdraw(lambda mail: mail.side == name and mail.kind is MailKind.REMINDER)


def with_block(side: Side, block: OrderBlock, sorter: Sorter) -> Side:
    unread = tuple((entry.line.text[:200], why) for entry, why in sorter.unread(block))
    if block.can_stand:
        return replace(side, orders=tuple(order for _, order in block.orders), unread=unread)
    return replace(side, unread=tuple(dict.fromkeys((*side.unread, *unread)))[:MOST_TOLD])


def with_refusals(side: Side, reasons: Sequence[str]) -> Side:
    return replace(side, skipped=tuple(dict.fromkeys((*side.skipped, *reasons)))[:MOST_TOLD])


def _faults(game: HostedGame, name: str, reading: Reading) -> Iterator[str]:
    board = game.board
    blocks = reading.counted.values()
    is_refused = any(not refusal.is_talk for refusal in reading.refusals)
    if board.result and (is_refused or any(block.gives_orders for block in blocks)):
        yield f"The game is over, so it is too late for orders: {board.result}."
        return
    is_out = name not in game.turn.sides and not board.result
    if is_out and not all(map(_only_asks, blocks)):
        yield f"{name} is eliminated, so nothing was sent or changed."
    for refusal in reading.refusals[:_MOST_LINES]:
        late = ". They came too late: that turn has been played" if refusal.is_late else ""
        whose = "Your orders" if refusal.side == name else f"Orders for {quoted(refusal.name, 80)}"
        what = f"{whose} do not count" if refusal.name else "A line does not count"
        what = "Nothing was sent or changed" if refusal.side in reading.held_back else what
        yield with_stop(f"{what}: {refusal.why}{late}")
    for file in reading.unread_files:
        yield f"The attachment {quoted(file, 80)} was not read or passed on: {CANNOT_BE_READ}."


def _only_asks(block: OrderBlock) -> bool:
    return not block.gives_orders and all(entry.meaning in ASKS for entry in block.entries)


def _is_vote(meaning: object) -> bool:
    """Or another word that a later mail may take back."""
    return isinstance(meaning, str) and meaning not in ASKS


def _delivery(game: HostedGame, letter: Letter) -> datetime | None:
    """None if it is not known, or cannot be right."""
    stamp = letter.arrived[0] if letter.arrived else 0
    is_possible = game.turn.opened.timestamp() <= stamp <= game.now.timestamp()
    return datetime.fromtimestamp(stamp, timezone.utc) if is_possible else None


def _arrival(game: HostedGame, letter: Letter) -> datetime:
    """A mail with no time on it gets the benefit of the doubt: it came by the deadline."""
    return _delivery(game, letter) or min(game.now, game.turn.deadline)


def act_on(
    game: HostedGame, name: str, block: OrderBlock, is_reply: bool, is_own_address: bool
) -> tuple[list[Line], list[str]]:
    """What was done, and what could not be."""
    words = [entry.meaning for entry in block.entries if isinstance(entry.meaning, str)]
    faults = []
    # From elsewhere, a password in a quote may be an ally's reply to all.
    has_password = block.heading.has_password and (is_own_address or not block.line.depth)
    is_proved = has_password or (is_reply and not game.board.password(name))
    if "resign" in words and not is_proved:
        words, faults = [word for word in words if word != "resign"], [_NEEDS_PASSWORD]
    return [*map(item, _follow(game, name, words)), *pass_messages(game, name, block)], faults


def pass_messages(game: HostedGame, name: str, block: OrderBlock) -> list[Line]:
    """Says what was sent, for the receipt."""
    done: list[Line] = []
    messages = dict.fromkeys(e.meaning for e in block.entries if isinstance(e.meaning, Message))
    for message in list(messages)[:_MOST_MESSAGES]:
        if shows_password(message.text, game.board.password(name)):
            done.append(item(_HAS_PASSWORD.format(listing(message.to) or "everyone")))
            continue
        lines = _deliver(game, name, message, is_alone=len(block.entries) == 1)
        if lines is None:
            return [*done, item(_TOO_MANY)]
        done += lines
    return done + [item(_TOO_MANY)] * (len(messages) > _MOST_MESSAGES)


def send_what_is_asked(game: HostedGame, name: str, asks: Sequence[Word]) -> None:
    if not asks or not game.use_allowance("asks", name):
        return
    if "help" in asks:
        write_to(game, name, MailKind.HELP, help_page())
    if "report" in asks:
        send_report(game, name)


def _follow(game: HostedGame, name: str, words: Sequence[Word]) -> Iterator[str]:
    """Of two that disagree, the later counts."""
    side = game.turn.sides[name]
    if "wait" in words:
        side = replace(side, waits=True)
        yield "This turn will not be played before its deadline."
    for vote in [word for word in words if word in _VOTES][-1:]:
        side = replace(side, votes_for_draw=vote == "draw")
        yield _VOTES[vote]
    for word in [word for word in words if word in ("resign", "no resign")][-1:]:
        resigns = word == "resign"
        if resigns != side.resigns and game.use_allowance("resignations", name):
            _tell_moderator(game, name, resigns)
        side = replace(side, resigns=resigns)
        then = f"After this turn, the computer plays {name}, as {successor(game.board, name)}."
        yield f"You resign, and can no longer win. {then}" if resigns else "You do not resign."
    game.turn = game.turn.with_side(name, side)


def _tell_moderator(game: HostedGame, name: str, resigns: bool) -> None:
    news = f"{name} has taken back the resignation."
    if resigns:
        news = (
            f"{name} resigns, and can take that back until this turn is played. Then the computer "
            "takes over, unless you have given the side to another person with host replace."
        )
    write_to(game, None, MailKind.NOTICE, [Line(news)])


def _deliver(game: HostedGame, name: str, message: Message, is_alone: bool) -> list[Line] | None:
    """None past the day's cap. Orders that are sent again bring their messages with them, so a
    message goes to a side once a turn, unless it is all that the mail has."""
    people = game.people if game.board.result else game.people_in_play
    everyone = [other for other in people if other != name]
    whom = [other for other in message.to if other in game.people] if message.to else everyone
    absent = [other for other in message.to if other not in whom] if message.to or whom else [""]
    lines = [
        item(f"No person plays {other or 'another side'}, so your message was not sent there.")
        for other in absent
    ]
    side = game.turn.sides.get(name, Side())
    marks = {o: short_hash(repr((o, "".join(message.text.split()))).encode()) for o in whom}
    new = [other for other in whom if is_alone or marks[other] not in side.told]
    if new and not game.use_allowance("messages", name):
        return None
    quote = words_of(message.text.splitlines())
    for other in new:
        others = [each for each in whom if each != other]
        went = listing(["you", *others]) if others else "you alone"
        went = went if message.to else "everyone"
        advice = f"It went to {went}. To answer, reply with 'tell {name}: ...'."
        page = [Line(advice), GAP, *quote]
        write_to(game, other, MailKind.MESSAGE, page, f"message from {name}", writer=name)
    told = dict.fromkeys((*side.told, *marks.values()))
    if name in game.turn.sides:
        game.turn = game.turn.with_side(name, replace(side, told=tuple(told)))
    if held := [other for other in new if other in game.ledger.unreachable]:
        lines.append(item(f"Mail to {listing(held)} is held up at present, so it may be late."))
    if old := [other for other in whom if other not in new]:
        lines.append(item(f"Not sent again to {listing(old)}, who had it already:"))
    if new:
        lines.append(item(f"Your message to {listing(new)} is on its way:"))
    return [*lines, *quote] if whom else lines


def pass_on(game: HostedGame, letter: Letter, side: str | None, lines: Sequence[str]) -> bool:
    if not game.use_allowance("remarks", side or ""):
        set_aside(game, letter.saved.file, side, "it is past the day's 20 remarks")
        return False
    who = side or f"{quoted(letter.sender, 80)}, which was not answered"
    about = f"Its subject is {quoted(letter.subject, 150)}. The whole mail is kept in host/mail/."
    if side and letter.sender not in map(bare, game.addresses(side)):
        about = f"It came from {quoted(letter.sender, 80)}, which is not {side}'s. {about}"
    files = (quoted(file.name, 80) for file in letter.unread[:_MOST_FILES])
    unread = [Line(f"Its attachment {name} could not be read.") for name in files]
    page = [Line(about), *unread, GAP, *words_of(lines[:_MOST_LINES])]
    write_to(game, None, MailKind.REMARKS, page, f"message from {who}")
    return True


def set_aside_as_automatic(game: HostedGame, reading: Reading) -> None:
    letter = reading.letter
    is_reply = letter.is_auto_reply
    what = "an away message or a bounce" if is_reply else "a machine's, with nothing new"
    why = f"it is {what}, so it gives no orders. It is from {quoted(letter.sender, 80)}"
    set_aside(game, letter.saved.file, reading.side, f"{why}, on {quoted(letter.subject, 150)}")


def leave_to_moderator(game: HostedGame, postbag: Postbag, letter: Letter) -> None:
    """Orders from an unknown address are not answered there: the side hears at its own."""
    try:
        reading = postbag.glance(letter)[0]
        lines = [line.text for line in letter.lines() if not (line.depth or line.is_mark)]
    except Refused:
        reading, lines = Reading(letter, [], []), []
    if letter.is_automatic:
        set_aside_as_automatic(game, reading)
        return
    is_stranger = not reading.side and letter.sender not in game.ledger.former_addresses
    meant = {
        heading.side: heading.objection
        for heading in reading.headings
        if heading.side in game.turn.sides and heading.turn == game.board.turn and is_stranger
    }
    written = game.ledger.count
    for name, objection in meant.items() if game.turn.phase is Phase.OPEN else ():
        if name and game.use_allowance("misdirected", name):
            page = misdirected_page(objection, deadline_lines(game))
            write_to(game, name, MailKind.RECEIPT, page)
    if game.ledger.count == written or reading.has_news:
        pass_on(game, letter, None, lines)
