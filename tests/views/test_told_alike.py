"""A turn is told alike, whether it was entered as lines or as a sheet."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from robotturn import plan_turn, play_turn
from robotturn.formats.board.write import board_bytes
from tests.helpers import changed, run, run_json, sweep, words
from tests.moderator.test_results import MOOR, begin, true_results
from tests.positions import opening, played

pytestmark = pytest.mark.usefixtures("folder")


def page(folder, *whose):
    text = run("history", folder, "-o", "-", *whose or ["--all"]).stdout
    return json.loads(re.search(r'(?s)<script id="season"[^>]*>(.*?)</script>', text)[1])


def parties(events):
    keys = ("player", "from", "to", "defender", "captured")
    return [[e[key] for key in keys] for e in events if e["event"] in ("battle", "attack")]


def told(folder, sides):
    """All but the forces, which a sheet leaves open."""
    found = {}
    for whose in ([], *(["--player", side] for side in sides)):
        season = page(folder, *whose)
        story = [re.sub(r", \d+ against \d+", "", s["text"]) for s in season["turns"][0]["story"]]
        found[f"the page {whose}"] = story, season["pasts"], season["turns"][0]["robots"]
        if whose:
            report = run("report", folder, *whose, "--format", "text").stdout.split("\n\n")[0]
            found[whose[1]] = report, parties(run_json("report", folder, *whose)["events"])
    return found


@pytest.mark.parametrize("seed", sweep(range(6), 2))
def test_lines_and_a_sheet_beside_its_battle_lines(seed):
    dice = random.Random(seed)
    board = played(opening(seed + 1, 20, ["classic", "berserk", "auto"], seats=7), 2 + seed % 3)
    outcome = play_turn(board, plan_turn(board))
    lines = true_results(board, outcome, dice)
    rows = (f"{n},{p.owner or 'neutral'},{p.armies}" for n, p in outcome.board.provinces.items())
    battles = [line for line in lines.splitlines() if ":" not in line]
    Path("lines").mkdir()
    Path("lines/g.yaml").write_bytes(board_bytes(board))
    run("next", "lines")
    shutil.copytree("lines", "sheet")
    run("advance", "lines", "-", input=lines)
    Path("battles").write_text("\n".join(battles))
    run("advance", "sheet", "-", "battles", input="\n".join(("province,owner,armies", *rows)))
    assert len(battles) > 4
    assert told("sheet", board.human_sides()) == told("lines", board.human_sides())


def story(results, *board):
    begin(changed(MOOR, *board))
    run("advance", "g.yaml", "-", input=results)
    return [line["text"] for line in page(".")["turns"][0]["story"]]


def test_a_capture_that_only_the_sheet_shows_has_its_arrow_and_its_reason():
    board = "head: none", "head: 8", "Fen, ", "Fen, owner: Cy, "
    assert story("province,owner,armies\n5,Red,20\n8,,5", *board) == [
        "Red attacked 5 Fen (Cy) from 8 Keep: captured."
    ]
    turn = page(".")["turns"][0]
    (line,), (attack,) = turn["story"], turn["robots"][0]["attacks"]
    assert line["arrow"] and line["provinces"] == attack["provinces"] and "lowest" in attack["why"]
    assert attack["text"] == "Attacks 5 Fen from 8 Keep"
    assert "Red attacked 5 (Cy) from 8: captured." in run("report", ".", "--player", "Cy").stdout
    assert "attacked" not in run("report", ".", "--player", "Bo").stdout
    assert "Red attacked 5 (Cy)" in run("map", "g-005.yaml", "--played", "-o", "-").stdout


def test_a_loss_is_told_before_the_fall_that_it_brings():
    assert story("province,owner\n4,Ada\nAda took 2 with 20, 15 left") == [
        "Ada attacked 2 Ford (Cy) from 1 Harbour: captured, 15 left.",
        "4 Heath passed from Cy to Ada, and ended the turn with 1 army.",
        "Cy is eliminated; the kill goes to Ada.",
    ]


def test_a_defender_that_is_not_sure_is_not_named_or_told():
    results = "province,owner,armies\n2,Bo,9\nAda failed at 2 with 5, 3 left"
    assert story(results)[0] == "Ada attacked 2 Ford from 1 Harbour: repulsed, 3 left."
    assert "attacked" not in run("report", ".", "--player", "Cy").stdout


def test_nobody_takes_a_province_from_itself():
    story("province,owner,armies\n1,Ada,5\nAda took 1 from 3 with 9, 5 left", "Ada 2, n", "Ada, n")
    assert page(".")["pasts"]["1"][1][1] == "Ada took it."


def test_a_robots_void_attack_is_marked_on_its_panel():
    story("Red did not attack 5", "head: none", "head: 8")
    (attack,) = page(".")["turns"][0]["robots"][0]["attacks"]
    assert attack["text"] == "Was to attack 5 Fen from 8 Keep (void: it was not made)"


def test_a_headline_cannot_be_misread():
    story("province,owner\n4,Ada 2\n5,Ada\n9,Ada\n1,Cy\n7,Bo")
    assert (
        "Gained (net): 4 Heath from Cy; 5 Fen from neutral; 9 Scree from Bo 2. "
        "Lost (net): 1 Harbour to Cy. Score: Ada has 4 points; Bo has 3 points; Cy has 2 points."
    ) in words(run("report", ".", "--player", "Ada").stdout)
