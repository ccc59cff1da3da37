"""The map's fixed part: regions, and what is needed so that they never mislead. It is made only
from what every player knows."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len

from robotturn.game.dice import Dice
from robotturn.game.words import printable
from robotturn.referee.fog import View
from robotturn.views.map.cells import Cell, cells
from robotturn.views.map.layout import Point, arrange, length_of

LETTER = 7.4  # generous for a 13px letter, as the viewer's font is not known
LABEL_HEIGHT = 64
_LONGEST_NAME = 18
_CLEARANCE = 26  # from a centre to its region's edge
_SHORTEST_BORDER = 14
_WIGGLE = 0.07

Corner = frozenset[int]  # named by the three that meet there


class Edge(NamedTuple):
    one: int
    other: int | None  # None for the sea
    points: list[Point]


class Land:
    def __init__(self, view: View) -> None:
        provinces = view.provinces
        self.titles = {n: f"{n} {short(p.name or '')}".rstrip() for n, p in provinces.items()}
        widest = max(len("999 armies"), *(cell_len(short(name)) for name in view.players))
        self.sizes = {
            n: (LETTER * max(widest, cell_len(t)), float(LABEL_HEIGHT))
            for n, t in self.titles.items()
        }
        self.borders = {(n, other) for n, p in provinces.items() for other in p.neighbours}
        around: dict[int, set[int]] = {number: set() for number in provinces}
        for one, other in self.borders:
            around[one].add(other)
            around[other].add(one)
        self.around = {number: sorted(near) for number, near in around.items()}
        given = {number: p.at for number, p in provinces.items() if p.at}
        self.centres = arrange(self.around, given, self.sizes)
        self._corners: dict[Corner, Point] = {}
        self._merged: dict[Corner, list[Corner]] = {}
        found = cells(self.centres, self.around, self._spacing())
        self._sides = {number: self._named(number, cell) for number, cell in found.items()}
        self.lakes = self._part_strangers()
        self._centre_labels()
        self.edges: list[Edge] = []
        self.regions = self._outlines()
        touching = [(e.one, e.other, e) for e in self.edges if e.other]
        self.barriers = [edge for one, other, edge in touching if other not in around[one]]
        plain = {
            (a, b)
            for a, b, e in touching
            if length_of(e.points[0], e.points[-1]) >= _SHORTEST_BORDER
        }
        self.links = sorted(
            (a, b)
            for a, b in self.borders
            if (b, a) not in self.borders or (a < b and (a, b) not in plain)
        )

    def _spacing(self) -> float:
        centres = self.centres
        spans = sorted(length_of(centres[a], centres[b]) for a, b in self.borders)
        return max(
            spans[len(spans) // 2] if spans else 0, max(w for w, _ in self.sizes.values()) + 40
        )

    def _named(self, number: int, cell: Cell) -> list[tuple[Corner, Corner, int]]:
        names = [frozenset((number, cell[i - 1][1], beyond)) for i, (_, beyond) in enumerate(cell)]
        for name, (point, _) in zip(names, cell, strict=True):
            self._corners.setdefault(name, point)
        return [
            (names[i], names[(i + 1) % len(cell)], beyond) for i, (_, beyond) in enumerate(cell)
        ]

    def _part_strangers(self) -> list[Point]:
        """Where two regions touch with no border, their common side shrinks to a small lake, if
        all the regions round it stay in shape."""
        corners, merged = self._corners, self._merged
        for number, sides in self._sides.items():
            for start, end, other in sides:
                if other < number or other in self.around[number] or corners[start] == corners[end]:
                    continue
                group = [*merged.get(start, [start]), *merged.get(end, [end])]
                before = {corner: corners[corner] for corner in group}
                (x, y), (u, v) = corners[start], corners[end]
                for share in (0.5, 0.25, 0.75, 0, 1):
                    corners.update(dict.fromkeys(group, (x + share * (u - x), y + share * (v - y))))
                    if all(self._is_in_shape(n) for n in frozenset().union(*group) if n > 0):
                        merged.update(dict.fromkeys(group, group))
                        break
                else:
                    corners.update(before)
        return list(dict.fromkeys(corners[corner] for corner in merged))

    def _middle(self, number: int) -> Point:
        """Its region's centre of gravity."""
        area = x = y = 0.0
        for start, end, _ in self._sides[number]:
            (a, b), (c, d) = self._corners[start], self._corners[end]
            part = a * d - b * c
            area, x, y = area + part, x + (a + c) * part, y + (b + d) * part
        return (x / (3 * area), y / (3 * area)) if area > 0 else self.centres[number]

    def _centre_labels(self) -> None:
        """Each goes to the middle of its region, unless it would come too near another."""
        for number in list(
            dict.fromkeys(n for corner in self._merged for n in sorted(corner) if n > 0)
        ):
            (x, y), width = self._middle(number), self.sizes[number][0]
            if all(
                abs(x - u) > (width + self.sizes[other][0]) / 2 + 4 or abs(y - v) > LABEL_HEIGHT + 4
                for other, (u, v) in self._near(number)
            ):
                self.centres[number] = x, y

    def _near(self, number: int) -> Iterator[tuple[int, Point]]:
        ring = {other for _, _, other in self._sides[number] if other > 0}
        ring |= {other for n in ring for _, _, other in self._sides[n] if other > 0}
        return ((other, self.centres[other]) for other in ring - {number})

    def _is_in_shape(self, number: int) -> bool:
        x, y = self._middle(number)
        for start, end, _ in self._sides[number]:
            a, b = self._corners[start], self._corners[end]
            turn = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x)
            middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            if turn < 0 or min(length_of((x, y), point) for point in (a, middle)) < _CLEARANCE:
                return False
        return True

    def _outlines(self) -> dict[int, list[Point]]:
        drawn: dict[tuple[int, int], list[Point]] = {}
        regions: dict[int, list[Point]] = {}
        roll = Dice("edges").roll
        for number, sides in self._sides.items():
            regions[number] = []
            for start, end, other in sides:
                a, b = self._corners[start], self._corners[end]
                if a == b:
                    continue
                if (other, number) in drawn:
                    points = drawn[other, number][::-1]
                else:
                    points = drawn[number, other] = [a, *_wiggled(a, b, roll(), roll()), b]
                    is_land = other > 0
                    self.edges.append(Edge(number, other if is_land else None, points))
                regions[number] += points[:-1]
        return regions


def short(name: str) -> str:
    name = printable(name)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3] + "..."


def _wiggled(a: Point, b: Point, *rolls: float) -> Iterator[Point]:
    dx, dy = b[0] - a[0], b[1] - a[1]
    for step, roll in enumerate(rolls, 1):
        along, aside = step / (len(rolls) + 1), (2 * roll - 1) * _WIGGLE
        yield a[0] + along * dx - aside * dy, a[1] + along * dy + aside * dx
