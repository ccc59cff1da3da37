"""How the provinces that a robot attacks differ from others, in one key of the board."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.causes import Factor
from robotturn.game.words import armies, counted, figure, listing
from robotturn.robots.reasons.phrases import effectiveness, recruits, stack, they

Numbers = Sequence[int]


def better_by(board: Board, key: Factor, won: Numbers, lost: Numbers) -> str | None:
    """The two lists are as long as each other. None if no player would call the difference a
    merit, as with fewer people."""
    if key is Factor.OWNER:
        return _by_owner(board, won, lost)
    if key is Factor.DEFENCE:
        return _by_defence(board, won, lost)
    mine, theirs = (sum(getattr(board.provinces[n], key.value) for n in ns) for ns in (won, lost))
    holds, then = they(won, "holds", "hold"), _then(won, lost)
    fewer = f"only {theirs}" if theirs else "none"
    if key is Factor.ARMIES and mine < theirs:
        held = f"{holds} {armies(mine)}" if mine else they(won, "is empty", "are empty")
        return f"{held}{then} {'holds' if len(lost) == 1 else 'hold'} {armies(theirs)}"
    if mine <= theirs:
        return None
    if key is Factor.ARMIES:
        is_prey = all(board.provinces[n].owner for n in won if board.provinces[n].armies)
        return f"{holds} {armies(mine)} to destroy{then} {fewer}" if is_prey else None
    if key is Factor.POINTS:
        return f"{they(won, 'is', 'are')} worth {counted(mine, 'victory point')}{then} {fewer}"
    has, more, less = they(won, "has", "have"), recruits(board, won), recruits(board, lost)
    if more <= less:
        return f"{has} {counted(mine, 'person', 'people')}{then} {fewer}"
    return f"{has} people for {armies(more)}{then} for {less or 'none'}"


def _then(won: Numbers, lost: Numbers) -> str:
    return f"{', and' if len(won) == 1 else ';'} {listing(lost)}"


def _by_defence(board: Board, won: Numbers, lost: Numbers) -> str | None:
    mine, theirs = ([board.provinces[n].defence for n in numbers] for numbers in (won, lost))
    lead = sum(round(1e6 * (a - b)) for a, b in zip(mine, theirs, strict=True))
    if not lead or (lead < 0 and not any(board.provinces[n].armies for n in lost)):
        return None
    merit = "better ground to hold" if lead > 0 else "easier to storm"
    return (
        f"{they(won, 'is', 'are')} {merit}, with a defence of {listing(map(figure, mine))}; "
        f"{they(lost, 'has', 'have')} {listing(map(figure, theirs))}"
    )


def _by_owner(board: Board, won: Numbers, lost: Numbers) -> str | None:
    for a, b in zip(won, lost, strict=True):
        mine, theirs = board.provinces[a].owner, board.provinces[b].owner
        if mine and not board.players[mine].is_robot and not theirs:
            return f"taking {a} costs {mine} a province, while {b} is neutral"
        softer, harder = effectiveness(board, a), effectiveness(board, b)
        if board.provinces[a].armies and board.provinces[b].armies and softer < harder:
            return (
                f"the defenders of {a} have an effectiveness of {softer}, and {stack(board, b)} "
                f"{'has' if board.provinces[b].armies == 1 else 'have'} {harder}"
            )
    return None
