"""What is written in a region, from the top: signs, number, name, armies and owner. Each part is
drawn round (0, 0). All but the name keep within the circle that every region holds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from robotturn.pictures.map.land import NAME_HEIGHT, Land
from robotturn.pictures.map.shapes import INK, PAPER, SIGNS, Part, line, pill, rectangle, width_of
from robotturn.referee.fog import SeenProvince, View

_GOOD_GROUND = 0.5  # defence

# Heights on a map without names; a name moves the rest up and down.
_SIGNS_AT, _NUMBER_AT, _BADGE_AT, _OWNER_AT = -35, -7, 15, 41
_SIGNS_ROOM, _NUMBER_ROOM, _FIGURE_ROOM, _OWNER_ROOM = 50, 76, 56, 38
_NUMBER_SIZE, _NAME_SIZE, _SMALLEST_NAME, _OWNER_SIZE = 25, 14, 12, 13
_SIGN_WIDTH = 17
_FAINT = "#45423b"
_LONGEST = 60  # letters; no line on a map holds more
_FEWEST_LETTERS = 4  # of a name, or it says nothing

# How a picture writes a name, as a PNG's font has few letters.
Spelling = Callable[[str], str]


class Weight(NamedTuple):
    least: int  # armies
    height: int
    fill: str
    ink: str


WEIGHTS = (
    Weight(1, 16, PAPER, INK),
    Weight(10, 20, PAPER, INK),
    Weight(20, 23, "#5c5c5c", PAPER),
    Weight(50, 28, INK, PAPER),
    Weight(150, 33, INK, PAPER),
)


def owners_marks(names: Iterable[str], spell: Spelling) -> dict[str, str]:
    """For each player, its name or a short form that no other has."""
    spelled = {name: spell(name) for name in names}
    found: dict[str, str] = {}
    taken = {""}
    for seat, (name, whole) in enumerate(spelled.items(), 1):
        first, *rest = whole.split() or [""]
        tail = "".join(word if word.isdigit() else word[0] for word in rest)
        short = (f"{first[:letters]} {tail}".strip() for letters in (3, 2, 1))
        forms = (whole, *(form for form in short if form not in spelled.values()))
        fitting = (form for form in forms if width_of(form, _OWNER_SIZE) <= _OWNER_ROOM + 6)
        found[name] = next((form for form in fitting if form not in taken), f"#{seat}")
        taken.add(found[name])
    return found


def number_and_name(land: Land, province: SeenProvince, spell: Spelling) -> tuple[Part, ...]:
    lift = _lift(land)
    at = 0, _NUMBER_AT - lift
    number = line("number", at, str(province.number), _NUMBER_SIZE, _NUMBER_ROOM, is_bold=True)
    if not province.name:
        return (number,)
    room = land.room(province.number, -NAME_HEIGHT, NAME_HEIGHT / 2) - 8
    name = shortened(spell(province.name), _SMALLEST_NAME, room)
    return (number, line("name", (0, 1), name, _NAME_SIZE, room)) if name else (number,)


def holdings(
    land: Land, view: View, signs: Mapping[int, Sequence[str]], marked: Mapping[str, str]
) -> dict[int, list[tuple[Part, ...]]]:
    """The parts of each label that change from turn to turn."""
    lift, named = _lift(land), _naming_their_owner(land, view)
    found = {}
    for number, province in view.provinces.items():
        armies = badge(province.armies, _BADGE_AT + lift, is_neutral=province.owner is None)
        rows = [_row(signs[number], _SIGNS_AT - lift), armies]
        if province.owner and number in named:
            y = lift + (_BADGE_AT if province.armies == 0 else _OWNER_AT)
            rows.append((line("owner", (0, y), marked[province.owner], _OWNER_SIZE, _OWNER_ROOM),))
        found[number] = [row for row in rows if row]
    return found


def fullest(land: Land) -> Part:
    """The room that a label may take on any turn, but for its name."""
    lift, half = _lift(land), _SIGNS_ROOM / 2 - 5
    return rectangle("", (-half, _SIGNS_AT - lift - 5, half, _OWNER_AT + lift), PAPER)


def badge(armies: int | None, y: float = 0, is_neutral: bool = False) -> tuple[Part, ...]:
    if armies is None:
        return (line("unknown", (0, y + 4), "?", 16, ink=_FAINT),)
    if not armies:
        return ()
    _, height, fill, ink = next(weight for weight in reversed(WEIGHTS) if armies >= weight.least)
    if is_neutral:  # they attack nobody, so they do not shout
        fill, ink = PAPER, _FAINT
    size = min(height * 0.76, height * 0.76 * _FIGURE_ROOM / width_of(str(armies), height * 0.8))
    figure = line("armies", (0, y + size * 0.36), str(armies), size, is_bold=True, ink=ink)
    return pill("badge", figure.width + height / 2, height, fill, ink).moved(0, y), figure


def signs_of(view: View) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {number: [] for number in view.provinces}
    for player in view.players.values():
        if player.home and "home" not in found[player.home]:
            found[player.home].append("home")
        if player.head:
            found[player.head].append("head")
    for number, province in view.provinces.items():
        found[number] += ["objective"] * bool(province.victory_points)
        found[number] += ["ground"] * ((province.defence or 0) >= _GOOD_GROUND)
    return found


def _lift(land: Land) -> float:
    return NAME_HEIGHT / 2 if land.sites.has_names else 0


def _row(signs: Sequence[str], y: float) -> tuple[Part, ...]:
    pitch = min(_SIGN_WIDTH, _SIGNS_ROOM / max(len(signs), 1))
    scale = pitch / _SIGN_WIDTH
    row = []
    for index, sign in enumerate(SIGNS[kind] for kind in signs):
        small = sign._replace(points=[(u * scale, v * scale) for u, v in sign.points])
        row.append(small.moved(pitch * (index - (len(signs) - 1) / 2), y))
    return tuple(row)


def _naming_their_owner(land: Land, view: View) -> set[int]:
    """For a reader who cannot tell the colours apart: every province names its owner, or touches
    one of the same owner that does."""
    alike: dict[int, list[int]] = {n: [] for n, p in view.provinces.items() if p.owner}
    for one, other in land.edges:
        if one in alike and view.provinces[one].owner == view.provinces[other].owner:
            alike[one].append(other)
            alike[other].append(one)
    named: set[int] = set()
    for number in sorted(alike, key=lambda n: (-len(alike[n]), n)):
        if named.isdisjoint(alike[number]):
            named.add(number)
    return named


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
