"""Things on the board, as a reason names them. A province is #7, so that it is never a count."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.odds import effectiveness_in
from robotturn.game.words import armies, figure, first_fitting, marked
from robotturn.robots.planner.facts import PlayerFacts

NEVER_IDLE = "its main force never stands idle"
_CLEAR_EDGE = 1.25  # it explains fearing a smaller stack
TOKEN = 10  # a smaller stack is feared less for itself than for what may be raised there


def stack(board: Board, number: int) -> str:
    province = board.provinces[number]
    if province.owner is None:
        return f"the {armies(province.armies)} in #{number}"
    if not province.armies:
        return f"{province.owner}'s #{number}"
    return f"{province.owner}'s {armies(province.armies)} in #{number}"


def joined(board: Board, way: Sequence[int]) -> Sequence[int]:
    """Where a stack stands, and any armies that it would join as it moves up."""
    first, gate = board.provinces[way[0]], board.provinces[way[:2][-1]]
    return way[: 2 if gate.armies and gate.owner == first.owner else 1]


def with_force(start: str, board: Board, way: Sequence[int], end: str = "") -> str:
    """Ends a clause with the enemy force that could come this way, in as many words as fit."""
    places, owner = joined(board, way), board.provinces[way[0]].owner
    rest = way[len(places) :]
    force = f"{armies(held(board, places))} in {marked(places)}"
    coming = force + f", via {marked(rest)}" * bool(rest)
    wordings = f"{owner}'s {coming}{end}", coming + end, f"{owner}'s {coming}", coming, force
    return first_fitting(*(f"{start} {wording}" for wording in wordings))


def with_threat(start: str, facts: PlayerFacts, way: Sequence[int], garrison: float = 0) -> str:
    """Likewise, but a few armies would seem no cause for fear, least of all beside a large
    `garrison`. Where a smaller force is to be feared, it says why."""
    board, enemy = facts.board, facts.provinces[way[0]]
    force = held(board, joined(board, way))
    own, theirs = facts.player.effectiveness, effectiveness_in(board, enemy)
    edges = {
        f" (effectiveness {theirs} v {own})": theirs / own,
        f" (attack strength {figure(board.rules.attack_strength)})": board.rules.attack_strength,
    }
    edge = max(edges, key=edges.__getitem__)
    edge *= force <= garrison and edges[edge] >= _CLEAR_EDGE
    if force >= max(TOKEN, garrison / 3):
        return with_force(start, board, way, edge)
    origins = f"{enemy.owner}'s #{way[0]}{edge}", f"{enemy.owner}'s #{way[0]}", f"#{way[0]}"
    return first_fitting(*(f"{start} an attack from {origin}" for origin in origins))


def held(board: Board, places: Sequence[int]) -> int:
    return sum(board.provinces[number].armies for number in places)


def recruits(board: Board, *numbers: int) -> int:
    """The armies that the people there would make."""
    return sum(board.provinces[n].population // board.rules.population_per_army for n in numbers)


def people(board: Board, number: int, only: str = "") -> str:
    raised = recruits(board, number)
    return f"people for {only}{armies(raised)}" if raised else "too few people for an army"


def they(numbers: Sequence[int], singular: str, plural: str) -> str:
    return f"{marked(numbers)} {singular if len(numbers) == 1 else plural}"
