"""HTML as the lines that it shows, with `>` for each level of quoting."""

import re
from html.parser import HTMLParser

from robotturn.formats.text_files import tidy

_LINE_TAGS = {"br", "p", "div", "li", "tr", "pre", "hr", "blockquote", "h1", "h2", "h3", "h4"}
_VOID_TAGS = {"br", "hr", "img", "meta", "link", "input", "wbr", "col", "area", "base"}
_UNSEEN_TAGS = {"style", "script", "title", "s", "strike", "del"}
_KEEPS_LINES = re.compile(r"(?i)white-space(?:-collapse)?\s*:\s*(pre|break-spaces|normal|nowrap)")
_HIDES = re.compile(r"(?i)display\s*:\s*none|line-through")
_STRIKES = re.compile(r"(?i)<(?:s|strike|del)[\s>]|line-through")
_DEEPEST = 200


def has_struck_text(html: str) -> bool:
    return bool(_STRIKES.search(html))


def html_text(html: str) -> str:
    parser = _Reader()
    # No close(): on a mass of unclosed tags it takes quadratic time.
    parser.feed(html + "<br>")
    return tidy("".join(parser.pieces))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        # Each open tag, its depth of quoting, whether line ends stay, and whether it is hidden.
        self.open = [("", 0, False, False)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _VOID_TAGS and len(self.open) < _DEEPEST:
            _, depth, keeps_lines, is_hidden = self.open[-1]
            style = dict(attrs).get("style") or ""
            if spacing := _KEEPS_LINES.search(style):
                keeps_lines = not spacing[1].lower().startswith("no")
            is_hidden = is_hidden or tag in _UNSEEN_TAGS or bool(_HIDES.search(style))
            self.open.append(
                (tag, depth + (tag == "blockquote"), keeps_lines or tag == "pre", is_hidden)
            )
        self._space(tag)

    def handle_endtag(self, tag: str) -> None:
        for index in range(len(self.open) - 1, 0, -1):
            if self.open[index][0] == tag:
                del self.open[index:]
                break
        self._space(tag)

    def handle_data(self, data: str) -> None:
        _, _, keeps_lines, is_hidden = self.open[-1]
        if not is_hidden:
            self.pieces.append(data.replace("\n", self._break() if keeps_lines else " "))

    def _space(self, tag: str) -> None:
        if tag == "td":
            self.pieces.append(" ")
        elif tag in _LINE_TAGS:
            # Tags that meet make one line end between them; only <br> makes an empty line.
            while self.pieces and not self.pieces[-1].strip(" "):
                self.pieces.pop()
            if tag != "br" and self.pieces and self.pieces[-1].rstrip(">") == "\n":
                self.pieces.pop()
            self.pieces.append(self._break())

    def _break(self) -> str:
        return "\n" + ">" * min(self.open[-1][1], 20)
