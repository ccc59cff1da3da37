"""The archive keeps itself, and nothing in it is lost."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from robotturn import read_board
from tests.helpers import (
    COMMAND,
    SAMPLES,
    SMALL,
    changed,
    contents,
    edit,
    environment,
    run,
    run_json,
    spawn,
)

TURN_3 = ["state-003.orders.yaml", "state-003.record.yaml", "state-003.yaml", "state-004.yaml"]


def send(armies, name="ada.txt"):
    Path(name).write_text(f"orders for Ada, turn 3\nattack 3 from 1 with {armies}\n")
    return name


def test_a_working_copy_is_archived_byte_for_byte(state):
    state.write_bytes(("# mine\n" + SMALL).replace("\n", "\r\n").encode("utf-16"))
    assert run("next", state).stderr == "wrote state-003.yaml\nwrote state-003.orders.yaml\n"
    assert Path("state-003.yaml").read_bytes() == state.read_bytes()


@pytest.mark.parametrize(
    "name, stem", [("g-003.yaml", "g-003"), ("g-002.yaml", "g-002-003"), ("g.v2.yml", "g.v2-003")]
)
def test_names(folder, name, stem):
    Path(name).write_text(SMALL)
    run("next", name)
    assert set(contents()) == {name, f"{stem}.yaml", f"{stem}.orders.yaml"}


@pytest.mark.parametrize(
    "text",
    [SMALL, changed(SMALL, "turn: 3\n", ""), "---\n" + changed(SMALL, "turn: 3", '"turn": 3')],
)
def test_the_copy_carries_the_turn_that_was_given(state, text):
    state.write_text(text)
    warned = "warning: the board says turn 3" in run("next", state, "--turn", 7).stderr
    assert warned == ("turn" in text)
    assert read_board("state-007.yaml") == read_board(state, turn=7)
    assert state.read_text() == text


@pytest.mark.parametrize("command", ["next", "resolve"])
def test_the_same_turn_again_changes_nothing(state, command):
    run(command, state, *["--allow-empty"] * (command == "resolve"))
    edit(state, "Harbour", "Haven")
    before = contents()
    for extra in ([], ["--force"]):
        assert "nothing changed" in run(command, state, *extra).stderr
        assert contents() == before


def test_a_changed_board_is_refused_until_forced(state):
    run("resolve", "--allow-empty", state)
    run("resolve", "--allow-empty", "state-004.yaml")
    edit(state, "armies: 31", "armies: 13")
    before = contents()
    refused = run("next", state, exit=2)
    assert (
        "was 'attack 2 from 4 with all 31', would be 'attack 2 from 4 with all 13'"
        in refused.stderr
    )
    assert "Was turn raised" in refused.stderr
    assert "Was turn raised" in run("next", state, "--dry-run").stderr
    assert (refused.stdout, contents()) == ("", before)
    run("next", state, "--force")
    del before["state.yaml"]
    assert contents("superseded/1") == before
    assert sorted(os.listdir()) == [TURN_3[0], TURN_3[2], "state.yaml", "superseded"]
    edit(state, "armies: 13", "armies: 14")
    run("next", state, "--force")
    assert sorted(os.listdir("superseded")) == ["1", "2"]


def test_force_never_moves_the_board_that_it_reads(folder):
    Path("g-003.yaml").write_text(SMALL)
    run("next", "g-003.yaml")
    edit("g-003.yaml", "armies: 11", "armies: 12")
    assert "no order would change" in run("next", "g-003.yaml", exit=2).stderr
    run("next", "g-003.yaml", "--force")
    assert list(contents("superseded")) == ["1/g-003.orders.yaml"]


def test_rollback_with_other_orders(state):
    run("resolve", state, send(20))
    run("resolve", "--allow-empty", "state-004.yaml")
    assert "would be 'attack 3 from 1 with 19'" in run("resolve", state, send(19), exit=2).stderr
    run("resolve", state, "ada.txt", "--force")
    assert sorted(contents("superseded/1")) == [
        "state-003.record.yaml",
        *(f"state-{n}.yaml" for n in ("004.orders", "004.record", "004", "005")),
    ]
    assert run_json("replay", ".")["summary"] == {"same": 1, "unrecorded": 1}


def test_an_amended_next_board_survives_a_second_resolve(state):
    run("resolve", "--allow-empty", state)
    edit("state-004.yaml", "armies: 20", "armies: 25")
    before = contents()
    run("resolve", "--allow-empty", state)
    assert contents() == before


@pytest.mark.parametrize(
    "pairs, message",
    [
        (("  Red:", "  Ada:"), "Red is missing"),
        (("do: attack", "do: atack"), "state-003.orders.yaml:14:12: Red: do cannot be 'atack'"),
        (("from: 4, ", ""), "this attack order needs from"),
    ],
)
def test_a_damaged_orders_file_is_refused(state, pairs, message):
    run("next", state)
    edit(TURN_3[0], *pairs)
    assert message in run("resolve", "--allow-empty", state, exit=2).stderr


def test_a_folder_means_its_latest_board_and_a_working_copy_first(state):
    Path("notes.yaml").write_text("shopping: [ink")
    run("resolve", "--allow-empty", ".")
    assert "reading ./state-004.yaml" in run("check", ".").stderr
    shutil.copy("state-004.yaml", state)
    assert "reading ./state.yaml" in run("check", ".").stderr


@pytest.mark.parametrize(
    "name, text, message",
    [
        ("copy.yaml", SMALL, "two boards for the same turn"),
        ("other.yaml", changed(SMALL, "thaw", "rime", "turn: 3", "turn: 9"), "more than one game"),
        ("state.yaml", SMALL + "  7: {", "never closed"),
        ("state.yaml", changed(SMALL, "turn: 3", "turn: four"), "must be a whole number"),
    ],
)
def test_a_folder_is_never_guessed_at(state, name, text, message):
    run("next", state)
    Path(name).write_text(text)
    assert message in run("next", ".", exit=2).stderr


def test_a_private_board_makes_a_private_archive(state):
    state.chmod(0o600)
    run("resolve", "--allow-empty", state)
    assert {Path(name).stat().st_mode & 0o777 for name in TURN_3} == {0o600}


@pytest.mark.parametrize("failing", range(4))
@pytest.mark.parametrize(
    "trouble, code", [(OSError(errno.ENOSPC, "No space left"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_full_disk_or_ctrl_c_leaves_the_old_files_whole(
    state, monkeypatch, failing, trouble, code
):
    run("resolve", "--allow-empty", state)
    edit(state, "armies: 31", "armies: 13")
    before = contents()
    calls = iter(range(9))

    def fsync(_):
        if next(calls) == failing:
            raise trouble

    monkeypatch.setattr(os, "fsync", fsync)
    assert run("resolve", "--allow-empty", state, "--force", exit=code).stdout == ""
    assert contents() == before


KILLER = """
import os, sys
from robotturn.cli import main
left = int(sys.argv.pop(1))
def dying(real):
    def step(*paths):
        global left
        left -= 1
        return os._exit(9) if left < 0 else real(*paths)
    return step
os.replace, os.rename = dying(os.replace), dying(os.rename)
main()
"""


@pytest.mark.parametrize(
    "steps, force", [*((n, []) for n in range(4)), *((n, ["--force"]) for n in range(8))]
)
def test_a_killed_run_is_completed_by_running_it_again(state, steps, force):
    if force:
        run("resolve", "--allow-empty", state)
        edit(state, "armies: 31", "armies: 13")
    old = set(contents().values())
    args = ["resolve", "--allow-empty", "state.yaml", *force]
    killed = subprocess.run([sys.executable, "-c", KILLER, str(steps), *args], env=environment())
    assert killed.returncode == 9
    run(*args)
    assert sorted(name for name in os.listdir() if name != "superseded") == [*TURN_3, "state.yaml"]
    assert old <= set(contents().values())
    assert run_json("replay", ".")["summary"] == {"same": 1, "unrecorded": 1}


def test_runs_at_once_do_not_mix_their_files(state):
    sizes = range(15, 21)
    commands = [[*COMMAND, "resolve", str(state), send(n, f"{n}.txt")] for n in sizes]
    runs = [subprocess.Popen(command, env=environment()) for command in commands]
    codes = [process.wait(60) for process in runs]
    assert sorted(codes) == [0, 2, 2, 2, 2, 2]
    record = yaml.safe_load(Path(TURN_3[1]).read_text())
    assert record["orders"]["Ada"][0]["armies"] == sizes[codes.index(0)]
    assert run_json("replay", TURN_3[2])["summary"] == {"same": 1}


def test_a_private_board_makes_private_report_mails(state):
    state.chmod(0o600)
    run("report", state, "--outbox", "out")
    assert Path("out/state-003-Ada.eml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("command", [["report", "--player", "Ada"], ["next"], ["map", "-o", "m"]])
def test_a_folder_and_a_turn_mean_the_archives_turn(folder, command):
    shutil.copytree(SAMPLES / "game", "game")
    by_folder = run(command[0], "game", *command[1:], "--turn", 2, "--dry-run")
    assert "reading game/thaw-002.yaml" in by_folder.stderr
    assert by_folder.stdout == run(command[0], "game/thaw-002.yaml", *command[1:]).stdout


@pytest.mark.parametrize(
    "line, asked, opened",
    [
        ("turn: 3", 3, "state.yaml"),
        ("turn: 3", 4, "state-004.yaml"),
        ("turn: 9", 3, "state-003.yaml"),
        ("turn: 9", 7, "state.yaml"),
        ("", 3, "state.yaml"),
    ],
)
def test_a_working_copy_wins_only_at_that_turn_or_with_none(state, line, asked, opened):
    run("resolve", "--allow-empty", state)
    edit(state, "turn: 3", line)
    assert f"reading ./{opened}\n" in run("why", ".", "Red", "--turn", asked).stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize(
    "command", [["resolve", "--allow-empty"], ["next"], ["map", "-o", "m", "--format", "json"]]
)
def test_a_failure_after_writing_has_its_own_exit_code(state, command):
    with open("/dev/full", "wb") as full:
        assert spawn(*command, state, "--dry-run", stdout=full).returncode == 2
        done = spawn(*command, state, stdout=full)
    said = done.stderr.decode().splitlines()[-1]
    assert done.returncode == 4 and said.startswith("written before that, and kept: ")
    assert all(name in said for name in contents() if name != "state.yaml")


def test_a_disk_that_fails_between_two_files_is_no_refusal(state, monkeypatch):
    def replace(part, target, real=os.replace):
        if target.endswith("record.yaml"):
            raise OSError(errno.EIO, "Input/output error")
        real(part, target)

    monkeypatch.setattr(os, "replace", replace)
    said = run("resolve", "--allow-empty", state, exit=4).stderr
    assert said.endswith("kept: state-003.yaml and state-003.orders.yaml\n")


@pytest.mark.parametrize("command", ["next", "resolve"])
def test_players_that_a_tool_has_sorted_are_named_as_the_cause(state, command):
    run(command, state, *["--allow-empty"] * (command == "resolve"))
    for name in (state, Path("state-003.yaml")):
        name.write_text(yaml.dump(yaml.safe_load(name.read_text())))
    hint = "Red and then Blue"
    assert hint in run_json("replay", "state-003.yaml", exit=1)["turns"][0]["detail"]
    assert hint in run(command, state, exit=2).stderr


def test_an_edited_figure_is_not_blamed_on_the_players_order(state):
    run("next", state)
    edit("state-003.yaml", "armies: 20", "armies: 21")
    assert "sorted" not in run_json("replay", "state-003.yaml", exit=1)["turns"][0]["detail"]


def test_advance_names_the_players_order_too(state):
    run("next", state)
    state.write_text(yaml.dump(yaml.safe_load(state.read_text())))
    assert "Red and then Blue" in run("advance", state, "-", input="", exit=2).stderr
