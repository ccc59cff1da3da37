"""Writing the host's mails, and knowing a reply to one. Each is kept and noted before it is sent,
so none is lost."""

import hmac
import re
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING

from msgspec.structs import replace

from robotturn.game.words import listing
from robotturn.host.game import HostedGame
from robotturn.host.state import Extra, MailKind, Unsent
from robotturn.mail.addresses import domain_of
from robotturn.mail.compose import Body, File, message
from robotturn.render.html_mail import as_html
from robotturn.render.page import Line, Page
from robotturn.render.plain import as_text

if TYPE_CHECKING:
    from robotturn.mail.message_text import Letter

_ONLY_THE_NEWEST = (MailKind.REPORT, MailKind.NEW_TIME)
_OURS = re.compile(r"<robotturn\.(\w+)\.(\d{1,12})(?:\.(\w+))?@", re.ASCII)


def write_to(
    game: HostedGame,
    side: str | None,
    kind: MailKind,
    parts: Page | list[Line],
    topic: str | None = None,
    *,
    answers: "Letter | None" = None,
    writer: str | None = None,
    picture: File | None = None,
    attachment: File | None = None,
    due: datetime | None = None,
    lists_orders: bool = False,
    has_html: bool = True,
) -> None:
    """To a side, or with None to the moderator. The address is looked up when it is sent.
    A mail that the side needs in order to play has the time when it was `due`, and another side's
    message has its `writer`."""
    ledger, sender = game.ledger, game.settings.sender
    ledger.count += 1
    own_id = _message_id(game, ledger.count, side, writer)
    headers = _reply_headers(game, side, answers) if answers else {}
    headers |= {
        "Date": game.date_header,
        "Message-ID": own_id,
        # Some providers rewrite the Message-ID. A reply repeats References too, and a bounce this.
        "References": "\n ".join(filter(None, (headers.get("References"), own_id))),
        "X-Robotturn": f"{ledger.thread}{ledger.count}",
    }
    topic = topic or f"{kind.value} for {side or 'the moderator'}"
    subject = f"{game.title}: {topic}"
    page: Page = [*parts] if kind is MailKind.REPORT else [Line(subject), *parts]
    # Under a message's subject, a reply to this would be taken for one to the message.
    if answers and not (answers.is_automatic or writer_named_in(game, answers.subject)):
        subject = "Re: " + (re.sub(r"(?i)^(re: *)+", "", answers.subject)[:150] or subject)
    # A mail program rewraps HTML when it quotes it, which would take a message from behind its bar.
    is_plain = side is None or kind is MailKind.MESSAGE or not has_html
    html = None if is_plain else as_html(page, picture.name if picture else None)
    data = message(subject, Body(as_text(page), html, picture, attachment), (), sender, headers)
    game.keep({unsent_file(game, ledger.count): data})
    release(game, side)  # so that its mails arrive in order
    extras = {Extra.SEASON: attachment, Extra.MAP: picture, Extra.HTML: html}
    spare = tuple(extra for extra, part in extras.items() if part and kind is MailKind.REPORT)
    mail = Unsent(ledger.count, side, kind, game.board.turn, due, lists_orders, extras=spare)
    ledger.unsent.append(_in_place_of_older(game, mail) if kind in _ONLY_THE_NEWEST else mail)


def tell_players(game: HostedGame, page: Page, sides: Iterable[str] | None = None) -> None:
    for side in game.people_in_play if sides is None else sides:
        write_to(game, side, MailKind.NOTICE, page, "message from the moderator")


def release(game: HostedGame, side: str | None, has_good_address: bool = False) -> None:
    """Its refused mails are tried at the next chance, unless they had a bad address."""
    for index, mail in enumerate(game.ledger.unsent):
        if mail.side == side and mail.refusal and (mail.refusal.next_try or has_good_address):
            soon = min(mail.refusal.next_try or game.now, game.now)
            refusal = replace(mail.refusal, next_try=soon)
            game.ledger.unsent[index] = replace(mail, refusal=refusal)


def waiting(game: HostedGame, mail: Unsent) -> str:
    if not mail.refusal:
        return str(mail)
    next_try = mail.refusal.next_try
    outlook = f"next try {game.spelled(next_try)}" if next_try else "it waits for a new address"
    whom = f", to {listing(mail.only_for)}" if mail.only_for else ""
    return f"{mail}{whom}: {mail.refusal.why}; {outlook}"


def unsent_file(game: HostedGame, number: int) -> str:
    return game.path("unsent", f"{number:05}.eml")


def _in_place_of_older(game: HostedGame, mail: Unsent) -> Unsent:
    """It is as late as the one that it replaces, and for the same cause."""
    for older in [m for m in game.ledger.unsent if (m.side, m.kind) == (mail.side, mail.kind)]:
        game.ledger.unsent.remove(older)
        if not older.only_for:
            refusal = older.refusal and replace(older.refusal, next_try=game.now)
            mail = replace(mail, due=mail.due and (older.due or mail.due), refusal=refusal)
    return mail


def _reply_headers(game: HostedGame, side: str | None, letter: "Letter") -> dict[str, str | None]:
    earlier, own = (
        re.findall(r"<[!-;=?-~]{1,200}>", letter.headers.get(key, ""))
        for key in ("references", "message-id")
    )
    marks = dict.fromkeys((*earlier[-8:], *own[:1]))
    thread = [mark for mark in marks if "=?" not in mark and _may_be_shown(game, side, mark)]
    references: dict[str, str | None] = {"References": "\n ".join(thread)}
    if letter.is_automatic:  # it gets no answer, but the side must hear which orders stand
        return references
    answered = thread[-1] if own and thread else None
    return {"In-Reply-To": answered, **references, "Auto-Submitted": "auto-replied"}


def _message_id(game: HostedGame, number: int, side: str | None, writer: str | None) -> str:
    """Gives one with a part that only the ledger's key gives, and only for that mail, side and
    turn. `writer` is for a message from another side."""
    secret = _secret(game, number, side, game.board.password(side), writer)
    return f"<{game.ledger.thread}{number}.{secret}@{domain_of(game.settings.sender)}>"


def token_answered(letter: "Letter") -> str | None:
    """That of the game whose mail it answers."""
    mark = _last_mark(letter)
    return mark[1] if mark else None


def is_reply(game: HostedGame, letter: "Letter", side: str, writer: str | None = None) -> bool:
    """To a mail that the side was sent this turn; or to a mail of its own that was one."""
    mark = _last_mark(letter)
    return bool(mark and _is_for(game, side, mark, writer))


def writer_named_in(game: HostedGame, subject: str) -> str | None:
    """The side whose message had this subject."""
    named = re.search(r"turn \d+: message from (.*)", subject)
    return named[1] if named and named[1] in game.board.human_sides() else None


def _may_be_shown(game: HostedGame, side: str | None, message_id: str) -> bool:
    """Another side's would let this one write in its name."""
    mark = _OURS.match(message_id)
    return not (mark and mark[3]) or _is_for(game, side, mark, None)


def _last_mark(letter: "Letter") -> re.Match[str] | None:
    thread = " ".join(letter.headers.get(key, "") for key in ("references", "in-reply-to"))
    return next(reversed(list(_OURS.finditer(thread))), None)


def _is_for(game: HostedGame, side: str | None, mark: re.Match[str], writer: str | None) -> bool:
    passwords = [game.board.password(side)]
    passwords += [None] * (game.ledger.new_passwords.get(side or "") == game.board.turn)
    secrets = (_secret(game, int(mark[2]), side, password, writer) for password in passwords)
    return any(hmac.compare_digest(mark[3] or "", secret) for secret in secrets)


def _secret(
    game: HostedGame, number: int, side: str | None, password: str | None, writer: str | None
) -> str:
    """With the password, so that it is of no use once the side has a new player."""
    about = repr((number, game.board.turn, side, password)) + (writer or "")
    return hmac.new(game.ledger.key.encode(), about.encode(), "sha256").hexdigest()[:24]
