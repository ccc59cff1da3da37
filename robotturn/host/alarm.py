"""Telling the moderator of a game that cannot run at all. Its board, state or host.yaml may be
what is broken, so this relies on none of them."""

import os
from contextlib import closing, suppress

from msgspec.structs import replace

from robotturn.formats.text_files import read_regular
from robotturn.game.faults import Refused
from robotturn.host import troubles
from robotturn.host.fair_time import given_back_after_outage
from robotturn.host.game import HostedGame, short_hash
from robotturn.host.ledger import Trouble, TroubleKind, as_bytes, read_stored
from robotturn.host.office import FOLDER, LAST_SETTINGS, HostedFolder, Post, checked_settings
from robotturn.mail.addresses import domain_of
from robotturn.mail.compose import Body, message
from robotturn.mail.transport import MailRefused, MailTrouble
from robotturn.moderator.journal import Journal
from robotturn.views.page import Line
from robotturn.views.plain import as_text

_STOP = "stopped.state"


def keep_settings(game: HostedGame) -> None:
    """So that a slip in host.yaml can still be mailed."""
    with suppress(Refused):
        if game.read(game.path(LAST_SETTINGS)) == game.typed_settings:
            return
    game.keep({game.path(LAST_SETTINGS): game.typed_settings})


def raise_alarm(folder: str, post: Post, error: Exception) -> None:
    """If even this fails, the error is still printed, and the next run tries again."""
    with suppress(Refused, MailTrouble, MailRefused):
        hosted = HostedFolder(Journal(), folder, _usable_settings(folder), post, dry_run=False)
        known, cause = stop_in(hosted), troubles.cause_of(error)
        if known and known.is_told and known.detail == cause:
            return
        stop = Trouble(TroubleKind.STOPPED, None, cause, known.since if known else hosted.now)
        hosted.keep({hosted.path(_STOP): as_bytes(stop)})
        _mail(hosted, stop)
        hosted.keep({hosted.path(_STOP): as_bytes(replace(stop, is_told=True))})


def stop_in(hosted: HostedFolder) -> Trouble | None:
    with suppress(Refused):
        return read_stored(hosted.path(_STOP), Trouble)
    return None


def call_off_alarm(game: HostedGame) -> None:
    if not (stop := stop_in(game)):
        return
    if not any(trouble.since == stop.since for trouble in game.ledger.troubles):
        game.ledger.troubles.append(stop)
        troubles.mend(game, TroubleKind.STOPPED)
    if game.ledger.turn:
        game.turn = given_back_after_outage(game.turn, game.settings, stop.since, game.now)
    game.save()
    if not game.dry_run:
        os.unlink(game.path(_STOP))


def _usable_settings(folder: str) -> bytes:
    try:
        return checked_settings(folder)
    except Refused:
        return read_regular(os.path.join(folder, FOLDER, LAST_SETTINGS))


def _mail(hosted: HostedFolder, stop: Trouble) -> None:
    to, sender, mark = hosted.settings.moderator, hosted.settings.sender, short_hash(as_bytes(stop))
    subject = f"{os.path.basename(os.path.abspath(hosted.folder))}: warning for the moderator"
    body = as_text([Line(subject), *troubles.warning(stop, hosted.folder)])
    headers = {"Date": hosted.date_header, "Message-ID": f"<{mark}@{domain_of(sender)}>"}
    headers["X-Robotturn"] = mark  # by this the host knows its own mail
    with closing(hosted.post.sender(hosted)) as courier:
        courier.send(f"stopped {mark}", message(subject, Body(body), to, sender, headers), to)
