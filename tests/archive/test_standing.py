"""Once a turn has an orders file for its board, that file is the truth."""

import shutil
from pathlib import Path

import pytest

from robotturn import plan_turn
from robotturn.archive.standing import standing
from robotturn.formats.orders_file import orders_bytes, read_orders_file
from robotturn.game.personalities import BUILT_IN
from tests.helpers import SAMPLES, cases, override, run, run_json, take_steps, words
from tests.positions import opening, played

BOARD = """\
game: f
turn: 3
players:
  Ann: {kind: human}
  Red: {kind: robot, head: 1}
provinces:
  1: {owner: Red, armies: 30, neighbours: [2]}
  2: {armies: 5, population: 100, neighbours: [1, 3, 4]}
  3: {owner: Ann, armies: 5, population: 100, neighbours: [2]}
  4: {armies: 5, population: 100, neighbours: [2]}
"""


@pytest.mark.parametrize("case", cases("standing.yaml"))
def test_case(folder, case):
    Path("state.yaml").write_text(BOARD)
    run("next", "state.yaml")
    run("advance", "state.yaml", "-", input="Red took 2, 26 left")
    run("next", "state.yaml")
    take_steps(case["steps"])


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_comes_back_whole_from_its_file(folder, seed):
    """Even without today's plan beside it, so the odds of stored attacks are the planner's."""
    board = played(opening(seed, 60, BUILT_IN[2 * seed :], seats=10)._replace(turn_limit=12), 4)
    board = board._replace(rules=board.rules._replace(robots_keep_head=seed == 5))
    plan = plan_turn(board)
    Path("o.yaml").write_bytes(orders_bytes(board, plan))
    assert standing(board, read_orders_file("o.yaml"), None) == plan


@pytest.mark.parametrize("form", ["table", "text", "json", "csv", "markdown"])
def test_next_prints_the_same_from_the_file_as_when_it_planned(folder, form):
    shutil.copy(SAMPLES / "crossroads.yaml", ".")
    first, second = (run("next", "crossroads.yaml", "--why", "--format", form) for _ in range(2))
    assert first.stdout == second.stdout and "nothing changed" in second.stderr


def test_every_command_sees_the_same_old_turns_and_heads():
    old = SAMPLES / "old-boards"
    for board in ([old, "--turn", 3], [old / "Turn 3.yaml"]):
        done = run("why", *board, "Red")
        assert "attacks #1" in done.stdout and "Red 2, Blue none" in done.stderr
        assert "Red attacks 1 from 2" in run("map", *board, "-o", "-").stdout
        assert (
            run_json("forecast", *board, "--runs", 2)["robots"]["Red"]["path"][0]["province"] == 1
        )
    assert run_json("why", old, "Red")["turn"] == 4
    assert run_json("check", old / "Turn 3.yaml")["faults"] == []
    assert run_json("next", old / "Turn 3.yaml", "--dry-run")["players"]["Blue"]["orders"] == []
    assert "no board of turn 9" in words(run("why", old, "Red", "--turn", 9, exit=2).stderr)
    assert "no turn" in run("next", old / "Turn 3.yaml", exit=2).stderr


def test_an_onward_attack_for_all_takes_no_figure_of_the_moderators(folder):
    shutil.copy(SAMPLES / "frost.yaml", ".")
    first, onward = run_json("next", "frost.yaml")["players"]["Grey"]["orders"][:2]
    override("Grey", first, {**onward, "armies": 5}, path="frost-004.orders.yaml")
    assert "leave out all" in words(run("next", "frost.yaml", exit=2).stderr)
    override("Grey", {**first, "armies": 20}, onward, path="frost-004.orders.yaml")
    turn = run_json("replay", ".", "--why")["turns"][0]
    left = onward["armies"] - (first["armies"] - 20)
    assert [attack["armies"] for attack in turn["robots"]["Grey"]["attacks"]] == [20, left]
