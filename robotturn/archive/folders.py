"""Lists the turns in files and folder trees, by their names alone."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from robotturn.archive.names import EXTENSIONS, SUPERSEDED, TurnFiles, natural, stem_of
from robotturn.formats.board.read import has_provinces
from robotturn.formats.text_files import cause
from robotturn.game.faults import Fault, Refused

_PACKED = (".zip", ".7z", ".rar", ".tar", ".tgz", ".gz")
_BACKUPS = (".bak", ".old", ".orig", "~")
_GLANCE = 1 << 16  # bytes


class PassedOver(NamedTuple):
    """A file that looks like a board or may hold some, and is no turn."""

    file: str
    why: str
    is_expected: bool = False
    copy: str | None = None  # the archive's, which stands for it


class Found(NamedTuple):
    turns: list[TurnFiles]  # each once, in order of path
    other_files: list[str]


def find_turns(paths: Sequence[str]) -> Found:
    if missing := [path for path in paths if not os.path.lexists(path)]:
        raise Refused(*(Fault("there is no such file or folder", path) for path in missing))
    # Real paths, so that a loop of links ends and no folder is searched twice.
    seen: set[str] = set()
    folders = [found for path in paths if os.path.isdir(path) for found in _in_tree(path, seen)]
    named = {}
    for path in paths:
        is_searched = os.path.realpath(os.path.dirname(path)) in seen and _is_read(path)
        if not os.path.isdir(path) and not is_searched:
            turn = turn_of(path)
            named[_identity(turn.file)] = turn
    turns = [*(turn for found in folders for turn in found.turns), *named.values()]
    others = (file for found in folders for file in found.other_files)
    return Found(_by_path(turns), [f for f in others if not named or _identity(f) not in named])


def beside(folder: str, named: Sequence[TurnFiles] = ()) -> Found:
    """In this folder only. `named` are in it, and count whatever their names end in."""
    turns, others = _in_folder(folder)[0]
    own = {os.path.basename(turn.file): turn for turn in (*turns, *named)}
    return Found(_by_path(own.values()), [f for f in others if os.path.basename(f) not in own])


def stray_boards(files: Iterable[str]) -> Iterator[PassedOver]:
    """Those of the other files that a moderator may have meant."""
    for file in files:
        name = os.path.basename(file).lower()
        if name.endswith(".board"):  # the host's copy of what it reported
            continue
        if name.endswith(_PACKED):
            yield PassedOver(file, "a packed file is not searched; unpack it")
        elif name.endswith(".yaml.txt") or (os.path.isfile(file) and _starts_like_a_board(file)):
            is_backup = name.endswith(_BACKUPS)
            why = (
                "a backup" if is_backup else "only a name that ends in .yaml, .yml or .json is read"
            )
            yield PassedOver(file, why, is_expected=is_backup)


def turn_of(path: str) -> TurnFiles:
    """The turn that one file belongs to."""
    folder, file = os.path.split(path)
    stem, _ = _split(file)
    nearby = [stem + kind + end for kind in ("", ".orders", ".record") for end in EXTENSIONS]
    there = [name for name in nearby if os.path.lexists(os.path.join(folder, name))]
    turns = _grouped(folder, there if file in there else [*there, file])
    return next(turn for turn in turns if os.path.join(folder, file) in turn)


def _in_tree(top: str, seen: set[str]) -> Iterator[Found]:
    waiting = [top]
    linked: list[str] = []
    while waiting or linked:
        # Links come last, so that a folder is reported under its own name where it can be.
        folder = (waiting or linked).pop()
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        found, below = _in_folder(folder)
        for path in below:
            (linked if os.path.islink(path) else waiting).append(path)
        yield found


def _in_folder(folder: str) -> tuple[Found, list[str]]:
    """Also the folders in it."""
    try:
        names = sorted(os.listdir(folder or "."))
    except OSError as error:
        return Found([TurnFiles(folder, trouble=f"cannot be read: {cause(error)}")], []), []
    files, others, folders = [], [], []
    for name in names:
        path = os.path.join(folder, name)
        if name.startswith(".") or name == SUPERSEDED:
            continue
        if os.path.isdir(path):
            folders.append(path)
        elif _is_read(name):
            files.append(name)
        else:
            others.append(path)
    return Found(_grouped(folder, files), others), folders


def _is_read(path: str) -> bool:
    return path.lower().endswith(EXTENSIONS) and not os.path.basename(path).startswith(".")


def _identity(path: str) -> tuple[str, str]:
    return os.path.realpath(os.path.dirname(path)), os.path.basename(path)


def _by_path(turns: Iterable[TurnFiles]) -> list[TurnFiles]:
    """A folder's turns stay together."""
    return sorted(
        turns, key=lambda turn: (natural(turn.folder), turn.folder, natural(stem_of(turn.file)))
    )


def _starts_like_a_board(file: str) -> bool:
    try:
        with open(file, "rb") as stream:
            start = stream.read(_GLANCE)
    except OSError:
        return False
    text = start.replace(b"\0", b"").decode("ascii", "ignore")  # the keys, in any encoding
    return has_provinces(text) and "players" in text.lower()


def _split(file: str) -> tuple[str, str]:
    stem = os.path.splitext(file)[0]
    inner, part = os.path.splitext(stem)
    return (inner, part[1:]) if part in (".orders", ".record") else (stem, "board")


def _grouped(folder: str, files: list[str]) -> list[TurnFiles]:
    groups: dict[str, dict[str, str]] = {}
    spare = []
    for file in sorted(files, key=lambda name: not name.endswith(".yaml")):
        stem, part = _split(file)
        path = os.path.join(folder, file)
        if groups.setdefault(stem, {}).setdefault(part, path) != path:
            spare.append({part: path})
    return [TurnFiles(**group) for group in (*groups.values(), *spare)]
