"""The main table, a what-if, and the mail."""

import io
import re
import shutil
from email import message_from_bytes
from email.policy import default
from pathlib import Path
from statistics import median

import pytest
from rich.cells import cell_len

from robotturn import plan_turn, read_board
from robotturn.formats.board.write import board_bytes
from robotturn.game.personalities import FIXED_TYPES
from robotturn.pages.orders import moves, table_page
from robotturn.render.terminal import as_table
from tests.docs.picture import on_terminal
from tests.helpers import SAMPLES, board_of, changed, edit, run, run_json, sketch, spawn, words
from tests.positions import opening, played

FROST = SAMPLES / "frost.yaml"
LONG_NAMES = (
    *("Pinewood", "The Northwest Territory of Pinewood", "Teal", "Grand Duchy of Teal"),
    *("Ada", "Adelaide Featherstonehaugh", "Bridge", "漢字" * 12),
)


def table(board, width, colour=False):
    return on_terminal(table_page(board, plan_turn(board)), width, colour)


def line_with(text, *parts):
    (line,) = (line for line in text.splitlines() if all(part in line for part in parts))
    return line


@pytest.mark.parametrize("width", [60, 80, 120])
@pytest.mark.parametrize("names", [(), LONG_NAMES], ids=["short", "long"])
def test_an_attack_is_one_line_and_its_reason_is_whole_below_it(width, names):
    board = board_of(changed(FROST.read_text(), *names))
    drawn = table(board, width)
    assert "\x1b" not in drawn and max(map(cell_len, drawn.splitlines())) <= width
    for decision in plan_turn(board).players.values():
        for attack, why in zip(decision.prospects, decision.whys.values(), strict=False):
            forces = f" {attack.attackers} v {attack.defenders} "
            assert re.search(rf"\b{attack.source} .* {attack.target} .*{forces} *>?\d+%", drawn)
            below = re.sub(r"(?m)^\S.*?  ", "", drawn.partition(forces)[2])
            assert why in words(below)


def test_people_long_odds_and_collisions_show_without_colour_and_with_it():
    board = board_of(changed(FROST.read_text(), "armies: 10,", "armies: 6,"))
    drawn = table(board, 100)
    assert drawn.splitlines()[1] == "Under attack: *Ada* in #3"
    assert line_with(drawn, "31 v 13").endswith(">99%  meets Blue")
    assert line_with(drawn, "6 v 13").endswith("%  long shot, meets Red")
    assert line_with(drawn, "21 v 13").endswith("99%") and "*Ada*" in line_with(drawn, "35 v 12")
    coloured = table(board, 100, colour=True)
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == drawn
    odds = (line_with(coloured, forces) for forces in ("6 v 13", "21 v 13"))
    assert len({re.search(r"\[([\d;]+)m *\d+%", line)[1] for line in odds}) == 2


@pytest.mark.parametrize("width", [30, 60, 80, 140])
def test_no_figure_is_cut_on_a_terminal_of_any_width(width):
    huge = ("armies: 31", "armies: 1000000", "13, population: 104", "999999")
    drawn = table(board_of(changed(FROST.read_text(), *huge)), width)
    assert max(map(cell_len, drawn.splitlines())) <= max(width, 50)
    assert "1000000 v 999999" in drawn and "cornered" in drawn


@pytest.mark.parametrize("name", [None, "Fen", "Northwest Territory"])
def test_six_classic_robots_fit_30_lines(folder, name):
    for seed in range(8):
        board = played(opening(seed, 40), seed % 4)
        named = {number: p._replace(name=name) for number, p in board.provinces.items()}
        Path("board.yaml").write_bytes(board_bytes(board._replace(provinces=named)))
        drawn = run("next", "board.yaml", "--dry-run").stdout
        assert drawn.count("classic") >= 6 and len(drawn.splitlines()) <= 30, drawn
        assert drawn.isascii()


@pytest.mark.slow
def test_four_personalities_take_few_lines_and_always_the_same_form():
    lengths = []
    for seed in range(6):
        kinds = ["auto", *list(FIXED_TYPES)[seed : seed + 3]]
        board = opening(seed, 70, kinds, colours=3)._replace(turn_limit=20)
        for _ in range(10):
            plan = plan_turn(board)
            lines = as_table(table_page(board, plan), io.StringIO()).splitlines()
            assert len(plan.players) == 4
            for name, decision in plan.players.items():
                assert (
                    sum(line.startswith(f"{name} ({decision.personality}") for line in lines) == 1
                )
                assert all(f"    {why}" in lines for why in decision.attack_reasons)
            lengths.append(len(lines))
            board = played(board, 1)
    assert median(lengths) <= 32


@pytest.mark.parametrize(
    "effectiveness, held, cause",
    [
        (46, "Ada 41", "effectiveness 46 v 99"),
        (99, {"is": "Ada 41", "defence": 1.2}, "defence 1.2"),
        (99, "neutral 90", "effectiveness 99 v 50"),
        (99, "Ada 41", ""),
    ],
)
def test_odds_that_surprise_show_their_cause(effectiveness, held, cause):
    red = {"kind": "robot", "head": 1, "effectiveness": effectiveness}
    board = sketch({"Ada": "human", "Red": red}, {1: "Red 77", 2: held, 9: "Ada 1"}, "1-2")
    notes = line_with(table(board, 80), "77 v").partition("%")[2]
    assert notes.endswith(cause) and bool(notes) == bool(cause)


def test_brief_is_the_heading_and_the_rows_and_files_the_same_orders(folder):
    shutil.copy(FROST, ".")
    brief = run("next", "frost.yaml", "--brief").stdout.splitlines()
    full = run("next", "frost.yaml").stdout.splitlines()
    rows = [line for line in full[5:-1] if line and not line.startswith("    ")]
    assert brief[:3] == full[:3] and brief[5:] == rows and len(rows) == 10
    assert run("next", FROST, "-o", "-").stdout == Path("frost-004.orders.yaml").read_text()


def test_brief_may_keep_to_one_robot_and_says_how_a_what_if_differs():
    shown = run("next", FROST, "--brief", "--robot", "Teal", "--personality", "Teal=berserk").stdout
    said = [line for line in shown.splitlines() if re.match(r" {4}\S", line)]
    assert said == ["    In the real turn, as cautious, it attacks #11."] and "Red" not in shown


@pytest.mark.parametrize("more", [["--why"], ["--format", "csv"], ["--public"]])
def test_brief_is_only_for_the_table(more):
    assert "--brief" in run("next", FROST, "--dry-run", "--brief", *more, exit=2).stderr


def test_moves_and_lesser_causes_are_only_under_why():
    plain, full = (words(run("next", FROST, "--dry-run", *more).stdout) for more in ((), ["--why"]))
    for told in ("oves 28 armies from #", "#11, not #10: "):
        assert told in full and told not in plain


def test_a_relay_is_told_from_where_the_armies_start():
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
    provinces = {1: "Red 80", 2: "Red 0", 3: "Red 5", 4: "Red 0", 5: "Red 0", 6: "Ada 9"}
    (told,) = moves(plan_turn(sketch(players, provinces, "1-2 2-3 3-4 4-5 5-6")).players["Red"])
    assert told.startswith("Moves 80 armies from #1 to #4 by way of #2 and #3, arriving with 85.")


@pytest.mark.parametrize("personality", ["classic", "average"])
def test_a_head_that_cannot_move_armies_back_says_why(personality):
    players = {"Ada": "human", "Red": {"kind": "robot", "head": 1, "personality": personality}}
    provinces = {1: "Red 60", 2: {"is": "neutral 2", "population": 120}, 9: "Ada 1"}
    board = sketch(players, provinces, "1>2", rules={"robots_keep_head": True})
    assert table(board, 120).count("The border is one-way, so no armies move back.") == 1


def test_a_colours_name_is_never_cut_down_to_anothers():
    drawn = table(board_of(changed(FROST.read_text(), "Ada", "Player C 2", *LONG_NAMES[:2])), 60)
    assert "*Player C…" not in drawn and re.search(r"\b2\*", drawn.partition("3 Mill")[2])


def test_the_footnote_and_the_coefficients_are_only_under_why():
    plain, full = (words(run("next", FROST, "--dry-run", *more).stdout) for more in ((), ["--why"]))
    for told in ("Odds are by house rules", "transforms 48 population", "reserve share 0.3"):
        assert told in full and told not in plain


@pytest.mark.parametrize("form", ["table", "text"])
def test_a_what_if_says_how_it_differs(form):
    what_ifs = ("--personality", "Teal=berserk", "--personality", "Grey=aggressive")
    told = words(run("next", FROST, *what_ifs, "--format", form).stdout.replace("#", ""))
    assert told.startswith("frost, turn 4, a what-if: ")
    assert told.count("In the real turn") == 2
    assert "In the real turn, as cautious, it attacks 11." in told
    assert "In the real turn, as auto, it does the same." in told
    assert run_json("next", FROST, *what_ifs)["what_if"] == [
        {"player": "Teal", "was": [11], "would": [10, 3, 1]}
    ]


def test_a_what_if_is_set_beside_the_orders_that_were_really_given(folder):
    shutil.copy(FROST, ".")
    run("next", "frost.yaml")
    edit("frost-004.orders.yaml", "from: 12, to: 11, armies: 21", "from: 12, to: 11, armies: 9")
    edit("frost-004.orders.yaml", "  Teal:\n", "  Teal:\n    overridden: true\n")
    told = words(run("next", "frost.yaml", "--personality", "Teal=cautious").stdout)
    assert "same targets, but orders 'attack 11 from 12 with 9' in place of" in told


def test_the_text_starts_with_a_comment_for_each_robot():
    text = run("next", FROST, "--dry-run", "--format", "text").stdout
    assert text.splitlines()[:6] == [
        "# frost, turn 4: 4 of 5 robots attack",
        "# Red: attacks #2 (neutral, meets Blue)",
        "# Blue: attacks #2 (neutral, meets Red)",
        "# Gold: cornered",
        "# Teal: attacks #11 (neutral)",
        "# Grey: attacks #3 (Ada) and #10 (neutral)",
    ]
    whys = [why for d in plan_turn(read_board(FROST)).players.values() for why in d.attack_reasons]
    assert len(whys) == 5 and all(why in words(re.sub("(?m)^#", "", text)) for why in whys)


def test_orders_only_is_the_text_less_its_comments():
    text = ("next", FROST, "--dry-run", "--format", "text")
    bare = run(*text, "--orders-only").stdout
    assert bare == re.sub(r"(?m)^#.*\n|  #.*", "", run(*text, "--why").stdout).lstrip()
    assert bare.startswith("orders for Red, turn 4\nattack 2 from 4 with all 31\n")
    email = (*text[:-1], "email", "--to", "referee@example.org", "--orders-only")
    mail = message_from_bytes(run(*email).stdout_bytes, policy=default)
    assert not mail.is_multipart() and mail.get_content() == bare


@pytest.mark.parametrize(
    "more, message",
    [
        ((), "needs --format text"),
        (("--format", "json"), "needs --format text"),
        (("--format", "text", "--why"), "cannot go with --why"),
    ],
)
def test_orders_only_goes_only_with_a_mail(state, more, message):
    assert message in run("next", state, "--orders-only", *more, exit=2).stderr
    assert not Path("state-003.orders.yaml").exists()


@pytest.mark.parametrize(
    "command",
    [
        ["replay", "."],
        ["forecast", "frost.yaml", "--runs", "2"],
        ["arena", "auto", "delay", "--games", "2", "--turns", "2", "--as-robot"],
    ],
    ids=lambda command: command[0],
)
def test_what_shows_no_reason_works_none_out(folder, command):
    shutil.copy(FROST, ".")
    done = spawn(*command, "--jobs", 1, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = done.stderr.decode()
    assert "robotturn.robots.planner" in imported and "robotturn.robots.reasons" not in imported


@pytest.mark.parametrize(
    "typed", ["#10: population 40", "#99: armies 3", "10: population 40, #7: armies 30"]
)
def test_a_province_copied_from_a_reason_is_not_lost_from_the_results(folder, typed):
    shutil.copy(FROST, ".")
    run("next", "frost.yaml")
    Path("results.txt").write_text(typed)
    refusal = words(run("advance", "frost.yaml", "results.txt", exit=2).stderr)
    assert re.search(r"the # of #(\d+) starts a comment; write \1 without it", refusal)


def test_an_override_takes_a_province_as_a_reason_writes_it(folder):
    shutil.copy(FROST, ".")
    assert "attack 3 from 4" in run("override", "frost.yaml", "Red", "attack #3").stdout
    assert "Red (classic, overridden) attacks #3." in run("why", "frost.yaml", "Red").stdout


@pytest.mark.parametrize(
    "typed, name", [('"Outpost #1"', "Outpost #1"), ('Fort "Hope"', 'Fort "Hope"')]
)
def test_results_take_off_only_quotes_that_are_round_a_whole_name(folder, typed, name):
    shutil.copy(FROST, ".")
    run("next", "frost.yaml")
    results = (SAMPLES / "results.txt").read_text() + f"10: name {typed} # renamed\n"
    Path("results.txt").write_text(results)
    run("advance", "frost.yaml", "results.txt")
    assert read_board("frost.yaml").provinces[10].name == name


def test_an_override_tells_a_name_with_a_hash_from_a_marked_province(folder):
    Path("frost.yaml").write_text(changed(FROST.read_text(), "name: Mill", 'name: "Mill #2"'))
    assert "attack 3 from 4" in run("override", "frost.yaml", "Red", "attack Mill #2").stdout
