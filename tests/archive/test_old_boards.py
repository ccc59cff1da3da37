"""Piles of boards as people kept them, through `replay` and `history`."""

import gzip
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from robotturn.archive.names import bare_turn, stated_turn
from robotturn.cli import COMMANDS
from robotturn.studies import pool
from tests.docs.shell import Shell, fenced
from tests.helpers import SAMPLES, SMALL, contents, edit, run, run_json, words

ATTACKS = ["Red 6->4; Blue 10->8", "Red 4->2; Blue 8->3", "Red 2->1", "Red 1->3"]
USUAL = ["Turn 1.yaml", "Turn 2.yaml", "Turn 3.yaml", "Turn 4.yaml"]


def pile(names=USUAL, with_turns=False, game="game: sleet\n"):
    """The sample's boards under these names; None loses one."""
    for turn, name in enumerate(names, 1):
        text = (SAMPLES / f"old-boards/Turn {turn}.yaml").read_text()
        if name:
            Path(name).write_text(
                f"turn: {turn}\n" * with_turns + text.replace("game: sleet\n", game)
            )


def replayed(*args, exit=0):
    turns = run_json("replay", *args, exit=exit)["turns"]
    return [(turn["turn"], turn["detail"].splitlines()[0]) for turn in turns]


def warnings(*args, exit=0):
    turns = run_json("replay", *args, exit=exit)["turns"]
    return {turn["turn"]: turn["warnings"] for turn in turns if "warnings" in turn}


def told(*args):
    return [turn["turn"] for turn in run_json("history", *args)["turns"]]


@pytest.mark.parametrize(
    "name, game, turn",
    [
        *((name, None, 3) for name in ("Turn 3", "turn03", "t3", "3", "x-003", "board_3")),
        *((name, None, 3) for name in ("wok12-turn3", "Turn 3 (2)", "2019-05-01 T3", "Round #3")),
        ("wok12_3", "WOK 12", 3),
        ("12", "WOK 12", 12),
        ("frost3", None, 3),
        ("Week 3", "Duel 3", 3),
        ("frost-3", "frost", 3),
        ("duel7_2", "g2", None),
        ("state (1)", None, None),
        *((name, None, None) for name in ("wok12_3", "2019", "2019-05-01", "state", "turn 0")),
        ("turn 3 and turn 4", None, None),
        ("wok12", "WOK 12", None),
    ],
)
def test_the_turn_in_a_name(name, game, turn):
    assert (stated_turn(f"a7/{name}.yaml") or bare_turn(f"a7/{name}.yaml", game)) == turn


@pytest.mark.parametrize("game", ["game: sleet\n", ""])
@pytest.mark.parametrize(
    "names, with_turns",
    [
        (USUAL, False),
        (["turn1.yaml", "turn2.yaml", "turn3.yaml", "turn4.yaml"], True),
        (["t1.yml", "Turn 2.YAML", "board_3.yaml", "x-004.yaml"], False),
        (["start.yaml", "before the storm.yaml", "zero hour.yaml", "aftermath.yaml"], True),
    ],
)
def test_both_commands_find_every_turn_in_order(folder, names, with_turns, game):
    pile(names, with_turns, game)
    before = contents()
    assert replayed(".") == list(enumerate(ATTACKS, 1))
    assert told(".") == told(names[1]) == [1, 2, 3, 4]
    assert replayed(names[2]) == replayed(".", "--turn", 3) == [(3, ATTACKS[2])]
    assert contents() == before


def test_turn_10_comes_after_turn_9(folder):
    for number in (2, 10, 9):
        Path(f"week{number}").mkdir()
        Path(f"turn{number}.yaml").write_text(SMALL.replace("turn: 3\n", ""))
        Path(f"week{number}/state.yaml").write_text(SMALL.replace("turn: 3", f"turn: {number}"))
    assert [turn for turn, _ in replayed(".")] == [2, 9, 10, 2, 9, 10]


def test_what_was_worked_out_is_said_in_every_form(folder):
    pile()
    heads = "heads from the boards before: Red 2, Blue none"
    assert run_json("replay", ".")["turns"][2]["detail"].splitlines()[1:] == [
        heads,
        "turn from the file's name",
    ]
    assert run_json("history", ".")["turns"][2]["notes"] == ["turn from the file's name", heads]
    assert heads in run("replay", ".", "--format", "csv").stderr
    assert heads in run("replay", ".", "--format", "markdown", "--why").stdout
    assert heads.capitalize()[:20] in run("history", ".").stdout


def test_any_number_of_jobs_gives_the_same_heads(folder, monkeypatch):
    pile()
    monkeypatch.setattr(pool, "_TRIAL", 0)
    monkeypatch.setattr(pool, "_PAYS", 0)
    assert replayed(".", "--jobs", 2) == list(enumerate(ATTACKS, 1))


def test_a_head_in_doubt_is_refused_with_the_choices_until_one_board_has_it(folder):
    pile()
    edit(USUAL[2], "[3, 9, 10], armies: 0", "[3, 9, 10], armies: 9")
    for name in USUAL:
        Path(name).write_text(re.sub(r", effectiveness: \d+", "", Path(name).read_text()))
    turns = run_json("replay", ".", exit=2)["turns"]
    assert [turn["status"] for turn in turns[:3]] == ["unrecorded", "unrecorded", "refused"]
    choices = "Blue: head is missing, and could be 8 or none, as it did not take 3 on turn 2"
    assert turns[2]["turn"] == 3 and f"Turn 3.yaml:5:3: {choices}" in turns[2]["detail"]
    assert choices in run("history", ".").stderr and told(".") == [1, 2, 3, 4]
    edit(USUAL[2], "home: 10", "home: 10, head: none")
    assert replayed(".") == list(enumerate(ATTACKS, 1))


def test_a_lost_board(folder):
    pile([USUAL[0], None, *USUAL[2:]])
    assert "Blue: head is missing, and could be 8, 10 or none" in replayed(".", exit=2)[1][1]
    edit(USUAL[2], "home: 10", "home: 10, head: none")
    assert replayed(".") == [(1, ATTACKS[0]), (3, ATTACKS[2]), (4, ATTACKS[3])]
    assert warnings(".") == {1: ["no board was found for turn 2"]}
    first = run_json("history", ".")["turns"][0]
    assert first["played"] and "there is no board of turn 2" in first["notes"]


def test_the_first_board_of_a_pile_is_never_guessed(folder):
    pile([None, *USUAL[1:]])
    turns = replayed(".", exit=2)
    assert "Red: head is missing, and could be 4, 6 or none" in turns[0][1]


def test_a_copy_is_replayed_beside_its_turn_and_named_by_history(folder):
    pile()
    shutil.copy(USUAL[2], "Turn 3 - Copy.yaml")
    assert [turn for turn, _ in replayed(".")] == [1, 2, 3, 3, 4]
    assert warnings(".") == {3: ["a second board of turn 3, beside Turn 3.yaml"]}
    assert "Turn 3 - Copy.yaml: turn 3 is told from Turn 3.yaml" in run("history", ".").stderr
    assert told(".") == [1, 2, 3, 4]


@pytest.mark.parametrize("game", ["game: hail\n", ""])
def test_two_games_in_one_folder_stay_apart(folder, game):
    pile([f"a{n}.yaml" for n in range(1, 5)], game=game and "game: sleet\n")
    pile([f"b{n}.yaml" for n in range(1, 5)], game=game)
    for n in range(1, 5):
        edit(f"b{n}.yaml", "Red", "Gold")
    attacks = [*ATTACKS, *(told.replace("Red", "Gold") for told in ATTACKS)]
    assert [detail for _, detail in replayed(".")] == attacks
    assert "a4.yaml or b4.yaml" in run("history", ".", exit=2).stderr
    assert told("b2.yaml") == [1, 2, 3, 4] and "Red" not in run("history", "b2.yaml").stdout


def test_a_slip_in_the_games_name_does_not_split_it(folder):
    pile()
    edit(USUAL[1], "game: sleet", "game: Sleet, turn 2")
    assert replayed(".") == list(enumerate(ATTACKS, 1)) and told(".") == [1, 2, 3, 4]


def test_copies_do_not_swell_the_sums(folder):
    pile()
    asked = ("replay", ".", "--personality", "Red=cautious")
    sums = run_json(*asked)["what_if"]
    shutil.copytree(".", "backup")
    shutil.copy(USUAL[1], "Turn 2 (1).yaml")
    assert run_json(*asked)["what_if"] == sums
    assert "3 of 4 turns, not counting 5 more boards" in words(run(*asked).stdout)


def test_two_boards_that_disagree_are_both_named(folder):
    pile()
    shutil.copy(USUAL[1], "Turn 2 corrected.yaml")
    edit(
        "Turn 2 corrected.yaml", "[2, 5, 6], armies", "[2, 5, 6], x-was", "2: {", "2: {owner: Red, "
    )
    assert (
        "Turn 2.yaml and Turn 2 corrected.yaml disagree" in replayed(".", "--turn", 3, exit=2)[0][1]
    )


def test_a_capture_against_the_rules_is_told_on_the_turn_that_made_it(folder):
    pile([*USUAL[:3], None])
    edit(USUAL[2], "2: {owner: Red, ", "2: {", "7: {", "7: {owner: Red, ")
    said = "on the next board Red holds 7, which these orders do not attack"
    assert warnings(".") == warnings(".", "--turn", 2, "--robot", "Red") == {2: [said]}
    assert not warnings(".", "--robot", "Blue")
    assert said in words(run("replay", ".", "--turn", 2, "--why").stdout.replace("|", ""))


def test_a_head_that_was_not_brought_up_to_date(folder):
    pile([*USUAL[:3], None])
    edit(USUAL[2], "home: 6", "home: 6, head: 4")
    assert warnings(".") == {3: ["Red took 2 last turn, so that should be its head, not 4"]}


def test_a_later_board_that_is_named_as_turn_1(folder):
    pile([None, "turn 1.yaml"])
    assert "is this really the start of turn 1?" in warnings(".")[1][0]


def test_history_gives_the_classic_robots_attacks_but_not_to_a_player(folder):
    pile()
    lost = "By the rules, Blue's orders were to attack 3 from 8."
    assert lost in run_json("history", ".")["turns"][1]["story"]
    assert told(".", "--turn", "2-3") == [2, 3]
    hers = run("history", ".", "--player", "Ada", "--format", "json").stdout
    assert "head" not in hers and "orders" not in hers


def test_old_boards_go_on_into_an_archive(folder):
    pile(with_turns=True)
    edit(USUAL[3], "home: 6", "home: 6, head: 1", "home: 10", "home: 10, head: none")
    run("next", USUAL[3])
    assert run_json("replay", ".")["summary"] == {"same": 1, "unrecorded": 3}
    assert run_json("history", ".")["turns"][3]["robots"]["Red"]["orders"]
    assert "Turn 4.yaml: the archive has the same board" in run("replay", ".").stderr


def test_the_boards_own_turn_wins_and_the_clash_is_told(folder):
    Path("Turn 4.yaml").write_text(SMALL)
    (turn,) = run_json("replay", ".")["turns"]
    assert (
        turn["turn"] == 3 and "name says turn 4, but the board is at turn 3" in turn["warnings"][0]
    )


def test_a_working_copy_that_never_had_a_turn(folder):
    Path("game12.yaml").write_text(SMALL.replace("turn: 3\n", ""))
    run("next", "game12.yaml", "--turn", 3)
    assert run_json("replay", ".")["summary"] == {"same": 1} and told(".") == [3]
    edit("game12.yaml", "armies: 20", "armies: 25")
    assert "has no turn" in replayed(".", exit=2)[1][1]


def test_a_broken_board_is_named_and_does_not_stop_history(folder):
    pile()
    Path("draft 7.yaml").write_text("provinces: {1: [")
    assert told(".") == [1, 2, 3, 4] and "passed over ./draft 7.yaml" in run("history", ".").stderr
    edit(USUAL[0], "armies: 24", "armies: many")
    assert "Turn 1.yaml:7" in run("history", ".").stderr and told(".") == [2, 3, 4]
    run("history", ".", "--turn", 1, exit=2)
    assert told(".", "--turn", 4) == [4]


@pytest.mark.parametrize("command", ["replay", "history"])
def test_what_looks_like_a_board_is_named(folder, command):
    pile()
    Path("Turn 5.yaml.txt").write_text(SMALL, encoding="utf-16")
    Path("nested.yaml").write_text("board:\n" + re.sub("(?m)^", "  ", SMALL))
    Path("Turn 6.yaml").write_text("")
    Path("board.schema.json").write_text(run("schema").stdout)
    Path("notes.txt").write_text("Provinces: Red has too many.\n")
    zipfile.ZipFile("more.zip", "w").close()
    said = run(command, ".").stderr
    assert "./Turn 5.yaml.txt: only a name that ends in .yaml" in said
    assert "./nested.yaml" in said and "./Turn 6.yaml" in said and "schema" not in said
    assert re.search("more.zip.*unpack it", said) and "notes.txt" not in said


def test_files_that_are_named_are_read_whatever_they_end_in(folder):
    names = [f"turn{n}.txt" for n in range(1, 5)]
    pile(names)
    assert replayed(*names) == replayed(".", *names) == list(enumerate(ATTACKS, 1))
    assert not run("replay", ".", *names).stderr


@pytest.mark.parametrize("command", ["replay", "history", "next"])
def test_a_packed_file_is_to_be_unpacked(folder, command):
    with zipfile.ZipFile("old.zip", "w") as packed:
        packed.writestr("Turn 3.yaml", SMALL)
    shutil.copy("old.zip", "board.docx")
    Path("old.gz").write_bytes(gzip.compress(SMALL.encode()))
    for name, advice in (("old.zip", "unpack"), ("old.gz", "unpack"), ("board.docx", "office")):
        done = run(command, name, exit=2)
        assert advice in done.output and "UTF-8" not in done.output


@pytest.mark.parametrize(
    "command", sorted({*COMMANDS} - {"new", "schema", "personalities", "arena"})
)
def test_only_a_command_that_takes_the_turn_as_an_option_advises_it(state, command):
    edit(state, "turn: 3\n", "")
    keys = "from: a@example.org", "moderator: b@example.org", "deadline: sunday 18:00"
    Path("host.yaml").write_text("\n".join((*keys, "receive: in", "send: out")))
    more = {
        "override": [state, "Red", "hold"],
        "why": [state, "Red"],
        "map": [state, "-o", "m.svg"],
        "host": ["status", "."],
    }
    done = run(command, *more.get(command, [state]), exit=0 if command == "check" else 2)
    said = words(done.output.replace("|", ""))
    assert "the board has no turn" in said
    assert ("--turn" in said) == (command not in ("replay", "history", "host"))


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_docs_way_to_take_boards_out_of_git(folder):
    shell = Shell(folder)
    commit = "git add state.yaml && git -c user.name=A -c user.email=a@example.org commit -qm x"
    assert shell.run("git init -q")[0] == 0
    for turn in range(1, 5):
        text = f"turn: {turn}\n" + (SAMPLES / f"old-boards/Turn {turn}.yaml").read_text()
        for version in (text + "a slip", text):
            Path("state.yaml").write_text(version)
            assert shell.run(commit)[0] == 0
    code, printed = shell.run(fenced("docs/replay.md", "sh")[0])
    assert code == 0 and printed.endswith("4 turns: 4 unrecorded\n")
    assert replayed("old") == list(enumerate(ATTACKS, 1))


def test_a_damaged_orders_file_or_record_is_named_and_does_not_stop_history(state):
    run("resolve", state, "--allow-empty")
    for name in ("state-003.orders.yaml", "state-003.record.yaml"):
        Path(name).write_text("players: [")
        done = run("history", ".", "--all", "-o", "-")
        assert name in done.stderr and told(".") == [3, 4]
