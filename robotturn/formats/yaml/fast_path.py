"""A short cut for the two commonest layouts of a province: `1: {owner: Ada, neighbours: [2, 3]}`,
and a key a line, as `yaml.dump` writes it.

Such a mapping holds only bare words, so a few replacements make it JSON, which is read several
times faster than YAML's events. The YAML parser still reads all that is around it.
"""

import json
import re
from collections.abc import Container
from typing import Any

# Each stands for a mapping that was taken out. They are private-use characters, and so no words.
LINE_MARK, BLOCK_MARK = "\ue000", "\ue001"
DEPTH = 2

# For each mark, its mappings, last first.
Waiting = dict[str, list[Any]]

_WORD = r"\w[\w.@-]*(?: [\w.@-]+)*"
_LIST = rf"\[(?:{_WORD}(?:, (?=\w)|(?=\])))*\]"
_MAPPING = re.compile(rf"(\{{(?<= \{{)(?:\w+: (?:{_WORD}|{_LIST})(?:, (?=\w)|(?=\}})))+\}})(?=\n)")
# What follows must start further left, or it could belong to the last value.
_BLOCK = (
    rf"(\n  {_WORD}:)\n    ((?:\w+:(?: {_WORD}| {_LIST}|(?:\n    - {_WORD})+)"
    r"(?:\n    (?=\w)|(?=\n(?:\Z|\w|  \w))))+)(?=\n)"
)
_ITEMS = r"((?:\n    - [^\n}]*)+)"
_TO_JSON = (
    ("{", '{"'),
    ("}", '"}'),
    (": ", '": "'),
    (", ", '", "'),
    ('"[]"', "[]"),
    ('"[', '["'),
    (']"', '"]'),
)


def take_out(text: str) -> tuple[str, Waiting, int] | None:
    """The text with a mark for each such mapping, the mappings, and how many values they hold;
    None if there is none, or one has a key twice."""
    if LINE_MARK in text or BLOCK_MARK in text:
        return None
    taken = {}
    if "\n    neighbo" in text:  # other files are spared the pattern
        pieces = re.split(_BLOCK, text)
        if bodies := pieces[2::3]:
            taken[BLOCK_MARK] = _as_lines(bodies)
            pieces[2::3] = [f" {BLOCK_MARK}"] * len(bodies)
            text = "".join(pieces)
    pieces = _MAPPING.split(text)
    if len(pieces) > 1:
        taken[LINE_MARK] = ",".join(pieces[1::2])
        text = LINE_MARK.join(pieces[::2])
    waiting, values = {}, 0
    for mark, joined in taken.items():
        keys = joined.count(":")
        values += joined.count(",") + 1 + joined.count("[") - joined.count("[]")
        for old, new in _TO_JSON:
            joined = joined.replace(old, new)
        waiting[mark] = json.loads(f"[{joined}]")[::-1]
        if sum(map(len, waiting[mark])) != keys:
            return None
    return (text, waiting, values) if waiting else None


def without_entries(text: str, but: Container[object]) -> str:
    """The text less such mappings under a number, with all else on its own line and column."""

    def emptied(match: re.Match[str]) -> str:
        key = match[1].strip("\n :")
        if key in but or not key.isdecimal():
            return match[0]
        return match[1] + "\n" * (match[0].count("\n") - 1)

    return re.sub(_BLOCK, emptied, re.sub(rf"(\n  \d+:) +{_MAPPING.pattern}", emptied, text))


def _as_lines(bodies: list[str]) -> str:
    """Mappings with a key a line, as they would be written in braces."""
    pieces = re.split(_ITEMS, "{" + "},{".join(bodies) + "}")
    pieces[1::2] = [f"{items}]" for items in pieces[1::2]]
    joined = "".join(pieces).replace(":\n    - ", ": [")
    return joined.replace("\n    - ", ", ").replace("\n    ", ", ")
