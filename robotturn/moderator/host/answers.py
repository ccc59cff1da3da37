"""What the host does about one player's mail: a receipt, messages, votes, and passing on."""

from collections.abc import Iterator, Sequence

from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.legality import explained, void_already
from robotturn.game.orders import Order
from robotturn.game.words import quoted
from robotturn.mail.blocks import Block, Request
from robotturn.mail.inbox import Inbox
from robotturn.mail.message_text import Letter
from robotturn.mail.postbag import Reading
from robotturn.moderator.host.game import HostedGame
from robotturn.moderator.host.outgoing import write_to
from robotturn.views.host_mails import Receipt, receipt_page, words_of
from robotturn.views.page import Line

_MOST_LINES = 200


def answer(
    game: HostedGame, inbox: Inbox, side: str, letter: Letter, reading: Reading | None
) -> None:
    """`reading` is None for a mail that cannot be read."""
    ledger = game.ledger
    game.say(f"read a mail from {side}")
    troubles = list(_troubles(game, reading)) if reading else ["Your mail cannot be read."]
    orders = None
    done: list[str] = []
    for whose, block in reading.counted.items() if reading and not game.board.result else ():
        unread = [
            f"{quoted(e.line.text, 200)} is not understood: {why}" for e, why in inbox.unread(block)
        ]
        troubles += unread if whose == side else ()
        if block.gives_orders:
            dealt = {
                name: [o for _, o in given] for name, given in inbox.dealt(whose, block).items()
            }
            voids = list(_voids(game.board, whose, dealt))
            ledger.faultless[whose] = not (unread or voids)
            ledger.last_orders = game.now.isoformat()
            ledger.waiting = [other for other in ledger.waiting if other != whose]
            if whose == side:
                orders = {
                    name: list(map(str, given[:_MOST_LINES])) for name, given in dealt.items()
                }
                troubles += voids[:_MOST_LINES]
        done += _requests(game, whose, block)
    if troubles and side in ledger.faultless:
        ledger.faultless[side] = False
    if (reading is None or reading.remarks) and pass_on(
        game, letter, side, [n.text for n in reading.remarks] if reading else []
    ):
        done.append("What you wrote beside your orders has gone to the moderator.")
    if game.may("receipts", side):
        receipt = Receipt(
            orders, troubles, list(dict.fromkeys(done)), side in ledger.faultless, game.due
        )
        write_to(game, side, "receipt", receipt_page(receipt), answers=letter)


def pass_on(game: HostedGame, letter: Letter, side: str | None, lines: Sequence[str]) -> bool:
    if not game.may("remarks", side or ""):
        return False
    who = side or f"{quoted(letter.sender, 80)}, which was not answered"
    about = Line(
        f"Its subject is {quoted(letter.subject, 150)}. The whole mail is kept in host/mail/."
    )
    write_to(
        game,
        None,
        "remarks",
        [about, *words_of(lines[:_MOST_LINES])],
        f"{game.title}: message from {who}",
    )
    return True


def _troubles(game: HostedGame, reading: Reading) -> Iterator[str]:
    board = game.board
    is_late = any(h.turn and h.turn < board.turn for h in reading.headings)
    if board.result:
        yield f"The game is over, so it is too late for orders: {board.result}."
        return
    for refusal in reading.refusals[:_MOST_LINES]:
        late = ". They came too late: that turn has been played" * (
            is_late and "for turn" in refusal.why
        )
        yield (
            f"{'Your orders do' if refusal.name else 'A line does'} not count: {refusal.why}{late}."
        )


def _voids(board: Board, side: str, dealt: dict[str, list[Order]]) -> Iterator[str]:
    """Judged as if each province that is not the side's had all that an order could need."""
    own = {colour.name for colour in board.human_sides()[side]}
    provinces = {
        n: p if p.owner in own else p._replace(population=MAX_COUNT, missiles=MAX_COUNT)
        for n, p in board.provinces.items()
    }
    for name, orders in dealt.items():
        for index, reason in void_already(
            board._replace(provinces=provinces), board.players[name], orders
        ):
            yield (
                f"'{orders[index]}' will be void: {explained(reason, board, name, orders[index])}."
            )


def _requests(game: HostedGame, side: str, block: Block) -> Iterator[str]:
    ledger = game.ledger
    for request in (entry.meaning for entry in block.entries if isinstance(entry.meaning, Request)):
        if request.kind == "tell":
            yield _deliver(game, side, request)
        elif request.kind == "wait":
            ledger.waiting = list(dict.fromkeys((*ledger.waiting, side)))
            yield "This turn will not be played before its deadline."
        elif request.kind != "hold":
            is_for = request.kind == "draw"
            ledger.draws = [other for other in ledger.draws if other != side] + [side] * is_for
            yield (
                "You vote for a draw, until you write 'no draw'."
                if is_for
                else "You do not vote for a draw."
            )


def _deliver(game: HostedGame, side: str, request: Request) -> str:
    others = [request.to] if request.to else [other for other in game.in_play if other != side]
    others = [other for other in others if not game.is_stood_in_for(other)]
    if not others:
        return f"No person plays {request.to or 'another side'}, so your message was not sent."
    if not game.may("messages", side):
        return "You have sent as many messages as a day allows, so the rest were not sent."
    whom = "everyone" if request.to is None else "you alone"
    advice = Line(f"It went to {whom}. To answer, write 'tell {side}: ...' in a block of orders.")
    for other in others:
        write_to(
            game,
            other,
            "message",
            [advice, *words_of([request.text])],
            f"{game.title}: message from {side}",
        )
    return f"Your message to {request.to or 'all'} was sent."
