"""The whole season as one web page. It is made from the chapters alone, key by key. Its maps are
pieces of SVG for the page to put together, so what turns share is stored once."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import chain
from typing import Any

from robotturn.game.words import printable, sentence
from robotturn.pictures.map import labels, legend
from robotturn.pictures.map.arrows import Router
from robotturn.pictures.map.attacks import Attack
from robotturn.pictures.map.land import Land, Sites
from robotturn.pictures.map.shapes import NEUTRAL, SEA, Box, Part, Shape, box_round, player_colours
from robotturn.pictures.map.svg import HATCH, markup
from robotturn.pictures.season.chapters import Chapter, pasts
from robotturn.pictures.season.passages import named, story
from robotturn.referee.fog import SeenProvince, View
from robotturn.render.page import titled

_MARGIN = 16
_GEOGRAPHY = ("number", "name", "neighbours", "at")
_FIGURES = [key for key in SeenProvince._fields if key not in _GEOGRAPHY]
_SCRIPTS = ("nodes.js", "camera.js", "map.js", "charts.js", "panels.js", "season.js")


class _Geography:
    """What stays the same until the map is edited. `place` is among the atlas's lands."""

    def __init__(self, place: int, provinces: Mapping[int, SeenProvince], sites: Sites) -> None:
        self.place = place
        self.provinces = provinces
        self.land = land = Land(provinces, sites)
        self.regions = {number: Shape("", points, SEA) for number, points in land.regions.items()}
        self.names = {n: labels.number_and_name(land, p, printable) for n, p in provinces.items()}
        router = Router(land, {n: (*name, labels.fullest(land)) for n, name in self.names.items()})
        self.links = list(router.links())

    def content(self) -> dict[str, Any]:
        provinces = [
            {
                "number": number,
                "title": printable(titled(province)),
                "neighbours": province.neighbours,
                "at": self.land.centres[number],
                "path": self.regions[number].path,
                "label": markup(self.names[number]),
            }
            for number, province in self.provinces.items()
        ]
        edges = [
            [*pair, "".join(Shape("", line).path for line in lines)]
            for pair, lines in self.land.edges.items()
        ]
        return {"provinces": provinces, "edges": edges, "links": markup(self.links)}


class Atlas:
    """`whole` has every province and player that the season ever had."""

    def __init__(self, whole: View) -> None:
        self._sites = Sites(whole.provinces)
        self.marks = labels.owners_marks(whole.players, printable)
        self._geographies: dict[object, _Geography] = {}
        self._pieces: dict[tuple[Part, ...], int] = {}
        self._attacks: set[str] = set()  # the kinds that it has drawn

    def draw(self, view: View, attacks: Sequence[Attack]) -> tuple[dict[str, Any], list[str]]:
        """One turn's map, and an arrow for each attack."""
        fixed = self._geography(view)
        rows = labels.holdings(fixed.land, view, labels.signs_of(view), self.marks)
        router = Router(fixed.land, {n: chain(fixed.names[n], *rows[n]) for n in rows})
        router.keep_clear(point for link in fixed.links for point in link.points)
        self._attacks.update(attack.kind for attack in attacks)
        pieces = {number: list(map(self._piece, own)) for number, own in rows.items()}
        arrows = router.arrows([attack._replace(forces="") for attack in attacks])
        return {"land": fixed.place, "labels": pieces}, list(map(markup, arrows))

    def content(self) -> dict[str, Any]:
        """What the turns that it has drawn share."""
        lands = self._geographies.values()
        outlines = [shape for each in lands for shape in (*each.regions.values(), *each.links)]
        used = self._attacks | {part.kind for part in chain(outlines, *self._pieces)}
        return {
            "box": _view_box(box_round(outlines, _MARGIN)),
            "lands": [each.content() for each in lands],
            "pieces": list(map(markup, self._pieces)),
            "key": [
                {"sample": markup(sample), "box": _view_box(box_round(sample, 4)), "words": words}
                for sample, words in legend.symbols(used)
            ],
        }

    def _piece(self, parts: tuple[Part, ...]) -> int:
        return self._pieces.setdefault(parts, len(self._pieces))

    def _geography(self, view: View) -> _Geography:
        key = tuple((p.number, p.name, p.neighbours) for p in view.provinces.values())
        if key not in self._geographies:
            self._geographies[key] = _Geography(len(self._geographies), view.provinces, self._sites)
        return self._geographies[key]


def _view_box(box: Box) -> list[int]:
    left, top, right, bottom = map(round, box)
    return [left, top, right - left, bottom - top]


def season_page(chapters: Sequence[Chapter], is_secret: bool = False) -> bytes:
    last, here = chapters[-1].view, files(__package__)
    title = (last.game or "The game") + (f", as {last.side} saw it" if last.side else "")
    data = json.dumps(_season(chapters), separators=(",", ":")).replace("<", "\\u003c")
    scripts = (here.joinpath(name).read_text("utf-8") for name in _SCRIPTS)
    parts = {
        "title": escape(printable(title)),
        "secret": "The moderator's page, not for players: it shows every army." * is_secret,
        "style": f"<style>\n{here.joinpath('season.css').read_text('utf-8')}</style>",
        "hatch": HATCH,
        "data": f'<script id="season" type="application/json">{data}</script>',
        "script": "".join(f"<script>\n{script}</script>" for script in scripts),
    }
    html = here.joinpath("season.html").read_text("utf-8")
    return re.sub(
        r"<!-- (\w+) -->|%(title)%", lambda match: parts[match[1] or match[2]], html
    ).encode()


def _season(chapters: Sequence[Chapter]) -> dict[str, Any]:
    whole = _whole([chapter.view for chapter in chapters])
    atlas, colours = Atlas(whole), player_colours(whole)
    turns = [_turn(chapter, atlas) for chapter in chapters]
    return {
        "result": whole.result and str(whole.result),
        "neutral": NEUTRAL,
        "players": [
            {"name": name, "mark": atlas.marks[name], "colour": colours[name]}
            for name in whole.players
        ],
        **atlas.content(),
        "figures": _FIGURES,
        "pasts": pasts(chapters),
        "turns": turns,
    }


def _whole(views: Sequence[View]) -> View:
    """A province or a player may come or go. A seat keeps its colour when a robot takes it."""
    players = dict(views[0].players)
    for view in views:
        players |= {name: player for name, player in view.players.items() if name not in players}
    provinces: dict[int, SeenProvince] = {}
    for province in (province for view in views for province in view.provinces.values()):
        ever = {*province.neighbours, *provinces.get(province.number, province).neighbours}
        provinces[province.number] = province._replace(neighbours=tuple(sorted(ever)))
    return views[-1]._replace(players=players, provinces=provinces)


def _turn(chapter: Chapter, atlas: Atlas) -> dict[str, Any]:
    view, passages = chapter.view, story(chapter)
    drawn, arrows = atlas.draw(view, [passage.attack for passage in passages if passage.attack])
    arrow = iter(arrows)
    return {
        "turn": view.turn,
        "played": chapter.is_played,
        "over": bool(view.result),
        **drawn,
        "provinces": {n: [getattr(p, key) for key in _FIGURES] for n, p in view.provinces.items()},
        "seats": [
            [name, p.side, p.kind == "robot", p.eliminated] for name, p in view.players.items()
        ],
        "points": list(view.points().items()),
        "story": [
            {
                "text": text,
                "provinces": provinces,
                "player": player,
                "isShot": is_shot,
                "arrow": attack and next(arrow),
            }
            for text, provinces, player, attack, is_shot in passages
        ],
        "robots": [_robot(chapter, name) for name in chapter.robots],
        "notes": list(map(sentence, chapter.notes)),
    }


def _robot(chapter: Chapter, name: str) -> dict[str, Any]:
    """As the table tells it: each attack with its reason, and then what else is said."""
    view, robot, ended = chapter.view, chapter.robots[name], chapter.outcomes.get(name, {})
    voids = {place: why for place, (outcome, why) in ended.items() if outcome == "void"}
    attacks, every_order = [], []
    for place, order in enumerate(robot.orders):
        why = robot.whys.get(place, "") if chapter.has_orders else ""
        mark = f" (void: {voids[place] or 'it was not made'})" if place in voids else ""
        if order.do == "attack":
            way = f"{named(view, order.to)} from {named(view, order.province)}"
            verb = "Was to attack" if mark else "Then attacks" if order.if_captured else "Attacks"
            text = f"{verb} {way}{mark}"
            attacks.append({"text": text, "provinces": [order.to, order.province], "why": why})
        every_order.append({"text": f"{order}{mark}", "why": "" if order.do == "attack" else why})
    remarks = ["There is no orders file. These are its orders by the rules."]
    if chapter.has_orders:
        # Where attacks have reasons, the robot's own only repeats the first.
        is_explained = any(attack["why"] for attack in attacks)
        remarks = robot.remarks if is_explained else [robot.without_aside.reason, *robot.remarks]
    return {
        "name": name,
        "personality": robot.personality,
        "playsAs": robot.plays_as or "",
        "attacks": attacks,
        "remarks": list(filter(None, remarks)),
        "orders": every_order,
    }
