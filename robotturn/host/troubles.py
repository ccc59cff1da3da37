"""What is wrong with a game, and the mail that it has set aside. The moderator is told of a
trouble once, with the cure, and once it is over."""

import os
import shlex
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from msgspec.structs import replace

from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.words import grouped, listing, sentence
from robotturn.host.due import given_back_after_outage
from robotturn.host.game import HostedFolder, HostedGame, Post, short_hash
from robotturn.host.outgoing import write_to
from robotturn.host.settings import LAST_SETTINGS, last_settings, read_settings
from robotturn.host.state import (
    REFUSALS,
    MailKind,
    SetAside,
    Trouble,
    TroubleKind,
    as_bytes,
    read_stored,
)
from robotturn.mail.addresses import domain_of
from robotturn.mail.compose import Body, message
from robotturn.mail.transport import MailRefused, MailTrouble
from robotturn.moderator.journal import Journal
from robotturn.render.page import GAP, Line, Page, item
from robotturn.render.plain import as_text

_STOP = "stopped.state"
_MOST_LISTED = 100


class _Wording(NamedTuple):
    what: str
    cure: str
    all_clear: str


_UNREACHABLE = (TroubleKind.SENDING, TroubleKind.REFUSED, TroubleKind.BAD_ADDRESS)
_WORDINGS = {
    TroubleKind.STOPPED: _Wording(
        "the game has stopped",
        "Mend that, and the next run goes on. Players get back the time that they lose.",
        "the game is running again",
    ),
    TroubleKind.MAILBOX: _Wording(
        "the mailbox cannot be read, so no turn is played until it can",
        "It is tried on every run. If this lasts, check receive and the password in host.yaml.",
        "the mailbox can be read again",
    ),
    TroubleKind.UNFETCHED: _Wording(
        "the server will not give {about}",
        "It is tried on every run. It may be orders, so the turn waits up to 48 hours for it. "
        "Look at it in your mail program, and then forward or delete it.",
        "{about} has been read, or is gone",
    ),
    TroubleKind.SENDING: _Wording(
        "no mail can be sent",
        "It is tried on every run. If this lasts, check send and the password in host.yaml.",
        "mail is being sent again",
    ),
    TroubleKind.REFUSED: _Wording(
        "mail for {about} is not sent",
        "It is tried again, less and less often, and at once if you mend the address or host.yaml. "
        "A turn waits up to 48 hours for a side that lacks its mail.",
        "mail for {about} is no longer held up",
    ),
    TroubleKind.BAD_ADDRESS: _Wording(
        "mail for {about} is not sent, as the address is bad",
        "Mend it on the board, and the mail goes by itself. "
        "A turn waits up to 48 hours for a side that lacks its mail.",
        "mail for {about} is no longer held up",
    ),
    TroubleKind.TOO_LARGE: _Wording(
        "a mail for {about} is too large for the server",
        "It waits in host/unsent/, and is tried again. Raise the server's limit, or use another.",
        "mail for {about} is no longer held up",
    ),
    TroubleKind.ONE_ADDRESS: _Wording(
        "the address {about} was refused, though another took the mail",
        "It is tried again, unless the server calls it bad. If it is wrong, mend it on the board "
        "or in host.yaml.",
        "the address {about} takes mail again",
    ),
    TroubleKind.BOUNCED: _Wording(
        "a mail to {about} came back undelivered",
        "If the address is wrong, mend it on the board, and the report goes again by itself. "
        "If it is right, wait until it works and run: robotturn host resend {game} {side}",
        "{about}'s report is on its way again",
    ),
    TroubleKind.NO_ORDERS: _Wording(
        "the turn is overdue, but is not played",
        "Once any side sends orders, the others get 12 hours. To set a new deadline, run: "
        "robotturn host extend {game} 3d",
        "the turn is no longer overdue",
    ),
    TroubleKind.UNPLAYABLE: _Wording(
        "the turn cannot be played",
        "It is tried on every run, and orders are still taken.",
        "the game has moved on",
    ),
    TroubleKind.NO_MAP: _Wording(
        "reports go without their map, which cannot be drawn",
        "Install Pillow again, from its own wheels, which have FreeType.",
        "reports have their map again",
    ),
}


def begin(game: HostedGame, kind: TroubleKind, detail: str, about: str | None = None) -> None:
    """Nothing more is told of a trouble that is known."""
    ledger, trouble = game.ledger, Trouble(kind, about, detail, game.now)
    if about in ledger.troubled(kind):
        return
    ledger.troubles.append(trouble)
    first, _, more = described(trouble).partition("\n")
    game.journal.warn(Fault(f"{game.title}: {first}", excerpt=more))
    if _is_news(trouble):
        _withdraw_bulletin(game)


def mend(game: HostedGame, kind: TroubleKind, about: str | None = None) -> Trouble | None:
    """Gives the trouble, if it was going on."""
    troubles = game.ledger.troubles
    for trouble in (t for t in game.ledger.ongoing(kind) if t.about == about):
        troubles[troubles.index(trouble)] = replace(trouble, mended=game.now, is_told=False)
        _withdraw_bulletin(game)
        return trouble
    return None


def forget(game: HostedGame, about: str | None, *kinds: TroubleKind) -> None:
    """For those that have lapsed, and not been mended."""
    lapsed = [trouble for trouble in game.ledger.ongoing(*kinds) if trouble.about == about]
    game.ledger.troubles = [trouble for trouble in game.ledger.troubles if trouble not in lapsed]
    if any(map(_is_news, lapsed)):
        _withdraw_bulletin(game)


def described(trouble: Trouble) -> str:
    what = _WORDINGS[trouble.kind].what.format(about=trouble.about or "the moderator")
    return f"{what}: {trouble.detail}"


def warning(trouble: Trouble, folder: str) -> Page:
    names = {"game": shlex.quote(folder), "side": shlex.quote(trouble.about or "")}
    cure = _WORDINGS[trouble.kind].cure.format(**names)
    return [GAP, *map(Line, sentence(described(trouble)).splitlines()), Line(cure)]


def write_bulletin(game: HostedGame) -> None:
    """One mail with all the news. It is withdrawn when there is more, so it is never stale."""
    ledger, news = game.ledger, list(filter(_is_news, game.ledger.troubles))
    if news and ledger.bulletin is None:
        merged = _merged(news)
        pages = (_all_clear(game, t) if t.mended else warning(t, game.folder) for t in merged)
        kind = MailKind.ALL_CLEAR if all(t.mended for t in news) else MailKind.WARNING
        write_to(game, None, kind, [line for page in pages for line in page])
        ledger.bulletin = ledger.count


def register_bulletin_sent(game: HostedGame) -> None:
    if not game.ledger.has_refused_mail(None):
        forget(game, None, *REFUSALS)  # that it arrives says as much
    ongoing = game.ledger.ongoing()
    game.ledger.troubles = [replace(t, is_told=t.is_told or _is_news(t)) for t in ongoing]
    game.ledger.bulletin = None


def _is_news(trouble: Trouble) -> bool:
    """A warning that the moderator cannot be reached would arrive only once it was untrue."""
    is_untellable = trouble.kind in _UNREACHABLE and trouble.about is None
    return not trouble.is_told and (bool(trouble.mended) or not is_untellable)


def _merged(news: list[Trouble]) -> Iterator[Trouble]:
    """A spent quota refuses each side's mail in the same words."""
    keys = ((t.detail, bool(t.mended)) if t.kind is TroubleKind.REFUSED else t for t in news)
    alike = grouped(zip(keys, news, strict=True))
    for first, *others in alike.values():
        whom = listing(dict.fromkeys(t.about or "the moderator" for t in (first, *others)))
        yield replace(first, about=whom) if others else first


def _all_clear(game: HostedGame, trouble: Trouble) -> Page:
    over = _WORDINGS[trouble.kind].all_clear.format(about=trouble.about or "the moderator")
    since = f" since {game.spelled(trouble.since)}" if trouble.since != trouble.mended else ""
    was = f"The trouble{since} was: {trouble.detail}"
    return [GAP, Line(f"All clear: {over}."), *map(Line, sentence(was).splitlines())]


def _withdraw_bulletin(game: HostedGame) -> None:
    game.ledger.withdraw(lambda mail: mail.number == game.ledger.bulletin)
    game.ledger.bulletin = None


def cause_of(error: Exception) -> str:
    if isinstance(error, Refused | OSError):
        return str(error)
    return f"this is a bug in robotturn: {error!r}. Please report it"


def keep_settings(game: HostedGame) -> None:
    """So that a slip in host.yaml can still be mailed."""
    if if_readable(lambda: game.read(game.path(LAST_SETTINGS))) != game.settings.typed:
        game.keep({game.path(LAST_SETTINGS): game.settings.typed})


def raise_alarm(folder: str, post: Post, error: Exception) -> None:
    """Tells of a game that cannot run at all, so it relies on no board, state or host.yaml. If even
    this fails, the error is still printed, and the next run tries again."""
    with suppress(Refused, MailTrouble, MailRefused):
        settings = if_readable(lambda: read_settings(folder)) or last_settings(folder)
        hosted = HostedFolder(Journal(), folder, settings, post, dry_run=False)
        known, cause = stop_in(hosted), cause_of(error)
        if known and known.is_told and known.detail == cause:
            return
        stop = Trouble(TroubleKind.STOPPED, None, cause, known.since if known else hosted.now)
        hosted.keep({hosted.path(_STOP): as_bytes(stop)})
        _send_alarm(hosted, stop)
        hosted.keep({hosted.path(_STOP): as_bytes(replace(stop, is_told=True))})


def stop_in(hosted: HostedFolder) -> Trouble | None:
    return if_readable(lambda: read_stored(hosted.path(_STOP), Trouble))


def call_off_alarm(game: HostedGame) -> None:
    if not (stop := stop_in(game)):
        return
    if not any(trouble.since == stop.since for trouble in game.ledger.troubles):
        game.ledger.troubles.append(stop)
        mend(game, TroubleKind.STOPPED)
    if game.ledger.turn:
        game.turn = given_back_after_outage(game.turn, game.settings, stop.since, game.now)
    game.save()
    if not game.dry_run:
        os.unlink(game.path(_STOP))


def _send_alarm(hosted: HostedFolder, stop: Trouble) -> None:
    to, sender, mark = hosted.settings.moderator, hosted.settings.sender, short_hash(as_bytes(stop))
    subject = f"{os.path.basename(os.path.abspath(hosted.folder))}: warning for the moderator"
    body = as_text([Line(subject), *warning(stop, hosted.folder)])
    headers = {"Date": hosted.date_header, "Message-ID": f"<{mark}@{domain_of(sender)}>"}
    headers["X-Robotturn"] = mark  # by this the host knows its own mail
    with closing(hosted.post.sender(hosted)) as courier:
        courier.send(f"stopped {mark}", message(subject, Body(body), to, sender, headers), to)


def set_aside(game: HostedGame, file: str, side: str | None, why: str) -> None:
    """Notes a mail that is neither played, answered nor passed on. `file` is the host's copy."""
    file = os.path.relpath(file, game.path())
    if not any(mail.file == file for mail in game.ledger.set_aside):
        game.ledger.set_aside.append(SetAside(file, side, why))


def take_days_notice(game: HostedGame, side: str | None) -> bool:
    """False if the moderator has had it already."""
    return game.use_allowance("set aside", side or "", most=1)


def tell_of_set_aside(game: HostedGame) -> None:
    """The moderator hears of a side's once a day, and of the rest of it on the next."""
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
