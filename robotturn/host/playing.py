"""Playing the turn, with the orders that the receipts gave."""

import os
from collections.abc import Iterator

from msgspec.structs import replace

from robotturn.game.events import Event, Skipped, Unread
from robotturn.game.faults import Refused
from robotturn.game.orders import Order, by_colour
from robotturn.game.words import listing
from robotturn.host import troubles
from robotturn.host.game import HostedGame
from robotturn.host.new_turn import how_to_force, seed_before_take_back
from robotturn.host.state import HostedTurn, Phase, TroubleKind
from robotturn.mail.form import heading
from robotturn.moderator.journal import Journal
from robotturn.moderator.resolve_turn import play_and_file


def play(game: HostedGame) -> None:
    turn = game.turn
    played = f"turn {turn.number}"
    played += f", without orders from {listing(turn.missing)}" if turn.missing else ""
    if not game.dry_run:
        game.turn = replace(turn, phase=Phase.PLAYING)
        game.save()
        try:
            _file_turn(game)
        except Exception as error:
            game.turn = replace(turn, phase=Phase.OPEN)
            _register_failure(game, error)
            return
        game.open_board()
    game.say(f"played {played}", f"play {played}, and send the next reports")


def _register_failure(game: HostedGame, error: Exception) -> None:
    """It is told again for each new board, as an edit undoes the cure."""
    for board in game.ledger.troubled(TroubleKind.UNPLAYABLE) - {game.stamp.board}:
        troubles.forget(game, board, TroubleKind.UNPLAYABLE)
    troubles.begin(game, TroubleKind.UNPLAYABLE, troubles.cause_of(error), game.stamp.board)
    game.failure = error


def _file_turn(game: HostedGame) -> None:
    orders: dict[str, list[Order]] = {}
    for name, sent in game.turn.orders.items():
        orders |= by_colour(game.board, name, sent)
    game.keep({game.path("orders", f"{game.turn.number:03}.txt"): _as_text(game).encode()})
    quiet = Journal()
    quiet.written = game.journal.written
    cure = how_to_force(game)
    # The others are faults of the position, which the players have been sent by now.
    unforced = game.opened.review(force=True).faults
    if faults := [f for f in game.opened.review(how_to_force=cure).faults if f not in unforced]:
        raise Refused(*faults)
    if os.path.exists(record := game.archive.record_file(game.board.turn)):
        cure = f"move {record} out of the folder, and {cure}"
    events, seed = list(_mail_events(game.turn)), seed_before_take_back(game)
    play_and_file(quiet, game.opened, orders, events, how_to_force=cure, earlier_seed=seed)


def _as_text(game: HostedGame) -> str:
    """For `resolve`, should the moderator play the turn again."""
    board, lines = game.board, []
    for name, orders in game.turn.orders.items():
        lines.append(heading(name, board.turn, board.game, board.password(name)))
        lines += [*(map(str, orders) if orders else ["hold"]), "end", ""]
    return "\n".join(lines)


def _mail_events(turn: HostedTurn) -> Iterator[Event]:
    for name, side in turn.sides.items():
        for why in side.skipped:
            yield Skipped(name, why)
        for line, why in side.unread:
            yield Unread(name, line, why)
