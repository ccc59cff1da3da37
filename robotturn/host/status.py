"""How a hosted game stands."""

from datetime import datetime
from typing import Any

from robotturn.game.words import listing
from robotturn.host.due import deadline_as_told, fair_time, is_held_up, latest_time
from robotturn.host.game import HostedGame
from robotturn.host.new_turn import board_warnings
from robotturn.host.outgoing import waiting
from robotturn.host.state import HostedTurn
from robotturn.host.troubles import described, stop_in
from robotturn.render.page import Line, Page, item, section


class Status:
    def __init__(self, game: HostedGame) -> None:
        ledger, board = game.ledger, game.board
        turn = ledger.turn if ledger.turn and ledger.turn.number == board.turn else None
        in_play, missing = game.board.sides_left(), turn.missing if turn else game.people_in_play
        if board.result:
            turn, in_play, missing = None, [], []
        ongoing = filter(None, (stop_in(game), *ledger.ongoing()))
        self.game = game
        self.deadline = deadline_as_told(turn, game.settings) if turn else None
        self.played_by = _played_by(game, turn) if turn else None
        self.ready = [side for side in in_play if side not in missing]
        self.missing = missing
        self.given_time = _given_time(game, turn) if turn else []
        self.votes = turn.votes if turn else []
        self.resigning = turn.resigning if turn else []
        self.unsent = [waiting(game, mail) for mail in ledger.unsent]
        self.troubles = [f"since {game.spelled(t.since)}, {described(t)}" for t in ongoing]
        self.warnings = list(map(str, board_warnings(game)))

    def page(self) -> Page:
        game, ledger, result = self.game, self.game.ledger, self.game.board.result
        ready, missing = (listing(sides) or "nobody" for sides in (self.ready, self.missing))
        page: Page = [Line(game.title + (f": {result}" if result else ""), "bold")]
        if ledger.paused:
            page.append(Line("Paused, until you use host resume.", "yellow"))
        else:
            deadline = game.spelled(self.deadline) if self.deadline else "none"
            page.append(Line(f"Deadline: {deadline}."))
        if self.played_by and self.played_by != self.deadline:
            page.append(Line(f"As things stand, it is played on {game.spelled(self.played_by)}."))
        page.append(Line(f"Ready: {ready}. Missing: {missing}."))
        if game.settings.is_rehearsal:
            folder = game.settings.send
            page.append(Line(f"A rehearsal: mail is written to {folder}, and not sent."))
        if self.given_time:
            page.append(Line(f"Given time to change their orders: {listing(self.given_time)}."))
        if ledger.turn and ledger.turn.stamp != game.stamp:
            on_resuming = "when you resume; until then, no mail is read"
            then = on_resuming if ledger.paused else "on the next run"
            page.append(Line(f"The board has changed. Any reports go out {then}.", "yellow"))
        if self.votes:
            page.append(Line(f"For a draw: {listing(self.votes)}."))
        if self.resigning:
            page.append(Line(f"Resigning when this turn is played: {listing(self.resigning)}."))
        lines = (line for trouble in self.troubles for line in trouble.splitlines())
        page += section("Trouble", [item(line, "yellow") for line in lines])
        page += section("On the board", [item(warning, "yellow") for warning in self.warnings])
        return page + section("Not sent yet", list(map(item, self.unsent)))

    def content(self) -> dict[str, Any]:
        board = self.game.board
        return {
            "game": board.game,
            "turn": board.turn,
            "deadline": self._written(self.deadline),
            "ready": self.ready,
            "missing": self.missing,
            "unsent": self.unsent,
            "draw": self.votes,
            "resigning": self.resigning,
            "result": board.result and board.result._asdict(),
            "paused": bool(self.game.ledger.paused),
            "played_by": self._written(self.played_by),
            "troubles": self.troubles,
            "warnings": self.warnings,
        }

    def _written(self, moment: datetime | None) -> str | None:
        return moment.astimezone(self.game.settings.timezone).isoformat() if moment else None


def _played_by(game: HostedGame, turn: HostedTurn) -> datetime | None:
    """If no more mail comes."""
    if game.ledger.paused or turn.has_no_orders:
        return None
    if not is_held_up(game.ledger, turn):
        return fair_time(turn, game.settings)
    return None if game.ledger.cannot_send else latest_time(turn, game.settings)


def _given_time(game: HostedGame, turn: HostedTurn) -> list[str]:
    """The sides that may still change the orders that they have sent."""
    is_running = turn.promised and game.now < turn.promised
    owed = (name for name, side in turn.sides.items() if side.owed_since and is_running)
    return [name for name in owed if name not in turn.missing]
