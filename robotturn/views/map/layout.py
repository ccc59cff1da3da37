"""Where each province goes in a picture: near its given place, with room for its label."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import sqrt

import shapely

from robotturn.game.dice import Dice
from robotturn.game.distances import distances
from robotturn.views.map.from_borders import Borders, laid_out
from robotturn.views.map.points import Point, between, length_of

_SWEEPS = 40
_MOST_CROWDED = 4  # provinces where there is room for one

# In units of the least gap between two centres
_USUAL_BORDER = 1.08
_STRANGERS = 1.2  # what two provinces with no border would like between them
_WIDEST_SEA = 2.5
_CLEAR_WAY = 0.3
LONGEST_BORDER = 3.2  # over land; a longer one is a voyage


def arrange(borders: Borders, given: Mapping[int, Point]) -> dict[int, Point]:
    """Centres, no two of which are less than 1 apart. `borders` run both ways."""
    points = _filled_in(borders, given) if 2 * len(set(given.values())) > len(borders) else None
    points = points or laid_out(borders)
    lengths = sorted(length_of(points[a], points[b]) for a in borders for b in borders[a])
    scale = _USUAL_BORDER / next(filter(None, lengths[len(lengths) // 2 :]), 1.0)
    scale *= _room_needed(points, scale)
    xs = _closed_up({number: x * scale for number, (x, _) in points.items()})
    ys = _closed_up({number: y * scale for number, (_, y) in points.items()})
    roll = Dice("nudge").roll  # parts provinces that were given the same place
    points = {n: (xs[n] + roll() / 50, ys[n] + roll() / 50) for n in borders}
    _even_out(points, borders)
    return _parted(points)


def _room_needed(points: Mapping[int, Point], scale: float) -> float:
    """How much wider to draw it. The neighbours of a hub would lie in a heap, which is slow to
    push apart; an ordinary map needs nothing."""
    width, height = (
        scale * (max(axis) - min(axis)) + 1 for axis in zip(*points.values(), strict=True)
    )
    crowding = len(points) / (width * height)
    return sqrt(2 * crowding) if crowding > _MOST_CROWDED else 1


def _filled_in(borders: Borders, given: Mapping[int, Point]) -> dict[int, Point]:
    """A province with no place of its own goes amid its neighbours."""
    points = dict(given)
    for number in (*distances(borders, given), *borders):
        if number not in points:
            near = [points[n] for n in borders[number] if n in points] or [min(given.values())]
            x = y = 0.0
            for point in near:
                x, y = x + point[0] / len(near), y + point[1] / len(near)
            points[number] = x, y
    return points


def _closed_up(places: dict[int, float]) -> dict[int, float]:
    """Along one axis, so that a far province does not shrink all the rest."""
    ranked = sorted(places, key=places.__getitem__)
    closed = {ranked[0]: 0.0}
    for before, number in pairwise(ranked):
        closed[number] = closed[before] + min(places[number] - places[before], _WIDEST_SEA)
    return closed


def _even_out(points: dict[int, Point], borders: Borders) -> None:
    """Draws neighbours together and strangers apart, so that regions touch where they should."""
    pairs = [(a, b) for a in borders for b in borders[a] if a < b]
    overland = [(a, b) for a, b in pairs if length_of(points[a], points[b]) < LONGEST_BORDER]
    for _ in range(_SWEEPS):
        for a, b in overland:
            _spring(points, a, b, 1, 0.1)
        _clear_ways(points, overland)
        for a, b in _closer_than(_STRANGERS, points):
            if b not in borders[a]:
                _spring(points, a, b, _STRANGERS, 0.25)
            elif length_of(points[a], points[b]) < 1:
                _spring(points, a, b, 1, 0.5)


def _clear_ways(points: dict[int, Point], pairs: Sequence[tuple[int, int]]) -> None:
    """Two regions touch if no third centre is in the circle between theirs."""
    middles = [between(points[a], points[b], 0.5) for a, b in pairs]
    radii = [length_of(points[a], points[b]) / 2 + _CLEAR_WAY for a, b in pairs]
    for index, third in _within(points, middles, radii):
        if third not in pairs[index]:
            middle, (x, y) = middles[index], points[third]
            clear = between(middle, (x, y), radii[index] / (length_of(middle, (x, y)) or 1e-9))
            dx, dy = (clear[0] - x) / 8, (clear[1] - y) / 8
            for number, times in zip((third, *pairs[index]), (2, -1, -1), strict=True):
                points[number] = points[number][0] + times * dx, points[number][1] + times * dy


def _parted(points: dict[int, Point]) -> dict[int, Point]:
    rounds = 0
    while crowded := _closer_than(1, points):
        for a, b in crowded:
            _spring(points, a, b, 1.02, 0.5)
        rounds += 1
        if rounds % 8 == 0:
            points = {number: (x * 1.02, y * 1.02) for number, (x, y) in points.items()}
    return points


def _spring(points: dict[int, Point], a: int, b: int, wanted: float, share: float) -> None:
    """Each of the two goes this share of the way to the wanted distance."""
    one, other = points[a], points[b]
    way = share * (1 - wanted / (length_of(one, other) or 1e-9))
    points[a], points[b] = between(one, other, way), between(other, one, way)


def _closer_than(gap: float, points: Mapping[int, Point]) -> list[tuple[int, int]]:
    numbers = list(points)
    found = _within(points, list(points.values()), [gap] * len(points))
    return [(numbers[index], other) for index, other in found if numbers[index] < other]


def _within(
    points: Mapping[int, Point], middles: list[Point], radii: list[float]
) -> list[tuple[int, int]]:
    """Each circle's index, with each province that is in it."""
    if not middles:
        return []
    numbers, tree = list(points), shapely.STRtree(shapely.points(list(points.values())))
    found = tree.query(shapely.points(middles), "dwithin", radii).T.tolist()
    return [(index, numbers[dot]) for index, dot in sorted(found)]
