"""A picture as one SVG file that needs nothing else."""

from collections.abc import Iterable
from html import escape

from robotturn.game.words import printable
from robotturn.pictures.map.shapes import DOT_PITCH, Lettering, Part, Picture, Shape, figure

HATCH = (
    '<defs><pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><path d="M4 0V8" stroke="#ffffff" stroke-width="2.5" '
    'stroke-opacity="0.5"/></pattern></defs>'
)


def as_svg(picture: Picture) -> bytes:
    left, top, right, bottom = map(round, picture.box)
    width, height = right - left, bottom - top
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {width} {height}" stroke-linejoin="round" '
        'stroke-linecap="round" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{_escaped(picture.title)}</title>",
        HATCH,
        markup(picture.parts),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def markup(parts: Iterable[Part]) -> str:
    return "\n".join(_shape(part) if isinstance(part, Shape) else _text(part) for part in parts)


def _shape(shape: Shape) -> str:
    style = f'fill="{shape.fill or "none"}"'
    style += f' stroke="{shape.stroke}" stroke-width="{shape.width}"' * bool(shape.stroke)
    style += f' stroke-dasharray="0 {DOT_PITCH}"' * shape.is_dotted
    title = shape.title and f"<title>{_escaped(shape.title)}</title>"
    hatch = f'<path d="{shape.path}" fill="url(#hatch)"/>' if shape.is_hatched else ""
    return f'<path class="{shape.kind}" d="{shape.path}" {style}>{title}</path>{hatch}'


def _text(text: Lettering) -> str:
    place = f'x="{figure(text.at[0])}" y="{figure(text.at[1])}" font-size="{figure(text.size)}"'
    fit = f'textLength="{figure(text.width)}" lengthAdjust="spacingAndGlyphs"'
    style = f'fill="{text.ink}"' + ' font-weight="bold"' * text.is_bold
    return f'<text class="{text.kind}" {place} {fit} {style}>{_escaped(text.text)}</text>'


def _escaped(text: str) -> str:
    return escape(printable(text), quote=False)
