"""What the moderator may do to a hosted game. The players are told of each."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import ceil

from msgspec.structs import replace

from robotturn.formats.fields import chosen
from robotturn.game.board import Result
from robotturn.game.faults import Refused
from robotturn.game.personalities import BUILT_IN, CLASSIC
from robotturn.game.words import fold
from robotturn.host import troubles
from robotturn.host.deadline_mails import deadline_lines, withdraw_old_times
from robotturn.host.dispatch import Dispatch
from robotturn.host.due import TIME_TO_ACT, deadline_as_told, given_back, on_the_minute
from robotturn.host.game import HostedGame
from robotturn.host.leaving import as_resigned, forget_mail, handed_over, write_farewell
from robotturn.host.new_turn import correct_reports, register_resent
from robotturn.host.outgoing import tell_players
from robotturn.host.pages import words_of
from robotturn.host.reporting import send_report
from robotturn.host.run import follow_board
from robotturn.host.settings import later
from robotturn.host.state import Phase, Side, TroubleKind
from robotturn.mail.addresses import bare, mailboxes
from robotturn.mail.form import shows_password
from robotturn.moderator.open_board import human_side
from robotturn.render.page import GAP, Line
from robotturn.turn import ensure_going_on

_HOUR = timedelta(hours=1)


def extend(game: HostedGame, span: timedelta) -> None:
    if not span:
        raise Refused("SPAN must be more than nothing; to stop the clock, use host pause")
    if game.ledger.paused:
        raise Refused("the game is paused, so it has no deadline; use host resume first")
    _ready(game)
    settings = game.settings
    deadline = later(deadline_as_told(game.turn, settings), span, settings.timezone)
    if deadline <= game.now:
        deadline = on_the_minute(later(game.now, span, settings.timezone))
    _move_deadline(game, deadline)
    tell_players(game, [Line("The deadline has been extended."), *deadline_lines(game)])


def pause(game: HostedGame) -> None:
    """It sends no correction, since a slip on the board may be the reason for it."""
    if game.ledger.paused:
        raise Refused("the game is paused already")
    if game.ledger.turn and game.turn.phase is Phase.PLAYING:
        follow_board(game)
    if not game.ledger.turn or game.turn.phase is Phase.OVER:
        ensure_going_on(game.board)
    game.ledger.paused = game.now
    withdraw_old_times(game)
    game.say("paused the game", "pause the game")
    news = "The game is paused: no turn is played until you hear otherwise. Orders are still taken."
    tell_players(game, [Line(news)], game.turn.sides if game.ledger.turn else ())


def resume(game: HostedGame) -> None:
    since, turn = game.ledger.paused, game.ledger.turn
    if not since:
        raise Refused("the game is not paused")
    game.ledger.paused = None
    game.say("resumed the game", "resume the game")
    if turn and turn.number == game.board.turn and not game.board.result:
        stopped_for = ceil((game.now - since) / _HOUR) * _HOUR
        soonest = on_the_minute(game.now + TIME_TO_ACT)
        _move_deadline(game, max(turn.deadline + stopped_for, soonest))
        # Orders that were all in must not start an early turn at once.
        sides = {name: replace(side, owed_since=game.now) for name, side in turn.sides.items()}
        game.turn = given_back(replace(game.turn, sides=sides), game.now, turn.loss)
    follow_board(game)
    if turn and not game.board.result:
        tell_players(game, [Line("The game goes on."), *deadline_lines(game)])


def resend(game: HostedGame, typed: str | None) -> None:
    sides = [_person(game, typed, "SIDE")] if typed else None
    _follow_board_unless_paused(game)
    for side in sides or list(game.turn.reports):
        if side not in game.turn.reports:
            raise Refused(f"{side} is out of the game, and has no report this turn")
        register_resent(game, side)
        send_report(game, side)


def replace_player(game: HostedGame, typed: str, successor: str) -> None:
    """`successor` is NAME=ADDRESS, or a personality."""
    side = human_side(game.board, typed, "SIDE")
    name, _, address = (part.strip() for part in successor.rpartition("="))
    stand_in = None
    if "@" in address or name:
        mailboxes(address)
        news = f"{side} is now played by {name or 'another person'}."
    else:
        known = (n for n in (*BUILT_IN, *game.board.personalities) if n != CLASSIC)
        stand_in = chosen("--with takes NAME=ADDRESS or a personality, and", address, known)
        news = f"{side} is now played by the computer, as {stand_in}."
    _ready(game)
    if side not in game.board.sides_left():
        raise Refused(f"{side} is out of the game, so there is nothing to take over")
    in_file, _ = game.opened.review_orders()
    if in_file.faults:
        raise Refused(*in_file.faults)
    write_farewell(game, side, news)
    Dispatch(game).send_all()  # while the board still has the address
    board = as_resigned(game.board, {side}.intersection(game.turn.resigning))
    _forget_player(game, side)
    leaver, addresses = game.holder(side), game.addresses(side)
    game.change_board(handed_over(board, side, None if stand_in else address, stand_in))
    game.ledger.leavers.append(leaver)
    game.ledger.former_addresses += map(bare, addresses)
    tell_players(game, [Line(news)], [other for other in game.people_in_play if other != side])
    game.say(news, f"say: {news}")
    correct_reports(game)
    if game.turn.is_draw_agreed:
        ending = "everyone left has voted for a draw, so the next run ends the game"
        game.journal.warn(f"{ending}; to keep it going, use host pause now")


def note(game: HostedGame, words: Sequence[str], to: Sequence[str]) -> None:
    if not (text := " ".join(words)).strip():
        raise Refused("the note is empty")
    # As `resend` and `replace` take a side in that place, this is an easy slip.
    is_side_first = fold(words[0]) in map(fold, game.board.human_sides())
    if is_side_first and len(words) == 2 and " " in words[1] and not to:
        cure = f"add --to {words[0]}; or to write to all, put the whole note in one pair of quotes"
        raise Refused(f"this would go to every player. For one side, {cure}")
    named = dict.fromkeys(_person(game, typed, "--to") for typed in to)
    follow_board(game)
    everyone = game.people if game.board.result else game.people_in_play
    for side in game.people:
        if shows_password(text, game.board.password(side)) and list(named) != [side]:
            cure = f"leave that out, or add only --to {side}"
            raise Refused(f"this note has {side}'s password; {cure}")
    whom = [Line("This note is for you, not for all the players.")] if named else []
    tell_players(game, [*whom, GAP, *words_of(text.splitlines())], named or everyone)


def end(game: HostedGame) -> None:
    game.ledger.paused = None
    _ready(game)
    game.change_board(game.board._replace(result=Result(None, "a draw, declared by the moderator")))
    game.say("ended the game as a draw", "end the game as a draw")
    follow_board(game)


def _ready(game: HostedGame) -> None:
    _follow_board_unless_paused(game)
    ensure_going_on(game.board)


def _follow_board_unless_paused(game: HostedGame) -> None:
    follow_board(game)
    if not game.ledger.turn or game.turn.stamp != game.stamp:
        raise Refused("the players have not seen the board as it is now; use host resume first")


def _person(game: HostedGame, typed: str, what: str) -> str:
    side = human_side(game.board, typed, what)
    if side not in game.people:
        raise Refused(f"{side} is played by the computer, and gets no mail")
    return side


def _move_deadline(game: HostedGame, deadline: datetime) -> None:
    game.turn = game.turn.with_deadline(deadline, game.now)
    withdraw_old_times(game)
    troubles.mend(game, TroubleKind.NO_ORDERS)
    told = game.spelled(deadline)
    game.say(f"the deadline is now {told}", f"move the deadline to {told}")


def _forget_player(game: HostedGame, side: str) -> None:
    forget_mail(game, side)
    reports = {name: report for name, report in game.turn.reports.items() if name != side}
    # The stamp is void, so that a run which is killed now leaves no side without a report.
    stamp = replace(game.stamp, board="")
    game.turn = replace(game.turn.with_side(side, Side()), reports=reports, stamp=stamp)
    game.save()
