"""Where a robot's head can be, judging only by its provinces on this board and an earlier one."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from robotturn.game.board import Board
from robotturn.game.distances import distances
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import listing
from robotturn.robots import classic

Heads = Set[int | None]  # None is headless

_LONGEST_MARCH = 6  # turns without a board, over which every route is tried


class Trail(NamedTuple):
    heads: Heads
    remark: str = ""  # why there are several


def with_no_earlier_board(board: Board, robot: str) -> Trail:
    owned = _owned(board, robot)
    if board.turn == 1:
        return Trail(owned, "it has no home" if len(owned) > 1 else "")
    return Trail({*owned, None}, "no earlier board of this game was found")


def trail(before: Board, heads: Heads, board: Board, robot: str) -> Trail:
    """`heads` are those that it can have had on the earlier board."""
    had = _owned(before, robot)
    working = {head for head in heads if head in had}
    taken = _owned(board, robot) - had
    if not working:
        remark = f"it was headless, yet took {listing(sorted(taken))}" if taken else ""
        return Trail({*taken, None}, remark)
    if board.turn > before.turn + 1:
        return _over_a_gap(before, working, board, robot, taken)
    if len(taken) > 1:
        told = f"it took {listing(sorted(taken))} on turn {before.turn}"
        return Trail(taken, f"{told}, though it has one attack a turn")
    if taken:
        return Trail(taken)
    if len(heads) == 1:
        return _with_no_capture(before, working.pop(), board, robot)
    possible: set[int | None] = set() if heads <= had else {None}
    for head in working:
        if not _stood_still(before, head, board, robot):
            possible |= _with_no_capture(before, head, board, robot).heads
    possible = possible or {*working, None}
    doubt = f"it is in doubt on turn {before.turn} too" if len(possible) > 1 else ""
    return Trail(possible, doubt)


def _stood_still(before: Board, head: int, board: Board, robot: str) -> bool:
    """Whether armies are still where, had that been its head, it would have sent them all out."""
    is_manned = head in _owned(board, robot) and board.provinces[head].armies > 0
    is_classic = before.players[robot].personality == CLASSIC
    return is_manned and is_classic and _target(before, robot, head) is not None


def _with_no_capture(before: Board, head: int, board: Board, robot: str) -> Trail:
    if head not in _owned(board, robot):
        return Trail({None})
    if before.players[robot].personality != CLASSIC:
        return Trail({head, None}, f"it may have held on turn {before.turn}, or lost a battle")
    if (target := _target(before, robot, head)) is None:
        return Trail({head})
    if (has_fought := _has_fought(before, board, robot)) is not None:
        return Trail({None if has_fought else head})
    # It attacks with all its armies, so a lost battle leaves the head empty.
    failed = f"it did not take {target} on turn {before.turn}"
    if board.provinces[head].armies:
        return Trail({head, None}, f"{failed}, yet {head} still holds armies")
    if _missiles_fired_at(before, head, board) >= before.provinces[head].armies:
        return Trail({head, None}, f"{failed}, but missiles may have emptied {head} first")
    return Trail({None})


def _has_fought(before: Board, board: Board, robot: str) -> bool | None:
    """A battle costs effectiveness, and a void attack none. None if the boards do not show it."""
    rules = before.rules
    was, now = (each.players[robot].effectiveness for each in (before, board))
    rested = rules.tired(was, rules.entropy)
    spent = rules.tired(rules.tired(was, rules.attack_cost), rules.entropy)
    return None if now == was or rested == spent or now not in (rested, spent) else now == spent


def _missiles_fired_at(before: Board, head: int, board: Board) -> int:
    """The most that people can have fired, given what they have left."""
    fired = 0
    for number, site in before.provinces.items():
        if head in site.neighbours and before.person_in(number):
            made = site.workers // before.rules.workers_per_missile if site.aim == "missiles" else 0
            left = board.provinces[number].missiles if number in board.provinces else 0
            fired += max(0, min(site.missiles, site.missiles + made - left))
    return fired


def _over_a_gap(before: Board, heads: Set[int], board: Board, robot: str, taken: set[int]) -> Trail:
    turns = board.turn - before.turn
    missing = f"there is no board of turn {board.turn - 1} that can be read"
    if len(taken) == turns <= _LONGEST_MARCH and before.players[robot].personality == CLASSIC:
        # It took one each turn, so it marched through them, and the first is known.
        firsts = taken.intersection(_target(before, robot, head) for head in heads)
        if ends := {end for n in firsts for end in _ends_of_marches(board, n, taken - {n})}:
            return Trail(ends, missing if len(ends) > 1 else "")
    in_reach = _owned(board, robot).intersection(distances(before.borders(), heads, turns))
    possible = {*in_reach, *taken, None}
    return Trail(possible, missing if len(possible) > 1 else "")


def _ends_of_marches(board: Board, start: int, through: set[int]) -> Iterator[int]:
    if not through:
        yield start
    for step in through.intersection(board.provinces[start].neighbours):
        yield from _ends_of_marches(board, step, through - {step})


def _target(board: Board, robot: str, head: int) -> int | None:
    player = board.players[robot]._replace(head=head)
    decision = classic.decide(board, player, {robot}, board.protected_homes())
    return next(iter(decision.targets), None)


def _owned(board: Board, robot: str) -> set[int]:
    return {number for number, province in board.provinces.items() if province.owner == robot}
