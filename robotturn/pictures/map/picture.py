"""`map`: one view of the board, as shapes and text."""

from collections.abc import Iterator, Sequence
from itertools import chain

from robotturn.game.decisions import Plan
from robotturn.game.events import Event
from robotturn.game.orders import attacks_in
from robotturn.game.words import printable
from robotturn.pages.story import told
from robotturn.pictures.map import labels, legend
from robotturn.pictures.map.arrows import Router
from robotturn.pictures.map.attacks import Attack, fought, ordered
from robotturn.pictures.map.labels import Spelling
from robotturn.pictures.map.land import Land
from robotturn.pictures.map.shapes import (
    INK,
    NEUTRAL,
    PAPER,
    SEA,
    Part,
    Picture,
    Shape,
    box_round,
    line,
    player_colours,
    rectangle,
)
from robotturn.referee.fog import View
from robotturn.render.page import game_and_turn, titled

_MARGIN, _TITLE_SIZE = 16, 28
_NARROWEST = 620


def picture(
    view: View,
    plan: Plan | None = None,
    played: Sequence[Event] | None = None,
    spell: Spelling = printable,
    is_secret: bool = False,
) -> Picture:
    """With `played`, the view is of the board that those events led to."""
    land, colours = Land(view.provinces), player_colours(view)
    marks, signs = labels.owners_marks(view.players, spell), labels.signs_of(view)
    for collision in plan.collisions if plan else ():
        signs.get(collision.province, []).append("collision")
    rows = labels.holdings(land, view, signs, marks)
    names = {n: labels.number_and_name(land, p, spell) for n, p in view.provinces.items()}
    fights = filter(None, (fought(event, told(event)) for event in played or ()))
    attacks = [*fights, *(_planned(plan) if plan else ())]
    router = Router(land, {n: chain(*rows[n], names[n]) for n in rows})
    parts: list[Part] = [*_regions(land, view, colours), *router.links()]
    parts += (part for arrow in router.arrows(attacks) for part in arrow)
    parts += router.written
    key = [
        *legend.players(view, colours, marks, spell),
        *legend.symbols({part.kind for part in parts}),
    ]
    title = _title(view, played is not None) + ": the moderator's map, not for players" * is_secret
    title += "".join(f"; {note}" for note in plan.notes) if plan else ""
    return _framed(spell(title), parts, key)


def _planned(plan: Plan) -> Iterator[Attack]:
    for name, decision in plan.players.items():
        for order in attacks_in(decision.orders):
            told = f"{name} attacks {order.to} from {order.province}"
            yield ordered(order, told + ", as the moderator overrode it" * decision.overridden)


def _title(view: View, is_played: bool) -> str:
    title = game_and_turn(view.game, view.turn - is_played) + ", as played" * is_played
    return f"{title}, as {view.side} sees it" if view.side else title


def _regions(land: Land, view: View, colours: dict[str, str]) -> Iterator[Shape]:
    for number, province in view.provinces.items():
        owner = view.players.get(province.owner or "")
        yield Shape(
            "province",
            land.regions[number],
            colours[owner.name] if owner else NEUTRAL,
            "#6b675d",
            is_hatched=bool(owner and owner.kind == "robot"),
            title=titled(province),
        )
    for (one, other), lines in land.edges.items():
        if view.provinces[one].owner != view.provinces[other].owner:
            yield from (Shape("realm", points, "", INK, 2) for points in lines)


def _framed(title: str, parts: list[Part], key: list[legend.LegendEntry]) -> Picture:
    left, top, right, bottom = box_round(parts, _MARGIN)
    spare = max(_NARROWEST - (right - left), 0) / 2
    left, right = left - spare, right + spare
    heading = line("title", (0, top - 14), title, _TITLE_SIZE, right - left - 2 * _MARGIN, True)
    below = list(legend.laid_out(key, left + _MARGIN, bottom + 8, right - _MARGIN))
    box = left, top - _TITLE_SIZE - 20, right, box_round(below, _MARGIN)[3]
    paper, sea = rectangle("paper", box, PAPER), rectangle("sea", (left, top, right, bottom), SEA)
    heading = heading.moved(left + _MARGIN + heading.width / 2, 0)
    return Picture(title, box, [paper, sea, *parts, heading, *below])
