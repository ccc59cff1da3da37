"""A page as the body of a mail."""

from textwrap import wrap

from robotturn.game.words import printable
from robotturn.render.page import UNBROKEN, Line, Page, Roster, Table

WIDTH = 72

# At the start of a line, these end a mail, run a command, or begin another mail.
_ESCAPES = (".", "~", "From ")
_ROOM = WIDTH - 1  # one column is left for the space that disarms an escape


def as_text(page: Page) -> str:
    texts = (text for part in page for text in _lines(part))
    return "".join(f" {text}\n" if text.startswith(_ESCAPES) else f"{text}\n" for text in texts)


def _lines(part: Line | Table | Roster) -> list[str]:
    if isinstance(part, Line) and part.style == UNBROKEN:
        return [printable(part.text)]
    # Loading rich would make `next --format text` a third slower.
    if isinstance(part, Line) and part.text.isascii():
        text = printable(part.text)
        wrapped = wrap(text, _ROOM, subsequent_indent=part.hang, break_on_hyphens=False)
        return [line.rstrip() for line in wrapped] or [""]
    from rich.console import Console

    from robotturn.render.layout import lines, ruled_with

    console = Console(width=_ROOM, height=25, legacy_windows=False)
    return [line.plain for line in lines([part], console, ruled_with("-"))]
