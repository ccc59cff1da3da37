"""The whole season as one web page. It is made from the chapters alone, key by key."""

import json
import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Any

from robotturn.game.words import printable
from robotturn.views.history.chapters import Chapter
from robotturn.views.map import arrows
from robotturn.views.map.colours import NEUTRAL, player_colours
from robotturn.views.map.land import Land, short
from robotturn.views.map.picture import bounds, landmarks, signs_of
from robotturn.views.map.shapes import SIGNS, Shape, Text

_FIGURES = (
    "owner",
    "armies",
    "defence",
    "population",
    "workers",
    "missiles",
    "victory_points",
    "aim",
)


def season_page(chapters: Sequence[Chapter]) -> bytes:
    last = chapters[-1].view
    # A province or a player may have come or gone on the way.
    players = {name: player for c in chapters for name, player in c.view.players.items()}
    provinces = {number: p for c in chapters for number, p in c.view.provinces.items()}
    whole = last._replace(players=players, provinces=provinces)
    land, colours = Land(whole), player_colours(whole)
    data = {
        "result": last.result and str(last.result),
        "box": [round(side) for side in bounds(land)],
        "neutral": NEUTRAL,
        "players": [
            {
                "name": name,
                "label": short(name),
                "side": p.side,
                "robot": p.kind == "robot",
                "colour": colours[name],
            }
            for name, p in players.items()
        ],
        "provinces": [
            {
                "number": n,
                "name": p.name,
                "label": land.titles[n],
                "at": list(map(round, land.centres[n])),
                "path": Shape("", land.regions[n], NEUTRAL).path,
            }
            for n, p in provinces.items()
        ],
        "edges": [[edge.one, edge.other, Shape("", edge.points).path] for edge in land.edges],
        "landmarks": list(map(_part, landmarks(land))),
        "signs": {kind: _part(shape) for kind, shape in SIGNS.items()},
        "figures": _FIGURES,
        "turns": [_turn(land, chapter) for chapter in chapters],
    }
    title = (last.game or "The game") + (f", as {last.side} saw it" if last.side else "")
    here = files(__package__)
    parts = {
        "title": escape(printable(title)),
        "style": f"<style>\n{here.joinpath('season.css').read_text('utf-8')}</style>",
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "script": "".join(
            f"<script>\n{here.joinpath(name).read_text('utf-8')}</script>"
            for name in ("draw.js", "season.js")
        ),
    }
    parts["data"] = f'<script id="season" type="application/json">{parts["data"]}</script>'
    html = here.joinpath("season.html").read_text("utf-8")
    return re.sub(
        r"<!-- (\w+) -->|%(title)%", lambda match: parts[match[1] or match[2]], html
    ).encode()


def _turn(land: Land, chapter: Chapter) -> dict[str, Any]:
    view = chapter.view
    return {
        "turn": view.turn,
        "played": chapter.is_played,
        "provinces": {n: [getattr(p, key) for key in _FIGURES] for n, p in view.provinces.items()},
        "signs": {number: signs for number, signs in signs_of(view).items() if signs},
        "battles": list(map(_part, arrows.battles(land, chapter.events))),
        "story": chapter.story,
        "robots": [[name, *robot] for name, robot in chapter.robots.items()],
        "points": list(chapter.points.items()),
    }


def _part(part: Shape | Text) -> list[Any]:
    if isinstance(part, Text):
        return [part.kind, part.text, *map(round, part.at), part.ink]
    return [part.kind, part.path, part.fill, part.stroke, part.width, part.dash]
