"""A map never misleads, whatever the board. It is judged from the finished picture alone."""

from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import Point, Polygon

from robotturn.game.events import Fought
from robotturn.pictures.map.picture import picture
from robotturn.pictures.map.shapes import SIGNS, Shape
from robotturn.referee.fog import SeenPlayer, SeenProvince, side_view
from tests.helpers import sweep
from tests.positions import opening, played

LABELS = {"number", "name", "badge", "armies", "unknown", "owner", *SIGNS}
NAMES = [None, "Ness", "Western Australia", "W" * 80, "北京市北京市北京市", "a b c d e f g h i j k"]


def assert_never_misleads(view, battles=()):
    parts = picture(view, played=battles).parts
    outlines = [Polygon(part.points) for part in parts if part.kind == "province"]
    regions = dict(zip(view.provinces, outlines, strict=True))
    assert_labels_are_at_home(view, regions, parts)
    assert_borders_are_true(view, regions, parts)
    assert_battles_can_be_seen(battles, regions, parts)


def region_holding(regions, shape):
    found = [number for number, region in regions.items() if region.contains(shape)]
    assert len(found) == 1, f"{shape} is in no single region"
    return found[0]


def area_of(part):
    return Polygon(part.points) if isinstance(part, Shape) else shapely.box(*part.box)


def assert_labels_are_at_home(view, regions, parts):
    labels = {number: [] for number in regions}
    for part in (part for part in parts if part.kind in LABELS):
        labels[region_holding(regions, area_of(part))].append(part)
    for number, label in labels.items():
        armies = view.provinces[number].armies
        assert [part.text for part in label if part.kind == "number"] == [str(number)]
        assert [int(p.text) for p in label if p.kind == "armies"] == [armies] * bool(armies)
        # No sliver: there is room for a circle wider than any label.
        assert regions[number].is_valid and not regions[number].buffer(-45).is_empty


def assert_borders_are_true(view, regions, parts):
    borders = {(n, other) for n, p in view.provinces.items() for other in p.neighbours}
    numbers, outlines = list(regions), list(regions.values())
    near = shapely.STRtree(outlines).query(outlines, "dwithin", 2).T.tolist()
    shown = set()
    for one, other in ((numbers[i], numbers[j]) for i, j in near if i != j):
        shared = regions[one].intersection(regions[other])
        assert shared.area == 0
        if shared.length:
            assert {(one, other), (other, one)} & borders
        if shared.length > 10:
            shown.add((one, other))
    for line in (part for part in parts if part.kind in ("link", "one-way")):
        one, other = (region_holding(regions, Point(line.points[end])) for end in (0, -1))
        shown |= {(one, other), (other, one)}
        shown -= {(other, one)} if line.kind == "one-way" else set()
    assert shown == borders


def assert_battles_can_be_seen(battles, regions, parts):
    arrows = [part for part in parts if part.kind in ("captured", "repulsed")]
    for battle, arrow in zip(battles, arrows, strict=True):
        tail, tip = Point(arrow.points[0]), Point(arrow.points[len(arrow.points) // 2])
        ends = region_holding(regions, tail), region_holding(regions, tip)
        assert ends == (battle.details["from"], battle.details["to"])
        assert tail.distance(tip) > 50


def battles_along(view, every):
    pairs = [(n, other) for n, p in view.provinces.items() for other in p.neighbours][::every]
    return [Fought("Ada", a, b, None, 9, 5, None, a < b, 3) for a, b in pairs]


def view_of(borders, places=None, names=None):
    """Homes, objectives, good ground and long figures crowd its labels."""
    numbers = sorted({number for pair in borders for number in pair})
    owners = ["Bartholomew the Great", "Bo", None]
    provinces = {
        n: SeenProvince(
            n,
            names and names[n % len(names)],
            tuple(sorted({b for a, b in borders if a == n != b})),
            places[n % len(places)] if places else None,
            owners[n % 3],
            armies=[0, 7, 49, 1200, 987654321, None][n % 6 - n % 5],
            defence=0.9,
            victory_points=1,
        )
        for n in numbers
    }
    players = {
        name: SeenPlayer(name, "robot", name, False, home=numbers[0], head=numbers[0])
        for name in owners[:2]
    }
    return side_view(opening(1), None)._replace(provinces=provinces, players=players)


def both_ways(pairs):
    return {pair for a, b in pairs for pair in ((a, b), (b, a))}


@pytest.mark.parametrize("seed", sweep([1, 3, 7, 8, 9, 10], 2))
def test_generated_maps(seed):
    view = side_view(played(opening(seed), 2), None)
    assert_never_misleads(view, battles_along(view, 5))
    links = [part for part in picture(view).parts if part.kind == "link"]
    assert len(links) < 0.05 * sum(len(p.neighbours) for p in view.provinces.values()) / 2


PLACES = {
    "none": lambda p: None,
    "some": lambda p: p.at if p.number % 4 else None,
    "all in one spot": lambda p: (5, 5),
    "crowded, with an outlier": lambda p: (p.number, 0) if p.number > 1 else (9000, 9),
}


@pytest.mark.parametrize(
    "places, size", sweep([*((name, 70) for name in PLACES), ("none", 170)], 2)
)
def test_boards_with_poor_positions(places, size):
    view = side_view(opening(3, size), "Ada")
    moved = {
        n: p._replace(at=PLACES[places](p), name=NAMES[n % 6]) for n, p in view.provinces.items()
    }
    assert_never_misleads(view._replace(provinces=moved), battles_along(view, 11))


GRAPHS = {
    "one province": {(1, 1)},
    "a pair": both_ways([(1, 20000)]),
    "a chain": both_ways((n, n + 1) for n in range(1, 25)),
    "a one-way ring": {(n, n % 12 + 1) for n in range(1, 13)},
    "a star": both_ways((1, n) for n in range(2, 30)),
    "all border all": both_ways(combinations(range(1, 10), 2)),
    "a tree": both_ways((n // 2, n) for n in range(2, 40)),
    "islands": {(n, n) for n in range(1, 15)},
}


@pytest.mark.parametrize("names", [None, NAMES])
@pytest.mark.parametrize("graph", GRAPHS)
def test_awkward_graphs(graph, names):
    view = view_of(GRAPHS[graph], names=names)
    assert_never_misleads(view, battles_along(view, 3))


@pytest.mark.slow
@settings(max_examples=60)
@given(
    st.sets(st.tuples(st.integers(1, 16), st.integers(1, 16)), min_size=1, max_size=30),
    st.booleans(),
    st.lists(st.none() | st.tuples(st.integers(-9, 9), st.integers(-500, 500)), max_size=16),
    st.lists(st.sampled_from(NAMES), max_size=4),
)
def test_any_graph_with_any_positions(pairs, is_two_way, places, names):
    view = view_of(both_ways(pairs) if is_two_way else pairs, places, names or None)
    assert_never_misleads(view, battles_along(view, 2))
