"""Reads a new value for a key of one of a board's provinces or players."""

import re
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.keys import PLAYER, PROVINCE, readers
from robotturn.formats.board.read import NOBODY, personality_reader
from robotturn.formats.fields import InvalidValue, optional, refusing
from robotturn.game.board import Board
from robotturn.game.personalities import CLASSIC
from robotturn.game.words import Speller, fold, grouped, quoted
from robotturn.results.values import SEAT, Step

FIGURES = (
    *("armies", "population", "workers", "missiles", "victory_points"),
    *("defence", "effectiveness"),
)
_NUMBER_AND_NAME = re.compile(r"(\d{1,7})(?:[.,]00?)?(?: \(?(.*?)\)?)?")
_SIGNED = re.compile(r"(?s)(?:\+ ?|(?P<minus>[-−–]))(?P<size>[\d.].*)")


class Corrections:
    """Each method raises InvalidValue."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._speller = Speller()
        self.names = {fold(name): name for name in board.players}
        self.places = grouped((fold(p.name), n) for n, p in board.provinces.items() if p.name)
        self.of_province = {**readers(PROVINCE), "owner": self._player_or_nobody}
        del self.of_province["id"], self.of_province["notes"]
        self.of_player = {
            "effectiveness": PLAYER["effectiveness"].read,
            **dict.fromkeys(("head", "home", "capital"), optional(self.province)),
            "personality": personality_reader(board.personalities),
            "stand_in": optional(personality_reader(board.personalities)),
            "eliminated_by": self._player_or_nobody,
            SEAT: personality_reader(board.personalities),
        }

    def value(self, subject: int | str, key: str, typed: Any) -> Any:
        if isinstance(subject, str):
            self._check_kind(subject, key)
        if key in FIGURES and (signed := _SIGNED.fullmatch(fields.text(typed))):
            size = (self.of_province[key] if key == "defence" else fields.count)(signed["size"])
            return Step(-size if signed["minus"] else size)
        if isinstance(subject, str):
            value = self.of_player[key](typed)
            if (key, value) == ("stand_in", CLASSIC):
                raise InvalidValue("cannot be classic, which needs a head")
            return value
        if key in ("neighbours", "at") and isinstance(typed, str):
            typed = typed.strip("[]")
        if key == "neighbours":
            return self._neighbours(subject, typed)
        return self.of_province[key](typed)

    def is_valid(self, subject: int | str, key: str, typed: Any) -> bool:
        try:
            self.value(subject, key, typed)
        except InvalidValue:
            return False
        return True

    def _check_kind(self, name: str, key: str) -> None:
        if not self.board.players[name].is_robot:
            if key == "personality":
                raise InvalidValue(f"is for a robot; to seat one, write '{name}: robot cautious'")
        elif key in ("stand_in", SEAT):
            raise InvalidValue(f"is for a human; write '{name}: personality cautious'")

    def _neighbours(self, number: int, typed: Any) -> tuple[int, ...]:
        if isinstance(typed, str) and re.search("[-+]", typed):
            raise InvalidValue("cannot be added or taken away; list them all")
        listed = self.of_province["neighbours"](typed)
        if wrong := [n for n in listed if n == number or n not in self.board.provinces]:
            raise InvalidValue(f"cannot have {wrong[0]}")
        return tuple(sorted(set(listed)))

    def player(self, typed: str) -> str:
        if fold(typed) not in self.names:
            advice = self._speller.suggestion(typed, self.board.players)
            raise InvalidValue(f"{quoted(typed)} is not a player; {advice}")
        return self.names[fold(typed)]

    def find(self, typed: str) -> int | None:
        """The province with this number, this name, or both."""
        text = _bare(typed)
        named = [] if text.isdecimal() else self.places.get(fold(text), [])
        if len(named) == 1:
            return named[0]
        both = _NUMBER_AND_NAME.fullmatch(text)
        if not both or (number := int(both[1])) not in self.board.provinces:
            return None
        return number if not both[2] or number in self.places.get(fold(both[2]), ()) else None

    def province(self, typed: Any, or_player: bool = False) -> int:
        if number := self.find(fields.text(typed)):
            return number
        text = _bare(fields.text(typed))
        if not text.isdecimal() and fold(text) in self.places:
            raise InvalidValue(f"several provinces are called {quoted(text)}; give its number")
        if not text or _NUMBER_AND_NAME.fullmatch(text):
            raise InvalidValue(
                f"there is no province {text[:20] if text.isdecimal() else quoted(text)}"
            )
        known = [p.name for p in self.board.provinces.values() if p.name]
        advice = self._speller.suggestion(
            text, [*(self.board.players if or_player else ()), *known] or ["its number"]
        )
        raise InvalidValue(
            f"there is no {'player or ' * or_player}province {quoted(text)}; {advice}"
        )

    def _player_or_nobody(self, typed: Any) -> str | None:
        is_nobody = fields.is_blank(typed) or fold(fields.text(typed)) in (*NOBODY, "-")
        return None if is_nobody and fold(str(typed)) not in self.names else self.player(typed)


def _bare(province: str) -> str:
    return re.sub(r"(?i)^province (?=\d)", "", province.strip(" ,"))


def province_named(board: Board, typed: str) -> int:
    """On the command line, where it may be written as a reason writes it."""
    known = Corrections(board)
    with refusing():
        return known.find(typed) or known.province(re.sub(r"^# ?(?=\d)", "", typed))
