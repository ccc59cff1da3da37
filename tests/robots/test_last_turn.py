"""A stand-in that would not win by holding takes the plan that is likeliest to win."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings

from robotturn import play_turn
from robotturn.formats.board.write import board_bytes
from robotturn.game.personalities import FIXED_TYPES
from robotturn.turn import decide_all
from tests.helpers import board_of, edit, run, run_json, sketch, words
from tests.robots.test_planner import assert_legal, boards

WITH_A_PLAN = ["auto", *(name for name in FIXED_TYPES if name != "incompetent")]
RUNS = 200


def last_turn(land, borders, name="ultra-cautious", more=(), **top):
    jo = {"kind": "human", "side": "Jo", "stand_in": name}
    players = {"Ivy": "human", "Jo": jo, "Jo2": jo, **dict(more)}
    return sketch(players, land, borders, **{"turn": 12, "turn_limit": 12, **top})


def worth(points, held, **keys):
    return {"is": held, "victory_points": points, **keys}


def planned(board):
    return decide_all(board, [player for player in board.players.values() if player.stand_in])


def attacks(board):
    return [(a.source, a.target) for each in planned(board).values() for a in each.prospects]


def chance(board):
    """By the referee, and within a few points of what the stand-in says."""
    decisions = planned(board)
    orders = {name: each.orders for name, each in decisions.items()}
    ends = (play_turn(board._replace(seed=seed), orders).board.result for seed in range(RUNS))
    won = sum(end.winner == "Jo" for end in ends) / RUNS
    (said,) = {re.search(r"(\d+)%", d.reason)[1] for d in decisions.values() if "win" in d.reason}
    assert won == pytest.approx(int(said) / 100, abs=0.1)
    return won


BEHIND = {1: worth(2, "Ivy 20"), 2: worth(1, "Jo 24"), 5: worth(1, "Ivy 50")}
TEMPTING = {4: {"is": "neutral 3", "population": 120}}


@pytest.mark.parametrize("name", WITH_A_PLAN)
def test_it_makes_the_attack_that_would_win_whatever_its_reserve_or_nerve(name):
    board = last_turn(BEHIND | TEMPTING, "1-2 2-4 1-5", name)
    assert planned(board)["Jo"].orders[0][:4] == ("attack", 2, 1, 24)
    assert chance(board) > 0.65


@pytest.mark.parametrize(
    "change",
    [
        {"name": "incompetent"},
        {"turn_limit": 13},
        {"more": {"Ivy": {"kind": "human", "resigned": True}}},
        {"more": {"Jo2": {"kind": "human", "side": "Jo", "resigned": True}}},
        {"more": {"Ivy": {"kind": "robot", "personality": "average"}}},
        {"land": BEHIND | {2: worth(4, "Jo 24")}},
        {"land": BEHIND | {5: worth(9, "Ivy 50"), 6: "Ivy 0"}, "borders": "1-2 5-6"},
    ],
)
def test_it_plays_as_usual_if_it_is_incompetent_has_time_would_win_anyway_or_cannot(change):
    assert not planned(last_turn(**{"land": BEHIND, "borders": "1-2 1-5", **change}))["Jo"].reason


def test_level_is_no_win():
    assert attacks(last_turn(BEHIND | {2: worth(3, "Jo 24")}, "1-2 1-5"))[0] == (2, 1)


def test_it_takes_a_long_shot_that_wins_over_a_sure_thing_that_does_not():
    land = BEHIND | {1: worth(2, "Ivy 30"), 4: worth(1, "neutral 9")}
    board = last_turn(land, "1-2 2-4 1-5")
    assert attacks(board)[0] == (2, 1) and 0.1 < chance(board) < 0.35


def test_it_runs_through_worthless_land_to_the_points():
    land = {1: worth(1, "Ivy 90"), 2: "Jo 9", 3: "neutral 2", 4: "Ivy 0", 5: worth(1, "Ivy 0")}
    land[6] = worth(1, "Jo 0")
    assert attacks(last_turn(land, "2-3 3-4 4-5 6>4 6>5")) == [(2, 3), (3, 4), (4, 5)]


def test_it_forks_beyond_a_capture():
    land = {1: "Jo 30", 2: "Ivy 2", 3: worth(1, "Ivy 4"), 4: worth(1, "Ivy 9"), 6: "Jo 0"}
    board = last_turn(land | {5: worth(1, "Ivy 90")}, "1-2 2-3 2-4 6>3 6>4")
    assert attacks(board) == [(1, 2), (2, 3), (2, 4)] and chance(board) > 0.85


def test_it_allows_for_the_luck_of_its_missiles():
    land = {1: worth(2, "Ivy 16"), 2: {"is": "Jo 4", "missiles": 100}, 5: "Ivy 90"}
    assert chance(last_turn(land, "1-2")) < 0.87


def test_it_splits_a_stack_where_it_needs_two_captures():
    land = {1: worth(1, "Ivy 12"), 2: "Jo 30", 3: worth(1, "Ivy 4"), 5: worth(1, "Ivy 90")}
    board = last_turn(land, "1-2 2-3")
    assert attacks(board) == [(2, 1), (2, 3)] and chance(board) > 0.85


@pytest.mark.parametrize("second", ["Jo", "Jo2"])
def test_two_stacks_wear_down_what_neither_could_take(second):
    land = {1: worth(2, "Ivy 30"), 2: "Jo 22", 3: f"{second} 20", 5: worth(1, "Ivy 90")}
    board = last_turn(land, "1-2 1-3")
    assert sorted(attacks(board)) == [(2, 1), (3, 1)] and chance(board) > 0.8


def test_a_chain_and_another_stack_meet_at_the_target():
    land = {1: worth(2, "Ivy 30"), 2: "Jo 22", 3: "Jo2 20", 4: "Ivy 0", 5: worth(1, "Ivy 90")}
    assert chance(last_turn(land, "2-4 4-1 1-3")) > 0.8


SHARED = {1: worth(1, "Ivy 10"), 2: "Jo 16", 3: "Jo2 16", 4: worth(1, "Ivy 10")}
SHARED[5] = worth(1, "Ivy 90")


def test_a_sides_colours_share_out_the_captures_that_it_needs():
    board = last_turn(SHARED, "1-2 2-4 1-3")
    assert attacks(board) == [(2, 4), (3, 1)] and chance(board) > 0.65


def test_it_does_not_count_on_a_colour_that_a_person_plays():
    board = last_turn(SHARED | {2: "Jo 26"}, "1-2 2-4 1-3")
    orders = play_turn(board, {"Jo2": []}).orders["Jo"]
    assert {order.to for order in orders if order.do == "attack"} == {1, 4}


def test_it_must_pass_every_side():
    land = {1: worth(2, "Ivy 1"), 2: worth(1, "Jo 30"), 3: worth(2, "Cy 20"), 5: worth(1, "Ivy 90")}
    board = last_turn(land | {6: worth(2, "Cy 90")}, "1-2 2-3", more={"Cy": "human"})
    assert (2, 3) in attacks(board) and chance(board) > 0.7


def test_it_may_win_by_taking_the_last_province_where_no_points_could():
    land = {1: "Ivy 20", 2: "Jo 24", 3: worth(1, "neutral 500")}
    assert chance(last_turn(land, "1-2 2-3")) > 0.65


def test_an_ally_that_wears_down_the_gate_goes_on_if_it_is_the_one_to_take_it():
    land = {1: "Ivy 45", 2: "Jo 30", 3: "Jo2 30", 4: worth(2, "Ivy 2"), 5: worth(1, "Ivy 90")}
    board = last_turn(land | {6: "Jo 0"}, "1-2 1-3 1-4 6>4")
    assert sorted(attacks(board)) == [(1, 4), (1, 4), (2, 1), (3, 1)] and chance(board) > 0.75


def test_but_only_the_wave_that_wins_goes_on():
    land = {1: "Ivy 35", 2: "Jo 39", 3: "Jo2 25", 4: worth(2, "Ivy 24"), 5: worth(1, "Ivy 90")}
    assert 0.05 < chance(last_turn(land | {6: "Jo 0"}, "1-2 1-3 1-4 6>4")) < 0.5


def test_a_colour_with_no_attack_fires_for_its_ally():
    land = {1: worth(2, "Ivy 25"), 2: "Jo 10", 3: {"is": "Jo2 0", "missiles": 200}, 5: "Ivy 90"}
    assert chance(last_turn(land, "1-2 1-3 3-5")) > 0.95


def test_with_next_to_no_chance_to_win_it_plays_for_a_draw():
    land = {1: worth(1, "Ivy 18"), 2: "Jo 30", 3: worth(1, "Ivy 90")}
    (jo, _) = planned(last_turn(land, "1-2 2-3")).values()
    assert jo.orders[0][:4] == ("attack", 2, 1, 30) and "likeliest to draw" in jo.reason


def test_nor_does_it_leave_a_level_score_for_a_hopeless_attack():
    land = {1: worth(1, "Ivy 70", defence=1), 2: worth(1, "Jo 30")}
    assert not attacks(last_turn(land, "1-2"))


def test_missiles_count():
    land = {1: worth(2, "Ivy 30"), 2: "Jo 20", 3: worth(2, "Ivy 22"), 5: worth(0, "Ivy 9")}
    board = last_turn(
        land | {2: worth(1, "Jo 20"), 4: {"is": "Jo 0", "missiles": 150}}, "1-2 2-3 4-1"
    )
    assert attacks(board)[0] == (2, 1) and chance(board) > 0.8


@pytest.mark.parametrize("armies, stays", [(30, False), (200, True)])
def test_the_escort_goes_only_if_the_win_needs_it(armies, stays):
    jo = {"kind": "human", "stand_in": "cautious", "capital": 2}
    board = last_turn(BEHIND | {2: worth(1, f"Jo {armies}")}, "1-2", more={"Jo": jo})
    assert (planned(board)["Jo"].orders[0].amount <= armies - 30) == stays and chance(board) > 0.8


@settings(max_examples=100)
@given(boards())
def test_on_any_board_every_order_is_legal(content):
    board = board_of(json.dumps({**content, "turn_limit": content["turn"]}))
    for name, decided in planned(board).items():
        assert_legal(
            board, name, [o for o in decided.orders if not (o.do == "transform" and o.all)]
        )


REASON = "On the last turn its side is 2 points behind Ivy, so it takes the plan that is likeliest"


@pytest.fixture
def game(folder):
    Path("g.yaml").write_bytes(board_bytes(last_turn(BEHIND | TEMPTING, "1-2 2-4", game="g")))
    return "g.yaml"


def test_why_and_resolve_give_the_reason(game):
    before = words(run("why", game, "jo").stdout)
    assert f"Jo (ultra-cautious) attacks #1. {REASON} to win: 73%" in before
    answer = run_json("why", game, "Jo", 4)
    assert (answer["attacks"], answer["causes"][0]["factor"]) == (False, "last-turn")
    assert f"Jo's stand-in: {REASON}" in words(run("resolve", game, "--allow-empty").stderr)
    assert words(run("why", ".", "Jo", "--turn", 12).stdout) == before
    assert "add --turn 12" in words(run("why", ".", "Jo", exit=3).stderr)


def test_why_explains_no_orders_but_the_stand_ins_own(game):
    assert "only when it attacks to win" in words(run("why", game, "Jo2", exit=2).stderr)
    run("resolve", game, "--allow-empty")
    edit("g-012.record.yaml", "to: 1, armies: 24", "to: 1, armies: 23")
    assert "cannot explain" in words(run("why", ".", "Jo", "--turn", 12, exit=2).stderr)
    Path("jo.txt").write_text("orders for Jo, turn 12\nhold\nend\n")
    run("resolve", "g-012.yaml", "jo.txt", "--force")
    assert "Jo is a human" in run("why", ".", "Jo", "--turn", 12, exit=2).stderr
