"""What is said of a personality's part is so when the turn is planned again."""

from collections import Counter

from robotturn import read_board
from robotturn.game.personalities import AVERAGE, FIXED_TYPES, Personality
from tests.helpers import SAMPLES, run, run_json, words
from tests.positions import decision, midgames


def set_back(own, keys):
    figures = {key: usual for key, usual in AVERAGE._asdict().items() if key in keys}
    switches = {key: False for key in ("berserk", "incompetent") if key in keys}
    return own._replace(coefficients=own.coefficients._replace(**figures), **switches)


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
            differing = {
                k for k in (*AVERAGE._fields, *own._fields[1:]) if set_back(own, [k]) != own
            }
            alone = {
                key
                for key in differing
                if decision(board, robot, set_back(own, [key])).targets != made.targets
            }
            attacks, keys, text = made.character
            assert attacks == usual
            assert (len(keys) == 1 and keys[0] in alone) if alone else set(keys) == differing
            named = [key for key in differing if key.replace("_", " ") in text]
            assert named and set(named) <= set(keys)
            for key in set(named) & set(AVERAGE._fields):
                assert f"{getattr(own.coefficients, key):g}, against " in text
            changed = decision(board, robot, set_back(own, named)).targets
            assert changed != made.targets
            kinds[keys[0] if alone else "together"] += 1
    assert {"berserk", "incompetent", "together", "aggression_multiplier"} <= kinds.keys()


def test_a_custom_personality_with_one_figure_of_its_own():
    own = Personality(AVERAGE._replace(main_axis_ratio=10))
    board = read_board(SAMPLES / "frost.yaml")
    assert decision(board, "Teal", own, why=True).character[1:] == (
        ["main_axis_ratio"],
        "Average would attack 11. Own waits for a larger edge: main axis ratio 10, against "
        "Average's 2.",
    )


def test_the_json_and_the_table():
    players = run_json("next", SAMPLES / "frost.yaml", "--dry-run")["players"]
    assert [name for name, entry in players.items() if entry["character"]] == ["Grey"]
    text = (
        "Average would attack only 3. Aggressive is bolder: aggression multiplier 1.25, against "
        "Average's 1."
    )
    assert players["Grey"]["character"] == {
        "average_attacks": [3],
        "coefficients": ["aggression_multiplier"],
        "text": text,
    }
    assert text in words(run("next", SAMPLES / "frost.yaml", "--dry-run").stdout)
