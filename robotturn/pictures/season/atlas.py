"""The season's maps, as pieces of SVG for the page to put together. What turns share is stored
once."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from robotturn.game.words import printable
from robotturn.pictures.map import labels, legend
from robotturn.pictures.map.arrows import Router
from robotturn.pictures.map.attacks import Attack
from robotturn.pictures.map.land import Land, sites_of
from robotturn.pictures.map.shapes import SEA, Box, Part, Shape, box_round
from robotturn.pictures.map.svg import markup
from robotturn.referee.fog import View
from robotturn.render.page import titled

_MARGIN = 16


class _Geography(NamedTuple):
    """What stays the same until the map is edited."""

    place: int  # in the atlas's lands
    land: Land
    names: dict[int, tuple[Part, ...]]
    links: list[Shape]


class Atlas:
    """`whole` has every province and player that the season ever had."""

    def __init__(self, whole: View) -> None:
        self._sites = sites_of(whole.provinces)
        self.marks = labels.owners_marks(whole.players, printable)
        self._geographies: dict[object, _Geography] = {}
        self._pieces: dict[tuple[Part, ...], int] = {}
        self._outlines: list[Shape] = []
        self._used: set[str] = set()
        self.lands: list[dict[str, Any]] = []

    def draw(self, view: View, attacks: Sequence[Attack]) -> tuple[dict[str, Any], list[str]]:
        """One turn's map, and an arrow for each attack."""
        place, land, names, links = self._geography(view)
        rows = labels.holdings(land, view, labels.signs_of(view), self.marks)
        router = _router(land, {n: chain(names[n], *rows[n]) for n in rows})
        router.keep_clear(point for link in links for point in link.points)
        self._used.update(attack.kind for attack in attacks)
        pieces = {number: list(map(self._piece, own)) for number, own in rows.items()}
        arrows = router.arrows([attack._replace(forces="") for attack in attacks])
        return {"land": place, "labels": pieces}, list(map(markup, arrows))

    @property
    def pieces(self) -> list[str]:
        return list(map(markup, self._pieces))

    @property
    def box(self) -> list[int]:
        return _view_box(box_round(self._outlines, _MARGIN))

    @property
    def key(self) -> list[dict[str, Any]]:
        used = self._used | {part.kind for piece in self._pieces for part in piece}
        return [
            {"sample": markup(sample), "box": _view_box(box_round(sample, 4)), "words": words}
            for sample, words in legend.symbols(used)
        ]

    def _piece(self, parts: tuple[Part, ...]) -> int:
        return self._pieces.setdefault(parts, len(self._pieces))

    def _geography(self, view: View) -> _Geography:
        key = tuple((p.number, p.name, p.neighbours) for p in view.provinces.values())
        if key not in self._geographies:
            land = Land(view.provinces, self._sites)
            names = {
                n: labels.number_and_name(land, p, printable) for n, p in view.provinces.items()
            }
            router = _router(land, {n: (*name, labels.fullest(land)) for n, name in names.items()})
            self._geographies[key] = _Geography(len(self.lands), land, names, list(router.links()))
            self.lands.append(self._land(view, self._geographies[key]))
        return self._geographies[key]

    def _land(self, view: View, geography: _Geography) -> dict[str, Any]:
        _, land, names, links = geography
        regions = {number: Shape("", points, SEA) for number, points in land.regions.items()}
        self._outlines += [*regions.values(), *links]
        self._used.update(link.kind for link in links)
        provinces = [
            {
                "number": number,
                "title": printable(titled(province)),
                "neighbours": province.neighbours,
                "at": land.centres[number],
                "path": regions[number].path,
                "label": markup(names[number]),
            }
            for number, province in view.provinces.items()
        ]
        edges = [
            [*pair, "".join(Shape("", line).path for line in lines)]
            for pair, lines in land.edges.items()
        ]
        return {"provinces": provinces, "edges": edges, "links": markup(links)}


def _router(land: Land, written: Mapping[int, Iterable[Part]]) -> Router:
    placed = {n: [part.moved(*land.centres[n]) for part in label] for n, label in written.items()}
    return Router(land, placed)


def _view_box(box: Box) -> list[int]:
    left, top, right, bottom = map(round, box)
    return [left, top, right - left, bottom - top]
