"""What a picture is made of, whether it becomes SVG, PNG or part of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from robotturn.views.map.layout import Point

INK, PAPER, SEA, ALARM = "#1c1c1c", "#ffffff", "#d9e7ee", "#b3001b"


class Shape(NamedTuple):
    """With a fill it is closed."""

    kind: str
    points: Sequence[Point]
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: int = 0
    is_hatched: bool = False
    title: str = ""

    @property
    def path(self) -> str:
        return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in self.points) + "Z" * bool(self.fill)


class Text(NamedTuple):
    kind: str
    at: Point  # on its baseline
    text: str
    size: int = 13
    is_bold: bool = False
    is_centred: bool = True
    ink: str = INK


Box = tuple[float, float, float, float]  # left, top, right, bottom


class Picture(NamedTuple):
    title: str
    box: Box
    parts: Sequence[Shape | Text]


_ROUND = (7, 0), (5, 5), (0, 7), (-5, 5), (-7, 0), (-5, -5), (0, -7), (5, -5)
_STAR = (0, -8), (2, -3), (8, -2), (4, 2), (5, 7), (0, 4), (-5, 7), (-4, 2), (-8, -2), (-2, -3)
SIGNS = {
    "home": Shape("home", ((0, -7), (8, 0), (5, 0), (5, 7), (-5, 7), (-5, 0), (-8, 0)), PAPER, INK),
    "head": Shape("head", ((0, -8), (7, 0), (0, 8), (-7, 0)), INK, PAPER),
    "objective": Shape("objective", _STAR, "#ffd21f", INK),
    "ground": Shape("ground", ((-9, 6), (-3, -6), (1, 1), (4, -3), (9, 6)), "#7a6548", INK),
    "collision": Shape("collision", _ROUND, ALARM, PAPER, 1.5),
    "lake": Shape("lake", [(x * 1.3, y * 1.3) for x, y in _ROUND], SEA, "#8b9ba3"),
}


def sign(kind: str, at: Point, title: str = "") -> Shape:
    points = [(x + at[0], y + at[1]) for x, y in SIGNS[kind].points]
    return SIGNS[kind]._replace(points=points, title=title)


def rectangle(kind: str, box: Box, fill: str, stroke: str = "") -> Shape:
    left, top, right, bottom = box
    return Shape(kind, ((left, top), (right, top), (right, bottom), (left, bottom)), fill, stroke)
