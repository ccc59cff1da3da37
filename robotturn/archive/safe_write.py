"""Writing files whole or not at all, one run at a time, and never over one that must be kept."""

import os
import re
import stat
import sys
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from robotturn.archive.game import Game
from robotturn.archive.names import EXTENSIONS, HOST_SETTINGS, MENDING, SUPERSEDED, archived
from robotturn.formats.board.read import has_provinces, is_board
from robotturn.formats.text_files import cause, decode, read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.board import Board
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing

_PART = ".robotturn-part"
_ANYONE = 0o666
PRIVATE = 0o600
_WINDOWS_LOCK = ".robotturn-lock"
_SCRATCH = (".tmp", ".temp", ".new", ".out", ".part", ".orders")  # these name no format


class Busy(Exception):
    """Another run has the folder."""


@contextmanager
def locked(folder: str, waits: bool = True) -> Iterator[None]:
    """Waits for other runs in this folder, or raises Busy. The system drops the lock when its
    holder dies."""
    with ExitStack() as held:
        try:
            if sys.platform != "win32":
                import fcntl

                descriptor = os.open(folder or ".", os.O_RDONLY | os.O_DIRECTORY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
            elif os.path.isdir(folder or "."):
                from filelock import FileLock

                lock = FileLock(os.path.join(folder, _WINDOWS_LOCK), timeout=-1 if waits else 0)
                held.enter_context(lock)
        except OSError as error:
            # A missing folder is reported by whatever reads it; some network drives cannot lock.
            if not waits and isinstance(error, BlockingIOError | TimeoutError):
                raise Busy from None
        yield


def write_all(
    files: Mapping[str, bytes],
    supersede: Sequence[str],
    mode: int,
    written: list[str],
    stay: Container[str] = (),
) -> str | None:
    """Writes the files in order, after moving `supersede` aside; returns where those went.
    Those that `stay` are copied there, so that they are never missing. Nothing is moved or
    replaced until every new file is safely on the disk. `written` gains each file as it takes
    its place. None is more open than `mode`, except a working copy that stays."""
    staged: list[tuple[str, str, str]] = []
    copies: dict[str, str] = {}
    path = ""
    try:
        for path, data in files.items():
            if os.path.isdir(path):
                raise IsADirectoryError(0, "it is a folder")
            if os.path.exists(path) and not os.path.isfile(path):
                with open(path, "wb") as device:  # such as /dev/null, which must not be replaced
                    device.write(data)
                continue
            target = path if path in supersede and path not in stay else _behind_links(path)
            staged.append((part := _part(target, "new"), target, path))
            is_working_copy = path in stay and not archived(path)
            _stage(part, data, permissions(target, mode) & (_ANYONE if is_working_copy else mode))
        for path in filter(stay.__contains__, supersede):
            copies[path] = _part(path, "old")
            _stage(copies[path], read_regular(path), permissions(path) & mode)
        aside = _move_aside(supersede, copies, written) if supersede else None
        for part, target, path in staged:
            os.replace(part, target)
            written.append(path)
    except OSError as error:
        raise Refused(Fault(f"cannot be written: {cause(error)}", path)) from None
    finally:
        for part in (*(part for part, _, _ in staged), *copies.values()):
            with suppress(OSError):
                os.unlink(part)
    return aside


def sweep(game: Game) -> None:
    """Removes the half-written files of a run that was killed. The folder must be locked."""
    own = [path for copy in game.working_copies() for path in (copy, os.path.realpath(copy))]
    names = set(map(os.path.basename, own))
    for folder in set(map(os.path.dirname, own)):
        with suppress(OSError):
            for file in os.listdir(folder or "."):
                name = file[1:].rsplit(".", 2)[0]
                is_here = folder == game.folder
                is_own = name in names or (is_here and (archived(name) or name == MENDING))
                if file.endswith(_PART) and is_own:
                    os.unlink(os.path.join(folder, file))


def permissions(path: str, default: int = _ANYONE) -> int:
    """For a file made from this one."""
    try:
        return stat.S_IMODE(os.stat(path).st_mode) & _ANYONE | PRIVATE
    except OSError:
        return default


def guarded(mode: int, board: Board) -> int:
    """For files that may hold its seed or its passwords. A board that is shared with a group
    alone was set so on purpose."""
    has_secrets = board.seed or any(player.password for player in board.players.values())
    return PRIVATE if has_secrets and mode & stat.S_IRWXO else mode


def no_more_open_than(*paths: str) -> int:
    """For a file that is put somewhere else, where the umask counts too."""
    os.umask(umask := os.umask(0o077))
    mode = _ANYONE & ~umask | PRIVATE
    for path in paths:
        mode &= permissions(path)
    return mode


def make_folder(path: str) -> None:
    try:
        os.makedirs(path or ".", exist_ok=True)
    except OSError as error:
        raise Refused(Fault(f"the folder cannot be made: {cause(error)}", path)) from None


def _behind_links(path: str) -> str:
    """A link is followed, but never into the archive, where it would write over an old turn."""
    real = os.path.realpath(path)
    return path if archived(real) and os.path.basename(real) != os.path.basename(path) else real


def _part(path: str, label: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{label}{os.getpid()}{_PART}")


def _stage(part: str, data: bytes, mode: int) -> None:
    with open(part, "wb", opener=lambda path, flags: os.open(path, flags, mode)) as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if mode != _ANYONE:  # one that is taken from a file holds whatever the umask says
        with suppress(OSError):
            os.chmod(part, mode)


def _move_aside(paths: Sequence[str], copies: Mapping[str, str], written: list[str]) -> str:
    parent = os.path.join(os.path.dirname(paths[0]), SUPERSEDED)
    make_folder(parent)
    last = max((int(name) for name in os.listdir(parent) if name.isdecimal()), default=0)
    folder = os.path.join(parent, str(last + 1))
    os.mkdir(folder)
    for path in paths:
        os.rename(copies.get(path, path), moved := os.path.join(folder, os.path.basename(path)))
        written.append(moved)
    return folder


class Kind(NamedTuple):
    """What a command writes."""

    what: str
    endings: tuple[str, ...]
    mark: bytes = b""  # a pattern for the start of such a file

    def ensure_name_fits(self, path: str) -> None:
        ending = os.path.splitext(path)[1].lower()
        if re.fullmatch(r"\.[a-z]{2,8}", ending) and ending not in (*self.endings, *_SCRATCH):
            told = f"this writes {self.what}, not {ending[1:].upper()}"
            raise Refused(Fault(f"{told}; end the name in {listing(self.endings[:2], 'or')}", path))
        if os.path.basename(os.path.realpath(path)).lower() == HOST_SETTINGS:
            raise Refused(Fault("this name is for the host's settings; name another file", path))

    def ensure_may_replace(self, path: str) -> None:
        """Only its like. The name is taken on trust, unless the file has keys of its own."""
        if not os.path.isfile(path):
            return
        with open(path, "rb") as stream:
            start = stream.read(4096).replace(b"\0", b"")
        is_named_so = path.lower().endswith(self.endings[:2]) and not re.search(rb"\w\"?:\s", start)
        if start.strip() and not re.search(self.mark, start) and not is_named_so:
            told = f"this is not {self.what.partition(',')[0]}, and would be lost"
            raise Refused(Fault(f"{told}; name another file", path))


BOARD = Kind("a board, in YAML", (".yaml", ".yml"))
ORDERS = Kind("an orders file, in YAML", (".yaml", ".yml", ".txt"), rb"kind\W+orders")
MAP = Kind("a picture", (".svg", ".png"), rb"<svg|PNG")
PAGE = Kind("a web page", (".html", ".htm"), rb"(?i)<html")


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
        return has_provinces(text)


def ensure_free(path: str, game: Game | None = None) -> None:
    """Refuses a path that holds a board or a file of an archive, or that the game will need."""
    real = os.path.realpath(path)
    folder, file = os.path.split(real)
    named = archived(file)
    if holds_board(real):
        raise Refused(Fault("this is a board, and is never written over; name another file", path))
    if not named:
        return
    is_kept = os.path.exists(real) and (
        named.part != ".orders"
        or os.path.exists(Game(folder, named.name).board_file(named.turn))
        or os.path.basename(os.path.dirname(folder)) == SUPERSEDED
    )
    if is_kept or (game and (os.path.realpath(game.folder), game.name) == (folder, named.name)):
        raise Refused(Fault("this name belongs to the archive; name another file", path))
