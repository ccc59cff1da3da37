"""Matching the words that people type, and phrasing the ones they read."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

LINE = 73  # letters in a reason: with its indent and its full stop, a line of 78
Key = TypeVar("Key")
Item = TypeVar("Item")
_SEPARATORS = str.maketrans("-_", "  ")
_MOST_COMPARISONS = 20_000


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The form in which names match: any case, with space, - or _ between words."""
    return "_".join(text.casefold().translate(_SEPARATORS).split()) or text


def without_name(text: str, name: str | None) -> str:
    """Less the first mention of the name, however its words are parted."""
    words = r"[\W_]*".join(re.findall(r"[^\W_]+", name or ""))
    return re.sub(rf"(?i)(?<![^\W_]){words}(?![^\W_])", " ", text, count=1) if words else text


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal or mailer would obey spelled out."""
    if text.isprintable():
        return text
    return "".join(map(_shown, text))


def _shown(character: str) -> str:
    # The two joiners are part of ordinary spelling in several scripts.
    if character.isprintable() or character in "\u200c\u200d":
        return character
    return " " if character.isspace() else ascii(character)[1:-1]


def quoted(text: str, most: int = 40) -> str:
    return f"'{printable(text if len(text) <= most else text[:most] + '...')}'"


def listing(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """'1, 2 and 3'; a long list ends with how many more there are."""
    every = list(items)
    words = [str(item) for item in every[:most]]
    if len(every) > most:
        words[-1] = f"{len(every) - most + 1} more"
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def at_most(lines: Sequence[str], most: int) -> list[str]:
    """The last of a longer list says how many more there are."""
    return [*lines[: most - 1], f"and {len(lines) - most + 1} more"] if lines[most:] else [*lines]


def grouped(pairs: Iterable[tuple[Key, Item]]) -> dict[Key, list[Item]]:
    """The items under each key, in the order in which they come."""
    groups: dict[Key, list[Item]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return groups


def marked(provinces: Iterable[int], last: str = "and", most: int = 12) -> str:
    """'#1 and #2', which nobody takes for counts of armies."""
    return listing((f"#{number}" for number in provinces), last, most)


def spans(numbers: Iterable[int]) -> str:
    """'1 to 4 and 7'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    told = (s for run in runs for s in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run))
    return listing(told, most=40)


def from_to(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def sentence(text: str) -> str:
    return with_stop(f"{text[:1].upper()}{text[1:].rstrip('.')}")


def with_stop(text: str) -> str:
    return text if text.endswith("?") else f"{text}."


def first_fitting(*wordings: str) -> str:
    """The first that a line has room for, or else the last."""
    return next((wording for wording in wordings if len(wording) <= LINE), wordings[-1])


def fitted(first: str, second: str) -> str:
    return first_fitting(f"{first}; {second}", first)


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def armies(number: int) -> str:
    return counted(number, "army", "armies")


def figure(number: float) -> str:
    """Up to six decimals, and never an exponent."""
    return f"{number:.6f}".rstrip("0").rstrip(".")


def percent(chance: float) -> str:
    """Whole per cent, never rounded to a certainty."""
    if 0.99 < chance < 1:
        return ">99%"
    if 0 < chance < 0.01:
        return "<1%"
    return f"{chance:.0%}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    names = {fold(name): name for name in choices}
    return next((names[near] for near in get_close_matches(fold(word[:40]), names, 1)), None)


def suggestion(word: str, choices: Collection[str]) -> str:
    """The nearest choice, or else all of them."""
    return advice(nearest(word, choices), choices)


def advice(near: str | None, choices: Collection[str]) -> str:
    if near:
        return f"did you mean {quoted(near)}?"
    return f"use {listing(choices, 'or', most=22)}" if choices else "there are none"


class Speller:
    """For one file. With a thousand names and a thousand faults, only the first get a hint."""

    def __init__(self) -> None:
        self._compared = 0
        self._found: dict[tuple[str, ...], str | None] = {}

    def suggestion(self, word: str, choices: Collection[str]) -> str:
        asked = (word, *choices)
        if asked not in self._found and self._compared <= _MOST_COMPARISONS:
            self._compared += len(choices)
            self._found[asked] = nearest(word, choices)
        return advice(self._found.get(asked), choices)


def standing(lead: int, rival: str) -> str:
    if not lead:
        return f"level with {rival}"
    return f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} {rival}"
