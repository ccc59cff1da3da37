"""Links, attacks and battles: lines from one province's label to another's."""

from collections.abc import Iterable, Iterator

from robotturn.game.events import Event
from robotturn.views.map.land import Land
from robotturn.views.map.layout import Point, length_of
from robotturn.views.map.shapes import ALARM, INK, PAPER, Box, Shape, Text, rectangle
from robotturn.views.story import told

LINK = "#4d5b63"

_STEPS = 12
_TAG_LETTER, _TAG_HEIGHT = 6.4, 15


def label_box(land: Land, number: int) -> Box:
    (x, y), (width, height) = land.centres[number], land.sizes[number]
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def route(land: Land, source: int, target: int, bend: float) -> list[Point]:
    """A bow, so that a way and its reverse lie apart. It stops short of both labels."""
    (x, y), (u, v) = land.centres[source], land.centres[target]
    points = []
    for step in range(4 * _STEPS + 1):
        t = step / (4 * _STEPS)
        aside = 4 * bend * t * (1 - t)
        point = x + t * (u - x) - aside * (v - y), y + t * (v - y) + aside * (u - x)
        if all(_is_clear(point, land.centres[end]) for end in (source, target)):
            points.append(point)
    return [*points[:-1:4], points[-1]] if len(points) > 1 else [(x, y), (u, v)]


def arrow(line: Shape) -> list[Shape]:
    *body, (u, v) = line.points
    size = 5 + 2.2 * line.width
    x, y = next((p for p in reversed(body) if length_of(p, (u, v)) > size), body[0])
    span = length_of((x, y), (u, v)) or 1
    dx, dy = (u - x) / span * size, (v - y) / span * size
    tip = (u, v), (u - dx - dy / 2, v - dy + dx / 2), (u - dx + dy / 2, v - dy - dx / 2)
    shaft = [*(p for p in body if length_of(p, (u, v)) > size), (u - dx, v - dy)]
    return [line._replace(points=shaft), Shape("tip", tip, line.stroke)]


def links(land: Land) -> Iterator[Shape]:
    for one, other in land.links:
        line = Shape(
            "link", route(land, one, other, 0.12), "", LINK, 2, 4, title=f"{one} to {other}"
        )
        yield from [line] if (other, one) in land.borders else arrow(line._replace(kind="one-way"))


def battles(land: Land, events: Iterable[Event]) -> Iterator[Shape | Text]:
    """Each with its armies, where there is room for them."""
    taken = [label_box(land, number) for number in land.centres]
    tags: list[Shape | Text] = []
    waves: dict[tuple[int, int], int] = {}
    for event in events:
        d = event.details
        if (
            event.kind not in ("battle", "attack")
            or not {d["from"], d["to"]} <= land.centres.keys()
        ):
            continue
        wave = waves[d["from"], d["to"]] = waves.get((d["from"], d["to"]), 0) + 1
        points = route(land, d["from"], d["to"], 0.1 * wave)
        kind, ink, dash = ("captured", INK, 0) if d["captured"] else ("repulsed", ALARM, 6)
        yield from arrow(Shape(kind, points, "", ink, 4, dash, title=told(event)))
        if event.kind == "attack":
            continue
        text = f"{d['attackers']} v {d['defenders']}"
        half = _TAG_LETTER * len(text) / 2
        (x, y) = points[len(points) // 3]
        for dx, dy in ((0, -14), (0, 14), (-half - 7, 0), (half + 7, 0), (0, -30), (0, 30)):
            box = x + dx - half, y + dy - _TAG_HEIGHT / 2, x + dx + half, y + dy + _TAG_HEIGHT / 2
            if not any(_overlap(box, other) for other in taken):
                taken.append(box)
                tags += (
                    rectangle("tag", box, PAPER, ink),
                    Text("tag", (x + dx, y + dy + 4), text, 11, ink=ink),
                )
                break
    yield from tags


def _is_clear(point: Point, centre: Point) -> bool:
    return abs(point[0] - centre[0]) > 38 or abs(point[1] - centre[1]) > 33


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
