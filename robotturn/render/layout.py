"""A page as lines of some width. Users' text reaches rich only as Text, which has no markup."""

from collections.abc import Iterator
from itertools import groupby

from rich.box import Box
from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from robotturn.game.words import printable
from robotturn.render.page import UNBROKEN, Line, Page, Roster, Table

_GUTTER = 2
_INDENT = "  "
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
    if text.cell_len <= width or line.style == UNBROKEN:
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
    """A cell cannot span columns. So all the rows are drawn as one table, and the labels and the
    paragraphs are put between them."""
    rows = [part for block in roster.blocks for part in block.parts if not isinstance(part, Line)]
    room = console.width - len(_INDENT)
    table = Table(roster.headers[1:], rows, roster.right, ruled=True, clipped=roster.clipped)
    drawn = _cut_up(table, console, room, frame.ascii)
    head = [Text(_INDENT) + line for line in next(drawn)]
    body: list[Text] = []
    for block in roster.blocks:
        if body and roster.is_spaced:
            body.append(Text())
        label = Text.assemble((roster.heading, "bold"), Text(" ").join(map(_text, block.label)))
        body += label.wrap(console, console.width, overflow="fold")
        for part in block.parts:
            own = _paragraph(part, console, room) if isinstance(part, Line) else next(drawn)
            body += (Text(_INDENT) + line for line in own)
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
