"""Orders as people write them, in blocks from `orders for ...` to `end`."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from robotturn.formats import fields
from robotturn.game.board import MAX_COUNT
from robotturn.game.orders import KINDS, Order
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold

FORMS = {
    "attack": "attack 2 from 1 with 15",
    "transform": "transform 48 in 2",
    "move": "move 5 from 2 to 1",
    "aim": "aim 1 at defence",
    "fire": "fire 6 from 1 at 3",
}

_LONGEST = 1000  # no order or heading comes near this, and the patterns stay quick
_NUMBER = r"[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,18}"
_AMOUNT = (
    rf"(?:(?P<all>all) ?)?(?P<amount>{_NUMBER})?(?: ?(?:arm(?:y|ies)|pop(?:ulation)?|missiles?))?"
)
_FROM, _TO = r"(?:province )?(?P<province>\d{1,6})", r"(?:province )?(?P<to>\d{1,6})"
_PATTERNS = {
    "attack": rf"attack ?{_TO},? ?from ?{_FROM},? ?with ?{_AMOUNT}",
    "transform": rf"transform ?{_AMOUNT} ?(?:in|at) ?{_FROM}",
    "move": rf"move ?{_AMOUNT} ?from ?{_FROM} ?to ?{_TO}",
    "aim": rf"aim ?{_FROM} ?(?:at|to) ?(?P<at>[a-z]+)",
    "fire": rf"fire ?{_AMOUNT} ?from ?{_FROM} ?(?:at|to) ?{_TO}",
}
_ORDER = re.compile(
    r"(?:[-*•] ?|\d{1,2}[.)] )?(?P<if>if[ _-]?captured ?[,:]? ?)?(?P<rest>.*?) ?[.;]?"
)
_HEADING = re.compile(
    r"(?i)orders ?for (?P<name>.+?)[ ,;]+turn:? ?(?P<turn>\d{1,7})"
    r"(?:[ ,;]*password\b[ :=]*(?P<password>.*)|[ ,;.:]*(?:#.*)?)"
)
_OPENING = re.compile(r"(?i)orders ?for (?P<name>[^,]+)")


class Line(NamedTuple):
    number: int
    text: str
    depth: int = 0  # of quoting


class Entry(NamedTuple):
    """A line inside a block: an order, or else why it is none."""

    line: int
    text: str
    order: Order | None
    why: str = ""


class Block(NamedTuple):
    line: int
    depth: int
    name: str
    turn: int | None  # None if the heading has none that can be read
    password: str
    entries: list[Entry]

    def has_password(self, password: str) -> bool:
        wanted, given = ("".join(text.casefold().split()) for text in (password, self.password))
        return given in (wanted, wanted + ".") or given.startswith(wanted + "#")


def heading(name: str, turn: int, password: str | None = None) -> str:
    return f"orders for {name}, turn {turn}" + (f", password {password}" if password else "")


def quoted_lines(text: str, first: int = 1, depth: int = 0) -> list[Line]:
    """The lines that hold anything, with their spacing evened out and their `>` counted."""
    lines = []
    for number, line in enumerate(text.split("\n"), first):
        bare = line.lstrip("> \t")
        if words := bare[:_LONGEST].split():
            quotes = line.count(">", 0, len(line) - len(bare))
            lines.append(Line(number, " ".join(words), depth + quotes))
    return lines


def blocks(lines: Sequence[Line], names: Container[str]) -> list[Block]:
    """The blocks of one file or mail that count. `names` are the folded ones in the game."""
    found = _all_blocks(lines, names)
    if unquoted := [block for block in found if not block.depth]:
        return unquoted
    # A reply that only quotes the blank form must not wipe out real orders.
    filled = [block for block in found if any(entry.order for entry in block.entries)]
    least = min((block.depth for block in filled), default=0)
    return [block for block in filled if block.depth == least]


def _all_blocks(lines: Sequence[Line], names: Container[str]) -> list[Block]:
    found: list[Block] = []
    block = None
    resume = 0
    for index, line in enumerate(lines):
        if index < resume:
            continue
        if opened := _opened(lines[index : index + 3], names):
            block, length = opened
            found.append(block)
            resume = index + length
        elif block is not None and line.depth <= block.depth:
            bare = line.text.partition("#")[0].strip()
            if bare.lower() in ("end", "end.", "--"):
                block = None
            elif bare:
                block.entries.append(Entry(line.number, line.text, *_order(bare)))
    return found


def _opened(lines: Sequence[Line], names: Container[str]) -> tuple[Block, int] | None:
    """The block that starts here, and how many lines a mailer has wrapped its heading over."""
    first = lines[0]
    opening = _OPENING.match(first.text)
    if not opening:
        return None
    for length in range(1, len(lines) + 1):
        match = _HEADING.fullmatch(" ".join(line.text for line in lines[:length]))
        after = lines[length].text if length < len(lines) else ""
        if not match or (length > 1 and fold(match["name"]) not in names):
            continue
        password = match["password"]
        is_cut = after.lower().startswith("password") if password is None else not password
        if not (is_cut and after and after.lower() != "end"):
            turn = int(match["turn"])
            return Block(first.number, first.depth, match["name"], turn, password or "", []), length
    name = opening["name"].rstrip(":. ")
    if fold(name) in names:
        return Block(first.number, first.depth, name, None, "", []), 1
    return None


def _order(text: str) -> tuple[Order | None, str]:
    outer = _ORDER.fullmatch(text.lower())
    rest = outer["rest"] if outer else ""
    kind = next((kind for kind in KINDS if rest.startswith(kind)), None)
    if not outer or kind is None:
        return None, f"it is not an order; {suggestion(rest.partition(' ')[0], FORMS)}"
    match = re.fullmatch(_PATTERNS[kind], rest)
    parts = match.groupdict() if match else {}
    if not (parts.get("at") or parts.get("amount") or parts.get("all")):
        return None, f"write it as in '{FORMS[kind]}'"
    try:
        aim = fields.aim(parts["at"]) if kind == "aim" else ""
    except fields.InvalidValue as invalid:
        return None, f"the aim {invalid}"
    amount = min(int((parts.get("amount") or "0").replace(",", "")), MAX_COUNT)
    places = int(parts["province"]), int(parts.get("to") or 0)
    return Order(kind, *places, amount, aim, bool(parts.get("all")), bool(outer["if"])), ""
