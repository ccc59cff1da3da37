"""The personalities over hundreds of boards."""

import json
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from robotturn import plan_turn
from robotturn.formats.board.write import board_bytes
from robotturn.game.digest import digest
from robotturn.game.orders import void_already
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, RANGES, Coefficients, Personality
from tests.helpers import board_of, sketch, sweep
from tests.positions import MIDGAMES, committed, decision, midgame, midgames, routes


@cache
def plan(personality, seed):
    return decision(*midgame(seed), personality).orders


def plans(personality, count=MIDGAMES):
    return [plan(personality, seed) for seed in range(count)]


def share_changed(one, other):
    pairs = zip(plans(one), plans(other), strict=True)
    return sum(routes(a) != routes(b) for a, b in pairs) / len(midgames())


def quarry(board, name):
    """The human and neutral provinces that a robot may attack from any of its own."""
    robots = {robot.name for robot in board.robots()}
    near = {n for p in board.provinces.values() if p.owner == name for n in p.neighbours}
    return {n for n in near if board.provinces[n].owner not in robots} - board.protected_homes()


def assert_legal(board, name, orders):
    player = board.players[name]
    voids = [reason for _, reason in void_already(board, player, orders)]
    assert set(voids) <= ({"over-limit"} if player.stand_in else set())
    armies = Counter({n: p.armies for n, p in board.provinces.items() if p.owner == name})
    for order in orders:
        source = board.provinces[order.province]
        assert order.if_captured == (source.owner != name)
        if order.do == "transform":
            armies[order.province] += order.amount // board.rules.population_per_army
        elif order.do in ("attack", "move") and not board.has_head(player):
            assert order.amount > 0 and (
                order.amount <= armies[order.province] or not player.is_robot
            )
            armies[order.province] -= order.amount
            armies[order.to] += order.amount
        if order.do == "attack" and player.is_robot:
            robots = {robot.name for robot in board.robots()}
            others = [n for n in source.neighbours if board.provinces[n].owner not in robots]
            assert order.to in others or set(others) <= board.protected_homes()
            assert order.to in others or board.has_head(player) or not quarry(board, name)
    if player.is_robot:
        aimed = {order.province for order in orders if order.at == "missiles"}
        assert {order.to for order in orders if order.do == "attack"} <= aimed


@pytest.mark.parametrize("name", FIXED_TYPES)
@pytest.mark.parametrize("count", sweep([8, MIDGAMES]))
def test_orders_are_legal_and_the_reserve_is_kept(name, count):
    share = (
        0 if name in ("berserk", "incompetent") else FIXED_TYPES[name].coefficients.reserve_share
    )
    for (board, robot), orders in zip(midgames(count), plans(name, count), strict=True):
        assert_legal(board, robot, orders)
        total = sum(p.armies for p in board.provinces.values() if p.owner == robot)
        assert total - committed(orders) >= int(total * share)


@pytest.mark.slow
@pytest.mark.parametrize("key", Coefficients._fields)
def test_each_coefficient_alone_changes_plans(key):
    values = {getattr(fixed.coefficients, key) for fixed in FIXED_TYPES.values()}
    gaps = {value: round(abs(value - getattr(AVERAGE, key)), 6) for value in values}
    for value in (value for value in values if gaps[value] == max(gaps.values())):
        other = Personality(AVERAGE._replace(**{key: value}))
        changed = sum(a != b for a, b in zip(plans("average"), plans(other), strict=True))
        assert changed >= 0.1 * len(midgames()) and share_changed("average", other) >= 0.03


@pytest.mark.slow
def test_any_two_types_play_differently():
    for pair in combinations(FIXED_TYPES, 2):
        assert share_changed(*pair) >= (0.05 if pair == ("cautious", "ultra-cautious") else 0.3), (
            pair
        )


@pytest.mark.slow
def test_the_armies_committed_rank_as_the_types_do():
    sent = {name: sum(map(committed, plans(name))) for name in FIXED_TYPES}
    assert sent["berserk"] > sent["aggressive"] > sent["average"] > sent["cautious"] > sent["delay"]
    assert sent["seize"] < sent["aggressive"]
    assert sent["ultra-cautious"] < sent["cautious"]


@pytest.mark.parametrize("count", sweep([8, 20]))
def test_a_custom_personality_with_the_same_figures_plays_the_same(count):
    for board, robot in midgames(count):
        custom = decision(board, robot, Personality(FIXED_TYPES["cautious"].coefficients), why=True)
        fixed = decision(board, robot, "cautious", why=True)
        # The words that fit a line depend on the length of the name.
        assert (custom.character or ())[:2] == (fixed.character or ())[:2]
        assert custom._replace(personality="cautious", character=fixed.character) == fixed


@pytest.mark.parametrize("count", sweep([8, 20]))
def test_decided_by_names_just_the_coefficients_that_change_the_orders(count):
    delay = FIXED_TYPES["delay"].coefficients
    for board, robot in midgames(count):
        decided = decision(board, robot, "delay", why=True)
        assert decided.orders == decision(board, robot, "delay").orders
        reset = {
            key: Personality(delay._replace(**{key: v})) for key, v in AVERAGE._asdict().items()
        }
        changing = [
            k for k, p in reset.items() if decision(board, robot, p).orders != decided.orders
        ]
        assert list(decided.decided_by) == changing


@pytest.mark.parametrize("red", [{"kind": "robot", "personality": "average"}, "human"])
def test_of_two_equal_targets_it_takes_the_lower_number(red):
    provinces = {1: "Red 40", 3: "neutral 5", 7: "neutral 5", 9: "Ada 40"}
    board = sketch({"Ada": "human", "Red": red}, provinces, "1-3 1-7", rules={"max_attacks": 1})
    assert decision(board, "Red", "average").targets == {3}


def test_of_two_stacks_with_equal_targets_the_lower_target_wins_whichever_stack_is_lower():
    for borders in ("1-3 2-7", "1-7 2-3"):
        provinces = {1: "Red 40", 2: "Red 40", 3: "neutral 5", 7: "neutral 5", 9: "Ada 40"}
        red = {"kind": "robot", "personality": "average"}
        board = sketch({"Ada": "human", "Red": red}, provinces, borders, rules={"max_attacks": 1})
        assert decision(board, "Red", "average").targets == {3}


@pytest.mark.parametrize("name", ["auto", *FIXED_TYPES])
def test_a_robot_attacks_another_only_when_none_of_its_provinces_has_other_prey(name):
    players = {
        "Ada": {"kind": "human", "home": 9},
        "Blue": {"kind": "robot", "head": 3},
        "Red": {"kind": "robot", "head": 1},
    }
    rich = {"is": "Blue 0", "population": 150}
    provinces = {1: "Red 60", 2: "Red 0", 3: rich, 4: rich, 9: "Ada 900"}
    provinces |= dict.fromkeys((6, 7, 8), "Ada 1")

    def targets(borders, **top):
        return decision(sketch(players, provinces, borders, **top), "Red", name).targets

    assert not targets("1-2 1-3 2-9")
    assert targets("1-5 5-3 3-4 2-9") <= {5}, "nor beyond a capture"
    assert targets("1-2 1-3") == {3}
    assert targets("1-2 1-3 2-9", turn=2) == {3}, "a protected home is no prey"
    assert targets("1-2 1-3 2-9", rules={"robots_keep_head": True}) == {3}


def test_with_robots_keep_head_a_personality_only_picks_the_target():
    players = {
        "Ada": "human",
        "Blue": {"kind": "robot", "head": 2},
        "Red": {"kind": "robot", "head": 1},
    }
    provinces = {1: "Red 20", 2: "Blue 0", 3: "neutral 90", 4: "neutral 5", 9: "Ada 20"}
    rules = {"robots_keep_head": True}
    board = sketch(players, provinces, "1-2 1-3 1-4", rules=rules)
    picked = decision(board, "Red", "cautious")
    assert picked.considered == ((2, "robot"), (3, "passed"), (4, "chosen"))
    only_4 = sketch(players, provinces, "1-2 1-4", rules=rules)
    assert picked.orders == plan_turn(only_4).players["Red"].orders
    only_3 = sketch(players, provinces, "1-2 1-3", rules=rules)
    assert [decision(only_3, "Red", p).status for p in ("auto", "berserk")] == [
        "holding",
        "attacking",
    ]
    assert (
        decision(sketch(players, provinces, "3-4", rules=rules), "Red", "auto").status == "cornered"
    )


COUNTS = st.one_of(st.integers(0, 40), st.sampled_from([0, 1, 500, 1_000_000]))
NAMES = ["Ada", "Ada2", "Bo", "Red", "Blue", "Gold"]


@st.composite
def boards(draw):
    numbers = list(range(1, draw(st.integers(2, 9))))
    province = st.sampled_from(numbers)
    kinds = st.sampled_from(["auto", "own", *FIXED_TYPES])
    players = {}
    for name in NAMES:
        players[name] = {
            "home": draw(province),
            "effectiveness": draw(st.sampled_from([1, 50, 99])),
        }
        players[name]["capital"] = draw(st.none() | province)
        if name in NAMES[:3]:
            players[name] |= {"kind": "human", "side": name[:3], "stand_in": draw(kinds)}
        else:
            personality = draw(st.just("classic") | kinds)
            players[name] |= {"kind": "robot", "head": draw(province), "personality": personality}
    provinces = {
        number: {
            "neighbours": sorted(draw(st.sets(province)) - {number}),
            "owner": draw(st.sampled_from([None, *NAMES])),
            "defence": draw(st.sampled_from([0, 0.3, 2, 1000])),
            **{key: draw(COUNTS) for key in ("armies", "population", "workers", "missiles")},
            "victory_points": draw(st.sampled_from([0, 0, 1, 7])),
        }
        for number in numbers
    }
    rules = {key: draw(st.sampled_from([3, 0, 1, 9])) for key in ("max_attacks", "max_moves")}
    own = {
        key: draw(st.sampled_from([*span, getattr(AVERAGE, key)])) for key, span in RANGES.items()
    }
    return {
        "turn": draw(st.integers(1, 4)),
        "turn_limit": draw(st.sampled_from([None, 4, 30])),
        "rules": draw(st.sampled_from([rules, {}, {"robots_keep_head": True}])),
        "personalities": {"own": own},
        "players": players,
        "provinces": provinces,
    }


@pytest.mark.slow
@settings(max_examples=150)
@given(boards())
def test_on_any_board_every_order_is_legal(content):
    board = board_of(json.dumps(content))
    for name, decided in plan_turn(board, why=True).players.items():
        assert (decided.status == "attacking") == any(o.do == "attack" for o in decided.orders)
        if not board.has_head(board.players[name]):
            assert_legal(board, name, decided.orders)
        elif not content["rules"].keys() - {"robots_keep_head"}:
            # The manual's transforms are ordered whether or not there are people to transform.
            assert_legal(board, name, [o for o in decided.orders if o.do != "transform"])
    for name in NAMES[:3]:
        # A stand-in cannot see whether a capture has people to transform.
        orders = decision(board, name, board.players[name].stand_in).orders
        assert_legal(board, name, [o for o in orders if not (o.do == "transform" and o.all)])


@pytest.mark.slow
@given(boards(), st.randoms(use_true_random=False))
def test_reordering_a_board_changes_nothing(content, random):
    board = board_of(json.dumps(content))
    entries = list(content["provinces"].items())
    random.shuffle(entries)
    for _, province in entries:
        random.shuffle(province["neighbours"])
    shuffled = dict(reversed({**content, "provinces": dict(entries)}.items()))
    for other in (
        board_of(yaml.safe_dump(shuffled, sort_keys=False)),
        board_of(board_bytes(board)),
    ):
        assert (digest(other), plan_turn(other)) == (digest(board), plan_turn(board))
