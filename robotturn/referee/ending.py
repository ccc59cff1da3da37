"""Eliminations, and the end of the game."""

from collections.abc import Mapping

from robotturn.game.board import Board, Result, side_kills, side_points
from robotturn.game.events import Eliminated
from robotturn.game.words import counted
from robotturn.referee.actions import State


def eliminate(state: State, were_in: set[str], killers: Mapping[str, str | None]) -> None:
    """All are judged on the same board, before any fallen capital's provinces turn neutral.
    `killers` are those that the moderator has named."""
    are_in = set(state.owner.values())
    fallen = set()
    for name, player in state.board.players.items():
        if name not in were_in:
            continue
        if player.capital is not None and has_lost_capital(state, name):
            province, cause = player.capital, "capital"
            fallen.add(name)
        elif name not in are_in:
            province, cause = state.last_lost[name], "last-province"
        else:
            continue
        killer = state.eliminated_by[name] = killers.get(name, state.owner[province])
        state.heads.pop(name, None)
        state.record(Eliminated(name, killer, province, cause))
    if fallen:
        state.owner = {n: None if owner in fallen else owner for n, owner in state.owner.items()}


def has_lost_capital(state: State, name: str) -> bool:
    capital = state.board.players[name].capital
    return capital is not None and state.owner[capital] != name


def result(board: Board) -> Result | None:
    """For the board that a turn has just led to."""
    sides, left = board.human_sides(), board.sides_left()
    if not left:
        return Result(None, "no human owns a province")
    contenders = board.contenders()
    if not set(left).intersection(contenders):
        return Result(None, "every human side that is left has resigned")
    if board.variant == "trinity":
        kills = side_kills(board)
        leader = _sole_leader({side: kills[side] for side in contenders})
        if leader and kills[leader] >= board.rules.kills_to_win:
            return Result(leader, counted(kills[leader], "kill"))
    if len(sides) > 1 and len(left) == 1 and board.rules.last_side_wins:
        return Result(left[0], "the last human side left")
    if len(left) == 1 and board.owners().isdisjoint(robot.name for robot in board.robots()):
        return Result(left[0], "no robot is left")
    if board.turn_limit is not None and board.turn > board.turn_limit:
        points = side_points(board)
        leader = _sole_leader({side: points[side] for side in contenders})
        return Result(leader, f"{'most' if leader else 'level on'} points at the turn limit")
    return None


def _sole_leader(scores: dict[str, int]) -> str | None:
    best = max(scores.values())
    leaders = [side for side, score in scores.items() if score == best]
    return leaders[0] if len(leaders) == 1 else None
