"""Knowing a reply by the mail that it answers. Each Message-ID has a part that only the ledger's
key gives, and only for that mail, side and turn."""

import hmac
import re
from typing import TYPE_CHECKING

from robotturn.mail.addresses import domain_of
from robotturn.moderator.host.game import HostedGame

if TYPE_CHECKING:
    from robotturn.mail.message_text import Letter

_OURS = re.compile(r"<robotturn\.(\w+)\.(\d{1,12})(?:\.(\w+))?@", re.ASCII)


def message_id(game: HostedGame, number: int, side: str | None) -> str:
    secret = _secret(game, number, side)
    return f"<{game.ledger.thread}{number}.{secret}@{domain_of(game.settings.sender)}>"


def is_reply(game: HostedGame, letter: "Letter", side: str) -> bool:
    """To a mail that the side was sent this turn; or to a mail of its own that was one."""
    thread = " ".join(letter.headers.get(key, "") for key in ("references", "in-reply-to"))
    return any(_is_for(game, side, mark) for mark in list(_OURS.finditer(thread))[-1:])


def may_be_shown(game: HostedGame, side: str | None, message_id: str) -> bool:
    """Another side's would let this one write in its name."""
    mark = _OURS.match(message_id)
    return not (mark and mark[3]) or _is_for(game, side, mark)


def _is_for(game: HostedGame, side: str | None, mark: re.Match[str]) -> bool:
    return hmac.compare_digest(mark[3] or "", _secret(game, int(mark[2]), side))


def _secret(game: HostedGame, number: int, side: str | None) -> str:
    """With the password, so that it is of no use once the side has a new player."""
    about = repr((number, game.board.turn, side, game.board.password(side)))
    return hmac.new(game.ledger.key.encode(), about.encode(), "sha256").hexdigest()[:24]
