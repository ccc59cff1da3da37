"""Places for the provinces of a board that gives none, from its borders alone."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt, sqrt

from robotturn.game.dice import Dice
from robotturn.game.distances import distances
from robotturn.views.map.points import Point

Borders = Mapping[int, Sequence[int]]

_PIVOTS = 24
_ALL_PAIRS_UP_TO = 160
_SWEEPS = 40
_BETWEEN_ISLANDS = 1.5  # borders' lengths


def laid_out(borders: Borders) -> dict[int, Point]:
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
