"""Where each province goes in a picture: near its given place, or else where its borders put it,
with room for its label."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import isqrt, sqrt

import shapely

from robotturn.game.dice import Dice
from robotturn.game.distances import distances
from robotturn.pictures.map.shapes import Point, between, length_of

Borders = Mapping[int, Sequence[int]]


_SWEEPS = 40
_MOST_CROWDED = 4  # provinces where there is room for one
_PIVOTS = 24
_ALL_PAIRS_UP_TO = 160
_BETWEEN_ISLANDS = 1.5  # borders' lengths

# In units of the least gap between two centres
_USUAL_BORDER = 1.08
_STRANGERS = 1.2  # what two provinces with no border would like between them
_WIDEST_SEA = 2.5
_CLEAR_WAY = 0.3
LONGEST_BORDER = 3.2  # over land; a longer one is a voyage


def arrange(borders: Borders, given: Mapping[int, Point]) -> dict[int, Point]:
    """Centres, no two of which are less than 1 apart. `borders` run both ways."""
    points = _filled_in(borders, given) if 2 * len(set(given.values())) > len(borders) else None
    points = points or _from_borders(borders)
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


def _from_borders(borders: Borders) -> dict[int, Point]:
    """Each connected part on its own, then the parts in rows."""
    points: dict[int, Point] = {}
    left = top = bottom = 0.0
    for number in borders:
        if number in points:
            continue
        part = _upright(_stress_layout(borders, list(distances(borders, [number]))))
        xs, ys = [x for x, _ in part.values()], [y for _, y in part.values()]
        if left > 1.5 * isqrt(len(borders)):
            left, top = 0.0, bottom + _BETWEEN_ISLANDS
        dx, dy = left - min(xs), top - min(ys)
        points.update((n, (x + dx, y + dy)) for n, (x, y) in part.items())
        left, bottom = max(xs) + dx + _BETWEEN_ISLANDS, max(bottom, max(ys) + dy)
    return points


def _stress_layout(borders: Borders, part: list[int]) -> dict[int, Point]:
    """Moves provinces until distances on paper match distances in borders. A big map measures
    only from near neighbours and from a few far-flung pivots."""
    pivots = dict(_pivots(borders, part))
    first, second, third, fourth = (
        (*pivots.values(), *pivots.values())[:4] if part[1:] else [{}] * 4
    )
    dice = Dice("layout")
    xs = {n: (first.get(n, 0) - second.get(n, 0)) / 2 + dice.roll() / 4 for n in part}
    ys = {n: (third.get(n, 0) - fourth.get(n, 0)) / 3 + dice.roll() / 4 for n in part}
    is_small = len(part) <= _ALL_PAIRS_UP_TO
    springs = []
    for number in part:
        near = list(distances(borders, [number], None if is_small else 2).items())
        springs += [(number, n, d, 1 / (d * d)) for n, d in near[1 : None if is_small else 24]]
        if not is_small:
            far = ((pivot, reach[number]) for pivot, reach in pivots.items())
            springs += [(number, pivot, d, 6 / (d * d)) for pivot, d in far if d > 2]
    springs = dice.shuffled(springs)
    heat = 30.0
    for _ in range(_SWEEPS):
        for moved, other, wanted, weight in springs:
            dx, dy = xs[moved] - xs[other], ys[moved] - ys[other]
            length = sqrt(dx * dx + dy * dy) or 1e-9
            shift = min(weight * heat, 1.0) * (wanted - length) / length / 2
            xs[moved] += dx * shift
            ys[moved] += dy * shift
        heat *= 0.85
    return {number: (xs[number], ys[number]) for number in part}


def _pivots(borders: Borders, part: list[int]) -> Iterator[tuple[int, dict[int, int]]]:
    gaps = dict.fromkeys(part, len(part))
    pivot = part[-1]
    for _ in range(min(_PIVOTS, len(part))):
        reach = distances(borders, [pivot])
        yield pivot, reach
        gaps = {number: min(gap, reach[number]) for number, gap in gaps.items()}
        pivot = max(gaps, key=gaps.__getitem__)


def _upright(points: dict[int, Point]) -> dict[int, Point]:
    """Turned to fill a page that is a little wider than it is high."""
    turns = [points]
    for _ in range(11):  # by 16 degrees each
        last = turns[-1].items()
        turns.append({n: (0.96 * x - 0.28 * y, 0.28 * x + 0.96 * y) for n, (x, y) in last})

    def page_width(turned: dict[int, Point]) -> float:
        xs, ys = zip(*turned.values(), strict=True)
        return float(max(max(xs) - min(xs), 1.3 * (max(ys) - min(ys))))

    return min(turns, key=page_width)
