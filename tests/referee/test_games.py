"""Whole games with random orders, legal and not; and the dice."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from robotturn import Order, Refused, plan_turn, play_turn, read_board
from robotturn.formats.board.write import board_bytes
from robotturn.formats.record_file import read_record
from robotturn.game.board import AIMS
from robotturn.game.orders import KINDS
from tests.helpers import SMALL, board_of, orders_of, run, run_json, sketch, sweep
from tests.positions import opening


def random_orders(board, name, random):
    own = [p for p in board.provinces.values() if p.owner == name]
    for _ in range(random.randint(0, 14)):
        source = random.choice(
            own if own and random.random() < 0.9 else [*board.provinces.values()]
        )
        kind = random.choice([*KINDS, "attack"])
        to = random.choice([*source.neighbours * 4, random.randint(1, 50)])
        yield Order(
            kind,
            source.number,
            to=0 if kind in ("aim", "transform") else to,
            amount=0 if kind == "aim" else random.choice([0, 5, 20, 60, 1000]),
            at=random.choice(AIMS) if kind == "aim" else "",
            if_captured=random.random() < 0.1,
        )


def armies_accounted_for(board, outcome):
    total = sum(province.armies for province in board.provinces.values())
    taken = set()
    for event in outcome.events:
        d = event.details
        if event.kind == "battle":
            total -= d["attackers"] + d["defenders"] - d["survivors"]
            taken |= {d["to"]} if d["captured"] else set()
        total += d["armies"] if event.kind == "transform" else -d.get("hits", 0)
    neutrals = {n for n, province in board.provinces.items() if province.owner is None}
    return total + 2 * len(neutrals - taken)


@pytest.mark.parametrize("seed", sweep(range(8), 2))
def test_a_whole_game_keeps_the_invariants_and_replays_as_same(folder, seed):
    random = Random(seed)
    board = opening(seed, 36, ["classic", "classic", "berserk", "auto"], stand_in=None)
    board = board._replace(seed=seed + 1, turn_limit=12, variant=("duel", "trinity")[seed % 2])
    (folder / "g-001.yaml").write_bytes(board_bytes(board))
    while not board.result:
        lines = []
        for side, colours in board.human_sides().items():
            given = [o for colour in colours for o in random_orders(board, colour.name, random)]
            lines += [f"orders for {side}, turn {board.turn}", *map(str, given), "end"]
        (folder / "orders.txt").write_text("\n".join(lines))
        record = run_json("resolve", f"g-{board.turn:03}.yaml", "orders.txt")
        orders = read_record(f"g-{board.turn:03}.record.yaml").orders
        outcome = play_turn(board, orders)
        after = outcome.board
        assert after == read_board(f"g-{after.turn:03}.yaml")
        assert all(min(p.armies, p.population, p.missiles) >= 0 for p in after.provinces.values())
        assert sum(p.armies for p in after.provinces.values()) == armies_accounted_for(
            board, outcome
        )
        robots = {robot.name for robot in board.robots()}
        assert not [e for e in record["events"] if e["event"] == "fire" and e["player"] in robots]
        assert all(after.players[n].effectiveness <= board.players[n].effectiveness for n in robots)
        fought = [e.details for e in outcome.events if e.kind == "battle"]
        heads = Counter(d["to"] for d in fought if after.players[d["player"]].head)
        assert max(heads.values(), default=0) <= 1
        board = after
    assert board.result.winner not in robots
    assert run_json("replay", ".")["summary"] == {"same": board.turn - 1}
    run("resolve", ".", exit=3)


@pytest.mark.parametrize(
    "attackers, defender, defence", [(10, "neutral 14", 0.3), (12, "Bo 6", 1.0), (3, "Bo 5", 0)]
)
def test_battles_come_out_as_often_as_the_shown_odds_say(attackers, defender, defence):
    players = {"Bo": {"kind": "human", "effectiveness": 70}, "Red": {"kind": "robot", "head": 1}}
    board = sketch(players, {1: f"Red {attackers}", 2: {"is": defender, "defence": defence}}, "1-2")
    plan, runs = plan_turn(board), 4000
    shown = plan.players["Red"].prospects[0].odds
    outcomes = (play_turn(board._replace(seed=seed), plan) for seed in range(runs))
    wins = sum(outcome.board.provinces[2].owner == "Red" for outcome in outcomes)
    assert abs(wins / runs - shown) < 3.5 * sqrt(shown * (1 - shown) / runs)


def test_missiles_hit_at_their_chance():
    board = sketch(
        {"Ada": "human"}, {1: {"is": "Ada 0", "missiles": 20000}, 2: "neutral 9000"}, "1-2"
    )
    shot = play_turn(board, {"Ada": orders_of("fire all from 1 at 2")}).events[0]
    assert shot.details["hits"] == pytest.approx(3000, abs=175)


def test_mending_one_players_orders_changes_no_other_fight():
    provinces = {1: "Ada 300", 2: "neutral 200", 3: "Bo 300", 4: "neutral 200"}
    board = sketch({"Ada": "human", "Bo": "human"}, provinces, "1-2 3-4")
    bo = orders_of("attack 4 from 3 with all")
    for seed in range(10):
        results = {
            play_turn(board._replace(seed=seed), {"Ada": ada, "Bo": bo}).board.provinces[4]
            for ada in ([], orders_of("attack 2 from 1 with 9", "attack 2 from 1 with 200"))
        }
        assert len(results) == 1


def test_the_order_of_play_is_drawn_anew_each_turn():
    board = board_of(SMALL)
    orders = {play_turn(board._replace(turn=turn), {}).order_of_play for turn in range(3, 60)}
    assert len(orders) == 6


def test_a_stand_in_plays_only_for_a_human_who_is_left_out():
    board = opening(1)
    assert play_turn(board, {}).orders["Ada"]
    assert play_turn(board, {"Ada": []}).orders["Ada"] == ()


def test_malformed_orders_from_a_script_are_refused():
    with pytest.raises(Refused) as caught:
        play_turn(board_of(SMALL), {"Adda": [], "Ada": [Order("attack", 1, 2, -5), "attack"]})
    assert len(caught.value.faults) == 3
    assert "did you mean 'Ada'" in str(caught.value)
