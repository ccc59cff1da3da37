import os
import subprocess
from pathlib import Path

import pytest
import yaml

from robotturn import __version__
from robotturn.cli import COMMANDS
from tests.helpers import SAMPLES, SMALL, changed, contents, edit, run, run_json, spawn, words

FROST = SAMPLES / "frost.yaml"


def test_the_orders_file_is_the_json_and_has_the_documented_shape(state):
    printed = run_json("next", state)
    assert yaml.safe_load(Path("state-003.orders.yaml").read_text()) == printed
    assert list(printed) == [
        "format",
        "kind",
        "game",
        "turn",
        "board",
        "planner",
        "players",
        "collisions",
    ]
    reason = "#2 is the lowest-numbered target next to its head."
    assert printed["players"]["Red"] == {
        "personality": "classic",
        "status": "attacking",
        "reason": reason,
        "character": None,
        "orders": [
            {"do": "attack", "from": 4, "to": 2, "armies": 31, "all": True, "why": reason},
            {"do": "transform", "province": 2, "population": 48, "if_captured": True},
            {"do": "transform", "province": 2, "population": 48, "if_captured": True},
            {"do": "move", "from": 2, "to": 4, "armies": 5, "if_captured": True},
            {"do": "aim", "province": 2, "at": "missiles", "if_captured": True},
        ],
        "considered": [
            {"province": 2, "verdict": "chosen"},
            {"province": 3, "verdict": "higher"},
            {"province": 5, "verdict": "own"},
        ],
    }
    assert printed["collisions"] == [{"province": 2, "players": ["Red", "Blue"]}]


def test_text_gives_every_order_as_people_write_them(state):
    assert (
        "orders for Red, turn 3  # attacking\nattack 2 from 4 with all 31\n"
        "if captured, transform 48 in 2\nif captured, transform 48 in 2\n"
        "if captured, move 5 from 2 to 4\nif captured, aim 2 at missiles\nend\n"
    ) in run("next", state, "--format", "text").stdout


@pytest.mark.parametrize(
    "args",
    [
        ("state.yaml", "--dry-run"),
        ("-",),
        ("state.yaml", "--personality", "auto"),
        ("state.yaml", "-o", "-"),
        ("state.yaml", "-o", "x.yaml", "--dry-run"),
    ],
)
def test_runs_that_write_nothing(state, args):
    assert "Red" in run("next", *args, input=SMALL).stdout
    assert list(contents()) == ["state.yaml"]


def test_with_o_only_that_file_is_written_and_may_be_written_again(state):
    run("next", state, "-o", "out.yaml", "--personality", "auto")
    run("next", state, "-o", "out.yaml")
    piped = run("next", state, "-o", "-")
    assert contents() == {"out.yaml": piped.stdout_bytes, "state.yaml": SMALL.encode()}
    assert "Held by" in piped.stderr


@pytest.mark.parametrize(
    "target",
    [
        "state.yaml",
        "link.yaml",
        "broken.yaml",
        "state-003.yaml",
        "state-003.orders.yaml",
        "state-004.yaml",
    ],
)
def test_o_never_writes_over_a_board_or_into_the_archive(state, target):
    run("next", state)
    Path("link.yaml").symlink_to(state)
    Path("broken.yaml").write_text(SMALL + "  7: {")
    before = contents()
    assert "name another file" in run("next", state, "-o", target, exit=2).stderr
    assert contents() == before


def test_a_refused_board_writes_and_prints_nothing(state):
    edit(state, "owner: Blue", "owner: Bleu", "armies: 11", "armies: -1")
    result = run("next", state, exit=2)
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "state.yaml:10:35",
        "state.yaml:13:14",
    ]
    assert (result.stdout, list(contents())) == ("", ["state.yaml"])
    faults = run_json("check", state, exit=2)["faults"]
    assert [list(fault.values())[:3] for fault in faults] == [
        ["state.yaml", 10, 35],
        ["state.yaml", 13, 14],
    ]


@pytest.mark.parametrize("command", ["next", "resolve", "forecast"])
def test_a_finished_game_exits_3(state, command):
    edit(state, "turn: 3", "turn: 3\nresult: {winner: ada, reason: luck}")
    result = run(command, state, exit=3)
    assert (result.stdout, result.stderr) == ("", "error: the game is over: Ada won (luck)\n")


def test_what_ifs_for_one_robot_win_over_those_for_all(state):
    players = run_json(
        "next", state, "--personality", "red=Ultra Cautious", "--personality", "auto"
    )["players"]
    assert [entry["personality"] for entry in players.values()] == ["ultra-cautious", "auto"]
    assert len(players["Blue"]["coefficients"]) == 11
    assert (players["Blue"]["plays_as"], players["Blue"]["situation"]) == ("aggressive", "no-limit")


@pytest.mark.parametrize(
    "what_if, message",
    [
        ("cautios", "did you mean 'cautious'"),
        ("Ada=auto", "cannot be 'Ada'"),
        ("Teal=classic", "to play classic, a head is missing for Teal; on a copy"),
    ],
)
def test_a_what_if_never_guesses(what_if, message):
    assert message in run("next", FROST, "--personality", what_if, exit=2).stderr


def test_why_adds_what_decided_but_not_to_the_file(folder):
    printed = run_json("next", FROST, "--why", "-o", "why.yaml")
    run("next", FROST, "-o", "plain.yaml")
    assert Path("why.yaml").read_bytes() == Path("plain.yaml").read_bytes()
    assert "reserve_share" in printed["players"]["Teal"]["decided_by"]
    shown = words(run("next", FROST, "--why", "--dry-run").stdout)
    assert "#3 (Ada): a higher number" in shown
    assert "Turned down: #10: " in shown
    assert "aggression_multiplier: at Average's 1, not 1.25, it would not attack #10." in shown


@pytest.mark.parametrize(
    "pairs, warning",
    [
        (("2: {", "2: {owner: Blue, "), "Blue attacked 2 and owns it: its head should be 2, not 6"),
        ((), "Red attacked 2 and does not own it: unless the attack was void"),
        (("2: {", "2: {owner: Red, ", "head: 4", "head: 2", "head: 6", "head: none"), None),
    ],
)
def test_a_head_that_does_not_follow_from_last_turn(state, pairs, warning):
    run("next", state)
    edit(state, "turn: 3", "turn: 4", *pairs)
    refused = run("next", state, "-o", "-", exit=2 if warning else 0)
    assert not warning or (warning in refused.stderr and not refused.stdout)
    result = run("next", state, "-o", "-", "--format", "json", "--force")
    assert warning in result.stderr if warning else "warning" not in result.stderr
    assert result.stdout == run("next", "-", "-o", "-", input=state.read_text()).stdout


def test_a_head_that_moved_without_an_attack(state):
    edit(state, "head: 4", "head: 5")
    run("next", state)
    edit(state, "turn: 3", "turn: 4", "head: 5", "head: 4")
    said = run("check", state, exit=2).stderr
    assert "Red made no attack: its head should still be 5, not 4" in said


def test_a_missing_head_gets_a_hint_from_last_turn(state):
    run("next", state)
    edit(state, "turn: 3", "turn: 4", "2: {", "2: {owner: Red, ", ", head: 4", "")
    assert "Last turn Red attacked 2 and owns it" in run("next", state, exit=2).stderr


def test_personalities():
    found = run_json("personalities")
    assert [name for name, entry in found.items() if not entry["coefficients"]] == [
        "auto",
        "classic",
    ]
    columns = {
        name: list(e["coefficients"].values()) for name, e in found.items() if e["coefficients"]
    }
    assert list(columns)[-3:] == ["ultra-cautious", "berserk", "incompetent"]
    assert [list(row) for row in zip(*columns.values(), strict=True)] == [
        [1, 0.7, 1.25, 0.5, 0.9, 1.1, 0.7, 1.25, 1],
        [1.5, 0.75, 1.5, 0.7, 1.1, 1.5, 0.75, 1.5, 1.5],
        [1, 1.6, 0.7, 1.8, 1.2, 0.8, 1.6, 0.7, 1],
        [0.2, 0.3, 0.1, 0.25, 0.15, 0.15, 0.3, 0.1, 0.2],
        [0, 0, 0, 1, 0, 0, 0, 0, 0],
        [1, 1, 1, 1, 1, 2.5, 1, 1, 1],
        [1, 0.3, 1, 1.5, 0.6, 1, 0.3, 1, 1],
        [0, 0.15, -0.15, 0.15, 0.05, 0, 0.15, -0.15, 0],
        [2, 2, 1.5, 2, 2, 1.8, 2, 1.5, 2],
        [1, 1.8, 0, 1, 1.4, 1, 3, 0, 1],
        [0, 1, 0, 0, 1, 0, 2, 0, 0],
    ]
    assert list(run_json("personalities", "Manoeuvre")) == ["maneuver"]
    assert "must-break" in run("personalities", "auto").stdout


def test_version_and_an_example_for_each_command():
    assert spawn("--version").stdout.decode() == f"robotturn {__version__}\n"
    for command in COMMANDS:
        assert f"robotturn {command} " in run("--help").stdout
        assert f"robotturn {command}" in run(command, "--help").stdout.partition("Example")[2]


@pytest.mark.parametrize(
    "args",
    [["next", "state.yaml"], ["personalities", "--format", "json"], ["--help"], ["next", "--help"]],
)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_the_run_quietly(state, args, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn(*args, stdout=writer, env={"PYTHONUNBUFFERED": unbuffered})
    os.close(writer)
    assert done.returncode == 0
    assert all(line.startswith(b"wrote ") for line in done.stderr.splitlines())


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_an_error():
    with open("/dev/full", "w") as full:
        done = spawn("personalities", stdout=full)
    assert (done.returncode, done.stderr) == (
        2,
        b"error: standard output: No space left on device\n",
    )


def test_a_pipe_gets_the_same_bytes_whatever_the_environment(state):
    state.write_text(changed(SMALL, "Red", "Zoë"), encoding="utf-8")
    plain = spawn("next", state, "--dry-run").stdout
    assert (
        spawn("next", state, "--dry-run", env={"FORCE_COLOR": "1", "COLUMNS": "200"}).stdout
        == plain
    )
    narrow = {"PYTHONIOENCODING": "ascii"}
    assert spawn("next", state, "--dry-run", env=narrow).stdout == plain.replace("ë".encode(), b"?")
    assert "Zoë".encode() in spawn("next", state, "--format", "text", env=narrow).stdout


@pytest.mark.parametrize("form", ["json", "text"])
def test_json_and_text_need_neither_rich_nor_the_planner(state, form):
    done = spawn(
        "next",
        state,
        "--format",
        form,
        env={"PYTHONPROFILEIMPORTTIME": "1"},
        stdin=subprocess.DEVNULL,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert b"lowest-numbered" in done.stdout
    assert "robotturn.robots.classic" in imported
    assert not imported & {"rich", "email", "robotturn.robots.planner", "robotturn.referee.phases"}


@pytest.mark.parametrize(
    "command", ["check state.yaml", "forecast state.yaml --runs 1", "personalities"]
)
def test_a_command_that_never_writes_takes_dry_run_too(state, command):
    assert run(*command.split(), "--dry-run").stdout == run(*command.split()).stdout
