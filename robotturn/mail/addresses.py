"""Mail addresses, as people write them. Python's own readers lose or change some that mail
programs take, such as `Ada [home] <ada@example.org>`, and differ between releases."""

import re
from functools import lru_cache

from robotturn.game.faults import Refused
from robotturn.game.words import quoted

_ATOMS = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+)*"
_ADDRESS = re.compile(rf"(?!-){_ATOMS}(?:@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*)?")
# A comma before any @ is part of a name, as in: Haddad, Noor <noor@example.org>
_MAILBOX = re.compile(
    r'\s*(?:(?P<name>"[^"]*"|[^<>,;"]*?|[^<>@;"]*?)\s*<(?P<inner>[^<>]*)>'
    r"|(?P<bare>[^,;()]+)(?:\((?P<comment>[^()]*)\))?)\s*"
)
_LONGEST_NAME = 200
_LONGEST_QUOTED = 60  # `email` drops the quotation marks of a name that it must fold


def mailboxes(text: str) -> list[str]:
    """`ada@example.org, Bo <bo@example.org>`, each ready for `compose`."""
    found: list[str] = []
    position = 0
    while position < len(text) or not found:
        match = _MAILBOX.match(text, position) if text.isprintable() and len(text) < 2000 else None
        address = _checked(match["inner"] or match["bare"] or "") if match else None
        if not match or not address or text[match.end() : match.end() + 1] not in ("", ",", ";"):
            why = "is not a mail address, such as ada@example.org"
            if re.search(r"[^\0-\x7f][^\s@<>]{0,64}@", text[:2000]):
                why = "cannot be mailed to: before its @, an address may have only ASCII letters"
            raise Refused(f"{quoted(text, 80)} {why}")
        name = _display(match["name"] or match["comment"] or "")
        found.append(f"{name} <{address}>" if name else address)
        position = match.end() + 1
    return found


@lru_cache(maxsize=256)
def address_in(mailbox: str) -> str:
    """Of one of `mailboxes`, or of a From header."""
    found = re.findall(r"<([^<>]*)>", mailbox) or re.findall(r"[^\s,;()]+", mailbox)[:1]
    return found[-1].strip() if found else ""


def bare(mailbox: str) -> str:
    """Its address, as addresses are compared."""
    address = address_in(mailbox)
    return (address if address.isascii() else _checked(address) or address).lower()


def inbox_of(address: str) -> str:
    """bo+frost@example.org reaches bo@example.org."""
    return re.sub(r"\+[^@]*", "", address)


def domain_of(sender: str | None) -> str:
    return address_in(sender or "").partition("@")[2] or "robotturn.invalid"


def inert(text: str) -> str:
    """`email` decodes an encoded word in what it is given, which could start another header."""
    return text.replace("=?", "= ?")


def _display(typed: str) -> str:
    name = inert(re.sub(r'["\\]', "", typed))[:_LONGEST_NAME].strip()
    if len(name) > _LONGEST_QUOTED:
        name = " ".join(re.sub(r"[][()<>@,;:.]", " ", name).split())
    return name if re.fullmatch(r"[\w '-]*", name) else f'"{name}"'


def _checked(text: str) -> str | None:
    local, at, domain = text.strip().partition("@")
    try:
        address = local + at + domain.encode("idna").decode()
    except UnicodeError:
        return None
    return address if _ADDRESS.fullmatch(address) and "=?" not in address else None
