"""The lines that a person wrote, out of a saved mail."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from html.parser import HTMLParser
from itertools import pairwise
from typing import NamedTuple

from robotturn.formats.order_text import Line, quoted_lines
from robotturn.formats.text_files import decode, tidy
from robotturn.game.faults import Fault, Refused

_HEADERS = re.compile(rb"(?:From [^\n]*\n)?(?:[A-Za-z][!-9;-~]*:[^\n]*(?:\n|$)(?:[ \t][^\n]*\n)*)+")
_MAIL_HEADER = re.compile(rb"(?mi)^(?:from|date|subject|message-id|mime-version|content-type):")
_MBOX_START = re.compile(rb"(?m)^(?=From \S+ +\w{3} \w{3} +\d+ \d+:\d+)")
# Some mailers mark the mail that is answered with a rule or its headers, and no `>` at all.
_QUOTED_BELOW = re.compile(
    r"(?i)-{2,} ?(original|forwarded|ursprüngliche|message d'origine).*--\n"
    r"|(from|von|de) ?: .*\n(sent|date|to|subject|gesendet|envoyé|enviado) ?: "
)
_LINE_TAGS = {"br", "p", "div", "li", "tr", "pre", "hr", "blockquote", "h1", "h2", "h3", "h4"}
_UNSEEN_TAGS = {"style", "script", "title"}


class Mail(NamedTuple):
    date: int | None
    lines: list[Line]


def is_mail(data: bytes) -> bool:
    headers = _HEADERS.match(data[:65536])
    return bool(headers and _MAIL_HEADER.search(headers[0]))


def read_mails(data: bytes, file: str) -> list[Mail]:
    """One mail, or each of a mailbox's."""
    mails = []
    first = 1
    for raw in _MBOX_START.split(data) if data.startswith(b"From ") else [data]:
        try:
            if raw:
                mails.append(_mail(raw, first))
        except (RecursionError, AssertionError, ValueError, LookupError, TypeError):
            # What `email` and `html.parser` raise on endless nesting and mangled headers.
            raise Refused(Fault("this mail is too damaged to read", file, first, 1)) from None
        first += raw.count(b"\n")
    return mails


def _mail(raw: bytes, first: int) -> Mail:
    message = message_from_bytes(raw)
    # A bounce or an out-of-office answer may hold our own blank form, unquoted.
    is_automatic = str(message.get("Auto-Submitted", "no")).strip().lower() != "no"
    lines: list[Line] = []
    for text, depth in _texts(message, int(is_automatic)):
        lines += _below_marks(quoted_lines(text, first + _offset(text, raw), depth))
        lines.append(Line(first, "end"))
    return Mail(_date(str(message.get("Date", ""))), lines)


def _date(header: str) -> int | None:
    try:
        parts = parsedate_tz(header)
        return mktime_tz((*parts[:9], parts[9] or 0)) if parts else None
    except (ValueError, OverflowError, IndexError):
        return None


def _offset(text: str, raw: bytes) -> int:
    """The lines of the file above this text; 0 where it is encoded, and has lines of its own."""
    bare = text.lstrip("\n")
    body = max(raw.find(b"\n\n"), 0) if b"\r\n\r\n" not in raw else raw.find(b"\r\n\r\n")
    start = raw.find(b"\n" + bare.partition("\n")[0].encode(errors="replace"), body)
    return 0 if start < 0 else max(0, raw.count(b"\n", 0, start + 1) - (len(text) - len(bare)))


def _texts(part: Message, depth: int) -> Iterator[tuple[str, int]]:
    kind = part.get_content_type()
    payload = part.get_payload()
    if isinstance(payload, list):
        inner = depth + kind.startswith("message/")
        versions = [list(_texts(sub, inner)) for sub in payload if isinstance(sub, Message)]
        if kind == "multipart/alternative":
            useful = [v for v in versions if any(re.search(r"(?i)orders\s*for", t) for t, _ in v)]
            versions = useful[:1]
        for version in versions:
            yield from version
    elif kind == "text/html":
        yield _HtmlText.of(_decoded(part)), depth
    elif kind == "text/plain" or (part.get_filename() or "").lower().endswith(".txt"):
        yield _unflowed(part, _decoded(part)), depth


def _decoded(part: Message) -> str:
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return tidy(data.decode("utf-16", "replace"))
    try:
        return tidy(data.decode(part.get_content_charset() or "utf-8"))
    except (LookupError, ValueError):
        pass  # mailers often name the wrong charset
    try:
        return decode(data, "")[0]
    except Refused:
        return tidy(data.decode("utf-8", "replace"))


def _unflowed(part: Message, text: str) -> str:
    """Joins words that format=flowed has cut in two. Other soft breaks stay: orders are short, so
    a line that ends in a space is far more often a slip than a wrap."""
    if str(part.get_param("delsp", "")).lower() != "yes":
        return text
    return re.sub(r"(?m)^(.{60,}) \n>*", r"\1", text)


def _below_marks(lines: list[Line]) -> Iterator[Line]:
    extra = 0
    for line, below in pairwise([*lines, Line(0, "")]):
        if not line.depth and not extra and _QUOTED_BELOW.match(f"{line.text}\n{below.text}"):
            extra = 1
            yield Line(line.number, "end")
        yield line._replace(depth=line.depth + extra)


class _HtmlText(HTMLParser):
    """HTML as the lines that it shows, with `>` for each blockquote."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.open = dict.fromkeys(("blockquote", "pre", *_UNSEEN_TAGS), 0)

    @classmethod
    def of(cls, html: str) -> str:
        parser = cls()
        # No close(): on a mass of unclosed tags it takes quadratic time.
        parser.feed(html + "<br>")
        return tidy("".join(parser.pieces))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._tag(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)

    def handle_data(self, data: str) -> None:
        if not any(self.open[tag] for tag in _UNSEEN_TAGS):
            self.pieces.append(data.replace("\n", self._break() if self.open["pre"] else " "))

    def _tag(self, tag: str, change: int) -> None:
        if tag in self.open:
            self.open[tag] = max(0, self.open[tag] + change)
        if tag in _LINE_TAGS:
            self.pieces.append(self._break())
        elif tag == "td":
            self.pieces.append(" ")

    def _break(self) -> str:
        return "\n" + ">" * min(self.open["blockquote"], 20)
