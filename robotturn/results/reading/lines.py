"""One line of results: a shot, a battle, a human's order, corrections, or the turn that they are
of."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from robotturn.formats import fields
from robotturn.formats.fields import InvalidValue, keyword
from robotturn.formats.order_text import OrderReader
from robotturn.formats.typed_text import LONGEST_LINE, plain
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import fold, listing, quoted, suggestion, without_name
from robotturn.results.reading.corrections import Corrections
from robotturn.results.values import EXAMPLES, SEAT, Battle, Ending, HumanOrder, Shot

_FIRST_MASK = 0xF0000  # private characters, which no pattern takes for a word or a figure
_GRAMMAR = re.compile(
    r"(?i)[#,;:=()?]|^[-–•] |^\d+\. |\.$|\b(?:from|with|at|on|into|left|hits?|took|takes|captures?"
    r"|captured|won|lost|failed|fails|repulsed|attack|fired|fires|shot)\b"
)
_VERB = re.compile(
    r"(?i) (?:(?P<took>took|takes|captured|captures|won)"
    r"|(?P<failed>(?:failed|fails|lost|was repulsed)(?: at| in| against| to take)?)"
    r"|(?P<not_made>(?:did not|didn['’]t|does not) attack)"
    r"|(?P<fired>fired|fires|shot))(?![a-z])"
)
_ENDINGS: dict[str | None, Ending] = {"took": "took", "failed": "failed", "not_made": "not-made"}
_FIGURE = r"[1-9]\d{0,2}(?:,\d{3})+|\d+"
_BLANK = re.compile(r"(?<!\S)\?(?![^\s,])")
_LEFT = re.compile(
    rf"(?i)[,;( ]+(?:with )?({_FIGURE}) ?(?:arm\w+ |defenders? )?(?:left|surviv\w+|remain\w*)\)?"
    rf"(?:[,;( ]+(?:and )?({_FIGURE}) ?(?:arm\w+ |attackers? )?(?:back|retreat\w*)\)?)?$"
)
_WITH = re.compile(rf"(?i),? with (?:(?:all )?({_FIGURE})|all\b)(?: arm\w+)?")
_DONE = re.compile(r"(?i)(.+?):? (move|transform|aim)e?d (.+)")
_HITS = re.compile(
    rf"(?i)[,;:( ]+(?:and |with )?({_FIGURE}|none|no) ?(?:missiles? |arm\w+ )?(?:hits?|killed)\)?$"
)
_BULLET = re.compile(r"^(?:[-–•] |\d{1,2}[.)] )")
_KEY_FIRST = re.compile(r"([^\W\d]+)(?:[ -]([^\W\d]+))?")
_SHOT = "Ada fired 10 from 1 at 2, 4 hit"
_FORMS = f"write {EXAMPLES}, '{_SHOT}' or '7: armies 12'"

_NUMBER = r"[\s_.:#,;=-]{0,4}(?:no\.? ?)?(\d{1,6})(?!\d)"
_HEADING = re.compile(rf"(?i)\W*(?:results? (?:of|for) )?turn{_NUMBER}(?: results?)?\W*")
_DEADLINE = (
    r"(?i)turn \d+ (?:orders|deadline|due)|(?:orders|due|deadline) (?:for|of) turn|next turn"
)


class Blank(InvalidValue):
    """A ? that is still to be filled in."""


class Masks:
    def __init__(self, names: Iterable[str]) -> None:
        awkward = {name for name in names if plain(name) != name or _GRAMMAR.search(name)}
        # Longest first, as one name may hold another.
        self._names = sorted(awkward, key=lambda name: (-len(name), name))
        self._folded = [fold(name) for name in self._names]
        self._table = dict(enumerate(self._names, _FIRST_MASK))

    def hide(self, line: str) -> str:
        folded = fold(line)
        for index, name in enumerate(self._names):
            if self._folded[index] in folded:
                spelled = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", name)))
                line = re.sub(rf"(?i)(?<!\w){spelled}(?!\w)", chr(_FIRST_MASK + index), line)
        return line

    def show(self, text: str) -> str:
        return text.translate(self._table)


class Correction(NamedTuple):
    subject: int | str
    pairs: Sequence[tuple[str, str]]  # each key, and its value as typed


class Heading(NamedTuple):
    turn: int


Entry = Shot | Battle | HumanOrder | Correction | Heading


class LineReader:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.known = Corrections(board)
        self._orders = OrderReader(board.provinces, board.rules)
        self._sides = {fold(side): colours for side, colours in board.human_sides().items()}
        places = (province.name for province in board.provinces.values() if province.name)
        self._masks = Masks((*board.players, *board.human_sides(), *places))

    def read(self, typed: str) -> Entry | None:
        """None for a line that says nothing. Raises InvalidValue."""
        line, comment = self._and_comment(typed)
        # A province that is written as a reason writes it would be lost as a comment.
        mark = re.match(r"#(\d{1,9})\b(:?)", comment)
        if mark and (mark[2] or self.known.find(mark[1])):
            cure = (
                f"write {mark[1]} without it. Put a name in quotes, or a space after a comment's #"
            )
            raise InvalidValue(f"the # of #{mark[1]} starts a comment; {cure}")
        line = self._bare(line)
        if len(line) > LONGEST_LINE:
            raise InvalidValue(f"this line is too long for a result; {_FORMS}")
        if not line or line.lower() == "end":
            return None
        if _BLANK.search(line):
            raise Blank(f"replace each ?, as in {EXAMPLES}; or delete the line")
        if (turn := self.turn_of_line(line)) is not None:
            return Heading(turn)
        if verb := self._verb(line):
            player, rest = self._player(line[: verb.start()].rstrip(":")), line[verb.end() :]
            if verb["fired"]:
                return self._shot(player, rest)
            return self._battle(player, _ENDINGS[verb.lastgroup], rest)
        subject, colon, rest = (part.strip() for part in line.partition(":"))
        if not colon:
            raise InvalidValue(self._not_a_result(line))
        if self._is_player(subject) and not self._is_about_province(subject, rest):
            return self._about_player(subject, rest)
        number = self.known.province(self._masks.show(subject), or_player=True)
        return Correction(number, self._pairs(rest, self.known.of_province))

    def is_attempt(self, typed: str) -> bool:
        """Among a sheet's titles and rows: whether this is meant as a result."""
        line = self._bare(self._and_comment(typed[:LONGEST_LINE])[0])
        if verb := self._verb(line):
            subject, rest = line[: verb.start()].rstrip(":"), line[verb.end() :]
            is_worded_so = not re.search("[,;|]", subject) and re.match(r" [^,;|]*\d", rest)
            return self._is_player(subject) or bool(is_worded_so)
        if (blank := _BLANK.search(line)) and self._is_player(line[: blank.start()]):
            return True
        subject, colon, rest = (part.strip() for part in line.partition(":"))
        if not colon:
            return self._orders.is_attempt(line)
        if self._is_player(subject) or self.known.find(self._masks.show(subject)):
            return True
        keys = (*self.known.of_province, *self.known.of_player)
        key, value = _key_and_value(rest, keys)
        has_value = key is not None and (" " not in value or bool(re.search(r"\d", value)))
        return subject.isdecimal() or has_value or self._orders.is_attempt(rest)

    def turn_in(self, text: str, words: tuple[str, ...] = ("turn", "round")) -> int | None:
        """The first that it names. The start of turn 6 is what turn 5 led to."""
        text = without_name(text[:1000], self.board.game)  # it may be called Round 2
        text = re.sub(_DEADLINE, " ", text)
        for word in words:
            pattern = rf"(?i)((?:start|beginning)[ _-]of.|before.)?(?<![^\W\d_]){word}{_NUMBER}"
            if found := re.search(pattern, text):
                return int(found[2]) - bool(found[1])
        return None

    def turn_of_line(self, line: str) -> int | None:
        """Of a line that says nothing else, such as turn 4."""
        if "turn" not in line.lower():
            return None
        found = _HEADING.fullmatch(line) or _HEADING.fullmatch(without_name(line, self.board.game))
        return int(found[1]) if found else None

    def ensure_turn(self, stated: int | None, place: Fault, what: str, cure: str) -> None:
        if stated not in (None, turn := self.board.turn):
            told = f"{what} is for turn {stated}'s results, but the board is at turn {turn}"
            raise Refused(place._replace(message=f"{told}. If they are the right ones, {cure}"))

    def _and_comment(self, typed: str) -> tuple[str, str]:
        """The line, and its comment. A # in double quotes starts none."""
        line = self._masks.hide(typed[: 2 * LONGEST_LINE])
        start = next((m.start() for m in re.finditer(r'"[^"]*"|#', line) if m[0] == "#"), len(line))
        return line[:start], line[start:]

    def _bare(self, line: str) -> str:
        if len(line) > LONGEST_LINE:
            return line
        line = _BULLET.sub("", plain(line)).rstrip(" .;,")
        done = _DONE.fullmatch(line)
        return done.expand(r"\1: \2 \3") if done and self._is_player(done[1]) else line

    def _verb(self, line: str) -> re.Match[str] | None:
        """After a colon a verb may be part of a value, unless it follows a player at once."""
        verb = _VERB.search(line)
        if verb and ":" in (subject := line[: verb.start()]):
            return verb if self._is_player(subject.rstrip(":")) else None
        return verb

    def _is_player(self, subject: str) -> bool:
        name = fold(self._masks.show(subject))
        return name in self.known.names or name in self._sides

    def _is_about_province(self, subject: str, rest: str) -> bool:
        """A player and a province may share a name."""
        is_province = self.known.find(self._masks.show(subject)) is not None
        has_key = _key_and_value(rest, self.known.of_province)[0] is not None
        return is_province and has_key and not self._orders.order(self._masks.show(rest))

    def _player(self, subject: str) -> str:
        """A side stands for its first colour, and the referee finds the one that is meant."""
        name = self._masks.show(subject)
        if fold(name) in self._sides and fold(name) not in self.known.names:
            return self._sides[fold(name)][0].name
        return self.known.player(name)

    def _province(self, typed: str) -> int:
        return self.known.province(self._masks.show(typed))

    def _battle(self, player: str, ending: Ending, rest: str) -> Battle:
        left = _LEFT.search(rest)
        if ending == "not-made" and left:
            raise InvalidValue("an attack not made has none left; cut that, or write 'failed at'")
        is_swapped = left and re.search(r"(?i)\d ?back\b", rest[: left.start()])
        if ending != "not-made" and (is_swapped or not left):
            whose = "survivors" if ending == "took" else "defenders who are left"
            back = "" if ending == "took" else ", and then any who retreat: ', 9 left, 7 back'"
            raise InvalidValue(f"the line must end with the {whose}, as in ', 9 left'{back}")
        retreated = _figure(left[2]) if left and left[2] else 0
        if retreated and ending == "took":
            raise InvalidValue(
                "only an attack that failed has armies back; count all who survived as left"
            )
        rest = rest[: left.start()] if left else rest
        forces = _WITH.search(rest)
        sent = _figure(forces[1]) if forces and forces[1] else None
        if sent == 0:
            raise InvalidValue("an attack needs at least 1 army")
        target, *source = re.split(r"(?i),? from ", _WITH.sub("", rest, 1), maxsplit=1)
        return Battle(
            player,
            ending,
            self._province(target),
            _figure(left[1]) if left else 0,
            self._province(source[0]) if source else None,
            sent,
            retreated or None,
        )

    def _shot(self, player: str, rest: str) -> Shot:
        hits = _HITS.search(rest)
        if not hits:
            raise InvalidValue(f"the line must end with the hits, as in '{_SHOT}'")
        amount, *parts = re.split(r"(?i),? (from|at|on|into) ", rest[: hits.start()])
        fired = re.fullmatch(rf"(?i) ({_FIGURE})(?: missiles?)?", amount)
        places = list(zip(map(fold, parts[::2]), parts[1::2], strict=True))
        sources = [place for word, place in places if word == "from"]
        targets = [place for word, place in places if word != "from"]
        if not fired or len(targets) != 1 or len(sources) > 1:
            raise InvalidValue(f"write a shot as in '{_SHOT}'")
        return Shot(
            player,
            self._province(targets[0]),
            _figure(fired[1]),
            0 if hits[1].isalpha() else _figure(hits[1]),
            self._province(sources[0]) if sources else None,
        )

    def _about_player(self, subject: str, rest: str) -> HumanOrder | Correction:
        name, text = self._player(subject), self._masks.show(rest)
        if self._orders.is_attempt(text):
            return self._order(name, text)
        pairs = self._pairs(rest, self.known.of_player)
        side = self._masks.show(subject)
        if fold(side) != fold(name) and any(key != SEAT for key, _ in pairs):
            colours = listing((colour.name for colour in self._sides[fold(side)]), "or")
            raise InvalidValue(f"{side} is a side; name the colour: {colours}")
        return Correction(name, pairs)

    def _order(self, name: str, text: str) -> HumanOrder:
        if not (order := self._orders.order(text)):
            raise InvalidValue(self._orders.trouble(text))
        if self.board.players[name].is_robot:
            raise InvalidValue(f"{name} is a robot, so its orders come from the orders file")
        route = f"{order.to} from {order.province}"
        if order.do == "attack":
            example = f"{name} took {route} with {order.amount or '?'}, ? left"
            raise InvalidValue(f"an attack is entered by its result, as in '{example}'")
        if order.do == "fire":
            example = f"{name} fired {order.amount or '?'} at {route}, ? hit"
            raise InvalidValue(f"a shot is entered by its result, as in '{example}'")
        return HumanOrder(name, order)

    def _pairs(self, text: str, keys: Collection[str]) -> list[tuple[str, str]]:
        """A comma starts another key only before a word, so 0,5 and 1,200 and 2, 3 stay whole."""
        pairs = []
        for part in re.split(r"[,;] ?(?=[^\W\d])", text):
            key, value = _key_and_value(part.strip(), keys)
            if key is None:
                word = self._masks.show(re.split(r"[ :=]", part.strip())[0])
                raise InvalidValue(f"unknown key {quoted(word)}; {suggestion(word, keys)}")
            if not value and key != SEAT:
                raise InvalidValue(f"{key} has no value")
            value = re.sub(r'^"([^"]+)"$', r"\1", self._masks.show(value))
            pairs.append((key, value or CLASSIC))
        return pairs

    def _not_a_result(self, line: str) -> str:
        words = line.split(" ")
        for size in range(min(len(words) - 1, 5), 0, -1):
            subject, rest = " ".join(words[:size]), " ".join(words[size:])
            keys = self.known.of_player if self._is_player(subject) else self.known.of_province
            is_known = self._is_player(subject) or self.known.find(self._masks.show(subject))
            if is_known and (_key_and_value(rest, keys)[0] or self._orders.order(rest)):
                mended = self._masks.show(f"{subject}: {rest}")
                return f"a colon is missing; write {quoted(mended, 80)}"
        return f"{quoted(self._masks.show(line), 80)} is not a result; {_FORMS}"


def _key_and_value(text: str, keys: Collection[str]) -> tuple[str | None, str]:
    """As in `armies 5`, `victory points: 2` or `5 armies`."""
    if start := _KEY_FIRST.match(text):
        for end in (start.end(), start.end(1)):
            if keyword(text[:end]) in keys and not text[end : end + 1].isalnum():
                return keyword(text[:end]), text[end:].lstrip(" :=")
        return None, ""
    figure, _, words = text.partition(" ")
    if re.fullmatch(r"[^\W\d]+(?:[ -][^\W\d]+)?", words) and keyword(words) in keys:
        return keyword(words), figure
    return None, ""


def _figure(typed: str) -> int:
    try:
        return fields.count(typed)
    except InvalidValue as invalid:
        raise InvalidValue(f"the number {invalid}") from None
