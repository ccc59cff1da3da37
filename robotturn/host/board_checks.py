"""What the host sees to on a board, before any report of it goes out."""

import os
import shlex
from collections.abc import Container
from itertools import chain

from robotturn.game.faults import Fault, Refused
from robotturn.host.game import HostedGame
from robotturn.host.leaving import keep_seats
from robotturn.host.outgoing import write_to
from robotturn.host.state import MailKind
from robotturn.moderator.envelope import address_faults
from robotturn.moderator.start_game import new_password
from robotturn.render.page import GAP, Line, item

_MOST_TOLD = 50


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
