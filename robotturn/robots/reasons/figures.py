"""How the provinces that a robot attacks differ from others, in one key of the board."""

from collections.abc import Sequence

from robotturn.game.board import Board
from robotturn.game.causes import Factor
from robotturn.game.words import armies, counted, figure, listing
from robotturn.robots.reasons.phrases import effectiveness, recruits, they

Numbers = Sequence[int]


def better_by(board: Board, key: Factor, won: Numbers, lost: Numbers) -> str | None:
    """The two lists are as long as each other. None if no player would call the difference a
    merit, as with fewer people."""
    if key is Factor.OWNER:
        return _by_owner(board, won, lost)
    if key is Factor.DEFENCE:
        return _by_defence(board, won, lost)
    mine, theirs = (sum(getattr(board.provinces[n], key.value) for n in ns) for ns in (won, lost))
    holds, then = they(won, "holds", "hold"), f", and {_the_other(lost)}"
    fewer = f"only {theirs}" if theirs else "none"
    if key is Factor.ARMIES and mine < theirs:
        held = f"{holds} {armies(mine)}" if mine else they(won, "is empty", "are empty")
        return f"{held}{then} holds {armies(theirs)}"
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


def _the_other(lost: Numbers) -> str:
    return f"the alternative ({listing(lost)})" if len(lost) > 1 else listing(lost)


def _by_defence(board: Board, won: Numbers, lost: Numbers) -> str | None:
    leads = {
        (a, b): round(board.provinces[a].defence - board.provinces[b].defence, 6)
        for a, b in zip(won, lost, strict=True)
    }
    is_higher = sum(round(1e6 * lead) for lead in leads.values()) > 0
    a, b = (max if is_higher else min)(leads, key=leads.__getitem__)
    if not (is_higher or (leads[a, b] and board.provinces[b].armies)):
        return None
    merit = "better ground" if is_higher else "easier to storm"
    mine, theirs = (figure(board.provinces[number].defence) for number in (a, b))
    both = f"(defence {mine} against {theirs})"
    if a == won[0]:
        return f"{a} is {merit} than {b} {both}"
    return f"{_in_place_of(won, lost, a, b)}; {a} is {merit} {both}"


def _by_owner(board: Board, won: Numbers, lost: Numbers) -> str | None:
    for a, b in zip(won, lost, strict=True):
        mine, theirs = board.provinces[a].owner, board.provinces[b].owner
        softer, harder = effectiveness(board, a), effectiveness(board, b)
        if mine and not board.players[mine].is_robot and not theirs:
            told = f"{a} is {mine}'s, while {b} is only neutral"
        elif board.provinces[a].armies and board.provinces[b].armies and softer < harder:
            told = f"{a} has weaker defenders than {b} (effectiveness {softer} against {harder})"
        else:
            continue
        return told if a == won[0] else f"{_in_place_of(won, lost, a, b)}; {told}"
    return None


def _in_place_of(won: Numbers, lost: Numbers, a: int, b: int) -> str:
    """How two provinces come into it that are not the two in question."""
    return f"with {won[0]} it takes {a}, and with {lost[0]} it would take {b}"
