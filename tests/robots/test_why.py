"""What `why` says is the cause, and is true."""

import json
import re
import shutil

import pytest
from hypothesis import given, settings

from robotturn import plan_turn
from robotturn.game.personalities import FIXED_TYPES
from robotturn.pages.why import why_content, why_page
from robotturn.studies.why import targets, why, with_armies
from tests.helpers import SAMPLES, board_of, contents, run, run_json, sketch, sweep
from tests.positions import midgames
from tests.robots.claims import Reader
from tests.robots.test_planner import boards

THINKING = [name for name in FIXED_TYPES if name != "incompetent"]


def asked(board, province, robot="Red"):
    return why_content(board, why(board, board.players[robot], province), province is not None)


def twins(personality, seven, **top):
    """Red may make one attack, on 3 or on 7, which differ only as `seven` says."""
    twin = {"is": "neutral 10", "population": 40, "defence": 0.3, "victory_points": 1}
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": personality, "head": 1}}
    provinces = {1: "Red 80", 3: twin, 7: {**twin, **seven}, 9: {**twin, "is": "Ada 80"}}
    rules = {"max_attacks": 1, **top}
    return sketch(players, provinces, "1-3 1-7 8-9", rules=rules)


@pytest.mark.parametrize("personality", THINKING)
@pytest.mark.parametrize(
    "seven, factor",
    [
        ({}, "tie"),
        ({"is": "neutral 9"}, "armies"),
        ({"population": 140}, "population"),
        ({"population": 0}, "population"),
        ({"defence": 1.5}, "defence"),
        ({"victory_points": 2}, "victory_points"),
        ({"is": "Ada 10"}, "owner"),
    ],
)
def test_between_twins_the_one_difference_is_the_cause(personality, seven, factor):
    board = twins(personality, seven)
    three, other = asked(board, 3), asked(board, 7)
    assert three["attacks"] != other["attacks"]
    assert (three["compared_with"], other["compared_with"]) == (7, 3)
    # A person's province may also be a threat, or on the way to one.
    also = {"enemy-intent", "exposure", "encirclement", "frontal"} if factor == "owner" else set()
    factors = {cause["factor"] for cause in three["causes"]}
    assert factors and factors <= {factor, *also}
    assert three["causes"] == other["causes"]


@pytest.mark.parametrize("personality", [name for name in THINKING if name != "berserk"])
def test_a_hopeless_province_is_compared_only_when_it_is_asked_about(personality):
    board = twins(personality, {"is": "neutral 400"})
    three, seven = asked(board, 3), asked(board, 7)
    assert (three["compared_with"], seven["compared_with"]) == (None, 3)
    assert [cause["factor"] for cause in seven["causes"]] == ["armies"]
    assert "odds at #7 are <1%" in seven["causes"][0]["text"]


@pytest.mark.parametrize("seven, factor", [({}, "tie"), ({"population": 140}, "population")])
def test_so_too_with_a_head(seven, factor):
    board = twins("average", seven, robots_keep_head=True)
    assert {asked(board, n)["causes"][0]["factor"] for n in (3, 7)} == {factor}


def test_a_neutral_in_the_way_is_not_called_the_enemys_stack():
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "aggressive"}}
    board = sketch(players, {1: "Red 80", 5: "neutral 4", 7: "Ada 10", 9: "Ada 1"}, "1-5 5-7")
    between, stack = plan_turn(board).players["Red"].attack_reasons
    assert between == stack == "It strikes through #5 at its main threat, Ada's 10 armies in #7."


def test_a_poorer_province_is_not_credited_with_being_poorer():
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "delay"}}
    provinces = {1: "Red 30", 2: {"is": "neutral 0", "population": 120}, 5: "Ada 40"}
    provinces[3] = {"is": "Ada 40", "population": 40, "victory_points": 1}
    provinces[4] = {"is": "Ada 20", "population": 120}
    board = sketch(players, provinces, "1-2 1-3 2-4 3-4 4-5")
    assert 2 in plan_turn(board).players["Red"].targets
    assert asked(board, 2)["outweighed"] is None


def test_the_lines_for_a_mail():
    provinces = {1: "Red 36", 3: {"is": "neutral 20", "population": 140}, 7: "neutral 18"}
    red = {"kind": "robot", "personality": "cautious"}
    board = sketch({"Ada": "human", "Red": red}, {**provinces, 8: "Ada 9", 9: "Ada 9"}, "1-3 1-7")
    lines = [line.text for line in why_page(board, why(board, board.players["Red"], 7), True)]
    assert lines[:4] == [
        "Turn 5",
        "Red (cautious) attacks #3, not #7.",
        "  #3 has people for 35 armies, and #7 for none.",
        "  #7 is easier to take than #3: 18 armies against 20, but that counts for less.",
    ]
    assert lines[4].startswith("  Why not both: ")


@pytest.mark.parametrize(
    "personality, province, armies, told",
    [
        ("average", 2, 60, r"It would attack #2 if #2 held (\d+) armies or fewer"),
        ("average", 2, 5, r"It would not attack #2 if #2 held (\d+) armies or more"),
        ("berserk", 2, 5, "No number of armies in #2 would change that"),
        ("average", 9, 5, "No number of armies in #9 would change that"),
    ],
)
def test_what_would_change_its_mind(personality, province, armies, told):
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": personality}}
    provinces = {1: "Red 30", 2: {"is": f"neutral {armies}", "population": 120}, 9: "Ada 5"}
    board = sketch(players, provinces, "1-2")
    red = board.players["Red"]
    page = " ".join(line.text for line in why_page(board, why(board, red, province), True))
    match = re.search(told, page)
    today = province in targets(board, red)
    others = [
        n
        for n in range(300)
        if (province in targets(with_armies(board, province, n), red)) != today
    ]
    at = asked(board, province)["flips_at"]
    assert [at] == (list(map(int, match.groups())) or [None])
    assert others == ([] if at is None else list(range(at, 300) if today else range(at + 1)))


@pytest.mark.parametrize(
    "personality, other, span, held",
    [
        ("aggressive", 12, range(12, 25), "from 12 to 24 armies"),
        ("average", 13, [13], "exactly 13 armies"),
    ],
)
def test_a_change_of_mind_that_does_not_last_is_given_as_a_span(personality, other, span, held):
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": personality}}
    provinces = {1: "Red 40", 2: "Ada 3", 3: f"Ada {other}", 9: "Ada 5"}
    board = sketch(players, provinces, "1-2 1-3", rules={"max_attacks": 1})
    red = board.players["Red"]
    assert [n for n in range(200) if 2 in targets(with_armies(board, 2, n), red)] == list(span)
    lines = [line.text for line in why_page(board, why(board, red, 2), True)]
    assert f"It would attack #2 if #2 held {held}." in lines


@pytest.mark.parametrize(
    "robot, province, attacks, other, factor",
    [
        ("Red", 2, True, 3, "tie"),
        ("Red", 3, False, 2, "tie"),
        ("red", 5, False, 2, "owner"),
        ("Red", "#3", False, 2, "tie"),
        ("Red", "Harbour", False, 2, "out-of-reach"),
        ("Gold", 2, False, None, "rule"),
    ],
)
def test_classic_robots(folder, robot, province, attacks, other, factor):
    shutil.copy(SAMPLES / "frost.yaml", ".")
    answer = run_json("why", "frost.yaml", robot, province)
    assert (answer["attacks"], answer["compared_with"], answer["flips_at"]) == (
        attacks,
        other,
        None,
    )
    assert answer["causes"][0]["factor"] == factor
    assert list(contents()) == ["frost.yaml"]


def test_where_the_defenders_are_not_all_that_stands_in_the_way():
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "seize"}}
    provinces = {1: "Red 30", 2: "neutral 90", 9: {"is": "Ada 5", "victory_points": 1}}
    board = sketch(players, provinces, "1-2")
    *_, odds, flip = (
        line.text for line in why_page(board, why(board, board.players["Red"], 2), True)
    )
    assert "odds at #2 are <1%" in odds
    assert flip == (
        "No number of armies in #2 would change that. If it were empty: it is set on victory "
        "points, and #2 has none."
    )


def test_a_robots_province_beyond_a_capture_is_spared_and_not_out_of_reach():
    answer = run_json("why", SAMPLES / "frost.yaml", "Grey", 4)
    assert answer["causes"][0]["text"].startswith("#4 is another robot's")


@pytest.mark.parametrize(
    "args, message", [(["Ada"], "is a human"), (["Rde"], "'Red'?"), (["Red", 99], "no province 99")]
)
def test_refusals(args, message):
    assert message in run("why", SAMPLES / "frost.yaml", *args, exit=2).stderr


def assert_explained(board, robot, provinces):
    decision = plan_turn(board).players[robot]
    whys = {
        decision.orders[i].to: why
        for i, why in decision.whys.items()
        if decision.orders[i].do == "attack"
    }
    for number in provinces:
        answer = asked(board, number, robot)
        assert answer["attacks"] == (number in decision.targets) and answer["causes"]
        if other := answer["compared_with"]:
            assert (other in decision.targets) != answer["attacks"]
        for cause in filter(None, (*answer["causes"], answer["outweighed"], answer["not_both"])):
            if cause["factor"] != "rule":
                Reader(board, robot, decision, asked=number).check(cause["text"])
        if answer["attacks"]:
            # The table's line differs where it is shared, or says why so few are sent.
            first, line = answer["causes"][0]["text"].rstrip("."), whys[number]
            attack = Reader(board, robot, decision).attack_on(number)
            is_few = 4 * attack.amount < board.provinces[attack.province].armies
            assert first in line or is_few or list(whys.values()).count(line) > 1
        if (at := answer["flips_at"]) is not None:
            nearer = at + (1 if at < board.provinces[number].armies else -1)
            tried = (with_armies(board, number, armies) for armies in (at, nearer))
            attacked = [number in targets(other, board.players[robot]) for other in tried]
            assert attacked == [not answer["attacks"], answer["attacks"]]


@pytest.mark.parametrize("index, name", sweep(enumerate(["auto", *FIXED_TYPES])))
def test_in_mid_game_all_that_is_said_is_true(index, name):
    for board, robot in midgames(2, 2 * index):
        players = {**board.players, robot: board.players[robot]._replace(personality=name)}
        near = {n for p in board.provinces.values() if p.owner == robot for n in p.neighbours}
        assert_explained(board._replace(players=players), robot, sorted(near)[::2])


@pytest.mark.slow
@settings(max_examples=40)
@given(boards())
def test_on_any_board_all_that_is_said_is_true(content):
    board = board_of(json.dumps(content))
    for robot in board.robots():
        if robot.personality != "classic":
            assert_explained(board, robot.name, board.provinces)


def test_next_why_keeps_to_one_robot_and_to_what_changes_a_target():
    board = SAMPLES / "frost.yaml"
    shown = run("next", board, "--dry-run", "--why", "--robot", "teal").stdout
    assert "Teal (cautious): " in shown and "Red (classic): " not in shown
    assert "aggression multiplier 0.7" in shown and "contact avoidance" not in shown
    for board, robot in midgames(8):
        players = {robot: board.players[robot]._replace(personality="delay")}
        decided = plan_turn(board._replace(players={**board.players, **players}), why=True).players[
            robot
        ]
        assert decided.other_targets.keys() <= decided.decided_by.keys()
        assert len(decided.turned_down) <= 3


def test_the_nearest_miss_comes_first_and_explains_the_hold():
    held = {1: "Red 20", 2: "neutral 400", 3: "neutral 45", 4: "neutral 70", 5: "neutral 55"}
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "cautious"}}
    board = sketch(players, {**held, 6: "Ada 5"}, "1-2 1-3 1-4 1-5 2-6")
    red = plan_turn(board, why=True).players["Red"]
    assert red.status == "holding"
    assert [line[1] for line in red.turned_down[:3]] == ["3", "5", "4"]
    assert "its best odds are 5%, at #3;" in red.reason
