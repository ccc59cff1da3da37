"""Bringing the host's turn into step with the board: a new turn, an old one again, or an edit. The
board is checked before any report of it goes out."""

import os
import shlex
from collections.abc import Container
from itertools import chain

from msgspec.structs import replace

from robotturn.game.events import Outcome
from robotturn.game.faults import Fault, Refused
from robotturn.host import troubles
from robotturn.host.deadline_mails import deadline_lines, withdraw_old_times
from robotturn.host.due import given_back, given_back_within_patience, owing
from robotturn.host.game import HostedGame
from robotturn.host.leaving import keep_seats
from robotturn.host.outgoing import write_to
from robotturn.host.pages import absence_page, after_rehearsal_page
from robotturn.host.reporting import (
    corrected,
    has_other_heads,
    keep_board,
    lacks_only_password,
    report_now,
    reported_board,
    send_report,
    voids,
)
from robotturn.host.state import (
    REFUSALS,
    HostedTurn,
    Loss,
    MailKind,
    Phase,
    Side,
    TroubleKind,
    as_bytes,
    read_stored,
)
from robotturn.moderator.envelope import address_faults
from robotturn.moderator.start_game import new_password
from robotturn.pages.story import story_page
from robotturn.render.page import GAP, Line, item

_MISSED_TURNS = 2

_MOST_TOLD = 50


def open_turn(game: HostedGame) -> None:
    ledger, last, number = game.ledger, game.ledger.turn, game.board.turn
    is_taken_back = bool(last and number < last.number)
    ledger.began = ledger.began or game.now
    if last:
        _close(game, last)
    if last and (stored := _stored_turn(game)):
        went_back = f"The moderator has taken the game back to turn {number}."
        _reopen(game, stored, went_back if is_taken_back else _played_again(game))
    else:
        _open_afresh(game, last)
    if last and not is_taken_back:
        _tell_story(game)
    for side in last.resigning if last and is_taken_back else ():
        _register_lapsed_resignation(game, side)
    for side in game.turn.reports:
        send_report(game, side)


def correct_reports(game: HostedGame) -> None:
    old = game.turn
    is_over, was_over = bool(game.board.result), old.phase is Phase.OVER
    why = "The moderator has changed the board."
    why = why if old.stamp.record == game.stamp.record else _played_again(game)
    if was_over and not is_over:
        _reopen(game, old, why)
        outdated = list(game.turn.reports)
    else:
        game.turn = _in_step(game, old)
        outdated = _correct(game, old, why)
    if is_over and not was_over:
        withdraw_old_times(game)
        _lapse_troubles(game)
        write_to(game, None, MailKind.RESULT, [Line(f"The game is over: {game.board.result}.")])
    for side in outdated:
        send_report(game, side)


def start_again(game: HostedGame) -> None:
    game.turn = _rescheduled(game, game.turn)
    for side in game.turn.reports:
        send_report(game, side)


def end_rehearsal(game: HostedGame) -> None:
    """No player has had what went to a folder. The rehearsal's clock may have run ahead, too."""
    ledger, old, now = game.ledger, game.turn, game.now
    ledger.has_rehearsed, ledger.began = False, min(ledger.began or now, now)
    ledger.last_sent = None
    blank = HostedTurn(old.stamp, old.phase, min(old.opened, now), now, now, now)
    turn = _rescheduled(game, blank)
    if old.deadline_set <= now:
        turn = turn.with_deadline(max(turn.deadline, old.deadline), now)
    # Its orders may be the moderator's trial, so they start no early turn.
    sides = {
        name: replace(
            side, waits=True, votes_for_draw=False, resigns=False, heard=0, owed_since=None
        )
        for name, side in old.sides.items()
    }
    game.turn = replace(turn, sides=sides, reports={s: report_now(game, s) for s in old.reports})
    withdraw_old_times(game)
    _lapse_troubles(game)
    for side in game.turn.reports:
        send_report(game, side)
    ready = [name for name, side in sides.items() if side.orders is not None]
    write_to(game, None, MailKind.NOTICE, after_rehearsal_page(ready, deadline_lines(game)))


def register_resent(game: HostedGame, side: str) -> None:
    """A side whose mail came back has had no time yet."""
    if troubles.mend(game, TroubleKind.BOUNCED, side) and side in game.turn.sides:
        game.turn = given_back_within_patience(game.turn, game.settings, game.now)
        if not game.turn.sides[side].is_settled:
            game.turn = owing(game.turn, side, game.now)


def _close(game: HostedGame, turn: HostedTurn) -> None:
    """It is kept, so that its orders stand if it is ever played again."""
    sides = {name: replace(side, resigns=False) for name, side in turn.sides.items()}
    game.keep({_turn_file(game, turn.number): as_bytes(replace(turn, sides=sides))})
    withdraw_old_times(game)
    game.ledger.withdraw(lambda mail: mail.kind is MailKind.REPORT)
    game.ledger.withdraw(
        lambda m: bool(m.refusal and (m.side or m.only_for) and m.turn < turn.number)
    )
    game.ledger.unsent = [replace(mail, due=None) for mail in game.ledger.unsent]
    _lapse_troubles(game)


def _register_lapsed_resignation(game: HostedGame, side: str) -> None:
    if report := game.turn.reports.get(side):
        report = replace(report, correction=(*report.correction, "Your resignation has lapsed"))
        game.turn = replace(game.turn, reports={**game.turn.reports, side: report})
    news = f"{side}'s resignation has lapsed, as it was for a later turn. It may resign again."
    write_to(game, None, MailKind.NOTICE, [Line(news)])


def _lapse_troubles(game: HostedGame) -> None:
    for trouble in game.ledger.ongoing(TroubleKind.UNPLAYABLE, TroubleKind.NO_ORDERS):
        troubles.mend(game, trouble.kind, trouble.about)
    for trouble in game.ledger.ongoing(TroubleKind.BOUNCED, TroubleKind.ONE_ADDRESS):
        troubles.forget(game, trouble.about, trouble.kind)


def _open_afresh(game: HostedGame, last: HostedTurn | None) -> None:
    now, before = game.now, last.sides if last else {}
    blank = HostedTurn(game.stamp, Phase.OPEN, now, now, now, now, last.scheduled if last else None)
    turn = _rescheduled(game, _in_step(game, blank))
    for name in last.missing if last and last.phase is Phase.PLAYING else ():
        if name in turn.sides and turn.phase is Phase.OPEN:
            missed = before[name].missed + 1
            turn = turn.with_side(name, Side(missed=missed))
            if missed % _MISSED_TURNS == 0:
                page = absence_page(name, missed, shlex.join((game.folder, name)))
                write_to(game, None, MailKind.WARNING, page)
    # A side that is out hears of that once, and then of the end.
    told = (side for side in game.people if game.board.result or side in (*before, *turn.sides))
    game.turn = replace(turn, reports={side: report_now(game, side) for side in told})


def _reopen(game: HostedGame, old: HostedTurn, why: str) -> None:
    """Every side hears of it, since the deadline is new."""
    earlier = reported_board(game, old.stamp)
    game.turn = _rescheduled(game, _in_step(game, old))
    reports = {side: corrected(game, side, why, earlier) for side in _to_be_told(game, old)}
    gone = game.board.sides_left() - game.turn.sides.keys()
    left = {side: orders for side, orders in old.orders.items() if side in gone}
    game.turn = replace(game.turn, reports=reports, leavers_orders=left)
    for name in game.turn.sides:
        _reconsider(game, name)


def _correct(game: HostedGame, old: HostedTurn, why: str) -> list[str]:
    """Gives the sides that need a report."""
    earlier, reports = reported_board(game, old.stamp), {}
    has_just_ended = game.board.result and old.phase is not Phase.OVER
    is_plain_end = has_just_ended and old.stamp.record == game.stamp.record
    for name in _to_be_told(game, old):
        was, now = old.reports.get(name), report_now(game, name)
        if is_plain_end:
            reports[name] = now
        elif not was:
            reports[name] = replace(now, is_for_newcomer=True)
            game.turn = given_back(game.turn, game.now, Loss.NEW_PLAYER)
        elif lacks_only_password(game, name, was):
            reports[name] = replace(was, content=now.content)
        elif was.content != now.content or has_other_heads(game, name, earlier):
            reports[name] = corrected(game, name, why, earlier)
            _reconsider(game, name)
        else:
            reports[name] = replace(was, addresses=now.addresses)
            if was.addresses != now.addresses:
                game.turn = given_back_within_patience(game.turn, game.settings, game.now)
        if was and was.addresses != now.addresses:
            register_resent(game, name)
    game.turn = replace(game.turn, reports=reports)
    return [name for name, report in reports.items() if report != old.reports.get(name)]


def _reconsider(game: HostedGame, name: str) -> None:
    """Its orders stand, but its vote was cast on another position."""
    if side := game.turn.sides.get(name):
        is_faultless = not (side.unread or voids(game.board, name, side.orders or ()))
        side = replace(side, is_faultless=is_faultless, votes_for_draw=False, owed_since=game.now)
        game.turn = given_back(game.turn.with_side(name, side), game.now, Loss.NEW_POSITION)


def _in_step(game: HostedGame, turn: HostedTurn) -> HostedTurn:
    for side in (side for side in game.people if game.holder(side) in game.ledger.leavers):
        told = f"{side} has the email and password of a player who has left the game"
        cure = "To take that player back, choose a new password"
        raise Refused(Fault(f"{told}. {cure}", game.opened.path))
    keep_board(game)
    people = {None, *game.people}
    game.ledger.withdraw(lambda mail: mail.side not in people)
    for gone in game.ledger.unreachable - people:
        troubles.forget(game, gone, *REFUSALS, TroubleKind.BOUNCED)
    return replace(
        turn,
        stamp=game.stamp,
        phase=Phase.OVER if game.board.result else Phase.OPEN,
        sides={name: turn.sides.get(name, Side()) for name in game.people_in_play},
    )


def _to_be_told(game: HostedGame, old: HostedTurn) -> list[str]:
    concerned = {*old.reports, *game.turn.sides}
    return [side for side in game.people if game.board.result or side in concerned]


def _rescheduled(game: HostedGame, turn: HostedTurn) -> HostedTurn:
    settings = game.settings
    deadline = settings.deadline.after(game.now, turn.last_scheduled, settings.timezone)
    return replace(turn.with_deadline(deadline, game.now), scheduled=deadline, has_reported=False)


def _played_again(game: HostedGame) -> str:
    return f"Turn {game.board.turn - 1} has been played again."


def _stored_turn(game: HostedGame) -> HostedTurn | None:
    """None too for a turn of another game, which had this folder before."""
    if not os.path.exists(file := _turn_file(game, game.board.turn)):
        return None
    turn = read_stored(file, HostedTurn)
    old, new = reported_board(game, turn.stamp) or game.board, game.board
    passwords = [{player.password for player in board.players.values()} for board in (old, new)]
    return turn if old.seed == new.seed or any(passwords[0] & passwords[1]) else None


def seed_before_take_back(game: HostedGame) -> int:
    """That of the next turn, if the game has been there."""
    if game.board.seed or not os.path.exists(file := _turn_file(game, game.board.turn + 1)):
        return 0
    following = reported_board(game, read_stored(file, HostedTurn).stamp)
    return following.seed if following else 0


def _turn_file(game: HostedGame, number: int) -> str:
    return game.path("turns", f"{number:03}.state")


def _tell_story(game: HostedGame) -> None:
    last = game.archive.turn(turn := game.board.turn - 1)
    if (before := last.readable_board) and (record := last.record):
        outcome = Outcome(game.board, record.order_of_play, record.orders, record.events)
        page = story_page(before, outcome)
        write_to(game, None, MailKind.STORY, page, f"the story of turn {turn}")


def how_to_force(game: HostedGame) -> str:
    return f"use robotturn next {shlex.quote(game.folder)} --force"


def make_fit_to_report(game: HostedGame, sides: Container[str | None]) -> None:
    """`sides` are those that may get a report."""
    _ensure_no_fault(game)
    keep_seats(game)
    if lacking := [side for side in game.without_password if side in sides]:
        _give_passwords(game, lacking)


def _ensure_no_fault(game: HostedGame) -> None:
    last, number = game.ledger.turn, game.board.turn
    if last and number < last.number and os.path.exists(game.archive.record_file(number)):
        cure = f"restore it, or to play turn {number} again, remove that turn's record too"
        raise Refused(Fault(f"is missing; {cure}", game.archive.board_file(number + 1)))
    # Reports show the robots' heads, so a doubtful one holds them up too.
    if faults := game.opened.review(how_to_force=how_to_force(game)).faults:
        raise Refused(*faults)


def _give_passwords(game: HostedGame, sides: list[str]) -> None:
    """Anyone can write another's address on a mail."""
    players = dict(game.board.players)
    for side in sides:
        first = game.board.human_sides()[side][0]
        players[first.name] = first._replace(password=new_password())
        game.ledger.new_passwords[side] = game.board.turn
        game.say(f"gave {side} a password", f"give {side} a password")
    game.given_passwords += sides
    game.save()
    game.change_board(game.board._replace(players=players))


def board_warnings(game: HostedGame) -> list[Fault]:
    review = game.opened.review(how_to_force=how_to_force(game))
    unusable = address_faults(game.opened.parsed)
    in_file, _ = game.opened.review_orders()
    return list(dict.fromkeys((*review.faults, *chain(*in_file), *unusable, *review.warnings)))


def tell_new_warnings(game: HostedGame) -> None:
    """They are known by their words, since an edit moves the lines."""
    ledger, found = game.ledger, board_warnings(game)
    known = [*ledger.warnings, *(trouble.detail for trouble in ledger.ongoing())]
    new = [fault for fault in found if not _is_known(fault, known)]
    ledger.reviewed, ledger.warnings = game.to_review, [fault.message for fault in found]
    if new:
        game.journal.warn(*new)
        more = [Line("robotturn check lists the rest.")] * (len(new) > _MOST_TOLD)
        cure = Line("If you mend the board, each side that it concerns gets a corrected report.")
        listed = [item(f"{fault.place}: {fault.message}") for fault in new[:_MOST_TOLD]]
        page = [Line("The board may have a slip:"), *listed, *more, GAP, cure]
        if all(fault.file == game.opened.turn.files.orders for fault in new):
            page = [Line("The turn cannot be played until this is mended:"), *listed, *more]
        write_to(game, None, MailKind.WARNING, page)


def _is_known(fault: Fault, known: list[str]) -> bool:
    """A trouble may have told of it already, less the name of its player."""
    return fault.message in known or fault.message.partition(": ")[2] in known
