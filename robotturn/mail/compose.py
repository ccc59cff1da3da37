"""One whole message for `sendmail -t`."""

from collections.abc import Mapping, Sequence
from email import policy
from email.message import EmailMessage, MIMEPart
from email.utils import formatdate
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from robotturn.game.words import printable
from robotturn.mail.addresses import domain_of, inert

# RFC 2047 allows 76 characters in a line with an encoded word. A Message-ID is never refolded,
# which would encode a long one.
_POLICY = policy.default.clone(max_line_length=76, cte_type="7bit", refold_source="none")


class File(NamedTuple):
    name: str
    data: bytes
    kind: str  # such as image/png


class Body(NamedTuple):
    text: str
    html: str | None = None
    picture: File | None = None  # the HTML shows it as cid:NAME
    attachment: File | None = None


def message(
    subject: str,
    body: Body,
    to: Sequence[str],
    sender: str | None,
    more_headers: Mapping[str, str | None] | None = None,
) -> bytes:
    """`to` and `sender` come from `mailboxes`. `more_headers` must be safe as they are."""
    mark = sha256(repr((subject, body, to)).encode()).hexdigest()[:32]
    date = formatdate(localtime=True)
    mail = EmailMessage(_POLICY)
    mail["Subject"] = inert(printable(subject))
    headers = {
        "Date": date,
        "Message-ID": f"<{sha256((mark + date).encode()).hexdigest()[:32]}@{domain_of(sender)}>",
        "Auto-Submitted": "auto-generated",
        **(more_headers or {}),
        "MIME-Version": "1.0",
    }
    for key, value in headers.items():
        if value:
            mail.set_raw(key, value)
    head = address_lines(sender, tuple(to)) + mail.as_bytes().removesuffix(b"\n")
    return head + _content(body, mark).as_bytes()


@lru_cache(maxsize=64)
def address_lines(sender: str | None, to: tuple[str, ...]) -> bytes:
    head = EmailMessage(_POLICY)
    for key, value in (("From", sender), ("To", ", ".join(to))):
        if value:
            head[key] = value
    return head.as_bytes().removesuffix(b"\n")


def _content(body: Body, mark: str) -> MIMEPart:
    """The picture stands beside both versions, so that a reader of plain text gets it too."""
    content = _text(body.text, "plain")
    if body.html:
        content = _several("alternative", mark, content, _text(body.html, "html"))
    if body.picture:
        picture = _file(body.picture, "inline")
        picture.set_raw("Content-ID", f"<{body.picture.name}>")
        content = _several("related", mark, content, picture)
        content.set_param("type", "multipart/alternative")
    if body.attachment:
        content = _several("mixed", mark, content, _file(body.attachment, "attachment"))
    return content


def _text(text: str, subtype: str) -> MIMEPart:
    part = MIMEPart(_POLICY)
    if subtype == "plain" and text.isascii():
        part.set_content(text, charset="us-ascii", cte="7bit")
    else:
        # Quoted-printable could leave a full stop alone on a line, which ends a mail for sendmail.
        # Nothing on the way mends the line ends inside base64, so they must be the standard's.
        data = text.replace("\n", "\r\n").encode()
        part.set_content(data, "text", subtype, params={"charset": "utf-8"})
    return part


def _file(file: File, disposition: str) -> MIMEPart:
    part, name = MIMEPart(_POLICY), inert(printable(file.name))
    part.set_content(file.data, *file.kind.split("/"), disposition=disposition, filename=name)
    return part


def _several(subtype: str, mark: str, *parts: MIMEPart) -> MIMEPart:
    whole = MIMEPart(_POLICY)
    # The same content gives the same bytes.
    whole.add_header("Content-Type", f"multipart/{subtype}", boundary=f"={subtype}-{mark}")
    whole.set_payload(list(parts))
    return whole
