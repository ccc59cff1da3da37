"""What the names of files say: the archive's own, and those that people give to boards."""

import os
import re
from typing import NamedTuple

from robotturn.game.words import fold, without_name

EXTENSIONS = (".yaml", ".yml", ".json")
SUPERSEDED = "superseded"
HOST_SETTINGS = "host.yaml"
MENDING = "robotturn.mending"  # lies in a folder while a mend is being written

_ARCHIVED = r"(?s)(?P<name>.*)-(?P<turn>\d{3}|[1-9]\d{3,6})(?P<part>\.orders|\.record)?\.yaml"
_STATED = r"(?i)(?<![^\W\d_])(?:turn|round|t)[\s_.#(-]*0*([1-9]\d{0,5})(?!\d)"
_AFTER = r"(?i)(?<![^\W\d_])(after|end(?:ed)?|post|results?|outcome|played|resolved)(?:of|turn|t)?"
_MOST_DIGITS = 3  # any more, and it is a year or a date
_COPY = r"(?i)(?<![^\W\d_])copy\b|conflict|\(\d+\)$"


class TurnFiles(NamedTuple):
    """Paths, or None for what is not there. `trouble` is why a folder cannot be searched."""

    board: str | None = None
    orders: str | None = None
    record: str | None = None
    trouble: str | None = None

    @property
    def file(self) -> str:
        return self.board or self.orders or self.record or ""

    @property
    def folder(self) -> str:
        return os.path.dirname(self.file)

    @property
    def is_alone(self) -> bool:
        return not (self.orders or self.record)


class Archived(NamedTuple):
    file: str
    name: str
    turn: int
    part: str  # "", ".orders" or ".record"


def archived(path: str) -> Archived | None:
    """What a file's name says, if it has the form of the archive's."""
    file = os.path.basename(path)
    match = re.fullmatch(_ARCHIVED, file)
    return match and Archived(file, match["name"], int(match["turn"]), match["part"] or "")


def is_hosted(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, HOST_SETTINGS))


def same_file(one: str, other: str) -> bool:
    try:
        return os.path.samefile(one, other)
    except OSError:
        return False


def stated_turn(path: str) -> int | None:
    """As in state-003.yaml or Turn 3.yaml."""
    if named := archived(path):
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


def orders_beside(board: str) -> str:
    return f"{os.path.splitext(board)[0]}.orders.yaml"


def may_be_a_copy(path: str, turn: int) -> bool:
    """A quick look, which spares most runs a search for the original."""
    return bool(re.search(rf"{_COPY}|-0*{turn}\D", stem_of(path)))


def is_copy_of(file: str, original: str) -> bool:
    """As a file manager or a syncing service names one, such as moor-003 (1).yaml."""
    whole = rf"(?<![^\W_]){re.escape(stem_of(original))}(?![^\W_])"
    rest, found = re.subn(whole, "", stem_of(file), count=1)
    return bool(found and rest and (archived(original) or re.search(_COPY, rest)))


def is_kept_by_hand(path: str) -> bool:
    """As Turn 3.yaml is."""
    return bool(stated_turn(path)) and not archived(path)
