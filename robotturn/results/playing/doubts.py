"""Results that can be played, but may not say what the moderator means."""

from collections.abc import Iterator

from robotturn.game.board import Board
from robotturn.game.faults import Fault
from robotturn.game.orders import Orders
from robotturn.game.slips import slips
from robotturn.results.values import SEAT, Results


def doubts(board: Board, robots: Orders, results: Results, following: Board) -> Iterator[Fault]:
    yield from (Fault(f"province {n}: {why}") for n, _, why in slips(board, following, robots))
    for name, keys in results.players.items():
        if SEAT in keys and following.result:
            yield results.fault(name, SEAT, "no robot takes the seat, as the game is over")
    if not (results.is_position or results.shots):
        yield from _missiles_gone(board, results, following)


def _missiles_gone(board: Board, results: Results, following: Board) -> Iterator[Fault]:
    for number, keys in results.provinces.items():
        was, now = board.provinces[number], following.provinces[number]
        if "missiles" in keys and board.person_in(number) and now.missiles < was.missiles:
            shot = f"{was.owner} fired {was.missiles - now.missiles} from {number} at ?, ? hit"
            told = f"if these missiles were fired, write '{shot}', as hits come before the battles"
            yield results.fault(number, "missiles", told)
