from itertools import combinations
from xml.etree import ElementTree

import pytest

from robotturn.formats.board.write import board_bytes
from tests.helpers import SAMPLES, edit, run
from tests.positions import opening

SVG = "{http://www.w3.org/2000/svg}"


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


@pytest.mark.parametrize("size", [70, 200])
@pytest.mark.parametrize("places", PLACES)
def test_no_label_covers_another(state, places, size):
    board = opening(3, size)
    named = (
        p._replace(name="Province " * (p.number % 3) or None) for p in board.provinces.values()
    )
    state.write_bytes(
        board_bytes(board._replace(provinces={p.number: PLACES[places](p) for p in named}))
    )
    root = picture(state)
    left, top, width, height = map(float, root.get("viewBox").split())
    rects = [group.find(f"{SVG}rect") for group in of_class(root, "province")]
    boxes = [[float(rect.get(key)) for key in ("x", "y", "width", "height")] for rect in rects]
    assert len(boxes) == size
    assert all(left < x < left + width - w and top < y < top + height - h for x, y, w, h in boxes)
    for (x, y, w, h), (x2, y2, w2, h2) in combinations(boxes, 2):
        assert x + w < x2 or x2 + w2 < x or y + h < y2 or y2 + h2 < y


def test_the_picture_in_the_readme_is_current(folder):
    run("map", SAMPLES / "frost.yaml", "-o", "frost.svg")
    assert (folder / "frost.svg").read_bytes() == (SAMPLES.parent / "docs/frost.svg").read_bytes()


def test_it_never_draws_over_a_board(state):
    assert "this is a board" in run("map", state, "-o", state, exit=2).stderr
