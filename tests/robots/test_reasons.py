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
from tests.helpers import board_of, sketch, sweep
from tests.robots.claims import Reader
from tests.robots.test_planner import boards

TYPES = ["auto", *FIXED_TYPES]
ROOM = 74  # of a line of 78, after its indent
PROMISE = re.compile(r"\b(must|next turn|when it can|later|will (?!do|pay))")
WHY_SO_FEW = {
    "holds_back",
    "enough",
    "enough_for",
    "enough_where_empty",
    "most_stay",
    "most_go_elsewhere",
}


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
        told = [*decision.whys.values(), decision.sole_reason, decision.why_plays]
        told += [decision.character.text] if decision.character else []
        assert all(len(line) <= ROOM and not PROMISE.search(line) for line in told if line), told
        if decision.personality == "classic" or decision.status not in ("attacking", "holding"):
            continue
        orders = decision.orders
        moves = [o for o in orders if o.do == "move" and not board.has_head(board.players[name])]
        largest = sorted(moves, key=lambda order: -order.amount)[:1]
        attacks = [order for order in orders if order.do == "attack"]
        assert [orders[index] for index in sorted(decision.whys)] == attacks + largest
        rule = (decision.aside or "").partition("The ")[0].strip()
        told = [(orders[index], why) for index, why in decision.whys.items()]
        for order, why in told + [(None, why) for why in (decision.sole_reason, rule) if why]:
            reader = Reader(board, name, decision, order)
            reader.check(why)
            seen |= reader.seen
            if order in attacks:
                assert re.search(rf"#{order.to}\b", why), why
                assert not reader.is_robots(order.to) or "turns on robots" in rule
                is_few = not order.if_captured and 4 * order.amount < reader.at_hand(order)
                assert not is_few or reader.seen & WHY_SO_FEW, why
        if decision.status == "holding" and could_take_a_robots(Reader(board, name, decision)):
            assert "avoids" in decision.reason
    return seen


def could_take_a_robots(reader):
    stacks = [reader.land[reader.me.head]] if reader.has_head else reader.own
    return any(
        reader.chances(stack.armies, number)[0] > 0.5
        for stack in stacks
        for number in set(stack.neighbours) - reader.protected - set(reader.targets(stack.number))
        if reader.land[number].owner != reader.me.name
    )


@pytest.mark.parametrize("seed", sweep(range(6)))
def test_in_played_games(seed):
    assert len(set().union(*map(checked, game(seed)))) > 15


@pytest.mark.parametrize("strength", sweep([0.6, 2]))
def test_with_another_attack_strength(strength):
    boards = [b._replace(rules=b.rules._replace(attack_strength=strength)) for b in game(0)]
    assert len(set().union(*map(checked, boards))) > 15


@pytest.mark.slow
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
        "#2 has people for 31 armies, and #3 for 10.",
        "#3 has people for 10 armies, and #2 for 30.",
        "2 has people for 30 armies, and 3 for 10.",
        "#2 is the only target next to #1.",
        "It picks #2, as #3 is too strong.",
        "#2 is the only target next to #1; it avoids robots' land.",
        "#2 is easier to take than #3: effectiveness 50 against 99.",
        "In #3 it would be open to Ada's 5 armies in #90.",
        "#2 is a fine place.",
    ],
)
def test_the_reader_catches_what_is_false(lie):
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
    provinces = {1: "Red 40", 2: rich(5), 3: rich(5, 40), 90: "Ada 5"}
    board = sketch(players, provinces, "1-2 1-3", rules={"max_attacks": 1})
    reader = Reader(board, "Red", plan_turn(board).players["Red"], asked=2)
    reader.check("#2 has people for 30 armies, and #3 for 10.")
    with pytest.raises(AssertionError):
        reader.check(lie)


ONE = {"rules": {"max_attacks": 1}}
BLUE = {"Blue": {"kind": "robot", "personality": "average"}}
OBJECTIVE = {"is": "neutral 0", "victory_points": 1}
WORDINGS = {
    "a retreat names the stack": (
        ("average", {1: "Red 30", 2: {"is": "Red 0", "defence": 1}, 3: "Ada 90"}, "1-2 1-3", {}),
        "It falls back to better ground in #2, from Ada's 90 armies in #3.",
    ),
    "a march is why it holds": (
        ("average", {1: "Red 80", 2: "Red 0", 3: "Red 0", 6: "Ada 9"}, "1-2 2-3 3-6", {}),
        "It has no army next to a target; it moves 80 armies from #1 to #3.",
    ),
    "a worn-out robot says so": (
        ("aggressive", {1: "Red 47", 2: "Ada 41"}, "1-2", {"effectiveness": 10}),
        "Its odds at #2 are <1% (effectiveness 10 v 99); it wants 34%.",
    ),
    "a hopeless target is not compared": (
        ("aggressive", {1: "Red 14", 2: rich(0, 48), 3: "neutral 56"}, "1-2 1-3", {}),
        "It picks #2, as #3 is too strong.",
    ),
    "an empty province that is spared is not too strong": (
        (
            "average",
            {1: "Red 14", 2: rich(0), 3: "neutral 56", 4: "Blue 0"},
            "1-2 1-3 1-4",
            {"more": BLUE},
        ),
        "It picks #2, as #3 is too strong and it avoids robots' land.",
    ),
    "a richer province that is spared is not passed in silence": (
        (
            "average",
            {1: "Red 40", 2: rich(0, 80), 3: rich(0, 40), 4: rich(0, 140, "Blue")},
            "1-2 1-3 1-4",
            {**ONE, "more": BLUE},
        ),
        "#2 has people for 20 armies, and #3 for 10; it avoids robots' land.",
    ),
    "a hold beside a robot's empty province": (
        ("average", {1: "Red 14", 3: "neutral 56", 4: "Blue 0"}, "1-3 1-4", {"more": BLUE}),
        "It avoids robots' land, such as #4, while it has other targets.",
    ),
    "turning on a robot": (
        ("average", {1: "Red 60", 2: rich(1, owner="Blue")}, "1-2", {"more": BLUE}),
        "It starts with no human or neutral target, so it turns on robots.",
    ),
    "Berserk gives no sensible excuse": (
        ("berserk", {1: "Red 1", 2: "Ada 43", 3: "neutral 9"}, "1-2 1-3", {}),
        "Berserk attacks #2 whatever the odds.",
    ),
    "nothing is too strong for Berserk": (
        ("berserk", {1: "Red 1", 2: rich(0), 3: "neutral 9"}, "1-2 1-3", ONE),
        "It picks #2, as #3 is harder to take.",
    ),
    "more defenders of lower effectiveness are not called weaker": (
        (
            "average",
            {1: "Red 60", 2: rich(6, 40, "Bo"), 3: rich(3, 40, "Ada"), 80: "Bo 1", 81: "Bo 1"},
            "1-2 1-3 80-81",
            {**ONE, "more": {"Bo": {"kind": "human", "effectiveness": 76}}},
        ),
        "#2 belongs to its rival, Bo, and #3 does not.",
    ),
    "two chains are compared whole": (
        (
            "average",
            {1: "Red 90", 2: rich(5, 60), 3: rich(5, 140), 4: rich(5, 40), 5: rich(5, 8)},
            "1-2 2-3 1-4 4-5",
            {"rules": {"max_attacks": 2}},
        ),
        "#2 and #3 have people for 50 armies; #4 and #5 for 12.",
    ),
    "what is cut off is not the main body": (
        (
            "maneuver",
            {
                1: "Red 90",
                2: rich(5, 40, "Ada"),
                3: rich(5, 40),
                4: "Ada 1",
                5: "Ada 1",
                6: "Ada 1",
            },
            "1-2 1-3 2-4 4-5 5-6 2-90 90-7 4-8",
            ONE,
        ),
        "Taking #2 cuts off Ada's #90 and #91.",
    ),
    "a handful of armies is no main threat": (
        ("aggressive", {1: "Red 80", 5: "neutral 4", 7: "Ada 4"}, "1-5 1-7 7-8", ONE),
        "Seeking battle, it strikes at Ada's 4 armies in #7.",
    ),
    "a few armies of sixty": (
        ("delay", {1: "Red 60", 2: rich(0)}, "1-2", {}),
        "#2 is the only target next to #1; 8 armies will do.",
    ),
    "a way to an objective": (
        ("average", {1: "Red 60", 2: rich(2), 3: OBJECTIVE}, "1-2 2-3", {}),
        "#2 leads to #3, which is worth 1 victory point.",
    ),
}


@pytest.mark.parametrize("case", WORDINGS)
def test_wording(case):
    (*position, more), told = WORDINGS[case]
    decision = red(*position, **more)
    assert told in (*decision.whys.values(), decision.sole_reason, decision.aside), decision


def test_attacks_with_one_purpose_each_keep_the_reason_that_the_table_gives_once():
    (*position, more), told = WORDINGS["a way to an objective"]
    decision = red(*position, **more)
    assert decision.attack_reasons == [told, told] and decision.reasons_once == [None, told]


def test_it_does_not_leave_an_objective_in_order_to_get_near_it():
    provinces = {
        1: "Red 60",
        2: OBJECTIVE,
        3: rich(0),
        4: "Red 30",
        5: rich(0),
        6: rich(0),
        7: "Ada 99",
    }
    decision = red("average", provinces, "1-2 2-3 3-4 4-5 5-6 6-7", rules={"max_attacks": 2})
    assert 2 in decision.targets and "borders the objective #2" not in str(decision.whys)


def test_what_is_not_worth_the_effectiveness_has_both_figures():
    land = dict.fromkeys(range(3, 9), "Red 40")
    provinces = {1: "Red 90", 2: rich(0), 10: rich(0, 10), **land, 9: {"victory_points": 1}}
    decision = red("average", provinces, "1-2 3-10", effectiveness=53)
    assert decision.turned_down == (
        "#10: an attack costs 2 effectiveness, and #10 has people for only 2 armies.",
    )


def test_a_robot_with_a_head_says_why_it_turns_on_a_robot():
    robot = {"kind": "robot", "personality": "average"}
    robots = {"Red": {**robot, "head": 1}, "Blue": {**robot, "head": 2}}
    provinces = {1: "Red 60", 2: rich(1, owner="Blue"), 3: "Red 0"}
    decision = red("average", provinces, "1-2 3-4", robots, rules={"robots_keep_head": True})
    assert decision.aside.startswith("Its head has no human or neutral target")
