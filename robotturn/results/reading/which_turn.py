"""The turn that results say they are of: in a line, a title, a column, or a name."""

import re

from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import without_name

_NUMBER = r"[\s_.:#,;=-]{0,4}(?:no\.? ?)?(\d{1,6})(?!\d)"
_DEADLINE = (
    r"(?i)turn \d+ (?:orders|deadline|due)|(?:orders|due|deadline) (?:for|of) turn|next turn"
)


def turn_in(text: str, board: Board, words: tuple[str, ...] = ("turn", "round")) -> int | None:
    """The first that it names. The start of turn 6 is what turn 5 led to."""
    text = without_name(text[:1000], board.game)  # it may be called Round 2
    text = re.sub(_DEADLINE, " ", text)
    for word in words:
        pattern = rf"(?i)((?:start|beginning)[ _-]of.|before.)?(?<![^\W\d_]){word}{_NUMBER}"
        if found := re.search(pattern, text):
            return int(found[2]) - bool(found[1])
    return None


def turn_of_line(line: str, board: Board) -> int | None:
    """Of a line that says nothing else, such as turn 4."""
    pattern = rf"(?i)\W*(?:results? (?:of|for) )?turn{_NUMBER}(?: results?)?\W*"
    found = "turn" in line.lower() and (
        re.fullmatch(pattern, line) or re.fullmatch(pattern, without_name(line, board.game))
    )
    return int(found[1]) if found else None


def ensure_turn(stated: int | None, board: Board, place: Fault, what: str, cure: str) -> None:
    if stated not in (None, board.turn):
        told = f"{what} is for turn {stated}'s results, but the board is at turn {board.turn}"
        raise Refused(place._replace(message=f"{told}. If they are the right ones, {cure}"))
