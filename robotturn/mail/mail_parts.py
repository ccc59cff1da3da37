"""The texts in a mail's parts, plain or HTML, and the attachments that cannot be read."""

import re
from collections.abc import Iterator
from email import errors
from email.message import Message
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from robotturn.formats.text_files import decode, tidy
from robotturn.game.faults import Refused
from robotturn.game.orders import ANY_VERB
from robotturn.mail.form import PLACEHOLDER
from robotturn.mail.quotes import FULL_LINE, JOINED, LONGEST_MESSAGE, Text

# Far beyond what any person writes. They keep one mail from stalling the game.
MOST_LINES = 30_000
MOST_LETTERS = 2_000_000
_MOST_TAGS = 60_000
_CUT_OFF = (
    errors.CloseBoundaryNotFoundDefect,
    errors.StartBoundaryNotFoundDefect,
    errors.InvalidBase64LengthDefect,
)
_NO_CHARSETS = ("punycode", "idna", "unicode_escape", "unicode-escape")
_RICH = ("text/html", "multipart/related", "multipart/mixed")
_NO_NEWS = re.compile(r"signature|vcard|pgp-keys")  # in the type of what a mail program adds
_VERBS = f"{ANY_VERB}|if captured"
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


class Attachment(NamedTuple):
    name: str
    is_picture_in_text: bool


class _Kind(NamedTuple):
    kind: str
    charset: str | None
    is_flowed: bool
    drops_space: bool


class Parts:
    """Of each pair of versions, one. Raises TooLong."""

    def __init__(self, message: Message, prefer_html: bool) -> None:
        self.prefer_html = prefer_html
        self.bodies: list[list[Text]] = []  # a picture may cut one into several texts
        self.unread: list[Attachment] = []
        self.is_cut = False
        self.has_both_versions = False
        self.has_struck_text = False  # in the version that was not read
        self._last: int | None = None  # the depth of the last text, unless it was attached
        self._read(message, 0)

    def _read(self, part: Message, depth: int) -> None:
        about = _kind_of(part)
        if part.is_multipart():
            for inner in self._inside(part, about.kind):
                self._read(inner, depth + about.kind.startswith("message/"))
        elif about.kind == "text/html":
            html = re.sub(r"base64,[\w+/=\s]+", "", _decoded(part))
            if len(html) > MOST_LETTERS or html.count("<") > _MOST_TAGS:
                raise TooLong
            self._add(part, Text(_html_text(html), depth, is_full=lambda line: False))
        elif about.kind == "text/plain" or (part.get_filename() or "").lower().endswith(".txt"):
            self._add(part, _plain_text(about, _decoded(part), depth))
        elif not (depth or _NO_NEWS.search(about.kind) or about.kind.startswith("multipart/")):
            is_inline = part.get_content_disposition() != "attachment"
            is_picture = about.kind.startswith("image/") and is_inline
            if not (is_picture and "Content-ID" in part):  # a logo, or our own map
                self.unread.append(Attachment(part.get_filename() or about.kind, is_picture))
        self.is_cut |= not depth and any(isinstance(defect, _CUT_OFF) for defect in part.defects)

    def _inside(self, part: Message, kind: str) -> list[Message]:
        parts = [inner for inner in part.get_payload() if isinstance(inner, Message)]
        if kind != "multipart/alternative":
            return parts
        plain = [inner for inner in parts if inner.get_content_type() == "text/plain"]
        rich = [inner for inner in parts if inner.get_content_type() in _RICH]
        if plain and rich and not self.prefer_html:
            self.has_both_versions = True
            self.has_struck_text |= any(map(_STRIKES.search, _pages(rich[0])))
        return ([*rich, *plain] if self.prefer_html else [*plain, *rich])[:1]

    def _add(self, part: Message, text: Text) -> None:
        is_attached = "Content-Disposition" in part and (
            part.get_content_disposition() == "attachment" or bool(part.get_filename())
        )
        if is_attached or self._last != text.depth or text.depth:
            self.bodies.append([])
        self.bodies[-1].append(text)
        self._last = None if is_attached else text.depth


def _pages(part: Message) -> Iterator[str]:
    return (_decoded(inner) for inner in part.walk() if inner.get_content_type() == "text/html")


def _kind_of(part: Message) -> _Kind:
    return _kind(str(part.get("Content-Type", part.get_default_type())))


@lru_cache(maxsize=256)
def _kind(content_type: str) -> _Kind:
    part = Message()
    part["Content-Type"] = content_type
    flowed, delsp = (str(part.get_param(key, "")).lower() for key in ("format", "delsp"))
    return _Kind(
        part.get_content_type(), part.get_content_charset(), flowed == "flowed", delsp == "yes"
    )


def _decoded(part: Message) -> str:
    """By its charset; or, where that is missing or wrong, as a file is."""
    data, charset = part.get_payload(decode=True), _kind_of(part).charset
    if not isinstance(data, bytes):
        return ""
    try:
        if charset and charset not in _NO_CHARSETS:
            # Some programs add a line end of one byte, even to UTF-16.
            return tidy(data.decode(charset, "ignore" if "utf-16" in charset else "strict"))
    except (LookupError, ValueError):
        pass
    try:
        return decode(data, "")[0]
    except Refused:
        return tidy(data.decode("utf-8", "replace"))


def _plain_text(about: _Kind, text: str, depth: int) -> Text:
    if not about.is_flowed or text.count("\n") > MOST_LINES:
        return Text(text, depth)
    return Text(_unflowed(text, about.drops_space), depth, is_full=lambda line: line.endswith(" "))


def _unflowed(text: str, drops_space: bool) -> str:
    """Joins what format=flowed has wrapped (RFC 3676). The lines keep their numbers."""
    lines: list[str] = []
    start = 0
    for line in text.split("\n"):
        bare = line.lstrip(">")
        above = lines[start] if lines else ""
        is_same_depth = len(line) - len(bare) == len(above) - len(above.lstrip(">"))
        has_room = len(above) <= 2 * LONGEST_MESSAGE
        if is_same_depth and has_room and _flows_into(above.lstrip("> "), bare.strip()):
            lines[start] = (above[:-1] if drops_space else above) + bare.removeprefix(" ")
            lines.append(JOINED)
        else:
            start = len(lines)
            lines.append(line)
    return "\n".join(lines)


def _flows_into(line: str, below: str) -> bool:
    """A short line that ends in a space is far more often a slip than a wrap. Not so a comment or
    a message, whose tail must never pass for an order."""
    if not line.endswith(" ") or line == "-- " or PLACEHOLDER in line[:200]:
        return False
    if below.lower() in ("", "end"):
        return False
    if line[:5].lower() == "tell ":
        may_be_own_line = line.endswith(": ") or re.match(rf"(?i)tell |({_VERBS}).*\d", below)
        return len(line) >= FULL_LINE or not may_be_own_line
    if "#" in line:
        return True
    starts_anew = re.match(rf"(?i)({_VERBS}|tell)\b", below)
    is_whole = re.match(rf"(?i)(orders for|{_VERBS})\b", line)
    is_unfinished = line[-6:].lower().endswith((" from ", " with ", " to ", " at ", " in "))
    return not (starts_anew and is_whole) and (len(line) > 50 or is_unfinished)


class TooLong(Exception):
    pass


class _Element(NamedTuple):
    tag: str
    names: Names
    depth: int  # of quoting
    keeps_lines: bool
    is_hidden: bool


def _html_text(html: str) -> str:
    """Gives the lines that it shows, with `>` for each level of quoting. Raises TooLong."""
    parser = _HtmlReader(_hiding_rules(html))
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


class _HtmlReader(HTMLParser):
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
