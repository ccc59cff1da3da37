"""A page as lines of some width. Users' text reaches rich only as Text, which has no markup."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

from rich.box import Box
from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from robotturn.game.words import printable
from robotturn.render.page import Cell, Line, Page, Roster, Table

_GUTTER = 2
# Drawn between rows, to cut them apart again. `printable` keeps it out of users' text.
_CUT = "\ue000"


def ruled_with(head: str, row: str = " ") -> Box:
    """No frame: only a rule under the headers, and one between rows."""
    rules = (" ", " ", head, " ", row, " ", " ", " ")
    return Box("\n".join(f" {rule}  " for rule in rules), ascii=head.isascii())


def lines(page: Page, console: Console, frame: Box) -> Iterator[Text]:
    for part in page:
        if isinstance(part, Line):
            drawn = _paragraph(part, console, console.width)
        elif isinstance(part, Table):
            table = _table(part, frame)
            _keep_words_whole(table, part, console.width)
            drawn = _rendered(table, console, console.width)
        else:
            drawn = _roster(part, console, frame)
        for line in drawn:
            line.rstrip()
            yield line


def _text(line: Line) -> Text:
    return Text.assemble((printable(line.text), line.style))


def _paragraph(line: Line, console: Console, width: int) -> list[Text]:
    text = _text(line)
    if text.cell_len <= width:
        return [text]
    start = len(chop_cells(text.plain, len(line.hang))[0]) if line.hang else 0
    first, *later = text[start:].wrap(console, width - len(line.hang), overflow="fold")
    return [text[:start] + first, *(Text(line.hang) + rest for rest in later)]


def _table(table: Table, frame: Box) -> RichTable:
    has_frame = bool(frame.mid_vertical.strip())
    drawn = RichTable(
        box=frame,
        show_edge=has_frame,
        pad_edge=has_frame,
        padding=(0, 1, 0, int(has_frame)),
        show_lines=table.ruled,
        border_style="dim",
    )
    for index, header in enumerate(table.headers):
        is_figure = index in table.right
        drawn.add_column(
            _text(Line(header)),
            justify="right" if is_figure else "left",
            no_wrap=is_figure,
            overflow="fold",
        )
    for cells in table.rows:
        texts = [Text("\n").join(map(_text, cell)) for cell in cells]
        for index in table.clipped:
            texts[index].no_wrap, texts[index].overflow = True, "ellipsis"
        drawn.add_row(*texts)
    return drawn


def _keep_words_whole(drawn: RichTable, table: Table, width: int) -> None:
    """Rich narrows the widest column, even where another could give way between its words."""
    if table.clipped or not table.rows:
        return
    columns = zip(([Line(header)] for header in table.headers), *table.rows, strict=True)
    texts = [[printable(line.text) for cell in cells for line in cell] for cells in columns]
    natural = [min(max(map(cell_len, lines)), width + 1) for lines in texts]
    least = [max(map(cell_len, " ".join(lines).split() or [""])) for lines in texts]
    least = [natural[i] if i in table.right else size for i, size in enumerate(least)]
    room = width - (3 * len(texts) + 1 if drawn.show_edge else _GUTTER * (len(texts) - 1))
    if not sum(least) <= room < sum(natural):
        return
    while sum(natural) > room:
        natural[max(range(len(texts)), key=lambda i: (natural[i] > least[i], natural[i]))] -= 1
    for column, fitted in zip(drawn.columns, natural, strict=True):
        column.max_width = fitted


def _rendered(table: RichTable, console: Console, width: int) -> list[Text]:
    drawn = console.render_lines(table, console.options.update_width(width), pad=False)
    return [Text.assemble(*((part.text, part.style or "") for part in line)) for line in drawn]


def _roster(roster: Roster, console: Console, frame: Box) -> list[Text]:
    """A cell cannot span columns. So all the rows are drawn as one table, and the paragraphs are
    put between them. The labels stand to the left if there is room, and else above."""
    rows = [part for block in roster.blocks for part in block.parts if not isinstance(part, Line)]
    title, *headers = roster.headers
    labels = [Line(title, "bold"), *(line for block in roster.blocks for line in block.label)]
    margin = _widest(labels) + _GUTTER
    is_roomy = margin + _natural_width(headers, rows) <= console.width
    indent = margin if is_roomy else _GUTTER
    room = console.width - indent
    table = Table(headers, rows, roster.right, ruled=True, clipped=roster.clipped)
    drawn = _cut_up(table, console, room, frame.ascii)
    head = _beside(labels[:1] if is_roomy else (), next(drawn), indent)
    # Headings alone set short blocks apart well enough.
    is_brief = all(len(block.parts) <= 2 for block in roster.blocks)
    body: list[Text] = []
    for (name, *more), parts in roster.blocks:
        own = []
        for part in parts:
            own += _paragraph(part, console, room) if isinstance(part, Line) else next(drawn)
        if body and (is_roomy or not is_brief):
            body.append(Text())
        if is_roomy:
            body += _beside((name, *more), own, indent)
        else:
            heading = roster.heading + name.text
            heading += f" ({' '.join(line.text for line in more)})" if more else ""
            body += _paragraph(name._replace(text=heading), console, console.width)
            body += _beside((), own, indent)
    longest = max(cell_len(line.plain.rstrip()) for line in (*head, *body))
    rule = Text.assemble((frame.head_row_horizontal * longest, "dim"))
    return [*head, rule, *body] if rows else body


def _cut_up(table: Table, console: Console, width: int, is_ascii: bool) -> Iterator[list[Text]]:
    """The lines of the headers, and then those of each row."""
    drawn = _rendered(_table(table, ruled_with(_CUT, _CUT)), console, width)
    for line in drawn if is_ascii else ():
        line.plain = line.plain.replace("\N{HORIZONTAL ELLIPSIS}", ".")
    runs = groupby(drawn, key=lambda line: _CUT in line.plain)
    return (list(row) for is_cut, row in runs if not is_cut)


def _widest(lines: Iterable[Line]) -> int:
    return max(cell_len(printable(line.text)) for line in lines)


def _natural_width(headers: Sequence[str], rows: Sequence[Sequence[Cell]]) -> int:
    columns = zip(([Line(header)] for header in headers), *rows, strict=True)
    return sum(max(map(_widest, cells)) + _GUTTER for cells in columns) - _GUTTER


def _beside(label: Sequence[Line], lines: list[Text], indent: int) -> list[Text]:
    pairs = zip_longest(map(_text, label), lines, fillvalue=Text())
    return [left + " " * (indent - left.cell_len) + right for left, right in pairs]
