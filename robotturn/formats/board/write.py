"""Writes a board for people to read and edit: a line a player, a line a province."""

import re
from typing import Any

from robotturn.formats.board.read import parse_board
from robotturn.formats.fields import Quoted
from robotturn.formats.text_files import as_saved, encoding_of
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import AsTyped, Inline, dump
from robotturn.game.board import FORMAT, Board, Notes, Player, Province, Rules, one_way_borders
from robotturn.game.digest import off_default
from robotturn.game.faults import if_readable
from robotturn.game.personalities import Personality, nearest_type

_PLAYER_KEYS = (
    "personality",
    "stand_in",
    "effectiveness",
    "email",
    "password",
    "eliminated_by",
    "resigned",
)
_HOLDINGS = ("population", "workers", "missiles", "victory_points", "defence", "aim")


def board_bytes(board: Board) -> bytes:
    content: dict[str, Any] = {"format": FORMAT, **off_default(board, ("game",))}
    content |= {"variant": board.variant, "turn": board.turn, "seed": board.seed}
    content |= off_default(board, ("turn_limit",))
    if board.result:
        content["result"] = {"winner": board.result.winner or "none", "reason": board.result.reason}
    content |= _notes(board.notes)
    optional = {
        "referee": {key: value for key, value in board.referee._asdict().items() if value},
        "rules": off_default(board.rules, Rules._fields),
        "personalities": {name: _custom(custom) for name, custom in board.personalities.items()},
        "one_way": one_way_borders(board.provinces),
    }
    content |= {key: value for key, value in optional.items() if value}
    content["players"] = {name: _player(board, player) for name, player in board.players.items()}
    content["provinces"] = {number: _province(p) for number, p in board.provinces.items()}
    return dump(content)


def with_turn(typed: bytes, board: Board) -> bytes:
    """The typed board with its turn set to this one's, comments and all where its layout allows."""
    line = f"turn: {board.turn}"
    text, ending = as_saved(typed)
    edited, found = re.subn(r"(?i)(?<![^\r\n\ufeff])turn *: *[^\s#]+", line, text, count=1)
    edited = edited if found else re.sub("^\ufeff?", rf"\g<0>{line}{ending}", text, count=1)
    data = edited.encode(encoding_of(typed), "surrogateescape")
    is_sound = if_readable(lambda: parse_board(load(data, "")).board) == board
    return data if is_sound else board_bytes(board)


def _player(board: Board, player: Player) -> Inline:
    content = Inline(kind=player.kind)
    if player.side != player.name:
        content["side"] = player.side
    content.update(off_default(player, ("home", "capital")))
    if board.has_head(player):
        content["head"] = player.head or "none"
    content.update(off_default(player, _PLAYER_KEYS), **_notes(player.notes))
    return content


def _province(province: Province) -> Inline:
    content = Inline(off_default(province, ("name", "owner")))
    content.update(neighbours=province.neighbours, armies=province.armies)
    content.update(off_default(province, _HOLDINGS))
    if province.at:
        content["at"] = [int(part) if part == int(part) else part for part in province.at]
    content.update(_notes(province.notes))
    return content


def _custom(custom: Personality) -> Inline:
    base, differing = nearest_type(custom)
    return Inline(base=base, **differing)


def _notes(notes: Notes) -> dict[str, Any]:
    return {key: _note(value) for key, value in notes}


def _note(value: Any) -> Any:
    if isinstance(value, dict):
        return {_note(key): _note(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_note(part) for part in value]
    return value if isinstance(value, Quoted) else AsTyped(value)
