from hashlib import sha256

import pytest

from robotturn.game.digest import digest
from tests.helpers import SMALL, board_of, changed

PINNED = "sha256:11eed0292578c31fc2c00c83209f48566f419af024971333f14d6c7a5f4842a5"


def test_the_digest_never_changes():
    assert digest(board_of(SMALL)) == PINNED


def test_a_worked_example_of_the_recipe():
    text = "turn: 2\nplayers: {Ada: {kind: human}}\nprovinces: {1: {neighbours: [], defence: 0.3}}"
    recipe = (
        '{"players":[{"kind":"human","name":"Ada"}],'
        '"provinces":[[1,[],null,0,0,0,0,0,300000,"none"]],"turn":2}'
    )
    assert digest(board_of(text)) == "sha256:" + sha256(recipe.encode()).hexdigest()


@pytest.mark.parametrize(
    "old, new",
    [
        ("[1, 4, 6]", "[6, 1, 4]"),
        ("Harbour", "Haven, at: [3, 4], notes: wet, x-colour: blue"),
        ("ada@example.org", "a@example.net, password: heron, effectiveness: 99, side: Ada"),
        ("turn: 3", "turn: 3\nformat: 1\nseed: 0\nvariant: duel\nrules: {max_defence: 2}"),
        ("turn: 3", "turn: 3\none_way: [[1, 2]]\nnotes: hello"),
        ("head: 4", "head: 4, personality: classic"),
        ("armies: 11", "armies: 11, workers: 0, aim: none, defence: 0, owner: neutral"),
    ],
)
def test_what_cannot_affect_play_is_left_out(old, new):
    assert digest(board_of(changed(SMALL, old, new))) == PINNED


@pytest.mark.parametrize(
    "old, new",
    [
        *(
            ("turn: 3", f"turn: 3\n{key}")
            for key in ("seed: 1", "variant: trinity", "turn_limit: 9")
        ),
        *(
            ("turn: 3", f"turn: 3\n{key}")
            for key in ("rules: {entropy: 2}", "result: {winner: Ada}")
        ),
        *(("home: 1", f"home: 1, {key}") for key in ("capital: 1", "side: X", "stand_in: auto")),
        *(("home: 1", f"home: 1, {key}") for key in ("effectiveness: 9", "eliminated_by: Red")),
        *(("armies: 11", f"armies: 11, {key}: 1") for key in ("population", "workers", "missiles")),
        *(("armies: 11", f"armies: 11, {key}") for key in ("victory_points: 1", "owner: Ada")),
        ("turn: 3", "turn: 3\npersonalities: {own: {}}"),
        ("turn: 3", "turn: 4"),
        ("home: 1", "home: 2"),
        ("head: 4", "head: 5"),
        ("head: 4", "personality: auto"),
        ("armies: 11", "armies: 12"),
        ("0.3", "0.300001"),
        ("aim: missiles", "aim: defence"),
        ("[1, 4, 6]", "[1, 4]"),
    ],
)
def test_what_can_affect_play_is_covered(old, new):
    assert digest(board_of(changed(SMALL, old, new))) != PINNED


def test_the_players_order_is_covered():
    board = board_of(SMALL)
    assert digest(board._replace(players=dict(reversed(board.players.items())))) != PINNED


def test_a_head_that_is_not_in_force_stays_out():
    with_head = changed(SMALL, "head: 4", "head: 4, personality: seize")
    assert digest(board_of(with_head)) == digest(board_of(changed(with_head, "head: 4, ", "")))
