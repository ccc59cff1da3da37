"""One order as people write it: in any sensible word order, with numbers or names."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from robotturn.formats import fields
from robotturn.formats.typed_text import ProvinceNames, plain, tokens
from robotturn.game.board import MAX_COUNT, Province
from robotturn.game.orders import Order
from robotturn.game.words import listing

FORMS = {
    "attack": "attack 2 from 1 with 15",
    "transform": "transform 48 in 2",
    "move": "move 5 from 2 to 1",
    "aim": "aim 1 at defence",
    "fire": "fire 6 from 1 at 3",
}

# Each kind's parts. A figure with no word before it is the first of them that is still open.
_PARTS = {
    "attack": ("to", "province", "amount"),
    "transform": ("amount", "province"),
    "move": ("amount", "province", "to"),
    "fire": ("amount", "province", "to"),
    "aim": ("province", "at"),
}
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
_COUNTS = {"attack": "armies", "move": "armies", "transform": "population", "fire": "missiles"}
_ALL = ("all", "everything", "everyone")
_FILLERS = ("province", "the", "my", "of", "please", ",", ":", "(", ")")
_AIMS = ("missiles", "defence", "defense", "effectiveness", "none", "mis", "def", "eff")
_WORDS = frozenset((*FORMS, *_PREPOSITIONS, *_UNITS, *_ALL, *_FILLERS, *_AIMS, "if", "captured"))
_BULLET = re.compile(r"(?:[-–—•·] ?|\d{1,2}[.)] )")
_MOST_HINTS = 200  # each costs a search for near words


class _Unclear(Exception):
    """The message says what is wrong, if there is more to say than the proper form."""


class _Figure(NamedTuple):
    part: str | None
    number: int
    is_name: bool = False


class OrderReader:
    def __init__(self, provinces: Mapping[int, Province]) -> None:
        self.names = ProvinceNames(provinces, _WORDS)
        self._known: dict[str, Order | None] = {}
        self._hints_left = _MOST_HINTS

    def order(self, text: str) -> Order | None:
        if text not in self._known:
            try:
                self._known[text] = self._parsed(_words(text))
            except _Unclear:
                self._known[text] = None
        return self._known[text]

    def is_attempt(self, text: str) -> bool:
        """Whether it is meant as an order, however it came out."""
        words = _words(text)
        if not words or words[-1] == "?":
            return False
        if _kind_near(words[0]) is None and words[:2] != ["if", "captured"]:
            return any(word in FORMS for word in words) and self.order(text) is not None
        return any(w[0].isdecimal() or self.names.at(words, i)[0] for i, w in enumerate(words))

    def trouble(self, text: str) -> str:
        """For a line that is no order: why not, with the nearest valid form."""
        words = _words(text)
        kind = next(filter(None, map(_kind_near, words[:3])), None)
        if kind is None:
            return f"it is not an order; use {listing(FORMS, 'or')}, as in '{FORMS['attack']}'"
        if self._hints_left and len(words) < 30:
            self._hints_left -= 1
            if mended := self.order(" ".join(map(self._respelled, words))):
                return f"did you mean '{mended}'?"
        try:
            self._parsed([kind if _kind_near(word) == kind else word for word in words])
            cause = ""
        except _Unclear as unclear:
            cause = str(unclear)
        return f"{cause}{cause and '; '}write it as in '{FORMS[kind]}'"

    def _respelled(self, word: str) -> str:
        if word in _WORDS or not word.isalpha():
            return word
        near = [known for known in self.names.words if known[0] == word[0]][:200]
        return next(iter(get_close_matches(word[:30], [*sorted(_WORDS), *near], 1, 0.7)), word)

    def _parsed(self, words: list[str]) -> Order:
        if words[-1:] in (["."], [";"], ["!"]):
            words = words[:-1]
        parts: dict[str, int | str] = {}
        figures: list[_Figure] = []
        units: list[tuple[str, bool]] = []  # each, and whether it follows the amount
        kind = part = None
        is_conditional = is_all = False
        index = 0
        while index < len(words):
            word, after = words[index], words[index + 1 : index + 3]
            named, end = self.names.at(words, index)
            index = end if named else index + 1
            if len(named) > 1:
                raise _Unclear(f"provinces {listing(named)} have that name, so give the number")
            if named:
                # As a report prints it: 2 North Ford.
                if part or not figures or figures[-1][1:] != (named[0], False):
                    figures.append(_Figure(part, named[0], is_name=True))
                part = None
            elif word[0].isdecimal():
                is_amount = part == "amount" or (
                    after and after[0] in _UNITS and kind != "aim" and not part
                )
                figures.append(
                    _Figure("amount" if is_amount else part, int(word.replace(",", "")[:18]))
                )
                part = None
            elif word in FORMS and not kind:
                kind = word
            elif word == "if" and "captured" in after and not is_conditional:
                is_conditional, index = True, index + 1 + after.index("captured")
            elif kind == "aim" and word in _AIMS and "at" not in parts:
                parts["at"], part = fields.aim(word), None
            elif word in _ALL and not is_all and part in (None, "amount"):
                is_all, part = True, "amount" if after and after[0][0].isdecimal() else None
            elif word.endswith(">") and figures and figures[-1].part in (None, "province"):
                figures[-1], part = figures[-1]._replace(part="province"), "to"
            elif word in _PREPOSITIONS and not part:
                part = _PREPOSITIONS[word]
            elif word in _UNITS:
                follows_figure = index > 1 and words[index - 2][0].isdecimal()
                units.append((_UNITS[word], follows_figure and figures[-1].part == "amount"))
                part = None if kind == "transform" else part
            elif word not in _FILLERS:
                raise _Unclear(
                    f"'{word}' is no province or word of an order" if word.isalpha() else ""
                )
        if not kind or part:
            raise _Unclear
        _check_units(kind, units)
        _place(kind, figures, parts, is_all)
        amount = min(int(parts.get("amount", 0)), MAX_COUNT)
        places = int(parts["province"]), int(parts.get("to", 0))
        if max(places) > MAX_COUNT:
            raise _Unclear(f"there is no province {max(places)}")
        return Order(kind, *places, amount, str(parts.get("at", "")), is_all, is_conditional)


def _check_units(kind: str, units: list[tuple[str, bool]]) -> None:
    """Any order may speak of armies, as what is raised or hit, so long as it counts its own."""
    for unit, is_counted in units:
        if unit != _COUNTS.get(kind, unit) and (is_counted or unit != "armies"):
            raise _Unclear(f"this order counts {_COUNTS[kind]}, not {unit}")


def _place(kind: str, figures: list[_Figure], parts: dict[str, int | str], is_all: bool) -> None:
    wanted = _PARTS[kind]
    for part, number, is_name in figures:
        part = "province" if part == "to" and "to" not in wanted else part
        if part:
            if part in parts or part not in wanted or (is_name and part == "amount"):
                raise _Unclear
            parts[part] = number
    lacking = [part for part in wanted if part not in parts and not (is_all and part == "amount")]
    bare = [figure for figure in figures if figure.part is None]
    if len(bare) > 1 or (bare and (not lacking or lacking[0] == "at")):
        raise _Unclear
    if bare and not (bare[0].is_name and lacking[0] == "amount"):
        parts[lacking.pop(0)] = bare[0].number
    if lacking:
        raise _Unclear(f"it lacks {_LACKS[lacking[0]]}")
    if is_all and "amount" not in wanted:
        raise _Unclear


@lru_cache(maxsize=4096)
def _words(text: str) -> list[str]:
    bare = plain(text)
    bullet = _BULLET.match(bare)
    return tokens(bare[bullet.end() :] if bullet else bare)


@lru_cache(maxsize=4096)
def _kind_near(word: str) -> str | None:
    """The kind of order that this word is, or is one slip of the fingers away from."""
    if word in FORMS:
        return word
    for kind in FORMS:
        is_alike = word[0] == kind[0] and abs(len(word) - len(kind)) < 2
        if is_alike and get_close_matches(word, [kind], 1, 0.75):
            return kind
    return None
