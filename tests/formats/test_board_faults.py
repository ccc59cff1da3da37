"""What is refused, where, and in what words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotturn import Refused, plan_turn, read_board
from tests.helpers import SAMPLES, SMALL, board_of, changed, faults_of, run, run_json


@pytest.mark.parametrize(
    "old, new, place, message",
    [
        ("armies: 11", "armies: 11, armies: 12", (10, 39), "'armies' is given twice"),
        ("armies: 11", "armies: 11, Armies: 12", (10, 39), "armies is given twice"),
        ("armies: 11", "armys: 11", (10, 27), "did you mean 'armies'?"),
        ("armies: 11", "armies:11", (10, 27), "needs a space after its colon"),
        ("armies: 11", "armies: ", (10, 27), "not nothing"),
        ("armies: 11", "armies: -1", (10, 35), "cannot be negative"),
        ("armies: 11", "armies: 1.5", (10, 35), "must be a whole number"),
        ("armies: 11", "armies: 1.000", (10, 35), "could mean 1000 or 1"),
        ("armies: 11", "armies: 1,200", (10, 37), "a comma inside { }"),
        ("armies: 11", "armies: 1000001", (10, 35), "over the limit of 1,000,000"),
        ("armies: 11", "armies: " + "9" * 5000, (10, 35), "over the limit of 1,000,000"),
        ("0.3", "nan", (9, 68), "must be a number"),
        ("0.3", "'1,200'", (9, 68), "ambiguous"),
        ("[1, 4]", "[1, 4, 9]", (10, 26), "neighbour 9 does not exist"),
        ("[1, 4]", "[1, 4, 3]", (10, 26), "its own neighbour"),
        ("neighbours: [1, 4], ", "", (10, 3), "neighbours is missing"),
        ("neighbours: [1, 4]", "neigbours: [1, 4]", (10, 7), "did you mean 'neighbours'?"),
        ("owner: Blue", "owner: Bleu", (13, 14), "did you mean 'Blue'?"),
        ("aim: missiles", "aim: misiles", (12, 52), "did you mean 'missiles'?"),
        ("  6: {", "  03: {neighbours: []}\n  6: {", (13, 3), "province 3 is given twice"),
        ("  Red:", "  None: {kind: human}\n  Red:", (5, 3), "cannot be called 'None'"),
        ("  Red:", "  ADA: {kind: human}\n  Red:", (5, 3), "given twice"),
        (", head: 4", "", (5, 3), "head is missing; give the province it last captured (4 or 5)"),
        ("head: 4", "head: 44", (5, 37), "there is no province 44"),
        ("head: 4", "personality: cautios", (5, 44), "did you mean 'cautious'?"),
        ("head: 4", "head: 4, side: Ada", (5, 46), "only a human has a side"),
        ("home: 1", "personality: auto", (4, 35), "use stand_in"),
        ("home: 1", "stand_in: classic", (4, 32), "classic cannot stand in"),
        ("home: 1", "effectiveness: 100", (4, 37), "from 1 to 99"),
        ("home: 1", "password: !abc ", (4, 32), "needs quotes"),
        ("turn: 3", "turn: 0", (2, 7), "from 1 to"),
        ("turn: 3", "turn: 3\nturn_limit: 2", (2, 7), "past the turn_limit"),
        ("turn: 3\n", "", (1, 1), "add one, as in turn: 1"),
        ("turn: 3", "turn: 3\nformat: 2\nfuture: x", (3, 9), "upgrade robotturn"),
        ("turn: 3", f"turn: 3\nseed: {2**63 + 1}", (3, 7), "seed must be from 0"),
        ("turn: 3", "turn: 3\nrules: {entrpy: 1}", (3, 9), "did you mean 'entropy'?"),
        ("turn: 3", "turn: 3\nrules: {population_per_army: 0}", (3, 30), "from 1 to"),
        ("turn: 3", "turn: 3\nresult: {winner: Red}", (3, 18), "cannot be 'Red'"),
        ("turn: 3", "turn: 3\npersonalities: {x: {reserve_share: 2}}", (3, 36), "from 0 to 1"),
        ("turn: 3", "turn: 3\npersonalities: {Auto: {}}", (3, 17), "is taken"),
        ("turn: 3", "turn: 3\nnotes: *gone", (3, 8), "no anchor"),
        ("1200}\n", "1200}\n---\nturn: 4\n", (14, 1), "a second document"),
        ("  3: {", "\t3: {", (10, 1), "a tab is used as indentation"),
        ("  3: {", "   3: {", (10, 4), "indentation does not fit"),
        ("  3: {", " 3: {", (10, 2), "indentation does not fit"),
        ("  3: {", "3: {", (10, 1), "indentation does not fit"),
        ("  Ada: {", "Ada: {", (4, 1), "indentation does not fit"),
        ("  Ada: {", "    Ada: {", (4, 5), "indentation does not fit"),
        ("  1: {", "   1: {", (8, 4), "indentation does not fit"),
        ("  2: {", "   2: {", (9, 4), "indentation does not fit"),
        ("  Blue: {", " Blue: {", (6, 2), "indentation does not fit"),
        ("  3: {", "  3 {", (10, 5), "a colon and a space are missing before this {"),
        ("  3: {", "  3:{", (10, 5), "a colon and a space are missing before this {"),
        ("  Red:", "  Bo {kind: human}\n  Red:", (5, 3), "a colon and a space are missing before"),
        ("  Red:", "  Bo:{kind: human}\n  Red:", (5, 3), "a colon and a space are missing before"),
        ("Harbour", "Pier #4", (8, 18), "# starts a comment"),
        ("armies: 11", "armies 11", (10, 27), "needs a colon, as in 'armies: 11'"),
        ("[1, 4]", "[Harbour, 4]", (10, 19), "province numbers, as in [2, 64], not 'Harbour'"),
        ("turn: 3", "turn: 3\nneutral_growth: 3", (3, 1), "as in rules: {neutral_growth: 3}"),
        ("provinces:", "Cy: {kind: human}\nprovinces:", (7, 1), "if it is a player, indent it"),
        ("1200}\n", "1200}\n7: {neighbours: []}\n", (14, 1), "if it is a province, indent it"),
        ("armies: 11}", "armies: 11", (10, 6), "this { is never closed"),
        ("[1, 4]", "[1, 4", (10, 19), "this [ is never closed"),
        ("Harbour", '"Harbour', (8, 13), "quote is never closed"),
        ("[1, 4],", "[1, 4]", (10, 26), "a comma"),
        ("game: thaw", "game: thaw: part two", (1, 11), "put a name that has a colon in quotes"),
        ("Harbour", "Harbour: east", (8, 20), "a name with a colon needs quotes"),
        ("turn: 3", "turn 3", (2, 1), "a colon and a space are missing"),
        ("game: thaw", "Here is the board\ngame: thaw", (1, 1), "a remark needs a #"),
        ("game: thaw", "```yaml\ngame: thaw", (1, 1), "a code fence"),
        ("Harbour", "Har\x1bbour", (8, 16), "a control character"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_slip_gives_one_fault_at_its_place(old, new, place, message):
    (fault,) = faults_of(changed(SMALL, old, new))
    assert message in fault.message
    assert (fault.file, fault.line, fault.column) == ("b.yaml", *place)


def test_all_faults_come_at_once_in_the_files_order():
    text = changed(SMALL, "owner: Blue", "owner: Bleu", "armies: 11", "armies: -1", ", head: 4", "")
    assert [fault.line for fault in faults_of(text + "colour: red\n")] == [5, 10, 13, 14]


def test_several_broken_lines_come_at_once_and_are_shown():
    faults = faults_of(changed(SMALL, "armies: 20}", "armies: 20", "[4]", "[4", "  Red", "\tRed"))
    assert [fault.line for fault in faults] == [5, 8, 12]
    assert str(faults[1]).endswith("neighbours: [2, 3], armies: 20")


def test_two_passwords_for_one_side():
    text = changed(SMALL, "  Red:", "  Bo: {kind: human, side: ada, password: b}\n  Red:")
    assert "another password" in faults_of(changed(text, "home: 1", "password: a"))[0].message


BOMB = "x-0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "the file is empty"),
        ("{\\rtf1\\ansi turn: 3}", "rich text; save it as plain text"),
        ("- 1\n- 2", "the file holds a list"),
        ("kind: orders\nplayers: {}", "this is an orders file, not a board"),
        ("notes: " + "[" * 100_000, "limit of 20 deep"),
        ("a: &a " + "[" * 15 + "]" * 15 + "\nb: " + "[" * 15 + "*a" + "]" * 15, "limit of 20 deep"),
        (BOMB + SMALL, "limit of 1,000,000 values"),
        (
            "players: {A: {}}\nprovinces:\n" + "".join(f" {n}: 0\n" for n in range(20_001)),
            "limit of 20,000",
        ),
        ("players:\n" + "".join(f" p{n}: 0\n" for n in range(1001)), "limit of 1,000"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "this is not text"),
        ("game: Zoë\n".encode() + "notes: Zoë".encode("cp1252"), "mixes UTF-8"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_whole_files_that_are_refused(text, message):
    assert any(message in fault.message for fault in faults_of(text))


def test_a_file_over_16_mb_and_a_missing_one(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (16 * 2**20 + 1))
    with pytest.raises(Refused, match="limit of 16 MB"):
        read_board(tmp_path / "big.yaml")
    with pytest.raises(Refused, match="gone.yaml: cannot be read: no such file"):
        read_board(tmp_path / "gone.yaml")


SPLINTERS = [
    *"{}[],:#&*!|>'\"%@`?-\t\n\\0.",
    ": ",
    "- ",
    "<<: ",
    "&a ",
    "*a",
    "null",
    "\x00",
    "²",
    "é",
    "---\n",
    "[]",
    "{}",
]
TEXTS = [SMALL + "one_way: [[1, 2]]\nrules: {entropy: 1}\n", (SAMPLES / "frost.yaml").read_text()]


@pytest.mark.slow
@settings(max_examples=2000)
@given(
    st.sampled_from(TEXTS),
    st.lists(
        st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(["", *SPLINTERS])),
        min_size=1,
        max_size=3,
    ),
)
def test_a_mutated_file_is_read_or_refused_with_its_place(text, edits):
    for where, cut, splinter in edits:
        start = where * len(text) // 1000
        text = text[:start] + splinter + text[start + cut :]
    try:
        board = board_of(text)
    except Refused as refusal:
        assert refusal.faults
        for fault in refusal.faults:
            assert 1 <= fault.line <= text.count("\n") + 2
            assert fault.column >= 1
            assert fault.message != "this is not YAML"
    else:
        assert list(plan_turn(board).players) == [robot.name for robot in board.robots()]


def test_a_repeated_fault_is_printed_once_but_listed_each_time(state):
    lines = "".join(f"  {n}: {{neighbours: [], armys: 1}}\n" for n in (*range(7, 27), 30))
    state.write_text(SMALL + lines.replace("  30", "  28: {neighbours: [], armies: x}\n  30"))
    first, other = run("check", state, exit=2).stderr.splitlines()
    assert first.endswith("did you mean 'armies'? (21 times: lines 14 to 33 and 35)")
    assert "province 28" in other
    assert (
        len(run_json("check", state, exit=2)["faults"]) == len(faults_of(state.read_text())) == 22
    )


def test_among_a_thousand_names_only_the_first_faults_get_the_nearest():
    players = "".join(f"  Commander {n}: {{kind: human}}\n" for n in range(1000))
    lands = "".join(f"  {n}: {{neighbours: [], owner: Comander {n}}}\n" for n in range(701, 761))
    first, *_, last = faults_of(f"turn: 1\nplayers:\n{players}provinces:\n{lands}")
    assert "did you mean 'Commander 701'?" in str(first)
    assert "'Comander 760' is not a player; use Commander 0, " in str(last)


def test_one_slip_that_is_repeated_keeps_its_hint():
    players = "".join(f"  Commander {n}: {{kind: human}}\n" for n in range(1000))
    lands = "".join(f"  {n}: {{neighbours: [], owner: Comander 701}}\n" for n in range(1, 61))
    faults = faults_of(f"turn: 1\nplayers:\n{players}provinces:\n{lands}")
    assert [f.message.endswith("did you mean 'Commander 701'?") for f in faults] == [True] * 60


@pytest.mark.parametrize("typed", ["state.yaml", "state.yml", "state", "."])
def test_a_board_that_notepad_has_renamed_is_named(folder, typed):
    (folder / "state.yaml.txt").write_text(SMALL)
    assert "state.yaml.txt" in run("next", typed, exit=2).stderr


def test_a_multiplier_that_the_ceiling_cuts_off_gets_a_warning(state):
    own = "personalities: {a: {base: cautious, aggression_multiplier: 3}, b: {base: berserk}}\n"
    state.write_text(SMALL + own)
    (warning,) = run_json("check", state)["warnings"]
    assert "capped at 0.75; raise aggression_ceiling too" in warning["message"]
