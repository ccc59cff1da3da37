"""What the moderator may do to a hosted game. The players are told of each."""

from datetime import timedelta
from typing import Any

from robotturn.formats.fields import chosen
from robotturn.game.board import Result
from robotturn.game.deadlines import later
from robotturn.game.faults import Refused
from robotturn.game.personalities import BUILT_IN, CLASSIC
from robotturn.mail.compose import mailboxes
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.ledger import moment
from robotturn.moderator.host.new_turn import report
from robotturn.moderator.host.outgoing import described, send_all, tell_players, withdraw
from robotturn.moderator.host.run import catch_up
from robotturn.moderator.open_board import human_side
from robotturn.moderator.start_game import new_password
from robotturn.turn import ensure_going_on
from robotturn.views.host_mails import words_of
from robotturn.views.page import Line


def status(game: HostedGame) -> dict[str, Any]:
    is_current = game.ledger.turn == game.board.turn and not game.board.result
    deadline = moment(game.ledger.deadline) if is_current else None
    return {
        "game": game.board.game,
        "turn": game.board.turn,
        "deadline": deadline and deadline.astimezone(game.settings.timezone).isoformat(),
        "ready": [
            side for side in game.in_play if side not in game.missing and not game.board.result
        ],
        "missing": game.missing,
        "unsent": [
            described(mail) + (mail.trouble and f": {mail.trouble}") for mail in game.ledger.unsent
        ],
        "draw": game.ledger.draws,
        "result": game.board.result and game.board.result._asdict(),
    }


def extend(game: HostedGame, span: timedelta) -> None:
    _ready(game)
    ledger, zone = game.ledger, game.settings.timezone
    deadline = later(moment(ledger.deadline) or game.now, span, zone)
    ledger.deadline = (deadline if deadline > game.now else later(game.now, span, zone)).isoformat()
    ledger.is_reminded = False
    ledger.told = [key for key in ledger.told if not key.startswith("no")]
    game.done.append(f"the deadline {'would be' if game.dry_run else 'is now'} {game.due}")
    tell_players(game, [Line("The deadline has been extended."), Line(f"Deadline: {game.due}.")])
    send_all(game)


def replace(game: HostedGame, typed: str, successor: str) -> None:
    """`successor` is NAME=ADDRESS, or a personality."""
    side = human_side(game.board, typed, "SIDE")
    name, _, address = (part.strip() for part in successor.rpartition("="))
    keys: dict[str, Any] = {"password": new_password()}
    if "@" in address or name:
        mailboxes(address)
        news = f"{side} is now played by {name or 'another person'}."
    else:
        known = (n for n in (*BUILT_IN, *game.board.personalities) if n != CLASSIC)
        keys["stand_in"] = chosen("--with takes NAME=ADDRESS or a personality, and", address, known)
        news = f"{side} is now played by the computer, as {keys['stand_in']}."
    _ready(game)
    ledger, players = game.ledger, dict(game.board.players)
    for index, colour in enumerate(game.board.human_sides()[side]):
        own = {"email": None if index or "stand_in" in keys else address}
        has_password = not index or colour.password
        players[colour.name] = colour._replace(
            **{**keys, **own, "password": keys["password"] if has_password else None}
        )
    # Nothing that was written to the side, or by it, is the successor's.
    withdraw(game, [mail for mail in ledger.unsent if mail.side == side])
    ledger.mail = [entry for entry in ledger.mail if entry[1] != side]
    ledger.faultless.pop(side, None)
    ledger.draws, ledger.waiting = (
        [s for s in sides if s != side] for sides in (ledger.draws, ledger.waiting)
    )
    game.note()
    game.change_board(game.board._replace(players=players))
    tell_players(game, [Line(news)], [other for other in game.in_play if other != side])
    report(game, side)
    game.done.append(news if not game.dry_run else f"would say: {news}")
    send_all(game)


def note(game: HostedGame, text: str) -> None:
    if not text.strip():
        raise Refused("the note is empty")
    catch_up(game)
    tell_players(
        game, words_of(text.splitlines()), game.board.human_sides() if game.board.result else None
    )
    send_all(game)


def end(game: HostedGame) -> None:
    _ready(game)
    game.change_board(game.board._replace(result=Result(None, "a draw, declared by the moderator")))
    catch_up(game)
    send_all(game)


def _ready(game: HostedGame) -> None:
    catch_up(game)
    ensure_going_on(game.board)
