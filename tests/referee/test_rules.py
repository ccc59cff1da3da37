import pytest

from robotturn import play_turn
from robotturn.game.legality import VOID_REASONS
from tests.helpers import cases, orders_of, sketch

CASES = cases("referee.yaml")
PLAYERS = {
    "Ada": "human",
    "Ada2": {"kind": "human", "side": "Ada"},
    "Bo": "human",
    "Red": {"kind": "robot", "head": "none"},
}


@pytest.mark.parametrize("case", CASES)
def test_rule(case):
    far_off = {} if {"result", "out"} & set(case) else {91: "Ada 0", 92: "Bo 0", 93: "Red 0"}
    board = sketch(
        {**PLAYERS, **case.get("players", {})},
        {**far_off, **case["provinces"]},
        case.get("borders", "1-2 2-3 3-4"),
        rules=case.get("rules", {}),
        **case.get("top", {}),
    )
    orders = {name: orders_of(*lines) for name, lines in case.get("orders", {}).items()}
    outcome = play_turn(board, {"Red": [], **orders})
    after = outcome.board
    assert _details(outcome, "void", "reason") == case.get("voids", [])
    for number, wanted in case.get("after", {}).items():
        assert {key: getattr(after.provinces[number], key) for key in wanted} == wanted
    for key, field in {
        "effectiveness": "effectiveness",
        "heads": "head",
        "out": "eliminated_by",
    }.items():
        wanted = case.get(key, {})
        assert {name: getattr(after.players[name], field) for name in wanted} == wanted
    if "out" in case:
        assert _details(outcome, "eliminated", "player") == list(case["out"])
    if "result" in case:
        assert (after.result and after.result._asdict()) == case["result"]


def _details(outcome, kind, key):
    return [event.details[key] for event in outcome.events if event.kind == kind]


def test_every_reason_for_a_void_order_has_a_case():
    assert {reason for case in CASES for reason in case.values[0].get("voids", [])} == set(
        VOID_REASONS
    )
