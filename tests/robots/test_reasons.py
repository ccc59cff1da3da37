"""Each attack, hold and largest move has a short reason, and all that it says is true."""

import json
import re

import pytest
from hypothesis import given, settings

from robotturn import plan_turn, play_turn
from robotturn.game.board import Player
from robotturn.game.personalities import FIXED_TYPES
from robotturn.setup import new_game
from robotturn.setup.generated_map import generated_map
from tests.helpers import board_of, sketch
from tests.robots.claims import Reader
from tests.robots.test_planner import boards

TYPES = ["auto", *FIXED_TYPES]


def game(seed):
    """Its boards. The names are as long as a new game's are by default."""
    people = [Player(name, "human", name, stand_in="average") for name in ("Player A", "Player B")]
    humans = [colour for person in people for colour in new_game.colours(person, 2)]
    players = new_game.with_robots(humans, 9, TYPES[seed % 2 :: 2])
    land = generated_map(50, seed)
    board = new_game.first_turn(land, players, new_game.fair_homes(land, players, seed), seed)
    board = board._replace(turn_limit=(None, 20)[seed % 2])
    if seed % 3 == 1:
        worth = {n: p._replace(victory_points=int(not n % 6)) for n, p in board.provinces.items()}
        board = board._replace(provinces=worth)
    if seed % 3 == 2:
        board = board._replace(
            players={n: p._replace(capital=p.home) for n, p in board.players.items()}
        )
    while board.turn <= 12 and not board.result:
        yield board
        board = play_turn(board, {}).board


def checked(board):
    """The kinds of claim that the turn's reasons make."""
    seen = set()
    for name, decision in plan_turn(board).players.items():
        if decision.personality == "classic" or decision.status not in ("attacking", "holding"):
            continue
        orders = decision.orders
        moves = [o for o in orders if o.do == "move" and not board.has_head(board.players[name])]
        wanted = [o for o in orders if o.do == "attack"] + sorted(moves, key=lambda o: -o.amount)[
            :1
        ]
        assert [orders[index] for index in sorted(decision.whys)] == wanted
        told = [(orders[index], why) for index, why in decision.whys.items()]
        if decision.status == "holding":
            assert len(decision.reason.split()) <= 25
            told.append((None, decision.reason.removeprefix("Holds: ")))
        for order, why in told:
            assert len(why.split()) <= 25, why
            reader = Reader(board, name, decision, order)
            reader.check(why)
            if order and order.do == "attack" and reader.is_robots(order.to):
                assert reader.seen & {"only_robots", "only_robots_and_homes"}, why
            seen |= reader.seen
        if rival := re.match(r"Attacks \d+, not (\d+):", decision.reason):
            first, number = decision.prospects[0], int(rival[1])
            reader = Reader(board, name, decision)
            assert number in reader.targets(first.source) and number not in decision.targets
            at_hand = board.provinces[first.source].armies
            assert reader.chances(at_hand, number)[0] >= min(0.4, first.odds)
    return seen


@pytest.mark.parametrize("seed", range(6))
def test_in_played_games(seed):
    assert len(set().union(*map(checked, game(seed)))) > 15


@pytest.mark.parametrize("strength", [0.6, 2])
def test_with_another_attack_strength(strength):
    boards = [b._replace(rules=b.rules._replace(attack_strength=strength)) for b in game(0)]
    assert len(set().union(*map(checked, boards))) > 15


@settings(max_examples=150)
@given(boards())
def test_on_any_board(content):
    checked(board_of(json.dumps(content)))


def red(personality, provinces, borders, more=(), effectiveness=99, **top):
    robot = {"kind": "robot", "personality": personality, "effectiveness": effectiveness}
    players = {"Ada": "human", "Red": robot, **dict(more)}
    board = sketch(players, {90: "Ada 5", 91: "Ada 5", **provinces}, f"90-91 {borders}", **top)
    checked(board)
    return plan_turn(board, why=True).players["Red"]


def rich(armies, population=120, owner="neutral", **keys):
    return {"is": f"{owner} {armies}", "population": population, **keys}


@pytest.mark.parametrize(
    "lie",
    [
        "2 has people for 31 armies, and 3 for 10.",
        "3 has people for 10 armies, and 2 for 30.",
        "2 is the only target next to 1.",
        "Taking 3 would leave about 9 armies there, open to Ada's 5 armies in 90.",
        "2 is a fine place.",
    ],
)
def test_the_reader_catches_what_is_false(lie):
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
    provinces = {1: "Red 40", 2: rich(5), 3: rich(5, 40), 90: "Ada 5"}
    board = sketch(players, provinces, "1-2 1-3", rules={"max_attacks": 1})
    reader = Reader(board, "Red", plan_turn(board).players["Red"])
    reader.check("2 has people for 30 armies, and 3 for 10.")
    with pytest.raises(AssertionError):
        reader.check(lie)


def test_a_robot_that_falls_back_names_the_stack():
    provinces = {1: "Red 30", 2: {"is": "Red 0", "defence": 1}, 3: "Ada 90"}
    decision = red("average", provinces, "1-2 1-3")
    assert list(decision.whys.values()) == [
        "It falls back from Ada's 90 armies in 3 to better ground in 2."
    ]


def test_a_march_names_its_goal():
    provinces = {1: "Red 80", 2: "Red 0", 3: "Red 0", 4: "Red 0", 5: "Red 0", 6: "Ada 9"}
    decision = red("average", provinces, "1-2 2-3 3-4 4-5 5-6")
    assert decision.reason == (
        "Holds: it has no army next to a target; its largest stack, 80 armies, is behind the "
        "front in 1."
    )
    assert list(decision.whys.values()) == [
        "It marches toward Ada's 9 armies in 6, still 2 borders away; 1 has no target left."
    ]


def test_what_is_not_worth_the_effectiveness_has_both_figures():
    land = dict.fromkeys(range(3, 9), "Red 40")
    provinces = {1: "Red 90", 2: rich(0), 10: rich(0, 10), **land, 9: {"victory_points": 1}}
    decision = red("average", provinces, "1-2 3-10", effectiveness=53)
    assert decision.turned_down == (
        "10: 10 is empty but has people for only 2 armies; each attack costs 2 of its 53 "
        "effectiveness for good.",
    )


def test_a_worn_out_robot_says_so():
    decision = red("aggressive", {1: "Red 47", 2: "Ada 41"}, "1-2", effectiveness=10)
    assert decision.reason.startswith("Holds: it is worn out (effectiveness 10 against 99): at 2, ")


def test_nobody_asks_about_a_hopeless_target():
    decision = red("aggressive", {1: "Red 14", 2: rich(0, 48), 3: "neutral 56"}, "1-2 1-3")
    assert decision.reason == (
        "Attacks 2: 2 is empty and has people for 12 armies; every other target next to 1 is too "
        "strong."
    )


def test_berserk_gives_no_sensible_excuse():
    decision = red("berserk", {1: "Red 1", 2: "Ada 43", 3: "neutral 9"}, "1-2 1-3")
    assert decision.whys[0].startswith("Berserk attacks whatever the odds;")


def test_no_target_is_called_too_strong_for_berserk():
    provinces = {1: "Red 1", 2: rich(0), 3: "neutral 9"}
    decision = red("berserk", provinces, "1-2 1-3", rules={"max_attacks": 1})
    assert decision.whys[0].endswith("every other target next to 1 is harder to take.")


def test_two_chains_are_compared_whole():
    provinces = {1: "Red 90", 2: rich(5, 60), 3: rich(5, 140), 4: rich(5, 40), 5: rich(5, 8)}
    decision = red("average", provinces, "1-2 2-3 1-4 4-5", rules={"max_attacks": 2})
    assert (
        decision.whys[0]
        == "2 and 3 have people for 50 armies, and the alternative (4 and 5) for 12."
    )


def test_the_provinces_that_are_cut_off_are_named():
    provinces = {1: "Red 90", 2: rich(5, 40, "Ada"), 3: rich(5, 40), 4: "Ada 1", 5: "Ada 1"}
    borders = "1-2 1-3 2-4 4-5 5-6 2-90"
    decision = red("maneuver", provinces, borders, rules={"max_attacks": 1})
    assert decision.whys[0].startswith("Taking 2 cuts off Ada's provinces 4 and 5")


def test_a_province_that_it_takes_too_is_not_said_to_be_surrounded():
    provinces = {1: "Red 90", 2: rich(2, 40, "Ada"), 3: rich(2, 40, "Ada")}
    decision = red("berserk", provinces, "1-2 2-3")
    assert decision.targets == {2, 3} and "ring" not in decision.whys[0]


@pytest.mark.parametrize(
    "keeps_head, borders, why",
    [(False, "1-2", "It borders no human"), (True, "1-2 3-4", "1 borders no human")],
)
def test_it_says_why_it_turns_on_a_robot(keeps_head, borders, why):
    robot = {"kind": "robot", "personality": "average"}
    robots = {"Red": {**robot, "head": 1}, "Blue": {**robot, "head": 2}}
    provinces = {1: "Red 60", 2: rich(1, owner="Blue"), 3: "Red 0"}
    decision = red("average", provinces, borders, robots, rules={"robots_keep_head": keeps_head})
    assert decision.whys[0].startswith(why)
