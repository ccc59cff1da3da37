"""The host's mails. Each is written and noted first, and sent afterwards, so none is lost."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from email.utils import format_datetime
from typing import TYPE_CHECKING

from robotturn.formats.text_files import read_regular
from robotturn.game.faults import Refused
from robotturn.mail.compose import domain_of, mailboxes, message
from robotturn.mail.login import MailTrouble
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.ledger import Unsent
from robotturn.views.page import Line, Page
from robotturn.views.plain import as_text

if TYPE_CHECKING:
    from robotturn.mail.message_text import Letter
    from robotturn.mail.send import Courier

REPORT = "report"


def write_to(
    game: HostedGame,
    side: str | None,
    what: str,
    page: Page,
    subject: str | None = None,
    answers: "Letter | None" = None,
    attachment: tuple[str, bytes] | None = None,
) -> None:
    """To a side, or with None to the moderator. The address is looked up when it is sent."""
    ledger, sender = game.ledger, game.settings.sender
    ledger.count += 1
    headers: dict[str, str | None] = {
        "Date": format_datetime(game.now.astimezone(game.settings.timezone)),
        "Message-ID": f"<robotturn.{ledger.token}.{ledger.count}@{domain_of(sender)}>",
    }
    subject = subject or f"{game.title}: {what} for {side or 'the moderator'}"
    if what != REPORT:
        page = [Line(subject), *page]
    if answers:
        earlier, own = (
            re.findall(r"<[!-;=?-~]{1,200}>", answers.headers.get(key, ""))
            for key in ("references", "message-id")
        )
        thread = [mark for mark in (*earlier[-8:], *own[:1]) if "=?" not in mark]
        headers |= {
            "In-Reply-To": thread[-1] if own and thread else None,
            "References": "\n ".join(thread),
        }
        headers["Auto-Submitted"] = "auto-replied"
        subject = "Re: " + (re.sub(r"(?i)^(re: *)+", "", answers.subject)[:150] or subject)
    data = message(subject, as_text(page), (), sender, attachment, headers)
    game.keep({_file(game, ledger.count): data})
    ledger.unsent.append(Unsent(ledger.count, side, what, game.board.turn))


def tell_players(game: HostedGame, page: Page, sides: Iterable[str] | None = None) -> None:
    for side in game.in_play if sides is None else sides:
        if not game.is_stood_in_for(side):
            write_to(game, side, "notice", page, f"{game.title}: message from the moderator")


def tell_moderator_once(game: HostedGame, key: str, text: str) -> None:
    if key not in game.ledger.told:
        game.ledger.told.append(key)
        game.journal.warn(f"{game.title}: {text}")
        write_to(game, None, "warning", [Line(f"{text[0].upper()}{text[1:]}.")])


def is_mended(game: HostedGame, key: str) -> None:
    game.ledger.told = [told for told in game.ledger.told if told != key]


def withdraw(game: HostedGame, stale: Iterable[Unsent]) -> None:
    numbers = {mail.number for mail in stale}
    game.ledger.unsent = [mail for mail in game.ledger.unsent if mail.number not in numbers]


def send_all(game: HostedGame) -> None:
    game.note()
    if game.dry_run:
        for waiting in game.ledger.unsent:
            game.say(f"send {described(waiting)}")
        return
    courier = None
    tried: set[int] = set()
    try:
        while mail := next((m for m in game.ledger.unsent if m.number not in tried), None):
            tried.add(mail.number)
            if not game.settings.is_rehearsal and not courier:
                from robotturn.mail.send import Courier

                courier = Courier(game.settings.send, game.login, game.settings.sender)
            if not _send(game, courier, mail):
                break
    finally:
        if courier:
            courier.close()
    if tried:
        kept = {_file(game, mail.number) for mail in game.ledger.unsent}
        for name in os.listdir(game.path("unsent")):
            if game.path("unsent", name) not in kept:
                with suppress(OSError):
                    os.unlink(game.path("unsent", name))


def described(mail: Unsent) -> str:
    return f"the {mail.what} for {mail.side or 'the moderator'}, turn {mail.turn}"


def _send(game: HostedGame, courier: "Courier | None", mail: Unsent) -> bool:
    """Whether it is worth trying the next one."""
    to = _addresses(game, mail.side)
    if mail.refused_for == to:
        return True
    try:
        if not to:
            raise MailTrouble("there is no email on the board that can be used", True, False)
        data = ("To: " + ",\n ".join(to) + "\n").encode() + read_regular(_file(game, mail.number))
        partly = courier.send(data, to) if courier else _into_folder(game, mail, data)
    except MailTrouble as trouble:
        mail.trouble, mail.refused_for = str(trouble), to if trouble.is_permanent else None
        kind = (
            "permanent; it goes once the address is mended"
            if trouble.is_permanent
            else "temporary; it is tried on every run"
        )
        key = "sending" if trouble.stops_all else f"sending to {mail.side} {trouble.is_permanent}"
        tell_moderator_once(game, key, f"{described(mail)}, is not sent: {trouble}. This is {kind}")
        game.note()
        return not trouble.stops_all
    withdraw(game, [mail])
    if mail.what == REPORT and mail.turn == game.ledger.turn:
        game.ledger.reported = game.ledger.reported or game.now.isoformat()
    for key in ("sending", f"sending to {mail.side} True", f"sending to {mail.side} False"):
        is_mended(game, key)
    for refusal in partly:
        tell_moderator_once(game, refusal.partition(":")[0], f"one address was refused: {refusal}")
    game.note()
    game.say(f"sent {described(mail)}")
    return True


def _into_folder(game: HostedGame, mail: Unsent, data: bytes) -> list[str]:
    who = re.sub(r"\W+", "-", mail.side or "moderator")[:30]
    name = f"{mail.number:05}-{mail.what}-{who}-{game.ledger.token[:4]}.eml"
    try:
        game.keep({os.path.join(str(game.settings.send), name): data})
    except Refused as refusal:
        raise MailTrouble(str(refusal)) from None
    return []


def _addresses(game: HostedGame, side: str | None) -> list[str]:
    if side is None:
        return game.settings.moderator
    found = []
    for colour in game.board.human_sides().get(side, ()):
        with suppress(Refused):
            found += mailboxes(colour.email or "")
    return list(dict.fromkeys(found))


def _file(game: HostedGame, number: int) -> str:
    return game.path("unsent", f"{number:05}.eml")
