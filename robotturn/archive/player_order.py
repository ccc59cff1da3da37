"""Some tools sort a file's keys when they save it. The players' order is part of the board."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from robotturn.game.board import Board
from robotturn.game.digest import digest
from robotturn.game.words import listing

_EFFORT = 60_000  # provinces, over all the orders that are tried


def order_hint(board: Board, wanted: str, *archived: Sequence[str]) -> str:
    """The end of a sentence, if the players' order is why the board has lost this digest.
    `archived` are lists of all the players, or of the robots, from the turn's other files."""
    names = list(board.players)
    known = [order for order in archived if board.players.keys() >= set(order)]
    has_moved = any([n for n in names if n in order] != list(order) for order in known)
    if not (has_moved or names in (sorted(names), sorted(names, key=str.casefold))):
        return ""
    for order in islice(_orders(names, known), len(known) + _EFFORT // len(board.provinces)):
        if digest(board._replace(players={name: board.players[name] for name in order})) == wanted:
            return (
                ". Only the order of the players has changed, as when a tool sorts a file; "
                f"list them again as {listing(order, most=40)}"
            )
    if has_moved:
        return ". The players are listed in another order, and that alone makes it another board"
    return ""


def _orders(names: list[str], known: Sequence[Sequence[str]]) -> Iterator[Sequence[str]]:
    """The likeliest first: people usually stand above the robots."""
    for order in sorted(known, key=len, reverse=True):
        for others in permutations(name for name in names if name not in order):
            yield (*others, *order)
    yield from permutations(names)
