"""Reads a new value for a key of one of a board's provinces or players."""

import re
from typing import Any

from robotturn.formats import fields
from robotturn.formats.board.keys import PLAYER, PROVINCE, readers
from robotturn.formats.board.players import NOBODY, personality_reader
from robotturn.formats.fields import InvalidValue, optional
from robotturn.game.board import Board
from robotturn.game.personalities import CLASSIC
from robotturn.game.spelling import suggestion
from robotturn.game.words import fold, quoted


class Corrections:
    """Each method raises InvalidValue."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.names = {fold(name): name for name in board.players}
        self.places: dict[str, list[int]] = {}
        for province in board.provinces.values():
            self.places.setdefault(fold(province.name or ""), []).append(province.number)
        self.of_province = {**readers(PROVINCE), "owner": self._player_or_nobody}
        del self.of_province["id"], self.of_province["notes"]
        self.of_player = {
            "effectiveness": PLAYER["effectiveness"].read,
            **dict.fromkeys(("head", "home", "capital"), optional(self.province)),
            "personality": personality_reader(board.personalities),
            "stand_in": optional(personality_reader(board.personalities)),
            "eliminated_by": self._player_or_nobody,
        }

    def value(self, subject: int | str, key: str, typed: Any) -> Any:
        if isinstance(subject, str):
            value = self.of_player[key](typed)
            is_robot = self.board.players[subject].is_robot
            if key in (("stand_in",) if is_robot else ("head", "personality")):
                raise InvalidValue(f"is not for a {self.board.players[subject].kind}")
            if (key, value) == ("stand_in", CLASSIC):
                raise InvalidValue("cannot be classic, which needs a head")
            return value
        value = self.of_province[key](
            typed.strip("[]") if key in ("neighbours", "at") and isinstance(typed, str) else typed
        )
        if key != "neighbours":
            return value
        if wrong := [n for n in value if n == subject or n not in self.board.provinces]:
            raise InvalidValue(f"cannot have {wrong[0]}")
        return tuple(sorted(set(value)))

    def player(self, typed: str) -> str:
        if fold(typed) not in self.names:
            raise InvalidValue(
                f"{quoted(typed)} is not a player; {suggestion(typed, self.board.players)}"
            )
        return self.names[fold(typed)]

    def province(self, typed: Any, or_player: bool = False) -> int:
        """By its number, its name, or both."""
        text = re.sub(r"(?i)^province ", "", fields.text(typed).strip(" ,"))
        both = re.fullmatch(r"(\d{1,7})(?:[.,]0+)?(?: \(?(.*?)\)?)?", text)
        named = self.places.get(fold(text), []) if text and not text.isdecimal() else []
        if len(named) == 1:
            return named[0]
        if (
            both
            and int(both[1]) in self.board.provinces
            and (not both[2] or int(both[1]) in self.places.get(fold(both[2]), ()))
        ):
            return int(both[1])
        if named or both or not text:
            trouble = "several provinces are called" if named else "there is no province"
            raise InvalidValue(f"{trouble} {quoted(text)}; give its number")
        known = [p.name for p in self.board.provinces.values() if p.name]
        advice = suggestion(
            text, [*(self.board.players if or_player else ()), *known] or ["its number"]
        )
        raise InvalidValue(
            f"there is no {'player or ' * or_player}province {quoted(text)}; {advice}"
        )

    def _player_or_nobody(self, typed: Any) -> str | None:
        is_nobody = fields.is_blank(typed) or fold(fields.text(typed)) in (*NOBODY, "-")
        return None if is_nobody and fold(str(typed)) not in self.names else self.player(typed)
