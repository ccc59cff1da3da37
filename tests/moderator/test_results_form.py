"""`advance --form`, and which attacks need a line."""

from pathlib import Path

import pytest

from robotturn import read_board
from robotturn.game.faults import Refused
from robotturn.results.playing.enter import enter
from robotturn.results.reading.reader import ResultsReader
from tests.helpers import SMALL, board_of, changed, contents, edit, orders_of, override, run

FILLED = ("? 2 from 4, ?", "took 2 from 4, 24", "? 2 from 6, ?", "failed 2 from 6, 9")


@pytest.fixture
def week(state):
    run("next", state)
    return state


def form():
    return run("advance", "state.yaml", "--form").stdout


def lines(text):
    return list(filter(None, (line.partition("#")[0].strip() for line in text.splitlines())))


def advance(text, **options):
    return run("advance", "state.yaml", "-", input=text, **options)


def attack(source, target, armies, **more):
    return {"do": "attack", "from": source, "to": target, "armies": armies, **more}


def test_the_form_writes_nothing_and_is_read_back_once_filled_in(week):
    before, blank = contents(), form()
    assert contents() == before
    assert lines(blank) == ["turn 3", "Red ? 2 from 4, ? left", "Blue ? 2 from 6, ? left"]
    assert blank.count("put the earlier battle for 2 first") == 2
    assert "warning" not in advance(changed(blank, *FILLED)).stderr
    assert read_board(week).provinces[2].owner == "Red"
    run("next", week)
    assert "is for turn 3" in advance(changed(blank, *FILLED), exit=2).stderr


@pytest.mark.parametrize("sheet", ["", "province,owner,armies\n2,Red,9\n4,,5\n"])
@pytest.mark.parametrize(
    "line",
    [
        "Red ? 2 from 4, ? left",
        "Red took 2 from 4, ? left",
        "Red ? 2 from 4, 24 left",
        "Red did not attack 2 from 4, ? left",
        "Red failed at 2 from 4, 3 left, ? back",
        "Ada took ? from ? with ?, ? left",
        "Ada: transform ? in 1",
        "3: population ?, armies 4",
    ],
)
def test_a_blank_that_is_left_is_the_only_fault(week, line, sheet):
    before = contents()
    said = advance(f"turn 3\n{line}\nBlue failed at 2, 19 left\n{sheet}", exit=2).stderr
    faults = [fault for fault in said.splitlines() if "warning" not in fault]
    assert len(faults) == 1 and faults[0].startswith("<stdin>:2:1: replace each ?")
    assert contents() == before


def test_the_form_follows_an_override_with_onward_and_repeated_attacks(week):
    override("Blue")
    override("Red", attack(4, 3, 9), attack(4, 3, 20), attack(3, 1, 5, if_captured=True))
    blank = form()
    assert lines(blank)[1:] == [*["Red ? 3 from 4, ? left"] * 2, "Red ? 1 from 3, ? left"]
    assert "? left   # delete this line if it did not take 3\n" in blank
    filled = blank.replace("? 3 from 4, ?", "failed 3 from 4, 8", 1)
    filled = filled.replace("? 3 from 4, ? left", "failed 3 from 4, 2 left, 15 back")
    assert "or delete the line" in advance(filled, exit=2).stderr
    advance(changed(filled, "Red ? 1 from 3, ? left", ""))
    assert read_board(week).provinces[4].armies == 31 - 9 - 20 + 15


@pytest.mark.parametrize("game", ["thaw", "'3'", "Turn", '"a\\nRed took 2"'])
def test_with_no_attack_the_form_is_the_turns_results_as_it_is(state, game):
    edit(state, "head: 4", "head: none", "head: 6", "head: none", "thaw", game)
    run("next", state)
    assert "No robot attacks" in form() and lines(form()) == ["turn 3"]
    advance(form())
    assert read_board(state).turn == 4


def test_there_is_no_form_without_orders_for_this_board_or_after_the_end(state):
    assert "run next first" in run("advance", state, "--form", exit=2).stderr
    run("next", state)
    edit(state, "armies: 31", "armies: 30")
    assert "another board" in run("advance", state, "--form", exit=2).stderr
    edit(state, "armies: 30", "armies: 31")
    advance(changed(form(), *FILLED) + "1: owner Blue")
    assert not run("advance", state, "--form", exit=3).stdout


@pytest.mark.parametrize(
    "more", ["r.txt", "--force", "--keep-later", "--tab=a", "--also=4=r.txt", "--format=json"]
)
def test_the_form_goes_with_nothing_that_enters_results(week, more):
    Path("r.txt").write_text(changed(form(), *FILLED))
    before, done = contents(), run("advance", week, "--form", more, exit=2)
    assert "--form only prints" in done.stderr and not done.stdout and contents() == before


@pytest.mark.parametrize(
    "edits, order, typed, needs_a_line",
    [
        ((), "attack 2 from 4 with 5", "", True),
        ((), "attack 1 from 3 with 5", "", False),
        (("armies: 31", "armies: 0"), "attack 2 from 4 with 5", "", False),
        (("turn: 3", "turn: 2", "[2, 3, 5]", "[1]"), "attack 1 from 4 with 5", "", False),
        (("3: {", "3: {owner: Red, "), "attack 3 from 4 with 5", "", False),
        (("3: {", "3: {owner: Red, "), "attack 3 from 4 with 5", "Ada took 3 with 9, 2 left", True),
        (("3: {", "3: {owner: Red, "), "attack 3 from 4 with 5", "province,owner\n3,Ada", True),
    ],
)
def test_a_void_attack_needs_a_line_only_if_the_turn_made_it_possible(
    edits, order, typed, needs_a_line
):
    board, robots = board_of(changed(SMALL, *edits)), {"Red": orders_of(order)}
    reader = ResultsReader(board)
    reader.read(typed.encode(), "r")
    if needs_a_line:
        with pytest.raises(Refused, match="no result for 1 robot attack"):
            enter(board, robots, reader.results())
    else:
        enter(board, robots, reader.results())
