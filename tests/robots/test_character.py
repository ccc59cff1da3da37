"""What is said of a personality's part is so when the turn is planned again."""

import re
from collections import Counter

import pytest

from robotturn import read_board
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality
from robotturn.robots.planner.plan import Planner
from tests.helpers import SAMPLES, run, run_json, words
from tests.positions import decision, midgames


def set_back(own, keys):
    figures = {key: usual for key, usual in AVERAGE._asdict().items() if key in keys}
    switches = {key: False for key in ("berserk", "incompetent") if key in keys}
    return own._replace(coefficients=own.coefficients._replace(**figures), **switches)


@pytest.mark.slow
def test_in_mid_game():
    kinds = Counter()
    for index, (board, robot) in enumerate(midgames(20)):
        for name in ["auto", *FIXED_TYPES][index % 2 :: 2]:
            made = decision(board, robot, name, why=True)
            usual = [a.target for a in decision(board, robot, "average").prospects]
            if set(usual) == made.targets:
                assert made.character is None
                continue
            own = FIXED_TYPES[made.plays_as or name]
            attacks, keys, text = made.character
            assert attacks == usual
            differ = made.targets ^ set(usual)
            change, _, meaning = text.partition("; ")
            assert set(map(int, re.findall(r"#(\d+)", change))) <= differ
            assert keys and set_back(own, keys) != own
            kinds["all"] += 1
            kinds["replanned"] += (
                decision(board, robot, set_back(own, keys)).targets != made.targets
            )
            lead = Planner(board).facts(board.players[robot]).lead
            assert (
                "digs in" not in meaning
                or "less" in meaning
                or lead + own.coefficients.holding_margin > 0
            )
            points = [board.provinces[n].victory_points for n in made.targets - set(usual)]
            assert "keener on objectives" not in meaning or any(points)
            is_bold = own.coefficients.aggression_multiplier > 1
            assert is_bold or not re.search("worse odds|readier|risks a", meaning), text
            assert "all that it can" not in meaning or len(made.targets) == board.rules.max_attacks
            kinds[keys[0]] += 1
    assert {"berserk", "incompetent", "lead_holding", "aggression_multiplier"} <= kinds.keys()
    # The rest have two causes, of which either would do.
    assert kinds["replanned"] > 0.8 * kinds["all"]


def test_a_custom_personality_with_one_figure_of_its_own():
    own = Personality(AVERAGE._replace(main_axis_ratio=10))
    board = read_board(SAMPLES / "frost.yaml")
    assert decision(board, "Teal", own, why=True).character[1:] == (
        ["main_axis_ratio"],
        "Average would attack #11; Own needs more of an edge (main axis ratio 10).",
    )


def test_the_json_and_the_table():
    players = run_json("next", SAMPLES / "frost.yaml", "--dry-run")["players"]
    assert [name for name, entry in players.items() if entry["character"]] == ["Grey"]
    text = "Average would not attack #10; Aggressive is bolder (aggression 1.25)."
    assert players["Grey"]["character"] == {
        "average_attacks": [3],
        "coefficients": ["aggression_multiplier"],
        "text": text,
    }
    assert text in words(run("next", SAMPLES / "frost.yaml", "--dry-run").stdout)
