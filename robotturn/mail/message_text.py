"""What a saved mail says, who sent it and when, and whether it is one that came back."""

import re
from email import errors, message_from_bytes
from email.header import decode_header, make_header
from email.message import Message
from email.policy import Compat32
from functools import cached_property
from typing import NamedTuple

from robotturn.formats.text_files import decode, tidy
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import printable
from robotturn.mail.addresses import bare
from robotturn.mail.mail_parts import MOST_LETTERS, MOST_LINES, Attachment, Parts, TooLong
from robotturn.mail.mailboxes import Saved, time_of
from robotturn.mail.quotes import MailLine, Text, lines_of

# Far beyond what any person writes. They keep one mail from stalling the game.
_MOST_RAW_LINES = 250_000
_MOST_PARTS = 2_000
_LONGEST_HEADER = 4_000
_MACHINE_HEADERS = (
    "x-autoreply",
    "x-autorespond",
    "x-auto-reply",
    "x-autoresponder",
    "x-failed-recipients",
)
# Exchange marks an away message as it marks forwarded mail, so only the subject tells them apart.
_AWAY = re.compile(
    r"(?i)auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office|[^:]{0,20}automat"
)
_AWAY_FROM_US = re.compile(r"(?i)(?:auto(?:matic)?[ -]?reply|out of office[ a-z]*): .*turn \d+: ")
_FORWARDED = re.compile(r"(?i)(?:fwd?|wg|tr|rv|vs|doorst):")
# What `email` and `html.parser` raise on endless nesting and mangled text.
_DAMAGE = (
    RecursionError,
    AssertionError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    errors.MessageError,
)
_BOUNCERS = ("mailer-daemon", "postmaster")
_LONGEST_BOUNCE = 60_000  # bytes; the server's account comes before the returned mail
_ADDRESS = re.compile(r"\w[\w.+=&'-]{0,63}@[\w.-]{0,252}\w")
_DELAY = re.compile(r"(?i)\bdelay|still being retried")


class _ShortHeaders(Compat32):
    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:_LONGEST_HEADER]


_POLICY = _ShortHeaders()


class Letter:
    """A mail or a text file. Raises Refused, here or in `lines`, if it cannot be read."""

    def __init__(self, saved: Saved) -> None:
        self.saved = saved
        self.message = Message()
        self.is_cut = saved.is_cut
        # These are known once its lines have been read.
        self.unread: list[Attachment] = []
        self.has_both_versions = self.has_struck_text = False
        if saved.data.count(b"\n") > _MOST_RAW_LINES or saved.data.count(b"\n--") > _MOST_PARTS:
            raise self.refusal("is too long to be orders")
        if saved.is_mail:
            try:
                self.message = message_from_bytes(saved.data, policy=_POLICY)
            except _DAMAGE:
                raise self.refusal("is too damaged to read") from None
        self.headers = {
            key.lower(): _as_text(value) for key, value in reversed(list(self.message.raw_items()))
        }

    def refusal(self, what: str) -> Refused:
        kind = "mail" if self.saved.is_mail else "file"
        return Refused(Fault(f"this {kind} {what}", self.saved.file, self.saved.line, 1))

    @property
    def sender(self) -> str:
        """The bare address, in lower case."""
        return bare(self.headers.get("from", "")[:500])

    @property
    def subject(self) -> str:
        try:
            return tidy(str(make_header(decode_header(self.headers.get("subject", "")))))
        except _DAMAGE:
            return ""

    @property
    def delivered(self) -> float | None:
        """By the account of the server or the mailbox, not the sender's."""
        return self._received or self.saved.arrived

    @property
    def _received(self) -> float | None:
        return time_of(self.headers.get("received", "").rpartition(";")[2])

    @property
    def arrived(self) -> tuple[float, float] | None:
        """A sender's clock may be wrong, so Date is the last resort."""
        kept = self.saved.arrived
        if received := self._received:
            return received, kept or 0
        # A mailbox that was exported gives all its mails one time.
        date = time_of(self.headers.get("date", "")) or 0
        return (kept or date, date) if kept or date else None

    @cached_property
    def is_automatic(self) -> bool:
        """A machine sent it, so it is not answered (RFC 3834). It may hold a person's words."""
        is_marked = self._value("auto-submitted") not in ("no", "")
        return is_marked or self._is_from("postmaster") or self.is_auto_reply

    @cached_property
    def is_auto_reply(self) -> bool:
        """A bounce or an away message, which no person wrote."""
        value, marks = self._value, self.headers.keys() & _MACHINE_HEADERS
        return (
            value("auto-submitted") in ("auto-replied", "auto-notified")
            or (value("auto-submitted") not in ("no", "") and bool(_AWAY.match(self.subject)))
            or bool(_AWAY_FROM_US.match(self.subject))
            or value("return-path").replace(" ", "") in ("<>", "")
            or value("precedence") in ("auto_reply", "auto-reply", "junk")
            or value("content-type") == "multipart/report"
            or any(value(key) not in ("no", "false") for key in marks)
            or self._is_from("mailer-daemon")
        )

    @property
    def is_forwarded(self) -> bool:
        return bool(_FORWARDED.match(self.subject))

    def _value(self, key: str) -> str:
        text = self.headers.get(key, "no")
        return text.partition(";")[0].partition("(")[0].strip().lower()

    def _is_from(self, name: str) -> bool:
        return self.sender.partition("@")[0] == name

    @property
    def ends_abruptly(self) -> bool:
        """A mail server ends every mail with a line end."""
        is_plain = self.saved.is_mail and not self.message.is_multipart()
        is_encoded = "base64" in self.headers.get("content-transfer-encoding", "").lower()
        is_html = "html" in self.headers.get("content-type", "").lower()
        ending = (b"\n", b">") if is_html else (b"\n",)
        return is_plain and not is_encoded and not self.saved.data.endswith(ending)

    def lines(self, prefer_html: bool = False) -> list[MailLine]:
        saved = self.saved
        found: list[MailLine] = []
        try:
            for body in self._bodies(prefer_html):
                for text in body:
                    words = text.words
                    if len(found) + words.count("\n") > MOST_LINES or len(words) > MOST_LETTERS:
                        raise TooLong
                    above = _offset(words, saved.data) if saved.is_mail else 0
                    found += lines_of(text, saved.line + above)
                found.append(MailLine(saved.line, "", "", 0, is_mark=True))
        except TooLong:
            raise self.refusal("is too long to be orders") from None
        except _DAMAGE:
            raise self.refusal("is too damaged to read") from None
        return found

    def _bodies(self, prefer_html: bool) -> list[list[Text]]:
        if not self.saved.is_mail:
            return [[Text(decode(self.saved.data, self.saved.file)[0])]]
        parts = Parts(self.message, prefer_html)
        self.is_cut |= parts.is_cut
        self.unread = list(dict.fromkeys((*self.unread, *parts.unread)))
        self.has_both_versions |= parts.has_both_versions
        self.has_struck_text |= parts.has_struck_text
        return parts.bodies


def _as_text(header: str) -> str:
    """Some programs put UTF-8 straight into a header."""
    return header.encode(errors="surrogateescape").decode(errors="replace")


def _offset(text: str, raw: bytes) -> int:
    """The lines of the file above this text; 0 where it is encoded, and has lines of its own."""
    bare = text.lstrip("\n")
    body = max(raw.find(b"\n\n"), 0) if b"\r\n\r\n" not in raw else raw.find(b"\r\n\r\n")
    start = raw.find(b"\n" + bare[:200].partition("\n")[0].encode(errors="replace"), body)
    return 0 if start < 0 else max(0, raw.count(b"\n", 0, start + 1) - (len(text) - len(bare)))


class Bounce(NamedTuple):
    addresses: list[str]  # those that failed, in lower case, if it says
    why: str


def bounce_in(letter: Letter) -> Bounce | None:
    """None for any other mail, and for a notice of delay or of delivery (RFC 3464)."""
    headers = letter.headers
    is_report = "delivery-status" in headers.get("content-type", "").lower()
    if not (is_report or "x-failed-recipients" in headers or letter.sender.startswith(_BOUNCERS)):
        return None
    text = _start_of(letter)
    paragraphs = (part for part in text.split("\n\n") if re.search(r"(?mi)^action:", part))
    accounts = [message_from_bytes(part.strip().encode()) for part in paragraphs]
    if not accounts:
        named = _ADDRESS.findall(headers.get("x-failed-recipients", "").lower())
        return None if _DELAY.search(letter.subject) else Bounce(named, _shown(letter.subject))
    failed = [a for a in accounts if str(a["action"]).strip().lower().startswith("failed")]
    if not failed:
        return None
    recipients = " ".join(f"{a['original-recipient']} {a['final-recipient']}" for a in failed)
    why = str(failed[0]["diagnostic-code"] or failed[0]["status"] or letter.subject)
    return Bounce(_ADDRESS.findall(recipients.lower()), _shown(why.removeprefix("smtp;")))


def addresses_in(letter: Letter) -> list[str]:
    """Any that it names, in lower case."""
    return _ADDRESS.findall(_start_of(letter).lower())


def _start_of(letter: Letter) -> str:
    return letter.saved.data[:_LONGEST_BOUNCE].decode(errors="replace").replace("\r\n", "\n")


def _shown(text: str) -> str:
    return printable(" ".join(text.split()))[:200] or "it gives no reason"
