"""Things on the board, as a reason names them."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, listing
from robotturn.robots.planner.facts import PlayerFacts

NEVER_IDLE = "its main force never stands idle"


def stack(board: Board, number: int) -> str:
    province = board.provinces[number]
    if province.owner is None:
        return f"the {armies(province.armies)} in {number}"
    if not province.armies:
        return f"{province.owner}'s province {number}"
    return f"{province.owner}'s {armies(province.armies)} in {number}"


def threat(board: Board, number: int, *way: int) -> str:
    """An enemy's province is one even while it is empty."""
    province = board.provinces[number]
    if way:
        places = joined(board, number, *way)
        rest = way[len(places) - 1 :]
        return f"{province.owner}'s {force(board, places)}" + f" (via {listing(rest)})" * bool(rest)
    if province.armies:
        return stack(board, number)
    return f"any armies that {province.owner} brings to {number}"


def joined(board: Board, number: int, *way: int) -> tuple[int, ...]:
    """Where a stack stands, and any armies that it would join as it moves up."""
    gate = board.provinces[way[0] if way else number]
    is_joined = way and gate.armies and gate.owner == board.provinces[number].owner
    return (number, gate.number) if is_joined else (number,)


def force(board: Board, places: Sequence[int]) -> str:
    return f"{armies(sum(board.provinces[n].armies for n in places))} in {listing(places)}"


def recruits(board: Board, numbers: Sequence[int]) -> int:
    """The armies that the people there would make."""
    return sum(board.provinces[n].population // board.rules.population_per_army for n in numbers)


def people(board: Board, number: int, only: str = "") -> str:
    raised = recruits(board, [number])
    return f"people for {only}{armies(raised)}" if raised else "too few people for an army"


def effectiveness(board: Board, number: int) -> int:
    owner = board.provinces[number].owner
    return board.players[owner].effectiveness if owner else board.rules.neutral_effectiveness


def rival_as(facts: PlayerFacts) -> str:
    """What makes its rival its rival."""
    if not facts.player.is_robot:
        return "the colour with most points"
    is_near = facts.rival and facts.borders(facts.rival)
    return f"the {'neighbour' if is_near else 'colour'} with fewest points"


def they(numbers: Sequence[int], singular: str, plural: str) -> str:
    return f"{listing(numbers)} {singular if len(numbers) == 1 else plural}"


def tie(won: int, lost: int) -> Cause:
    text = f"{won} and {lost} are equally good to it, so it takes the lower number"
    return Cause(Factor.TIE, text)
