"""Things on the board, as a reason names them."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.causes import Cause, Factor
from robotturn.game.words import armies, counted, figure, listing


def stack(board: Board, number: int) -> str:
    province = board.provinces[number]
    if province.owner is None:
        return f"the {armies(province.armies)} in {number}"
    if not province.armies:
        return f"{province.owner}'s province {number}"
    return f"{province.owner}'s {armies(province.armies)} in {number}"


def recruits(board: Board, numbers: Sequence[int]) -> int:
    """The armies that the people there would make."""
    return sum(board.provinces[n].population // board.rules.population_per_army for n in numbers)


def people(board: Board, number: int) -> str:
    raised = recruits(board, [number])
    return f"people for {armies(raised)}" if raised else "too few people for an army"


def standing(lead: int, rival: str) -> str:
    if not lead:
        return f"level with {rival}"
    return f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} {rival}"


def they(numbers: Sequence[int], singular: str, plural: str) -> str:
    return f"{listing(numbers)} {singular if len(numbers) == 1 else plural}"


def tie(won: int, lost: int) -> Cause:
    return Cause(
        Factor.TIE, f"{won} and {lost} are equally good to it, so it takes the lower number"
    )


def better_by(board: Board, key: Factor, won: Sequence[int], lost: Sequence[int]) -> str | None:
    """How some provinces differ from others in one key. None if no player would call that a
    merit, as with fewer people."""
    if key is Factor.OWNER:
        return _by_owner(board, won, lost)
    if key is Factor.DEFENCE:
        return _by_defence(board, won, lost)
    mine, theirs = (sum(getattr(board.provinces[n], key.value) for n in ns) for ns in (won, lost))
    if key is Factor.ARMIES and mine < theirs:
        held = armies(mine) if mine else "no army"
        return (
            f"{they(won, 'holds', 'hold')} {held}{_and(won)} {they(lost, 'holds', 'hold')} {theirs}"
        )
    if mine <= theirs:
        return None
    if key is Factor.ARMIES:
        if any(board.provinces[n].owner is None for n in won if board.provinces[n].armies):
            return None
        prey = f"{they(won, 'holds', 'hold')} {armies(mine)} to destroy"
        return f"{prey}{_and(won)} {listing(lost)} {f'only {theirs}' if theirs else 'none'}"
    if key is Factor.POINTS:
        worth = f"{they(won, 'is', 'are')} worth {counted(mine, 'victory point')}"
        return f"{worth}{_and(won)} {listing(lost)} {f'only {theirs}' if theirs else 'none'}"
    more, fewer = recruits(board, won), recruits(board, lost)
    has = they(won, "has", "have")
    if more <= fewer:
        return f"{has} {counted(mine, 'person', 'people')}{_and(won)} {listing(lost)} only {theirs}"
    return f"{has} people for {armies(more)}{_and(won)} {listing(lost)} for {fewer or 'none'}"


def _and(won: Sequence[int]) -> str:
    return ", and" if len(won) == 1 else ";"


def _by_defence(board: Board, won: Sequence[int], lost: Sequence[int]) -> str | None:
    def defence(number: int) -> float:
        return board.provinces[number].defence

    a, b = max(zip(won, lost, strict=True), key=lambda p: abs(defence(p[0]) - defence(p[1])))
    both = f"a defence of {figure(defence(a))}, against {figure(defence(b))} in {b}"
    if defence(a) > defence(b):
        return f"{a} is better ground to hold, with {both}"
    return f"{a} is easier to storm, with {both}" if board.provinces[b].armies else None


def _by_owner(board: Board, won: Sequence[int], lost: Sequence[int]) -> str | None:
    def skill(owner: str | None) -> int:
        return board.players[owner].effectiveness if owner else board.rules.neutral_effectiveness

    for a, b in zip(won, lost, strict=True):
        mine, theirs = board.provinces[a].owner, board.provinces[b].owner
        if mine == theirs:
            continue
        if mine and not board.players[mine].is_robot and not theirs:
            return f"taking {a} costs {mine} a province, while {b} is neutral"
        if board.provinces[b].armies and skill(mine) < skill(theirs):
            return (
                f"{stack(board, b)} fight at an effectiveness of {skill(theirs)}; those in {a} "
                f"at {skill(mine)}"
            )
    return None
