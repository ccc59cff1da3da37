"""The files that an option such as -o must never write over."""

import os
import re
from typing import NamedTuple

from robotturn.archive.game import Game
from robotturn.archive.names import EXTENSIONS, SUPERSEDED, archived
from robotturn.formats.board.read import has_provinces, is_board
from robotturn.formats.text_files import decode, read_regular
from robotturn.formats.yaml.load import load
from robotturn.game.faults import Fault, Refused
from robotturn.game.words import listing

_SCRATCH = (".tmp", ".temp", ".new", ".out", ".part", ".orders")  # these name no format


class Kind(NamedTuple):
    """What a command writes."""

    what: str
    endings: tuple[str, ...]
    mark: bytes = b""  # a pattern for the start of such a file


BOARD = Kind("a board, in YAML", (".yaml", ".yml"))
ORDERS = Kind("an orders file, in YAML", (".yaml", ".yml", ".txt"), rb"kind\W+orders")
MAP = Kind("a picture", (".svg", ".png"), rb"<svg|PNG")
PAGE = Kind("a web page", (".html", ".htm"), rb"(?i)<html")


def ensure_named_as(path: str, kind: Kind) -> None:
    ending = os.path.splitext(path)[1].lower()
    if re.fullmatch(r"\.[a-z]{2,8}", ending) and ending not in (*kind.endings, *_SCRATCH):
        told = f"this writes {kind.what}, not {ending[1:].upper()}"
        raise Refused(Fault(f"{told}; end the name in {listing(kind.endings[:2], 'or')}", path))
    if os.path.basename(os.path.realpath(path)).lower() == "host.yaml":
        raise Refused(Fault("this name is for the host's settings; name another file", path))


def ensure_replaceable(path: str, kind: Kind) -> None:
    """Only by its like. The name is taken on trust, unless the file has keys of its own."""
    if not os.path.isfile(path):
        return
    with open(path, "rb") as stream:
        start = stream.read(4096).replace(b"\0", b"")
    is_named_so = path.lower().endswith(kind.endings[:2]) and not re.search(rb"\w\"?:\s", start)
    if start.strip() and not re.search(kind.mark, start) and not is_named_so:
        told = f"this is not {kind.what.partition(',')[0]}, and would be lost; name another file"
        raise Refused(Fault(told, path))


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
