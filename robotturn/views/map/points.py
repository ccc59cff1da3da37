"""Places in a picture. Only + - * / and sqrt, so that every machine agrees."""

from math import sqrt

Point = tuple[float, float]


def length_of(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
