"""A line that may be an order: what it says, or why it is none. Its words may come in any sensible
order. Each is used or refused: only a few that can change no meaning are passed over."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from robotturn.formats import fields
from robotturn.formats.typed_text import ProvinceNames, plain, tokens, unbulleted
from robotturn.game.board import MAX_COUNT, Province, Rules
from robotturn.game.orders import VERBS, Order
from robotturn.game.words import listing

# Each kind's parts. A figure with no word before it is the first of them that is still open.
_PARTS = {kind: verb.parts for kind, verb in VERBS.items()}
_LACKS = {
    "to": "its target",
    "province": "the province where it starts",
    "amount": "an amount, or all",
    "at": "an aim",
}
_TOWARDS = ("to", "at", "on", "in", "into", "onto", "against", "towards")
_PREPOSITIONS = {
    **dict.fromkeys(_TOWARDS, "to"),
    "from": "province",
    "with": "amount",
    "using": "amount",
}
_UNITS = {
    **dict.fromkeys(("army", "armies", "troops"), "armies"),
    **dict.fromkeys(("pop", "population", "people"), "population"),
    **dict.fromkeys(("missile", "missiles"), "missiles"),
}
_ALL = ("all", "everything", "everyone")
_AIMS = ("missiles", "defence", "defense", "effectiveness", "none", "mis", "def", "eff")
_SUBJECTS = ("i", "we", "it", "is")  # as in "if it is captured"

FILLERS = ("province", "the", "my", "of", "please", ",", ":", "(", ")")
WORDS = frozenset((*_PARTS, *_PREPOSITIONS, *_UNITS, *_ALL, *FILLERS, *_AIMS, "if", "captured"))
ONE_CONDITION = (
    "the only condition is 'if captured', before an order on the same line. For a fallback, "
    "list a spare after your other orders, to take the place of one that is void"
)

_CONDITION = re.compile(r"(?i)(?:if|unless|otherwise|else|or else)\b")
_MOST_HINTS = 200  # each costs a search for near words
_MOST_WORDS = 30  # in any attempt at an order


class Unclear(Exception):
    """The message says what is wrong, if there is more to say than the proper form."""


class _Figure(NamedTuple):
    part: str | None
    number: int
    is_name: bool = False


Term = str | _Figure


def order_in(words: list[str], names: ProvinceNames, population_per_army: int) -> Order:
    """Raises Unclear."""
    terms = _terms(words[:-1] if words[-1:] in (["."], [";"], ["!"]) else words, names)
    condition = _take_condition(terms)
    kind = next((term for term in terms if isinstance(term, str) and term in _PARTS), None)
    if not kind:
        raise Unclear
    sentence = _Sentence(kind, terms)
    parts = sentence.parts()
    amount = parts.get("amount", 0) * (population_per_army if sentence.counts_recruits else 1)
    province, to = parts["province"], parts.get("to", 0)
    if max(province, to) > MAX_COUNT:
        raise Unclear(f"there is no province {max(province, to)}")
    if any(isinstance(term, _Figure) and term.number != province for term in condition):
        raise Unclear("'if captured' can only be about the province where the order starts")
    amount = min(amount, MAX_COUNT)
    return Order(kind, province, to, amount, sentence.aim, sentence.is_all, bool(condition))


def _terms(words: list[str], names: ProvinceNames) -> list[Term]:
    """With numbers and names as figures, and less the fillers."""
    terms: list[Term] = []
    index = 0
    while index < len(words):
        word = words[index]
        named, end = names.at(words, index)
        index = end if named else index + 1
        if len(named) > 1:
            raise Unclear(f"provinces {listing(named)} have that name, so give the number")
        if named:
            # A report prints both: 2 North Ford.
            if terms[-1:] == [_Figure(None, named[0])]:
                terms.pop()
            terms.append(_Figure(None, named[0], is_name=True))
        elif word[0].isdecimal():
            terms.append(_Figure(None, int(word.replace(",", "")[:18])))
        elif word not in FILLERS:
            terms.append(word)
    return terms


def _take_condition(terms: list[Term]) -> list[Term]:
    """Takes 'if captured' out of them, with any province that it names."""
    if "if" not in terms:
        return []
    start = terms.index("if")
    end = terms.index("captured", start) + 1 if "captured" in terms[start:] else start
    condition = terms[start:end]
    if not condition or any(isinstance(t, str) and t not in _SUBJECTS for t in condition[1:-1]):
        raise Unclear(ONE_CONDITION)
    del terms[start:end]
    return condition


class _Sentence:
    """Gives each term its part. Raises Unclear."""

    def __init__(self, kind: str, terms: list[Term]) -> None:
        self.kind = kind
        self.aim = ""
        self.is_all = False
        self.counts_recruits = False  # as in "transform 12 armies"
        self._figures: list[_Figure] = []
        self._awaited: str | None = None  # the part that the last preposition stands for
        if terms.count(kind) > 1:
            raise Unclear("put each order on a line of its own")
        for before, term, after in zip(["", *terms], terms, [*terms[1:], ""], strict=False):
            if isinstance(term, _Figure):
                self._add_figure(term, before, after)
            elif term != kind:
                self._add_word(term, before, after)
        if self._awaited:
            raise Unclear

    def parts(self) -> dict[str, int]:
        wanted = _PARTS[self.kind]
        parts: dict[str, int] = {}
        for part, number, is_name in self._figures:
            part = "province" if part == "to" and "to" not in wanted else part
            if part:
                if part in parts or part not in wanted or (is_name and part == "amount"):
                    raise Unclear
                parts[part] = number
        given = {*parts, *["amount"] * self.is_all, *["at"] * bool(self.aim)}
        lacking = [part for part in wanted if part not in given]
        bare = [figure for figure in self._figures if figure.part is None]
        if len(bare) > 1 or (bare and (not lacking or lacking[0] == "at")):
            raise Unclear
        if bare and not (bare[0].is_name and lacking[0] == "amount"):
            parts[lacking.pop(0)] = bare[0].number
        if lacking:
            raise Unclear(f"it lacks {_LACKS[lacking[0]]}")
        return parts

    def _add_figure(self, figure: _Figure, before: Term, after: Term) -> None:
        is_counted = after in _UNITS and self.kind != "aim" and not self._awaited
        part = "amount" if is_counted else self._awaited
        self._figures.append(figure._replace(part=part))
        self._awaited = None
        if self.is_all and part == "amount" and before not in _ALL:
            raise Unclear("give an amount or all, but not both")

    def _add_word(self, word: str, before: Term, after: Term) -> None:
        last = self._figures[-1] if isinstance(before, _Figure) else None
        if self.kind == "aim" and word in _AIMS and not self.aim:
            self.aim, self._awaited = fields.aim(word), None
        elif word in _ALL:
            self._add_all(after)
        elif word.endswith(">") and last and last.part in (None, "province"):
            self._figures[-1], self._awaited = last._replace(part="province"), "to"
        elif word in _PREPOSITIONS and not self._awaited:
            self._awaited = _PREPOSITIONS[word]
        elif word in _UNITS and self.kind != "aim":
            self._add_unit(_UNITS[word], last, before)
        else:
            is_foreign = word.isalpha() and word not in WORDS
            raise Unclear(f"'{word}' is no province or word of an order" if is_foreign else "")

    def _add_all(self, after: Term) -> None:
        if self.is_all or self.kind == "aim" or self._awaited not in (None, "amount"):
            raise Unclear
        if any(figure.part == "amount" for figure in self._figures):
            raise Unclear("give an amount or all, but not both")
        # A robot's orders say how many that is: all 31.
        self.is_all = True
        self._awaited = "amount" if isinstance(after, _Figure) and not after.is_name else None

    def _add_unit(self, unit: str, figure: _Figure | None, before: Term) -> None:
        if figure and figure.part != "amount":
            raise Unclear(f"{figure.number} could be a province or an amount")
        if self.kind == "transform" and unit == "armies":
            if not (figure or before in (*_ALL, "to", "into")):
                raise Unclear
            self.counts_recruits |= bool(figure)
            self._awaited = None
        elif unit != (counts := VERBS[self.kind].counts):
            raise Unclear(f"this order counts {counts}, not {unit}")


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
