"""Single rules of the first planner, each on a board where it alone decides."""

from tests.helpers import sketch
from tests.positions import decision, routes

RED = {"kind": "robot", "personality": "average"}
HEADS = {"robots_keep_head": True}


def test_on_the_last_turn_it_takes_what_it_could_not_hold():
    provinces = {1: "Red 20", 2: "Ada 5", 3: "neutral 5", 4: "Ada 300"}
    board = sketch({"Ada": "human", "Red": RED}, provinces, "1-2 1-3 2-4", rules={"max_attacks": 1})
    targets = [
        decision(board._replace(turn_limit=limit), "Red", "average", planner=1).prospects[0].target
        for limit in (5, 6)
    ]
    assert targets == [2, 3]


def test_its_one_move_goes_to_the_capital_before_a_graver_threat():
    provinces = {1: "Red 40", 2: "Red 1", 3: "Red 1", 4: "Ada 12", 5: "Ada 30"}
    players = {"Ada": "human", "Red": {**RED, "capital": 2}}
    board = sketch(players, provinces, "1-2 1-3 4>2 5>3", rules={"max_moves": 1})
    assert routes(decision(board, "Red", "cautious", planner=1).orders) == {("move", 1, 2)}


def test_a_head_goes_for_what_appeals_and_names_its_strongest_motive():
    provinces = {1: "Red 60", 2: "neutral 5", 3: {"is": "neutral 6", "population": 400}}
    board = sketch({"Red": {**RED, "head": 1}}, provinces, "1-2 1-3", rules=HEADS)
    picked = decision(board, "Red", "average", planner=1)
    assert picked.prospects[0].target == 3
    assert picked.reason.endswith("mainly for its population.")
