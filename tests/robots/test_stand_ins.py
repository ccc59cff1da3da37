"""A stand-in knows only what its side's report shows."""

from random import Random

import pytest

from robotturn.game.personalities import FIXED_TYPES
from robotturn.referee.fog import side_view
from robotturn.views.report_page import report_content
from tests.helpers import edit, run, run_json, words
from tests.positions import decision, opening, played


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
            players[name] = player._replace(
                effectiveness=random.randint(1, 99), head=place, capital=place
            )
    return board._replace(provinces=provinces, players=players, seed=random.randrange(999))


@pytest.mark.parametrize("seed, name", list(enumerate(["auto", *FIXED_TYPES])))
def test_hidden_figures_never_change_its_orders(seed, name):
    board = played(opening(seed, personalities=["classic", "seize"])._replace(turn_limit=15), seed)
    orders = decision(board, "Ada", name).orders
    assert orders
    for trial in range(5):
        other = with_other_secrets(board, "Ada", Random(trial))
        assert report_content(side_view(other, "Ada")) == report_content(side_view(board, "Ada"))
        assert decision(other, "Ada", name).orders == orders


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
