"""Who a mail is to and from."""

from collections.abc import Iterable

from robotturn.game.faults import Refused
from robotturn.mail.addresses import mailboxes
from robotturn.moderator.journal import Journal


def recipients(addresses: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(mailbox for text in addresses for mailbox in mailboxes(text)))


def originator(journal: Journal, sender: str | None) -> str | None:
    if not sender:
        journal.warn("there is no --from or ROBOTTURN_FROM, so the mailer must supply the sender")
        return None
    first, *others = mailboxes(sender)
    if others:
        raise Refused("--from takes one address")
    return first
