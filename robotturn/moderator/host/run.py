"""Does whatever is due in a game. Each step is noted whole before the next, so a run that is
killed is finished by the next one."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from robotturn.archive.safe_write import make_folder
from robotturn.formats.text_files import read_regular
from robotturn.game.board import Result
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing
from robotturn.mail import fetch
from robotturn.mail.host_file import Server
from robotturn.mail.login import MailTrouble
from robotturn.mail.mailboxes import Saved, Trouble
from robotturn.moderator.host.game import HostedGame, hosted
from robotturn.moderator.host.ledger import moment
from robotturn.moderator.host.outgoing import REPORT, is_mended, send_all, tell_moderator_once
from robotturn.moderator.journal import Journal

AGREED_DRAW = Result(None, "an agreed draw")

_EARLY_WAIT = timedelta(minutes=30)
_INDEX = "read.json"  # of the mailbox's files; apart from the ledger, as it may be long


def run_games(
    journal: Journal, folders: Sequence[str], now: datetime | None, dry_run: bool
) -> tuple[dict[str, list[str]], list[Fault]]:
    """What was done in each; and the faults, none of which holds up another game."""
    done = {}
    faults: list[Fault] = []
    for folder in folders:
        try:
            with hosted(journal, folder, now, dry_run) as game:
                done[folder] = game.done
                _run(game)
        except Refused as refusal:
            faults += refusal.faults
    return done, faults


def catch_up(game: HostedGame) -> None:
    """Writes the reports for the board as it stands, if they are not written yet."""
    ledger, board = game.ledger, game.board
    if ledger.is_playing and ledger.turn == board.turn:
        _play(game)
    elif (ledger.turn, ledger.is_over) != (board.turn, bool(board.result)) or _is_outdated(game):
        from robotturn.moderator.host.new_turn import announce

        announce(game)
        game.note()


def _run(game: HostedGame) -> None:
    is_first_look = not game.ledger.read_to
    catch_up(game)
    is_read = _read_mail(game, is_first_look)
    sides = game.in_play
    if not game.board.result and sides and set(sides) <= set(game.ledger.draws):
        game.say("end the game as a draw" if game.dry_run else "ended the game as a draw")
        game.change_board(game.board._replace(result=AGREED_DRAW))
        catch_up(game)
    elif not game.board.result and is_read and _is_time(game):
        game.ledger.is_playing = True
        game.note()
        _play(game)
    elif not game.board.result and is_read:
        _remind(game)
    send_all(game)


def _is_outdated(game: HostedGame) -> bool:
    """Reports that could not go out for so long that their deadline would be too near."""
    ledger, settings = game.ledger, game.settings
    is_waiting = any(m.what == REPORT and m.refused_for is None for m in ledger.unsent)
    deadline = moment(ledger.deadline)
    is_near = deadline and deadline < game.now + settings.deadline.period / 2
    return bool(is_waiting and is_near and not ledger.reported and not game.board.result)


def _read_mail(game: HostedGame, is_first_look: bool) -> bool:
    """Whether the mailbox could be read."""
    source, ledger = game.settings.receive, game.ledger
    place, stamps = dict(ledger.read_to), None
    try:
        if isinstance(source, Server):
            arrivals: list[Saved | Trouble] = list(fetch.from_imap(source, game.login, place))
        else:
            if (
                is_first_look
                and source == os.path.join(game.folder, "inbox")
                and not os.path.lexists(source)
            ):
                if game.dry_run:
                    return True
                make_folder(source)
            stamps = fetch.stamps_in(source)
            place = {"files": fetch.summary(stamps)}
            known = stamps if place == ledger.read_to else _index(game)
            arrivals = [] if known is stamps else list(fetch.from_files(source, stamps, known))
    except MailTrouble as trouble:
        text = f"the mailbox cannot be read, so no turn is played until it can: {trouble}"
        tell_moderator_once(game, "mailbox", text)
        return False
    is_mended(game, "mailbox")
    if arrivals:
        from robotturn.moderator.host.incoming import take_in

        take_in(game, arrivals, is_first_look)
    is_changed, ledger.read_to = place != ledger.read_to, place
    game.note()
    if stamps and is_changed:
        game.keep({game.path(_INDEX): json.dumps(stamps).encode()})
    return True


def _index(game: HostedGame) -> dict[str, str]:
    """Without it, every file is read again, and the ledger knows which mails are old."""
    with suppress(Refused, ValueError, TypeError):
        if game.ledger.read_to:
            return dict(json.loads(read_regular(game.path(_INDEX))))
    return {}


def _is_time(game: HostedGame) -> bool:
    ledger, settings, now = game.ledger, game.settings, game.now
    deadline, last = moment(ledger.deadline) or now, moment(ledger.last_orders)
    is_overdue = now >= deadline + settings.grace
    if not (ledger.reported and ledger.faultless):
        if is_overdue:
            cause = "nobody has sent orders" if ledger.reported else "no report has gone out"
            tell_moderator_once(game, cause, f"the turn is overdue, but is not played, as {cause}")
        return False
    if is_overdue or game.missing:
        return is_overdue
    is_sure = all(ledger.faultless.values()) and not ledger.waiting
    return now >= deadline or bool(
        settings.early and is_sure and last and now >= last + _EARLY_WAIT
    )


def _play(game: HostedGame) -> None:
    without = f", without orders from {listing(game.missing)}" if game.missing else ""
    if game.dry_run:
        game.say(f"play turn {game.board.turn}{without}, and send the next reports")
        return
    from robotturn.moderator.host.incoming import turns_inbox
    from robotturn.moderator.resolve_turn import play_and_file

    quiet = Journal()
    quiet.written = game.journal.written
    try:
        play_and_file(quiet, game.opened, turns_inbox(game))
    except Refused as refusal:
        tell_moderator_once(game, "refused", f"the turn cannot be played: {refusal}")
        game.ledger.is_playing = False
        send_all(game)
        raise
    game.say(f"played turn {game.board.turn}{without}")
    game.open_board()
    game.ledger.is_playing = False
    catch_up(game)


def _remind(game: HostedGame) -> None:
    ledger = game.ledger
    deadline, reported = moment(ledger.deadline), moment(ledger.reported)
    if not (deadline and reported and game.settings.remind) or ledger.is_reminded:
        return
    if reported < deadline - game.settings.remind <= game.now and game.missing:
        from robotturn.moderator.host.new_turn import remind

        remind(game)
