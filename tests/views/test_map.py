from colorsys import rgb_to_hsv
from email import message_from_bytes, policy
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from PIL import Image

from robotturn.pictures.map.labels import badge, holdings, owners_marks, shortened, signs_of
from robotturn.pictures.map.land import Land
from robotturn.pictures.map.picture import picture as whole_picture
from robotturn.pictures.map.png import MOST_BYTES, as_png, in_latin
from robotturn.pictures.map.shapes import box_round, player_colours
from robotturn.referee.fog import side_view
from tests.helpers import SAMPLES, edit, override, run
from tests.positions import opening, played


def picture(*args):
    return ElementTree.fromstring(run("map", *args, "-o", "-").stdout_bytes)


def of_class(root, name):
    return root.findall(f".//*[@class='{name}']")


def test_the_moderator_sees_the_orders_and_a_player_does_not(state):
    edit(state, "[1, 4, 6]", "[1, 4]", "Harbour", '"<b>&\\x01"')
    kinds = ("province", "attack", "collision", "head", "home", "one-way")
    root = picture(state)
    assert [len(of_class(root, kind)) for kind in kinds] == [6, 2, 1, 2, 3, 1]
    assert {"<b>&\\x01", "1200", "Blue (robot)", "neutral", "one-way border"} <= set(
        root.itertext()
    )
    root = picture(state, "--player", "Ada")
    assert [len(of_class(root, kind)) for kind in kinds] == [6, 0, 0, 2, 1, 1]
    assert "1200" not in root.itertext() and of_class(root, "unknown")


def test_the_arrows_are_those_of_the_orders_file_while_it_fits_the_board(state):
    def attacks():
        return [arrow.findtext("*") for arrow in of_class(picture(state), "attack")]

    run("next", state)
    override("Red", {"do": "attack", "from": 4, "to": 3, "armies": 9})
    assert "Red attacks 3 from 4, as the moderator overrode it" in attacks()
    assert not of_class(picture(state), "collision")
    edit(state, "armies: 1200", "armies: 1201")
    assert "Red attacks 2 from 4" in attacks()


def test_a_broken_orders_file_stops_the_map_only_until_the_turn_is_played(state):
    run("resolve", state, "--allow-empty")
    edit("state-003.orders.yaml", "players:", "players: [")
    drawn = run("map", state, "-o", "-")
    assert "Red attacks 2 from 4" in drawn.stdout and "state-003.orders.yaml" in drawn.stderr
    Path("state-003.record.yaml").unlink()
    Path("state-004.yaml").unlink()
    assert "state-003.orders.yaml" in run("map", state, "-o", "-", exit=2).stderr


def test_a_badge_grows_with_its_armies():
    heights = [box_round(badge(armies))[3] for armies in (1, 10, 20, 50, 150)]
    assert heights == sorted(set(heights)) and not badge(0)
    assert [part.text for part in badge(None)] == ["?"]


def test_without_colours_every_owner_can_still_be_told():
    view = side_view(played(opening(2), 6), None)
    land, marks = Land(view.provinces), owners_marks(view.players, str)
    rows = holdings(land, view, signs_of(view), marks)
    written = {n: p.text for n in rows for row in rows[n] for p in row if p.kind == "owner"}
    owned = {n: p.owner for n, p in view.provinces.items() if p.owner}
    assert len(written) < len(owned) and len(set(marks.values())) == len(marks)
    for number, owner in owned.items():
        touching = [a + b - number for a, b in land.edges if number in (a, b)]
        alike = [n for n in (number, *touching) if owned.get(n) == owner]
        assert marks[owner] in {written.get(n) for n in alike}


def test_long_names_of_players_get_marks_that_differ():
    names = ["Bartholomew", "Bartholomew 2", "Barbarossa", "Bar", "李小龍李小龍"]
    marks = owners_marks(names, str)
    assert len(set(marks.values())) == 5 and marks["Bar"] == "Bar"


@pytest.mark.parametrize(
    "room, short",
    [(200, "Western Australia"), (85, "West. Australia"), (70, "W. Australia"), (10, "")],
)
def test_a_name_is_shortened_and_then_dropped(room, short):
    assert shortened("Western Australia", 12, room) == short


def test_a_png_spells_any_alphabet_in_latin_and_an_svg_keeps_it(state):
    edit(state, "Harbour", "Αθήνα")
    assert "Αθήνα" in picture(state).itertext()
    run("map", state, "-o", "greek.png")
    edit(state, "Αθήνα", "Athina")
    run("map", state, "-o", "latin.png")
    assert Path("greek.png").read_bytes() == Path("latin.png").read_bytes()
    assert [in_latin(name) for name in ("Москва", "北京", "Łódź")] == ["Moskva", "BeiJing", "Lodz"]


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
