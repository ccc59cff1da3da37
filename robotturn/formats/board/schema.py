"""A JSON Schema for boards, with which an editor checks and completes them."""

from collections.abc import Mapping
from typing import Any

from robotturn.formats.board import keys
from robotturn.formats.fields import SPELLINGS, as_is
from robotturn.formats.wording import READERS
from robotturn.game.board import Player, Province, Rules


def board_schema() -> dict[str, Any]:
    wordings = dict.fromkeys(READERS, keys.Key(as_is, keys.TEXT, "How the referee words this."))
    sections = {
        "players": _entries(_mapping(keys.PLAYER, Player._field_defaults, ("kind",))),
        "provinces": _entries(_mapping(keys.PROVINCE, Province._field_defaults)),
        "personalities": _entries(_mapping(keys.PERSONALITY, {})),
        "rules": _mapping(keys.RULES, Rules._field_defaults),
        "result": {"anyOf": [_mapping(keys.RESULT, {}, ("winner",)), {"enum": ["none"]}]},
        "referee": _mapping(keys.REFEREE, {}),
    }
    sections["referee"]["properties"]["wording"] |= _mapping(wordings, {})
    sections["provinces"]["items"]["anyOf"] = [
        {"required": [k]} for k in ("neighbours", "neighbors")
    ]
    top = {name: key._replace(json=sections.get(name, key.json)) for name, key in keys.TOP.items()}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A robotturn board",
        "description": "The position at the start of a turn.",
        **_mapping(top, {}, ("players", "provinces")),
        "type": "object",
    }


def _mapping(
    known: Mapping[str, keys.Key], defaults: Mapping[str, Any], required: tuple[str, ...] = ()
) -> dict[str, Any]:
    properties = {name: {"description": key.about, **key.json} for name, key in known.items()}
    for name, default in defaults.items():
        if default not in (None, ()):
            properties[name]["default"] = default
    for other, name in SPELLINGS.items():
        if name in known:
            properties[other] = {**properties[name], "description": f"The same as {name}."}
    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    if "notes" in known:
        schema["patternProperties"] = {"^x[-_]": {"description": known["notes"].about}}
    return {**schema, "required": list(required)} if required else schema


def _entries(entry: dict[str, Any]) -> dict[str, Any]:
    """A mapping by name or number, or a list."""
    return {"type": ["object", "array", "null"], "additionalProperties": entry, "items": entry}
