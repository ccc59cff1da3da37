"""Who a mail is to and from."""

import re
from collections.abc import Iterable
from contextlib import suppress

from robotturn.formats.board.read import ParsedBoard
from robotturn.formats.yaml.checker import Remark
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.mail.addresses import bare, inbox_of, mailboxes
from robotturn.moderator.journal import Journal


def recipients(addresses: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(mailbox for text in addresses for mailbox in mailboxes(text)))


def ensure_only_for(
    side: str | None, board: Board, to: Iterable[str], sender: str | None, given_as: str = "--to"
) -> None:
    """Refuses to send another player what only this side, or with None the moderator, may know."""
    own = (_addresses(player.email) for player in board.players.values() if player.side == side)
    asked = _inboxes(set(map(bare, recipients(to))).difference(*own)) - _inboxes(_addresses(sender))
    for player in board.players.values() if asked else ():
        if not player.is_robot and (shared := asked & _inboxes(_addresses(player.email))):
            what = f"{side}'s report" if side else "every robot's plan"
            raise Refused(
                f"{given_as}: {min(shared)} is the address of the player {player.side}, who must "
                f"not see {what}. Use another; or, if it is your own, give it as --from too"
            )


def address_faults(parsed: ParsedBoard) -> list[Fault]:
    """Each `email` on the board that no mail can be sent to."""
    players = parsed.board.players.items()
    addressed = [(parsed.players.paths[name], name, player.email) for name, player in players]
    found: list[Remark] = []
    for path, name, email in (*addressed, (("referee",), "referee", parsed.board.referee.email)):
        try:
            recipients(filter(None, [email]))
        except Refused as refusal:
            found.append(((*path, "email"), f"{name}: {refusal}", False))
    return parsed.checker.placed(found)


def _inboxes(addresses: set[str]) -> set[str]:
    return set(map(inbox_of, addresses))


def _addresses(typed: str | None) -> set[str]:
    with suppress(Refused):
        return set(map(bare, mailboxes(typed or "")))
    return set(re.findall(r"[^\s<>,;()]+@[^\s<>,;()]+", (typed or "")[:2000].lower()))


def originator(journal: Journal, sender: str | None) -> str | None:
    if not sender:
        journal.warn("there is no --from or ROBOTTURN_FROM, so the mailer must supply the sender")
        return None
    first, *others = mailboxes(sender)
    if others:
        raise Refused("--from takes one address")
    return first
