"""HTML as the lines that it shows, with `>` for each level of quoting."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from robotturn.formats.text_files import tidy

_LINE_TAGS = {"br", "p", "div", "li", "tr", "pre", "hr", "blockquote", "h1", "h2", "h3", "h4"}
_VOID_TAGS = {"br", "hr", "img", "meta", "link", "input", "wbr", "col", "area", "base"}
_UNSEEN_TAGS = {"style", "script", "title", "s", "strike", "del"}
_KEEPS_LINES = re.compile(r"(?i)white-space(?:-collapse)?\s*:\s*(pre|break-spaces|normal|nowrap)")
_HIDES = re.compile(r"(?i)display\s*:\s*none|line-through")
_STRIKES = re.compile(r"(?i)<(?:s|strike|del)[\s>]|line-through")
_DEEPEST = 200
_MOST_RULES = 50  # that hide text; each is tried on every tag
_NEAREST = 20  # of the elements round one, for a rule that names them
_SIMPLE = r"[#.]?[\w-]+"
_SELECTOR = re.compile(r"[\w#.\s>-]{1,200}")

Names = frozenset[str]  # of an element: its tag, #id and .classes


class TooLong(Exception):
    pass


class _Element(NamedTuple):
    tag: str
    names: Names
    depth: int  # of quoting
    keeps_lines: bool
    is_hidden: bool


def has_struck_text(html: str) -> bool:
    return bool(_STRIKES.search(html))


def html_text(html: str) -> str:
    """Raises TooLong."""
    parser = _Reader(_hiding_rules(html))
    # No close(): on a mass of unclosed tags it takes quadratic time.
    parser.feed(html + "<br>")
    return tidy("".join(parser.pieces))


def _hiding_rules(html: str) -> list[list[Names]]:
    """The selectors of the style sheets that strike out or hide text, outermost element first.
    Those for one kind of screen, or with a condition such as :hover, do not count."""
    sheets = (part.partition("</")[0] for part in re.split(r"(?i)<style\b[^<>]{0,200}>", html)[1:])
    css = re.sub(r"/\*[^*]{0,2000}\*/|<!--|-->", " ", " ".join(sheets))
    selectors: list[str] = []
    depth, head = 0, ""
    for text, brace in re.findall(r"([^{}]*)([{}]|$)", css):
        if brace == "}" and depth == 1 and _HIDES.search(text):
            selectors += filter(_SELECTOR.fullmatch, map(str.strip, head.split(",")))
        head = text.rpartition(";")[2] if not depth else head
        depth = depth + 1 if brace == "{" else max(depth - 1, 0)
    if len(unique := dict.fromkeys(selectors)) > _MOST_RULES:
        raise TooLong
    paths = (selector.lower().replace(">", " ").split() for selector in unique)
    return [[frozenset(re.findall(_SIMPLE, step)) for step in path] for path in paths if path]


class _Reader(HTMLParser):
    def __init__(self, rules: list[list[Names]]) -> None:
        super().__init__()
        self.rules = rules
        self.pieces: list[str] = []
        self.open = [_Element("", frozenset(), 0, False, False)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _VOID_TAGS and len(self.open) < _DEEPEST:
            _, _, depth, keeps_lines, is_hidden = self.open[-1]
            given = {key: (value or "").lower() for key, value in attrs}
            style, classes = given.get("style", ""), given.get("class", "").split()
            names = frozenset((tag, f"#{given.get('id')}", *(f".{name}" for name in classes)))
            if spacing := _KEEPS_LINES.search(style):
                keeps_lines = not spacing[1].lower().startswith("no")
            is_hidden = is_hidden or tag in _UNSEEN_TAGS or bool(_HIDES.search(style))
            is_hidden = is_hidden or any(self._fits(rule, names) for rule in self.rules)
            depth += tag == "blockquote"
            self.open.append(_Element(tag, names, depth, keeps_lines or tag == "pre", is_hidden))
        self._space(tag)

    def _fits(self, rule: list[Names], names: Names) -> bool:
        if not rule[-1] <= names:
            return False
        outer = iter(self.open[-_NEAREST:])
        return all(any(step <= element.names for element in outer) for step in rule[:-1])

    def handle_endtag(self, tag: str) -> None:
        for index in range(len(self.open) - 1, 0, -1):
            if self.open[index].tag == tag:
                del self.open[index:]
                break
        self._space(tag)

    def handle_data(self, data: str) -> None:
        *_, keeps_lines, is_hidden = self.open[-1]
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
        return "\n" + ">" * min(self.open[-1].depth, 20)
