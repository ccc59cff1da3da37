"""`map`: a view of the board as one self-contained SVG."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain, cycle

from robotturn.game.decisions import Plan
from robotturn.game.words import armies, listing, printable
from robotturn.referee.fog import SeenProvince, View
from robotturn.views.fitting import columns
from robotturn.views.map.borders import Curve, Router
from robotturn.views.map.layout import Point, arrange
from robotturn.views.page import game_and_turn

# Okabe and Ito's colours for the colour-blind, then three of Paul Tol's; each with its ink.
# A box also names its owner, so nothing rests on colour alone.
_DARK, _LIGHT = "#111111", "#ffffff"
_COLOURS = {
    "blue": ("#0072b2", _LIGHT),
    "teal": ("#56b4e9", _DARK),
    "orange": ("#e69f00", _DARK),
    "pink": ("#cc79a7", _DARK),
    "indigo": ("#332288", _LIGHT),
    "plum": ("#882255", _LIGHT),
    "gold": ("#f0e442", _DARK),
    "green": ("#009e73", _DARK),
    "red": ("#d55e00", _DARK),
    "grey": ("#bbbbbb", _DARK),
}
_SAME_COLOUR = {"yellow": "gold", "gray": "grey", "purple": "plum", "cyan": "teal"}
_NEUTRAL = (_LIGHT, _DARK)
_ALARM = "#c00000"
_LETTER = 7.4  # generous for a 12px letter, as the viewer's font is not known
_LINE = 15
_MARGIN = 30
_LONGEST_NAME = 22

_DEFINITIONS = (
    "<defs>"
    '<marker id="attack" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4" markerHeight="4" '
    f'orient="auto"><path d="M0 0L10 5L0 10z" fill="{_DARK}"/></marker>'
    '<marker id="one-way" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="7" markerHeight="7" '
    'orient="auto"><path d="M0 0L10 5L0 10z" fill="#666666"/></marker>'
    "</defs>"
)
_BORDER = 'class="border" stroke="#999999" stroke-width="1.3"'
_ONE_WAY = (
    'class="one-way" stroke="#666666" stroke-width="1.5" stroke-dasharray="5 3" '
    'marker-end="url(#one-way)"'
)
_ATTACK = f'class="attack" stroke="{_DARK}" stroke-width="4" marker-end="url(#attack)"'
_ONWARD = f'{_ATTACK} stroke-dasharray="7 4"'


def map_svg(view: View, plan: Plan | None) -> str:
    picture = _Picture(view)
    body = [*picture.borders(mutual=True), *picture.boxes(), *picture.borders(mutual=False)]
    if plan:
        body += picture.orders(plan)
    title = game_and_turn(view.game, view.turn) + (f", as {view.side} sees it" if view.side else "")
    left, top, right, bottom = picture.bounds()
    right = max(right, left + 560, left + 1.6 * _LETTER * columns(printable(title)))
    legend, bottom = picture.legend(left, right, bottom + _MARGIN, plan is not None)
    x, y = left - _MARGIN, top - 2.2 * _MARGIN
    size = f'width="{right + _MARGIN - x:.0f}" height="{bottom + _MARGIN - y:.0f}"'
    box = f"{x:.0f} {y:.0f} {right + _MARGIN - x:.0f} {bottom + _MARGIN - y:.0f}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{box}" fill="none" '
        'font-family="Helvetica, Arial, sans-serif" font-size="12">',
        f"<title>{_escaped(title)}</title>",
        _DEFINITIONS,
        f'<rect x="{x:.0f}" y="{y:.0f}" {size} fill="#f7f6f2"/>',
        _text(left, top - _MARGIN, title, _DARK, 'font-size="18" font-weight="bold"'),
        *body,
        *legend,
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


class _Picture:
    def __init__(self, view: View) -> None:
        self.view = view
        self.colours = _colours(view.players)
        self.labels = {number: _label(province) for number, province in view.provinces.items()}
        self.sizes = {
            number: (max(44, _LETTER * max(map(columns, label)) + 14), _LINE * len(label) + 10)
            for number, label in self.labels.items()
        }
        around = {number: set(province.neighbours) for number, province in view.provinces.items()}
        for number, province in view.provinces.items():
            for other in province.neighbours:
                around[other].add(number)
        given = {number: province.at for number, province in view.provinces.items() if province.at}
        self.centres = arrange({n: sorted(near) for n, near in around.items()}, given, self.sizes)
        self.router = Router(self.centres, self.sizes)
        self.curves: list[Curve] = []

    def bounds(self) -> tuple[float, float, float, float]:
        points = [curve.at(t / 4) for curve in self.curves for t in (1, 2, 3)]
        for number in self.centres:
            x, y, width, height = self._box(number)
            points += [(x, y), (x + width, y + height)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        return min(xs), min(ys), max(xs), max(ys)

    def borders(self, mutual: bool) -> Iterator[str]:
        for number, province in self.view.provinces.items():
            for other in province.neighbours:
                is_mutual = number in self.view.provinces[other].neighbours
                if is_mutual == mutual and (number < other or not mutual):
                    self.curves.append(self.router.curve(number, other))
                    style = _BORDER if is_mutual else _ONE_WAY
                    yield f'<path d="{self.curves[-1].path()}" {style}/>'

    def boxes(self) -> Iterator[str]:
        players = self.view.players.values()
        homes = {player.home for player in players}
        heads = {(player.head, player.name) for player in players}
        for number, province in self.view.provinces.items():
            fill, ink = self.colours[province.owner] if province.owner else _NEUTRAL
            x, y, width, height = self._box(number)
            yield f'<g class="province" id="province-{number}">'
            yield _rect(x, y, width, height, f'fill="{fill}" stroke="#444444"')
            for index, line in enumerate(self.labels[number]):
                style = 'text-anchor="middle"' + ("" if index else ' font-weight="bold"')
                yield _text(x + width / 2, y + _LINE * (index + 1) + 1, line, ink, style)
            if number in homes:
                yield _home((x - 1, y - 1))
            if (number, province.owner) in heads:
                yield _head((x + width + 1, y - 1))
            yield "</g>"

    def orders(self, plan: Plan) -> Iterator[str]:
        for number, players in plan.collisions:
            yield _collision(*self._box(number), f"{listing(players)} collide in {number}")
        for name, decision in plan.players.items():
            for attack in decision.prospects:
                is_onward = self.view.provinces[attack.source].owner != name
                path = self.router.curve(attack.source, attack.target).path()
                title = _escaped(f"{name} attacks {attack.target} from {attack.source}")
                style = _ONWARD if is_onward else _ATTACK
                yield f'<path d="{path}" {style}><title>{title}</title></path>'

    def legend(
        self, left: float, right: float, top: float, orders: bool
    ) -> tuple[list[str], float]:
        """Its elements, and where it ends. Each sign is drawn round (0, 0)."""
        signs = []
        for name, player in self.view.players.items():
            notes = ["robot"] * (player.kind == "robot") + ["eliminated"] * player.eliminated
            label = _short(name) + (f" ({', '.join(notes)})" if notes else "")
            signs.append((_swatch(self.colours[name][0]), label))
        line = '<path d="M-14 0H12" {}/>'.format
        signs += [(_swatch(_NEUTRAL[0]), "neutral"), (_home((0, 0)), "home")]
        signs.append((line(_ONE_WAY), "one-way border"))
        if orders:
            signs += [(_head((0, 0)), "head"), (line(_ATTACK), "robot's attack")]
            signs += [(line(_ONWARD), "if captured"), (_collision(-7, -3, 14, 6, ""), "collision")]
        elements = []
        x, y = left, top + 10
        for sign, label in signs:
            width = 50 + _LETTER * columns(label)
            if x > left and x + width > right:
                x, y = left, y + 26
            sign = sign.replace('class="', 'class="legend-')
            elements.append(f'<g transform="translate({x + 14:.0f} {y:.0f})">{sign}</g>')
            elements.append(_text(x + 34, y + 4, label, _DARK))
            x += width
        return elements, y

    def _box(self, number: int) -> tuple[float, float, float, float]:
        (x, y), (width, height) = self.centres[number], self.sizes[number]
        return x - width / 2, y - height / 2, width, height


def _colours(players: Iterable[str]) -> dict[str, tuple[str, str]]:
    """A player called Red is drawn red; the others take what is left."""
    hues = {name: _SAME_COLOUR.get(name.lower(), name.lower()) for name in players}
    free = dict(_COLOURS)
    named = {name: free.pop(hue) for name, hue in hues.items() if hue in free}
    rest = chain(free.values(), cycle(_COLOURS.values()))
    return {name: named.get(name) or next(rest) for name in hues}


def _label(province: SeenProvince) -> list[str]:
    lines = [f"{province.number} {_short(province.name or '')}".rstrip()]
    if province.owner:
        lines.append(_short(province.owner))
    if province.armies is not None:
        lines.append(armies(province.armies))
    return lines


def _short(name: str) -> str:
    name = printable(name)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _escaped(text: str) -> str:
    return escape(printable(text), quote=False)


def _text(x: float, y: float, text: str, ink: str, style: str = "") -> str:
    attributes = f'x="{x:.0f}" y="{y:.0f}" fill="{ink}" {style}'.rstrip()
    return f"<text {attributes}>{_escaped(text)}</text>"


def _rect(x: float, y: float, width: float, height: float, style: str) -> str:
    return (
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="6" {style}/>'
    )


def _swatch(fill: str) -> str:
    return _rect(-12, -8, 24, 16, f'fill="{fill}" stroke="#444444"')


def _home(at: Point) -> str:
    outline = f"M{at[0]:.0f} {at[1] - 9:.0f}l9 8h-3v8h-12v-8h-3z"
    return f'<path class="home" d="{outline}" fill="{_LIGHT}" stroke="{_DARK}" stroke-width="1.5"/>'


def _head(at: Point) -> str:
    outline = f"M{at[0]:.0f} {at[1] - 9:.0f}l9 9l-9 9l-9 -9z"
    return f'<path class="head" d="{outline}" fill="{_DARK}" stroke="{_LIGHT}" stroke-width="1.5"/>'


def _collision(x: float, y: float, width: float, height: float, title: str) -> str:
    ring = _rect(x - 5, y - 5, width + 10, height + 10, f'stroke="{_ALARM}" stroke-width="4"')
    return f'<g class="collision">{title and f"<title>{_escaped(title)}</title>"}{ring}</g>'
