"""A turn's results as the moderator types them: battles, orders and corrections, or a sheet."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.corrections import Corrections
from robotturn.formats.fields import InvalidValue, keyword
from robotturn.formats.order_text import OrderReader
from robotturn.formats.spreadsheet import Sheet, as_sheet
from robotturn.formats.text_files import decode
from robotturn.formats.typed_text import plain
from robotturn.game.board import Board
from robotturn.game.faults import Fault
from robotturn.game.orders import Order
from robotturn.game.results import Battle, Ending, Results
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold, quoted

_ENDINGS: dict[str, Ending] = {
    r"took|takes|captured|captures|won": "took",
    r"(?:failed|fails|lost|was repulsed)(?: at| in| against| to take)?": "failed",
    r"(?:did not|didn['’]t|does not) attack": "not-made",
}
_VERB = re.compile("|".join(rf"(?i: ({verb})(?![a-z]))" for verb in _ENDINGS))
_FIGURE = r"[1-9]\d{0,2}(?:,\d{3})+|\d+|\?"
_LEFT = re.compile(
    rf"(?i)[,;( ]+(?:with )?({_FIGURE}) ?(?:arm\w+ |defenders? )?(?:left|surviv\w+|remain\w*)\)?$"
)
_WITH = re.compile(rf"(?i),? with ({_FIGURE})(?: arm\w+)?")
_BULLET = re.compile(r"^(?:[-–•] |\d{1,2}[.)] )")
_FORMS = (
    "write 'Red took 2, 24 left', 'Red failed at 2, 9 left', 'Red did not attack 2' or "
    "'7: armies 12'"
)


class ResultsReader:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.corrections = Corrections(board)
        self.order_reader = OrderReader(board.provinces)
        self.battles: list[Battle] = []
        self.orders: dict[str, list[Order]] = {}
        self.provinces: dict[int, dict[str, Any]] = {}
        self.players: dict[str, dict[str, Any]] = {}
        self.is_position = False
        self.typed: list[str] = []
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []

    def results(self) -> Results:
        if self.is_position and self.orders:
            self.faults.append(
                Fault("a spreadsheet has the position after all orders; leave those out")
            )
        parts = self.battles, self.orders, self.provinces, self.players
        return Results(*parts, self.is_position, self.typed)

    def read(self, data: bytes, file: str) -> None:
        text, warnings = decode(data, file)
        self.warnings += warnings
        lines = text.split("\n")
        self.typed += (line.rstrip() for line in lines if line.strip())
        sheet = as_sheet(lines, self._is_result)
        for number, line in enumerate(lines, 1):
            if sheet is None or self._is_result(line):
                self._line(_bare(line), Fault("", file, number, 1))
        if sheet:
            self.is_position = True
            self._sheet(sheet, file)

    def _is_result(self, line: str) -> bool:
        """Among a sheet's rows, a line that is about a player."""
        bare = _bare(line)
        verb = _VERB.search(bare)
        return (
            fold(bare[: verb.start()] if verb else bare.rpartition(":")[0])
            in self.corrections.names
        )

    def _line(self, line: str, place: Fault) -> None:
        verbs = list(_VERB.finditer(line))
        verb = next((v for v in verbs if fold(line[: v.start()]) in self.corrections.names), None)
        try:
            if verb or (verbs and ":" not in line):
                self.battles.append(self._battle(line, verb or verbs[0])._replace(place=place))
            elif ":" in line:
                self._correction(line)
            elif line and line.lower() != "end":
                raise InvalidValue(f"{quoted(line, 80)} is not a result; {_FORMS}")
        except InvalidValue as invalid:
            self.faults.append(place._replace(message=str(invalid)))

    def _battle(self, line: str, verb: re.Match[str]) -> Battle:
        player = self.corrections.player(line[: verb.start()].rstrip(":"))
        ending = list(_ENDINGS.values())[(verb.lastindex or 1) - 1]
        rest = line[verb.end() :]
        left = _LEFT.search(rest)
        if not left and ending != "not-made":
            whose = "survivors" if ending == "took" else "defenders who are left"
            raise InvalidValue(f"the line must end with the {whose}, as in ', 9 left'")
        rest = rest[: left.start()] if left else rest
        sent = _WITH.search(rest)
        target, *source = re.split(r"(?i),? from ", _WITH.sub("", rest, 1), maxsplit=1)
        return Battle(
            player,
            ending,
            self.corrections.province(target),
            _figure(left[1]) if left else 0,
            self.corrections.province(source[0]) if source else None,
            _figure(sent[1]) if sent else None,
        )

    def _correction(self, line: str) -> None:
        colons = [match.start() for match in re.finditer(":", line)]
        colon = next((c for c in colons if fold(line[:c]) in self.corrections.names), colons[0])
        subject, rest = line[:colon].strip(), line[colon + 1 :].strip()
        if fold(subject) not in self.corrections.names:
            number = self.corrections.province(subject, or_player=True)
            self._set(number, _pairs(rest, self.corrections.of_province))
            return
        name = self.corrections.player(subject)
        if not self.order_reader.is_attempt(rest):
            self._set(name, _pairs(rest, self.corrections.of_player))
        elif not (order := self.order_reader.order(rest)):
            raise InvalidValue(self.order_reader.trouble(rest))
        elif order.do in ("attack", "fire") or self.board.players[name].is_robot:
            raise InvalidValue("only a human's transforms, moves and aims are entered as orders")
        else:
            self.orders.setdefault(name, []).append(order)

    def _set(self, subject: int | str, pairs: Sequence[tuple[str, str]]) -> None:
        """Raises for all that are wrong together."""
        known = (
            self.provinces.setdefault(subject, {})
            if isinstance(subject, int)
            else self.players.setdefault(subject, {})
        )
        troubles = []
        for key, typed in pairs:
            try:
                value = self.corrections.value(subject, key, typed)
                if known.setdefault(key, value) != value:
                    raise InvalidValue("is given twice; keep one")
            except InvalidValue as invalid:
                troubles.append(f"{key} {invalid}")
        if troubles:
            about = f"province {subject}" if isinstance(subject, int) else subject
            raise InvalidValue(f"{about}: {'; '.join(troubles)}")

    def _sheet(self, sheet: Sheet, file: str) -> None:
        keys = self.corrections.of_province
        for column in sheet.columns:
            if column and column not in keys:
                advice = suggestion(column, keys)
                place = Fault(f"unknown column {quoted(column)}; {advice}", file, sheet.line, 1)
                # A slip would lose a whole column; one like no key is the moderator's own.
                if advice.startswith("did"):
                    self.faults.append(place)
                else:
                    self.warnings.append(
                        place._replace(message=f"column {quoted(column)} is not read")
                    )
        for line, province, cells in sheet.rows:
            try:
                if len(cells) > len(sheet.columns):
                    raise InvalidValue(
                        "this row has more cells than the header; is a comma in a value?"
                    )
                pairs = [
                    (k, cell)
                    for k, cell in zip(sheet.columns, cells, strict=False)
                    if cell and k in keys
                ]
                self._set(self.corrections.province(province), pairs)
            except InvalidValue as invalid:
                self.faults.append(Fault(str(invalid), file, line, 1))


def _bare(line: str) -> str:
    return _BULLET.sub("", plain(line.partition("#")[0])).rstrip(" .;,")


def _figure(typed: str) -> int:
    if typed == "?":
        raise InvalidValue("fill in the number that the ? stands for")
    try:
        return fields.count(typed)
    except InvalidValue as invalid:
        raise InvalidValue(f"the number {invalid}") from None


def _pairs(text: str, keys: Mapping[str, Any]) -> list[tuple[str, str]]:
    """A comma starts another key only before a word, so 0,5 and 1,200 and 2, 3 stay whole."""
    pairs = []
    for part in re.split(r"[,;] ?(?=[^\W\d])", text):
        words = re.split(r"[ :=]+", part.strip(), maxsplit=2)
        sizes = (size for size in (2, 1) if keyword(" ".join(words[:size])) in keys)
        if size := next(sizes, 0):
            pairs.append((keyword(" ".join(words[:size])), " ".join(words[size:])))
        elif words[0][:1].isdigit() and keyword(" ".join(words[1:])) in keys:
            pairs.append((keyword(" ".join(words[1:])), words[0]))
        else:
            raise InvalidValue(f"unknown key {quoted(words[0])}; {suggestion(words[0], keys)}")
    return pairs
