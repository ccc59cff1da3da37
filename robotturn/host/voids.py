"""Which of a side's orders it can be told will be void, and which are spares."""

from collections.abc import Mapping, Sequence

from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.dealing import by_colour
from robotturn.game.legality import SPARE, explained, void_already
from robotturn.game.orders import Order, Orders


def foreseen(board: Board, shares: Orders) -> dict[str, Mapping[int, str]]:
    """Judged as if each province that is not the side's had all that an order could need."""
    provinces = {
        n: p if p.owner in shares else p._replace(population=MAX_COUNT, missiles=MAX_COUNT)
        for n, p in board.provinces.items()
    }
    seen = board._replace(provinces=provinces)
    return {
        name: dict(void_already(seen, board.players[name], own)) for name, own in shares.items()
    }


def voids(board: Board, side: str, orders: Sequence[Order]) -> list[str]:
    shares = by_colour(board, side, orders)
    return [
        f"'{order}' will be void: {explained(reason, board, name, order)}."
        for name, reasons in foreseen(board, shares).items()
        for order, reason in ((shares[name][place], why) for place, why in reasons.items())
        if reason != SPARE
    ]
