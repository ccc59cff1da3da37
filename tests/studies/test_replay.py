import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from robotturn.studies import pool
from tests.helpers import COMMAND, SAMPLES, SMALL, contents, edit, environment, run, run_json

BOARD, ORDERS, RECORD = "state-003.yaml", "state-003.orders.yaml", "state-003.record.yaml"


def statuses(*args, exit=0):
    turns = run_json("replay", *args, exit=exit)["turns"]
    return {os.path.normpath(turn["file"]): turn["status"] for turn in turns}


@pytest.mark.parametrize("name, turns", [("archive", 4), ("game", 3)])
def test_the_stored_samples_still_replay_as_same(name, turns):
    assert run_json("replay", SAMPLES / name)["summary"] == {"same": turns}


@pytest.mark.parametrize(
    "edits, status, code, detail",
    [
        ({}, "same", 0, "Red 4->2; Blue 6->2"),
        ({ORDERS: ("lowest-numbered", "reworded"), BOARD: ("Harbour", "Haven")}, "same", 0, ""),
        (
            {ORDERS: ("armies: 31", "armies: 30")},
            "differs",
            1,
            "Red, order 1: archived 'attack 2 from 4 with all 30', "
            "now 'attack 2 from 4 with all 31'",
        ),
        ({ORDERS: ("armies: 31", "armies: 30", "planner: 4", "planner: 9")}, "differs", 1, "Red"),
        ({ORDERS: ("  Blue:", "  Gold:")}, "differs", 1, "the robot Blue and Gold"),
        ({ORDERS: ("  Red:\n", "  Red:\n    overridden: true\n")}, "amended", 0, "orders of Red"),
        ({"state-004.yaml": ("armies: 20", "armies: 2")}, "amended", 0, "state-004.yaml is not"),
        ({RECORD: ("armies: 31", "armies: 30")}, "differs", 1, "the orders file has"),
        ({RECORD: ("attackers: 31", "attackers: 30")}, "differs", 1, "attackers: 30"),
        ({RECORD: ("next_board: sha256:", "next_board: sha256:0")}, "differs", 1, "the next board"),
        ({BOARD: ("armies: 11", "armies: 12")}, "edited", 1, "they would be the same"),
        ({BOARD: ("armies: 31", "armies: 13")}, "edited", 1, "they would differ: Red, order 1"),
        ({BOARD: ("armies: 31", "armies: -1")}, "refused", 2, "state-003.yaml:11:50: "),
        ({RECORD: ("event: battle", "event: [")}, "refused", 2, RECORD),
    ],
)
def test_status(state, edits, status, code, detail):
    run("resolve", "--allow-empty", state)
    for path, pairs in edits.items():
        edit(path, *pairs)
    before = contents()
    for target in (".", BOARD, ORDERS):
        turn = run_json("replay", target, exit=code)["turns"][0]
        assert list(turn) == ["file", "game", "turn", "status", "detail"]
        assert turn["status"] == status
        assert detail in turn["detail"]
    assert status in run("replay", ".", exit=code).stdout
    assert contents() == before


def test_another_planner_excuses_only_personalities(state):
    edit(state, "head: 6", "personality: berserk")
    run("next", state)
    edit(ORDERS, "from: 6, to: 2, armies: 1", "from: 6, to: 2, armies: ")
    assert statuses(".", exit=1) == {BOARD: "differs"}
    edit(ORDERS, "planner: 4", "planner: 9")
    assert statuses(".") == {BOARD: "other-planner"}


def test_what_is_passed_over(state):
    run("next", state)
    run("next", state, "-o", "copy.yaml")
    Path("config.yml").write_text("a: 1\na: !x 2\n---\nb: 2\n")
    Path("empty.json").write_text("")
    Path("done.yaml").write_text(SMALL + "result: {winner: Ada}\n")
    shutil.copytree(".", "superseded/1")
    assert statuses(".") == statuses(state) == statuses(".", BOARD, ".") == {BOARD: "same"}
    assert statuses("superseded") == {f"superseded/1/{BOARD}": "same"}
    edit(state, "turn: 3", "turn: 4")
    assert statuses(".")["state.yaml"] == "unrecorded"


def test_a_board_with_no_turn_takes_its_orders_files(state):
    edit(state, "turn: 3\n", "")
    state.rename(BOARD)
    run("next", BOARD, "--turn", 3)
    assert statuses(".") == {BOARD: "same"}


def test_bad_files_and_loops_never_stop_the_rest(state):
    run("next", state)
    shutil.copy(ORDERS, "lost-001.orders.yaml")
    Path("huge.yaml").write_bytes(b"#" * (16 * 2**20 + 1))
    Path("image.json").write_bytes(b"\x89PNG\0\0\xff")
    Path("loop").symlink_to(".")
    Path("self.yaml").symlink_to("self.yaml")
    os.mkfifo("pipe.yaml")
    assert statuses(".", exit=2) == {
        **dict.fromkeys(["huge.yaml", "image.json", "pipe.yaml", "self.yaml"], "refused"),
        "lost-001.orders.yaml": "no-board",
        BOARD: "same",
    }
    assert "no such file" in run("replay", "gone", exit=2).stderr


def test_write_keeps_the_folders_and_stays_out_of_the_archive(folder):
    shutil.copytree(SAMPLES / "archive", "games/a/b")
    Path("games/new.yaml").write_text(SMALL)
    before = contents("games")
    for _ in range(2):
        run("replay", "games", "--write", "out")
    assert set(contents("out")) == {"new.orders.yaml", *(n for n in before if ".orders" in n)}
    assert "never changes" in run("replay", "games", "--write", "games", exit=2).stderr
    assert contents("games") == before


def fill(copies):
    for number in range(copies):
        shutil.copytree(SAMPLES / "archive", f"{number:03}")


def test_a_long_archive_shows_only_what_needs_attention_with_any_number_of_jobs(
    folder, monkeypatch
):
    fill(14)
    edit("007/rime-002.orders.yaml", "population: 48", "population: 44")
    monkeypatch.setattr(pool, "_TRIAL", 0)
    monkeypatch.setattr(pool, "_PAYS", 0)
    assert (
        len({run("replay", ".", "--jobs", n, "--format", "json", exit=1).stdout for n in (1, 3)})
        == 1
    )
    shown = run("replay", ".", exit=1).stdout
    assert "56 turns: 55 same, 1 differs" in shown
    assert "rime-001" not in shown


def test_ctrl_c_ends_the_pool_cleanly(folder):
    Path("in").mkdir()
    for number in range(3000):
        shutil.copy(SAMPLES / "full-size.yaml", f"in/{number:04}.yaml")
    command = [*COMMAND, "replay", "in", "--jobs", "2", "--write", "out"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(
        command,
        env=environment(),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )
    while process.poll() is None and not Path("out/0100.orders.yaml").exists():
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    shown, said = process.communicate(timeout=60)
    assert not shown and said.count(b"\n") == 2
    assert said.startswith(b"error: interrupted\nwritten before that, and kept: out/0000.orders")
    assert process.returncode == 130
    assert len(os.listdir("out")) < 3000


def test_a_long_run_shows_its_progress_on_a_terminal(folder):
    fill(150)
    terminal, stderr = os.openpty()
    command = [*COMMAND, "replay", ".", "--format", "json", "--jobs", "1"]
    env = environment(TERM="xterm")
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=stderr)
    os.close(stderr)
    shown = b""
    with suppress(OSError), open(terminal, "rb", buffering=0) as screen:
        while piece := screen.read(4096):
            shown += piece
    assert process.wait(timeout=60) == 0
    assert b"Replaying" in shown and re.search(rb"[1-9]\d?%", shown)
