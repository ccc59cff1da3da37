"""A picture as a PNG, for mail. Pillow brings its own font."""

import io
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from robotturn.game.words import printable
from robotturn.pictures.map.shapes import DOT_PITCH, Lettering, Picture, Point, Shape, length_of

MOST_BYTES = 290_000

_FINER = 2  # it is drawn larger and then reduced, which smooths the edges
_WIDEST = 2400
_COLOURS = 96
_HATCH = 11
_LEEWAY = 1.05  # this font is a little wider than the one that text is measured in


def in_latin(text: str) -> str:
    """The font has no other letters."""
    return anyascii(printable(text))


def as_png(picture: Picture, most_bytes: int | None = None) -> bytes:
    """Of a picture that is spelled `in_latin`."""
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
        pen.line(line, "#ffffff80", max(round(2.5 * scale), 1))
    if not shape.stroke:
        return
    width = max(round(shape.width * scale), 1)
    if not shape.is_dotted:
        pen.line(points, shape.stroke, width, "curve")
    ends = [] if shape.fill else [points[0], points[-1]]
    for x, y in _dots(points, DOT_PITCH * scale) if shape.is_dotted else ends:
        radius = (width - 1) / 2
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), shape.stroke)


def _text(pen: ImageDraw.ImageDraw, text: Lettering, at: Point, scale: float) -> None:
    size = max(round(text.size * scale), 1)
    while size > 1 and _font(size).getlength(text.text) > text.width * scale * _LEEWAY:
        size -= 1
    weight = size / 50 if text.is_bold else 0
    for shift in (-weight, 0, weight) if weight else (0,):
        pen.text((at[0] + shift, at[1]), text.text, text.ink, _font(size), "ms")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _dots(points: Sequence[Point], pitch: float) -> Iterator[Point]:
    ahead = 0.0
    for (x, y), (u, v) in pairwise(points):
        span = length_of((x, y), (u, v))
        while ahead < span:
            yield x + (u - x) * ahead / span, y + (v - y) * ahead / span
            ahead += max(pitch, 2)
        ahead -= span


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
