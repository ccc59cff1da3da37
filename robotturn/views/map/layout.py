"""Where each province goes in a picture. Only + - * / and sqrt, so every machine agrees."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt, sqrt

from robotturn.game.dice import Dice
from robotturn.game.distances import distances

Point = tuple[float, float]
Borders = Mapping[int, Sequence[int]]

_PIVOTS = 24
_ALL_PAIRS_UP_TO = 160
_SWEEPS = 40
_AIR = 40.0  # between two labels: room for a border and an arrow


def arrange(
    borders: Borders, given: Mapping[int, Point], sizes: Mapping[int, Point]
) -> dict[int, Point]:
    """Centres for boxes of these sizes, no two of which overlap. `borders` run both ways."""
    points = _filled_in(borders, given) if 2 * len(set(given.values())) > len(borders) else None
    points = points or _laid_out(borders)
    lengths = sorted(length_of(points[a], points[b]) for a in borders for b in borders[a])
    usual = next(filter(None, lengths[len(lengths) // 2 :]), 1.0)
    width = sum(size[0] for size in sizes.values()) / len(sizes)
    scale = (width + 70) / usual
    dice = Dice("nudge")  # parts provinces that were given the same place
    xs = {number: x * scale + dice.roll() for number, (x, _) in points.items()}
    ys = {number: y * scale + dice.roll() for number, (_, y) in points.items()}
    rounds = 0
    while _push_apart(xs, ys, sizes):
        rounds += 1
        if rounds % 12 == 0:
            xs, ys = ({n: value * 1.06 for n, value in axis.items()} for axis in (xs, ys))
    return {number: (xs[number], ys[number]) for number in borders}


def length_of(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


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


def _laid_out(borders: Borders) -> dict[int, Point]:
    """Each connected part on its own, then the parts in rows."""
    points: dict[int, Point] = {}
    left = top = bottom = 0.0
    for number in borders:
        if number in points:
            continue
        part = _stress_layout(borders, list(distances(borders, [number])))
        xs, ys = [x for x, _ in part.values()], [y for _, y in part.values()]
        if left > 1.5 * isqrt(len(borders)):
            left, top = 0.0, bottom + 1
        dx, dy = left - min(xs), top - min(ys)
        points.update((n, (x + dx, y + dy)) for n, (x, y) in part.items())
        left, bottom = max(xs) + dx + 1, max(bottom, max(ys) + dy)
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


def _push_apart(xs: dict[int, float], ys: dict[int, float], sizes: Mapping[int, Point]) -> bool:
    """One round; whether any two boxes were too close."""
    cell_width = max(width for width, _ in sizes.values()) + _AIR
    cell_height = max(height for _, height in sizes.values()) + _AIR
    cells: dict[tuple[int, int], list[int]] = {}
    crowded = False
    for a in xs:
        column, row = int(xs[a] // cell_width), int(ys[a] // cell_height)
        around = ((column + i, row + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        for b in [b for cell in around for b in cells.get(cell, ())]:
            dx, dy = xs[a] - xs[b], ys[a] - ys[b]
            over_x = (sizes[a][0] + sizes[b][0]) / 2 + _AIR - abs(dx)
            over_y = (sizes[a][1] + sizes[b][1]) / 2 + _AIR - abs(dy)
            if over_x > 0 and over_y > 0:
                crowded = True
                axis, gap, over = (xs, dx, over_x) if over_x < over_y else (ys, dy, over_y)
                step = (over / 2 + 1) * (1 if gap >= 0 else -1)
                axis[a] += step
                axis[b] -= step
        cells.setdefault((column, row), []).append(a)
    return crowded
