"""Mending an old turn with --keep-later."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from robotturn import read_board
from tests.archive.test_archive import KILLER
from tests.helpers import contents, edit, environment, run, run_json, words
from tests.test_released import RELEASED

BOARD = """\
# mine
game: vale
turn: 1
rules: {headhunting_turns: 0}
players:
  Ada: {kind: human}
  Bo:  {kind: human}
  Red: {kind: robot, head: 3}
provinces:
  1: {owner: Ada, neighbours: [2], armies: 40, population: 80}
  2: {neighbours: [1, 6], armies: 5}
  3: {owner: Red, neighbours: [4], armies: 60}
  4: {neighbours: [3, 5], armies: 5}
  5: {neighbours: [4, 7], armies: 5}
  6: {owner: Bo, neighbours: [2], armies: 9}
  7: {neighbours: [5, 8], armies: 5}
  8: {neighbours: [7, 9], armies: 5}
  9: {neighbours: [8], armies: 5}
"""
TURNS = [
    "Red took 4, 55 left\nAda took 2 with 20, 18 left",
    "Red took 5, 40 left\nAda: move 10 from 2 to 1",
    "Red took 7, 30 left\n1: armies +1",
]
MEND = ("advance", "state-001.yaml", "mended.txt", "--force", "--keep-later")


def play(turns, between=lambda turn: None):
    Path("state.yaml").write_text(BOARD)
    for turn, results in enumerate(turns, 1):
        between(turn)
        run("next", "state.yaml")
        run("advance", "state.yaml", "-", input=results)
    run("next", "state.yaml")


def mend(old, new, *args, exit=0):
    assert old in TURNS[0]
    Path("mended.txt").write_text(TURNS[0].replace(old, new))
    done = run(*MEND, *args, exit=exit)
    return words(done.stderr + done.stdout)


def mailed():
    files = sorted(Path().glob("*.orders.yaml"))
    orders = [yaml.safe_load(file.read_text())["players"]["Red"]["orders"] for file in files]
    return [[{**order, "why": ""} for order in given] for given in orders]


def archive():
    return {name: data for name, data in contents().items() if name.startswith("state")}


@pytest.fixture
def game(folder):
    play(TURNS)


def test_it_gives_the_files_of_a_game_that_had_no_slip(game, folder, monkeypatch):
    before = archive()
    said = mend("18 left", "15 left")
    assert said.endswith("What differs on today's board, turn 4 2: armies 8 -> 5")
    assert set(before.values()) <= set(contents().values())
    mended = archive()
    assert "nothing changed" in mend("18 left", "15 left") and archive() == mended
    os.mkdir("right")
    monkeypatch.chdir("right")
    play([TURNS[0].replace("18 left", "15 left"), *TURNS[1:]])
    assert archive() == mended


def test_orders_that_were_mailed_stand(game):
    orders = mailed()
    said = mend("55 left", "55 left\n3: owner neutral, armies 0")
    assert "Red, order 1: mailed 'attack 5 from 4 with all 50', but it would now choose" in said
    assert mailed() == orders
    turns = run_json("replay", ".")["turns"]
    assert [turn["status"] for turn in turns] == ["same", "amended", "same", "same"]
    mend("55 left", "55 left")
    assert run_json("replay", ".")["summary"] == {"same": 4}


def test_hand_edits_are_carried_along_or_named(folder):
    def between(turn):
        if turn == 3:
            edit("state.yaml", "[2], armies: 9", "[2], armies: 11", "armies: 8", "armies: 7")

    play(TURNS, between)
    edit("state.yaml", "# mine", "# still mine", "game: vale", "game: vale\nturn_limit: 9")
    said = mend("18 left", "15 left")
    assert "Your edit is carried along: 6: armies 9 -> 11" in said
    assert "Your edit stands: province 2, armies 7; the mend gives 5." in said
    assert "carried along: The game: turn limit none -> 9" in said
    today = read_board("state.yaml")
    assert (today.provinces[6].armies, today.provinces[2].armies, today.turn_limit) == (11, 7, 9)
    assert Path("state.yaml").read_text().startswith("# still mine")


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("55 left", "30 left", "Red attacked with 25, so 40 cannot be left Red took 5, 40 left"),
        (
            "took 2 with 20, 18",
            "failed at 2 with 20, 1",
            "'Ada: move 10 from 2 to 1' would be void",
        ),
    ],
)
def test_a_later_result_that_no_longer_fits_is_named_and_nothing_changes(game, old, new, cause):
    before = archive()
    said = mend(old, new, exit=2)
    assert f"turn 2 no longer fits: {cause}" in said and "--also 2=FILE" in said
    assert archive() == before and not os.path.exists("superseded")


def test_a_retreat_is_stored_told_and_carried_through_a_mend(folder):
    play([TURNS[0], "Red took 5, 40 left\nAda failed at 6 with 18, 6 left, 7 back"])
    assert read_board("state.yaml").provinces[2].armies == 7
    for told in (("history", "."), ("report", ".", "--player", "Bo")):
        assert "18 against 9: repulsed, 6 left, 7 retreated." in words(run(*told).stdout)
    assert "with 18, 6 left, 7 back" in mend("18 left", "17 left", exit=2)
    mend("18 left", "20 left")
    assert read_board("state.yaml").provinces[2].armies == 9
    assert run_json("replay", ".")["summary"] == {"same": 3}
    assert "back" not in Path("state-001.record.yaml").read_text()


def test_a_later_turn_can_be_mended_with_it(game):
    Path("two.txt").write_text("Red took 5, 40 left")
    mend("took 2 with 20, 18", "failed at 2 with 20, 1", "--also", "2=two.txt")
    assert read_board("state.yaml").provinces[2].owner is None
    assert run_json("replay", ".")["summary"] == {"same": 4}
    assert "turn 4 is not a later turn" in mend("18", "17", "--also", "4=two.txt", exit=2)


@pytest.mark.parametrize(
    "damage, line, cause",
    [
        (lambda: os.remove("state-003.yaml"), "", "state-003.yaml: is missing"),
        (lambda: edit("state-002.yaml", "armies: 9", "armies: 8"), "", "made from another board"),
        (lambda: os.remove("state-001.record.yaml"), "", "was not entered with advance"),
        (lambda: run("resolve", "--allow-empty", "state.yaml"), "", "turn 4 was played by resolve"),
        (lambda: None, "6: owner Ada", "the game would be over after turn 1"),
        (lambda: None, "Bo: robot auto", "whether a robot plays Bo on turn 2"),
    ],
)
def test_what_cannot_be_carried_is_refused(game, damage, line, cause):
    damage()
    before = archive()
    assert cause in mend("18 left", f"15 left\n{line}", exit=2)
    assert archive() == before


def test_a_dry_run_tells_it_all_and_writes_nothing(game):
    before = archive()
    Path("mended.txt").write_text(TURNS[0].replace("55", "50").replace("18", "15"))
    found = run_json(*MEND, "--dry-run")
    assert [(c["province"], c["new"]) for c in found["today"]] == [(2, 5)]
    assert [turn["played"] for turn in found["later"]] == [True, True, False]
    assert archive() == before


def test_without_the_flag_next_warns_of_other_orders(game):
    Path("mended.txt").write_text(TURNS[0].replace("55", "50"))
    assert "--keep-later" in run(*MEND[:3], exit=2).stderr
    run(*MEND[:4])
    said = run("next", "state.yaml").stderr
    assert "superseded/1/state-002.orders.yaml: warning" in said
    assert "was 'attack 5 from 4 with all 50', is now 'attack 5 from 4 with all 45'" in said
    run("advance", "state.yaml", "-", input=TURNS[1])
    assert "warning" not in run("next", "state.yaml").stderr


def test_without_the_flag_the_edits_that_are_dropped_are_named(folder):
    play(TURNS, lambda turn: turn == 3 and edit("state.yaml", "turns: 0", "turns: 1"))
    edit("state.yaml", "[2], armies: 9", "[2], armies: 11")
    Path("mended.txt").write_text(TURNS[0].replace("18", "15"))
    said = words(run(*MEND[:4]).stderr)
    assert "again: turn 3: The game: headhunting turns 0 -> 1 turn 4: 6: armies 9 -> 11" in said


def test_an_edit_of_the_old_board_gets_advice_that_drops_no_turn(game):
    edit("state-001.yaml", "population: 80", "population: 8")
    said = mend("18 left", "15 left", exit=2)
    assert "add a correction to its results" in said and "--force" not in said


@pytest.mark.slow
@pytest.mark.parametrize("flags", [4, 5], ids=["force", "keep-later"])
def test_a_killed_run_is_finished_by_running_it_again(game, folder, monkeypatch, flags):
    Path("mended.txt").write_text(TURNS[0].replace("55", "50").replace("18", "15"))
    start = contents()
    run(*MEND[:flags])
    wanted = archive()
    for steps in range(0, 30, 2 if flags == 5 else 1):
        os.mkdir(copy := folder / f"killed-{steps}")
        monkeypatch.chdir(copy)
        for name, data in start.items():
            Path(name).write_bytes(data)
        command = [sys.executable, "-c", KILLER, str(steps), *MEND[:flags]]
        if not subprocess.run(command, env=environment(), capture_output=True).returncode:
            break
        assert os.path.exists("state.yaml")
        if flags == 5 and archive() not in (wanted, {n: start[n] for n in archive()}):
            for command, *rest in (["check"], ["next", "--force"], ["history"], ["why", "Red"]):
                said = run(command, ".", *rest, exit=2).stderr
                assert "a mend was cut short" in said and "state-001.yaml mended.txt --keep" in said
            assert "cut short" in run_json("replay", ".", exit=2)["turns"][0]["detail"]
        run(*MEND[:flags])
        assert archive() == wanted and not list(Path().glob(".*part"))
        assert set(start.values()) <= set(contents().values())
    assert 8 < steps < 28


def test_turns_that_an_earlier_release_entered_can_be_carried(folder):
    shutil.copytree(RELEASED / "1.1.0/entered", ".", dirs_exist_ok=True)
    typed = yaml.safe_load(Path("state-003.record.yaml").read_text())["results"]["typed"].values()
    kept = [line for line in typed if "transform" not in line and "+25" not in line]
    text = "\n".join([*kept, "5: armies 25", "7: workers 3"])
    run("advance", "state-003.yaml", "-", "--keep-later", input=text)
    was, now = read_board(RELEASED / "1.1.0/entered/state.yaml"), read_board("state.yaml")
    assert now == was._replace(provinces={**was.provinces, 7: was.provinces[7]._replace(workers=3)})
    assert run_json("replay", ".")["summary"] == {"same": 3}


def test_every_later_turn_that_is_known_not_to_fit_is_named_at_once(game):
    before = archive()
    said = mend("55 left", "20 left", exit=2)
    assert "turn 2 no longer fits: Red attacked with 15, so 40 cannot be left" in said
    assert "turn 3 no longer fits: Red attacked with 10, so 30 cannot be left" in said
    assert "--also 2=FILE --also 3=FILE" in said and archive() == before
    assert "turn 3" not in mend("55 left", "42 left", exit=2)


def test_an_edit_since_a_mend_was_cut_short_is_not_written_over(game, monkeypatch):
    with monkeypatch.context() as cut_short:
        unlink = os.unlink
        cut_short.setattr(os, "unlink", lambda path: path.endswith("mending") or unlink(path))
        mend("18 left", "15 left")
    edit("state.yaml", "# mine", "# still mine")
    assert "state.yaml: has been edited since" in mend("18 left", "15 left", exit=2)
    wanted = Path("state.yaml").rename("aside.txt").read_text().replace("still ", "")
    assert "finished the mend" in mend("18 left", "15 left")
    assert Path("state.yaml").read_text() == wanted
