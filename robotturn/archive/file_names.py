"""What the names that people give to boards say about their turns."""

import os
import re

from robotturn.archive.paths import archived
from robotturn.game.words import fold, without_name

_STATED = r"(?i)(?<![^\W\d_])(?:turn|round|t)[\s_.#(-]*0*([1-9]\d{0,5})(?!\d)"
_AFTER = r"(?i)(?<![^\W\d_])(after|end(?:ed)?|post|results?|outcome|played|resolved)(?:of|turn|t)?"
_MOST_DIGITS = 3  # any more, and it is a year or a date


def stated_turn(path: str) -> int | None:
    """As in state-003.yaml or Turn 3.yaml."""
    if named := archived(os.path.basename(path)):
        return named.turn or None
    numbers = set(re.findall(_STATED, stem_of(path)))
    return int(numbers.pop()) if len(numbers) == 1 else None


def word_for_after(path: str, game: str | None) -> str | None:
    """As in after turn 1.yaml, which may be the start of turn 1 or of turn 2."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stem_of(path))
    found = re.search(rf"{_AFTER}(?![^\W\d_])", without_name(words, game))
    return found[1] if found else None


def bare_turn(path: str, game: str | None) -> int | None:
    """The name's only number, apart from the game's own name and a copy's (2)."""
    rest = re.sub(r"\(\d+\)", " ", stem_of(path))
    pieces = re.findall(r"\d+|[^\W\d_]+", game or "")
    if len(pieces) > 1:  # such as WOK 12, however it is spaced
        rest = re.sub(r"(?i)" + r"[\W_]*".join(pieces) + r"(?!(?<=\d)\d)", " ", rest, count=1)
    numbers = re.findall(r"\d+", rest)
    if len(numbers) != 1 or len(numbers[0].lstrip("0")) > _MOST_DIGITS:
        return None
    return int(numbers[0]) or None


def series(path: str, turn: int) -> str:
    """The name without the turn's number, which a game's boards usually share."""
    return fold(re.sub(rf"(?s)(.*)(?<!\d)0*{turn}(?!\d)", r"\1", stem_of(path)).strip(" -_"))


def natural(path: str) -> list[list[str | int]]:
    """For sorting, so that turn2 comes before turn10."""
    return [
        [int(piece) if place % 2 else piece.casefold() for place, piece in enumerate(pieces)]
        for pieces in (re.split(r"(\d+)", part) for part in path.split(os.sep))
    ]


def stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]
