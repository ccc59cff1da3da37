"""The names of one game's files."""

import os
import re
from typing import NamedTuple

EXTENSIONS = (".yaml", ".yml", ".json")
SUPERSEDED = "superseded"

_ARCHIVED = r"(?s)(?P<name>.*)-(?P<turn>\d{3}|[1-9]\d{3,6})(?P<part>\.orders|\.record)?\.yaml"


class GamePaths(NamedTuple):
    folder: str
    name: str

    @classmethod
    def of(cls, board_path: str, turn: int) -> "GamePaths":
        folder, file = os.path.split(board_path)
        return cls(folder, os.path.splitext(file)[0].removesuffix(f"-{turn:03}"))

    def stem(self, turn: int) -> str:
        return os.path.join(self.folder, f"{self.name}-{turn:03}")

    def board(self, turn: int) -> str:
        return f"{self.stem(turn)}.yaml"

    def orders(self, turn: int) -> str:
        return f"{self.stem(turn)}.orders.yaml"

    def record(self, turn: int) -> str:
        return f"{self.stem(turn)}.record.yaml"

    def working_copies(self) -> list[str]:
        """The names that the game's unnumbered board may have."""
        return [os.path.join(self.folder, self.name + extension) for extension in EXTENSIONS]

    def files(self) -> "list[Archived]":
        """The archive's. A folder that cannot be listed has none."""
        try:
            found = filter(None, map(archived, os.listdir(self.folder or ".")))
        except OSError:
            return []
        return [file for file in found if file.name == self.name]

    def after(self, turn: int) -> list[str]:
        """The files of all later turns, latest first."""
        later = [(f.turn, f.part, f.file) for f in self.files() if f.turn > turn]
        return [os.path.join(self.folder, file) for *_, file in sorted(later, reverse=True)]


class Archived(NamedTuple):
    file: str
    name: str
    turn: int
    part: str  # "", ".orders" or ".record"


def archived(file: str) -> Archived | None:
    """What a file's name says, if it has the form of the archive's."""
    match = re.fullmatch(_ARCHIVED, file)
    return match and Archived(file, match["name"], int(match["turn"]), match["part"] or "")


def same_file(one: str, other: str) -> bool:
    try:
        return os.path.samefile(one, other)
    except OSError:
        return False
