"""No running game changes its planner by surprise."""

import shutil
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.board import PLANNERS
from robotturn.game.digest import digest
from robotturn.robots.planners import BY_NUMBER
from tests.helpers import SAMPLES, edit, run, run_json
from tests.positions import decision
from tests.test_released import RELEASED


@pytest.fixture
def old(folder):
    """A game whose turn 4 was made by planner 1, and whose board names none."""
    shutil.copy(SAMPLES / "frost.yaml", "state.yaml")
    edit("state.yaml", "turn: 4", "turn: 4\nplanner: 1")
    run("next", "state.yaml")
    for name in ("state.yaml", "state-004.yaml"):
        edit(name, "\nplanner: 1", "")
    return Path("state.yaml")


def test_a_board_with_no_past_gets_the_newest_and_new_writes_it(folder):
    assert run_json("next", SAMPLES / "frost.yaml", "--dry-run")["planner"] == 3
    run("new", "g.yaml")
    assert "\nplanner: 3\n" in Path("g.yaml").read_text()


def test_this_turns_orders_file_names_it_and_else_last_turns(old):
    assert "nothing changed" in run("next", old).stderr
    for turn in (5, 6):
        edit(old, f"turn: {turn - 1}", f"turn: {turn}")
        made = run_json("next", old, "--force")
        assert made["planner"] == 1
        assert (
            made["players"]["Teal"]["reason"]
            == decision(read_board(old), "Teal", "cautious", planner=1).reason
        )
    assert run_json("replay", ".")["summary"] == {"same": 3}


def test_without_last_turns_orders_file_the_latest_one_names_it(old):
    edit(old, "turn: 4", "turn: 7")
    assert run_json("next", old, "--force")["planner"] == 1


def test_the_boards_key_moves_a_game_on_and_old_turns_still_replay(old):
    before = digest(read_board(old))
    edit(old, "turn: 4", "turn: 4\nplanner: 2")
    assert digest(read_board(old)) == before
    edit(old, "turn: 4", "turn: 5")
    assert run_json("next", old, "--force")["planner"] == 2
    assert run_json("replay", ".")["summary"] == {"same": 2}


def test_a_planner_that_is_changed_after_next_is_named_as_the_cause(old):
    edit(old, "turn: 4", "turn: 4\nplanner: 3")
    assert "was made by planner 1, and the board names 3" in run("next", old, exit=2).stderr
    assert (
        "planner 3 plays them from next turn"
        in run("resolve", "--allow-empty", old, "--dry-run").stderr
    )
    assert run_json("next", old, "--force")["planner"] == 3


def test_a_robot_that_differs_gets_its_own_key(old):
    edit(old, "turn: 4", "turn: 5", "personality: cautious", "personality: cautious, planner: 2")
    made = run_json("next", old, "--force")
    assert made["planner"] == 1
    assert {n: p["planner"] for n, p in made["players"].items() if "planner" in p} == {"Teal": 2}
    edit("state-005.yaml", ", planner: 2", "")
    assert run_json("replay", "state-005.yaml")["summary"] == {"same": 1}


def test_a_planner_of_a_later_release_is_never_stood_in_for(old):
    edit("state-004.orders.yaml", "planner: 1", "planner: 9")
    assert "planner 9" in run("next", old, "--turn", 5, "--force", exit=2).stderr
    assert run_json("replay", "state-004.yaml")["summary"] == {"other-planner": 1}
    edit(old, "turn: 4", "turn: 4\nplanner: 4")
    assert "must be 1, 2 or 3" in run("check", old, exit=2).stderr
    edit(old, "planner: 4", "planner: 0")
    assert "must be 1, 2 or 3, not 0" in run("check", old, exit=2).stderr


def test_every_number_that_a_board_may_name_has_a_planner_of_its_own():
    assert tuple(BY_NUMBER) == PLANNERS
    assert len(set(BY_NUMBER.values())) == len(PLANNERS)


@pytest.mark.parametrize("key", ["planner: 2\n", ""])
def test_a_game_from_1_1_0_goes_on_with_planner_2(folder, key):
    stored = RELEASED / "1.1.0/free"
    for name in ("free-004.orders.yaml", "free-005.yaml"):
        shutil.copy(stored / name, ".")
    edit("free-005.yaml", "planner: 2\n", key)
    run("resolve", "free-005.yaml")
    record = "free-005.record.yaml"
    assert Path(record).read_bytes() == (stored / record).read_bytes()
