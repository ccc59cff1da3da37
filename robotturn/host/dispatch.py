"""Sending the mails that wait, and what follows when one is refused or late."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from robotturn.game.faults import Refused
from robotturn.game.words import listing
from robotturn.host import troubles
from robotturn.host.due import LATE, given_back, given_back_within_patience, owing
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.outgoing import release, unsent_file
from robotturn.host.state import REFUSALS, FailedSend, Loss, MailKind, Phase, TroubleKind, Unsent
from robotturn.mail.addresses import address_in
from robotturn.mail.compose import address_lines
from robotturn.mail.transport import MailRefused, MailTrouble, Sender
from robotturn.moderator.envelope import recipients

# After each refusal in turn; the last goes on.
_WAITS = [timedelta(minutes=minutes) for minutes in (0, 10, 20, 40, 80, 160, 240)]
_FROM = re.compile(rb"\AFrom: .*\n(?: .*\n)*")


class Dispatch:
    """For one command, in which no mail is tried twice."""

    def __init__(self, game: HostedGame) -> None:
        self.game = game
        self.could_not_send = game.ledger.cannot_send
        self._tried: set[int] = set()
        self._is_server_down = False
        self._sender: Sender | None = None

    def send_all(self) -> None:
        game, tried = self.game, len(self._tried)
        try:
            while not self._is_server_down and (mail := self._next()):
                game.save()
                self._tried.add(mail.number)
                self._try(mail)
        finally:
            if self._sender:
                self._sender.close()
        game.save()
        if len(self._tried) > tried and not game.dry_run:
            self._sweep()

    def _next(self) -> Unsent | None:
        """The bulletin is last, so that it knows how the others fared."""
        ledger = self.game.ledger
        others = (mail for mail in ledger.unsent if mail.number != ledger.bulletin)
        if mail := next(filter(self._is_due, others), None):
            return mail
        troubles.write_bulletin(self.game)
        return next(filter(self._is_due, ledger.unsent), None)

    def _is_due(self, mail: Unsent) -> bool:
        if mail.number in self._tried or self._is_for_leaver(mail):
            return False
        if not mail.refusal or mail.refusal.route != self._route(mail):
            return True
        return bool(mail.refusal.next_try and mail.refusal.next_try <= self.game.now)

    def _is_for_leaver(self, mail: Unsent) -> bool:
        """While the game is paused, an old board may name a player who has left."""
        ledger = self.game.ledger
        return bool(ledger.paused and mail.side and self.game.holder(mail.side) in ledger.leavers)

    def _try(self, mail: Unsent) -> None:
        game = self.game
        if mail.only_for and not self._recipients(mail):  # the address has been taken off
            game.ledger.unsent.remove(mail)
            return
        try:
            partly_refused = self._hand_over(mail)
        except MailTrouble as trouble:
            self._is_server_down = True
            troubles.begin(game, TroubleKind.SENDING, str(trouble))
        except MailRefused as refused:
            if mail.only_for:
                game.ledger.unsent.remove(mail)
                self._keep_for(mail, dict.fromkeys(mail.only_for, refused))
            elif refused.is_too_large and self._can_shrink(mail):
                from robotturn.host.reporting import send_smaller

                send_smaller(game, mail, str(refused))
            else:
                self._register_refused(mail, refused)
        else:
            self._register_sent(mail, partly_refused)

    def _can_shrink(self, mail: Unsent) -> bool:
        """While the game is paused, the board may be one that no player has seen."""
        game = self.game
        return bool(mail.extras) and mail.turn == game.board.turn and game.turn.stamp == game.stamp

    def _recipients(self, mail: Unsent) -> list[str]:
        boxes = self.game.addresses(mail.side)
        return [box for box in boxes if address_in(box) in mail.only_for or not mail.only_for]

    def _hand_over(self, mail: Unsent) -> Mapping[str, MailRefused]:
        game, to = self.game, self._recipients(mail)
        if not to:
            raise MailRefused(_why_no_address(game, mail.side), True)
        try:
            written = game.read(unsent_file(game, mail.number))
        except Refused as refusal:
            raise MailRefused(str(refusal)) from None
        if game.dry_run:
            return {}
        # Either address may have been mended since the mail was written.
        head = address_lines(game.settings.sender, tuple(to))
        whom = (mail.side or "moderator")[:30]
        name = f"{mail.number:05} {mail.kind.value} {whom} {game.ledger.token[:4]}"
        self._sender = self._sender or game.post.sender(game)
        return self._sender.send(name, head + _FROM.sub(b"", written), to)

    def _refusal(self, mail: Unsent, refused: MailRefused) -> FailedSend:
        route = self._route(mail)
        tries = mail.refusal.tries if mail.refusal and mail.refusal.route == route else 0
        wait = _WAITS[min(tries, len(_WAITS) - 1)]
        next_try = None if refused.is_bad_address else self.game.now + wait
        return FailedSend(str(refused), route, tries + 1, next_try)

    def _register_refused(self, mail: Unsent, refused: MailRefused) -> None:
        game, refusal = self.game, self._refusal(mail, refused)
        game.ledger.unsent[game.ledger.unsent.index(mail)] = replace(mail, refusal=refusal)
        if mail.refusal and mail.refusal.route != refusal.route and mail.side:
            troubles.forget(game, mail.side, *REFUSALS)  # the moderator's cure did not work
        kind = TroubleKind.TOO_LARGE if refused.is_too_large else TroubleKind.REFUSED
        kind = TroubleKind.BAD_ADDRESS if refused.is_bad_address else kind
        troubles.begin(game, kind, str(refused), mail.side)

    def _keep_for(self, mail: Unsent, refused: Mapping[str, MailRefused]) -> None:
        """For the addresses that may yet take it. The side has it, so the turn does not wait."""
        if hopeful := {to: why for to, why in refused.items() if not why.is_bad_address}:
            refusal = self._refusal(mail, next(iter(hopeful.values())))
            unsent = self.game.ledger.unsent
            unsent.append(replace(mail, due=None, refusal=refusal, only_for=tuple(hopeful)))
            unsent.sort(key=lambda each: each.number)

    def _register_sent(self, mail: Unsent, partly_refused: Mapping[str, MailRefused]) -> None:
        game, ledger = self.game, self.game.ledger
        ledger.withdraw(lambda other: other is mail or _is_outdated_by(other, mail))
        release(game, mail.side, has_good_address=True)
        for side in {other.side for other in ledger.unsent} if ledger.cannot_send else ():
            release(game, side)
        if mail.number == ledger.bulletin:
            troubles.register_bulletin_sent(game)
        ledger.last_sent = game.now
        troubles.mend(game, TroubleKind.SENDING)
        if not ledger.has_refused_mail(mail.side):
            for kind in REFUSALS:
                troubles.mend(game, kind, mail.side)
        self._register_addresses(mail, partly_refused)
        if mail.due and mail.turn == game.turn.number and game.turn.phase is Phase.OPEN:
            self._give_time_back(mail)
        if isinstance(folder := game.settings.send, str):
            ledger.has_rehearsed = ledger.has_rehearsed or mail.side is not None
            game.say(f"wrote {mail}, to {folder}", f"write {mail}, to {folder}")
        else:
            what = f"{mail}, to {listing(mail.only_for)}" if mail.only_for else mail
            game.say(f"sent {what}", f"send {what}")

    def _register_addresses(self, mail: Unsent, refused: Mapping[str, MailRefused]) -> None:
        game, to = self.game, self._recipients(mail)
        for address in set(map(address_in, to)) - refused.keys():
            troubles.mend(game, TroubleKind.ONE_ADDRESS, address)
        for address, why in refused.items():
            troubles.begin(game, TroubleKind.ONE_ADDRESS, str(why), address)
        self._keep_for(mail, refused)

    def _give_time_back(self, mail: Unsent) -> None:
        game, name, refusal = self.game, mail.side or "", mail.refusal
        if mail.kind is MailKind.REPORT:
            game.turn = replace(game.turn, has_reported=True)
        side = game.turn.sides.get(name)
        if not (side and mail.due) or side.is_settled or game.now - mail.due <= LATE:
            return
        was_retried_late = refusal and refusal.next_try and game.now - refusal.next_try > LATE
        is_its_own = refusal and not (self.could_not_send or was_retried_late)
        turn = (
            given_back_within_patience(game.turn, game.settings, game.now)
            if is_its_own
            else given_back(game.turn, game.now, Loss.LATE_MAIL)
        )
        game.turn = owing(turn, name, game.now)

    def _route(self, mail: Unsent) -> str:
        return short_hash(repr((self.game.addresses(mail.side), self.game.settings.typed)).encode())

    def _sweep(self) -> None:
        game = self.game
        waiting = {unsent_file(game, mail.number) for mail in game.ledger.unsent}
        with suppress(OSError):
            for name in os.listdir(game.path("unsent")):
                if game.path("unsent", name) not in waiting:
                    os.unlink(game.path("unsent", name))


def _why_no_address(game: HostedGame, side: str | None) -> str:
    for colour in game.board.human_sides().get(side or "", ()):
        try:
            recipients(filter(None, [colour.email]))
        except Refused as refusal:
            return str(refusal)
    return "there is no email on the board"


def _is_outdated_by(mail: Unsent, sent: Unsent) -> bool:
    """The last orders that a side reads must be those that stand."""
    is_earlier = mail.side == sent.side and mail.number < sent.number
    return is_earlier and mail.lists_orders and sent.lists_orders
