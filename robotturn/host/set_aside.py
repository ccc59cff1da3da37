"""Mail that is neither played, answered nor passed on. The moderator hears of a side's once a day,
and of the rest of it on the next."""

import os

from robotturn.host.game import HostedGame
from robotturn.host.ledger import MailKind, SetAside
from robotturn.host.outgoing import write_to
from robotturn.views.page import Line, item

_MOST_LISTED = 100


def set_aside(game: HostedGame, file: str, side: str | None, why: str) -> None:
    """`file` is the host's copy."""
    file = os.path.relpath(file, game.path())
    if not any(mail.file == file for mail in game.ledger.set_aside):
        game.ledger.set_aside.append(SetAside(file, side, why))


def take_days_notice(game: HostedGame, side: str | None) -> bool:
    """False if the moderator has had it already."""
    return game.use_allowance("set aside", side or "", most=1)


def tell_of_set_aside(game: HostedGame) -> None:
    ledger = game.ledger
    for side in dict.fromkeys(mail.side for mail in ledger.set_aside):
        if not take_days_notice(game, side):
            continue
        own = [mail for mail in ledger.set_aside if mail.side == side]
        ledger.set_aside = [mail for mail in ledger.set_aside if mail.side != side]
        listed = [item(f"{game.path(m.file)}: {m.why}") for m in own[:_MOST_LISTED]]
        if more := own[_MOST_LISTED:]:
            folder = os.path.dirname(game.path(more[0].file))
            listed.append(item(f"and {len(more)} more, in {folder}"))
        whose = f"mail from {side}" if side else "other mail"
        page = [Line("This mail was kept, but not acted on:"), *listed]
        write_to(game, None, MailKind.NOTICE, page, f"notice of {whose} that was set aside")
