import pytest

from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality
from tests.helpers import cases, sketch
from tests.positions import committed, decision, midgames, routes

CASES = cases("coefficients.yaml")
SWITCHES = ("berserk", "incompetent")
RED = {"kind": "robot", "personality": "average"}


@pytest.mark.parametrize("case", CASES)
def test_changing_it_alone_changes_the_orders_as_specified(case):
    players = {"Ada": "human", "Red": RED}
    board = sketch(players, case["provinces"], case["borders"], rules=case.get("rules", {}))
    base = AVERAGE._replace(**case.get("fixed", {}))
    for play in case["plays"]:
        change = {case["key"]: play["value"]}
        is_switch = case["key"] in SWITCHES
        personality = (
            Personality(base, **change) if is_switch else Personality(base._replace(**change))
        )
        found = routes(decision(board, "Red", personality).orders)
        ordered = {" ".join(map(str, route)) for route in found}
        assert set(play.get("does", [])) <= ordered, play
        assert not set(play.get("not", [])) & ordered, play


def test_every_coefficient_and_switch_has_a_case():
    assert {case.values[0]["key"] for case in CASES} == {*AVERAGE._fields, *SWITCHES}


def test_more_aggression_commits_more_to_the_same_attack():
    board = sketch(
        {"Ada": "human", "Red": RED}, {1: "Red 100", 2: "neutral 5", 9: "Ada 100"}, "1-2"
    )
    bolder = (Personality(AVERAGE._replace(aggression_multiplier=m)) for m in (0.5, 0.7, 1))
    low, middle, high = (committed(decision(board, "Red", p).orders) for p in bolder)
    assert low < middle < high


def test_berserk_keeps_nothing_back_but_its_capitals_escort():
    provinces = {1: "Red 30", 2: "Red 30", 3: "neutral 3", 4: "neutral 3", 9: "Ada 10"}
    board = sketch({"Ada": "human", "Red": {**RED, "capital": 1}}, provinces, "1-3 9>1 2-4")
    orders = decision(board, "Red", "berserk").orders
    assert {o.province: o.amount for o in orders if o.do == "attack"} == {1: 15, 2: 30}


@pytest.mark.parametrize("name", FIXED_TYPES)
def test_no_plan_depends_on_the_seed(name):
    board, robot = midgames(1)[0]
    assert len({decision(board._replace(seed=seed), robot, name).orders for seed in range(8)}) == 1
