"""The line from one province's box to another's, bent round the boxes in between."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from robotturn.views.map.layout import Point

_BENDS = (0.0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5)
_CELL = 80
_CLEARANCE = 5


class Curve(NamedTuple):
    start: Point
    control: Point
    end: Point

    def at(self, t: float) -> Point:
        a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
        return (
            a * self.start[0] + b * self.control[0] + c * self.end[0],
            a * self.start[1] + b * self.control[1] + c * self.end[1],
        )

    def path(self) -> str:
        return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
            *self.start, *self.control, *self.end
        )


class Router:
    def __init__(self, centres: Mapping[int, Point], sizes: Mapping[int, Point]) -> None:
        self.centres = centres
        self.sizes = sizes
        self._cells: dict[tuple[int, int], list[int]] = {}
        for number, (x, y) in centres.items():
            half_width, half_height = (side / 2 + _CLEARANCE for side in sizes[number])
            for i in range(int((x - half_width) // _CELL), int((x + half_width) // _CELL) + 1):
                for j in range(
                    int((y - half_height) // _CELL), int((y + half_height) // _CELL) + 1
                ):
                    self._cells.setdefault((i, j), []).append(number)

    def curve(self, a: int, b: int) -> Curve:
        """From the edge of a's box to the edge of b's; the same line whichever way it runs."""
        if a > b:
            return Curve(*reversed(self.curve(b, a)))
        (ax, ay), (bx, by) = self.centres[a], self.centres[b]
        steps = min(60, 2 + int(sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay)) / 15))
        options = []
        for bend in _BENDS:
            control = (ax + bx) / 2 - (by - ay) * bend, (ay + by) / 2 + (bx - ax) * bend
            curve = Curve(self._edge(a, control), control, self._edge(b, control))
            if not bend:
                middle = (curve.start[0] + curve.end[0]) / 2, (curve.start[1] + curve.end[1]) / 2
                curve = curve._replace(control=middle)
            crossed = {n for i in range(1, steps) for n in self._boxes(curve.at(i / steps))} - {
                a,
                b,
            }
            if not crossed:
                return curve
            options.append((len(crossed), abs(bend), curve))
        return min(options)[2]

    def _boxes(self, point: Point) -> list[int]:
        x, y = point
        return [
            number
            for number in self._cells.get((int(x // _CELL), int(y // _CELL)), ())
            if abs(x - self.centres[number][0]) < self.sizes[number][0] / 2 + _CLEARANCE
            and abs(y - self.centres[number][1]) < self.sizes[number][1] / 2 + _CLEARANCE
        ]

    def _edge(self, number: int, towards: Point) -> Point:
        (x, y), (width, height) = self.centres[number], self.sizes[number]
        dx, dy = towards[0] - x, towards[1] - y
        beyond = max(abs(dx) / (width / 2 + 2), abs(dy) / (height / 2 + 2), 1e-9)
        return x + dx / beyond, y + dy / beyond
