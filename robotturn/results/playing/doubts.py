"""What new results leave unsaid: the gaps in a sheet, and what may not be meant."""

from collections.abc import Iterator

from robotturn.game.board import Board
from robotturn.game.changes import slips
from robotturn.game.faults import Fault, Refused
from robotturn.game.orders import Order, Orders
from robotturn.game.words import listing
from robotturn.results.values import SEAT, Results, Step


def completed(board: Board, robots: Orders, results: Results, following: Board) -> Results:
    """With the population that robots have transformed, which they could otherwise spend again.
    Raises Refused for armies, since only the moderator knows what the battles left."""
    per_army = board.rules.population_per_army
    lines = {(battle.player, battle.target) for battle in results.battles}
    people: dict[int, int] = {}
    changed: set[int] = set()
    for name, order in _carried_out(robots, following):
        there = people.get(order.province, board.provinces[order.province].population)
        if order.do == "transform":
            if raised := order.taken(there) // per_army:
                people[order.province] = there - raised * per_army
                changed.add(order.province)
        elif order.do == "move" or (order.do == "attack" and (name, order.to) not in lines):
            changed |= {order.province, order.to}
    _ensure_armies(board, results, sorted(changed))
    provinces, places = dict(results.provinces), dict(results.places)
    for number, left in people.items():
        given = provinces[number].get("population", Step(0))
        # A cell that takes away has the transform in it already.
        if isinstance(given, Step) and given.by >= 0:
            provinces[number] = {**provinces[number], "population": left + int(given.by)}
            places.pop((number, "population"), None)  # it is no longer as it was typed
    return results._replace(provinces=provinces, places=places)


def _carried_out(robots: Orders, following: Board) -> Iterator[tuple[str, Order]]:
    held = following.holdings()
    for name, orders in robots.items():
        own = {0, *held.get(name, ())}
        yield from ((name, order) for order in orders if {order.province, order.to} <= own)


def _ensure_armies(board: Board, results: Results, changed: list[int]) -> None:
    given = {number: results.provinces.get(number, {}).get("armies") for number in changed}
    if left_out := [number for number in changed if given[number] is None]:
        raise Refused(
            f"robots' orders change the armies in {listing(left_out)}, but the sheet has none for "
            f"{'those' if left_out[1:] else 'it'}, and beside a sheet no order is played. Add "
            "them; or, to correct only a few figures, use no sheet but lines such as '7: armies +4'"
        )
    if changed[1:] and all(given[number] == board.provinces[number].armies for number in changed):
        raise Refused(
            f"robots' orders change the armies in {listing(changed)}, but the sheet has them all "
            "as they were. Is it the column from before the turn? If they did end so, type '+0"
        )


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
