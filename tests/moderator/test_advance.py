"""Entering the results of a turn that was refereed elsewhere."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from robotturn import play_turn, read_board
from robotturn.formats.board.write import updated
from robotturn.game.changes import slips
from robotturn.game.digest import digest
from robotturn.moderator.journal import Journal
from robotturn.moderator.open_board import open_quietly
from tests.helpers import SMALL, board_of, changed, contents, edit, run, run_json
from tests.positions import opening

RESULTS = "Red took 2, 24 left  # easily\nBlue failed at 2, 9 left\n"
TYPED = changed(
    SMALL, "turn: 3", "turn: 3   # raise me", "  3: {neighbours", "  # the mill\n  3: {  neighbours"
)


@pytest.fixture
def week(state):
    state.write_text(TYPED)
    run("next", state)
    return state


def advance(text, *args, board="state.yaml", **options):
    return run("advance", board, "-", *args, input=text, **options)


def test_only_the_changed_values_differ(week):
    more = "Ada took 3 from Harbour with 20, 12 left\nADA: move 2 from 3 to 1\n"
    more += "3: pop 40, defence 0,5\n"
    shown = advance(RESULTS + more + "Ada: effectiveness 93").stdout
    assert "  2: armies 10 -> 28, population 104 -> 9" in shown
    assert week.read_text() == changed(
        TYPED,
        *("turn: 3", "turn: 4", "example.org}", "example.org, effectiveness: 93}"),
        *("head: 4}", "head: 2, effectiveness: 96}", "head: 6}", "head: none, effectiveness: 96}"),
        *("armies: 20}", "armies: 2, population: 1}"),
        *(
            "armies: 10, population: 104, defence: 0.3}",
            "armies: 28, population: 9, defence: 0.3, owner: Red, aim: missiles}",
        ),
        *("armies: 11}", "armies: 10, owner: Ada, population: 40, defence: 0.5}"),
        *(
            "armies: 31}",
            "armies: 5, population: 1}",
            "5, aim: missiles}",
            "5, aim: missiles, population: 1}",
        ),
        *("armies: 1200}", "armies: 0, population: 1}"),
    )
    assert Path("state-003.yaml").read_text() == TYPED
    assert run_json("replay", "state-003.yaml")["summary"] == {"same": 1}
    assert "no orders file" in advance(RESULTS, exit=2).stderr
    edit("state-003.record.yaml", "left: 12", "left: 11")
    assert run_json("replay", "state-003.yaml", exit=1)["summary"] == {"differs": 1}


def test_all_faults_come_at_once_with_the_missing_lines_and_nothing_changes(week):
    before = contents()
    text = "Red took 2, 240 left\nAda took 3, 5 left\nRde took 3, 1 left\n9: pop 1\n1: armys 4\nhi"
    said = advance(text, exit=2).stderr.splitlines()
    parts = [
        "240 cannot be left",
        "from 1 with ?",
        "'Red'?",
        "no province 9",
        "'armies'?",
        "not a result",
    ]
    for number, (line, part) in enumerate(zip(said, parts, strict=False), 1):
        assert line.startswith(f"<stdin>:{number}:1: ") and part in line
    assert said[-1].startswith("    Blue ? 2 from 6, ? left")
    advance(RESULTS, "--dry-run")
    assert contents() == before


@pytest.mark.parametrize(
    "sheet",
    [
        "province,owner,armies,defence\n2,Red,35,0.5\n4,,5,\n",
        (
            "Turn 3, as it ended;;\n\nID;Owner;ARMIES;Def;Visited by\n"
            ";;;\n2;red;35;0,5;ours\n4;;5\nTotal;;40"
        ),
        'Number\tDefense\tOwner\tArmies\n2\t"0,5"\tRed\t35\n4\t\t\t5\n',
    ],
)
def test_a_spreadsheet_is_the_position_after_the_turn(week, sheet):
    assert "Blue ? 2 from 6, ? left" in advance(sheet, exit=2).stderr
    advance(sheet + "\nBlue did not attack 2")
    old, new = board_of(SMALL), read_board(week)
    two = old.provinces[2]._replace(owner="Red", armies=35, defence=0.5, population=104 - 96)
    assert new.provinces == {**old.provinces, 2: two, 4: old.provinces[4]._replace(armies=5)}
    assert new.players == {**old.players, "Red": old.players["Red"]._replace(head=2)}
    assert run_json("replay", "state-003.yaml")["summary"] == {"same": 1}


def test_a_redo_rewrites_the_working_copy_and_keeps_the_old_one(week):
    advance(RESULTS)
    edit(week, "# raise me", "# a later comment")
    run("next", week)
    first, mended = week.read_bytes(), RESULTS.replace("9 left", "19 left")
    assert "nothing changed" in advance(RESULTS.upper(), board="state-003.yaml").stderr
    assert "other results" in advance(mended, board="state-003.yaml", exit=2).stderr
    advance(mended, "--force", board="state-003.yaml")
    assert read_board(week).provinces[2].armies == 38 and "a later comment" in week.read_text()
    assert contents("superseded/1")["state.yaml"] == first
    run("next", week)
    assert run_json("replay", ".")["summary"] == {"same": 2}


def test_a_numbered_board_gets_the_next_file_and_a_correction_can_end_the_game(state):
    state.rename("g-003.yaml")
    run("next", ".")
    advance(RESULTS + "1: owner Blue", board=".")
    board = read_board("g-004.yaml")
    assert (board.result.winner, board.players["Ada"].eliminated_by) == (None, "Blue")
    assert Path("g-003.yaml").read_text() == SMALL


ANCHORS = changed(
    SMALL,
    "3: {neighbours: [1, 4], armies: 11}",
    "3: &n {neighbours: [1, 4], armies: &a 11}\n  7: *n\n  8: {<<: *n, missiles: *a}",
)
CONTENT = yaml.safe_load(SMALL)
AS_LISTS = {**CONTENT, "provinces": [{"id": n, **p} for n, p in CONTENT["provinces"].items()]}
LAYOUTS = {
    "anchors": ANCHORS.encode(),
    "block": yaml.dump(CONTENT).encode(),
    "lists": yaml.dump(AS_LISTS).encode(),
    "json": json.dumps(CONTENT, indent=1).encode(),
    "windows": ("\ufeff# é\xa0\n" + SMALL).replace("\n", "\r\n").encode("utf-16-le"),
    "turn 1": changed(
        SMALL, "turn: 3", "turn: 1", ", head: 6", "", "[2], armies: 1200", "[2], armies: 0"
    ).encode(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_is_updated_in_place(layout):
    data = LAYOUTS[layout]
    following = play_turn(board_of(data), {}).board
    new = updated(data, following, 0)
    assert digest(board_of(new)) == digest(following)
    assert new[:10] == data[:10] and (b"\r" in new) == (b"\r" in data)
    assert layout != "json" or json.loads(new)["turn"] == 4


@pytest.mark.parametrize(
    "slip, warning",
    [
        (("armies: 5,", "armies: 350,"), "350 armies give Red"),
        (("armies: 11", "armies: 110"), "armies went from 11 to 110"),
        (("3: {  ", "3: {owner: Blue, "), "Blue owns it, but did not attack it"),
        (("[2, 3, 5]", "[2, 5]"), "lost its border with 3"),
    ],
)
@pytest.mark.parametrize("command", ["check", "next"])
def test_a_slip_in_a_hand_edit_is_warned_of(week, command, slip, warning):
    edit(week, "turn: 3", "turn: 4", "head: 4", "head: none", "head: 6", "head: none", *slip)
    assert warning in run(command, week).stderr


def test_check_lists_what_changed_and_real_play_is_no_slip(week):
    edit(week, "turn: 3", "turn: 4", "armies: 11", "armies: 13")
    edit(week, "head: 4", "head: none", "head: 6", "head: none")
    assert "3: armies 11 -> 13" in run("check", week).stdout
    assert run_json("check", week)["changes"][-1] == {
        "province": 3,
        "player": None,
        "key": "armies",
        "old": 11,
        "new": 13,
    }
    board = opening(5, personalities=["classic", "berserk"])
    for _ in range(12):
        following = play_turn(board, {}).board
        assert not list(slips(board, following, {}))
        board = following


def test_what_matters_comes_first_and_growth_takes_a_line(week):
    shown = advance(RESULTS + "Ada: move 1 from 3 to 1", "--format", "text").stdout
    titles = [line for line in shown.splitlines()[1:] if line[:1].strip()]
    routine = "Routine: growth and work in 5 provinces, effectiveness of 1 player."
    assert titles == ["Notes", "Worked out", routine, "As you entered: 1 more change."]
    assert "population 0 -> 1" not in shown


@pytest.mark.parametrize(
    "typed, shown, hidden",
    [
        ("Ada took 3 with 9, 4 left", "1: armies 20 -> 11", ["3: armies", "owner"]),
        ("Ada took 3 with 9, 4 left\nAda: move 1 from 1 to 3", "3: armies 11 -> 5", ["owner"]),
        ("3: population 40, armies +4", "3: armies 11 -> 17", ["population 0"]),
        ("Ada: aim 1 at missiles\nAda: effectiveness 50", "3 more changes", ["1: aim", "Ada"]),
        (
            "province,owner,armies,population\n2,Red,35,+4\n4,,5,",
            "2: population 104 -> 12",
            ["owner", "35", "4: armies"],
        ),
    ],
)
def test_only_what_was_worked_out_is_printed(week, typed, shown, hidden):
    results = f"Red took 2, 24 left\nBlue did not attack 2\n{typed}"
    said = advance(results, "--dry-run").stdout
    assert shown in said and not [part for part in hidden if part in said], said
    listed = json.loads(advance(results, "--format", "json").stdout)["changes"]
    assert {"province": 2, "player": None, "key": "owner", "old": None, "new": "Red"} in listed


def test_check_lists_only_the_moderators_own_edits_and_slips(week):
    assert "defence went from 0 to 3" in advance(RESULTS + "5: defence 3").stderr
    assert run("check", week).stdout.count("\n") == 1
    edit(week, "armies: 13", "armies: 12")
    checked = run("check", week)
    assert checked.stdout.endswith("Your edits since last turn\n  3: armies 13 -> 12\n")
    assert not checked.stderr
    assert len(run_json("check", week)["changes"]) > 10


def test_last_turns_files_are_read_once_and_only_to_check(week, monkeypatch):
    advance(RESULTS)
    edit(week, "armies: 13", "armies: 130", "head: 2", "head: 4")
    opened, real = [], open
    monkeypatch.setattr("builtins.open", lambda f, *a, **k: opened.append(f) or real(f, *a, **k))
    for name, *options in (["check"], ["next", "--dry-run"], ["report", "--player", "Ada"]):
        opened.clear()
        said = run(name, week, *options, exit=2).stderr
        assert "from 11 to 130" in said and "head should be 2" in said
        last = sorted(file for file in map(str, opened) if "-003" in file)
        assert last == ["state-003.orders.yaml", "state-003.record.yaml", "state-003.yaml"]
    opened.clear()
    open_quietly(Journal(), str(week))
    assert opened == [str(week)]


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_boards_mode_and_its_link_stay(week, force):
    os.mkdir("shared")
    week.rename("shared/board.yaml")
    week.symlink_to("shared/board.yaml")
    week.chmod(0o664)
    if force:
        advance(RESULTS.replace("24", "23"))
    advance(RESULTS, *force, board="state-003.yaml" if force else week)
    assert week.is_symlink() and week.stat().st_mode & 0o777 == 0o664
    assert read_board("shared/board.yaml").provinces[2].armies == 28


def test_a_link_into_the_archive_never_writes_over_a_turn(week):
    week.unlink()
    week.symlink_to("state-003.yaml")
    advance(RESULTS)
    assert Path("state-003.yaml").read_text() == TYPED and read_board(week).turn == 4


BLOCKS = """\
turn: 3
rules: RULES
players:
  Ada: {kind: human}
  Bo:
    kind: human
    stand_in: auto  # comment 1
  Cy: {kind: human}
provinces:
  1: {owner: Ada, neighbours: [2], armies: 9}
  3: {owner: Bo, neighbours: [2]}
  2:
    ENTRY
"""
ENTRIES = [
    "neighbours: [1, 3]\n    owner:",
    "neighbours: [1, 3]\n    owner:   # comment 2\n",
    "owner:\n    # comment 2\n    neighbours: [1, 3]",
    "neighbours:\n    - 1\n    - 3",
    "neighbours:  # comment 2\n      - 1  # comment 3\n      # comment 4\n      - 3\n    armies: 0",
    "neighbours: &near\n    - 1  # comment 2\n    - 3",
    "neighbours: [1,  # comment 2\n      3]  # comment 3",
    "{neighbours: [1, 3], owner: }",
    "{owner, neighbours: [1, 3]}",
]


@pytest.mark.parametrize("rules", ["", "{}", "{entropy: 2}", "\n  entropy: 2"])
@pytest.mark.parametrize("entry", ENTRIES)
def test_empty_values_and_lists_of_several_lines_keep_their_comments(entry, rules):
    text = changed(BLOCKS, "ENTRY", entry, "RULES", rules)
    board = board_of(text)
    two = board.provinces[2]._replace(owner="Ada", armies=4, neighbours=(1,))
    wanted = board._replace(
        provinces={**board.provinces, 2: two},
        players={**board.players, "Bo": board.players["Bo"]._replace(stand_in=None)},
        rules=board.rules._replace(last_side_wins=False),
    )
    new = updated(text.encode(), wanted, 3).decode()
    assert board_of(new) == wanted and "stand_in" not in new
    assert re.findall("# comment .", new) == re.findall("# comment .", text)


@pytest.mark.parametrize(
    "comment",
    [
        "šťastný Ťapka, łódź".encode("cp1250"),
        "one\u2028two".encode(),
        "one\u2028".encode(),
        "one\x85two\u2029".encode(),
        "cafe\u0301,\xa0no\u200bw".encode(),
    ],
)
@pytest.mark.parametrize("turn", [b"turn: 3", b"turn: 2", b""])
def test_the_bytes_that_are_not_changed_are_kept(state, comment, turn):
    typed = state.read_bytes().replace(b"turn: 3", turn).replace(b"\n", b"  # %b\r\n" % comment)
    state.write_bytes(typed)
    run("next", state, "--turn", 3)
    results = "Red took 2, 9 left\nBlue did not attack 2\n3: name Łódź"
    assert "layout" not in run("advance", state, "-", "--turn", 3, input=results).stderr
    for file in (state, Path("state-003.yaml")):
        assert file.read_bytes().count(b"  # %b" % comment) == typed.count(comment)
    assert read_board(state).provinces[3].name == "Łódź"
