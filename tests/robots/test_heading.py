"""Threats from behind the border and through weak provinces, and the response to the main one."""

import pytest

from robotturn import plan_turn, play_turn
from robotturn.formats.board.write import board_bytes
from robotturn.game.personalities import AVERAGE, Personality
from robotturn.robots.planner.plan import Planner
from tests.benchmarks.foresight import goes_for_the_stack, guards_the_door, share
from tests.helpers import run, sketch, words
from tests.positions import decision, routes
from tests.robots.test_reasons import checked

ROAD = "4-1 1-2 2-3 3-6 6-7 7-8"


def staged(personality, more=(), borders=ROAD, kind="robot", **top):
    """Red's 70 are a move from 1 and from 3. Ada has 12 next to 1, and 80 a move behind 6."""
    red = {"kind": kind, "personality" if kind == "robot" else "stand_in": personality}
    land = {1: "Red 5", 2: "Red 70", 3: "Red 0", 4: "Ada 12", 6: "Ada 0", 7: "Ada 80", 8: "Ada 0"}
    players = {"Ada": "human", "Red": red, "Bo": {"kind": "human", "side": "Ada"}}
    return sketch(players, land | dict(more), borders, **top)


def ways_to_3(*args, **top):
    board = staged("average", *args, **top)
    threats = Planner(board).choice(board.players["Red"]).prizes.threats
    return [threat.way for threat in threats[3] if len(threat.way) > 1]


@pytest.mark.parametrize(
    "more, top, ways",
    [
        ({}, {}, [(7, 6)]),
        ({}, {"rules": {"max_moves": 0}}, []),
        ({}, {"borders": "2-3 3-6 6>7"}, []),
        ({6: "Bo 0"}, {}, []),
        ({7: "Ada 0", 8: "Ada 80"}, {}, []),
    ],
)
def test_a_stack_one_move_behind_the_border_is_a_threat(more, top, ways):
    assert ways_to_3(more, **top) == ways


TWO_WEAK = {6: "neutral 5", 7: "Red 5", 8: "Ada 80"}


@pytest.mark.parametrize(
    "more, top, ways",
    [
        ({6: "neutral 5"}, {}, [(7, 6)]),
        ({6: "Red 5"}, {}, [(7, 6)]),
        ({6: "neutral 100"}, {}, []),
        ({6: "neutral 5"}, {"rules": {"max_attacks": 1}}, []),
        (TWO_WEAK, {}, [(8, 7, 6)]),
        (TWO_WEAK, {"rules": {"max_attacks": 2}}, []),
        ({6: "neutral 5", 7: "Ada 0", 8: "Ada 80"}, {"rules": {"max_attacks": 2}}, [(8, 7, 6)]),
    ],
)
def test_so_is_a_chain_through_weak_provinces(more, top, ways):
    assert ways_to_3(more, **top) == ways


@pytest.mark.parametrize("behind, target", [(5, 3), (6, 2)])
def test_such_a_threat_decides_between_two_targets_and_is_named(behind, target):
    land = {1: "Red 30", 2: "neutral 5", 3: "neutral 5", 5: "Ada 0", 6: "Ada 0", 7: "Ada 200"}
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
    borders = f"1-2 1-3 2-5 3-6 5-8 6-8 7>{behind}"
    board = sketch(players, land, borders, rules={"max_attacks": 1})
    red = plan_turn(board).players["Red"]
    assert red.targets == {target}
    assert f"open to Ada's 200 armies in #7, via #{behind}" in red.reason and checked(board)


def test_an_objective_is_guarded_against_a_chain_through_its_own_empty_border():
    def kept(points):
        land = {1: {"is": "Red 40", "victory_points": points}, 2: "Red 0", 3: "Ada 60", 4: "Red 0"}
        land[5] = {"is": "neutral 9", "victory_points": 1 - points, "population": 100}
        players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
        board = sketch(players, land, "2>1 3>2 1-4 4-5")
        return play_turn(board, {}).board.provinces[1].armies

    assert kept(1) >= 30 and kept(0) == 0


@pytest.mark.parametrize("between", ["Ada 0", "neutral 5"])
@pytest.mark.parametrize(
    "name, told",
    [("cautious", "It guards #3 against"), ("aggressive", "It marches up to #3, to meet")],
)
def test_it_faces_the_stack_and_not_the_decoy_and_says_so(name, told, between, folder):
    board = staged(name, {6: between})
    assert routes(plan_turn(board).orders["Red"]) >= {("move", 2, 3)} and checked(board)
    (folder / "g.yaml").write_bytes(board_bytes(board))
    for shown in (run("next", "g.yaml", "--dry-run", "--why"), run("why", "g.yaml", "Red")):
        assert f"{told} Ada's 80 armies in #7, via #6." in words(shown.stdout)


@pytest.mark.parametrize("gate, behind", [(8, 40), (40, 8)])
def test_a_stack_that_would_join_another_is_told_with_it(gate, behind):
    board = staged("cautious", {6: f"Ada {gate}", 7: f"Ada {behind}", 4: "Ada 45"})
    told = "It guards #3 against Ada's 48 armies in #7 and #6."
    assert told in plan_turn(board).players["Red"].whys.values() and checked(board)


def test_with_no_response_it_does_not():
    unmoved = Personality(AVERAGE._replace(intent_response=0))
    assert ("move", 2, 3) not in routes(decision(staged("average"), "Red", unmoved).orders)


def test_delay_covers_the_door_from_a_step_behind():
    board = staged("delay", {2: "Red 0", 5: "Red 70"}, f"{ROAD} 1-5 5-2")
    assert play_turn(board, {}).board.provinces[2].armies >= 70 and checked(board)


def test_a_negative_response_attacks_toward_the_stack():
    board = staged(
        "aggressive", {2: "Red 0", 3: "Red 70", 5: "Ada 0"}, f"{ROAD} 3-5", rules={"max_attacks": 1}
    )
    told = "Attacks #6: it strikes through #6 toward its main threat, Ada's 80 armies in #7."
    assert plan_turn(board).players["Red"].reason == told


def test_a_stand_in_responds_only_to_a_stack_that_its_report_shows():
    def moves(armies, lookout):
        board = staged("cautious", {7: f"Ada {armies}", 9: "Red 0"}, ROAD + lookout, kind="human")
        return routes(decision(board, "Red", "cautious").orders)

    assert moves(80, "") == moves(0, "") == moves(0, " 9>7") != moves(80, " 9>7")
    assert ("move", 2, 3) in moves(80, " 9>7")


@pytest.mark.parametrize("kind", ["robot", "human"])
def test_over_many_such_boards(kind):
    assert share(guards_the_door, "cautious", 7, 60, kind) >= 0.9
    assert share(goes_for_the_stack, "aggressive", 7, 60, kind) >= 0.6
