import pytest

from robotturn import plan_turn, read_board
from robotturn.studies import pool
from tests.helpers import SAMPLES, contents, edit, run, run_json, words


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


def test_the_same_with_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr(pool, "_TRIAL", 0)
    monkeypatch.setattr(pool, "_PAYS", 0)
    args = ["forecast", SAMPLES / "frost.yaml", "--runs", 30, "--jobs"]
    assert run_json(*args, 1) == run_json(*args, 3)
