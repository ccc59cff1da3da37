"""Links, attacks and battles. Each starts well inside one region and ends well inside another,
by the way that covers least of the labels and of the arrows before it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import sqrt

from robotturn.pictures.map.attacks import Attack
from robotturn.pictures.map.land import Land
from robotturn.pictures.map.shapes import (
    ALARM,
    INK,
    NEUTRAL,
    PAPER,
    Box,
    Part,
    Point,
    Shape,
    between,
    length_of,
    line,
    rectangle,
)

_LANES = (0, 13, -13, 26, -26, 37, -37)  # aside from the line between two centres
_BOWS = (0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4)
_MOST_BOWED = 300  # among more links no way is clear, and looking for one is slow
_SHORTEST = 56
_STEP = 11
_SQUARE = 48
_SHAFT, _HEAD, _BARB = 3.5, 18, 10
_ORDERED = "#4b1f96"  # an order must not look like a capture
_STYLES = {  # fill and outline
    "attack": (_ORDERED, PAPER),
    "follow-up": ("#d9c8f5", _ORDERED),
    "captured": (ALARM, PAPER),
    "repulsed": (PAPER, INK),
}


class _Taken:
    """Boxes, filed by the squares of a coarse grid so that a big map is no slower to ask."""

    def __init__(self) -> None:
        self._squares: dict[tuple[float, float], list[Box]] = {}

    def add(self, box: Box) -> None:
        left, top, right, bottom = wider = box[0] - 5, box[1] - 5, box[2] + 5, box[3] + 5
        for column in range(int(left // _SQUARE), int(right // _SQUARE) + 1):
            for row in range(int(top // _SQUARE), int(bottom // _SQUARE) + 1):
                self._squares.setdefault((column, row), []).append(wider)

    def covered(self, points: Iterable[Point]) -> int:
        count = 0
        for x, y in points:
            for left, top, right, bottom in self._squares.get((x // _SQUARE, y // _SQUARE), ()):
                if left < x < right and top < y < bottom:
                    count += 1
                    break
        return count


class Router:
    """Remembers what it has drawn. `written` has the labels, each moved to its province."""

    def __init__(self, land: Land, labels: Mapping[int, Iterable[Part]]) -> None:
        self._land, self._labels, self._drawn = land, _Taken(), _Taken()
        self.written = [part.moved(*land.centres[n]) for n in labels for part in labels[n]]
        for part in self.written:
            self._labels.add(part.box)

    def links(self) -> Iterator[Shape]:
        for one, other in self._land.links:
            points = self._route(one, other, may_bow=len(self._land.links) <= _MOST_BOWED)
            if (other, one) in self._land.borders:
                yield from link(points, f"a border between {one} and {other}")
            else:
                yield from one_way(points, f"a one-way border from {one} to {other}")

    def arrows(self, attacks: Sequence[Attack]) -> list[list[Part]]:
        """For each attack: its arrow, and its forces where there is room for them."""
        routes = [self._route(attack.source, attack.target) for attack in attacks]
        return [
            [arrow(attack.kind, points, attack.title), *self._tag(attack, points)] if points else []
            for attack, points in zip(attacks, routes, strict=True)
        ]

    def keep_clear(self, points: Iterable[Point]) -> None:
        for x, y in points:
            self._drawn.add((x - 4, y - 4, x + 4, y + 4))

    def _route(self, source: int, target: int, may_bow: bool = True) -> list[Point]:
        land = self._land
        if len(land.centres.keys() & {source, target}) < 2:  # an edited file may name any number
            return []
        ends = land.centres[source], land.centres[target]
        is_long = may_bow and length_of(*ends) > 1.5 * land.sites.gap
        ways = [(lane, bow) for bow in (_BOWS if is_long else (0,)) for lane in _LANES]
        best = min(
            (self._way(*ends, lane, bow) for lane, bow in ways),
            key=lambda way: self._labels.covered(way) + 2 * self._drawn.covered(way),
        )
        self.keep_clear(best)
        return best

    def _way(self, start: Point, end: Point, lane: float, bow: float) -> list[Point]:
        span, reach = length_of(start, end), self._land.sites.radius - 8
        dx, dy = (end[0] - start[0]) / span, (end[1] - start[1]) / span
        inset = min(sqrt(reach * reach - lane * lane), (span - _SHORTEST) / 2, reach - 6)
        length = span - 2 * inset
        steps = min(round(length / _STEP), 40)
        points = []
        for share in (step / steps for step in range(steps + 1)):
            along, aside = inset + share * length, lane + 2 * bow * length * share * (1 - share)
            points.append((start[0] + along * dx - aside * dy, start[1] + along * dy + aside * dx))
        return points

    def _tag(self, attack: Attack, points: list[Point]) -> list[Part]:
        if not attack.forces:
            return []
        card, text = tag(attack.forces)
        half = card.box[2]
        x, y = points[len(points) // 2]
        across = (0, half / 2, -half / 2, half + 10, -half - 10, half + 18, -half - 18)
        offsets = product(across, (0, -10, 10, -17, 17, -24, 24))
        for dx, dy in sorted(offsets, key=lambda offset: length_of((0, 0), offset)):
            spots = [(x + dx + half * i / 4, y + dy + up) for i in range(-4, 5) for up in (-4, 4)]
            if not (self._labels.covered(spots) or self._drawn.covered(spots)):
                self._drawn.add(card.moved(x + dx, y + dy).box)
                return [part.moved(x + dx, y + dy) for part in (card, text)]
        return []


def arrow(kind: str, points: Sequence[Point], title: str = "") -> Shape:
    *body, tip = points
    body = [point for point in body if length_of(point, tip) > _HEAD + 1]
    neck, barbs = _head(body[-1], tip, _HEAD, _BARB)
    if length_of(body[0], tip) < 2 * _SHORTEST:  # only long ones are bowed
        body = body[:1]
    spine = [*body, neck]
    left = [_aside(a, b, _SHAFT) for a, b in pairwise([*spine, tip])]
    right = [_aside(a, b, -_SHAFT) for a, b in pairwise([*spine, tip])]
    outline = (*left, barbs[0], tip, barbs[1], *reversed(right))
    return Shape(kind, outline, *_STYLES[kind], 1.6, title=title)


def tag(forces: str) -> list[Part]:
    text = line("tag", (0, 4), forces, 12, ink=ALARM)
    half = text.width / 2 + 3
    return [rectangle("tag", (-half, -7, half, 7), PAPER, ALARM), text]


def link(points: Sequence[Point], title: str = "") -> list[Shape]:
    ends = [Shape("end", (point, point), "", INK, 8) for point in (points[0], points[-1])]
    return [*_dotted("link", points, title), *ends]


def one_way(points: Sequence[Point], title: str = "") -> list[Shape]:
    _, barbs = _head(points[-2], points[-1], 13, 7)
    return [*_dotted("one-way", points, title), Shape("tip", (*barbs, points[-1]), INK, PAPER)]


def _dotted(kind: str, points: Sequence[Point], title: str) -> list[Shape]:
    """On a pale track, to show over sea and land alike."""
    track = Shape("track", tuple(points), "", NEUTRAL, 5)
    return [track, Shape(kind, tuple(points), "", INK, 3, is_dotted=True, title=title)]


def _head(before: Point, tip: Point, length: float, barb: float) -> tuple[Point, list[Point]]:
    neck = between(tip, before, length / length_of(before, tip))
    return neck, [_aside(neck, tip, barb), _aside(neck, tip, -barb)]


def _aside(point: Point, towards: Point, distance: float) -> Point:
    share = distance / length_of(point, towards)
    return point[0] - (towards[1] - point[1]) * share, point[1] + (towards[0] - point[0]) * share
