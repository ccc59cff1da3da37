"""A page as Markdown, for a forum. Every text is escaped, so a name can never become markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from robotturn.game.words import printable
from robotturn.render.page import Block, Cell, Line, Page, Roster, Table

# Markup, and what starts a link, a mention or an emoji.
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$^{}]|[@:](?=\S)|\.(?=[^\W\d])")
# The place for a backslash, where a paragraph would start a list, a quote or a rule.
_OPENING = re.compile(r"^(?=[-+=>])|^\d+(?=[.)](?: |$))")


def as_markdown(page: Page) -> str:
    parts = [part for part in page if not isinstance(part, Line) or part.text]
    runs = groupby(parts, key=_is_item)
    blocks = (("\n" if is_list else "\n\n").join(map(_drawn, run)) for is_list, run in runs)
    return "\n".join(f"{block}\n" for block in blocks)


def _is_item(part: Line | Table | Roster) -> bool:
    return isinstance(part, Line) and part.text.startswith("  ")


def _drawn(part: Line | Table | Roster) -> str:
    if isinstance(part, Roster):
        rows = [row for block in part.blocks for row in _rows(block, len(part.headers) - 1)]
        return _table((*part.headers, "Why"), rows, [index + 1 for index in part.right])
    if isinstance(part, Table):
        rows = [[_cell(cell, "; ") for cell in cells] for cells in part.rows]
        return _table(part.headers, rows, part.right)
    text = _OPENING.sub(r"\g<0>\\", _inline(part))
    return "  " * part.text.startswith("    ") + f"- {text}" if _is_item(part) else text


def _rows(block: Block, width: int) -> Iterator[list[str]]:
    """A cell cannot span columns, so each paragraph joins the last cell of the row above it."""
    rows: list[tuple[Sequence[Cell], list[Line]]] = []
    for part in block.parts:
        if not isinstance(part, Line):
            rows.append((part, []))
        elif rows:
            rows[-1][1].append(part)
        else:
            rows.append(([()] * width, [part]))
    label = " ".join(map(_inline, block.label))
    for place, (cells, said) in enumerate(rows or [([()] * width, [])]):
        yield ["" if place else label, *(_cell(cell, "; ") for cell in cells), _cell(said, ": ")]


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[int]) -> str:
    """Less any column that is empty throughout."""
    used = [index for index in range(len(headers)) if any(row[index] for row in rows)]
    rule = ["--:" if index in right else "---" for index in range(len(headers))]
    lines = (" | ".join(cells[index] for index in used) for cells in (headers, rule, *rows))
    return "\n".join(f"| {line} |" for line in lines)


def _cell(lines: Cell, joint: str) -> str:
    """On one line, as few forums allow a break in a cell."""
    text = ""
    for line in lines:
        if line.text:
            gap = " " if text.rstrip("*").endswith((".", ":")) else joint
            text += gap * bool(text) + _inline(line)
    return text


def _inline(line: Line) -> str:
    # Some Markdowns know no backslash before these two.
    text = printable(line.text).strip().replace("&", "&amp;").replace("<", "&lt;")
    text = _SPECIAL.sub(r"\\\g<0>", text)
    return f"**{text}**" if "bold" in line.style else text
