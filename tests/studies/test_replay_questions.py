"""What-ifs over a season, narrowing, and reasons."""

import shutil
from pathlib import Path

import pytest

from robotturn import play_turn
from robotturn.formats.board.write import board_bytes
from tests.helpers import SAMPLES, SMALL, contents, edit, run, run_json, words
from tests.positions import opening

ORDERS = "state-003.orders.yaml"


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """Five turns of three kinds of robot, each with its orders file."""
    folder = tmp_path_factory.mktemp("season")
    board = opening(2, 40, ["classic", "auto", "aggressive"], colours=1, seats=5)
    for _ in range(5):
        (path := folder / f"g-{board.turn:03}.yaml").write_bytes(board_bytes(board))
        run("next", path)
        board = play_turn(board, {}).board
    return folder


@pytest.mark.parametrize("asked", ["cautious", "berserk", "red=Maneuver"])
def test_a_what_if_agrees_with_next_on_each_turn_and_sums_them(season, asked):
    before = contents(season)
    content = run_json("replay", season, "--personality", asked)
    assert content["summary"] == {"same": 5} and contents(season) == before
    attacks = {}
    for turn in content["turns"]:
        alone = run_json("next", turn["file"], "--personality", asked)
        assert turn["what_if"] == alone["what_if"]
        for name, robot in alone["players"].items():
            attacks[name] = attacks.get(name, 0) + sum(o["do"] == "attack" for o in robot["orders"])
    changes = [change for turn in content["turns"] for change in turn["what_if"]]
    assert changes and len(content["what_if"]) == (1 if "=" in asked else 3)
    for total in content["what_if"]:
        own = [change for change in changes if change["player"] == total["player"]]
        made = total["attacks"]
        assert total["differing"] == len(own) and made["would"] == attacks[total["player"]]
        assert made["would"] - made["was"] == sum(len(c["would"]) - len(c["was"]) for c in own)


@pytest.mark.parametrize("asked", ["cautious", "berserk", "delay", "incompetent"])
def test_each_change_has_a_reason_and_it_is_the_one_that_next_or_why_gives(season, folder, asked):
    for turn in run_json("replay", season, "--personality", asked)["turns"]:
        alone = run_json("next", turn["file"], "--personality", asked)["players"]
        for change in turn["what_if"]:
            narrowed = ("--robot", change["player"], "--personality", asked)
            shown = words(run("replay", turn["file"], *narrowed).stdout)
            assert "Why " in shown
            for order in alone[change["player"]]["orders"]:
                if order["do"] == "attack":
                    is_new = order["to"] not in change["was"]
                    assert (f"Why #{order['to']} (" in shown) == is_new
                    assert not is_new or order["why"] in shown


def test_a_dropped_attack_is_explained_as_why_does(folder):
    shutil.copy(SAMPLES / "frost.yaml", "state.yaml")
    shown = words(run("replay", ".", "--personality", "Blue=cautious").stdout)
    edit("state.yaml", "head: 6", "personality: cautious")
    cause = run_json("why", "state.yaml", "Blue", 2)["causes"][0]["text"]
    assert f"why not #2? {cause}".lower() in shown.lower()


def test_a_what_if_is_set_against_the_archive_and_changes_no_status(state):
    run("next", state)
    edit(ORDERS, "from: 4, to: 2", "from: 4, to: 3")
    plain = run_json("replay", ".", exit=1)
    content = run_json("replay", ".", "--personality", "classic", exit=1)
    assert content["turns"][0].pop("what_if") == [{"player": "Red", "was": [3], "would": [2]}]
    assert content["turns"] == plain["turns"] and content["summary"] == {"differs": 1}


@pytest.mark.parametrize(
    "asked, cause", [("classic", "needs a head"), ("timid", "no personality called timid")]
)
def test_a_robot_that_cannot_play_so_is_left_out_and_named(state, asked, cause):
    edit(state, "head: 6", "personality: auto")
    later = SMALL.replace("turn: 3", "turn: 4") + "personalities: {timid: {base: cautious}}\n"
    Path("later.yaml").write_text(later)
    done = run("replay", ".", "--personality", f"Blue={asked}")
    assert "leaves out Blue on 1 turn (./state.yaml)" in done.stderr and cause in done.stderr
    assert run_json("replay", ".", "--personality", f"Blue={asked}")["what_if"][0]["turns"] == 1


@pytest.mark.parametrize(
    "args, said",
    [
        (["--personality", "cautios"], "did you mean 'cautious'"),
        (["--personality", "Rde=auto"], "did you mean 'Red'"),
        (["--robot", "Ada"], "Ada is a human"),
        (["--personality", "Red:auto"], "write it as Red=auto"),
        (["--personality", "Red=auto", "--robot", "Green"], "--robot leaves it out"),
        (["--turn", "9"], "there is no turn 9 to replay"),
        (["--turn", "4-2"], "not a turn"),
        (["--turn", "0"], "not a turn"),
        (["--personality", "auto", "--write", "out"], "cannot go with"),
    ],
)
def test_slips_are_refused(season, folder, args, said):
    done = run("replay", season, *args, exit=2)
    assert said in done.stderr and not done.stdout and not contents()


def test_a_personality_from_a_file(season, folder):
    Path("own.yaml").write_text("personalities: {twin: {base: cautious}}")
    own = run_json("replay", season, "--personality", "twin", "--personalities", "own.yaml")
    assert own["turns"] == run_json("replay", season, "--personality", "cautious")["turns"]


def test_narrowing(season):
    turns = run_json("replay", season, "--turn", "2-4", "--robot", "green")["turns"]
    assert [turn["turn"] for turn in turns] == [2, 3, 4]
    assert all(turn["detail"].startswith("Green ") and ";" not in turn["detail"] for turn in turns)


def test_narrowing_hides_no_trouble_of_its_turns_and_shows_no_other(folder):
    shutil.copytree(SAMPLES / "archive", "a")
    edit("a/rime-002.orders.yaml", "population: 48", "population: 44")
    edit("a/rime-004.yaml", "players:", "players: [")
    assert run_json("replay", "a", "--turn", 3)["summary"] == {"same": 1}
    (turn,) = run_json("replay", "a", "--turn", 2, "--robot", "Gold", exit=1)["turns"]
    assert turn["detail"].startswith("Gold, order 2") and turn["detail"].endswith("Gold 17->3")
    assert run_json("replay", "a", "--turn", 4, exit=2)["turns"][0]["turn"] == 4


def test_why_gives_the_reasons_of_the_orders_files(season):
    shown = words(run("replay", season, "--why").stdout)
    for turn in run_json("replay", season, "--why")["turns"]:
        for name, robot in run_json("next", turn["file"], "--dry-run")["players"].items():
            whys = [order["why"] for order in robot["orders"] if order["do"] == "attack"]
            assert [attack["reason"] for attack in turn["robots"][name]["attacks"]] == whys
            character = [robot["character"]["text"]] if robot["character"] else []
            assert all(text in shown for text in (*whys, *character))


def test_turns_with_no_orders_file_always_show_their_attacks(folder):
    for turn in range(3, 263):
        Path(f"{turn}.yaml").write_text(SMALL.replace("turn: 3\n", ""))
    assert run("replay", ".").stdout.count("Red 4->2; Blue 6->2") == 260


@pytest.mark.parametrize(
    "path, edits, said",
    [
        ("state-004.yaml", ("armies: 20", "armies: 2"), "1: armies 20 -> 2"),
        ("state-004.yaml", ("seed: 7", "seed: 5"), "The game: seed"),
        ("state-004.yaml", ("home: 1", "home: 1, stand_in: auto"), "Ada: stand in none -> auto"),
    ],
)
def test_amended_says_what_was_changed_on_the_next_board(state, path, edits, said):
    run("resolve", "--allow-empty", state)
    edit(path, *edits)
    turn = run_json("replay", ".")["turns"][0]
    assert (turn["status"], turn["detail"].splitlines()[1:]) == ("amended", [said])


def test_a_working_copy_that_is_edited_after_advance_is_an_amendment(state):
    run("next", state)
    run("advance", state, "-", input="Red took 2, 24 left\nBlue did not attack 2")
    assert run_json("replay", ".")["turns"][0]["status"] == "same"
    edit(state, "armies: 20", "armies: 2")
    assert run_json("replay", ".")["turns"][0]["detail"].splitlines() == [
        "state.yaml is not the board that this turn led to:",
        "1: armies 20 -> 2",
    ]


def test_an_overridden_robot_is_shown_with_the_moderators_orders(state):
    run("next", state)
    edit(ORDERS, "  Red:\n", "  Red:\n    overridden: true\n", "from: 4, to: 2", "from: 4, to: 3")
    red, _, rest = Path(ORDERS).read_text().partition("  Blue:")
    red = red.replace("province: 2,", "province: 3,").replace("from: 2,", "from: 3,")
    Path(ORDERS).write_text(f"{red}  Blue:{rest}")
    (turn,) = run_json("replay", ".", "--why")["turns"]
    assert turn["detail"].splitlines()[1] == (
        "Red, order 1: given 'attack 3 from 4 with all 31', "
        "the robot's own 'attack 2 from 4 with all 31'"
    )
    (attack,) = turn["robots"]["Red"]["attacks"]
    assert (attack["to"], attack["armies"], attack["defenders"]) == (3, 31, 11)
    assert attack["reason"] == "The moderator gave these orders."
