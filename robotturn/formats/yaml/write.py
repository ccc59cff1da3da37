"""Writes YAML in one fixed layout, so that the bytes depend on no library's version."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

_KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_LONGEST_KEY = 250  # without a ?, YAML reads none over 1,024 bytes
_PLAIN_IN_BRACES = re.compile(r"[^\W\d_][\w .'@+/()-]*(?<! )|sha256:\w+")
_PLAIN = re.compile(r"[^\W\d_](?:[^:#]|:(?=\S))*(?<! )")


class AsTyped(str):
    """A note's unquoted text: written unquoted again, so other tools see the same type."""

    __slots__ = ()


class Inline(dict[Any, Any]):
    """A mapping that is written on one line."""


def dump(content: Mapping[str, Any]) -> bytes:
    return "".join(f"{line}\n" for line in _block(content, "")).encode()


def _block(mapping: Mapping[Any, Any], indent: str) -> Iterator[str]:
    for key, value in mapping.items():
        start = f"{indent}{_key(key)}:"
        if start.startswith(f"{indent}? "):
            start = f"{start[:-1]}\n{indent}:"
        if isinstance(value, dict) and value and not isinstance(value, Inline):
            yield start
            yield from _block(value, indent + "  ")
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            yield start
            yield from (f"{indent}- {inline(item)}" for item in value)
        elif type(value) is str and _is_plain(value, _PLAIN):
            yield f"{start} {value}"
        else:
            yield f"{start} {inline(value)}"


def inline(value: Any) -> str:
    if isinstance(value, AsTyped) and re.fullmatch(r"[-+.~]?\w[\w.+:-]*(?<!:)|~|", value):
        return value or "null"
    if isinstance(value, str):
        return value if _is_plain(value, _PLAIN_IN_BRACES) else _in_quotes(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        digits = f"{value:.9f}".rstrip("0")
        return digits + "0" if digits.endswith(".") else digits
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    return "null" if value is None else str(value)


@lru_cache(maxsize=256, typed=True)  # a few keys make up most of a file
def _key(key: Any) -> str:
    written = inline(key)
    return written if len(written) < _LONGEST_KEY else f"? {written}"


def _is_plain(text: str, pattern: re.Pattern[str]) -> bool:
    return bool(pattern.fullmatch(text)) and text.isprintable() and text.lower() not in _KEYWORDS


def _in_quotes(text: str) -> str:
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"  # half a character, which YAML cannot hold
    return character if character.isprintable() else ascii(character)[1:-1]
