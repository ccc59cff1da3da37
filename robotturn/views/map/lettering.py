"""How wide text is, and what to write where a name is too wide."""

from collections.abc import Callable, Iterable, Iterator

from rich.cells import cell_len

from robotturn.views.map.points import Point
from robotturn.views.map.shapes import INK, Lettering

# How a picture writes a name, as a PNG's font has few letters.
Spelling = Callable[[str], str]

_NARROW, _WIDE = "iIjlftr.,:;!|'()- ", "mwMW@%"
_LONGEST = 60  # letters; no line on a map holds more
_FEWEST_LETTERS = 4  # of a name, or it says nothing


def width_of(text: str, size: float, is_bold: bool = False) -> float:
    """About as in Helvetica."""
    return size * sum(map(_hundredths, text)) / (96 if is_bold else 100)


def _hundredths(letter: str) -> int:
    if letter in _NARROW:
        return 29
    if letter in _WIDE:
        return 86
    if cell_len(letter) != 1:
        return 50 * cell_len(letter)
    return 69 if letter.isupper() else 56


def line(
    kind: str,
    at: Point,
    text: str,
    size: float,
    room: float | None = None,
    is_bold: bool = False,
    ink: str = INK,
) -> Lettering:
    """Whole, in smaller type if there is too little room."""
    width = width_of(text, size, is_bold)
    if room is not None and width > room:
        size, width = size * room / width, room
    return Lettering(kind, at, text, size, width, is_bold, ink)


def shortened(name: str, size: float, room: float) -> str:
    """Empty if too little of it fits."""
    return next((form for form in _forms(name) if width_of(form, size) <= room), "")


def _forms(name: str) -> Iterator[str]:
    """Each word keeps a letter while it can: Western and Eastern Australia must still differ."""
    words = name[:_LONGEST].split()
    yield " ".join(words)
    for letters in (_FEWEST_LETTERS, 1):
        for index, word in enumerate(words[:-1]):
            if len(word) > letters + 1:
                words[index] = f"{word[:letters]}."
                yield " ".join(words)
    short = " ".join(words)
    for most in range(len(short) - 1, _FEWEST_LETTERS - 1, -1):
        yield short[:most].rstrip(" .") + "."


def marks(names: Iterable[str], spell: Spelling, size: float, room: float) -> dict[str, str]:
    """For each player, its name or a short form that no other has."""
    spelled = {name: spell(name) for name in names}
    found: dict[str, str] = {}
    taken = {""}
    for seat, (name, whole) in enumerate(spelled.items(), 1):
        first, *rest = whole.split() or [""]
        tail = "".join(word if word.isdigit() else word[0] for word in rest)
        short = (f"{first[:letters]} {tail}".strip() for letters in (3, 2, 1))
        forms = (whole, *(form for form in short if form not in spelled.values()))
        fitting = (form for form in forms if width_of(form, size) <= room and form not in taken)
        found[name] = next(fitting, f"#{seat}")
        taken.add(found[name])
    return found
