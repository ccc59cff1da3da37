"""What the players are told of the time: in each mail, in a reminder, and when it moves."""

from datetime import datetime

from msgspec.structs import replace

from robotturn.host.due import (
    LATE,
    deadline_as_told,
    fair_time,
    given_back,
    latest_time,
    reminder_time,
)
from robotturn.host.game import HostedGame
from robotturn.host.outgoing import write_to
from robotturn.host.pages import RESIGNED, reminder_page
from robotturn.host.state import Loss, MailKind, Phase
from robotturn.referee.fog import side_view
from robotturn.render.page import Line, Page

_CAUSES = {
    Loss.LATE_MAIL: "a mail that a player needed went out late",
    Loss.OUTAGE: "the game's mail could not be read for a while",
    Loss.NEW_PLAYER: "a side has a new player",
    Loss.NEW_POSITION: "a report has been corrected",
    Loss.REVIVAL: "the turn was overdue, and its first orders have only now come",
}


def deadline_lines(game: HostedGame) -> list[Line]:
    turn, settings = game.turn, game.settings
    if turn.phase is Phase.OVER:
        return []
    if game.ledger.paused:
        return [Line("The game is paused. You will be told the deadline when it goes on.")]
    told = deadline_as_told(turn, settings)
    time = told if game.now < told else fair_time(turn, settings)
    if time <= game.now:
        return [Line("The deadline has passed, so the turn may be played at any moment.")]
    lines = [Line(f"Deadline: {game.spelled(time)}.")]
    if time > turn.deadline:
        lines.append(Line("The turn may be played sooner, once all orders are in."))
    elif settings.early:
        lines.append(Line("It is played sooner if all orders are in, and nobody writes 'wait'."))
    return lines


def remind(game: HostedGame) -> None:
    due = reminder_time(game.turn, game.settings) or game.now
    if game.now - due > LATE:  # first, so that the reminder has the new time
        game.turn = given_back(game.turn, game.now, Loss.LATE_MAIL)
    game.turn = replace(game.turn, has_reminded=True)
    unreported = game.ledger.unreported
    for side in game.turn.missing:
        if side not in unreported:
            page = reminder_page(side_view(game.board, side), deadline_lines(game))
            write_to(game, side, MailKind.REMINDER, page, due=due)


def tell_new_time(game: HostedGame) -> None:
    why = Line(f"The turn is put off, because {_CAUSES[game.turn.loss]}.")
    _tell_everyone(game, fair_time(game.turn, game.settings), [why, *deadline_lines(game)])


def tell_hold_up(game: HostedGame) -> None:
    latest = latest_time(game.turn, game.settings)
    game.turn = replace(game.turn, patience_ends=game.turn.patience_ends or latest)
    lines = [
        Line("The turn is put off, because a player's mail is not getting through."),
        Line(f"It waits until that is mended, and at the latest until {game.spelled(latest)}."),
    ]
    _tell_everyone(game, latest, lines)


def withdraw_old_times(game: HostedGame) -> None:
    game.ledger.withdraw(lambda mail: mail.kind in (MailKind.NEW_TIME, MailKind.REMINDER))


def _tell_everyone(game: HostedGame, time: datetime, lines: list[Line]) -> None:
    game.turn = replace(game.turn, announced=time)
    for name, side in game.turn.sides.items():
        state = "Your orders have not come yet." if side.orders is None else "Your orders stand."
        page: Page = [*lines, Line(RESIGNED if side.resigns else state)]
        due = game.now if side.is_awaited else None
        write_to(game, name, MailKind.NEW_TIME, page, f"notice for {name}", due=due)
    write_to(game, None, MailKind.NEW_TIME, [*lines], "notice for the moderator")
