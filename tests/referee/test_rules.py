import pytest

from robotturn import play_turn
from robotturn.game.board import Result
from robotturn.game.orders import VOID_REASONS, explained, void_already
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


@pytest.mark.parametrize(
    "line, reason",
    [
        ("fire 1 from 1 at 2", None),
        ("fire 1 from 3 at 2", "no-missiles"),
        ("attack 2 from 3 with 1", "no-armies"),
        ("attack 4 from 1 with 1", "not-adjacent"),
        ("transform 4 in 1", None),
        ("transform 3 in 1", "no-population"),
        ("transform 40 in 3", "no-population"),
        ("move 1 from 3 to 1", None),
        ("move 1 from 1 to 2", "destination-not-own"),
    ],
)
def test_what_is_void_before_the_turn_is_played(line, reason):
    provinces = {1: {"is": "Ada 5", "missiles": 1, "population": 9}, 3: "Ada 0"}
    board = sketch(PLAYERS, provinces, "1-2 2-3 1-3 3-4")
    found = list(void_already(board, board.players["Ada"], orders_of(line)))
    assert found == ([(0, reason)] if reason else [])


def test_a_void_order_past_the_limit_keeps_its_own_reason_and_names_the_missing_province():
    board = sketch(PLAYERS, {1: "Ada 5"}, "1-2", rules={"max_attacks": 0})
    (order,) = orders_of("attack 77 from 1 with 1")
    assert list(void_already(board, board.players["Ada"], [order])) == [(0, "no-province")]
    assert explained("no-province", board, "Ada", order) == "there is no province 77"


@pytest.mark.parametrize("kills, winner", [(1, None), (2, Result("Ada", "2 kills"))])
def test_trinity_needs_all_its_kills(kills, winner):
    dead = {f"R{n}": {"kind": "robot", "eliminated_by": "Ada"} for n in range(kills)}
    rules = {"kills_to_win": 2}
    board = sketch(
        {**PLAYERS, **dead}, {1: "Ada 1", 2: "Bo 1"}, "1-2", variant="trinity", rules=rules
    )
    assert play_turn(board, {}).board.result == winner


def test_a_result_in_words():
    assert (str(Result("Ada", "3 kills")), str(Result(None))) == ("Ada won (3 kills)", "nobody won")


def test_regrowth_is_added_to_a_share_of_the_population():
    provinces = {1: {"is": "Ada 1", "population": 25}, 2: "Bo 1"}
    board = sketch(PLAYERS, provinces, "1-2", rules={"population_regrowth": 8})
    assert [p.population for p in play_turn(board, {}).board.provinces.values()] == [35, 8]
