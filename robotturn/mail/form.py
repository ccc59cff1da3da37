"""The order form: how we write its heading, and how we read it back."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from robotturn.formats.typed_text import plain
from robotturn.game.board import MAX_COUNT, Board
from robotturn.game.orders import ANY_VERB
from robotturn.game.words import fold, nearest, quoted, suggestion

PLACEHOLDER = "your orders go here"
INVITATION = "Reply with the form below"
BAD_PASSWORD = _MISSING, _WRONG = "the password is missing", "the password is wrong"

_OPENING = re.compile(r"(?i)[-#•\"'“ ]*orders ?for:? (?P<rest>.+)")
_KEYWORD = re.compile(r"(?i)[ ,;:(-]+(?=(?:turn|game|password)(?![^\W\d]))")
_TURN = re.compile(r"(?i)\bturn[ :#=]*(\d{1,18})\b")
_GAME = re.compile(r"(?i)\bgame\b[ :=]*(.*?)(?=[,;#]|\bturn\b|\bpassword\b|$)")
_PASSWORD = re.compile(r"(?i)\bpassword\b[ :=]*(.*?)(?=[,;] ?(?:turn ?\d|game )|$)")
_GOES_ON = re.compile(r"(?i)[,;]? ?(?:turn ?\d|game |password\b)")
_RUNS_ON = re.compile(rf"(?i)(?:{ANY_VERB}) ?(?:\d|all|from)")
_LONGEST_LABEL = 40
_MOST_LINES = 4
_LONG_PASSWORD = 8


class FormHeading(NamedTuple):
    name: str  # as typed
    side: str | None
    objection: str  # why a block under it does not count, or ""
    turn: int | None = None
    is_foreign: bool = False  # it is for another game
    has_password: bool = False  # its side's, so it is surely for this game
    is_form: bool = False  # our placeholder has been run into it
    names_game: bool = False
    has_near_password: bool = False
    lacks_password: bool = False  # and nothing else is wrong


def heading(side: str, turn: int, game: str | None, password: str | None) -> str:
    parts = {"turn": turn, "game": game_label(game), "password": password}
    return ", ".join((f"orders for {side}", *(f"{k} {v}" for k, v in parts.items() if v)))


def game_label(game: str | None) -> str:
    """The game's name, less all that could be taken for another part of the heading."""
    words = re.findall(r"[^\s,;#]+", plain(game or ""))
    kept = (w for w in words if w.isprintable() and not re.search(r"(?i)\b(turn|password)\b", w))
    return " ".join(kept)[:_LONGEST_LABEL].strip(" .:=")


class Headings:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.sides = board.human_sides()
        self.sides_left = set(board.sides_left())
        self.passwords = {side: board.password(side) for side in self.sides}
        self.names = {fold(plain(name)): name for name in (*board.players, *self.sides)}
        self.names |= {fold(name): name for name in (*board.players, *self.sides)}
        self.side_of = {c.name: side for side, colours in self.sides.items() for c in colours}
        self.side_of |= {side: side for side in self.sides}
        self._remembered = lru_cache(maxsize=1024)(self._read)
        self.game = squashed(game_label(board.game)).rstrip(".:)")

    def opened(self, lines: Sequence[str]) -> tuple[FormHeading, int] | None:
        """The heading that starts here, and how many lines a mailer has wrapped it over."""
        if not _OPENING.match(lines[0]):
            return None
        first = None
        for length in range(1, min(len(lines), _MOST_LINES) + 1):
            found = self._remembered(" ".join(lines[:length]))
            goes_on = length < len(lines) and _GOES_ON.match(lines[length])
            if found and (found.has_password or not (found.objection or goes_on)):
                return found, length + bool(goes_on and found.has_password and not found.objection)
            if found and (found.side or length == 1) and (first is None or first[2]):
                is_cut = lines[length - 1].lower().endswith(("turn", "password", ","))
                first = found, length, goes_on or (is_cut and lines[length : length + 1] != ["end"])
        return first and first[:2]

    def _read(self, text: str) -> FormHeading | None:
        opening = _OPENING.match(text)
        rest = opening["rest"] if opening else ""
        rest, placeholder, _ = rest.partition(PLACEHOLDER)
        cuts = [*(match.start() for match in _KEYWORD.finditer(rest)), rest.find(","), len(rest)]
        known = (cut for cut in cuts if fold(rest[:cut].rstrip(":. ")) in self.names)
        cut = next(known, cuts[0])
        typed, rest = rest[:cut].rstrip(":. "), rest[cut:]
        name = self.names.get(fold(typed))
        given = _PASSWORD.search(rest)
        others = rest[: given.start()] + rest[given.end() :] if given else rest
        numbered, game = _TURN.search(others), _GAME.search(others)
        if name is None and not numbered:
            return None  # such as "orders for the bakery"
        turn = int(numbered[1]) if numbered and int(numbered[1]) <= MAX_COUNT else None
        side = self.side_of.get(name or "")
        wanted, password = self.passwords.get(side or ""), given[1] if given else ""
        has_password = bool(wanted and _is_password(password, wanted))
        runs_on = _RUNS_ON.search(rest.partition("#")[0] if has_password or not wanted else rest)
        named = squashed(game[1]).rstrip(".:)") if game else self.game
        is_near = bool(wanted and not has_password and nearest(password, [wanted]))
        is_slip = (is_near or not password) and self._is_misspelled_game(named)
        is_foreign = not (has_password or is_slip) and named != self.game
        if runs_on and (named.startswith(self.game) or squashed(wanted or "\0") in squashed(rest)):
            is_foreign = False
        objection = self._objection(typed, name, side, turn)
        is_sound = named == self.game and not (objection or runs_on)
        lacks_password = bool(wanted and not password and is_sound)
        if runs_on and side:
            objection = "the heading runs on into the orders; put each on a line of its own"
        elif wanted and not has_password:
            objection = objection or _password_trouble(password, wanted)
        elif is_slip and not wanted:
            objection = objection or f"they are for the game {quoted(named)}; is that a slip?"
        if is_foreign:
            objection = "they are for another game"
        marks = is_foreign, has_password, bool(placeholder), bool(game), is_near, lacks_password
        return FormHeading(typed, side, objection, turn, *marks)

    def _is_misspelled_game(self, named: str) -> bool:
        """But "frost 2" and "big frost" are other games than "frost"."""
        if named == self.game:
            return False
        has_same_figures = re.findall(r"\d", named) == re.findall(r"\d", self.game)
        is_as_long = abs(len(named) - len(self.game)) < 2
        return has_same_figures and is_as_long and bool(nearest(named, [self.game]))

    def _objection(self, typed: str, name: str | None, side: str | None, turn: int | None) -> str:
        board = self.board
        if name is None:
            return f"there is no such side; {suggestion(typed, self.sides)}"
        if side is None:
            return f"{name} is a robot"
        if name != side:
            return f"{name} is a colour; write 'orders for {side}', for the whole side"
        if turn is None:
            example = heading(side, board.turn, None, self.passwords[side] and "...")
            return f"no turn can be read; the first line must read {quoted(example, 200)}"
        if turn != board.turn:
            return f"they are for turn {turn}, not turn {board.turn}"
        if side not in self.sides_left:
            return f"{side} is eliminated"
        return ""


def _is_password(given: str, wanted: str) -> bool:
    given, wanted = squashed(given), squashed(plain(wanted))
    return given in (wanted, wanted + ".") or given.startswith(wanted + "#")


def shows_password(text: str, password: str | None) -> bool:
    """Anywhere in it. A short one must stand as a word, or any text would have it."""
    wanted = plain(password or "").casefold()
    text = " ".join(map(plain, text.split())).casefold() if wanted else ""
    if len(wanted) >= _LONG_PASSWORD:
        return squashed(wanted) in squashed(text)
    return bool(wanted and re.search(rf"(?<![^\W_]){re.escape(wanted)}(?![^\W_])", text))


def _password_trouble(given: str, wanted: str) -> str:
    if not given:
        return _MISSING
    if _is_password(given.split()[0].rstrip(",;"), wanted):
        return "there is more text after the password; end the line there"
    return _WRONG


def squashed(text: str) -> str:
    return "".join(text.casefold().split())
