"""Kinds of play that any player would call a mistake."""

from itertools import product
from random import Random

import pytest

from robotturn import Order, plan_turn, play_turn
from robotturn.formats.board.write import board_bytes
from robotturn.game.board import MAX_COUNT
from robotturn.game.odds import odds, resistance
from robotturn.game.personalities import FIXED_TYPES
from robotturn.robots.planner.plan import Planner
from robotturn.studies.why import why
from tests.helpers import run, run_json, sketch, sweep
from tests.positions import MIDGAMES, decision, midgames, routes
from tests.robots.test_reasons import checked

EVERY = ["auto", *FIXED_TYPES]
WITH_A_PLAN = [name for name in EVERY if name != "incompetent"]


def board_for(name, provinces, borders, capital=None, kind="robot", **top):
    red = {"kind": kind, "personality" if kind == "robot" else "stand_in": name, "capital": capital}
    return sketch({"Ada": "human", "Red": red}, provinces, borders, **top)


def left_after_attacks(board, number):
    attacks = (o for o in play_turn(board, {}).orders["Red"] if o.do == "attack")
    return board.provinces[number].armies - sum(o.amount for o in attacks if o.province == number)


def odds_against(board, number, attackers, defenders):
    return odds(attackers, defenders, 99, resistance(board, board.provinces[number]))


def first_attack_on_ada(board, turns=8):
    """Which of so many turns it comes on, while Ada does nothing."""
    for turn in range(turns):
        outcome = play_turn(board, {})
        if any(e.kind == "battle" and e.details["defender"] == "Ada" for e in outcome.events):
            return turn
        board = outcome.board
    return None


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", EVERY)
def test_a_long_shot_does_not_free_the_escort(name, kind):
    provinces = {1: {"is": "Red 60", "defence": 1}, 2: "Red 3", 3: "Ada 80"}
    provinces |= dict.fromkeys((4, 5, 6), "Ada 10")
    for seed, turn in product(range(2), range(5, 9)):
        board = board_for(name, provinces, "1-2 1-3 2-3 2-4 3-5 5-6", 1, kind, turn=turn, seed=seed)
        after = play_turn(board, {}).board
        assert odds_against(after, 1, 80, after.provinces[1].armies) < 0.1


def test_no_order_but_an_aim_waits_on_a_long_shot():
    provinces = {1: "Red 3", 2: {"is": "Ada 80", "population": 140}, 3: "Ada 1"}
    orders = decision(board_for("berserk", provinces, "1-2 2-3"), "Red", "berserk").orders
    assert ("attack", 1, 2) in routes(orders)
    assert {order.do for order in orders} == {"attack", "aim"}


RICH = {2: {"is": "neutral 5", "population": 140}, 4: {"is": "neutral 9", "population": 140}}


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize(
    "between, borders",
    [
        ({}, "1-3"),
        ({6: "Red 1"}, "1-6 6-3"),
        ({6: "neutral 2"}, "1-6 6-3"),
        ({6: "Red 1", 7: "neutral 0"}, "1-6 6-7 7-3"),
    ],
)
def test_a_capital_holds_against_any_stack_that_can_reach_it_in_a_turn(name, between, borders):
    for garrison in (40, 80):
        provinces = {1: {"is": f"Red {garrison}", "defence": 0.5}, 3: "Ada 40", 5: "Ada 5"}
        board = board_for(name, provinces | RICH | between, f"1-2 2-4 3-5 {borders}", capital=1)
        left = left_after_attacks(board, 1)
        assert odds_against(board, 1, 40, left) < 0.5
    assert left < garrison or name == "incompetent", "what the escort can spare still fights"


def test_stacks_next_to_a_capital_count_together():
    provinces = {1: "Red 90", 3: "Ada 30", 5: "Ada 30", **RICH}
    assert left_after_attacks(board_for("aggressive", provinces, "1-2 2-4 1-3 1-5", 1), 1) > 60


@pytest.mark.parametrize(
    "provinces, borders, turn",
    [
        ({6: "neutral 200"}, "1-6 6-3", 5),
        ({6: "Red 0", 7: "Red 0", 8: "Red 0"}, "1-6 6-7 7-8 8-3", 5),
        ({6: "Ada 0"}, "1-6 6-3", 5),
        ({}, "1>3", 5),
        ({}, "1-3", 1),
    ],
)
def test_a_stack_that_cannot_reach_the_capital_holds_nobody_back(provinces, borders, turn):
    red = {"kind": "robot", "personality": "aggressive", "capital": 1, "home": 1}
    provinces = {1: "Red 40", 3: "Ada 60", **RICH, **provinces}
    board = sketch({"Ada": "human", "Red": red}, provinces, f"1-2 2-4 {borders}", turn=turn)
    assert left_after_attacks(board, 1) < 10


def test_the_escort_is_given_as_the_cause_of_a_hold():
    provinces = {1: {"is": "Red 40", "defence": 0.5}, 3: "Ada 40", 5: "Ada 5", 6: "Red 1", **RICH}
    board = board_for("average", provinces, "1-2 2-4 3-5 1-6 6-3", capital=1)
    assert plan_turn(board).players["Red"].reason == (
        "Holds: it stays to guard its capital, #1, against Ada's 40 armies in #3."
    )


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", WITH_A_PLAN)
@pytest.mark.parametrize("length", [6, 14])
def test_an_army_in_the_rear_marches_to_the_only_front(name, kind, length):
    provinces = dict.fromkeys(range(2, length), "Red 0")
    provinces |= {1: {"is": "Red 150", "defence": 1}, length: "Red 3"}
    provinces |= {length + 1: {"is": "Ada 4", "defence": 1}, length + 2: "Ada 4"}
    borders = " ".join(f"{n}-{n + 1}" for n in range(1, length + 2))
    board = board_for(name, provinces, borders, kind=kind)
    moved = play_turn(board, {}).board
    assert max(moved.provinces.values(), key=lambda p: p.armies).number == 4
    # It is far ahead, and Ultra-Cautious then digs in.
    assert first_attack_on_ada(board) is not None or (name, kind) == ("ultra-cautious", "robot")


@pytest.mark.parametrize("name", ["auto", "average", "aggressive", "seize", "maneuver", "berserk"])
@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("behind", [{}, {5: "Ada 10"}])
def test_an_overwhelming_force_does_not_wait_for_good(name, kind, behind):
    for armies, defenders in ((50, 30), (70, 30), (200, 30), (250, 100), (5000, 2000)):
        provinces = {n: {"is": f"Red {armies}", "defence": 1} for n in (1, 2, 3)}
        provinces |= {4: {"is": f"Ada {defenders}", "defence": 1}, **behind}
        board = board_for(name, provinces, "1-2 2-3 1-4 2-4 3-4" + " 4-5" * len(behind), kind=kind)
        assert first_attack_on_ada(board) is not None, armies


@pytest.mark.parametrize("name", [name for name in EVERY if name != "ultra-cautious"])
def test_a_large_stack_takes_an_empty_province_however_poor(name):
    random = Random(name)
    for _ in range(20):
        provinces = {
            1: f"Red {random.randint(60, 150)}",
            2: "Red 0",
            3: {"is": "Ada 0", "population": random.randint(0, 20)},
            4: f"Ada {random.randint(15, 45)}",
            **dict.fromkeys((5, 6), "Ada 50"),
        }
        board = board_for(name, provinces, "1-2 1-3 2-3 3-4 4-5 5-6", turn=13, turn_limit=20)
        tired = board.players["Red"]._replace(effectiveness=random.randint(40, 99))
        board = board._replace(players={**board.players, "Red": tired})
        assert 3 in plan_turn(board).players["Red"].targets


@pytest.mark.parametrize("name", ["cautious", "ultra-cautious", "delay"])
@pytest.mark.parametrize("threat", [60, 90, 500])
def test_one_that_likes_good_ground_stands_in_the_pass(name, threat):
    provinces = {1: f"Ada {threat}", 2: "Red 20", 3: {"is": "Red 5", "defence": 1.5}, 4: "Red 20"}
    board = board_for(name, provinces, "1-2 2-3 3-4", turn=6, turn_limit=20)
    for _ in range(3):
        board = play_turn(board, {}).board
        assert board.provinces[3].armies >= 25 and board.provinces[2].armies <= 20


def test_no_order_is_for_more_than_a_province_can_hold(folder):
    provinces = {1: {"is": f"Ada {MAX_COUNT}", "defence": 2}, 2: "Red 0"}
    provinces[3] = {"is": f"Red {MAX_COUNT}", "population": 100}
    board = board_for("berserk", provinces, "1-2 2-3")
    assert Order("move", 3, 2, MAX_COUNT) in plan_turn(board).players["Red"].orders
    (folder / "g.yaml").write_bytes(board_bytes(board))
    run("resolve", "--allow-empty", "g.yaml")
    assert run_json("replay", "g-005.yaml")["summary"] == {"same": 1}


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", EVERY)
def test_at_bay_it_still_raises_its_people(name, kind):
    board = board_for(
        name, {1: {"is": "Red 20", "population": 100}, 2: "Ada 200"}, "1-2", kind=kind
    )
    assert Order("transform", 1, amount=100) in decision(board, "Red", name).orders


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", WITH_A_PLAN)
def test_an_escort_does_not_leave_in_place_of_armies_that_never_came(name, kind):
    provinces = {1: "Red 100", 2: "Red 45", 3: "Red 0", 4: "neutral 60", 8: "Ada 5", 9: "Ada 5"}
    board = board_for(name, provinces, "1-2 2-3 3-4 9>2 8-9", 2, kind)
    orders = decision(board, "Red", name).orders
    assert sum(order.amount for order in orders if order.do == "move" and order.province == 2) < 45


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("blue", [{"personality": "aggressive"}, {"head": 3}])
@pytest.mark.parametrize("has_other_target", [False, True])
def test_a_capital_is_guarded_from_a_robot_with_nobody_else_to_attack(name, blue, has_other_target):
    red = {"kind": "robot", "personality": name, "capital": 1}
    players = {"Ada": "human", "Red": red, "Blue": {"kind": "robot", **blue}}
    provinces = {1: "Red 60", 3: "Blue 40", 5: "Ada 5", **RICH}
    board = sketch(players, provinces, "1-2 2-4 4-5 1-3" + " 3-5" * has_other_target)
    if not has_other_target:
        assert odds_against(board, 1, 40, left_after_attacks(board, 1)) < 0.5
    elif name != "incompetent":
        assert left_after_attacks(board, 1) < 50


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", EVERY)
def test_a_stack_two_moves_away_comes_home_to_an_open_capital(name, kind):
    provinces = {1: "Red 2", 2: "Red 0", 3: {"is": "Red 90", "victory_points": 3}}
    provinces |= {4: {"is": "neutral 200", "victory_points": 3}, 6: "Ada 30", 7: "Ada 5"}
    board = board_for(name, provinces, "1-2 2-3 3>4 4-7 6>1 6-7", 1, kind)
    outcome = play_turn(board, {})
    # Berserk charges first, and has nobody left to bring home.
    assert name == "berserk" or odds_against(board, 1, 30, outcome.board.provinces[1].armies) < 0.2


@pytest.mark.parametrize("kind", ["robot", "human"])
@pytest.mark.parametrize("name", WITH_A_PLAN)
def test_nothing_marches_into_a_dead_end(name, kind):
    provinces = dict.fromkeys(range(2, 7), "Red 0") | {1: "Red 150", 7: "Ada 4", 8: "Ada 4"}
    provinces[9] = {"is": "Red 0", "defence": 1}
    board = board_for(name, provinces, "1-2 2-3 3-4 4-5 5-6 6-7 7-8 1>9", kind=kind)
    assert play_turn(board, {}).board.provinces[9].armies == 0


@pytest.mark.parametrize("name", ["auto", "average", "aggressive", "seize", "maneuver"])
def test_a_stand_in_that_is_behind_gathers_nothing_on_the_last_turn(name):
    provinces = {1: "Red 60", 2: "Ada 42", 3: "Ada 5"}
    board = board_for(name, provinces, "1-2 2-3", kind="human", turn=20, turn_limit=20)
    assert play_turn(board, {}).orders["Red"][0][:3] == ("attack", 1, 2)


@pytest.mark.parametrize("name", WITH_A_PLAN)
@pytest.mark.parametrize("points", [0, 2])
def test_a_stand_in_takes_the_province_that_wins_the_game(name, points):
    provinces = {1: {"is": "Red 90", "victory_points": points}, 2: "Ada 40", 3: "neutral 9"}
    board = board_for(name, provinces, "1-2 3>1", kind="human", turn_limit=20)
    assert play_turn(board, {}).board.result.winner == "Red"


def protected_capital(name, turn, raiders=30):
    red = {"kind": "robot", "personality": name, "home": 1, "capital": 1}
    provinces = {1: "Red 60", 3: f"Ada {raiders}", 5: "Ada 5", **RICH}
    return sketch({"Ada": "human", "Red": red}, provinces, "1-2 2-4 3>1 3-5", turn=turn)


@pytest.mark.parametrize("name", EVERY)
def test_the_last_protected_turn_provides_for_the_next(name):
    board = protected_capital(name, turn=2)
    assert odds_against(board, 1, 30, left_after_attacks(board, 1)) < 0.2


def test_but_an_earlier_one_need_not():
    assert left_after_attacks(protected_capital("berserk", turn=1), 1) == 1


def test_a_protected_capital_names_what_it_guards_against():
    reason = plan_turn(protected_capital("average", turn=2, raiders=90)).players["Red"].reason
    assert reason == "Holds: it stays to guard its capital, #1, against Ada's 90 armies in #3."


def test_a_stack_on_its_way_home_takes_along_those_that_it_passes():
    provinces = {1: "Red 2", 2: "Red 30", 3: "Red 40", 6: "Ada 90", 7: "Ada 5"}
    orders = decision(
        board_for("average", provinces, "1-2 2-3 6>1 6-7", 1), "Red", "average"
    ).orders
    assert [o[1:4] for o in orders if o.do == "move"] == [(3, 2, 40), (2, 1, 70)]


@pytest.mark.parametrize("kind", ["robot", "human"])
def test_berserks_largest_stack_never_idles_while_richer_targets_use_up_its_attacks(kind):
    rich = dict.fromkeys((4, 5, 6), {"is": "Ada 0", "population": 140})
    provinces = {1: "Red 94", 2: "neutral 7", 3: "Red 20", 9: "Ada 1", **rich}
    board = board_for("berserk", provinces, "1-2 3-4 4-5 5-6 6-9", kind=kind)
    assert left_after_attacks(board, 1) == 0
    if kind == "robot":
        assert "its main force never stands idle" in plan_turn(board).players["Red"].reason
        assert "never_idle" in checked(board)


@pytest.mark.parametrize("count", sweep([8, MIDGAMES]))
def test_nor_in_any_midgame(count):
    for board, robot in midgames(count):
        facts = Planner(board).facts(board.players[robot])
        if front := [p for p in facts.own if p.armies and facts.targets(p.number)]:
            largest = max(front, key=lambda province: province.armies)
            assert largest.number in {a.source for a in decision(board, robot, "berserk").prospects}


def test_why_gives_berserks_main_force_as_the_cause_of_passing_a_better_target():
    provinces = {1: "Red 94", 2: "neutral 7", 3: "Red 20", 4: {"is": "Ada 0", "population": 140}}
    board = board_for("berserk", {**provinces, 9: "Ada 1"}, "1-2 3-4", rules={"max_attacks": 1})
    (answer,) = why(board, board.players["Red"], 4).answers
    assert answer.explanation.causes[0].text.startswith("its main force never stands idle")


def test_one_that_digs_in_may_decline_an_easy_capture_and_says_why():
    provinces = {1: "Red 35", 2: "Ada 1", 3: "Red 0", 4: "Ada 30"}
    red = plan_turn(board_for("ultra-cautious", provinces, "1-2 1-3 2-4")).players["Red"]
    assert red.reason.startswith("Holds: it is level with Ada, so it digs in and leaves #2 alone")
