"""The texts in a mail's parts, and the attachments that cannot be read."""

import re
from collections.abc import Iterator
from email import errors
from email.message import Message
from functools import lru_cache
from typing import NamedTuple

from robotturn.formats.text_files import decode, tidy
from robotturn.game.faults import Refused
from robotturn.game.orders import ANY_VERB
from robotturn.mail.form import PLACEHOLDER
from robotturn.mail.html_text import TooLong, has_struck_text, html_text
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
            self._add(part, Text(html_text(html), depth, is_full=lambda line: False))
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
            self.has_struck_text |= any(map(has_struck_text, _pages(rich[0])))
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
