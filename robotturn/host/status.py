"""How a hosted game stands."""

from datetime import datetime
from typing import Any

from robotturn.host.alarm import stop_in
from robotturn.host.board_checks import board_warnings
from robotturn.host.fair_time import deadline_as_told, fair_time, is_held_up, latest_time
from robotturn.host.game import HostedGame
from robotturn.host.outgoing import waiting
from robotturn.host.pages import Status
from robotturn.host.troubles import described
from robotturn.host.turn import HostedTurn


def status(game: HostedGame) -> Status:
    ledger, board = game.ledger, game.board
    turn = ledger.turn if ledger.turn and ledger.turn.number == board.turn else None
    in_play, missing = game.in_play, turn.missing if turn else game.people_in_play
    if board.result:
        turn, in_play, missing = None, [], []
    ongoing = filter(None, (stop_in(game), *ledger.ongoing()))
    return Status(
        game.title,
        board.result,
        bool(ledger.paused),
        deadline_as_told(turn, game.settings) if turn else None,
        _played_by(game, turn) if turn else None,
        [side for side in in_play if side not in missing],
        missing,
        _given_time(game, turn) if turn else [],
        turn.votes if turn else [],
        turn.resigning if turn else [],
        bool(ledger.turn and ledger.turn.stamp != game.stamp),
        [waiting(game, mail) for mail in ledger.unsent],
        [f"since {game.spelled(trouble.since)}, {described(trouble)}" for trouble in ongoing],
        list(map(str, board_warnings(game))),
        game.settings.send if isinstance(game.settings.send, str) else None,
        game.settings.timezone,
    )


def status_content(game: HostedGame, found: Status) -> dict[str, Any]:
    def written(moment: datetime | None) -> str | None:
        return moment.astimezone(found.zone).isoformat() if moment else None

    return {
        "game": game.board.game,
        "turn": game.board.turn,
        "deadline": written(found.deadline),
        "ready": found.ready,
        "missing": found.missing,
        "unsent": found.unsent,
        "draw": found.votes,
        "resigning": found.resigning,
        "result": found.result and found.result._asdict(),
        "paused": found.is_paused,
        "played_by": written(found.played_by),
        "troubles": found.troubles,
        "warnings": found.warnings,
    }


def _played_by(game: HostedGame, turn: HostedTurn) -> datetime | None:
    """If no more mail comes."""
    if game.ledger.paused or turn.has_no_orders:
        return None
    if not is_held_up(game.ledger, turn):
        return fair_time(turn, game.settings)
    return None if game.ledger.cannot_send else latest_time(turn, game.settings)


def _given_time(game: HostedGame, turn: HostedTurn) -> list[str]:
    is_running = turn.promised and game.now < turn.promised
    owed = (name for name, side in turn.sides.items() if side.owed_since and is_running)
    return [name for name in owed if name not in turn.missing]
