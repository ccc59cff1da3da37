"""A player leaves the game: by resigning, or because the moderator has replaced them."""

from dataclasses import replace

from robotturn.game.board import Board
from robotturn.game.words import listing
from robotturn.mail.addresses import bare
from robotturn.moderator.host import troubles
from robotturn.moderator.host.deadline_mails import withdraw_old_times
from robotturn.moderator.host.dispatch import Dispatch
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.ledger import REFUSALS, MailKind, Snag
from robotturn.moderator.host.outgoing import write_to
from robotturn.moderator.start_game import new_password
from robotturn.views.page import Line

_USUAL_STAND_IN = "average"


def successor(board: Board, side: str) -> str:
    colours = board.human_sides()[side]
    return listing(dict.fromkeys(colour.stand_in or _USUAL_STAND_IN for colour in colours))


def hand_over_resigned(game: HostedGame) -> None:
    """Between a turn and the next one's reports. A run that is killed here takes it up again."""
    withdraw_old_times(game)
    game.ledger.withdraw(lambda mail: mail.kind is MailKind.REPORT)
    for side in game.turn.resigning:
        if side in game.in_play and not game.board.result:
            _hand_over(game, side)
        game.turn = game.turn.with_side(side, replace(game.turn.sides[side], resigns=False))
        game.save()


def write_farewell(game: HostedGame, side: str, news: str) -> None:
    is_unreachable = any(t.about == side for t in game.ledger.ongoing(*REFUSALS, Snag.BOUNCED))
    if game.addresses(side) and not is_unreachable:
        page = [Line(f"{news} You will get no more mail from this game.")]
        write_to(game, side, MailKind.NOTICE, page)


def forget_mail(game: HostedGame, side: str) -> None:
    """Nothing that was written to the side, or by it, is the successor's."""
    ledger = game.ledger
    ledger.withdraw(lambda mail: mail.side == side)
    ledger.unanswered = [mail for mail in ledger.unanswered if mail.side != side]
    troubles.forget(game, side, *REFUSALS, Snag.BOUNCED)


def handed_over(board: Board, side: str, address: str | None, stand_in: str | None = None) -> Board:
    """With no address, to the computer."""
    players, password = dict(board.players), new_password()
    for index, colour in enumerate(board.human_sides()[side]):
        players[colour.name] = colour._replace(
            email=None if index else address,
            password=password if not index or colour.password else None,
            stand_in=stand_in or colour.stand_in or (None if address else _USUAL_STAND_IN),
        )
    return board._replace(players=players)


def _hand_over(game: HostedGame, side: str) -> None:
    ledger = game.ledger
    news = f"{side} has resigned, and is now played by the computer, as "
    news += f"{successor(game.board, side)}."
    if side in game.people:
        if game.holder(side) not in ledger.leavers:
            write_farewell(game, side, news)
            ledger.leavers.append(game.holder(side))
            ledger.former_addresses += map(bare, game.addresses(side))
        Dispatch(game).send_all()  # while the board still has the address
        game.change_board(handed_over(game.board, side, None))
    forget_mail(game, side)
    for other in (*game.people_in_play, None):
        write_to(game, other, MailKind.NOTICE, [Line(news)])
    game.say(news, f"say: {news}")
