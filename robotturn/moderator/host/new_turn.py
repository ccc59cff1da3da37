"""The mails that start a turn or end the game, and the reminders."""

import os

from robotturn.archive.save_turn import stored_board
from robotturn.formats.record_file import read_record
from robotturn.game.events import Outcome
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.ledger import moment
from robotturn.moderator.host.outgoing import REPORT, withdraw, write_to
from robotturn.moderator.reports import last_turn, own_map
from robotturn.referee.fog import side_view
from robotturn.views.host_mails import reminder_page, report_lines
from robotturn.views.page import Line
from robotturn.views.report_page import report_page
from robotturn.views.story import story_page


def announce(game: HostedGame) -> None:
    ledger, board, settings = game.ledger, game.board, game.settings
    if ledger.turn != board.turn:
        if ledger.turn:
            _tell_story(game)
        ledger.mail, ledger.faultless, ledger.waiting, ledger.last_orders = [], {}, [], None
        ledger.told = [key for key in ledger.told if key.startswith(("sending", "mailbox"))]
        ledger.last_scheduled, ledger.is_playing = ledger.scheduled, False
    elif board.result:
        write_to(game, None, "result", [Line(f"The game is over: {board.result}.")])
    due = settings.deadline.after(game.now, moment(ledger.last_scheduled), settings.timezone)
    ledger.deadline = ledger.scheduled = None if board.result else due.isoformat()
    ledger.turn, ledger.is_over = board.turn, bool(board.result)
    ledger.reported, ledger.is_reminded = None, False
    outdated = (REPORT, "reminder")
    withdraw(game, [m for m in ledger.unsent if m.what in outdated or m.refused_for is not None])
    # A side that is out hears of that once, and then of the end.
    for side in board.human_sides():
        if board.result or side in ledger.in_play or side in game.in_play:
            report(game, side)
    ledger.in_play = game.in_play


def report(game: HostedGame, side: str) -> None:
    if not game.is_stood_in_for(side):
        view = side_view(game.board, side, last_turn(game.opened))
        page = report_page(view, report_lines(view, game.due if side in game.in_play else None))
        write_to(game, side, REPORT, page, attachment=own_map(view))


def remind(game: HostedGame) -> None:
    game.ledger.is_reminded = True
    unreported = {mail.side for mail in game.ledger.unsent if mail.what == REPORT}
    for side in game.missing:
        if side not in unreported:
            write_to(
                game, side, "reminder", reminder_page(side_view(game.board, side), game.due or "")
            )


def _tell_story(game: HostedGame) -> None:
    paths, turn = game.opened.paths, game.board.turn - 1
    if (
        paths
        and os.path.exists(paths.record(turn))
        and (before := stored_board(paths.board(turn), turn))
    ):
        record = read_record(paths.record(turn))
        outcome = Outcome(game.board, record.order_of_play, record.orders, record.events)
        write_to(
            game,
            None,
            "story",
            story_page(before, outcome),
            f"{game.title}: the story of turn {turn}",
        )
