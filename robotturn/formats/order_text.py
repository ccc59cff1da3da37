"""A line that may be an order: what it says, or why it is none."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache

from robotturn.formats.order_words import FILLERS, ONE_CONDITION, WORDS, Unclear, order_in
from robotturn.formats.typed_text import ProvinceNames, plain, tokens, unbulleted
from robotturn.game.board import Province, Rules
from robotturn.game.orders import VERBS, Order
from robotturn.game.words import listing

_CONDITION = re.compile(r"(?i)(?:if|unless|otherwise|else|or else)\b")
_MOST_HINTS = 200  # each costs a search for near words
_MOST_WORDS = 30  # in any attempt at an order


class OrderReader:
    def __init__(self, provinces: Mapping[int, Province], rules: Rules | None = None) -> None:
        self.names = ProvinceNames(provinces, WORDS)
        self._per_army = (rules or Rules()).population_per_army
        self._known: dict[str, Order | None] = {}
        self._hints_left = _MOST_HINTS

    def order(self, text: str) -> Order | None:
        if text not in self._known:
            try:
                self._known[text] = order_in(_words(text), self.names, self._per_army)
            except Unclear:
                self._known[text] = None
        return self._known[text]

    def is_attempt(self, text: str) -> bool:
        """Whether it is meant as an order, however it came out."""
        words = _words(text)
        if not words or words[-1] == "?":
            return False
        has_verb = any(word in VERBS for word in words)
        is_conditional = words[:2] == ["if", "captured"] or (
            has_verb and _starts_with_condition(text)
        )
        if _kind_near(words[0]) is None and not is_conditional:
            return has_verb and self.order(text) is not None
        return bool(self._figures(words))

    def resembles_order(self, text: str) -> bool:
        """An attempt; or mostly an order's words, as is 'take 3 with everything'."""
        words = _words(text)
        if self.is_attempt(text):
            return True
        telling = [word for word in words if word not in FILLERS and word[0].isalnum()]
        if not 3 <= len(telling) <= _MOST_WORDS or words[-1] == "?":
            return False
        own, figures = sum(word in WORDS for word in telling), self._figures(words)
        return bool(own and (figures or words[0] in VERBS)) and 2 * (own + figures) > len(telling)

    def has_figure(self, text: str) -> bool:
        """A number, or a province's name."""
        return bool(self._figures(_words(text)))

    def has_figure_as_in_order(self, text: str) -> bool:
        has_own_word = any(word in WORDS and word not in FILLERS for word in _words(text))
        return has_own_word and self.has_figure(text)

    def _figures(self, words: list[str]) -> int:
        """How many numbers and provinces' names there are."""
        return sum(
            w[0].isdecimal() or bool(self.names.at(words, i)[0]) for i, w in enumerate(words)
        )

    def trouble(self, text: str) -> str:
        """For a line that is no order: why not, with the nearest valid form."""
        words = _words(text)
        verbs = words if _starts_with_condition(text) else words[:3]
        kind = next(filter(None, map(_kind_near, verbs[:_MOST_WORDS])), None)
        if kind and (mended := self._mended(words)):
            return f"did you mean '{mended}'?"
        if _starts_with_condition(text) and (not kind or words[0] != "if"):
            return ONE_CONDITION
        if kind is None:
            example = VERBS["attack"].example
            return f"it is not an order; use {listing(VERBS, 'or')}, as in '{example}'"
        cause = self._cause([kind if _kind_near(word) == kind else word for word in words])
        return f"{cause}{cause and '; '}write it as in '{VERBS[kind].example}'"

    def _cause(self, words: list[str]) -> str:
        try:
            order_in(words, self.names, self._per_army)
        except Unclear as unclear:
            return str(unclear)
        return ""

    def _mended(self, words: list[str]) -> Order | None:
        if not self._hints_left or len(words) >= _MOST_WORDS:
            return None
        self._hints_left -= 1
        return self.order(" ".join(map(self._respelled, words)))

    def _respelled(self, word: str) -> str:
        if word in WORDS or not word.isalpha():
            return word
        near = [known for known in self.names.words if known[0] == word[0]][:200]
        return next(iter(get_close_matches(word[:30], [*sorted(WORDS), *near], 1, 0.7)), word)


def is_bare_condition(text: str) -> bool:
    """One with no order on its line, such as 'if that fails:'."""
    if not _starts_with_condition(text):
        return False
    words = _words(text)
    return ("captured" in words or len(words) <= 5) and not any(word in VERBS for word in words)


def _starts_with_condition(text: str) -> bool:
    return bool(_CONDITION.match(unbulleted(plain(text))))


@lru_cache(maxsize=4096)
def _words(text: str) -> list[str]:
    return tokens(unbulleted(plain(text)))


@lru_cache(maxsize=4096)
def _kind_near(word: str) -> str | None:
    """The kind of order that this word is, or is one slip of the fingers away from."""
    if word in VERBS:
        return word
    for kind in VERBS:
        is_alike = word[0] == kind[0] and abs(len(word) - len(kind)) < 2
        if is_alike and get_close_matches(word, [kind], 1, 0.75):
            return kind
    return None
