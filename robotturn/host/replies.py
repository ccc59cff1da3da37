"""Knowing a reply by the mail that it answers. Each Message-ID has a part that only the ledger's
key gives, and only for that mail, side and turn."""

import hmac
import re
from typing import TYPE_CHECKING

from robotturn.host.game import HostedGame
from robotturn.mail.addresses import domain_of

if TYPE_CHECKING:
    from robotturn.mail.message_text import Letter

_OURS = re.compile(r"<robotturn\.(\w+)\.(\d{1,12})(?:\.(\w+))?@", re.ASCII)


def message_id(game: HostedGame, number: int, side: str | None, writer: str | None) -> str:
    """`writer` is for a message from another side."""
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


def may_be_shown(game: HostedGame, side: str | None, message_id: str) -> bool:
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
