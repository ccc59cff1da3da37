"""Heads worked out from two boards, against those that the referee left."""

from collections import Counter
from functools import cache

import pytest

from robotturn import play_turn
from robotturn.robots.head_trail import trail, with_no_earlier_board
from tests.helpers import sketch
from tests.positions import opening

PLAYERS = {"Ada": "human", "Red": {"kind": "robot", "home": 5, "head": 4}}
BORDERS = "1-2 2-4 3-4 4-5 2-6 3-6 1-4"
BEFORE = {1: "Ada 50", 2: "neutral 9", 3: "neutral 9", 4: "Red 20", 5: "Red 5"}


@cache
@cache
def game(seed):
    boards = [opening(seed, 40, stand_in=("average", "aggressive", "seize")[seed % 3])]
    while len(boards) < 10 and not boards[-1].result:
        boards.append(play_turn(boards[-1], {}).board)
    return boards


@pytest.mark.parametrize("step, least_share", [(1, 1), (2, 0.3), (3, 0.1)])
def test_the_true_head_is_never_ruled_out(step, least_share):
    answers = Counter()
    for seed in range(12):
        boards = game(seed)[::step]
        for robot in boards[0].robots():
            heads = {robot.home}
            for before, board in zip(boards, boards[1:], strict=False):
                if robot.name not in board.owners():
                    break
                heads, remark = trail(before, heads, board, robot.name)
                assert board.players[robot.name].head in heads, (seed, board.turn, robot.name)
                assert bool(remark) == (len(heads) > 1)
                answers[len(heads) == 1] += 1
    assert answers.total() > 100 and answers[True] >= least_share * answers.total()


def found(after, before=(), heads=(4,), turns=1, borders="2-4 3-4 4-5 2-6 3-6 1-2"):
    earlier = sketch(PLAYERS, {**BEFORE, **dict(before)}, borders)
    later = sketch(PLAYERS, {**BEFORE, **dict(before), **after}, borders, turn=5 + turns)
    return trail(earlier, set(heads), later, "Red")


@pytest.mark.parametrize(
    "after, heads, remark",
    [
        ({2: "Red 12"}, {2}, ""),
        ({2: "Red 12", 4: "Ada 3"}, {2}, ""),
        ({4: "Red 0"}, {None}, ""),
        ({4: "Ada 3"}, {None}, ""),
        ({3: "Red 9"}, {3}, ""),
        ({}, {4, None}, "4 still holds armies"),
        ({2: "Red 1", 3: "Red 1"}, {2, 3}, "one attack a turn"),
    ],
)
def test_after_an_attack(after, heads, remark):
    answer = found(after)
    assert answer.heads == heads
    assert remark in answer.remark and bool(remark) == bool(answer.remark)


def test_a_robot_with_no_attack_to_make_keeps_its_head():
    assert found({}, before={2: "Red 1", 3: "Red 1"}).heads == {4}
    assert found({}, before={4: "Red 0"}).heads == {4}


def test_headless_is_for_good():
    assert found({}, heads=[None]).heads == found({}, heads=[None], turns=3).heads == {None}
    assert found({2: "Red 1"}, heads=[None]).heads == {2, None}


@pytest.mark.parametrize("left, heads", [(0, {4, None}), (5, {4, None}), (6, {None})])
def test_missiles_can_make_an_attack_void_only_if_enough_were_fired(left, heads):
    before = {2: {"is": "Ada 90", "missiles": 25}}
    assert found({2: {"is": "Ada 80", "missiles": left}, 4: "Red 0"}, before).heads == heads


@pytest.mark.parametrize("effectiveness, heads", [(98, {4}), (96, {None}), (90, {4, None})])
def test_effectiveness_shows_whether_it_fought(effectiveness, heads):
    tired = {**PLAYERS, "Red": {**PLAYERS["Red"], "effectiveness": effectiveness}}
    later = sketch(tired, BEFORE, BORDERS, turn=6)
    assert trail(sketch(PLAYERS, BEFORE, BORDERS), {4}, later, "Red").heads == heads


def test_a_capture_settles_an_earlier_doubt():
    assert found({2: "Red 3"}, heads=[4, None]) == ({2}, "")
    assert found({4: "Red 0"}, heads=[4, None]) == ({None}, "")


def test_armies_that_stand_still_show_that_a_doubtful_head_was_none():
    assert found({}, heads=[4, None]) == ({None}, "")


def test_over_a_missing_board():
    assert found({2: "Red 1", 6: "Red 1"}, turns=2).heads == {6}
    assert found({2: "Red 1"}, turns=2).heads == {2, 4, 5, None}


def test_with_nothing_before_it():
    assert with_no_earlier_board(sketch(PLAYERS, BEFORE, BORDERS), "Red").heads == {4, 5, None}
    first = sketch(PLAYERS, {**BEFORE, 5: "neutral 1"}, BORDERS, turn=1)
    assert with_no_earlier_board(first, "Red").heads == {4}
