"""A line as someone typed it in a mail program, less what the program added."""

import re
from collections.abc import Mapping
from functools import lru_cache
from unicodedata import combining, normalize

from robotturn.game.board import Province
from robotturn.game.words import grouped

LONGEST_LINE = 1000  # no order or heading comes near this, and the patterns stay quick

_INVISIBLE = r"[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
# How mail programs write bold, italic and underlined words as plain text. 2*5 is not 25.
_EMPHASIS = re.compile(
    r"(?<![\d*`])[*`]+|(?<=\d)[*`]+(?![\d*`])|(?<![^\W_])[_/]+(?=\w)|(?<=[^\W_])[_/]+(?![^\W_])"
)
# Word writes a list's second level as o, and its third as § or in a private font.
_BULLET = re.compile(r"[-–—•·◦▪■§\uf0a7\uf0b7] ?|(?:\d{1,2}[.)]|[a-hA-H][.)]|o) ")
_TOKEN = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+|[^\W\d_]+|[-=]+>|[^\s_]")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", normalize("NFKC", text[:LONGEST_LINE]))
    return " ".join(_EMPHASIS.sub("", text).split())


def unbulleted(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def tokens(text: str) -> list[str]:
    """Numbers, words and signs, in lower case."""
    return _TOKEN.findall(plain(text).casefold().replace("’", "'"))


class ProvinceNames:
    """Finds the names of provinces among tokens."""

    def __init__(self, provinces: Mapping[int, Province], reserved: frozenset[str]) -> None:
        names = {number: p.name for number, p in provinces.items() if p.name}
        typed = {number: tokens(name) for number, name in names.items()}
        exact = grouped((_spelled(words), n) for n, words in typed.items())
        unaccented = grouped((_spelled(tokens(_unaccented(name))), n) for n, name in names.items())
        self.numbers = {
            words: numbers
            for words, numbers in (unaccented | exact).items()
            if any(word not in reserved and not word[0].isdecimal() for word in words)
        }
        # Signs, as in Heath Is.
        self._endings = {n: w[-1:] for n, w in typed.items() if w and not w[-1].isalnum()}
        self._signs = set(".,'-").union(*names.values())
        self.starts = {words[:size] for words in self.numbers for size in range(1, len(words) + 1)}
        self.words = sorted({word for words in self.numbers for word in words})

    def at(self, words: list[str], start: int) -> tuple[list[int], int]:
        """The provinces with the longest name that starts here, and where that name ends."""
        found: tuple[list[int], int] = [], start
        for end in range(start + 1, len(words) + 1):
            name, last = _spelled(words[start:end]), words[end - 1][0]
            if name not in self.starts or not (last.isalnum() or last in self._signs):
                break
            if name in self.numbers and last.isalnum():
                ending = self._endings.get(self.numbers[name][0])
                found = self.numbers[name], end + (words[end : end + 1] == ending)
        return found


def _unaccented(name: str) -> str:
    if name.isascii():
        return name
    return "".join(c for c in normalize("NFD", name[:LONGEST_LINE]) if not combining(c))


def _spelled(words: list[str]) -> tuple[str, ...]:
    """St. Mary's matches St Mary s."""
    return tuple(word for word in words if word[0].isalnum())
