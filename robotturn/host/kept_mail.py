"""Takes this game's mails out of all that have come, keeps a copy of each, and reads it back."""

import json
import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from hashlib import sha256

from robotturn.formats.typed_text import plain
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.host import troubles
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.outgoing import is_reply, token_answered, write_to, writer_named_in
from robotturn.host.settings import DAY
from robotturn.host.state import MailKind, TroubleKind, Unanswered
from robotturn.host.troubles import set_aside, take_days_notice
from robotturn.mail.addresses import bare
from robotturn.mail.form import game_label, shows_password
from robotturn.mail.mailboxes import NotRead, Saved, in_bytes
from robotturn.mail.message_text import Letter, addresses_in, bounce_in
from robotturn.mail.postbag import Postbag, Proof, Reading
from robotturn.mail.transport import LOOK_BACK, NewMail
from robotturn.render.page import Line

_REPLY_MARKS = r"(?:(?:\w{1,5} ?:|\[[^]]*\]) *)*"  # as in "AW: [list] Re: "
_LONGEST_WORD = 9  # letters; the host's own passwords have ten


class MailFilter:
    def __init__(self, game: HostedGame, began: datetime) -> None:
        self.game = game
        self.began = began
        self.postbag = empty_postbag(game)
        self.seen = set(game.ledger.seen)
        sender = bare(game.settings.sender)
        self.moderators = set(map(bare, game.settings.moderator)) - {sender}
        self.own_addresses = {sender, *self.moderators} - self.postbag.addresses.keys()

    def take(self, found: NewMail) -> None:
        try:
            if isinstance(found.mail, NotRead):
                raise Refused(found.mail.fault)
            letter = Letter(found.mail)
        except Refused as refusal:
            self._pass_over(refusal.faults[0], found.is_filed_away)
            return
        # The host's own mails come here if the moderator has its address, and Gmail files them all.
        if "x-robotturn" in letter.headers or (mark := _mark(letter)) in self.seen:
            return
        reading = self._glance(letter)
        if letter.is_automatic and not self._has_orders(letter, reading):
            if self._is_old(letter) or self._is_moderators_own(letter, reading):
                return
            if self._register_bounce(letter):
                self._remember(mark)
                return
        if doubt := self._doubt_of_game(letter, reading):
            self._remember(mark)
            set_aside(self.game, self.game.path(self._keep(letter)), reading.side, doubt)
        elif self._is_ours(letter, reading, found.is_filed_away):
            self._remember(mark)
            side = reading.side if self._may_answer(letter, reading) else None
            waiting = Unanswered(self._keep(letter), side, letter.delivered, letter.is_cut)
            self.game.ledger.unanswered.append(waiting)

    def _has_orders(self, letter: Letter, reading: Reading) -> bool:
        if letter.is_auto_reply or not reading.side:
            return False
        read = reading_of(empty_postbag(self.game), letter)
        return bool(read and not read.is_machines_own)

    def _is_moderators_own(self, letter: Letter, reading: Reading) -> bool:
        """To tell of the moderator's away message would only bring another."""
        return letter.sender in self.own_addresses and not _has_password(reading)

    def _doubt_of_game(self, letter: Letter, reading: Reading) -> str:
        """Where a mail's orders, and all else about it, disagree on which game it is for."""
        if self._is_old(letter) or letter.sender in self.own_addresses:
            return ""
        if not (answered := token_answered(letter)):
            is_here = self._is_unshared() or self._is_named_in_subject(letter)
            is_stray = reading.is_foreign and reading.side and is_here
            return "it came to this game, but its orders name another" if is_stray else ""
        is_to_ours = answered == self.game.ledger.token
        if is_to_ours and reading.is_foreign:
            return "it answers this game's mail, but its orders name another"
        if not is_to_ours and _has_password(reading) and self._is_named_in_subject(letter):
            return "it has this game's password, but answers another game of this name"
        return ""

    def _is_ours(self, letter: Letter, reading: Reading, is_filed_away: bool) -> bool:
        if reading.is_foreign:
            return False
        if self._is_old(letter):
            own_sides = self.postbag.addresses.get(letter.sender, ())
            is_meant = any(h.lacks_password and h.side in own_sides for h in reading.headings)
            is_meant = is_meant and not self._is_another_games(letter, reading)
            is_ours = is_meant or self._is_surely_ours(letter, reading)
            return is_ours and self._is_still_live(letter, reading)
        is_sure = self._is_surely_ours(letter, reading)
        if is_filed_away:
            # Gmail files what the moderator has sent there too, with the orders that it quotes.
            is_own = letter.sender in self.own_addresses
            return not is_own and (is_sure or self._shows_password(letter))
        if is_sure:
            return True
        if self._is_another_games(letter, reading):
            return False
        turn = self.game.board.turn
        is_slip = any(
            h.side and h.turn == turn and (h.names_game or h.has_near_password)
            for h in reading.headings
        )
        has_left = letter.sender in self.game.ledger.former_addresses
        is_players = reading.side is not None or (has_left and self._is_named_in_subject(letter))
        return is_slip or is_players or self._shows_password(letter)

    def _is_surely_ours(self, letter: Letter, reading: Reading) -> bool:
        if token_answered(letter) == self.game.ledger.token or _has_password(reading):
            return True
        has_orders = any(not heading.objection for heading in reading.headings)
        return has_orders and not self._is_another_games(letter, reading)

    def _shows_password(self, letter: Letter) -> bool:
        """Outside any heading. One that is a common word needs the word 'password' too."""
        try:
            text = " ".join((letter.subject, *(line.text for line in letter.lines())))
        except Refused:
            return False
        is_named = "password" in text.lower()
        passwords = filter(None, self.postbag.sorter.headings.passwords.values())
        telling = (p for p in passwords if is_named or len(p) > _LONGEST_WORD or not p.isalpha())
        return any(shows_password(text, password) for password in telling)

    def _is_another_games(self, letter: Letter, reading: Reading) -> bool:
        if token_answered(letter):
            return not any(heading.has_near_password for heading in reading.headings)
        names_game = any(heading.names_game for heading in reading.headings)
        subject, name = (
            plain(text or "").casefold() for text in (letter.subject, self.game.board.game)
        )
        if names_game or not re.search(r", turn \d+: ", subject):
            return False
        return not re.match(rf"{_REPLY_MARKS}{re.escape(name)}, turn ", subject)

    def _is_named_in_subject(self, letter: Letter) -> bool:
        label = game_label(self.game.board.game).casefold()
        subject = plain(letter.subject).casefold()
        if not label:
            return bool(re.match(rf"{_REPLY_MARKS}turn \d+: ", subject))
        # "frost" is not named in "frost 2".
        return bool(re.search(rf"(?<![\w-]){re.escape(label)}(?![\w-]| \d)", subject))

    def _may_answer(self, letter: Letter, reading: Reading) -> bool:
        """In a shared mailbox, only the moderator can place a player's mail that names no game."""
        game = self.game
        is_named = self._is_named_in_subject(letter) or any(h.names_game for h in reading.headings)
        is_for_now = any(
            h.side == reading.side and h.turn == game.board.turn for h in reading.headings
        )
        is_placed = is_named or self._is_unshared() or is_for_now or bool(reading.asks)
        return is_placed or self._is_surely_ours(letter, reading)

    def _is_unshared(self) -> bool:
        inside = os.path.join(os.path.abspath(self.game.folder), "")
        source = self.game.settings.receive
        return isinstance(source, str) and os.path.abspath(source).startswith(inside)

    def _is_old(self, letter: Letter) -> bool:
        """From before the host's first run."""
        if not self.game.ledger.has_looked:
            return not letter.arrived or letter.arrived[0] < self.began.timestamp()
        delivered = letter.delivered
        # In a rehearsal, what has just come bears the real time, not the game's.
        if not delivered or (_is_today(delivered) and not _is_today(self.game.now.timestamp())):
            return False
        return delivered < int(self.began.timestamp())

    def _is_still_live(self, letter: Letter, reading: Reading) -> bool:
        """Old mail is for the turn in which the host took over; the rest has been dealt with."""
        turns = [heading.turn or 0 for heading in reading.headings]
        is_recent = not letter.arrived or letter.arrived[0] >= (self.began - LOOK_BACK).timestamp()
        is_for_now = not turns or max(turns) >= self.game.board.turn
        return is_recent and is_for_now and self.game.turn.opened == self.began

    def _glance(self, letter: Letter) -> Reading:
        try:
            return self.postbag.glance(letter)[0]
        except Refused:
            sides = self.postbag.addresses.get(letter.sender, ())
            return Reading(letter, [], [], next(iter(sides), None))

    def _keep(self, letter: Letter) -> str:
        game, ledger = self.game, self.game.ledger
        ledger.count += 1
        # With the token, a state that is started afresh writes over no earlier mail.
        name = f"{ledger.count:05}-{ledger.token[:4]}.eml"
        file = os.path.join("mail", f"{game.board.turn:03}", name)
        game.keep({game.path(file): letter.saved.data})
        return file

    def _register_bounce(self, letter: Letter) -> bool:
        """Whether it is a bounce of one of this game's mails."""
        game, bounce = self.game, bounce_in(letter)
        marks = (game.ledger.thread, f"Subject: {game.title}: ")
        if not bounce or not any(mark.encode() in letter.saved.data for mark in marks):
            return False
        players = self.postbag.addresses
        if letter.sender in players and not letter.is_auto_reply:  # a player who is a postmaster
            return False
        # Where the mail was forwarded, only the returned copy has the address that we know.
        failed = [a for a in bounce.addresses if a in players] or addresses_in(letter)
        # A warning that bounces in its turn must not lead to another, for ever.
        is_the_moderators = self.moderators.intersection((*bounce.addresses, *failed))
        sides = {side: address for address in failed for side in players.get(address, ())}
        if is_the_moderators or not sides:
            game.journal.warn(f"{game.title}: a mail came back undelivered: {bounce.why}")
            return True
        for side, address in sides.items():
            why = f"{address}: {bounce.why}"
            if side in game.ledger.troubled(TroubleKind.BOUNCED):
                set_aside(game, game.path(self._keep(letter)), side, f"one more came back: {why}")
            else:
                take_days_notice(game, side)
                troubles.begin(game, TroubleKind.BOUNCED, why, side)
        return True

    def _pass_over(self, fault: Fault, is_filed_away: bool) -> None:
        game, mark = self.game, short_hash(fault.place.encode(errors="replace"))
        if is_filed_away or mark in self.seen:
            return
        self._remember(mark)
        if game.ledger.has_looked:
            game.journal.warn(f"{game.title}: a mail was passed over: {fault}")
            advice = "If it is a player's, ask them to send it again as plain text."
            write_to(game, None, MailKind.WARNING, [Line(f"Passed over: {fault}."), Line(advice)])

    def _remember(self, mark: str) -> None:
        self.seen.add(mark)
        self.game.ledger.seen.append(mark)


def _mark(letter: Letter) -> str:
    """The same wherever the mail is found, whatever headers a mail program has added since."""
    text = letter.saved.data.replace(b"\r\n", b"\n")
    body = text.partition(b"\n\n")[2] if letter.saved.is_mail else text
    about = [
        letter.headers.get(key, "").split() for key in ("message-id", "from", "date", "received")
    ]
    if not any(letter.headers.get(key) for key in ("message-id", "date", "received")):
        about.append([os.path.basename(letter.saved.file).partition(":")[0]])
    return sha256(json.dumps(about).encode() + body.strip()).hexdigest()[:24]


def _has_password(reading: Reading) -> bool:
    return any(heading.has_password for heading in reading.headings)


def _is_today(stamp: float) -> bool:
    return abs(time.time() - stamp) < DAY.total_seconds()


def empty_postbag(game: HostedGame) -> Postbag:
    return Postbag(game.board, partial(_proof, game))


def _proof(game: HostedGame, letter: Letter, side: str) -> Proof:
    is_early = side in game.given_passwords
    if is_reply(game, letter, side):
        # Up to 1.2.0, only its subject told a message from other mail.
        return Proof(True, writer_named_in(game, letter.subject), is_early)
    writer = next((w for w in game.board.human_sides() if is_reply(game, letter, side, w)), None)
    return Proof(writer is not None, writer, is_early)


def postbag_after(game: HostedGame, files: Iterable[str]) -> Postbag:
    """One that has read these mails, and so knows a quote of them."""
    postbag = empty_postbag(game)
    for file in dict.fromkeys(files):
        with suppress(Refused):
            postbag.read(kept_letter(game, file))
    return postbag


def kept_letter(game: HostedGame, file: str, delivered: float | None = None) -> Letter:
    path = game.path(file)
    data = game.read(path)
    saved = next((mail for mail in in_bytes(path, data) if isinstance(mail, Saved)), None)
    return Letter((saved or Saved(path, data))._replace(arrived=delivered))


def reading_of(postbag: Postbag, letter: Letter) -> Reading | None:
    return if_readable(lambda: postbag.read(letter))
