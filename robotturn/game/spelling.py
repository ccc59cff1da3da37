"""How to mend a word that is not known."""

from collections.abc import Collection, Iterable

from robotturn.game.words import fold, listing, quoted

_MOST_COMPARISONS = 20_000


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
