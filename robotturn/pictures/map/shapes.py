"""What a picture is made of, whether it becomes SVG, PNG or part of a page. Places use only
+ - * / and sqrt, so that every machine agrees."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle
from math import sqrt
from typing import NamedTuple

from rich.cells import cell_len

from robotturn.game.words import grouped
from robotturn.referee.fog import View

INK, PAPER, SEA, ALARM = "#1c1c1c", "#ffffff", "#4f7288", "#c4001a"
NEUTRAL = "#f3eedf"

# Okabe and Ito's colours for the colour-blind.
_SIDES = ("#2b8fd6", "#e69f00", "#1fae88", "#cc79a7", "#f0e442", "#e0722b", "#8f86d8")
_ROBOTS = {
    "red": "#dba39d",
    "green": "#b3c9a5",
    "blue": "#adb9d3",
    "gold": "#dbd09a",
    "grey": "#c4c4c4",
    "teal": "#a2c9c7",
    "plum": "#c6aac7",
    "rust": "#c9a88c",
    "jade": "#a9d3b8",
    "sand": "#d8c8b0",
}
_PALEST = 0.62
DOT_PITCH = 7
_NARROW, _WIDE = "iIjlftr.,:;!|'()- ", "mwMW@%"

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def player_colours(view: View) -> dict[str, str]:
    """Gives each human side a hue, in shades for its colours. Robots are paler."""
    sides = grouped((p.side, name) for name, p in view.players.items() if p.kind == "human")
    found: dict[str, str] = {}
    for hue, names in zip(cycle(_SIDES), sides.values()):
        found |= {
            name: _paler(hue, 0.15 + _PALEST * i / len(names)) for i, name in enumerate(names)
        }
    free = dict(_ROBOTS)
    robots = [name for name in view.players if name not in found]
    named = {name: free.pop(name.lower()) for name in robots if name.lower() in free}
    rest = chain(free.values(), cycle(_ROBOTS.values()))
    return found | {name: named.get(name) or next(rest) for name in robots}


def _paler(colour: str, share: float) -> str:
    parts = bytes.fromhex(colour[1:])
    return "#" + bytes(round(part + (255 - part) * share) for part in parts).hex()


class Shape(NamedTuple):
    """With a fill it is closed. A line has round ends."""

    kind: str
    points: Sequence[Point]
    fill: str = ""
    stroke: str = ""
    width: float = 1
    is_dotted: bool = False
    is_hatched: bool = False
    title: str = ""

    @property
    def path(self) -> str:
        steps = "L".join(f"{figure(x)} {figure(y)}" for x, y in self.points)
        return f"M{steps}Z" if self.fill else f"M{steps}"

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        edge = self.width / 2
        return min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge

    def moved(self, dx: float, dy: float) -> "Shape":
        return self._replace(points=tuple((x + dx, y + dy) for x, y in self.points))


class Lettering(NamedTuple):
    """It is drawn no wider than `width`, whatever the font."""

    kind: str
    at: Point  # the middle of its baseline
    text: str
    size: float
    width: float
    is_bold: bool = False
    ink: str = INK

    @property
    def box(self) -> Box:
        x, y = self.at
        below = 0 if self.text.isdigit() else self.size * 0.22
        return x - self.width / 2, y - self.size * 0.76, x + self.width / 2, y + below

    def moved(self, dx: float, dy: float) -> "Lettering":
        return self._replace(at=(self.at[0] + dx, self.at[1] + dy))


Part = Shape | Lettering


class Picture(NamedTuple):
    title: str
    box: Box
    parts: Sequence[Part]


_ARC = (1, 0), (0.97, 0.26), (0.87, 0.5), (0.71, 0.71), (0.5, 0.87), (0.26, 0.97), (0, 1)
_ROUND = (7, 0), (5, 5), (0, 7), (-5, 5), (-7, 0), (-5, -5), (0, -7), (5, -5)
_STAR = (0, -8), (2, -3), (8, -2), (4, 2), (5, 7), (0, 4), (-5, 7), (-4, 2), (-8, -2), (-2, -3)
SIGNS = {
    "home": Shape("home", ((0, -7), (8, 0), (5, 0), (5, 7), (-5, 7), (-5, 0), (-8, 0)), PAPER, INK),
    "head": Shape("head", ((0, -8), (7, 0), (0, 8), (-7, 0)), INK, PAPER),
    "objective": Shape("objective", _STAR, "#ffd21f", INK),
    "ground": Shape("ground", ((-8, 6), (-3, -6), (1, 1), (4, -3), (8, 6)), "#8d7859", "#4a3b2a"),
    "collision": Shape("collision", _ROUND, ALARM, PAPER, 1.5),
}


def rectangle(kind: str, box: Box, fill: str, stroke: str = "") -> Shape:
    left, top, right, bottom = box
    return Shape(kind, ((left, top), (right, top), (right, bottom), (left, bottom)), fill, stroke)


def pill(kind: str, width: float, height: float, fill: str, stroke: str) -> Shape:
    """Round (0, 0); a circle if it is no wider than high."""
    radius, half = height / 2, max(width - height, 0) / 2
    quarter = [(half + radius * x, radius * y) for x, y in _ARC]
    right = [*((x, -y) for x, y in reversed(quarter[1:])), *quarter]
    return Shape(kind, (*right, *((-x, -y) for x, y in right)), fill, stroke)


def box_round(parts: Iterable[Part], margin: float = 0) -> Box:
    lefts, tops, rights, bottoms = zip(*(part.box for part in parts), strict=True)
    return min(lefts) - margin, min(tops) - margin, max(rights) + margin, max(bottoms) + margin


def figure(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def length_of(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def width_of(text: str, size: float, is_bold: bool = False) -> float:
    """About as in Helvetica."""
    return size * sum(map(_hundredths, text)) / (96 if is_bold else 100)


def _hundredths(letter: str) -> int:
    if letter in _NARROW:
        return 29
    if letter in _WIDE:
        return 86
    if cell_len(letter) != 1:
        return 50 * cell_len(letter)
    return 69 if letter.isupper() else 56


def line(
    kind: str,
    at: Point,
    text: str,
    size: float,
    room: float | None = None,
    is_bold: bool = False,
    ink: str = INK,
) -> Lettering:
    """Whole, in smaller type if there is too little room."""
    width = width_of(text, size, is_bold)
    if room is not None and width > room:
        size, width = size * room / width, room
    return Lettering(kind, at, text, size, width, is_bold, ink)
