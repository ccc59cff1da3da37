"""What a player's line means: an order, a message, or a word for the host."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from robotturn.formats.order_text import OrderReader, is_bare_condition
from robotturn.formats.typed_text import unbulleted
from robotturn.game.orders import Order
from robotturn.game.words import fold, nearest, quoted, suggestion
from robotturn.mail.form import Headings
from robotturn.mail.quotes import LONGEST_MESSAGE, MailLine

Word = Literal["hold", "wait", "draw", "no draw", "resign", "no resign", "report", "help"]

ASKS: tuple[Word, ...] = ("report", "help")  # these change nothing, and so need no form

_WORDS: dict[str, Word] = {word: word for word in get_args(Word)} | {"no orders": "hold"}
_EVERYONE = ("all", "everyone")
_LEAD = r"(?:(?:please|also|and|then|ps)[,.:]? ){0,2}"
_TELL = re.compile(rf"(?i)(?P<lead>{_LEAD})tell\b(?P<slip>:?) ?(?P<whom>[^:]*)(?P<colon>:?)")
_ADDRESSED = re.compile(r"(?:\S+ )?([^:]{1,40}):")  # as in "to Cy: ..."
_BETWEEN_NAMES = re.compile(r"(?i),? and |[,&+/]")
_NEAR_WORD = re.compile(r"(?i)(?:i )?(?:un-?)?resign\b(?: \S+){0,2}$")
_OTHER_THING = "an order, a vote or another message"
_LOOK_AHEAD = 50  # lines
_MODERATOR = ("gm", "moderator")
_POLITE_ASK = re.compile(r"^(?:please,? )?(report|help)(?:,? please)?$")
_STOPS = (".", "!", "?")
_NEVER_WRAPPED = 100  # a program that leaves so long a line has most likely wrapped nothing


class Message(NamedTuple):
    to: tuple[str, ...]  # sides; none for all
    text: str


class Doubt(NamedTuple):
    """The mail can be read two ways, so nothing in it is sent or changed."""

    line: int
    why: str
    cure: str = ""


class Entry(NamedTuple):
    line: MailLine  # with all the lines of a message
    meaning: Order | Message | Word | Doubt | None
    trouble: str = ""  # why it has no meaning, unless it is simply no order
    is_message: bool = False  # or was meant as one
    condition: str = ""  # one that stands alone on this line, or just above

    @property
    def bare(self) -> str:
        return self.line.plain.partition("#")[0].strip()


class _Opening(NamedTuple):
    to: tuple[str, ...]
    text: str
    trouble: str = ""


class EntryReader:
    def __init__(self, headings: Headings) -> None:
        self.headings = headings
        self.orders = OrderReader(headings.board.provinces, headings.board.rules)

    def read(
        self, line: MailLine, above: Entry | None, below: Iterator[MailLine]
    ) -> tuple[Entry, int]:
        """With how many lines it has."""
        if opening := self._opening(line):
            return self._message(line, opening, below)
        entry = self.alone(line)
        is_next = above and not line.after_gap and line.depth == above.line.depth
        return self._after(above, entry) if above and is_next else entry, 1

    def alone(self, line: MailLine) -> Entry:
        bare = Entry(line, None).bare
        word = _POLITE_ASK.sub(r"\1", unbulleted(bare).lower().rstrip(".!"))
        if meaning := _WORDS.get(word) or self.orders.order(bare):
            return Entry(line, meaning)
        if bare.endswith("?") and self.orders.order(bare.rstrip("?! ")):
            return Entry(line, None, "it ends in a question mark; leave that out to give the order")
        if _NEAR_WORD.match(bare):
            return Entry(line, None, "write 'resign', or 'no resign', alone on a line")
        return Entry(line, None, condition=bare if is_bare_condition(bare) else "")

    def in_signature(self, line: MailLine) -> Entry | None:
        """What is for the game does not count there, but is not lost in silence."""
        if self._opening(line) or self.alone(line).meaning:
            return Entry(line, None, "it stands below '--', which starts a signature")
        return None

    def is_meant(self, entry: Entry) -> bool:
        """Whether it is for the game, however it came out, and is no chat."""
        is_known = entry.meaning or entry.trouble or "captured" in entry.condition.lower()
        return bool(is_known) or self.orders.resembles_order(entry.bare)

    def trouble(self, entry: Entry) -> str:
        return entry.trouble or self.orders.trouble(entry.bare)

    def _after(self, above: Entry, entry: Entry) -> Entry:
        """The line above may change what this one means."""
        line = entry.line
        if isinstance(entry.meaning, Order) and above.condition:
            why = f"it may depend on {quoted(above.condition)} above it"
            return Entry(line, None, why, condition=above.condition)
        if isinstance(entry.meaning, str) and above.line.is_full:
            is_prose = "#" in above.line.plain or not self.is_meant(above)
            if is_prose and not above.line.plain.endswith((".", ":", "!", "?")):
                why = f"{quoted(line.text)} may be only the end of the long line above it"
                return Entry(line, Doubt(line.number, why, "put an empty line between them"))
        return entry

    def _opening(self, line: MailLine) -> _Opening | None:
        if not (told := _TELL.match(unbulleted(line.plain))):
            return None
        whom = told["whom"].strip()
        names = [whom] if self._is_name(whom) else _BETWEEN_NAMES.split(whom[:400])
        unknown = [name.strip() for name in names if not self._is_name(name.strip())]
        if told["colon"] and not (told["slip"] or unknown):
            sides = [self._side(name.strip()) for name in names]
            to = () if None in sides else tuple(dict.fromkeys(filter(None, sides)))
            text = re.split("[:：]", line.text, maxsplit=1 + told["lead"].count(":"))[-1]
            return _Opening(to, text.strip(" *"))
        if told["lead"] and not told["colon"]:
            return None  # such as "Please tell Bo that I am away", to the moderator
        choices = (*self.headings.sides, _EVERYONE[0])
        first = whom.partition(" ")[0].rstrip(",;.-")
        if told["colon"] and unknown and len(unknown[0].split()) <= 2:
            trouble = f"no person plays {quoted(unknown[0])}; {suggestion(unknown[0], choices)}"
        elif told["colon"] and self._is_name(first) and len(whom.split()) <= 4:
            trouble = "only names may stand between 'tell' and its colon, as in 'tell A and B: ...'"
        elif name := first if self._is_name(first) else nearest(first, choices):
            trouble = f"a message needs a colon after the name, as in 'tell {name}: ...'"
        else:
            return None
        return _Opening((), line.text, trouble)

    def _is_name(self, typed: str) -> bool:
        return fold(typed) in _EVERYONE or self._side(typed) is not None

    def _side(self, typed: str) -> str | None:
        names = self.headings.names
        name = names.get(fold(typed)) or names.get(fold(typed.replace("’", "'")), "")
        return self.headings.side_of.get(name)

    def _message(
        self, line: MailLine, opening: _Opening, below: Iterator[MailLine]
    ) -> tuple[Entry, int]:
        is_letter = not opening.text or line.plain.endswith(":") and bool(opening.trouble)
        more = self._letter(line, below) if is_letter else self._wrapped(line, below)
        if isinstance(more, Doubt):
            return Entry(line, more, is_message=True), 1
        text = _joined(line._replace(text=opening.text), more)
        whole = line._replace(
            text=" ".join(each.text for each in (line, *more)),
            plain=" ".join(each.plain for each in (line, *more)),
            is_full=False,
        )
        trouble = opening.trouble or ("" if text else "the message is empty")
        if len(text) > LONGEST_MESSAGE:
            trouble = f"a message may have {LONGEST_MESSAGE:,} characters"
        meaning = None if trouble else Message(opening.to, text)
        return Entry(whole, meaning, trouble, is_message=True), 1 + len(more)

    def _wrapped(self, line: MailLine, below: Iterator[MailLine]) -> list[MailLine] | Doubt:
        """The lines that a mail program has wrapped it over."""
        lines = [line]
        for later in below:
            is_next = lines[-1].is_full and later.depth == line.depth and not later.after_gap
            if not is_next or later.is_mark or later.plain.startswith("#") or later.plain == "--":
                break
            if is_end(later) and not _ends_again(below):
                break
            if is_end(later) or self._could_be_other(later) or self._starts_anew(lines[-1], later):
                why = (
                    f"the message {quoted(line.text)} fills its line, so {quoted(later.text)} "
                    f"may be more of it, or {_OTHER_THING}"
                )
                cure = "put an empty line after the message, or word it otherwise"
                return Doubt(later.number, why, cure)
            lines.append(later)
        return lines[1:]

    def _letter(self, line: MailLine, below: Iterator[MailLine]) -> list[MailLine] | Doubt:
        lines: list[MailLine] = []
        letter = f"the letter {quoted(line.text)}"
        for later in below:
            if is_end(later) and not _ends_again(below):
                return lines
            if later.is_mark or later.depth != line.depth and not later.plain.startswith("#"):
                why = f"{letter} has no 'end' above the quoted text that follows it"
                return Doubt(line.number, why, "write 'end' below it, and quote nothing inside it")
            if is_end(later) or self._could_be_other(later):
                why = f"{letter} runs to 'end', but {quoted(later.text)} may be {_OTHER_THING}"
                cure = "orders go above a letter; to send that line, make it part of a sentence"
                return Doubt(later.number, why, cure)
            lines.append(later)
        cure = "write 'end' on a line below it, or put the message on the line of 'tell'"
        return Doubt(line.number, f"{letter} has no 'end'", cure)

    def _starts_anew(self, above: MailLine, line: MailLine) -> bool:
        """Whether the writer may have ended the line above, and turned to someone else."""
        if not above.plain.rstrip("'\")").endswith(_STOPS):
            return False
        first = line.plain.partition(",")[0]
        is_call = first != line.plain and (self._is_name(first) or first.lower() in _MODERATOR)
        has_tell = "tell" in line.plain.lower().split()[:3]
        return is_call or has_tell or len(above.text) > _NEVER_WRAPPED

    def _could_be_other(self, line: MailLine) -> bool:
        bare = unbulleted(line.plain)
        if self._opening(line) or bare.lower().startswith("orders for "):
            return True
        addressed = _ADDRESSED.match(bare)
        for name in (addressed[1], addressed[0][:-1]) if addressed else ():
            if self._is_name(name) or name.lower() in _MODERATOR:
                return True
        return self.is_meant(self.alone(line))


def is_end(line: MailLine) -> bool:
    return line.plain.partition("#")[0].strip(" .!").lower() == "end"


def _ends_again(below: Iterator[MailLine]) -> bool:
    """Then the first 'end' may be a word of the message."""
    for _, line in zip(range(_LOOK_AHEAD), below, strict=False):
        if line.is_mark or line.depth or "orders for" in line.plain.lower():
            return False
        if is_end(line):
            return True
    return False


def _joined(first: MailLine, more: list[MailLine]) -> str:
    """With the writer's own line ends, and without comments."""
    lines = [first, *(line for line in more if not line.plain.startswith("#"))]
    text = first.text
    for above, line in zip(lines, lines[1:], strict=False):
        text += ("\n\n" if line.after_gap else " " if above.is_full else "\n") + line.text
    return text.strip()
