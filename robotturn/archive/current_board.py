"""Which board a game's folder stands for."""

import os
import shlex
from collections.abc import Sequence
from functools import partial
from itertools import islice

from robotturn.archive.game import Game
from robotturn.archive.names import EXTENSIONS, SUPERSEDED, archived, is_copy_of, natural
from robotturn.archive.safe_write import holds_board
from robotturn.formats import fields
from robotturn.formats.board.read import is_board
from robotturn.formats.text_files import cause, read_regular
from robotturn.formats.yaml.load import Document, load
from robotturn.game.board import MAX_COUNT
from robotturn.game.faults import Fault, Refused, if_readable
from robotturn.game.words import listing, nearest, quoted

_NO_TURN = MAX_COUNT + 1


def current_board(folder: str, asked: int | None = None, takes_old: bool = False) -> str:
    """The board with the highest turn, a working copy before the archive's. For a turn that is
    asked for: a working copy that has that turn or none, else the archive's, if it has one.
    With `takes_old`, a board that was kept by hand may leave its turn to its name."""
    ranked: dict[str, tuple[int, bool]] = {}
    games = set()
    for path in _candidates(folder):
        if document := _board_document(path):
            turn = _turn(document)
            named = archived(path)
            if takes_old and not (turn or named):
                from robotturn.archive.kept_boards import turn_by_name

                turn = turn_by_name(document)
            is_copy = not named or turn not in (None, named.turn)
            # A working copy with no turn that can be read may be the latest: it is not passed over.
            ranked[path] = turn or (named.turn if named else _NO_TURN), is_copy
            if isinstance(game := document.get("game"), str):
                games.add(game)
    if not ranked:
        renamed = (file for file in _files_in(folder) if file.lower().endswith(".yaml.txt"))
        hint = next((f"; take .txt off the name of {file}" for file in renamed), "")
        if not hint and has_yaml(folder):
            hint = "; restore it, or if this is no game, keep it apart from your games"
        raise Refused(Fault(f"there is no board in this folder{hint}", folder))
    wanted = max(ranked.values())
    if asked and wanted[0] != _NO_TURN and len(games) < 2:
        if (asked, True) in ranked.values():
            wanted = asked, True
        elif found := _archived_turn(asked, ranked):
            ranked = dict.fromkeys(found, wanted)
    best = [path for path, rank in ranked.items() if rank == wanted]
    if len(games) > 1 or len(best) > 1:
        names = listing(map(os.path.basename, ranked if len(games) > 1 else best), "or")
        what = "boards with no turn" if wanted[0] == _NO_TURN else "two boards for the same turn"
        what = "more than one game" if len(games) > 1 else what
        raise Refused(Fault(f"this folder holds {what}; name the board: {names}", folder))
    if ranked[best[0]][1]:
        ensure_it_is_no_copy(best[0], wanted[0])
        _ensure_no_edit_is_hidden(best[0], wanted[0])
    return best[0]


def games_in(folder: str) -> tuple[list[str], list[str]]:
    """The folders in it that are games, and the others."""
    names = (name for name in _files_in(folder) if name != SUPERSEDED and name[0] != ".")
    below = sorted(filter(os.path.isdir, (os.path.join(folder, n) for n in names)), key=natural)
    games = list(filter(is_a_game, below))
    return games, [path for path in below if path not in games]


def is_a_game(folder: str) -> bool:
    """Or is meant as one, so that its trouble gets told."""
    try:
        files = [file for file in _files_in(folder) if file[0] != "."]
    except Refused:
        return True
    boards = (file for file in files if file.lower().endswith((*EXTENSIONS, ".yaml.txt")))
    is_archive = any(named.part != ".orders" for named in filter(None, map(archived, files)))
    return is_archive or any(holds_board(os.path.join(folder, file)) for file in boards)


def has_yaml(folder: str) -> bool:
    return bool(_candidates(folder))


def copies_among(folders: Sequence[str]) -> dict[str, list[str]]:
    """For each folder, the others that hold the same game, even one that is broken or over."""
    marks = {folder: if_readable(partial(_marks, folder)) or set() for folder in folders}
    return {one: [f for f in folders if f != one and marks[f] & marks[one]] for one in folders}


def _marks(folder: str) -> set[str | bytes]:
    """A copy has the game's name, or the first board of its archive."""
    kept = (f.file for f in map(archived, _files_in(folder)) if f and not f.part)
    firsts = (read_regular(os.path.join(folder, file)) for file in islice(kept, 1))
    return {*game_names(folder), *firsts}


def game_names(folder: str) -> set[str]:
    """As its latest boards give them, faulty or not."""
    paths = if_readable(partial(_candidates, folder)) or ()
    boards = (if_readable(partial(_board_document, path)) for path in paths)
    return {str(name) for board in boards if board and (name := board.get("game"))}


def ensure_it_is_no_copy(path: str, turn: int) -> None:
    """It would start an archive of its own, in which the game's orders and heads are unknown."""
    folder, file = os.path.split(path)
    files = (
        os.path.join(folder, other) for other in _files_in(folder or ".") if is_copy_of(file, other)
    )
    original = next((each for each in files if each.lower().endswith(EXTENSIONS)), None)
    if original and not Game.of(path, turn).files():
        told = f"looks like a copy of {original}, and only one of the two can be played"
        cure = "Keep the right one under that name, and move the other out of the folder"
        raise Refused(Fault(f"{told}. {cure}", path))


def _ensure_no_edit_is_hidden(working_copy: str, number: int) -> None:
    """The edited board of an unplayed turn is the one that its orders were not made from."""
    game = Game.of(working_copy, number)
    kept = game.board_file(number)
    own, copy = game.turn_in(kept, number), game.turn_in(working_copy, number)
    data = if_readable(lambda: read_regular(kept))
    if own.files.record or data in (None, read_regular(working_copy)):
        return
    if if_readable(lambda: copy.is_planned) and not if_readable(lambda: own.is_planned):
        told = f"has been edited, but {working_copy} is at the same turn, and would be played"
        cure = f"To keep the edit, run: robotturn next {shlex.quote(kept)} --force"
        raise Refused(Fault(f"{told}. {cure}", kept))


def _archived_turn(turn: int, ranked: dict[str, tuple[int, bool]]) -> list[str]:
    paths = {Game.of(path, rank[0]).board_file(turn) for path, rank in ranked.items()}
    return sorted(filter(os.path.lexists, paths))


def missing_board(path: str) -> Refused:
    folder, typed = os.path.split(path)
    files = _files_in(folder or ".") if os.path.isdir(folder or ".") else []
    # The board of another turn is no slip of the fingers.
    files = [file for file in files if not archived(file)]
    near = next((f for f in files if f.startswith(f"{typed}.")), None) or nearest(typed, files)
    hint = f"; did you mean {quoted(os.path.join(folder, near), 200)}?" if near else ""
    return Refused(Fault(f"cannot be read: no such file or directory{hint}", path))


def _files_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        raise Refused(Fault(f"cannot be read: {cause(error)}", folder)) from None


def _candidates(folder: str) -> list[str]:
    """All that could be the latest board; of each archive's, only the last."""
    last: dict[str, tuple[int, str]] = {}
    others = []
    for file in _files_in(folder):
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
    try:
        document = load(read_regular(path), path)
    except Refused:
        if holds_board(path) or _has_a_boards_name(path):
            raise
        return None
    return document if is_board(document) or _has_a_boards_name(path) else None


def _has_a_boards_name(path: str) -> bool:
    """That of an archived board, or of an archive's working copy."""
    return bool(archived(path) or Game.of(path, 0).files())


def _turn(document: Document) -> int | None:
    try:
        return fields.positive(document.get("turn") or "")
    except fields.InvalidValue:
        return None
