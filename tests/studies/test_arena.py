from collections import Counter
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.personalities import FIXED_TYPES
from robotturn.studies import pool
from robotturn.studies.arena import Match, opening, play_match, play_out
from robotturn.studies.chances import with_interval
from tests.formats.test_maps import CONQUEST
from tests.helpers import edit, run, run_json, sweep
from tests.positions import bad_habits


def test_wilson():
    assert with_interval(0.5, 100) == (0.5, 0.4038, 0.5962)
    assert with_interval(1, 20) == (1, 0.8389, 1)
    assert {repr(with_interval(0, games)[1]) for games in range(1, 99)} == {"0.0"}


def test_kept_games_swap_seats_and_replay_as_same(folder):
    score = run_json("arena", "classic", "seize", "--games", 2, "--keep", "kept")
    assert [score[key] for key in ("games", "wins", "draws", "losses", "share", "low")] == [
        2,
        0,
        0,
        2,
        0,
        0,
    ]
    one, two = (read_board(f"kept/game-00{n}/arena-001.yaml") for n in (1, 2))
    assert (one.players["A"].home, one.players["B"].home) == (
        two.players["B"].home,
        two.players["A"].home,
    )
    assert (len(one.provinces), one.turn_limit, one.players["A"].kind) == (60, 20, "robot")
    assert list(run_json("replay", "kept")["summary"]) == ["same"]
    assert "already" in run("arena", "auto", "auto", "--keep", "kept", exit=2).stderr


def test_a_custom_personality_and_a_map(state):
    edit(state, "turn: 3", "personalities: {Turtle: {base: cautious}}")
    Path("m.map").write_text(CONQUEST, encoding="utf-8")
    args = ["average", "--games", 6, "--board", state, "--map", "m.map"]
    custom, fixed = run_json("arena", "turtle", *args), run_json("arena", "cautious", *args)
    assert custom == {**fixed, "a": "Turtle"}


@pytest.mark.parametrize("games", sweep([4, 16]))
def test_the_same_with_any_number_of_jobs(games, monkeypatch):
    monkeypatch.setattr(pool, "_PAYS", 0)
    assert len({play_match(Match("auto", "maneuver"), games, jobs=jobs) for jobs in (1, 2)}) == 1


@pytest.mark.parametrize(
    "args, message",
    [
        (["classic", "classic"], "cannot play itself"),
        (["auto", "auto", "--games", 3], "must be even"),
        (["auto", "average@2"], "did you mean 'average'?"),
    ],
)
def test_refusals(args, message):
    assert message in run("arena", *args, exit=2).stderr


@pytest.mark.parametrize("name", sweep(["auto", *FIXED_TYPES], 2))
def test_every_type_beats_classic(name):
    assert play_match(Match(name, "classic", seed=41), 4).share >= 0.9


@pytest.mark.slow
def test_average_beats_incompetent():
    assert play_match(Match("average", "incompetent", seed=41), 20).share >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["auto", *(n for n in FIXED_TYPES if n not in ("berserk", "incompetent"))]
)
def test_no_hopeless_attacks_shuttling_or_idle_stacks(name):
    tally = Counter()
    for rival in ("classic", "average", "cautious", "aggressive", "delay", "berserk"):
        for game in range(2):
            tally += bad_habits(
                list(play_out(opening(Match(name, rival, len(rival)), game))), "A", name
            )
    assert min(tally["attacks"], tally["moves"], tally["turns"]) > 150
    assert tally["hopeless"] <= 0.02 * tally["attacks"]
    assert tally["shuttles"] <= 0.05 * tally["moves"]
    assert tally["idle"] <= 0.02 * tally["turns"]


def test_as_robots_with_objectives(folder):
    args = ["--as-robot", "--games", 2, "--turns", 4, "--objectives", 5, "--keep", "kept"]
    score = run_json("arena", "seize", "Average", *args)
    assert (score["b"], score["games"], score["as_robot"]) == ("average", 2, True)
    boards = [read_board(f"kept/game-00{g}/arena-00{t}.yaml") for g in (1, 2) for t in (2, 3, 4, 5)]
    held = sum(p.owner in ("A", "A 2") for board in boards for p in board.provinces.values())
    assert score["provinces"] == pytest.approx(held / 16, abs=1e-4)
    board = boards[-1]
    assert [robot.personality for robot in board.robots()] == ["seize", "average"] * 2
    assert sum(p.victory_points for p in board.provinces.values()) == 5 and board.result
    assert list(run_json("replay", "kept")["summary"]) == ["same"]


def test_with_no_b_it_ranks_all_and_a_file_gives_custom_types(folder):
    Path("mine.yaml").write_text("personalities:\n  Turtle: {base: cautious, reserve_share: 0.5}\n")
    mine = ["--personalities", "mine.yaml"]
    ranking = run_json("arena", "turtle", "--games", 2, "--turns", 3, *mine)["ranking"]
    assert sorted(entry["b"] for entry in ranking) == sorted(["auto", "classic", *FIXED_TYPES])
    assert [entry["share"] for entry in ranking] == sorted(entry["share"] for entry in ranking)
    assert run_json("personalities", *mine)["Turtle"]["coefficients"]["reserve_share"] == 0.5
    run("new", "g.yaml", "--personality", "turtle", "--stand-in", "turtle", *mine)
    assert run_json("next", "g.yaml")["players"]["Red"]["coefficients"]["reserve_share"] == 0.5
