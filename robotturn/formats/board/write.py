"""Writes a board for people to read and edit: anew, with a line a player and a line a province, or
over a typed one, so that only the changed values differ."""

import re
from typing import Any

from yaml import YAMLError

from robotturn.formats.board.read import ParsedBoard, parse_board
from robotturn.formats.fields import Quoted
from robotturn.formats.text_files import as_saved, encoding_of
from robotturn.formats.yaml.edit import Editor
from robotturn.formats.yaml.load import load
from robotturn.formats.yaml.write import AsTyped, Inline, dump
from robotturn.game.board import FORMAT, Board, Notes, Player, Province, Rules, one_way_borders
from robotturn.game.changes import Change, changes
from robotturn.game.digest import digest, off_default
from robotturn.game.faults import Refused, if_readable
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

# A value that others take over by an anchor changes for them too, and a further round mends those.
_ROUNDS = 4
_TOP = ("turn", "result", *Rules._fields)
_PUNCTUATION = r"([][{},:#\n])"
_NOTHING = {"owner": "neutral", "name": None, "email": None}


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


def updated(data: bytes, wanted: Board, turn: int) -> bytes | None:
    """`turn` is for a board that names none. None if the layout defeats it."""
    for _ in range(_ROUNDS):
        try:
            document = load(data, "")
            parsed = parse_board(document, None if document.get("turn") else turn)
        except Refused:
            return None
        due = list(changes(parsed.board, wanted, with_secrets=True))
        if not due:
            return data if digest(parsed.board) == digest(wanted) else None
        if any(c.key is None or (c.subject is None and c.key not in _TOP) for c in due):
            return None
        # A head that may be left out on turn 1 must be given from then on.
        robots = (wanted.players[name] for name in parsed.players.heads_left_out)
        due += (Change(r.name, "head", None, r.head) for r in robots if wanted.has_head(r))
        heads = (r.head for r in wanted.robots() if wanted.has_head(r))
        due += (
            Change(head, "armies", 0, wanted.provinces[head].armies)
            for head in heads
            if head in parsed.provinces.without_armies
        )
        try:
            data = _encoded(data, _edited(parsed, due, encoding_of(data)))
        except YAMLError:
            return None
    return None


def _edited(parsed: ParsedBoard, due: list[Change], encoding: str) -> Editor:
    editor = Editor(parsed.checker.document.text, encoding)
    values: dict[int | str | None, dict[str, Any]] = {}
    for subject, key, _, new in due:
        if key == "result" and new:
            new = {"winner": new.winner or "none", "reason": new.reason}
        values.setdefault(subject, {})[key or ""] = (
            _NOTHING.get(key or "", "none") if new is None else new
        )
    _set_top(editor, values.pop(None, {}))
    paths: dict[Any, Any] = {**parsed.provinces.paths, **parsed.players.paths}
    sections = {
        name: node.entries() for name in ("players", "provinces") if (node := editor.root.get(name))
    }
    for subject, keys in values.items():
        section, entry = paths[subject]
        if found := sections.get(section, {}).get(entry):
            usual = {"side": subject, "stand_in": "none", "resigned": False}
            editor.set(found[1], keys, [key for key in usual if keys.get(key) == usual[key]])
    return editor


def _set_top(editor: Editor, values: dict[str, Any]) -> None:
    rules = {key: values.pop(key) for key in Rules._fields if key in values}
    typed = editor.root.get("rules")
    if typed and typed.kind != "scalar":
        editor.set(typed, rules)
    elif rules:
        values["rules"] = rules
    editor.set(editor.root, values)


def _encoded(data: bytes, editor: Editor) -> bytes:
    """In the file's own encoding and line ends, with all that is untouched byte for byte."""
    saved, ending = as_saved(data)
    pieces = re.split(r"(\r\r\n|\r\n|\r|\n)", saved)
    lines = zip(pieces[::2], [*pieces[1::2], ""], editor.lines, editor.edited(), strict=False)
    text = "".join(
        (typed if new == old else _as_typed(typed, old, new).replace("\n", ending)) + end
        for typed, end, old, new in lines
        if new is not None
    )
    return text.encode(editor.encoding, "surrogateescape")


def _as_typed(typed: str, old: str, new: str) -> str:
    """`old` is the typed line, tidied. Each part of it that is still in `new` is put back."""
    mark = "\ufeff" * typed.startswith("\ufeff")
    tidied, own = (re.split(_PUNCTUATION, line) for line in (old, typed.removeprefix(mark)))
    parts = dict(zip(tidied, own, strict=False))
    return mark + "".join(parts.get(part, part) for part in re.split(_PUNCTUATION, new))
