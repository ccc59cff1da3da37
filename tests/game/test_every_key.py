"""A new field of a province, a player or the rules fails here until it is handled everywhere."""

import pytest

from robotturn import play_turn
from robotturn.formats.board.keys import PLAYER, PROVINCE, RULES
from robotturn.formats.board.write import board_bytes
from robotturn.game.board import Player, Province, Rules
from robotturn.game.digest import digest
from robotturn.results.playing.enter import enter
from robotturn.results.values import Results
from tests.docs.shell import page
from tests.helpers import board_of, sketch

# Nothing happens in a turn here, so every value must come through it as it was.
QUIET = sketch(
    {"Ada": "human", "Bo": "human", "Cy": "human", "Red": {"kind": "robot", "head": "none"}},
    {1: "Ada 0", 2: "Bo 5", 3: "Red 0", 4: "Ada 0", 5: "Bo 0"},
    "1-4 2-5",
    rules={"entropy": 0, "population_growth": 0, "population_regrowth": 0},
)
NOTES = (("notes", "mine"),)
OF_A_PROVINCE = {
    "neighbours": (2, 4),
    "owner": "Bo",
    "armies": 7,
    "population": 7,
    "workers": 7,
    "missiles": 7,
    "victory_points": 7,
    "defence": 0.7,
    "aim": "defence",
    "name": "Ford",
    "at": (1.5, 7),
    "notes": NOTES,
}
OF_A_PLAYER = {
    "kind": ("Cy", "robot"),
    "side": ("Cy", "Ada"),
    "home": ("Ada", 1),
    "capital": ("Ada", 1),
    "head": ("Red", 3),
    "personality": ("Red", "delay"),
    "stand_in": ("Cy", "delay"),
    "effectiveness": ("Ada", 7),
    "email": ("Ada", "ada@example.org"),
    "password": ("Ada", "heron"),
    "eliminated_by": ("Cy", "Bo"),
    "notes": ("Ada", NOTES),
    "resigned": ("Cy", True),
}
LEFT_OUT_OF_THE_DIGEST = {
    Province: {"name", "at", "notes"},
    Player: {"email", "password", "notes"},
    Rules: set(),
}
# A province's number and a player's name are what they are listed under.
FIELDS = [
    *((Province, key) for key in Province._fields if key != "number"),
    *((Player, key) for key in Player._fields if key != "name"),
    *((Rules, key) for key in Rules._fields),
]
each_field = pytest.mark.parametrize("part, key", FIELDS)


def with_another(part, key):
    if part is Province:
        province = QUIET.provinces[1]._replace(**{key: OF_A_PROVINCE[key]})
        return QUIET._replace(provinces={**QUIET.provinces, 1: province})
    if part is Player:
        name, value = OF_A_PLAYER[key]
        player = QUIET.players[name]._replace(**{key: value})
        return QUIET._replace(players={**QUIET.players, name: player})
    usual = Rules._field_defaults[key]
    value = {bool: not usual, int: usual + 1, float: round(usual + 0.25, 6)}[type(usual)]
    return QUIET._replace(rules=QUIET.rules._replace(**{key: value}))


def held(board, part, key):
    if part is Player:
        return getattr(board.players[OF_A_PLAYER[key][0]], key)
    return getattr(board.provinces[1] if part is Province else board.rules, key)


@each_field
def test_it_is_written_and_read(part, key):
    board = with_another(part, key)
    assert board != QUIET and board_of(board_bytes(board)) == board


@each_field
def test_it_is_digested_or_left_out_on_purpose(part, key):
    is_left_out = key in LEFT_OUT_OF_THE_DIGEST[part]
    assert (digest(with_another(part, key)) == digest(QUIET)) == is_left_out


@each_field
def test_it_is_carried_through_a_turn(part, key):
    board = with_another(part, key)
    played = play_turn(board, {})
    entered = enter(board, {}, Results((), (), (), {}, {}, is_position=False))
    assert held(played.board, part, key) == held(entered.board, part, key) == held(board, part, key)


@each_field
def test_it_is_in_the_schema_and_the_manual(part, key):
    assert key in {Province: PROVINCE, Player: PLAYER, Rules: RULES}[part]
    assert f"`{key}`" in page("docs/rules.md" if part is Rules else "docs/board.md")
