from colorsys import rgb_to_hsv
from email import message_from_bytes, policy
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image

from robotturn import read_board
from robotturn.formats.board.write import board_bytes
from robotturn.referee.fog import side_view
from robotturn.views.map.arrows import label_box
from robotturn.views.map.colours import player_colours
from robotturn.views.map.land import Land
from robotturn.views.map.picture import picture as whole_picture
from robotturn.views.map.png import MOST_BYTES, as_png
from tests.helpers import SAMPLES, edit, run
from tests.positions import opening


def picture(*args):
    return ElementTree.fromstring(run("map", *args, "-o", "-").stdout_bytes)


def of_class(root, name):
    return root.findall(f".//*[@class='{name}']")


def test_the_moderator_sees_the_orders_and_a_player_does_not(state):
    edit(state, "[1, 4, 6]", "[1, 4]", "Harbour", '"<b>&\\x01"')
    kinds = ("province", "attack", "collision", "head", "home", "one-way")
    root = picture(state)
    assert [len(of_class(root, kind)) for kind in kinds] == [6, 2, 1, 2, 3, 1]
    assert {"1 <b>&\\x01", "1200 armies", "Blue (robot)"} <= set(root.itertext())
    root = picture(state, "--player", "Ada")
    assert [len(of_class(root, kind)) for kind in kinds] == [6, 0, 0, 0, 1, 1]
    assert "1200 armies" not in root.itertext()


PLACES = {
    "as generated": lambda p: p,
    "none": lambda p: p._replace(at=None),
    "some": lambda p: p._replace(at=p.at if p.number % 4 else None),
    "all in one spot": lambda p: p._replace(at=(5, 5)),
    "crowded, with an outlier": lambda p: p._replace(
        at=(p.number, 0) if p.number > 1 else (9000, 9)
    ),
    "islands": lambda p: p._replace(at=None, neighbours=p.neighbours[:1] if p.number % 2 else ()),
}


@pytest.mark.parametrize("size", [70, 170])
@pytest.mark.parametrize("places", PLACES)
def test_no_label_covers_another(state, places, size):
    board = opening(3, size)
    named = (
        p._replace(name="Province " * (p.number % 3) or None) for p in board.provinces.values()
    )
    state.write_bytes(
        board_bytes(board._replace(provinces={p.number: PLACES[places](p) for p in named}))
    )
    land = Land(side_view(read_board(state), None))
    boxes = [label_box(land, number) for number in land.centres]
    assert len(of_class(picture(state), "province")) == len(boxes) == size
    for (left, top, right, bottom), other in combinations(boxes, 2):
        assert right < other[0] or other[2] < left or bottom < other[1] or other[3] < top
    assert_never_misleads(land)


def assert_never_misleads(land):
    """Judged from the outlines alone."""
    sides = {}
    for number, points in land.regions.items():
        for side in zip(points, points[1:] + points[:1], strict=True):
            sides.setdefault(frozenset(side), set()).add(number)
    touching = {frozenset(pair) for pair in sides.values() if len(pair) == 2}
    borders = set(map(frozenset, land.borders))
    assert touching - borders == {frozenset(edge[:2]) for edge in land.barriers}
    assert borders - touching <= set(map(frozenset, land.links))


def test_generated_maps_need_almost_no_barriers_or_links():
    lands = [Land(side_view(opening(seed), None)) for seed in range(5)]
    marks = sum(len(land.barriers) + len(land.links) for land in lands)
    assert marks < 0.03 * sum(len(land.borders) / 2 for land in lands)


def test_a_sides_colours_are_shades_of_one_hue():
    colours = player_colours(side_view(opening(1, colours=3), None))
    hues = {n: round(rgb_to_hsv(*bytes.fromhex(c[1:]))[0], 1) for n, c in colours.items()}
    assert hues["Ada"] == hues["Ada 2"] == hues["Ada 3"] != hues["Bo"]
    assert len(set(colours.values())) == 10


def test_a_played_turn_shows_every_battle():
    record = yaml.safe_load((SAMPLES / "game/thaw-003.record.yaml").read_text())
    fights = [event["captured"] for event in record["events"] if event["event"] == "battle"]
    root = picture(SAMPLES / "game", "--played")
    assert [len(of_class(root, k)) for k in ("repulsed", "captured")] == [
        fights.count(False),
        sum(fights),
    ]
    assert "no record" in run("map", SAMPLES / "frost.yaml", "--played", "-o", "-", exit=2).stderr


def test_a_report_has_the_sides_own_map_as_a_png(state):
    run("map", state, "--player", "Ada", "-o", "ada.PNG")
    mail = run("report", state, "--player", "Ada", "--format", "email").stdout_bytes
    (attached,) = message_from_bytes(mail, policy=policy.default).iter_attachments()
    assert attached.get_content() == Path("ada.PNG").read_bytes()
    assert Image.open("ada.PNG").format == "PNG"
    drawn = whole_picture(side_view(opening(1), None))
    assert len(as_png(drawn, 40_000)) < 40_000 < len(as_png(drawn)) < MOST_BYTES < 300_000


def test_it_never_draws_over_a_board(state):
    assert "this is a board" in run("map", state, "-o", state, exit=2).stderr
