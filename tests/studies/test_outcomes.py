"""The CSV says what came of each attack, and nothing that the record does not."""

import pytest

from robotturn import Order
from robotturn.formats.record_file import read_record
from robotturn.game.decisions import Decision
from robotturn.game.odds import prospects
from robotturn.game.orders import never_carried_out
from robotturn.pages.sheet import attack_rows
from tests.helpers import ROOT, SMALL, board_of, edit, override, run
from tests.views.test_take_away import rows

RELEASED = ROOT / "tests/cases/released"


def attack(source, target, armies, **keys):
    return {"do": "attack", "from": source, "to": target, "armies": armies, **keys}


CHAIN = attack(4, 3, 31), {"do": "attack", "from": 3, "to": 1, "all": True, "if_captured": True}


def of_red(*keys, exit=0):
    found = rows("replay", ".", "--turn", 3, "--robot", "Red", exit=exit)
    return [" ".join(row[key] or "-" for key in keys) for row in found]


def order(state, *orders):
    edit(state, "head: 4", "personality: average", "armies: 1200", "armies: 0")
    run("next", state)
    override("Red", *orders)


@pytest.mark.parametrize("game", ["1.0.0/free", "1.1.0/free", "1.2.0/free"])
def test_a_played_game_has_its_records_battles_and_void_attacks(game):
    found = [row for row in rows("replay", RELEASED / game) if row["to"]]
    robots, fought, void = {row["robot"] for row in found}, [], 0
    for record in map(read_record, sorted(map(str, (RELEASED / game).glob("*.record.yaml")))):
        for e in (e for e in record.events if e.details.get("player") in robots):
            void += e.kind == "void" and "attack" in e.order
            if e.kind == "battle":
                outcome = "took" if e.captured else "failed"
                fought.append(f"{record.turn} {e.player} {e.source} {e.target} {outcome}")
    told = [" ".join(map(row.get, ("turn", "robot", "from", "to", "outcome"))) for row in found]
    assert sorted(row for row in told if not row.endswith("void")) == sorted(fought) != []
    assert len(told) - len(fought) == void


@pytest.mark.parametrize(
    "results, outcomes",
    [
        ("Red took 3, 25 left\nRed failed at 1, 2 left", ["took", "failed"]),
        ("Red failed at 3, 2 left", ["failed", "void"]),
        ("Red did not attack 3", ["void", "void"]),
        ("Red took 3, 25 left\nRed did not attack 1", ["took", "void"]),
        (
            "province,owner,armies\n3,Red,2\n4,Red,0\n1,Ada,5\nRed failed at 1, 5 left",
            ["took", "failed"],
        ),
        ("province,owner,armies\n4,Red,0\nRed failed at 3, 2 left", ["failed", "void"]),
    ],
)
def test_an_entered_turn(state, results, outcomes):
    order(state, *CHAIN)
    assert of_red("to", "if_captured", "outcome") == ["3 false -", "1 true -"]
    run("advance", state, "-", input=results)
    assert of_red("outcome") == outcomes


@pytest.mark.parametrize(
    "second, lines, outcomes",
    [
        (attack(4, 3, 11), "", ["-", "-"]),
        (attack(5, 3, 5), "", ["-", "-"]),
        (attack(5, 3, 5), "Red took 3 from 4, 9 left", ["took", "-"]),
        (attack(5, 3, 5), "Red failed at 3 from 4, 1 left", ["failed", "took"]),
    ],
)
def test_a_sheet_does_not_say_which_of_two_attacks_made_a_capture(state, second, lines, outcomes):
    edit(state, "[4], armies: 5", "[3, 4], armies: 5", "[1, 4], armies", "[1, 4, 5], armies")
    order(state, attack(4, 3, 20), second)
    run("advance", state, "-", input=f"province,owner,armies\n3,Red,4\n4,Red,0\n5,Red,0\n{lines}")
    assert of_red("outcome") == outcomes


def test_two_attacks_alike_each_have_their_own(state):
    edit(state, "armies: 31", "armies: 302")
    order(state, attack(4, 3, 1), attack(4, 3, 300), attack(4, 3, 1))
    run("resolve", state, "--allow-empty")
    assert of_red("armies", "outcome") == ["1 failed", "300 took", "1 void"]


def test_nothing_is_known_of_attacks_that_the_turn_was_not_played_with(state):
    order(state, *CHAIN)
    run("advance", state, "-", input="Red failed at 3, 2 left")
    override("Red", attack(4, 3, 30))
    assert of_red("to", "outcome", exit=1) == ["3 -"]


def test_an_attack_that_a_mend_has_made_void_keeps_its_row(state):
    edit(state, "armies: 1200", "armies: 0")
    run("next", state)
    run("advance", state, "-", input="Red took 2, 25 left")
    run("next", ".")
    run("advance", "state-003.yaml", "-", "--keep-later", input="Red failed at 2, 3 left")

    def red():
        (row,) = rows("replay", ".", "--turn", 4, "--robot", "Red")
        assert "is void: Red does not own 2" in row["reason"]
        return [row[key] for key in ("from", "to", "odds", "if_captured", "outcome")]

    assert red() == ["2", "1", "", "false", ""]
    run("resolve", ".", "--allow-empty")
    assert red() == ["2", "1", "", "false", "void"]


@pytest.mark.parametrize(
    "orders, armies",
    [
        ([(3, 1, 7), (4, 3, 31), (3, 1, 8)], [None, 31, 8]),
        ([(4, 3, 9), (4, 3, 0)], [9, None]),
        ([(4, 3, 9), (4, 3, 8, "", False, True)], [9, None]),
    ],
)
def test_a_void_attack_never_takes_the_figures_of_one_like_it(orders, armies):
    board, orders = board_of(SMALL), [Order("attack", *fields) for fields in orders]
    void = never_carried_out(board, board.players["Red"], orders)
    made = prospects(
        board, board.players["Red"], (o for n, o in enumerate(orders) if n not in void)
    )
    red = Decision("average", "attacking", "", tuple(orders), prospects=made)
    assert [row.get("armies") for row in attack_rows(None, 3, {"Red": red})] == armies


def test_a_what_if_has_the_real_attacks_and_no_outcome(state):
    order(state, *CHAIN)
    run("advance", state, "-", input="Red failed at 3, 2 left")
    found = rows("replay", ".", "--turn", 3, "--personality", "Red=berserk")
    assert {(row["robot"], row["was"], row["outcome"]) for row in found} == {
        ("Red", "3 and 1", ""),
        ("Blue", "", ""),
    }
