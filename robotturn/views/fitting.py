"""Fitting a page to a width. Words are kept whole where they can be, and figures always."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from robotturn.game.words import printable
from robotturn.views.page import GAP, Line, Table

_LONGEST_WORD = 15  # a longer name may be folded; no figure is so long


class Grid(NamedTuple):
    """A table with its text broken into lines. The first row is the headers."""

    widths: list[int]
    rows: list[list[list[Line]]]


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # plain text in ASCII need not load rich

    return cell_len(text)


def wrap(line: Line, width: int) -> list[Line]:
    text = printable(line.text).rstrip()
    if columns(text) <= width:
        return [Line(text, line.style)]
    lines = []
    current = start = " " * (len(text) - len(text.lstrip()))
    for word in text.split():
        gap = "" if current == start else " "
        if gap and columns(current + gap + word) > width:
            lines.append(current)
            current = start = line.hang
            gap = ""
        current += gap + word
        while columns(current) > width and len(current) > len(start) + 1:
            cut = max(width, len(start) + 1)
            while cut > len(start) + 1 and columns(current[:cut]) > width:
                cut -= 1
            lines.append(current[:cut])
            start = line.hang
            current = start + current[cut:]
    return [Line(text, line.style) for text in (*lines, current)]


def fit(table: Table, room: int) -> Grid | None:
    """`room` is for the text alone. None if the columns cannot stand side by side."""
    rows = [[[Line(header)] for header in table.headers], *table.rows]
    texts = [
        [printable(line.text) for cells in rows for line in cells[index]]
        for index in range(len(table.headers))
    ]
    natural = [max(1, *map(columns, column)) for column in texts]
    widths = natural
    if sum(natural) > room:
        longest = (max(map(columns, " ".join(column).split()), default=1) for column in texts)
        widths = [min(word, _LONGEST_WORD) for word in longest]
        if sum(widths) > room:
            return None
        for _ in range(room - sum(widths)):
            growing = (index for index, width in enumerate(widths) if width < natural[index])
            widths[min(growing, key=widths.__getitem__)] += 1
    broken = []
    for cells in rows:
        parts = [[wrap(line, w) for line in cell] for cell, w in zip(cells, widths, strict=True)]
        for band in zip_longest(*(parts[index] for index in table.in_step), fillvalue=[GAP]):
            height = max(map(len, band))
            for lines in band:
                lines += [GAP] * (height - len(lines))
        broken.append([_trimmed([line for part in cell for line in part]) for cell in parts])
    return Grid(widths, broken)


def _trimmed(lines: list[Line]) -> list[Line]:
    while lines and not lines[-1].text:
        lines.pop()
    return lines


def stacked(table: Table) -> Iterator[Line]:
    """A table that is too wide, as a paragraph a cell."""
    for cells in table.rows:
        for index, (header, cell) in enumerate(zip(table.headers, cells, strict=True)):
            if text := " ".join(line.text for line in cell if line.text):
                label = f"{header}: " if header else ""
                yield Line(f"{'  ' if index else ''}{label}{text}", "" if index else "bold", "    ")
