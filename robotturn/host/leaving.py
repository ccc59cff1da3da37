"""A player leaves the game: by resigning, or because the moderator has replaced them."""

from collections.abc import Container

from msgspec.structs import replace

from robotturn.game.board import Board
from robotturn.game.words import listing
from robotturn.host import troubles
from robotturn.host.deadline_mails import withdraw_old_times
from robotturn.host.dispatch import Dispatch
from robotturn.host.game import HostedGame
from robotturn.host.outgoing import write_to
from robotturn.host.reporting import reported_board
from robotturn.host.state import REFUSALS, MailKind, TroubleKind
from robotturn.mail.addresses import bare
from robotturn.moderator.start_game import new_password
from robotturn.referee import ending
from robotturn.render.page import Line

_USUAL_STAND_IN = "average"
_SEAT = ("email", "password", "stand_in", "resigned")


def successor(board: Board, side: str) -> str:
    colours = board.human_sides()[side]
    return listing(dict.fromkeys(colour.stand_in or _USUAL_STAND_IN for colour in colours))


def hand_over_resigned(game: HostedGame) -> None:
    """Between a turn and the next one's reports. A run that is killed here takes it up again."""
    withdraw_old_times(game)
    game.ledger.withdraw(lambda mail: mail.kind is MailKind.REPORT)
    holders = (game.holder(side) for side in game.turn.resigning if side in game.people)
    game.ledger.resigners = sorted({*game.ledger.resigners, *holders})
    game.save()
    _reseat(game, as_resigned(game.board, game.turn.resigning))
    for side in game.turn.resigning:
        _hand_over(game, side)
        game.turn = game.turn.with_side(side, replace(game.turn.sides[side], resigns=False))
        game.save()


def keep_seats(game: HostedGame) -> None:
    """When a turn is taken back or played again, its old board brings back nobody who has left."""
    ledger, players = game.ledger, dict(game.board.players)
    gone = [side for side in game.people if game.holder(side) in ledger.leavers]
    last = reported_board(game, game.turn.stamp) if gone else None
    for name, seat in last.players.items() if last else ():
        if name in players and players[name].side in gone:
            players[name] = players[name]._replace(**{key: getattr(seat, key) for key in _SEAT})
    _reseat(game, game.board._replace(players=players))
    resigned = [side for side in game.people if game.holder(side) in ledger.resigners]
    _reseat(game, as_resigned(game.board, resigned))
    for side in resigned:
        _hand_over(game, side)


def write_farewell(game: HostedGame, side: str, news: str) -> None:
    if game.addresses(side) and side not in game.ledger.unreachable:
        page = [Line(f"{news} You will get no more mail from this game.")]
        write_to(game, side, MailKind.NOTICE, page)


def forget_mail(game: HostedGame, side: str) -> None:
    """Nothing that was written to the side, or by it, is the successor's."""
    ledger = game.ledger
    ledger.withdraw(lambda mail: mail.side == side)
    ledger.unanswered = [replace(m, side=None) if m.side == side else m for m in ledger.unanswered]
    ledger.new_passwords.pop(side, None)
    troubles.forget(game, side, *REFUSALS, TroubleKind.BOUNCED)


def handed_over(board: Board, side: str, address: str | None, stand_in: str | None = None) -> Board:
    """With no address, to the computer."""
    players, password = dict(board.players), new_password()
    for index, colour in enumerate(board.human_sides()[side]):
        players[colour.name] = colour._replace(
            email=None if index else address,
            password=password if not index or colour.password else None,
            stand_in=stand_in or colour.stand_in or (None if address else _USUAL_STAND_IN),
            resigned=colour.resigned and not address,
        )
    return board._replace(players=players)


def as_resigned(board: Board, sides: Container[str]) -> Board:
    resigned = {n: p._replace(resigned=True) for n, p in board.players.items() if p.side in sides}
    return board._replace(players={**board.players, **resigned})


def _reseat(game: HostedGame, board: Board) -> None:
    """The turn in which a side resigns may be the last, so its ending is judged again."""
    if board != game.board:
        is_judged = game.board.result in (None, ending.result(game.board))
        game.change_board(board._replace(result=ending.result(board)) if is_judged else board)


def _hand_over(game: HostedGame, side: str) -> None:
    if side not in game.board.sides_left() or game.board.result:
        return
    ledger = game.ledger
    news = f"{side} has resigned, and is now played by the computer, as "
    news += f"{successor(game.board, side)}. It cannot win."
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
