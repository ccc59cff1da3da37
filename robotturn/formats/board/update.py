"""Makes a typed board into another one, so that only the changed values differ."""

import re
from typing import Any

from yaml import YAMLError

from robotturn.formats.board.read import ParsedBoard, parse_board
from robotturn.formats.text_files import as_saved, encoding_of
from robotturn.formats.yaml.edit import Editor
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board, Rules
from robotturn.game.changes import Change, changes
from robotturn.game.digest import digest
from robotturn.game.faults import Refused

# A value that others take over by an anchor changes for them too, and a further round mends those.
_ROUNDS = 4
_TOP = ("turn", "result", *Rules._fields)
_PUNCTUATION = r"([][{},:#\n])"
_NOTHING = {"owner": "neutral", "name": None, "email": None}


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
