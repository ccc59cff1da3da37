"""A report that can be played from, on a phone."""

import base64
import shutil
from pathlib import Path

import pytest

from robotturn.game.orders import by_colour, void_already
from robotturn.pages.order_form import examples
from robotturn.referee.fog import side_view
from tests.helpers import ROOT, edit, run, run_json, words
from tests.host.table import host, html_of, parsed, set_up_moor
from tests.positions import opening, played

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NASTY = "<img src=//example.org/x onerror=alert(1)>&amp;"
LONG = "Llanfairpwllgwyngyllgoger"


@pytest.fixture
def board(folder):
    return shutil.copy(ROOT / "tests/cases/moor/moor-003.yaml", ".")


def play(*orders):
    Path("o.txt").write_text("\n".join(("orders for Ada, turn 3, password heron42", *orders)))
    run("resolve", ".", "o.txt")


def text(side="Ada"):
    return words(run("report", ".", "--player", side, "--format", "text").stdout)


def mail(side="Ada"):
    return parsed(run("report", ".", "--player", side, "--format", "email").stdout_bytes)


def test_what_matters_comes_first(board):
    edit(board, "[4], armies: 10", "[4], armies: 0", "[1, 8], armies: 5", "[1, 8], armies: 9")
    moves = ["move 1 from 1 to 4"] * 4
    play("attack 2 from 1 with 30", "attack 8 from 4 with 1", "move 1 from 1 to 7", *moves)
    parts = [
        "Gained (net): 2 St. Anne's from neutral; 8 Cairn from Cy. Lost (net): nothing.",
        "Cy is eliminated.",
        "Score: Ada has 4 points; Bo has 1 point; Cy has 0 points.",
        "'move 1 from 1 to 7' was void",
        "Ada: effectiveness",
        "Mis is missiles",
        "Ada attacked 2",
        "Ada moved 1",
        "was a spare, and was not needed",
        "'hold' to do nothing",
    ]
    places = [text().index(part) for part in parts]
    assert places == sorted(places) and "How to win" not in text()
    assert "Lost (net): 8 Cairn to Ada. You are eliminated" in text("Cy")
    assert text("Cy").count("is eliminated") == 0 and "orders for" not in text("Cy")


def test_a_colour_is_not_its_side(board):
    edit(board, "[4], armies: 10", "[4], armies: 0", "home: 6, email: bo@", "side: Cy, email: cy@")
    edit(board, "otter17", "stoat55")
    play("attack 8 from 4 with 1")
    assert "Your colour Cy is eliminated. You play on." in text("Cy")
    assert text("Cy").count("is eliminated") == 1 and "orders for Cy" in text("Cy")
    assert "Cy's colour Cy is eliminated. The side plays on." in text()


def test_turn_1_has_the_rules_with_this_games_figures(board):
    edit(board, "turn: 3", "turn: 1\nturn_limit: 9\nrules: {attack_cost: 5}")
    for part in ("Be the last human side", "after turn 9", "5 for each attack", "until turn 3"):
        assert part in text()


def test_so_has_a_new_players_first_report(folder):
    assert "How to win" not in set_up_moor("grace: 90m\n")[0].text
    report = host("16T09:00", "Ada", "--with", "Ann=ann@example.org", verb="replace")[-1]
    assert "How to win" in report.text and "waits 1 hour and 30 minutes more" in report.text


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("turns", [0, 3])
def test_the_examples_are_orders_that_the_side_could_give(seed, turns):
    board = played(opening(seed), turns)
    orders = list(examples(side_view(board, "Ada")))
    assert {"attack", "aim"} <= {order.do for order in orders}
    for colour, own in by_colour(board, "Ada", orders).items():
        assert not list(void_already(board, board.players[colour], own))


def test_a_name_is_not_broken_where_the_borders_can_give_way(board):
    lands = "".join(f"  {n}: {{neighbours: [1]}}\n" for n in range(10, 25))
    borders = f"[2, 3, 4, 5, {', '.join(map(str, range(10, 25)))}]"
    edit(board, "Harbour", LONG, "[2, 3, 4, 5]", borders, "  8: {", f"{lands}  8: {{")
    assert LONG in text()


def test_a_result_lifts_the_fog_and_brings_the_season(board):
    edit(board, "turn: 3", "turn: 3\nturn_limit: 3")
    assert "armies" not in run_json("report", ".", "--player", "Cy")["provinces"][0]
    assert not list(mail().iter_attachments())[1:]
    play("attack 2 from 1 with 30")
    assert run_json("report", ".", "--player", "Cy")["provinces"][0]["missiles"] == 6
    assert "Ada: effectiveness 96" in text("Cy") and "Ada attacked 2" in text("Cy")
    (season,) = (part for part in mail("Cy").walk() if part.get_filename() == "season.html")
    page = season.get_content()
    assert "Ada attacked 2" in page and "heron42" not in page and "@example.org" not in page


def test_no_encoded_line_of_a_header_is_over_76_characters(board):
    edit(board, "game: moor", f"game: {'Snøfall ' * 9}")
    data = run("report", ".", "--player", "Ada", "--format", "email").stdout_bytes
    lines = [line for line in data.splitlines() if b"=?utf-8?" in line]
    assert len(lines) > 1 and max(map(len, lines)) <= 76


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not installed")
@pytest.mark.parametrize("scheme, ink", [("light", "rgb(0, 0, 0)"), ("dark", "rgb(255, 255, 255)")])
def test_on_a_phone(board, scheme, ink):
    api = pytest.importorskip("playwright.sync_api")
    edit(board, "Harbour", LONG, "Upper-Fen", f"'{NASTY}'", "Zürich", "x" * 70, "Cy", "C" * 40)
    report = mail()
    (picture,) = (part for part in report.walk() if part["Content-ID"])
    inline = "data:image/png;base64," + base64.b64encode(picture.get_content()).decode()
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 360, "height": 700}, color_scheme=scheme)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.set_content(html_of(report).replace(f"cid:{picture['Content-ID'][1:-1]}", inline))
        assert not requests and NASTY in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True]
        assert page.evaluate("getComputedStyle(document.querySelector('td')).color") == ink
        assert page.get_by_text(LONG).bounding_box()["height"] < 30
