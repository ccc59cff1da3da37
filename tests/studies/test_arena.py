from collections import Counter
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.personalities import FIXED_TYPES
from robotturn.studies.arena import Match, opening, play_match, play_out, wilson
from tests.formats.test_maps import CONQUEST
from tests.helpers import edit, run, run_json
from tests.positions import bad_habits


def test_wilson():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(1, 20) == pytest.approx((0.8389, 1), abs=1e-4)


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


def test_the_same_with_any_number_of_jobs():
    assert len({play_match(Match("auto", "maneuver"), 16, jobs=jobs) for jobs in (1, 2)}) == 1


@pytest.mark.parametrize(
    "args, message",
    [
        (["classic", "classic"], "cannot play itself"),
        (["auto", "auto", "--games", 3], "must be even"),
    ],
)
def test_refusals(args, message):
    assert message in run("arena", *args, exit=2).stderr


@pytest.mark.parametrize("name", ["auto", *FIXED_TYPES])
def test_every_type_beats_classic(name):
    assert play_match(Match(name, "classic", seed=41), 20).share >= 0.9


def test_average_beats_incompetent():
    assert play_match(Match("average", "incompetent", seed=41), 100).share >= 0.85


@pytest.mark.parametrize(
    "name", ["auto", *(n for n in FIXED_TYPES if n not in ("berserk", "incompetent"))]
)
def test_no_hopeless_attacks_shuttling_or_idle_stacks(name):
    tally = Counter()
    for rival in ("classic", "average", "cautious", "aggressive", "delay", "berserk"):
        for game in range(4):
            tally += bad_habits(
                list(play_out(opening(Match(name, rival, len(rival)), game))), "A", name
            )
    assert min(tally["attacks"], tally["moves"], tally["turns"]) > 300
    assert tally["hopeless"] <= 0.02 * tally["attacks"]
    assert tally["shuttles"] <= 0.05 * tally["moves"]
    assert tally["idle"] <= 0.02 * tally["turns"]
