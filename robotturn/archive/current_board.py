"""Which files are boards, which of a folder's is current, and which must not be written over."""

import os
import re

from robotturn.archive.paths import EXTENSIONS, SUPERSEDED, GamePaths, archived
from robotturn.formats import fields
from robotturn.formats.board.read import is_board
from robotturn.formats.text_files import cause, decode, read_regular
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import MAX_COUNT
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing


def current_board(folder: str) -> str:
    """The board with the highest turn, a working copy before the archive's."""
    ranked: dict[str, tuple[int, bool]] = {}
    games = set()
    for path in _candidates(folder):
        if document := _board_document(path):
            turn = _turn(document)
            named = archived(os.path.basename(path))
            is_copy = not named or turn not in (None, named.turn)
            # A working copy with no turn that can be read may be the latest: it is not passed over.
            ranked[path] = turn or (named.turn if named else MAX_COUNT + 1), is_copy
            if isinstance(game := document.get("game"), str):
                games.add(game)
    if not ranked:
        raise Refused(Fault("there is no board in this folder", folder))
    best = [path for path, rank in ranked.items() if rank == max(ranked.values())]
    if len(games) > 1 or len(best) > 1:
        names = listing(map(os.path.basename, ranked if len(games) > 1 else best), "or")
        what = "more than one game" if len(games) > 1 else "two boards for the same turn"
        raise Refused(Fault(f"this folder holds {what}; name the board: {names}", folder))
    return best[0]


def _candidates(folder: str) -> list[str]:
    """All that could be the latest board; of each archive's, only the last."""
    try:
        files = sorted(os.listdir(folder))
    except OSError as error:
        raise Refused(Fault(f"cannot be read: {cause(error)}", folder)) from None
    last: dict[str, tuple[int, str]] = {}
    others = []
    for file in files:
        if named := archived(file):
            if not named.part:
                last[named.name] = max(last.get(named.name, (0, "")), (named.turn, file))
        elif file.lower().endswith(EXTENSIONS) and not file.startswith("."):
            others.append(file)
    return [os.path.join(folder, file) for file in (*others, *(f for _, f in last.values()))]


def _board_document(path: str) -> Document | None:
    """A board that is broken is refused: an older one must not be played in its place."""
    if not os.path.isfile(path):
        return None
    named = archived(os.path.basename(path))
    try:
        document = load(read_regular(path), path)
    except Refused:
        if named or holds_board(path):
            raise
        return None
    return document if named or is_board(document) else None


def _turn(document: Document) -> int | None:
    try:
        return fields.positive(document.get("turn") or "")
    except fields.InvalidValue:
        return None


def holds_board(path: str) -> bool:
    """Also a broken one. What cannot be read at all is given the benefit of the doubt."""
    if not os.path.isfile(path):
        return False
    try:
        data = read_regular(path)
    except Refused:
        return path.lower().endswith(EXTENSIONS)
    try:
        return is_board(load(data, path))
    except Refused:
        try:
            text = decode(data, path)[0]
        except Refused:
            text = data.decode("latin-1")
        return (
            re.search(r'(?mi)^[ \t]*provinces *:(\s*$|\s*[\[{#])|"provinces" *:', text) is not None
        )


def ensure_free(path: str, paths: GamePaths | None = None) -> None:
    """Refuses a path that holds a board or a file of an archive, or that `paths` will need."""
    real = os.path.realpath(path)
    folder, file = os.path.split(real)
    named = archived(file)
    if holds_board(real):
        raise Refused(Fault("this is a board, and is never written over; name another file", path))
    if not named:
        return
    is_kept = os.path.exists(real) and (
        named.part != ".orders"
        or os.path.exists(GamePaths(folder, named.name).board(named.turn))
        or os.path.basename(os.path.dirname(folder)) == SUPERSEDED
    )
    if is_kept or (paths and (os.path.realpath(paths.folder), paths.name) == (folder, named.name)):
        raise Refused(Fault("this name belongs to the archive; name another file", path))
