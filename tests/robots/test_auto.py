"""Each branch of Auto, and each side of every threshold."""

import pytest

from tests.helpers import sketch
from tests.positions import decision

RED = {"kind": "robot", "personality": "auto"}
STAND_IN = {"Red": {"kind": "human", "stand_in": "auto"}}
ONE_SLOT = {"max_attacks": 1, "max_moves": 0}


def auto(red, ada, points=(1, 1), more=None, players=None, borders="1-5 5-6 6-7 7-9", **top):
    """Red holds 1 and Ada 9, at the two ends of a road."""
    provinces = {
        1: {"is": f"Red {red}", "victory_points": points[0]},
        9: {"is": f"Ada {ada}", "victory_points": points[1]},
        **(more or {}),
    }
    board = sketch({"Ada": "human", "Red": RED, **(players or {})}, provinces, borders, **top)
    chosen = decision(board, "Red", "auto", why=True)
    assert chosen.orders == decision(board, "Red", chosen.plays_as).orders
    assert chosen.why_plays.startswith(f"Plays {chosen.plays_as.title()}: ")
    return chosen


def read(*args, **options):
    chosen = auto(*args, **options)
    return chosen.situation, chosen.plays_as


def test_with_no_enemy():
    assert read(5, 0, more={9: "neutral 3"}) == ("enemy-destroyed", "aggressive")


BY_FORCES = [(79, "delay"), (80, "seize"), (199, "seize"), (200, "aggressive")]


@pytest.mark.parametrize("armies, plays_as", BY_FORCES)
def test_with_no_limit(armies, plays_as):
    assert read(armies, 100) == ("no-limit", plays_as)


def test_overwhelming_needs_some_strength():
    assert (read(0, 0)[1], read(1, 0)[1]) == ("seize", "aggressive")


def test_strength_counts_effectiveness():
    assert (
        read(100, 100, players={"Ada": {"kind": "human", "effectiveness": 49}})[1] == "aggressive"
    )


@pytest.mark.parametrize("armies, plays_as", [(79, "maneuver"), (80, "aggressive")])
@pytest.mark.parametrize("points", [(1, 1), (1, 2)])
def test_must_break(points, armies, plays_as):
    assert read(armies, 100, points, turn_limit=9) == ("must-break", plays_as)


@pytest.mark.parametrize("manned, plays_as", [(6, "aggressive"), (7, "maneuver")])
def test_must_break_with_a_smaller_share_that_can_act(manned, plays_as):
    more = {**dict.fromkeys(range(11, 10 + manned), "Red 1"), 30: "Red 0"}
    assert read(100, 100, more=more, turn_limit=9) == ("must-break", plays_as)


@pytest.mark.parametrize("armies, plays_as", [(79, "delay"), (80, "cautious"), (500, "cautious")])
def test_holding_wins(armies, plays_as):
    assert read(armies, 100, (2, 1), turn_limit=5) == ("holding-wins", plays_as)


@pytest.mark.parametrize("players", [{}, STAND_IN])
@pytest.mark.parametrize("armies, plays_as", BY_FORCES)
def test_reversible_while_the_rival_could_take_enough_points(players, armies, plays_as):
    more = {5: {"is": "Red 0", "victory_points": 1}}
    top = {"players": players, "borders": "1-5 5-9", "turn_limit": 6}
    assert read(armies, 100, (1, 1), more, **top) == ("reversible", plays_as)


@pytest.mark.parametrize("limit, situation", [(5, "holding-wins"), (6, "reversible")])
def test_the_rivals_reach_grows_with_the_turns_left(limit, situation):
    assert read(10, 100, (2, 1), turn_limit=limit)[0] == situation


def test_a_point_ahead_with_fifteen_turns_to_go_it_does_not_think_that_holding_wins():
    more = {5: "Red 0", 6: "Red 0", 7: "Ada 0"}
    chosen = auto(50, 60, (0, 0), more, turn_limit=19)
    assert (chosen.figures["lead"], chosen.situation) == (1, "reversible")
    assert chosen.figures["swing"] == 7 and "is not safe" in chosen.why_plays


def swing(ada, more, borders, turns=1, **top):
    """Red is far ahead, and out of reach in 1."""
    top = {"turn": 5, **top}
    limit = top["turn"] + turns - 1
    return auto(5, ada, (99, 1), more, borders=borders, turn_limit=limit, **top).figures["swing"]


def worth(points, held="neutral 0"):
    return {"is": held, "victory_points": points}


def test_the_swing_follows_chains_and_counts_its_own_points_twice():
    assert swing(10, {6: worth(2, "Red 0"), 5: worth(3), 4: worth(50)}, "9-7 7-6 6-5 5-4") == 7


def test_the_rivals_armies_are_pooled_and_spent():
    more = {8: "Ada 15", 5: worth(1, "Red 12"), 6: worth(1, "Red 12"), 7: worth(1, "Red 12")}
    assert [swing(armies, more, "9-5 9-6 9-7 9-8") for armies in (0, 8, 20)] == [2, 4, 6]


def test_the_rival_takes_the_cheapest_points_first():
    more = {5: worth(2, "neutral 36"), 6: worth(4, "neutral 36"), 7: worth(1, "neutral 30")}
    assert swing(20, more, "9-5 9-6 9-7") == 4


def test_with_few_attacks_left_the_rival_spends_them_on_the_most_points():
    assert swing(50, {5: worth(1), 6: worth(3, "Red 9")}, "9-5 9-6", rules=ONE_SLOT) == 6


def test_the_rival_leaves_armies_in_all_but_its_last_turns_captures():
    more = dict.fromkeys(range(2, 9), worth(1))
    borders = " ".join(f"9-{number}" for number in more)
    assert [swing(20, more, borders, turns) for turns in (1, 2, 3)] == [3, 4, 4]


def test_its_capital_counts_for_all_that_it_holds():
    players = {"Red": {**RED, "capital": 5}}
    assert swing(30, {5: "Red 1"}, "9-5", players=players) == 99


@pytest.mark.parametrize("missiles, points", [(0, 0), (100, 2)])
def test_the_rivals_missiles_count(missiles, points):
    more = {5: worth(1, "Red 28"), 8: {"is": "Ada 0", "missiles": missiles}}
    assert swing(15, more, "9-5 8-5") == points


def test_so_does_an_attack_at_even_odds_but_not_a_hopeless_one():
    assert [swing(40, {5: worth(1, f"Red {held}")}, "9-5") for held in (41, 60)] == [2, 0]


def test_the_swing_has_a_point_for_every_ten_turns():
    assert [swing(10, {}, "8-9", turns) for turns in (9, 10, 29, 30)] == [0, 1, 2, 3]


def test_the_rival_neither_takes_nor_crosses_its_allys_land():
    players = {"Bo": {"kind": "human", "side": "Ada"}}
    assert swing(50, {7: worth(5, "Bo 0"), 6: worth(5)}, "9-7 7-6", players=players) == 0


@pytest.mark.parametrize("turns, points", [(1, 0), (2, 2 * 99)])
def test_a_home_that_is_protected_to_the_end_is_no_part_of_the_swing(turns, points):
    assert swing(50, {}, "1-9", turns, turn=2, players={"Red": {**RED, "home": 1}}) == points


@pytest.mark.parametrize(
    "bo, rival",
    [
        ({"is": "Bo 1", "victory_points": 2}, "Bo"),
        ({"is": "Bo 11", "victory_points": 1}, "Bo"),
        ({"is": "Bo 10", "victory_points": 1}, "Ada"),
    ],
)
def test_a_stand_ins_rival_has_most_points_then_strength_then_comes_first(bo, rival):
    players = {**STAND_IN, "Bo": "human"}
    chosen = auto(10, 10, more={20: bo}, players=players, borders="1-9 1-20")
    assert chosen.figures["rival"] == rival


def test_a_stand_in_counts_whole_sides_and_a_classic_robot_has_one_slot():
    players = {
        "Ada": "human",
        "Ada2": {"kind": "human", "side": "Ada"},
        "Red": {"kind": "robot", "head": 9},
    }
    provinces = {1: "Ada 5", 2: "Ada2 5", 8: "Red 5", 9: "Red 5"}
    figures = decision(
        sketch(players, provinces, "1-2 2-8 8-9", turn_limit=9), "Ada", "auto"
    ).figures
    assert [figures[key] for key in ("rival", "lead", "share", "rival_share")] == ["Red", 0, 1, 0.5]


@pytest.mark.parametrize(
    "borders, rival",
    [
        ("1-9 1-20 1-21", "Cy"),
        ("1-9 1-20 20-21", "Bo"),
        ("1-9 9-20 20-21", "Ada"),
        ("9-20 20-21", "Cy"),
    ],
)
def test_a_robots_rival_is_the_neighbour_with_fewest_points_then_least_strength(borders, rival):
    more = {20: "Bo 11", 21: "Cy 10"}
    players = {"Bo": "human", "Cy": "human"}
    chosen = auto(10, 5, more=more, players=players, borders=borders)
    assert chosen.figures["rival"] == rival
    assert rival in chosen.why_plays


@pytest.mark.parametrize(
    "armies, points, limit, told",
    [
        (79, (1, 1), None, "Delay: it is only 79% as strong as its rival, Ada."),
        (120, (1, 1), None, "Seize: 120% as strong as Ada, neither weak nor overwhelming."),
        (250, (1, 1), None, "Aggressive: it is 2.5 times as strong as its rival, Ada."),
        (100, (1, 1), 20, "Aggressive: it is level with Ada, and 100% as strong."),
        (50, (1, 3), 20, "Maneuver: it is 2 points behind Ada, and only 50% as strong."),
        (100, (2, 1), 5, "Cautious: its 1-point lead on Ada looks safe; it is 100% as strong."),
    ],
)
def test_it_says_why_it_plays_that_type(armies, points, limit, told):
    assert auto(armies, 100, points, turn_limit=limit).why_plays == f"Plays {told}"
