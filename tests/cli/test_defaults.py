"""Under default settings, nothing is wrong, lost or leaked behind a warning."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from robotturn import Refused, read_board
from robotturn.game.digest import digest
from tests.helpers import (
    DRAWN,
    SAMPLES,
    cases,
    contents,
    edit,
    environment,
    run,
    run_json,
    spawn,
    take_steps,
)


@pytest.mark.parametrize("case", cases("defaults.yaml"))
def test_case(state, case):
    take_steps(case["steps"])


def test_a_script_is_refused_a_new_board_with_a_swallowed_key(state):
    edit(state, "Harbour", "Quay pop:45")
    with pytest.raises(Refused, match="swallowed"):
        read_board(state)
    assert read_board(shutil.copy(state, "Turn 3.yaml")).provinces[1].name == "Quay pop:45"


def record(turn=3):
    return yaml.safe_load(Path(f"state-{turn:03}.record.yaml").read_text())


def attack(armies):
    Path("ada.txt").write_text(f"orders for Ada, turn 3\nattack 3 from 1 with {armies}\nend\n")
    return "ada.txt"


@pytest.mark.parametrize("line", ["", "\nseed: 0"])
def test_a_board_with_no_seed_gets_a_secret_one(state, line):
    edit(state, "turn: 3", f"turn: 3{line}")
    run("next", state)
    before = contents()
    assert spawn("resolve", state, attack(20)).returncode == 0
    seed = record()["seed"]
    assert seed > 2**32 and read_board("state-004.yaml").seed == seed
    assert before.items() <= contents().items() and record()["board"] == digest(read_board(state))
    run("resolve", ".", "--allow-empty")
    assert "seed" not in record(4)
    assert run_json("replay", ".")["summary"] == {"same": 2, "unrecorded": 1}
    for command in ("report . --player Ada --turn 4 --format json", "history . --all -o -"):
        assert str(seed) not in run(*command.split()).stdout


def test_a_turn_that_is_played_again_keeps_its_dice(state):
    assert spawn("resolve", state, attack(20)).returncode == 0
    first = record()
    assert "nothing changed" in run("resolve", state, "ada.txt").stderr
    run("resolve", state, attack(19), "--force")
    assert record()["seed"] == first["seed"] != DRAWN
    edit(state, "armies: 11", "armies: 12")
    run("next", state, "--force")
    run("resolve", state, "ada.txt")
    assert record()["seed"] == first["seed"]


def test_a_turn_that_was_played_with_seed_0_stays_so(state, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("robotturn.moderator.resolve_turn.secret_seed", lambda: 0)
        run("resolve", state, attack(20))
    assert "seed" not in record()
    assert "nothing changed" in run("resolve", state, "ada.txt").stderr
    run("resolve", ".", "--allow-empty")
    assert record(4)["seed"] == DRAWN
    assert run_json("replay", ".")["summary"] == {"same": 2, "unrecorded": 1}


def modes():
    return {name: os.stat(name).st_mode & 0o777 for name in contents()}


@pytest.fixture
def usual_umask():
    was = os.umask(0o022)
    yield
    os.umask(was)


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.parametrize(
    "secret", [("turn: 3", "turn: 3\nseed: 99"), ("1, e", "1, password: x, e")]
)
def test_no_new_file_with_a_secret_is_for_all_to_read(state, secret):
    edit(state, *secret)
    state.chmod(0o644)
    run("report", state, "--outbox", "out")
    run("next", state)
    for left in (9, 8):
        Path("r").write_text(f"Red took 2, {left} left\nBlue did not attack 2")
        run("advance", "state-003.yaml", "r", "--keep-later")
    run("resolve", state, "--allow-empty")
    run("new", "other/g.yaml")
    run("arena", "auto", "classic", "--games", 2, "--turns", 1, "--keep", "kept")
    assert {name for name, mode in modes().items() if mode != 0o600} == {"state.yaml", "r"}


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.parametrize("board, archive", [(0o644, 0o600), (0o660, 0o660)])
def test_a_seed_that_is_drawn_is_kept_as_close(state, board, archive):
    state.chmod(board)
    run("next", state)
    run("resolve", state, "--allow-empty")
    assert modes() == {
        **dict.fromkeys(("state.yaml", "state-003.yaml", "state-003.orders.yaml"), board),
        **dict.fromkeys(("state-003.record.yaml", "state-004.yaml"), archive),
    }


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.parametrize("board, written", [(0o600, 0o600), (0o640, 0o640), (0o666, 0o644)])
def test_what_o_writes_is_no_more_open_than_the_board(state, board, written):
    state.chmod(board)
    Path("m.svg").write_text("<svg/>")
    run("map", state, "-o", "m.svg")
    run("next", state, "-o", "o.yaml")
    run("history", ".", "--all", "-o", "s.html")
    run("replay", state, "--write", "w")
    assert {mode for name, mode in modes().items() if name != "state.yaml"} == {written}


@pytest.mark.parametrize("module", ["click", "yaml", "robotturn.render.terminal"])
def test_ctrl_c_while_it_is_loading(state, module):
    script = f"""
import os, sys
sys.addaudithook(lambda e, a: e == "import" and a[0] == {module!r} and os.kill(os.getpid(), 2))
sys.argv = ["robotturn", "next", "state.yaml", "--dry-run"]
from robotturn.__main__ import run
run()
"""
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=environment(),
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert done.returncode == 130 and done.stderr.endswith(b"error: interrupted\n")
    assert b"Traceback" not in done.stderr


def test_players_are_not_sent_a_turn_that_resolve_has_left_behind(folder):
    run(
        "new",
        "g/state.yaml",
        "--human",
        "Ada",
        "--stand-in",
        "average",
        "--provinces",
        40,
        "--personality",
        "auto",
    )
    run("resolve", "g/state.yaml")
    for name, *rest in (
        ["report", "--player", "Ada"],
        ["next", "--public"],
        ["map", "--player", "Ada", "-o", "-"],
    ):
        assert "name the game's folder" in run(name, "g/state.yaml", *rest, exit=2).stderr
        assert "--turn 1" in run(name, "g/state.yaml", *rest, "--turn", 2, exit=2).stderr
        assert "turn 1" in run(name, "g/state.yaml", *rest, "--turn", 1).stdout
        assert "turn 2" in run(name, "g", *rest).stdout
    assert "still at turn 1" in run("check", "g/state.yaml").stderr


@pytest.mark.parametrize("typed", ["10", "#10", "# 10", "scree", "10 Scree", "#10 Scree"])
def test_a_province_may_be_named_as_the_table_names_it(typed):
    assert run_json("why", SAMPLES / "frost.yaml", "Teal", typed)["province"] == 10


def test_a_turn_that_is_taken_back_takes_the_working_copy_back(folder):
    shutil.copy(SAMPLES / "frost.yaml", "frost.yaml")
    run("next", "frost.yaml")
    run("advance", "frost.yaml", SAMPLES / "results.txt")
    edit("frost-004.yaml", "armies: 44", "armies: 43")
    run("next", "frost-004.yaml", "--force")
    assert read_board("frost.yaml") == read_board("frost-004.yaml")
    assert read_board("superseded/1/frost.yaml").turn == 5
    run("advance", ".", SAMPLES / "results.txt")
    assert read_board("frost.yaml").provinces[8].armies == 43
