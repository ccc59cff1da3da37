"""Battles, odds and plans all heed `attack_strength`, and the manual's values fit their games."""

from collections import Counter
from functools import cache
from itertools import product
from statistics import mean

import pytest

from robotturn import Order, plan_turn, play_turn
from robotturn.game.board import Rules
from robotturn.game.odds import defenders_weight, odds
from robotturn.pages.order_form import short_rules
from robotturn.referee.fog import seen_odds, side_view
from robotturn.robots.planner.plan import Planner
from tests.helpers import ROOT, edit, run_json, sketch, words
from tests.positions import decision

MANUAL = words((ROOT / "docs/rules.md").read_text(encoding="utf-8"))


def shown(attackers, defenders, strength):
    weight = defenders_weight(Rules(attack_strength=strength), 99, 0)
    return odds(attackers, defenders, 99, weight)


@cache
def throw(attacking, defending):
    """In Risk: the chance of each pair of losses."""
    losses = Counter()
    for dice in product(range(6), repeat=attacking + defending):
        ours, theirs = sorted(dice[:attacking]), sorted(dice[attacking:])
        won = [a > d for a, d in zip(ours[::-1], theirs[::-1], strict=False)]
        losses[won.count(False), won.count(True)] += 6 ** -len(dice)
    return losses


@cache
def in_risk(attackers, defenders):
    if not (attackers and defenders):
        return float(attackers > 0)
    losses = throw(min(attackers, 3), min(defenders, 2)).items()
    return sum(chance * in_risk(attackers - a, defenders - d) for (a, d), chance in losses)


def test_the_manuals_figures_for_risk():
    def errors(strength, least):
        battles = product(range(least, 61), repeat=2)
        return [100 * abs(shown(*armies, strength) - in_risk(*armies)) for armies in battles]

    usual, fitted = errors(1, 10), errors(1.15, 10)
    assert (
        f"| Risk | 1.15 | odds are up to {max(usual):.0f} points out, and {mean(usual):.1f} on "
        f"average | up to {max(fitted):.1f}, and {mean(fitted):.1f} on average |"
    ) in MANUAL
    assert f"With fewer, the odds are up to {max(errors(1.15, 1)):.0f} points out" in MANUAL


def test_the_manuals_figures_for_warzone():
    def wins(strength):
        battles = product(range(1, 121), range(1, 61))
        likely = (armies for armies in battles if shown(*armies, strength) >= 0.75)
        return [(6 * a + 5) // 10 >= d and (7 * d + 5) // 10 < a for a, d in likely]

    usual, fitted = wins(1), wins(0.6)
    assert all(fitted)
    assert (
        f"| Warzone | 0.6 | of {len(usual):,} attacks shown at 75% or more, {usual.count(False)} "
        f"fail | of {len(fitted):,}, none fails |"
    ) in MANUAL


def duel(strength, red=20, ada=20, personality="classic", effectiveness=99, **top):
    robot = {"kind": "robot", "head": 1, "personality": personality, "effectiveness": effectiveness}
    provinces = {1: f"Red {red}", 2: f"Ada {ada}", 3: "Ada 0"}
    rules = {"attack_strength": strength}
    return sketch({"Ada": "human", "Red": robot}, provinces, "1-2 2-3", rules=rules, **top)


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_battle_and_its_odds_are_those_of_an_attacker_so_much_more_effective(seed):
    def battle(board):
        (fought,) = (event for event in play_turn(board, {}).events if event.kind == "battle")
        assert plan_turn(board).players["Red"].prospects[0].odds == fought.odds
        return fought

    doubled = battle(duel(2, effectiveness=45, seed=seed))
    assert doubled == battle(duel(1, effectiveness=90, seed=seed))
    assert doubled.odds > 0.3 > battle(duel(1, effectiveness=45, seed=seed)).odds


def test_a_player_is_told_the_rule_and_odds_by_it():
    def told(strength):
        view = side_view(duel(strength), "Ada")
        (seen,) = seen_odds(view, "Ada", [Order("attack", 2, 1, 20)], {}).values()
        return seen.chance, "effectiveness counts 2 times" in str(short_rules(view))

    assert (told(1), told(2)) == ((0.5, False), (odds(20, 20, 2, 1), True))


def test_the_forecast_heeds_it(state):
    def goes_on():
        red = run_json("forecast", state, "--turns", 2, "--runs", 10)["robots"]["Red"]
        return red["stopped"] < 0.5

    edit(state, "armies: 1200", "armies: 0")
    assert goes_on()
    edit(state, "turn: 3", "turn: 3\nrules: {attack_strength: 0.1}")
    assert not goes_on()


@pytest.mark.parametrize("name, armies", [("Red", {"red": 60}), ("Ada", {"ada": 60})])
def test_a_robot_and_a_stand_in_attack_only_where_it_leaves_them_the_odds(name, armies):
    assert decision(duel(1, **armies), name, "average").targets
    assert not decision(duel(0.3, **armies), name, "average").targets


def test_a_reason_names_it():
    red = plan_turn(duel(0.3, 30, personality="aggressive")).players["Red"]
    assert "are <1% (attack strength 0.3)" in red.reason


def test_a_reason_names_it_where_it_makes_a_smaller_stack_a_threat():
    players = {"Ada": "human", "Red": {"kind": "robot", "personality": "average"}}
    land = {n: {"is": "neutral 3", "population": 100} for n in (2, 3)} | {1: "Red 30", 4: "Ada 16"}
    rules = {"attack_strength": 2, "max_attacks": 1}
    board = sketch(players, land | {5: "Ada 0"}, "1-2 1-3 3-4 4-5", rules=rules)
    assert "in #4 (attack strength 2)" in plan_turn(board).players["Red"].reason


def test_a_threat_and_an_escort_grow_with_it():
    def feared(strength):
        board = duel(strength, personality="average")
        robot = board.players["Red"]._replace(capital=1)
        board = board._replace(players={**board.players, "Red": robot})
        threats = Planner(board).choice(robot).prizes.threats
        return threats[1][0].even, threats.escort.armies

    assert feared(2) == pytest.approx([2 * figure for figure in feared(1)], abs=1)


def test_auto_counts_what_its_rival_could_take_by_it():
    def swing(strength):
        land = {1: "Red 25", 2: "Ada 15", 3: "Red 0", 4: "Red 0"}
        rules = {"attack_strength": strength}
        players = {"Ada": "human", "Red": {"kind": "robot", "personality": "auto"}}
        board = sketch(players, land, "2-1 1-3 3-4", rules=rules, turn_limit=8)
        return plan_turn(board).players["Red"].figures["swing"]

    assert (swing(1), swing(2)) == (0, 6)
