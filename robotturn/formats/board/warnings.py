"""What YAML and the rules allow on a board, but is usually a slip."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from robotturn.formats.board.keys import PLAYER, PROVINCE, RULES, TOP
from robotturn.formats.board.read import NO_TURN_GIVEN, ParsedBoard
from robotturn.formats.fields import keyword
from robotturn.formats.yaml.checker import Path, Remark
from robotturn.game.faults import MOST_FAULTS, Fault
from robotturn.game.words import fold, quoted

_KEYS = {*TOP, *PLAYER, *PROVINCE, *RULES}
_FIGURES = {key for key, about in (PLAYER | PROVINCE).items() if "maximum" in about.json}
_KEY_IN_TEXT = r"(?<![^\s,;])(\w{1,30})(?: ?[:=]| (?=\d))"
_CUT_NAME = r"""(?mi)^[ -]*({}) *: +((?![\s"'])[^#\n]*[^\s#] |)#([^\s#].*)"""
_LOST_VALUES = {
    r"""(?mi)^[^#\n]*\bpassword["']? *: +#""": (
        "this password is empty; put it in quotes, or remove the key"
    ),
    r"(?mi)^[ -]*(?:home|capital|head|neighbours) *:(?:[\d, ]*,)? +#(?=\d+\b)": (
        "this province is lost; write its number without the #"
    ),
}
_SECTIONS = ("players", "provinces", "result")


def board_warnings(parsed: ParsedBoard) -> list[Fault]:
    board, checker = parsed.board, parsed.checker
    if not board.turn:
        checker.warn((), NO_TURN_GIVEN)
    elif parsed.typed_turn not in (None, board.turn):
        message = f"the board says turn {parsed.typed_turn}, but --turn {board.turn} is used"
        checker.warn(("turn",), message)
    parsed.provinces.warn_of_one_way()
    owners = board.owners()
    homes: dict[int, str] = {}
    for name, player in board.players.items():
        path = parsed.players.paths[name]
        if player.home and homes.setdefault(player.home, name) != name:
            message = f"{name} and {homes[player.home]} have the same home, {player.home}"
            checker.warn((*path, "home"), message)
        if name in owners and player.eliminated_by:
            checker.warn((*path, "eliminated_by"), f"{name} has eliminated_by, yet owns a province")
        if player.resigned and player.email and not board.result:
            message = f"{name} has an email, yet has resigned and cannot win; remove one of the two"
            checker.warn((*path, "resigned"), message)
        if name in owners and player.capital and board.provinces[player.capital].owner != name:
            message = f"{name} does not own its capital, and is out unless it takes it this turn"
            checker.warn((*path, "capital"), message)
    return checker.warnings()


def lost_text(parsed: ParsedBoard) -> list[Fault]:
    swallowed = islice(_swallowed_keys(parsed.checker.document.root, ()), MOST_FAULTS)
    cut = islice(chain(_cut_names(parsed), _lost_values(parsed)), MOST_FAULTS)
    return parsed.checker.placed(list(swallowed), list(cut))


def _swallowed_keys(node: dict[str, Any] | list[Any], path: Path) -> Iterator[Remark]:
    """At the top, and in each player and province. Text in quotes is of another type."""
    for step, value in node.items() if isinstance(node, dict) else enumerate(node):
        if type(value) is str:
            if ":" in value or "=" in value or (" " in value and value[-1].isdigit()):
                yield from _key_in(value, (*path, step))
        elif isinstance(value, dict | list) and (
            len(path) == 1 or (not path and keyword(str(step)) in _SECTIONS)
        ):
            yield from _swallowed_keys(value, (*path, step))


def _key_in(text: str, path: Path) -> Iterator[Remark]:
    is_note = str(path[-1]).lower().startswith(("notes", "x-", "x_"))
    for match in re.finditer(_KEY_IN_TEXT, text):
        word, key = match[1], keyword(match[1])
        # With no colon, it could as well be Fort Defence 2, or a note on someone's armies.
        is_bare_key = match.start() and word.islower() and key in _FIGURES and not is_note
        if is_bare_key if match[0].endswith(" ") else key in _KEYS:
            told = f"{path[-1]} {quoted(text, 60)} has swallowed what looks like the key {key}"
            cure = "a key needs a comma or a new line before it, and a colon and a space after"
            yield path, f"{told}; {cure}. If the text is meant so, put it in quotes", False
            return


def _cut_names(parsed: ParsedBoard) -> Iterator[Fault]:
    document = parsed.checker.document
    if " #" not in document.text:
        return
    hashed = tuple(fold(name) for name in parsed.board.players if "#" in name)
    line, counted_to = 1, 0
    keys = "|".join(("name", "game", "side", "owner", *parsed.board.referee.wording))
    for match in re.finditer(_CUT_NAME.format(keys), document.text):
        whole = fold(f"{match[2]}#{match[3]}")
        if match[1].lower() != "owner" or whole.startswith(hashed):
            line += document.text.count("\n", counted_to, counted_to := match.start())
            told = "a # starts a comment; put text that has one in quotes"
            column = match.end(2) - match.start() + 1
            yield Fault(f"{told}, or a space after the #", document.file, line, column, match[0])


def _lost_values(parsed: ParsedBoard) -> Iterator[Fault]:
    document = parsed.checker.document
    for pattern, told in _LOST_VALUES.items() if " #" in document.text else ():
        for match in re.finditer(pattern, document.text):
            line = document.text.count("\n", 0, match.start()) + 1
            yield Fault(f"a # starts a comment, so {told}", document.file, line, len(match[0]))
