"""Each province's cell: all that is nearer to its centre than to another's, or to the sea."""

from collections.abc import Iterator, Mapping
from math import floor

from robotturn.game.dice import Dice
from robotturn.views.map.layout import Borders, Point, length_of

# A corner, and who lies beyond the side that starts there. The sea's numbers are below 0.
Cell = list[tuple[Point, int]]

# In usual spacings
_COAST = 0.9  # the sea's points keep this far from a centre
_STRAIT = 0.62  # and this far from the middle of a border
_LONGEST_BORDER = 2.6  # over land
_REACH = 3


def cells(centres: Mapping[int, Point], borders: Borders, spacing: float) -> dict[int, Cell]:
    sites = {**centres, **dict(_sea(centres, borders, spacing))}
    grid = _Grid(sites, spacing)
    found = {}
    for number, (x, y) in centres.items():
        far = _REACH * spacing / 2
        corners = ((x - far, y - far), (x + far, y - far), (x + far, y + far), (x - far, y + far))
        cell = [(corner, -1 - side) for side, corner in enumerate(corners)]
        near = grid.near((x, y), _REACH + 1)
        for gap, other in sorted((length_of((x, y), sites[n]), n) for n in near if n != number):
            if gap > 2 * max(length_of((x, y), corner) for corner, _ in cell):
                break
            cell = _cut(cell, (x, y), sites[other], other)
        found[number] = cell
    return found


class _Grid:
    def __init__(self, sites: Mapping[int, Point], size: float) -> None:
        self.size = size
        self.squares: dict[tuple[int, int], list[int]] = {}
        for number, point in sites.items():
            self.squares.setdefault(self.square(point), []).append(number)

    def square(self, point: Point) -> tuple[int, int]:
        return floor(point[0] / self.size), floor(point[1] / self.size)

    def around(self, point: Point, reach: int) -> Iterator[tuple[int, int]]:
        column, row = self.square(point)
        steps = range(-reach, reach + 1)
        return ((column + i, row + j) for i in steps for j in steps)

    def near(self, point: Point, reach: int) -> Iterator[int]:
        return (n for square in self.around(point, reach) for n in self.squares.get(square, ()))


def _sea(
    centres: Mapping[int, Point], borders: Borders, spacing: float
) -> Iterator[tuple[int, Point]]:
    land = [(point, _COAST) for point in centres.values()]
    for number, (x, y) in centres.items():
        for u, v in (centres[other] for other in borders[number] if other > number):
            if (span := length_of((x, y), (u, v)) / spacing) < _LONGEST_BORDER:
                land.append((((x + u) / 2, (y + v) / 2), max(_STRAIT, span * _STRAIT)))
    size = spacing * 0.4
    grid = _Grid(dict(enumerate(point for point, _ in land)), spacing)
    fine = _Grid({}, size)
    roll = Dice("sea").roll
    squares = sorted({square for point in centres.values() for square in fine.around(point, 5)})
    for index, (column, row) in enumerate(squares):
        point = (column + roll()) * size, (row + roll()) * size
        if all(length_of(point, land[n][0]) > land[n][1] * spacing for n in grid.near(point, 2)):
            yield -5 - index, point


def _cut(cell: Cell, own: Point, other: Point, number: int) -> Cell:
    """Less the part that is nearer to the other point."""
    dx, dy = other[0] - own[0], other[1] - own[1]
    middle = (dx * (own[0] + other[0]) + dy * (own[1] + other[1])) / 2
    beyond = [dx * x + dy * y - middle for (x, y), _ in cell]
    if max(beyond) <= 0:
        return cell
    kept: Cell = []
    for index, (start, neighbour) in enumerate(cell):
        following = (index + 1) % len(cell)
        end, a, b = cell[following][0], beyond[index], beyond[following]
        if a <= 0:
            kept.append((start, neighbour))
        if (a <= 0) != (b <= 0):
            share = a / (a - b)
            crossing = (
                start[0] + share * (end[0] - start[0]),
                start[1] + share * (end[1] - start[1]),
            )
            kept.append((crossing, number if a <= 0 else neighbour))
    return kept
