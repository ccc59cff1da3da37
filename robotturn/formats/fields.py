"""Single values as people type them. Each reader returns the value or raises InvalidValue."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from robotturn.game.board import AIMS, MAX_COUNT
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import fold, quoted, suggestion

Reader = Callable[[Any], Any]

SPELLINGS = {
    "neighbors": "neighbours",
    "defense": "defence",
    "pop": "population",
    "def": "defence",
    "mis": "missiles",
    "eff": "effectiveness",
    "manoeuvre": "maneuver",
    "manoeuver": "maneuver",
    "e_mail": "email",
    "max_defense": "max_defence",
    "defense_per_worker": "defence_per_worker",
}
_BLANKS = ("", "~", "null", "Null", "NULL")


class Quoted(str):
    """Text that stood in quotes, so it is never YAML's null."""

    __slots__ = ()


class InvalidValue(Exception):
    """The message goes on from the name of the key: 'must be ...'."""


@contextmanager
def refusing(start: str = "", place: Fault | None = None) -> Iterator[None]:
    """For a value whose fault ends the reading."""
    try:
        yield
    except InvalidValue as invalid:
        raise Refused((place or Fault(""))._replace(message=f"{start}{invalid}")) from None


@lru_cache(maxsize=512)
def keyword(word: str) -> str:
    folded = fold(word)
    return SPELLINGS.get(folded, folded)


def lookup(node: Any, key: str) -> Any:
    """A mapping's value, however its key is spelled; None if there is none, or no mapping."""
    if not isinstance(node, dict):
        return None
    if key in node:
        return node[key]
    return next((value for typed, value in node.items() if keyword(typed) == key), None)


def is_blank(value: Any) -> bool:
    return value == "" or (type(value) is str and value in _BLANKS)


def is_none(value: Any) -> bool:
    return is_blank(value) or (isinstance(value, str) and fold(value) == "none")


def bracketed(value: Any) -> str | None:
    """The name [red], which YAML takes for a list."""
    if isinstance(value, list) and len(value) == 1 and type(value[0]) is str:
        return f"[{value[0]}]"
    return None


def shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value) if value else "nothing"
    return "a list" if isinstance(value, list) else "a mapping"


def text(value: Any) -> str:
    if isinstance(value, str):
        return str(value).strip()
    if name := bracketed(value):
        return name
    raise InvalidValue(f"must be text, not {shown(value)}; put it in quotes")


def optional_text(value: Any) -> str | None:
    return None if is_blank(value) and value not in ("Null", "NULL") else text(value) or None


def optional(read: Reader) -> Reader:
    return lambda value: None if is_none(value) else read(value)


def remembered(read: Reader) -> Reader:
    """For what a board repeats in province after province."""
    recall = lru_cache(maxsize=2000)(read)
    return lambda value: recall(value) if type(value) is str else read(value)


def as_is(value: Any) -> Any:
    return value


def whole(low: int, high: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if type(value) is str and value.isdecimal() and len(value) < 20:
            number = int(value)
        else:
            number = _typed_whole(value)
        if low <= number <= high:
            return number
        if number > high == MAX_COUNT:
            raise InvalidValue(f"is over the limit of {high:,}: {shown(value)}")
        if number < 0 == low:
            raise InvalidValue(f"cannot be negative: {shown(value)}")
        raise InvalidValue(f"must be from {low} to {high:,}, not {shown(value)}")

    return read


count = whole(0, MAX_COUNT)
positive = whole(1, MAX_COUNT)


def _typed_whole(value: Any) -> int:
    typed = value.strip() if isinstance(value, str) else ""
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", typed):
        meanings = f"{typed.replace('.', '')} or {typed.partition('.')[0]}"
        raise InvalidValue(
            f"is ambiguous: {shown(value)} could mean {meanings}; write it without the dot"
        )
    match = re.fullmatch(r"([+-]?)(\d+|[1-9]\d{0,2}(?:[,_ ']\d{3})+)(?:\.0*|,00?)?", typed)
    if not match:
        raise InvalidValue(f"must be a whole number, not {shown(value)}")
    # Beyond 25 digits it is over every limit, and int() refuses very long text.
    digits = re.sub(r"\D", "", match[2]).lstrip("0")[:25]
    return int(match[1] + (digits or "0"))


def decimal(low: float, high: float) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if not isinstance(value, str):
            raise InvalidValue(f"must be a number, not {shown(value)}")
        plain = value.replace(".", "", 1).isdecimal()
        number = float(value) if plain else _typed_decimal(value)
        if not low <= number <= high:
            raise InvalidValue(f"must be from {low:,} to {high:,}, not {shown(value)}")
        return round(number, 6) + 0.0  # adding 0.0 turns -0.0 into 0.0

    return read


def _typed_decimal(value: str) -> float:
    typed = value.strip()
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", typed):
        meanings = f"{typed.replace(',', '')} or {typed.replace(',', '.')}"
        raise InvalidValue(
            f"is ambiguous: {shown(value)} could mean {meanings}; write one of those"
        )
    if not re.fullmatch(r"[+-]?(\d+([.,]\d*)?|\.\d+)([eE][+-]?\d+)?", typed):
        raise InvalidValue(f"must be a number such as 0.3, not {shown(value)}")
    return float(typed.replace(",", "."))


def flag(value: Any) -> bool:
    word = fold(value) if isinstance(value, str) else ""
    if word in ("true", "yes", "on"):
        return True
    if word in ("false", "no", "off"):
        return False
    raise InvalidValue(f"must be true or false, not {shown(value)}")


def choice(options: Iterable[str]) -> Callable[[Any], str]:
    names = tuple(options)
    known = {keyword(name): name for name in names}
    # A player called Def is not one called Defence.
    exact = {fold(name): name for name in names}

    def read(value: Any) -> str:
        word = text(value)
        if (name := exact.get(fold(word)) or known.get(keyword(word))) is None:
            raise InvalidValue(f"cannot be {shown(word)}; {suggestion(word, names)}")
        return name

    return read


def chosen(what: str, typed: str, names: Iterable[str]) -> str:
    """The proper spelling of one of these names, for what is typed on the command line."""
    with refusing(f"{what} "):
        return choice(names)(typed)


_aim = choice(AIMS)


def aim(value: Any) -> str:
    return "none" if is_blank(value) else _aim(value)
