"""What a release stored still opens, and is played just as that release played it."""

import json
import shutil
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.board import PLANNERS
from tests.helpers import run, run_json
from tests.robots.snapshot import CASES, fingerprints

GAMES = {"free": 6, "heads": 4}
RELEASED = CASES / "released" / "1.0.0"


@pytest.mark.parametrize("game", GAMES)
def test_it_replays_as_same(game):
    assert run_json("replay", RELEASED / game)["summary"] == {"same": GAMES[game]}


@pytest.mark.parametrize("game", GAMES)
def test_played_on_from_its_first_turn_it_is_the_same_game(game, folder):
    """Unlike `replay`, this plans the stand-ins again."""
    for name in (f"{game}-001.yaml", f"{game}-001.orders.yaml"):
        shutil.copy(RELEASED / game / name, ".")
    for turn in range(1, GAMES[game] + 1):
        run("resolve", f"{game}-{turn:03}.yaml")
        record = f"{game}-{turn:03}.record.yaml"
        assert Path(record).read_bytes() == (RELEASED / game / record).read_bytes()
    last = f"{game}-{turn + 1:03}.yaml"
    assert read_board(last) == read_board(RELEASED / game / last)


@pytest.mark.parametrize("planner", PLANNERS)
def test_a_planner_gives_the_same_orders_for_ever(planner):
    stored = json.loads((CASES / "plans.json").read_text())
    assert fingerprints(planner=planner) == stored[str(planner)]


def test_an_edited_order_of_planner_1_differs(folder):
    shutil.copytree(RELEASED / "free", "free")
    orders = Path("free/free-003.orders.yaml")
    Path("free/free-003.record.yaml").unlink()
    classic, own, rest = orders.read_text().partition("personality: cautious")
    orders.write_text(classic + own + rest.replace("population: ", "population: 1", 1))
    assert run_json("replay", "free", exit=1)["summary"] == {"same": 5, "differs": 1}
