"""A picture as a PNG, for mail. Pillow brings its own font."""

import io
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from unicodedata import combining, normalize

from PIL import Image, ImageDraw, ImageFont

from robotturn.views.map.layout import Point, length_of
from robotturn.views.map.shapes import Picture, Shape, Text

MOST_BYTES = 290_000

_FINER = 2  # it is drawn larger and then reduced, which smooths the edges
_WIDEST = 2400
_COLOURS = 96
_HATCH = 11
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "Ø": "O", "æ": "ae", "Æ": "Ae", "ß": "ss", "ł": "l", "Ł": "L", "’": "'"}
)


def as_png(picture: Picture, most_bytes: int | None = None) -> bytes:
    left, top, right, bottom = picture.box
    scale = _FINER * min(1, _WIDEST / max(right - left, bottom - top))
    image = Image.new(
        "RGB", (round((right - left) * scale) + 1, round((bottom - top) * scale) + 1), "white"
    )
    pen = ImageDraw.Draw(image, "RGBA")
    for part in picture.parts:
        points = [
            ((x - left) * scale, (y - top) * scale)
            for x, y in (part.points if isinstance(part, Shape) else [part.at])
        ]
        if isinstance(part, Shape):
            _shape(pen, part, points, scale)
        else:
            _text(pen, part, points[0], scale)
    image = image.reduce(_FINER)
    while True:
        data = io.BytesIO()
        image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(data, "PNG")
        if most_bytes is None or data.tell() <= most_bytes:
            return data.getvalue()
        image = image.resize((image.width * 4 // 5 + 1, image.height * 4 // 5 + 1))


def _shape(pen: ImageDraw.ImageDraw, shape: Shape, points: list[Point], scale: float) -> None:
    if shape.fill and len(points) > 2:
        pen.polygon(points, shape.fill)
        points = [*points, points[0]]
    for line in _hatching(points, max(_HATCH * scale, 4)) if shape.is_hatched else ():
        pen.line(line, "#ffffff99", max(round(2.5 * scale), 1))
    if shape.stroke:
        for line in _dashes(points, shape.dash * scale) if shape.dash else [points]:
            pen.line(line, shape.stroke, max(round(shape.width * scale), 1), "curve")


def _text(pen: ImageDraw.ImageDraw, text: Text, at: Point, scale: float) -> None:
    # The font has only plain Latin letters.
    letters = normalize("NFKD", text.text.translate(_PLAIN_LETTERS))
    plain = "".join(c if c.isascii() else "?" for c in letters if not combining(c))
    font, anchor = _font(max(round(text.size * scale), 1)), "ms" if text.is_centred else "ls"
    for shift in (0, 0.5 * scale) if text.is_bold else (0,):
        pen.text((at[0] + shift, at[1]), plain, text.ink, font, anchor)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _dashes(points: Sequence[Point], dash: float) -> Iterator[list[Point]]:
    done = 0.0
    dash = max(dash, 2)
    for (x, y), (u, v) in pairwise(points):
        span = length_of((x, y), (u, v)) or 1
        for index in range(int(done // (2 * dash)), int((done + span) // (2 * dash)) + 1):
            start, end = max(2 * index * dash - done, 0), min((2 * index + 1) * dash - done, span)
            if start < end:
                yield [(x + (u - x) * at / span, y + (v - y) * at / span) for at in (start, end)]
        done += span


def _hatching(outline: Sequence[Point], gap: float) -> Iterator[list[Point]]:
    """The parts of the lines x + y = c that lie inside."""
    sums = [x + y for x, y in outline]
    for step in range(int(min(sums) / gap), int(max(sums) / gap) + 1):
        level, crossings = step * gap, []
        for ((x, _), low), ((u, _), high) in pairwise(zip(outline, sums, strict=True)):
            if (low <= level) != (high <= level):
                across = x + (u - x) * (level - low) / (high - low)
                crossings.append((across, level - across))
        crossings.sort()
        yield from map(list, zip(crossings[::2], crossings[1::2], strict=False))
