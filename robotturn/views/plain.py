"""A page as the body of a mail."""

from robotturn.views.page import Page

WIDTH = 72

# At the start of a line, these end a mail, run a command, or begin another mail.
_ESCAPES = (".", "~", "From ")


def as_text(page: Page) -> str:
    # Most runs of the host send no mail, and need not load rich.
    from rich.console import Console

    from robotturn.views.layout import lines, ruled_with

    # One column is left for the space that disarms an escape.
    console = Console(width=WIDTH - 1, height=25, legacy_windows=False)
    texts = (line.plain for line in lines(page, console, ruled_with("-")))
    return "".join(f" {text}\n" if text.startswith(_ESCAPES) else f"{text}\n" for text in texts)
