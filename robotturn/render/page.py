"""A page for people, before it is drawn as a table or as the text of a mail."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from robotturn.game.board import Province
    from robotturn.referee.fog import SeenProvince


class Line(NamedTuple):
    """A paragraph. When it wraps, the later lines start with `hang`."""

    text: str
    style: str = ""
    hang: str = ""
    remark: str = ""  # the end of the text, which HTML sets apart


Cell = Sequence[Line]


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    right: Sequence[int] = ()  # columns of figures
    ruled: bool = False
    clipped: Sequence[int] = ()  # columns that are cut short, not wrapped, where room is lacking
    has_aside: bool = False  # on a phone, the last column goes under the first


class Block(NamedTuple):
    label: Sequence[Line]
    parts: Sequence[Line | Sequence[Cell]]  # paragraphs and rows


class Roster(NamedTuple):
    """A table with paragraphs between its rows. The first header is the labels'."""

    headers: Sequence[str]
    blocks: Sequence[Block]
    # As for a Table, and counted after the labels.
    right: Sequence[int] = ()
    clipped: Sequence[int] = ()
    heading: str = ""  # comes before each label, which stands above its rows
    is_spaced: bool = True


Page = list[Line | Table | Roster]

GAP = Line("")
MAP = Line("", "map")  # a gap, in which a mail's HTML has the map
UNBROKEN = "unbroken"  # the style of a line that a program reads, which text never wraps
FORM = "form"  # the style of the order form's lines


def row(*texts: object) -> list[Cell]:
    return [[text if isinstance(text, Line) else Line(str(text))] for text in texts]


def item(text: str, style: str = "") -> Line:
    return Line(f"  {text}", style, "    ")


def section(title: str, parts: Sequence[Line | Table | Roster]) -> Page:
    """Nothing at all if there are no parts."""
    return [GAP, Line(title, "bold"), *parts] if parts else []


def titled(province: "Province | SeenProvince") -> str:
    return f"{province.number} {province.name}" if province.name else str(province.number)


def game_and_turn(game: str | None, turn: int) -> str:
    return f"{game}, turn {turn}" if game else f"Turn {turn}"
