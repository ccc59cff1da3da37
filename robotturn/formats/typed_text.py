"""A line as someone typed it in a mail program, less what the program added."""

import re
from collections.abc import Mapping
from functools import lru_cache
from unicodedata import normalize

from robotturn.game.board import Province

LONGEST_LINE = 1000  # no order or heading comes near this, and the patterns stay quick

_INVISIBLE = r"[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
# How mail programs write bold, italic and underlined words as plain text.
_EMPHASIS = re.compile(r"[*`]+|(?<![^\W_])[_/]+(?=\w)|(?<=[^\W_])[_/]+(?![^\W_])")
_TOKEN = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+|[^\W\d_]+|[-=]+>|[^\s_]")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", normalize("NFKC", text[:LONGEST_LINE]))
    return " ".join(_EMPHASIS.sub("", text).split())


def tokens(text: str) -> list[str]:
    """Numbers, words and signs, in lower case."""
    return _TOKEN.findall(plain(text).casefold().replace("’", "'"))


class ProvinceNames:
    """Finds the names of provinces among tokens."""

    def __init__(self, provinces: Mapping[int, Province], reserved: frozenset[str]) -> None:
        self.numbers: dict[tuple[str, ...], list[int]] = {}
        for province in provinces.values():
            words = _spelled(tokens(province.name or ""))
            if any(word not in reserved and not word[0].isdecimal() for word in words):
                self.numbers.setdefault(words, []).append(province.number)
        self.starts = {words[:size] for words in self.numbers for size in range(1, len(words) + 1)}
        self.words = sorted({word for words in self.numbers for word in words})

    def at(self, words: list[str], start: int) -> tuple[list[int], int]:
        """The provinces with the longest name that starts here, and where that name ends."""
        found: tuple[list[int], int] = [], start
        for end in range(start + 1, len(words) + 1):
            if (name := _spelled(words[start:end])) not in self.starts:
                break
            if name in self.numbers and words[end - 1][0].isalnum():
                found = self.numbers[name], end
        return found


def _spelled(words: list[str]) -> tuple[str, ...]:
    """St. Mary's matches St Mary s."""
    return tuple(word for word in words if word[0].isalnum())
