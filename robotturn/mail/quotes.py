"""A mail's lines, and which of them are quoted: by their `>`, or by the shape of what is above."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from robotturn.formats.typed_text import LONGEST_LINE, plain
from robotturn.mail.form import INVITATION, PLACEHOLDER

LONGEST_MESSAGE = 10_000
FULL_LINE = 60  # mail programs wrap at 72 or more, between words
JOINED = "\0"  # stands for a line that has been joined to the one above

_DEEPEST = 50
_HEADER = re.compile(
    r"(?i)(?!tell |orders ?for|password|https?:)[^\s\d:：#][^\d:：#]{0,24} ?[:：] ?\S"
)
_RULE = re.compile(r"[-_=]{3,} ?[^\W\d_][^#]{2,40}?[-_=]{3,}$")
_OUR_TEXT = re.compile(
    r"(?i)(?:.*, )?turn \d+: (?:corrected |final )?(?:report|receipt|reminder|message|notice|help)"
    rf"(?: f|$)|{INVITATION}"
)
# An address, a time, a date; or one of the commonest words, for a client that gives none of them.
_WHO_AND_WHEN = re.compile(
    r"(?i)\w@\w|\d[:.h]\d\d\b|\b(?:19|20)\d\d(?!\d)|\d[/.-]\d\d?[/.-]\d"
    r"|\b(?:wrote|writes|schrieb|schreef|skrev|écrit|escribió|escreveu|scritto)\b"
)


class MailLine(NamedTuple):
    number: int
    text: str  # as typed, with its spacing evened out
    plain: str
    depth: int  # of quoting
    after_gap: bool = False
    is_mark: bool = False  # it is nobody's words: it starts a quote, or ends a part of the mail
    is_full: bool = False  # a mail program may have wrapped it
    is_ours: bool = False  # it is quoted from a mail of ours


class Text(NamedTuple):
    """One part of a mail."""

    words: str
    depth: int = 0
    is_full: Callable[[str], bool] = lambda line: len(line.rstrip()) >= FULL_LINE


def lines_of(text: Text, first: int) -> list[MailLine]:
    """Those that hold anything."""
    lines = []
    after_gap = True
    for number, line in enumerate(text.words.split("\n"), first):
        if line == JOINED:
            continue
        bare = line.lstrip("> \t\u200e\u200f")
        typed = " ".join(bare[: 2 * LONGEST_MESSAGE].split())
        if typed and (cleaned := plain(typed[:LONGEST_LINE])):
            depth = text.depth + line.count(">", 0, len(line) - len(bare))
            lines.append(
                MailLine(number, typed, cleaned, depth, after_gap, False, text.is_full(line))
            )
        after_gap = not typed
    return lines


def with_quotes(lines: Sequence[MailLine], is_order: Callable[[str], bool]) -> Iterator[MailLine]:
    """All that stands below the start of an unmarked quote is one deeper. A line with fewer >
    than that start is not in it: the writer has gone on below."""
    starts: list[int] = []  # their depths
    ours_from, marked_to = None, 0
    for index, line in enumerate(lines):
        if line.is_mark:
            starts, ours_from = [], None
        elif index >= marked_to and (size := _mark_at(lines, index, is_order)):
            marked_to = index + size
            if marked_to == len(lines) or lines[marked_to].depth <= line.depth:
                starts = [*starts, line.depth][:_DEEPEST]
            if ours_from is None and _OUR_TEXT.match(line.plain):
                ours_from = line.depth
        if starts or index < marked_to:
            yield line._replace(
                depth=line.depth + sum(start <= line.depth for start in starts),
                is_mark=line.is_mark or index < marked_to,
                is_ours=ours_from is not None and line.depth >= ours_from,
            )
        else:
            yield line
        # Our report ends with its form, so what follows that is the player's again.
        if line.plain == "end" and PLACEHOLDER in lines[index - 1].plain:
            starts, ours_from = [], None


def _mark_at(lines: Sequence[MailLine], index: int, is_order: Callable[[str], bool]) -> int:
    """How many lines the start of a quote has here; 0 if there is none."""
    text = lines[index].plain
    if _OUR_TEXT.match(text):
        return 1
    if len(text) <= 40 and text[0] not in "-_=" and ":" not in text:
        return 0
    below = lines[index + 1 : index + 9]
    if _HEADER.match(text):
        run = next(
            (n for n, line in enumerate(below) if line.after_gap or not _HEADER.match(line.plain)),
            len(below),
        )
        is_sure = any("@" in line.plain for line in (lines[index], *below[:run]))
        after = below[run].plain if run < len(below) else ""
        if run and (is_sure or not (after.lower() == "end" or is_order(after))):
            return run + 1
    if _RULE.match(text) and below and _HEADER.match(below[0].plain):
        return 1
    if text.endswith((":", "：")):
        is_marked = bool(below) and below[0].depth > lines[index].depth
        return int(bool(_WHO_AND_WHEN.search(text)) and (is_marked or not is_order(text)))
    is_wrapped = (
        below and not below[0].after_gap and below[0].plain.endswith(":") and len(text) > 40
    )
    return 2 * bool(is_wrapped and "@" in text + below[0].plain and _WHO_AND_WHEN.search(text))
