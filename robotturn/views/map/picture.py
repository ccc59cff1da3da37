"""`map`: one view of the board, as shapes and text."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from robotturn.game.decisions import Plan
from robotturn.game.events import Event
from robotturn.game.words import armies, listing, printable
from robotturn.referee.fog import SeenProvince, View
from robotturn.views.map import arrows
from robotturn.views.map.colours import NEUTRAL, player_colours
from robotturn.views.map.land import LETTER, Land, short
from robotturn.views.map.shapes import (
    ALARM,
    INK,
    PAPER,
    SEA,
    Box,
    Picture,
    Shape,
    Text,
    rectangle,
    sign,
)
from robotturn.views.page import game_and_turn

GOOD_GROUND = 0.5  # defence

_MARGIN = 24
_BARRIER = Shape("barrier", (), "", "#4a3b2a", 8)
_NARROWEST = 620
_MOST_IN_LEGEND = 40


def picture(view: View, plan: Plan | None = None, played: Sequence[Event] | None = None) -> Picture:
    """With `played`, the view is of the board that those events led to."""
    land, colours = Land(view), player_colours(view)
    title = game_and_turn(view.game, view.turn - (played is not None))
    title += ", as played" * (played is not None) + (
        f", as {view.side} sees it" if view.side else ""
    )
    parts: list[Shape | Text] = []
    for number, province in view.provinces.items():
        owner = view.players.get(province.owner or "")
        is_robot = bool(owner and owner.kind == "robot")
        fill = colours.get(province.owner or "", NEUTRAL)
        parts.append(
            Shape(
                "province",
                land.regions[number],
                fill,
                "#5f5c54",
                1,
                0,
                is_robot,
                land.titles[number],
            )
        )
    sides = {n: view.players[p.owner].side for n, p in view.provinces.items() if p.owner}
    parts += (
        Shape("realm", e.points, "", INK, 2.5)
        for e in land.edges
        if sides.get(e.one) != sides.get(e.other or 0)
    )
    parts += landmarks(land)
    parts += _orders(land, view, plan) if plan else arrows.battles(land, played or ())
    signs = signs_of(view)
    for collision in plan.collisions if plan else ():
        signs[collision.province].append("collision")
    for number, province in view.provinces.items():
        parts += _label(land, province, signs[number])
    left, top, right, bottom = bounds(land)
    right = max(right, left + _NARROWEST, left + 1.6 * LETTER * cell_len(printable(title)))
    parts.append(Text("title", (left, top - 10), printable(title), 20, True, False))
    legend, end = _legend(
        view, colours, {part.kind for part in parts}, (left, bottom + _MARGIN, right, 0)
    )
    box = left - _MARGIN, top - 2 * _MARGIN, right + _MARGIN, end + _MARGIN
    below = rectangle("legend", (box[0], bottom + 6, box[2], box[3]), PAPER)
    return Picture(title, box, [rectangle("sea", box, SEA), *parts, below, *legend])


def bounds(land: Land) -> Box:
    points = [point for region in land.regions.values() for point in region]
    points += (point for link in arrows.links(land) for point in link.points)
    for left, top, right, bottom in (arrows.label_box(land, number) for number in land.centres):
        points += (left, top), (right, bottom)
    xs, ys = zip(*points, strict=True)
    return min(xs) - 8, min(ys) - 8, max(xs) + 8, max(ys) + 8


def landmarks(land: Land) -> Iterator[Shape]:
    for edge in land.barriers:
        yield _BARRIER._replace(
            points=edge.points, title=f"no border between {edge.one} and {edge.other}"
        )
    yield from (sign("lake", point) for point in land.lakes)
    yield from arrows.links(land)


def signs_of(view: View) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {number: [] for number in view.provinces}
    for player in view.players.values():
        if player.home and "home" not in found[player.home]:
            found[player.home].append("home")
        if player.head and view.provinces[player.head].owner == player.name:
            found[player.head].append("head")
    for number, province in view.provinces.items():
        found[number] += ["objective"] * bool(province.victory_points)
        found[number] += ["ground"] * ((province.defence or 0) >= GOOD_GROUND)
    return found


def _label(land: Land, province: SeenProvince, signs: list[str]) -> Iterator[Shape | Text]:
    x, y = land.centres[province.number]
    for index, kind in enumerate(signs):
        yield sign(kind, (x + 19 * (index - (len(signs) - 1) / 2), y - 23))
    lines = [land.titles[province.number], short(province.owner or "")]
    lines.append("" if province.armies is None else armies(province.armies))
    for index, line in enumerate(filter(None, lines)):
        yield Text("label", (x, y - 1 + 15 * index), line, is_bold=not index)


def _orders(land: Land, view: View, plan: Plan) -> Iterator[Shape]:
    for name, decision in plan.players.items():
        for source, target, *_ in decision.prospects:
            dash = 6 * (view.provinces[source].owner != name)
            title = f"{name} attacks {target} from {source}"
            yield from arrows.arrow(
                Shape(
                    "attack", arrows.route(land, source, target, 0.1), "", INK, 4, dash, title=title
                )
            )


def _legend(
    view: View, colours: dict[str, str], used: set[str], room: Box
) -> tuple[list[Shape | Text], float]:
    """Its parts, and where it ends. Each entry is drawn round (0, 0)."""
    swatch, line = (-13, -8, 13, 8), ((-14, 0), (14, 0))
    entries: list[tuple[list[Shape], str]] = []
    for name, player in list(view.players.items())[:_MOST_IN_LEGEND]:
        notes = listing(["robot"] * (player.kind == "robot") + ["eliminated"] * player.eliminated)
        patch = rectangle("", swatch, colours[name], INK)._replace(
            is_hatched=player.kind == "robot"
        )
        entries.append(([patch], short(name) + (notes and f" ({notes})")))
    entries.append(([rectangle("", swatch, NEUTRAL, INK)], "neutral"))
    signs = {
        "home": "home",
        "head": "head",
        "objective": "objective",
        "ground": "good ground",
        "collision": "collision",
        "lake": "no way across",
    }
    entries += (([sign(kind, (0, 0))], words) for kind, words in signs.items() if kind in used)
    link, attack = Shape("", line, "", arrows.LINK, 2, 4), Shape("", line, "", INK, 4)
    lines = [
        ("barrier", [_BARRIER._replace(points=line)], "no border"),
        ("link", [link], "border"),
        ("one-way", arrows.arrow(link), "one-way border"),
        ("attack", arrows.arrow(attack), "robot's attack"),
        ("attack", arrows.arrow(attack._replace(dash=6)), "if captured"),
        ("captured", arrows.arrow(attack), "captured"),
        ("repulsed", arrows.arrow(attack._replace(stroke=ALARM, dash=6)), "repulsed"),
    ]
    entries += ((shapes, words) for kind, shapes, words in lines if kind in used)
    parts: list[Shape | Text] = []
    left, y, right, _ = room
    x = left
    for shapes, words in entries:
        width = 50 + LETTER * cell_len(words)
        if x > left and x + width > right:
            x, y = left, y + 26
        parts += (
            s._replace(kind="legend", points=[(u + x + 14, v + y) for u, v in s.points])
            for s in shapes
        )
        parts.append(Text("legend", (x + 34, y + 4), words, is_centred=False))
        x += width
    return parts, y
