"""Results that can be played, but may not say what the moderator means."""

from collections.abc import Iterator

from robotturn.game.board import Board
from robotturn.game.faults import Fault
from robotturn.game.orders import Orders
from robotturn.game.results import SEAT, Battle, Results, Shot
from robotturn.game.slips import slips
from robotturn.game.words import listing


def doubts(board: Board, robots: Orders, results: Results, following: Board) -> Iterator[Fault]:
    yield from (Fault(f"province {n}: {why}") for n, _, why in slips(board, following, robots))
    yield from _other_colours(board, results)
    for name, keys in results.players.items():
        if SEAT in keys and following.result:
            yield results.fault(name, SEAT, "no robot takes the seat, as the game is over")
    if results.is_position:
        yield from _left_out_of_the_sheet(robots, results, following)
    elif not results.shots:
        yield from _missiles_gone(board, results, following)


def _other_colours(board: Board, results: Results) -> Iterator[Fault]:
    """A line without `from`, whose name is that of a colour and of its side."""
    fights: list[Shot | Battle] = [*results.shots, *results.battles]
    sides = board.human_sides()
    for fight in fights:
        if fight.source or fight.player not in sides:
            continue
        colours = {colour.name for colour in sides[fight.player]}
        near = [p for p in board.provinces.values() if fight.target in p.neighbours]
        others = [p.number for p in near if p.owner in colours and p.owner != fight.player]
        if others and any(p.owner == fight.player for p in near):
            yield fight.place._replace(
                message=f"this is read as from the colour {fight.player}. If it came from "
                f"{listing(others, 'or')}, say so, as in 'from {others[0]}'"
            )


def _left_out_of_the_sheet(robots: Orders, results: Results, following: Board) -> Iterator[Fault]:
    left_out = {
        number
        for name, orders in robots.items()
        for order in orders
        if order.do in ("transform", "move")
        for number in filter(None, (order.province, order.to))
        if number in following.provinces and following.provinces[number].owner == name
        if "armies" not in results.provinces.get(number, {})
    }
    if left_out:
        yield Fault(
            f"robots raise or move armies in {listing(sorted(left_out))}, but the sheet has none "
            "for those, and beside a sheet their orders are not played. Add the rows; or, to "
            "correct only a few figures, use no sheet but lines such as '7: armies +4'"
        )


def _missiles_gone(board: Board, results: Results, following: Board) -> Iterator[Fault]:
    for number, keys in results.provinces.items():
        was, now = board.provinces[number], following.provinces[number]
        if "missiles" in keys and board.person_in(number) and now.missiles < was.missiles:
            shot = f"{was.owner} fired {was.missiles - now.missiles} from {number} at ?, ? hit"
            told = f"if these missiles were fired, write '{shot}', as hits come before the battles"
            yield results.fault(number, "missiles", told)
