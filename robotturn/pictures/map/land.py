"""The map's fixed part, made only from what every player knows. A region is the land that is
nearest to its centre. Two regions touch only if they have a border: water parts all others."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

import shapely
from shapely import LineString, MultiLineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from robotturn.game.dice import Dice
from robotturn.game.faults import Refused
from robotturn.pictures.map.layout import LONGEST_BORDER, arrange
from robotturn.pictures.map.shapes import Point, length_of
from robotturn.referee.fog import SeenProvince

_MOST_NEIGHBOURS = 1000
_LABEL_RADIUS = 48
NAME_HEIGHT = 14
_STRAIT, _LAKE = 4, 7  # half the width of the water between two regions, at its ends and middle
_SHORTEST_BORDER = 22
_PLAIN_BORDER = 26  # a shorter one gets a dotted line too
_RIPPLE, _RIPPLE_LENGTH = 2, 18

Pair = tuple[int, int]


class Sites:
    """Each region holds the whole circle of `radius` round its centre."""

    def __init__(self, provinces: Mapping[int, SeenProvince]) -> None:
        around: dict[int, set[int]] = {number: set() for number in provinces}
        for one, other in _borders(provinces):
            around[one].add(other)
            around[other].add(one)
        if len(around[hub := max(around, key=lambda n: len(around[n]))]) > _MOST_NEIGHBOURS:
            told = f"province {hub} borders {len(around[hub]):,} others"
            raise Refused(f"{told}, which is over a picture's limit of {_MOST_NEIGHBOURS:,}")
        given = {number: p.at for number, p in provinces.items() if p.at}
        places = arrange({number: sorted(near) for number, near in around.items()}, given)
        self.has_names = any(province.name for province in provinces.values())
        self.radius = _LABEL_RADIUS + (NAME_HEIGHT / 2 if self.has_names else 0)
        self.gap = gap = 2 * (self.radius + _LAKE + _RIPPLE + 1)
        self.centres = {n: (round(x * gap), round(y * gap)) for n, (x, y) in places.items()}


class Land:
    """`sites` keep provinces in their places through a season whose map changes."""

    def __init__(self, provinces: Mapping[int, SeenProvince], sites: Sites | None = None) -> None:
        self.sites = sites or Sites(provinces)
        self.centres = {number: self.sites.centres[number] for number in provinces}
        self.borders = _borders(provinces)
        self._pairs = {(min(pair), max(pair)) for pair in self.borders}
        self.regions = self._regions()
        self.edges = _shared_edges(self.regions)
        plain = {
            pair
            for pair, lines in self.edges.items()
            if MultiLineString(lines).length >= _PLAIN_BORDER
        }
        self.links = sorted(
            (a, b)
            for a, b in self.borders
            if (b, a) not in self.borders or (a < b and (a, b) not in plain)
        )

    def room(self, number: int, top: float, bottom: float) -> float:
        """The widest line of text that fits, centred, between these heights from the centre."""
        (x, y), reach = self.centres[number], self.sites.gap * LONGEST_BORDER
        band = shapely.box(x - reach, y + top, x + reach, y + bottom)
        beyond = band.difference(Polygon(self.regions[number]))
        return 2 * beyond.distance(LineString([(x, y + top), (x, y + bottom)]))

    def _regions(self) -> dict[int, list[Point]]:
        ground = self._ground()
        dividers, water = [], []
        for pair, side in self._sides(ground):
            if pair in self._pairs and side.length >= _SHORTEST_BORDER:
                dividers.append(side)
            else:
                middle = side.centroid.buffer(_LAKE, quad_segs=3)
                water.append(side.buffer(_STRAIT, quad_segs=3).union(middle).convex_hull)
        coast = ground.difference(shapely.union_all(water)).boundary.simplify(0.7)
        lines = shapely.union_all(_rippled([coast, *dividers]), grid_size=1)
        faces = shapely.normalize(shapely.get_parts(shapely.polygonize([lines])))
        numbers, dots = list(self.centres), shapely.points(list(self.centres.values()))
        hits = shapely.STRtree(dots).query(faces, "contains").T.tolist()
        holding = sorted(hits, key=lambda hit: hit[1])
        return {numbers[dot]: list(faces[face].exterior.coords[:-1]) for face, dot in holding}

    def _ground(self) -> BaseGeometry:
        """Land lies round each centre, and along each border that is no voyage."""
        gap = self.sites.gap
        parts = []
        for number, (x, y) in self.centres.items():
            roll = Dice("coast", number).roll
            lobes = [(x + (roll() - 0.5) * gap / 2, y + (roll() - 0.5) * gap / 2) for _ in range(4)]
            parts.append(MultiPoint([(x, y)]).buffer(gap * 0.52, quad_segs=6))
            parts.append(MultiPoint(lobes).buffer(gap * 0.4, quad_segs=4))
        for one, other in sorted(self._pairs):
            ends = self.centres[one], self.centres[other]
            if length_of(*ends) < gap * LONGEST_BORDER:
                parts.append(LineString(ends).buffer(gap * 0.42, quad_segs=4))
        # Growing and shrinking again fills the cracks between them.
        return shapely.union_all(parts).buffer(gap / 5, quad_segs=4).buffer(-gap / 5, quad_segs=4)

    def _sides(self, ground: BaseGeometry) -> Iterator[tuple[Pair, LineString]]:
        """The lines that are as near to one centre as to the next."""
        dots = MultiPoint(list(self.centres.values()))
        frame = ground.envelope.buffer(self.sites.gap)
        cells = shapely.voronoi_polygons(dots, extend_to=frame, ordered=True).geoms
        outlines = {
            number: [(x, y) for x, y in cell.exterior.coords[:-1]]
            for number, cell in zip(self.centres, cells, strict=True)
        }
        for pair, lines in _shared_edges(outlines).items():
            yield from ((pair, LineString(line)) for line in lines)


def _borders(provinces: Mapping[int, SeenProvince]) -> set[Pair]:
    return {(number, other) for number, p in provinces.items() for other in p.neighbours}


def _shared_edges(outlines: Mapping[int, list[Point]]) -> dict[Pair, list[list[Point]]]:
    """For each two regions that touch, the lower number first."""
    first_seen: dict[tuple[Point, Point], int] = {}
    edges: dict[Pair, list[list[Point]]] = {}
    for number, points in sorted(outlines.items()):
        for start, end in pairwise([*points, points[0]]):
            other = first_seen.setdefault((min(start, end), max(start, end)), number)
            if other != number:
                lines = edges.setdefault((other, number), [])
                if not lines or lines[-1][-1] != start:
                    lines.append([start])
                lines[-1].append(end)
    return edges


def _rippled(lines: Iterable[BaseGeometry]) -> list[BaseGeometry]:
    """The shift depends on the place alone, so lines that met still meet."""

    def wave(along: Any) -> Any:
        return _RIPPLE * (abs(along % 4 - 2) - 1)

    def shifted(points: Any) -> Any:
        x, y = points.T
        moved = points.copy()
        moved[:, 0], moved[:, 1] = x + wave(y / 17 + x / 61), y + wave(x / 19 - y / 53)
        return moved

    return [shapely.transform(line.segmentize(_RIPPLE_LENGTH), shifted) for line in lines]
