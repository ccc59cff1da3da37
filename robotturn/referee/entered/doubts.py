"""Results that can be played, but may not say what the moderator means."""

from collections.abc import Iterator

from robotturn.game.board import Board
from robotturn.game.events import Outcome
from robotturn.game.faults import Fault
from robotturn.game.orders import Orders
from robotturn.game.results import SEAT, Results
from robotturn.game.slips import slips
from robotturn.game.words import listing


def doubts(board: Board, robots: Orders, results: Results, following: Board) -> Iterator[Fault]:
    yield from (Fault(f"province {n}: {why}") for n, _, why in slips(board, following, robots))
    for name, keys in results.players.items():
        if SEAT in keys and following.result:
            yield results.fault(name, SEAT, "no robot takes the seat, as the game is over")
    if not (results.is_position or results.shots):
        yield from _missiles_gone(board, results, following)


def left_out_of_the_sheet(
    board: Board, robots: Orders, results: Results, outcome: Outcome
) -> str | None:
    """Robots' orders are not played beside a sheet, so it needs the armies that they change."""
    after, changed = outcome.board.provinces, set()
    lines = {(battle.player, battle.target) for battle in results.battles}
    for name, orders in robots.items():
        for order in orders:
            ends = {order.province, order.to or order.province}
            if not all(number in after and after[number].owner == name for number in ends):
                continue
            people = board.provinces[order.province].population
            if (
                order.do == "move"
                or (order.do == "transform" and people >= board.rules.population_per_army)
                or (order.do == "attack" and (name, order.to) not in lines)
            ):
                changed |= ends
    left_out = sorted(n for n in changed if "armies" not in results.provinces.get(n, {}))
    if not left_out:
        return None
    return (
        f"robots' orders change the armies in {listing(left_out)}, but the sheet has none for "
        f"{'those' if left_out[1:] else 'it'}, and beside a sheet no order is played. Add them; "
        "or, to correct only a few figures, use no sheet but lines such as '7: armies +4'"
    )


def _missiles_gone(board: Board, results: Results, following: Board) -> Iterator[Fault]:
    for number, keys in results.provinces.items():
        was, now = board.provinces[number], following.provinces[number]
        if "missiles" in keys and board.person_in(number) and now.missiles < was.missiles:
            shot = f"{was.owner} fired {was.missiles - now.missiles} from {number} at ?, ? hit"
            told = f"if these missiles were fired, write '{shot}', as hits come before the battles"
            yield results.fault(number, "missiles", told)
