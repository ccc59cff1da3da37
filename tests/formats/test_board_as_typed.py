"""Boards as people and their editors save them."""

import codecs
import json
import unicodedata

import pytest
import yaml

from robotturn.formats.board.write import board_bytes
from robotturn.formats.yaml import load as document
from tests.helpers import SMALL, board_of, changed, run

ACCENTED = changed(SMALL, "Ada", "Zoë")


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + ACCENTED.encode(),
        ACCENTED.replace("provinces", "\ufeffprovinces").encode(),
        *(
            ACCENTED.encode(name)
            for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.replace(" ", "\xa0").encode(),
        ACCENTED.replace("\n", " \t\n\t\n").encode(),
        unicodedata.normalize("NFD", ACCENTED).encode(),
        f"---\n{ACCENTED}...\n".encode(),
        f"{ACCENTED}---\n".encode(),
        json.dumps(yaml.safe_load(ACCENTED), indent="\t").encode(),
        json.dumps(yaml.safe_load(ACCENTED), separators=(",", ":")).encode(),
        yaml.safe_dump(yaml.safe_load(ACCENTED), sort_keys=False).encode(),
    ],
    ids=lambda data: repr(data[:12]),
)
def test_saved_in_other_ways(data):
    assert board_of(data) == board_of(ACCENTED)


@pytest.mark.parametrize(
    "old, new",
    [
        ("neighbours", "Neighbors"),
        ("defence", "DEFENSE"),
        ("population", "pop"),
        ("aim: missiles", "aim: MIS"),
        ("kind: robot", "Kind: Robot"),
        ("owner: Red", "owner: RED"),
        ("3: {", "3: {owner: Neutral, "),
        ("3: {", "3: {owner: none, victory points: 0, "),
        ("3: {", "3: {owner: , Victory-Points: 0, "),
        ("3: {", "003: {owner: null, "),
        ("3: {", "'3': {"),
        ("[1, 4, 6]", "'1, 4, 6'"),
        ("[1, 4, 6]", "1 4 6"),
        ("[1, 4, 6]", "['1', 4.0, 06]"),
        ("[4]", "4"),
        ("armies: 10", "armies: 010"),
        ("armies: 10", "armies: '10'"),
        ("armies: 10", "armies: 10.0"),
        ("1200", "'1,200'"),
        ("1200", "1\u202f200"),
        ("0.3", "'0,3'"),
        ("0.3", ".3"),
        (
            "{owner: Blue, neighbours: [2], armies: 1200}",
            "\n    owner: Blue\n    neighbours: 2,\n    armies: 1,200",
        ),
    ],
)
def test_typed_in_other_ways(old, new):
    assert board_of(changed(SMALL, old, new)) == board_of(SMALL)


def test_players_and_provinces_as_lists():
    content = yaml.safe_load(SMALL)
    content["players"] = [{"name": name, **entry} for name, entry in content["players"].items()]
    content["provinces"] = [
        {"ID": n, **entry} for n, entry in reversed(content["provinces"].items())
    ]
    assert board_of(json.dumps(content)) == board_of(SMALL)


def test_anchors_and_merges_with_own_keys_winning():
    merged = changed(
        SMALL, "4: {", "4: &red {", "5: {owner: Red,", "5: {<<: *red,", "armies: 5", "Armies: 5"
    )
    assert board_of(merged) == board_of(SMALL)


@pytest.mark.parametrize(
    "name", ["No", "on", "007", "1e3", "Zoë", "[red]", ":smile:", "null", "Big Red"]
)
def test_names_are_text_whatever_they_look_like(name):
    board = board_of(changed(SMALL, "Red", name, "Harbour", name.replace("null", "Null")))
    assert list(board.players) == ["Ada", name, "Blue"]
    assert board.provinces[4].owner == name
    assert board.provinces[1].name == name.replace("null", "Null")
    assert board_of(board_bytes(board)) == board


def test_json_null_is_nobody_even_beside_a_player_called_null():
    content = yaml.safe_load(
        changed(SMALL, "Red", "'null'", "3: {", "3: {owner: null, ", "Harbour", "🐙")
    )
    provinces = board_of(json.dumps(content)).provinces
    assert (provinces[3].owner, provinces[4].owner, provinces[1].name) == (None, "null", "🐙")


def test_manoeuvre_and_other_spellings_of_a_personality():
    text = changed(
        SMALL, "head: 4", "personality: Manoeuvre", "head: 6", "personality: Ultra cautious"
    )
    assert [robot.personality for robot in board_of(text).robots()] == [
        "maneuver",
        "ultra-cautious",
    ]


def test_a_head_may_be_left_out_on_turn_1_and_once_the_robot_owns_nothing():
    assert board_of(changed(SMALL, ", head: 4", "", "turn: 3", "turn: 1")).players["Red"].head == 5
    assert (
        board_of(changed(SMALL, ", head: 6", "", "owner: Blue, ", "")).players["Blue"].head is None
    )


def test_without_libyaml(monkeypatch):
    expected = board_of(ACCENTED)
    monkeypatch.setattr(document, "Loader", yaml.BaseLoader)
    assert board_of(ACCENTED) == expected


def test_a_written_board_reads_the_same_and_keeps_its_notes_types():
    extra = (
        "x-plan: {steps: [1, '2', 0.5, true, null], 'a: b': \"x\\ny\", when: 2026-01-02}\n"
        "notes: |\n  two\n  lines\nrules: {defence_per_worker: 0.000001, robots_keep_head: yes}\n"
        "personalities: {Wild One: {base: berserk, reserve_share: 0.5}}\n"
    )
    text = extra + changed(SMALL, "Harbour", "'a, b', at: [1.5, -2], notes: 'it''s #1'")
    written = board_bytes(board_of(text))
    assert board_of(written)._replace(notes=()) == board_of(text)._replace(notes=())
    before, after = yaml.safe_load(text), yaml.safe_load(written)
    assert (after["x-plan"], after["notes"]) == (before["x-plan"], before["notes"])


@pytest.mark.parametrize(
    "pairs, warning",
    [
        (
            ("[1, 4, 6]", "[1]"),
            "11:31: warning: only one end lists these borders, so they are one-way: "
            "4 to 2 and 6 to 2",
        ),
        (("[1, 4, 6]", "[1, 4, 6, 4]"), "9:29: warning: province 2: neighbour 4 is listed twice"),
        (("home: 6", "home: 5"), "Blue and Red have the same home"),
        (("home: 1", "home: 1, capital: 2"), "Ada does not own its capital"),
        (("turn: 3", "turn: 3\none_way: [[1, 2]]"), "1 to 2, which is not a one-way border"),
        (("turn: 3\n", ""), "the board has no turn"),
        (("Harbour", "Hæg"), "8:14: warning: not UTF-8, so read as Windows-1252"),
    ],
)
def test_warnings(state, pairs, warning):
    state.write_bytes(changed(SMALL, *pairs).encode("cp1252"))
    (line,) = run("check", state).stderr.splitlines()
    assert warning in line


def test_a_one_way_border_that_is_meant_gets_no_warning(state):
    state.write_text(changed(SMALL, "[1, 4, 6]", "[1, 4]") + "one_way: [[6, 2]]\n")
    assert run("check", state).stderr == ""


def test_def_mis_and_eff_are_keys_as_pop_is():
    short = changed(SMALL, "defence:", "MIS: 2, def:", "home: 1,", "home: 1, eff: 70,")
    full = changed(short, "MIS:", "missiles:", "def:", "defence:", "eff:", "effectiveness:")
    assert board_of(short) == board_of(full) != board_of(SMALL)


@pytest.mark.parametrize(
    "typed, password",
    [('!!null "null"', None), ("!!null ''", None), ("!!str null", "null"), ('"null"', "null")],
)
def test_a_tag_says_what_is_null(typed, password):
    board = board_of(changed(SMALL, "home: 1,", f"home: 1, password: {typed},"))
    assert board.players["Ada"].password == password
