"""Every key of a board: how it is read, and what an editor is told of it."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue, Reader, as_is, optional, positive, remembered
from robotturn.game.board import AIMS, FORMAT, MAX_COUNT, MAX_EFFECTIVENESS, MAX_SEED, VARIANTS
from robotturn.game.personalities import BUILT_IN, FIXED_TYPES, RANGES


class Key(NamedTuple):
    read: Reader  # `as_is` where the reader needs the rest of the board
    json: Mapping[str, Any]  # its JSON Schema
    about: str


def readers(keys: Mapping[str, Key]) -> dict[str, Reader]:
    return {name: key.read for name, key in keys.items()}


def numbers(value: Any) -> list[int]:
    """Province numbers from a list, or from text such as `2, 64`."""
    if type(value) is list:
        try:
            if "".join(value).isdecimal():
                return list(map(int, value))
        except (TypeError, ValueError):
            pass  # the slower way below names the fault
    elif fields.is_blank(value):
        raise InvalidValue("has no value; list them, as in [2, 64], or write [] for none")
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise InvalidValue("must be province numbers, as in [2, 64]")
    words = [word for part in parts for word in re.split(r"[\s,;]+", part) if word]
    if name := next((word for word in words if word[0].isalpha()), None):
        raise InvalidValue(f"must be province numbers, as in [2, 64], not {fields.shown(name)}")
    try:
        return list(map(positive, words))
    except InvalidValue as invalid:
        raise InvalidValue(f"must be province numbers, and one of them {invalid}") from None


def _position(value: Any) -> tuple[float, float] | None:
    if type(value) is not list and fields.is_none(value):
        return None
    parts = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(parts, list) or len(parts) != 2:
        raise InvalidValue("must be two numbers, as in [120, 80]")
    return _coordinate(parts[0]), _coordinate(parts[1])


_coordinate = remembered(fields.decimal(-MAX_COUNT, MAX_COUNT))

# YAML takes a name such as No or 007 for something else; the reader does not.
TEXT = {"type": ["string", "number", "boolean", "null"]}
_NONE = {"enum": ["none", None]}
_PLACE = {"anyOf": [{"type": "integer", "minimum": 1}, _NONE]}


def _whole(about: str, low: int = 0, high: int = MAX_COUNT) -> Key:
    json = {"type": "integer", "minimum": low, "maximum": high}
    return Key(remembered(fields.whole(low, high)), json, about)


def _decimal(about: str, low: float = 0, high: float = MAX_COUNT) -> Key:
    json = {"type": "number", "minimum": low, "maximum": high}
    return Key(remembered(fields.decimal(low, high)), json, about)


def _choice(about: str, options: Iterable[str]) -> Key:
    return Key(fields.choice(options), {"enum": list(options)}, about)


def _text(about: str) -> Key:
    return Key(fields.optional_text, TEXT, about)


def _flag(about: str) -> Key:
    return Key(fields.flag, {"type": "boolean"}, about)


def _personality(about: str) -> Key:
    return Key(as_is, {"anyOf": [{"enum": list(BUILT_IN)}, TEXT]}, about)


_NOTES = Key(as_is, {}, "Yours. It is not read, only carried into the next board.")
_PLANNER = Key(
    optional(fields.count), {"type": ["integer", "null"]}, "Ignored: there is one planner."
)

PROVINCE = {
    "neighbours": Key(
        numbers,
        {"type": ["array", "string", "integer"], "items": {"type": "integer", "minimum": 1}},
        "Where an attack, a shot or a move can go from here.",
    ),
    "name": _text("What players call it. They may use it in orders."),
    "owner": Key(as_is, TEXT, "A player. Leave it out for a neutral province."),
    "armies": _whole("The armies that stand here."),
    "population": _whole("People, who can be transformed into armies."),
    "workers": _whole("They make what the province aims at."),
    "missiles": _whole("Missiles, ready to be fired."),
    "victory_points": _whole("What it is worth. If no province has any, each is worth 1."),
    "defence": _decimal("The defenders fight 1 + defence times as well."),
    "aim": Key(
        remembered(fields.aim),
        {"enum": [*AIMS, "MIS", "DEF", "EFF", None]},
        "What its workers make.",
    ),
    "at": Key(_position, {"type": ["array", "string", "null"]}, "[x, y]: its place in pictures."),
    "id": _whole("Its number, where the provinces are a list.", 1),
    "notes": _NOTES,
}
PLAYER = {
    "kind": _choice("Who gives its orders.", ("human", "robot")),
    "name": Key(fields.text, TEXT, "Its name, where the players are a list."),
    "effectiveness": _whole("How well its armies fight.", 1, MAX_EFFECTIVENESS),
    "side": _text("The same for all of one person's colours."),
    "planner": _PLANNER,
    "email": _text("Where its side's reports go."),
    "password": _text("What its side's orders must give."),
    "home": Key(as_is, _PLACE, "The province where it started."),
    "capital": Key(as_is, _PLACE, "A province that it must hold, or be out."),
    "head": Key(as_is, _PLACE, "A classic robot's last capture, or none once it is headless."),
    "personality": _personality("How a robot plays."),
    "stand_in": _personality("Who plays for a human that sends no orders."),
    "eliminated_by": Key(as_is, TEXT, "The player that has the kill."),
    "resigned": _flag("Whether its side has given up, and cannot win."),
    "notes": _NOTES,
}
_COEFFICIENTS = {
    "aggression_multiplier": "More takes worse odds, and sends more armies.",
    "aggression_ceiling": "The most that its aggression can be.",
    "terrain_weight": "How much it likes high defence.",
    "reserve_share": "The share of its armies that joins no attack.",
    "contact_avoidance": "How far it keeps from stronger stacks and costly fights.",
    "encirclement_multiplier": "How much it likes to surround and cut off.",
    "withdraw_willingness": "How soon it leaves what it cannot hold.",
    "intent_response": "Above 0 it guards where the enemy gathers; below 0 it attacks there.",
    "main_axis_ratio": "The ratio of forces that its largest stack gathers before it attacks.",
    "lead_holding": "How much less it attacks while it is ahead.",
    "holding_margin": "It counts as ahead when its lead plus this is above 0.",
}
PERSONALITY = {
    "base": _choice("The type that it starts from.", FIXED_TYPES),
    **{key: _decimal(about, *RANGES[key]) for key, about in _COEFFICIENTS.items()},
    "name": Key(as_is, TEXT, "Its name, where the personalities are a list."),
}
RULES = {
    "headhunting_turns": _whole("The turns on which homes are protected."),
    "robots_keep_head": _flag("Whether personalities have a head."),
    "missile_hit_chance": _decimal("That a missile kills an army.", 0, 1),
    "attack_cost": _whole("Effectiveness lost for each attack."),
    "entropy": _whole("Effectiveness lost each turn."),
    "min_effectiveness": _whole("No loss takes it below this.", 1, MAX_EFFECTIVENESS),
    "neutral_effectiveness": _whole("That of neutral armies.", 1, MAX_EFFECTIVENESS),
    "workers_per_missile": _whole("The workers that make a missile a turn.", 1),
    "workers_per_effectiveness": _whole("The workers that restore a point a turn.", 1),
    "defence_per_worker": _decimal("The defence that a worker adds in a turn."),
    "max_defence": _decimal("Work adds none beyond this."),
    "population_per_army": _whole("The people that make an army.", 1),
    "neutral_growth": _whole("The armies that a neutral province gains each turn."),
    "population_growth": _decimal("The share by which an owned province's population grows."),
    "population_regrowth": _whole("The people that it gains each turn on top of that."),
    "max_population": _whole("Growth stops here."),
    **{
        f"max_{k}": _whole(f"The {k} that a player has each turn.")
        for k in ("attacks", "moves", "transforms", "fires")
    },
    "kills_to_win": _whole("The kills that win a game of Trinity.", 1),
    "last_side_wins": _flag("Whether the last human side wins while robots remain."),
    "attack_strength": _decimal("It multiplies the attacker's weight in a battle.", 0.1, 10),
}
RESULT = {
    "winner": Key(as_is, TEXT, "A human side, or none."),
    "reason": _text("Why the game ended."),
}
REFEREE = {
    "email": _text("Where the robots' orders are mailed."),
    "wording": Key(as_is, {}, "Its words for each kind of order, as in A {from} {to} {armies}."),
}
_TURN = {"type": ["integer", "null"], "minimum": 1, "maximum": MAX_COUNT}
TOP = {
    "format": Key(as_is, {"enum": [FORMAT]}, "The version of this layout."),
    "game": _text("Its name, for headings, subjects and order forms."),
    "variant": _choice("It decides how the game is won.", VARIANTS),
    "turn": Key(optional(positive), _TURN, "The turn that is about to be played."),
    "seed": _whole("The source of all dice. Keep it secret.", 0, MAX_SEED),
    "turn_limit": Key(optional(positive), {"anyOf": [_TURN, _NONE]}, "The last turn."),
    "planner": _PLANNER,
    "players": Key(as_is, {}, "Each player, under its name."),
    "provinces": Key(as_is, {}, "Each province, under its number."),
    "rules": Key(as_is, {}, "The figures that differ from the usual ones."),
    "personalities": Key(as_is, {}, "Your own personalities, by name."),
    "one_way": Key(
        as_is,
        {"type": ["array", "string", "null"]},
        "Borders [from, to] that are meant to be one-way.",
    ),
    "referee": Key(as_is, {}, "Who takes the robots' orders, and in what words."),
    "result": Key(as_is, {}, "How the game ended. With it, there is no turn to play."),
    "notes": _NOTES,
}
