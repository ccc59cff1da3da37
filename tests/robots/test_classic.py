import pytest

from robotturn import plan_turn, play_turn, read_board
from tests.helpers import SAMPLES, cases, orders_of, sketch
from tests.positions import opening

CASES = cases("classic.yaml")
SENTENCES = 18


@pytest.mark.parametrize("case", [c for c in CASES if "new_game" not in c.values[0]])
def test_rule(case):
    players = {
        "Ada": "human",
        "Red": {"kind": "robot", **case.get("red", {"home": 9, "head": 5})},
        "Blue": {"kind": "robot", "head": "none"},
        **case.get("players", {}),
    }
    board = sketch(players, case["provinces"], case["borders"], **case.get("top", {}))
    plan = plan_turn(board)
    red = plan.players["Red"]
    after = play_turn(board, {"Ada": orders_of(*case.get("ada", []))}).board
    seen = {
        "status": red.status,
        "orders": list(map(str, red.orders)),
        "attacks": red.prospects and red.prospects[0].target,
        "considered": dict(red.considered),
        "collisions": {province: list(names) for province, names in plan.collisions},
    }
    expected = {key: case[key] for key in seen if key in case}
    assert expected or case["then"]
    assert {key: seen[key] for key in expected} == expected
    for key, wanted in case.get("then", {}).items():
        assert _after(after, key, wanted) == wanted


def _after(board, key, wanted):
    match key:
        case "heads":
            return {name: board.players[name].head for name in wanted}
        case "heads_left":
            return sum(robot.head is not None for robot in board.robots())
        case "status":
            return plan_turn(board._replace(result=None)).players["Red"].status
        case "effectiveness":
            return board.players["Red"].effectiveness
        case "winner":
            return board.result.winner
    field = {"owners": "owner", "aims": "aim"}.get(key, key)
    return {number: getattr(board.provinces[number], field) for number in wanted}


@pytest.mark.parametrize("case", [c for c in CASES if "new_game" in c.values[0]])
def test_robots_fill_seats_and_start_as_humans_do(case):
    wanted = case["new_game"]
    board = opening(1, colours=wanted["humans"] // 2, seats=wanted["seats"])
    assert len(board.robots()) == wanted["robots"]
    homes = [(board.provinces[p.home], p.effectiveness) for p in board.players.values()]
    starts = {(h.armies, h.population, h.workers, h.defence, skill) for h, skill in homes}
    assert starts == {(20, 100, 24, 1.0, 99)}


def test_every_sentence_of_the_manual_has_a_case():
    named = [case.values[0].get("sentence", []) for case in CASES]
    numbers = {n for entry in named for n in (entry if isinstance(entry, list) else [entry])}
    assert numbers == set(range(1, SENTENCES + 1))


def test_the_sample_shows_every_status_with_its_reason():
    plan = plan_turn(read_board(SAMPLES / "statuses.yaml"))
    assert {decision.status: decision.reason for decision in plan.players.values()} == {
        "attacking": "#2 is the only target next to its head; #1 is a protected home.",
        "barred": "Its head, #5, can reach only #1, protected to the end of turn 2.",
        "cornered": "It owns every neighbour of its head, #7, and wakes if it loses #8.",
        "no-armies": "Its head, #9, holds no army.",
        "headless": "Its head, #12, now belongs to Ada, so it never attacks again.",
        "eliminated": "It owns no province.",
    }


def test_a_home_that_it_has_lost_is_not_aimed():
    players = {"Ada": "human", "Red": {"kind": "robot", "home": 1, "head": "none"}}
    board = sketch(players, {1: "Ada 1", 2: "Red 1"}, "1-2", turn=1)
    assert plan_turn(board).players["Red"].orders == ()


def test_the_reason_names_only_the_robots_that_it_would_have_attacked_first():
    players = {
        "Ada": "human",
        **{n: {"kind": "robot", "head": h} for n, h in (("Red", 1), ("Blue", 2))},
    }
    board = sketch(players, {1: "Red 9", 2: "Blue 1", 3: "Ada 1", 4: "Blue 1"}, "1-2 1-3 1-4 1-5")
    assert plan_turn(board).players["Red"].reason == (
        "#3 is the lowest-numbered target next to its head; robots hold #2."
    )
