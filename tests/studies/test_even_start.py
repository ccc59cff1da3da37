import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.board import MAX_SEED, Player
from robotturn.setup.generated_map import generated_map
from robotturn.setup.new_game import fair_homes, seatings, with_robots
from robotturn.studies import forecast, pool
from robotturn.studies.even_start import even_start
from tests.formats.test_maps import CONQUEST
from tests.helpers import COMMAND, contents, environment, run, run_json, sketch, words

pytestmark = pytest.mark.usefixtures("folder")

SMALL = ("--seed", 2, "--provinces", 16, "--colours", 1, "--seats", 4, "--turn-limit", 1)


def race(*armies):
    """The sides are apart, and each needs luck to take the neutral beside it."""
    names = ("Ada", "Bo", "Cy")[: len(armies)]
    players = dict.fromkeys(names, "human")
    land = {2 * n + 1: f"{name} {armies[n]}" for n, name in enumerate(names)}
    land |= {2 * n + 2: "neutral 20" for n in range(len(names))}
    borders = " ".join(f"{2 * n + 1}-{2 * n + 2}" for n in range(len(names)))
    return sketch(players, land, borders, turn_limit=5)


@pytest.mark.parametrize(
    "armies", [[(60, 1), (1, 60), (16, 16), (16, 1)], [(60, 60, 1), (16, 16, 16), (1, 60, 16)]]
)
def test_it_keeps_the_most_even_seating(armies):
    found = even_start([race(*each) for each in armies], jobs=1)
    assert found.board == race(*[16] * len(armies[0]))
    assert all(s.low < 1 / len(armies[0]) < s.high for s in found.forecast.sides.values())


def test_at_most_400_games_each_with_its_own_dice_and_the_figures_are_a_forecasts(monkeypatch):
    dice, play_turn = [], forecast.play_turn

    def watched(board, plan):
        dice.extend([board.seed] * (board.turn == 1))
        return play_turn(board, plan)

    monkeypatch.setattr(forecast, "play_turn", watched)
    found = run_json("new", "g.yaml", *SMALL, "--even", "--jobs", 1)
    assert found["seatings"] == 12 and 300 < len(dice) == len(set(dice)) <= 400
    assert min(dice) > MAX_SEED
    again = run_json("forecast", "g.yaml", "--people", "average", "--turns", 10, "--runs", 64)
    assert again["sides"] == found["sides"]
    assert run_json("check", "g.yaml") == {"faults": [], "warnings": []}


def test_the_same_board_for_any_jobs_on_the_same_map_with_fixed_homes_kept(monkeypatch):
    monkeypatch.setattr(pool, "_PAYS", 0)
    monkeypatch.setattr("robotturn.studies.even_start._ROUNDS", ((12, 2), (3, 4)))
    asked = (*SMALL, "--variant", "trinity", "--objectives", 3, "--home", "Player B=5")
    shown = [run("new", f"{jobs}/g.yaml", *asked, "--even", "--jobs", jobs) for jobs in (1, 2)]
    assert shown[0].stdout == shown[1].stdout
    assert Path("1/g.yaml").read_bytes() == Path("2/g.yaml").read_bytes()
    run("new", "g.yaml", *asked)
    even, plain = read_board("1/g.yaml"), read_board("g.yaml")
    assert even.players["Player B"].home == 5 and even.seed == plain.seed
    assert not any(player.stand_in for player in even.players.values())
    assert [p.neighbours for p in even.provinces.values()] == [
        p.neighbours for p in plain.provinces.values()
    ]
    assert [p.owner for p in even.provinces.values() if p.victory_points] == [None] * 3


@pytest.mark.parametrize("placed", [{}, {"Ada": 1}, {"Ada": 1, "Bo": 2}])
def test_fixed_homes_leave_many_seatings_and_no_homes_touch(placed):
    land = generated_map(60, 1)
    players = with_robots([Player(name, "human", name) for name in ("Ada", "Bo")], 4, ())
    found = list(seatings(land, players, 1, placed))
    assert found[0] == fair_homes(land, players, 1, placed)
    assert len({(*homes[:2], *sorted(homes[2:])) for homes in found}) == len(found) >= 12
    for homes in found:
        assert homes[: len(placed)] == list(placed.values()) and len(set(homes)) == 4
        assert not any(set(land[home].neighbours) & set(homes) for home in homes)


def test_with_every_home_fixed_it_says_that_there_was_no_choice():
    Path("m.map").write_text(CONQUEST)
    asked = ("--map", "m.map", "--colours", 1, "--seats", 2, "--turn-limit", 1, "--dry-run")
    shown = run("new", "g.yaml", *asked, "--even", "--home=Player A=1", "--home=Player B=3").stdout
    assert "the only seating" in words(shown)
    assert list(contents()) == ["m.map"]


def test_what_would_be_refused_is_refused_before_any_game_is_played(monkeypatch):
    monkeypatch.setattr(forecast, "play_turn", None)
    assert "two people or more" in run("new", "g.yaml", "--even", "--human=Ada", exit=2).stderr
    Path("g.yaml").write_text("mine")
    assert "never writes over" in run("new", "g.yaml", "--even", exit=2).stderr


@pytest.mark.parametrize("form", ["table", "text"])
@pytest.mark.parametrize("file", ["-g.yaml", "a folder of Ada's, with a name that is long/g.yaml"])
def test_plain_new_ends_with_a_command_that_shows_the_chances(file, form):
    last = run("new", *SMALL, "--format", form, "--", file).stdout.splitlines()[-1]
    program, *args = shlex.split(last)
    assert program == "robotturn" and len(run_json(*args, "--runs", 1)["sides"]) == 2
    assert "forecast" not in run("new", "h.yaml", "--dry-run").stdout


def test_it_shows_its_progress_and_ctrl_c_leaves_no_file():
    terminal, stderr = os.openpty()
    process = subprocess.Popen(
        [*COMMAND, "new", "game/g.yaml", "--even", "--jobs", "2"],
        env=environment(TERM="xterm"),
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(stderr)
    with open(terminal, "rb", buffering=0) as screen:
        shown = b""
        while not re.search(rb"Trying seatings.*[1-9]%", shown):
            shown += screen.read(4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[0] == b""
    assert process.returncode == 130 and not os.listdir()
