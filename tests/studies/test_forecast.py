from pathlib import Path

import pytest

from robotturn import plan_turn, read_board
from robotturn.game.board import Result
from robotturn.studies import pool
from robotturn.studies.chances import Finish
from tests.helpers import SAMPLES, contents, edit, run, run_json, sketch, words

RED = ("--personality", "Red=berserk")


def test_paths_collisions_and_threats(state):
    found = run_json("forecast", state, "--turns", 2)
    assert found["robots"]["Blue"]["path"][0] == {"turn": 3, "province": 2, "chance": 1}
    assert found["robots"]["Blue"]["path"][1] == {"turn": 4, "province": 1, "chance": 1}
    assert (found["robots"]["Blue"]["stopped"], found["robots"]["Red"]["stopped"]) == (0, 1)
    assert found["collisions"] == [
        {"turn": 3, "province": 2, "players": ["Red", "Blue"], "chance": 1}
    ]
    assert found["threats"] == [{"province": 1, "owner": "Ada", "chance": 1}]
    assert "Assumes that the humans give no orders" in words(run("forecast", state).stdout)
    assert list(contents()) == ["state.yaml"]


def test_chances_match_the_odds_and_owe_nothing_to_the_games_dice(state):
    edit(state, "2: {", "2: {owner: Ada, ", "armies: 31", "armies: 13", "head: 6", "head: none")
    edit(state, "home: 1", "home: 1, stand_in: berserk")
    odds = plan_turn(read_board(state)).players["Red"].prospects[0].odds
    found = run_json("forecast", state, "--turns", 1, "--runs", 3000)
    assert found["threats"][0]["chance"] == pytest.approx(odds, abs=0.03)
    edit(state, "turn: 3", "turn: 3\nseed: 99")
    assert run_json("forecast", state, "--turns", 1, "--runs", 3000) == found


def test_it_stops_at_the_turn_limit(state):
    edit(state, "turn: 3", "turn: 3\nturn_limit: 3")
    assert run_json("forecast", state)["turns"] == 1


@pytest.mark.parametrize("people", [(), ("--people", "average", "--turns", 2)])
def test_the_same_with_any_number_of_jobs(monkeypatch, people):
    monkeypatch.setattr(pool, "_TRIAL", 0)
    monkeypatch.setattr(pool, "_PAYS", 0)
    args = ["forecast", SAMPLES / "frost.yaml", *people, "--runs", 30, "--jobs"]
    assert run_json(*args, 1) == run_json(*args, 3)


def with_people(board, *args):
    return run_json("forecast", board, "--people", "average", "--turns", 2, "--runs", 10, *args)


@pytest.fixture
def duel(state):
    """Blue's 1,200 armies take Ada's 2 and then her 1, while Bo is out of reach."""
    edit(state, "  Red:", "  Bo: {kind: human}\n  Red:", "2: {", "2: {owner: Ada, ")
    edit(state, "head: 4", "head: none", "[2, 3], armies: 20", "[2], armies: 1")
    edit(state, "3: {neighbours: [1, 4]", "3: {neighbours: [4]", "[1, 4, 6], armies: 10", "[1, 6]")
    edit(state, "[2, 3, 5]", "[3, 5]", "  6:", "  7: {owner: Bo, neighbours: [8]}\n  6:")
    edit(state, "  6:", "  8: {owner: Bo, neighbours: [7]}\n  6:")
    return state


def test_each_sides_chance_its_points_and_the_robot_that_harms_it(duel):
    found = with_people(duel)
    assert found["sides"] == {
        "Ada": {"leads": 0, "low": 0, "high": 0.2775, "points": 0, "lost_to": {"Blue": 2}},
        "Bo": {"leads": 1, "low": 0.7225, "high": 1, "points": 2, "lost_to": {}},
    }
    shown = words(run("forecast", duel, "--people", "Average", "--runs", 10).stdout)
    assert shown.index("0% to 28%") < shown.index("Blue 2.0") < shown.index("Stopped by")
    assert "the computer's chances, not the players'" in shown
    assert found["endings"] == [{"winner": "Bo", "chance": 1, "turn": 4}]
    assert "The game ends by turn 4 in every run. Of all runs, 100% are won by Bo." in shown
    assert "sides" not in run_json("forecast", duel, "--runs", 1)
    assert list(contents()) == ["state.yaml"]


def test_a_side_that_cannot_win_has_no_interval(duel):
    edit(duel, "Bo: {kind: human", "Bo: {kind: human, resigned: true")
    found = with_people(duel)
    assert (found["sides"]["Bo"]["high"], found["sides"]["Bo"]["points"]) == (0, 2)
    assert found["endings"] == [{"winner": None, "chance": 1, "turn": 4}]
    assert "cannot win" in run("forecast", duel, "--people", "auto", "--runs", 1).stdout


def test_a_side_that_has_resigned_plays_as_it_will_in_the_game(duel):
    edit(duel, "8: {owner: Bo,", "8: {", "7: {owner: Bo,", "7: {owner: Bo, armies: 50,")
    assert with_people(duel)["sides"]["Bo"]["points"] == 2
    edit(duel, "Bo: {kind: human", "Bo: {kind: human, resigned: true")
    assert with_people(duel)["sides"]["Bo"]["points"] == 1
    edit(duel, "resigned: true", "resigned: true, stand_in: seize")
    assert with_people(duel)["sides"]["Bo"]["points"] == 2


def test_a_robot_that_ends_the_game_has_not_been_stopped(duel):
    assert run_json("forecast", duel, "--turns", 9, "--runs", 5)["robots"]["Blue"]["stopped"] == 0


def test_the_people_play_as_asked_whatever_their_stand_ins_and_the_games_dice(folder):
    run("new", "g.yaml", "--seed", 4, "--provinces", 30, "--seats", 4, "--colours", 1)
    found = with_people("g.yaml")
    assert all(side["points"] > 1 for side in found["sides"].values())
    assert with_people("g.yaml", "--seed", 1)["sides"] != found["sides"]
    edit("g.yaml", "seed: 4", "seed: 5", "kind: human", "kind: human, stand_in: incompetent")
    assert with_people("g.yaml") == found


@pytest.mark.parametrize(
    "points, keys, result, shares",
    [
        ((3, 2, 1), {}, None, (1, 0, 0)),
        ((2, 2, 1), {}, None, (0.5, 0.5, 0)),
        ((2, 2, 1), {}, Result(None, "level on points at the turn limit"), (0.5, 0.5, 0)),
        ((3, 2, 1), {}, Result("Cy", "3 kills"), (0, 0, 1)),
        ((3, 2, 1), {"resigned": True}, None, (0, 1, 0)),
        ((None, 0, 0), {}, None, (0, 0.5, 0.5)),
        ((None, None, None), {}, Result(None, "no human owns a province"), (0, 0, 0)),
    ],
)
def test_who_leads(points, keys, result, shares):
    players = {"Ada": {"kind": "human", **keys}, "Bo": "human", "Cy": "human"}
    land = {
        number: {"is": f"{name} 1", "victory_points": worth}
        for number, (name, worth) in enumerate(zip(players, points, strict=True), 1)
        if worth is not None
    }
    land[4] = {"is": "Red 1", "victory_points": 9}
    board = sketch({**players, "Red": {"kind": "robot", "head": 4}}, land, "1-2 2-3 3-4")
    assert tuple(Finish.of(board._replace(result=result), ()).shares(0).values()) == shares


def test_other_robots_play_from_the_first_turn_on_and_nothing_is_written(folder):
    run("new", "g.yaml", "--seed", 4, "--provinces", 30, "--seats", 4, "--colours", 1)
    run("new", "h/g.yaml", "--seed", 4, "--provinces", 30, "--seats", 4, "--colours", 1, *RED)
    run("next", "g.yaml")
    before, tried = contents(), with_people("g.yaml", *RED)
    assert "Berserk plays Red" in tried["assumes"]
    assert tried["robots"] != with_people("g.yaml")["robots"]
    assert {**tried, "assumes": ""} == {**with_people("h/g.yaml"), "assumes": ""}
    assert contents() == before


def test_a_custom_personality_plays_people_or_robots(duel):
    Path("mine.yaml").write_text("personalities: {twin: {base: average}}")
    own = ("forecast", duel, "--runs", 10, "--turns", 2, "--personalities", "mine.yaml")
    assert run_json(*own, "--people", "twin")["sides"] == with_people(duel)["sides"]
    usual = run_json(*own, "--personality", "average")["robots"]
    assert run_json(*own, "--personality", "twin")["robots"] == usual


@pytest.mark.parametrize(
    "args, told",
    [
        (["--people", "classic"], "only for robots"),
        (["--people", "avrage"], "'average'?"),
        (["--personality", "Ada=auto"], "Red or Blue"),
        (["--people", "Ada=auto"], "one personality plays every person"),
        (["--personalities", "mine.yaml"], "needs --personality or --people"),
    ],
)
def test_a_slip_in_who_plays_is_refused(state, args, told):
    assert told in run("forecast", state, *args, exit=2).stderr
