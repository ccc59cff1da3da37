"""Finding the turns in files and folder trees."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotturn.archive.paths import EXTENSIONS, SUPERSEDED
from robotturn.formats.text_files import cause
from robotturn.game.faults import Fault, Refused


class TurnFiles(NamedTuple):
    """Paths, or None for what is not there. `trouble` is why a folder cannot be searched."""

    board: str | None = None
    orders: str | None = None
    record: str | None = None
    trouble: str | None = None

    @property
    def file(self) -> str:
        return self.board or self.orders or self.record or ""


def find_turns(paths: Sequence[str]) -> list[TurnFiles]:
    """Each turn once, in order of path."""
    if missing := [path for path in paths if not os.path.lexists(path)]:
        raise Refused(*(Fault("there is no such file or folder", path) for path in missing))
    # Real paths, so that a loop of links ends and no folder is searched twice.
    seen: set[str] = set()
    turns = [turn for path in paths if os.path.isdir(path) for turn in _in_tree(path, seen)]
    named = {}
    for path in paths:
        folder = os.path.realpath(os.path.dirname(path))
        if not os.path.isdir(path) and folder not in seen:
            turn = turn_of(path)
            named[folder, os.path.basename(turn.file)] = turn
    return sorted([*turns, *named.values()], key=lambda turn: turn.file.split(os.sep))


def turn_of(path: str) -> TurnFiles:
    """The turn that one file belongs to."""
    folder, file = os.path.split(path)
    stem, _ = _split(file)
    nearby = [stem + kind + end for kind in ("", ".orders", ".record") for end in EXTENSIONS]
    there = [name for name in nearby if os.path.lexists(os.path.join(folder, name))]
    turns = _grouped(folder, there if file in there else [*there, file])
    return next(turn for turn in turns if os.path.join(folder, file) in turn)


def _in_tree(top: str, seen: set[str]) -> Iterator[TurnFiles]:
    waiting = [top]
    linked: list[str] = []
    while waiting or linked:
        # Links come last, so that a folder is reported under its own name where it can be.
        folder = (waiting or linked).pop()
        if (real := os.path.realpath(folder)) in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(folder) as scan:
                entries = sorted(scan, key=lambda entry: entry.name)
        except OSError as error:
            yield TurnFiles(folder, trouble=f"cannot be read: {cause(error)}")
            continue
        files = []
        for entry in entries:
            if entry.name.startswith(".") or entry.name == SUPERSEDED:
                continue
            if not entry.is_symlink() and entry.is_dir():
                waiting.append(entry.path)
            elif entry.is_symlink() and os.path.isdir(entry.path):
                linked.append(entry.path)
            elif entry.name.lower().endswith(EXTENSIONS):
                files.append(entry.name)
        yield from _grouped(folder, files)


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
