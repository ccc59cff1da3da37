"""A short cut for the commonest line, `1: {owner: Ada, neighbours: [2, 3]}`.

Such a mapping holds only bare words, so a few replacements make it JSON, which is read several
times faster than YAML's events. The YAML parser still reads all that is around it.
"""

import json
import re
from typing import Any

# Stands for a mapping that was taken out. It is a private-use character, and so no word.
MARK = "\ue000"
DEPTH = 2

_WORD = r"\w[\w.@-]*(?: [\w.@-]+)*"
_LIST = rf"\[(?:{_WORD}(?:, (?=\w)|(?=\])))*\]"
_MAPPING = re.compile(rf"(\{{(?<= \{{)(?:\w+: (?:{_WORD}|{_LIST})(?:, (?=\w)|(?=\}})))+\}})(?=\n)")
_TO_JSON = (
    ("{", '{"'),
    ("}", '"}'),
    (": ", '": "'),
    (", ", '", "'),
    ('"[]"', "[]"),
    ('"[', '["'),
    (']"', '"]'),
)


def take_out(text: str) -> tuple[str, list[Any], int] | None:
    """The text with a MARK for each such mapping, the mappings, and how many values they hold;
    None if there is none, or one has a key twice."""
    pieces = _MAPPING.split(text)
    if len(pieces) == 1 or MARK in text:
        return None
    joined = ",".join(pieces[1::2])
    keys = joined.count(":")
    values = joined.count(",") + 1 + joined.count("[") - joined.count("[]")
    for old, new in _TO_JSON:
        joined = joined.replace(old, new)
    mappings = json.loads(f"[{joined}]")
    return (MARK.join(pieces[::2]), mappings, values) if sum(map(len, mappings)) == keys else None
