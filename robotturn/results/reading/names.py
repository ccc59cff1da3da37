"""Hides the names that would be taken for part of a line's grammar, such as Robot #2."""

import re
from collections.abc import Iterable

from robotturn.formats.typed_text import plain
from robotturn.game.words import fold

_FIRST_MASK = 0xF0000  # private characters, which no pattern takes for a word or a figure
_GRAMMAR = re.compile(
    r"(?i)[#,;:=()]|^[-–•] |^\d+\. |\.$|\b(?:from|with|at|on|into|left|hits?|took|takes|captures?"
    r"|captured|won|lost|failed|fails|repulsed|attack|fired|fires|shot)\b"
)


class Masks:
    def __init__(self, names: Iterable[str]) -> None:
        awkward = {name for name in names if plain(name) != name or _GRAMMAR.search(name)}
        # Longest first, as one name may hold another.
        self._names = sorted(awkward, key=lambda name: (-len(name), name))
        self._folded = [fold(name) for name in self._names]
        self._table = dict(enumerate(self._names, _FIRST_MASK))

    def hide(self, line: str) -> str:
        folded = fold(line)
        for index, name in enumerate(self._names):
            if self._folded[index] in folded:
                spelled = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", name)))
                line = re.sub(rf"(?i)(?<!\w){spelled}(?!\w)", chr(_FIRST_MASK + index), line)
        return line

    def show(self, text: str) -> str:
        return text.translate(self._table)
