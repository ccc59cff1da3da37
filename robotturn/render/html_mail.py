"""A page as the HTML of a mail. Mail programs drop style sheets, so each tag has its own style.
No colour is set but a grey that lets the ground through, so the reader's light or dark holds."""

from collections.abc import Iterator, Sequence
from html import escape

from robotturn.game.words import printable
from robotturn.render.page import FORM, GAP, MAP, Cell, Line, Page, Table

_GREY = "rgba(128,128,128,.35)"
_BODY = "max-width:640px;font:16px/1.4 system-ui,Arial,sans-serif;overflow-wrap:break-word"
_HEAD = (
    '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width,initial-scale=1">'
    '<meta name="color-scheme" content="light dark"></head>'
)
_STYLES = {
    "h1": "font-size:20px;margin:0 0 8px",
    "h2": "font-size:17px;margin:20px 0 6px",
    "p": "margin:6px 0",
    "item": "margin:5px 0;padding-left:20px;text-indent:-12px",
    FORM: f"padding:3px 8px;border-left:4px solid {_GREY};font-family:monospace",
    "table": "width:100%;border-collapse:collapse;font-size:14px",
    "name": "padding:3px 0 0;overflow-wrap:anywhere",
    "aside": "padding:0 0 3px;font-size:13px;opacity:.8",
    "remark": "display:inline-block;text-indent:0;font-size:14px;opacity:.8",
    "dim": "margin:8px 0;font-size:14px;opacity:.8",
}
# In letters, on a screen 360 pixels wide.
_LONGEST_BESIDE = 10  # a word that fits beside six figures
_LONGEST_WHOLE = 12  # one that fits any other column


def as_html(page: Page, picture: str | None = None) -> str:
    """`picture` is the name of the map among the mail's parts."""
    drawn = []
    for above, part in zip((None, *page), page, strict=False):
        if isinstance(part, Table):
            drawn.append(_table(part))
        elif part == MAP and picture:
            size = 'style="width:100%;height:auto;margin-top:14px"'
            drawn.append(f'<img src="cid:{escape(picture)}" alt="The map" {size}>')
        elif isinstance(part, Line) and part.text:
            drawn.append(_line(part, is_first=above is None, is_apart=above in (GAP, MAP)))
    body = "\n".join(drawn)
    return f'{_HEAD}\n<body><div style="{_BODY}">\n{body}\n</div></body></html>\n'


def _line(line: Line, is_first: bool, is_apart: bool) -> str:
    text = _text(line)
    if line.remark:
        remark = escape(line.remark)
        text = f"{text.removesuffix(remark).rstrip()} {_tag('span', remark, _STYLES['remark'])}"
    if is_first:
        return _tag("h1", text, _STYLES["h1"])
    if is_apart and line.style == "bold":
        return _tag("h2", text, _STYLES["h2"])
    style = _STYLES[line.style if line.style in (FORM, "dim") else "item" if line.hang else "p"]
    style += ";margin-top:14px" * is_apart + ";font-weight:bold" * ("bold" in line.style)
    return _tag("div", text, style)


def _table(table: Table) -> str:
    headers = table.headers[:-1] if table.has_aside else table.headers
    words = (word for cells in table.rows for line in cells[0] for word in line.text.split())
    is_stacked = table.has_aside and any(len(word) > _LONGEST_BESIDE for word in words)
    head = [_cell(table, index, escape(header), "th") for index, header in enumerate(headers)]
    rows = [_tag("tr", "".join(head))]
    for cells in table.rows:
        rows += _rows(table, cells, is_stacked)
    return _tag("table", "\n".join(rows), _STYLES["table"])


def _rows(table: Table, cells: Sequence[Cell], is_stacked: bool) -> Iterator[str]:
    """A long name stands above its figures, so that it need not be broken."""
    texts = [" ".join(map(_text, cell)) for cell in cells]
    aside = f"{escape(table.headers[-1])}: {texts.pop()}" if table.has_aside else ""
    rule = f"border-top:1px solid {_GREY}"
    if is_stacked:
        yield _tag("tr", _across(texts[0], len(texts), _STYLES["name"]), rule)
        texts[0], rule = "", ""
    yield _tag("tr", "".join(_cell(table, i, text, "td") for i, text in enumerate(texts)), rule)
    if aside:
        yield _tag("tr", _across(aside, len(texts), _STYLES["aside"]))


def _across(text: str, columns: int, style: str) -> str:
    return f'<td colspan="{columns}" style="{style}">{text}</td>'


def _cell(table: Table, index: int, text: str, tag: str) -> str:
    edge = "right" if index in table.right else "left"
    gutter = 0 if not index else 6 if index in table.right else 12
    style = f"padding:3px 0 1px {gutter}px;vertical-align:top;text-align:{edge}"
    # Only a word that the screen has no room for is broken.
    is_long = any(len(word) > _LONGEST_WHOLE for word in text.split())
    return _tag(tag, text, style + ";overflow-wrap:anywhere;min-width:8.5em" * is_long)


def _text(line: Line) -> str:
    return escape(printable(line.text.strip()))


def _tag(name: str, inner: str, style: str = "") -> str:
    return f'<{name} style="{style}">{inner}</{name}>' if style else f"<{name}>{inner}</{name}>"
