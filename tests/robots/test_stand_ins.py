"""A stand-in knows only what its side's report shows."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from robotturn import Order, play_turn
from robotturn.formats.board.write import board_bytes
from robotturn.formats.record_file import read_record
from robotturn.game.personalities import FIXED_TYPES
from robotturn.pages.report import report_content
from robotturn.referee.fog import side_view
from tests.helpers import edit, run, run_json, sketch, words
from tests.positions import decision, opening, played, routes


def with_other_secrets(board, side, random):
    seen = side_view(board, side).provinces
    provinces = {}
    for number, province in board.provinces.items():
        hidden = [
            key
            for key in ("armies", "population", "workers", "missiles", "defence")
            if getattr(seen[number], key) is None
        ]
        provinces[number] = province._replace(**{key: random.randrange(90) for key in hidden})
    players = dict(board.players)
    for name, player in board.players.items():
        if player.side != side:
            place = random.choice(board.holdings().get(name, [None]))
            head = player.head if player.personality == "classic" else place
            players[name] = player._replace(
                effectiveness=random.randint(1, 99), head=head, capital=place
            )
    return board._replace(provinces=provinces, players=players, seed=random.randrange(999))


@pytest.mark.parametrize("seed, name", list(enumerate(["auto", *FIXED_TYPES])))
def test_hidden_figures_never_change_its_orders(seed, name):
    board = played(
        opening(seed, personalities=["classic", "seize"])._replace(turn_limit=15), seed % 8
    )
    orders = decision(board, "Ada", name).orders
    assert orders
    for trial in range(5):
        other = with_other_secrets(board, "Ada", Random(trial))
        assert report_content(side_view(other, "Ada")) == report_content(side_view(board, "Ada"))
        assert decision(other, "Ada", name).orders == orders


@pytest.mark.parametrize("head, door", [(4, 1), (5, 3)])
def test_of_a_classic_robot_it_fears_only_the_head(head, door):
    players = {"Ada": "human", "Red": {"kind": "robot", "head": head}}
    land = {1: "Ada 0", 2: "Ada 60", 3: "Ada 0", 4: "Red 90", 5: "Red 90", head: "Red 50"}
    orders = decision(sketch(players, land, "1-2 2-3 1-4 3-5"), "Ada", "cautious").orders
    assert routes(orders) == {("move", 2, door)}


def test_a_report_has_the_changed_rules_all_points_and_the_protected_homes(state):
    edit(
        state,
        "turn: 3",
        "turn: 3\nrules: {headhunting_turns: 4}",
        "armies: 1200",
        "armies: 1, victory_points: 2",
    )
    report = run_json("report", state, "--player", "Ada")
    assert (report["rules"], report["protected"]) == ({"headhunting_turns": 4}, [1, 5, 6])
    assert report["provinces"][5]["victory_points"] == 2 and "armies" not in report["provinces"][5]
    text = words(run("report", state, "--player", "Ada", "--format", "text").stdout)
    assert "Protected homes, up to turn 4: 1, 5 and 6. Worth 2 victory points: 6." in text
    assert "headhunting turns is 4, not 2" in text and "Red classic robot" in text


def test_a_spare_takes_the_place_of_an_order_that_the_enemy_makes_void():
    people = {"is": "Ada 30", "population": 100}
    provinces = dict.fromkeys(range(1, 6), people) | dict.fromkeys(range(11, 16), "neutral 2")
    borders = " ".join(f"{n}-{n + 10} 20>{n}" for n in range(1, 6))
    players = {"Ada": {"kind": "human", "stand_in": "average"}, "Bo": "human"}
    board = sketch(players, {**provinces, 20: "Bo 900"}, borders)
    board = next(
        dealt
        for dealt in (board._replace(seed=seed) for seed in range(20))
        if play_turn(dealt, {}).order_of_play[0] == "Bo"
    )
    first = decision(board, "Ada", "average").orders[0]
    outcome = play_turn(board, {"Bo": [Order("attack", 20, first.province, all=True)]})
    done = Counter(e.kind for e in outcome.events if e.details["player"] == "Ada")
    assert (done["battle"], done["transform"]) == (3, 3)


@cache
def on_turn_8(seed):
    return played(opening(seed, colours=1, seats=3), 7)


@pytest.mark.parametrize("name", FIXED_TYPES)
def test_whichever_spares_are_used_the_reserve_stays_at_home(name):
    own = FIXED_TYPES[name]
    share = 0 if own.berserk or own.incompetent else own.coefficients.reserve_share
    listed = 0
    for seed in range(6):
        board = on_turn_8(seed)
        sent = Counter()
        attacks = [o for o in decision(board, "Ada", name).orders if o.do == "attack"]
        for attack in attacks:
            sent[attack.province] += 0 if attack.if_captured else attack.amount
        armies = sum(p.armies for p in board.provinces.values() if p.owner == "Ada")
        assert armies - sum(sorted(sent.values())[-3:]) >= int(armies * share)
        listed = max(listed, len(attacks))
    assert (listed > 3) == (name != "incompetent")


def test_a_sides_colours_leave_each_others_targets_alone():
    colour = {"kind": "human", "side": "Ada", "stand_in": "average"}
    players = {"Ada": colour, "Ada 2": colour, "Bo": "human"}
    provinces = {1: "Ada 30", 2: "Ada_2 30", 3: "Bo 0", 4: "neutral 9", 9: "Bo 30"}
    board = sketch(players, provinces, "1-3 2-3 2-4", rules={"max_attacks": 1})

    def target(orders):
        return next(order.to for order in orders if order.do == "attack")

    together = play_turn(board, {}).orders
    assert (target(together["Ada"]), target(together["Ada 2"])) == (3, 4)
    # A stand-in never sees a person's orders, even its own side's.
    alone = play_turn(board, {"Ada": together["Ada"]}).orders
    assert target(alone["Ada 2"]) == 3


def test_hidden_figures_never_change_what_a_side_plans_together():
    for seed in range(4):
        board = played(opening(seed, colours=3), 2 + seed)
        other = with_other_secrets(board, "Ada", Random(seed))
        plans = [play_turn(b, {}).orders for b in (board, other)]
        assert all(plans[0][name] == plans[1][name] for name in ("Ada", "Ada 2", "Ada 3"))


def test_unused_spares_are_in_the_record_but_in_no_report_or_story(folder):
    board = played(opening(1, colours=1, seats=3), 7)._replace(game="g")
    Path("g.yaml").write_bytes(board_bytes(board))
    extra = [Order("transform", number, all=True) for number in board.holdings()["Bo"]]
    Path("bo.txt").write_text("\n".join(["orders for Bo, turn 8", *map(str, extra), "end"]))
    story = words(run("resolve", "g.yaml", "bo.txt", "--format", "text").stdout)
    past = [
        e for e in read_record("g-008.record.yaml").events if "over-limit" in e.details.values()
    ]
    assert {event.details["player"] for event in past} == {"Ada", "Bo"}
    for event in past:
        name, order = event.details["player"], event.details["order"]
        report = words(run("report", "g-009.yaml", "--player", name, "--format", "text").stdout)
        line = f"{name}: '{order}' was a spare, and was not needed"
        assert (line in story, line in report) == (name == "Bo", name == "Bo")
    assert run_json("replay", "g-008.yaml")["summary"] == {"same": 1}


def test_nor_are_a_stand_ins_orders_for_a_capture_that_it_missed(folder):
    players = {"Ada": {"kind": "human", "stand_in": "berserk"}, "Bo": "human"}
    board = sketch(players, {1: "Ada 2", 2: "Bo 90", 3: "Bo 1"}, "1-2 2-3", game="g")
    Path("g.yaml").write_bytes(board_bytes(board))
    story = run("resolve", "--allow-empty", "g.yaml").stdout
    report = run("report", "g-006.yaml", "--player", "Ada").stdout
    assert "not-captured" in Path("g-005.record.yaml").read_text()
    assert "repulsed" in story and "was void" not in story + report


def test_nor_in_a_report_of_a_game_that_the_arena_kept(folder):
    run("arena", "average", "average", "--games", 2, "--turns", 8, "--keep", "kept")
    assert "over-limit" in Path("kept/game-001/arena-008.record.yaml").read_text()
    report = run_json("report", "kept/game-001/arena-009.yaml", "--player", "A")
    assert "over-limit" not in str(report) and "transform" in str(report)
