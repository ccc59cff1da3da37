"""What the host does about the players' mails: it takes their orders, and sends receipts."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timezone

from msgspec.structs import replace

from robotturn.game.orders import by_colour
from robotturn.game.words import quoted, with_stop
from robotturn.host import troubles
from robotturn.host.deadline_mails import deadline_lines
from robotturn.host.due import LATE, given_back, owing, usual_time
from robotturn.host.game import HostedGame
from robotturn.host.kept_mail import empty_postbag, kept_letter, postbag_after, reading_of
from robotturn.host.outgoing import write_to
from robotturn.host.pages import Taken, receipt_page
from robotturn.host.player_requests import (
    act_on,
    leave_to_moderator,
    pass_messages,
    pass_on,
    send_what_is_asked,
    set_aside_as_automatic,
)
from robotturn.host.reporting import foreseen, voids
from robotturn.host.state import Loss, MailKind, Phase, Side, TroubleKind
from robotturn.host.troubles import set_aside
from robotturn.mail.blocks import MOST_TOLD, OrderBlock, Sorter
from robotturn.mail.entries import ASKS
from robotturn.mail.inbox import by_arrival
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import CANNOT_BE_READ, Postbag, Proof, Reading
from robotturn.referee.fog import side_view
from robotturn.render.page import Line, item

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
        unreached = game.ledger.unreported | {
            t.about for t in game.ledger.ongoing(TroubleKind.BOUNCED)
        }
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
