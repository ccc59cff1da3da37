"""Points, strength and kills, by side."""

from collections import Counter

from robotturn.game.board import Board


def province_points(board: Board) -> dict[int, int]:
    """What each province is worth: its victory points, or 1 on a board that has none."""
    points = {number: province.victory_points for number, province in board.provinces.items()}
    return points if any(points.values()) else dict.fromkeys(points, 1)


def side_points(board: Board) -> dict[str, int]:
    totals = {player.side: 0 for player in board.players.values()}
    for number, points in province_points(board).items():
        if (owner := board.provinces[number].owner) is not None:
            totals[board.players[owner].side] += points
    return totals


def side_kills(board: Board) -> Counter[str]:
    killers = (player.eliminated_by for player in board.players.values())
    return Counter(board.players[killer].side for killer in killers if killer is not None)
