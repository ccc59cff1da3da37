"""Reading a file's bytes, and the text in them, however an editor saved it."""

import codecs
import os
import re
from typing import BinaryIO

from robotturn.game.faults import Fault, Refused

MAX_BYTES = 16 * 1024 * 1024

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PACKED = (b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b\x08", b"7z\xbc\xaf", b"Rar!\x1a")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls and .doc, and any workbook with a password
_OFFICE = (".docx", ".odt", ".xlsx", ".ods", ".pages", ".numbers")  # these are zips too
_INVISIBLE = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u2007": " ", "\u202f": " "}


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, path)
    except OSError as error:
        raise Refused(Fault(f"cannot be read: {cause(error)}", path)) from None


def read_regular(path: str) -> bytes:
    """As read_bytes, for a file that nobody named: a pipe among them would block for ever."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise Refused(Fault("cannot be read: it is not a regular file", path))
    return read_bytes(path)


def read_stream(stream: BinaryIO, file: str) -> bytes:
    # Asking for the whole limit at once would allocate it for every small file.
    data = stream.read(1 << 16)
    if len(data) == 1 << 16:
        data += stream.read(MAX_BYTES + 1 - len(data))
    if len(data) > MAX_BYTES:
        raise Refused(Fault("the file is over the limit of 16 MB", file, 1, 1))
    return data


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def decode(data: bytes, file: str) -> tuple[str, list[Fault]]:
    """The tidied text, and a warning if its encoding had to be inferred."""
    if data.startswith(_PACKED):
        message = "this is a zip or another packed file; unpack it"
        if file.lower().endswith(_OFFICE):
            message = "this is an office program's file; save text as text, a sheet as CSV or .xlsx"
        raise Refused(Fault(message, file, 1, 1))
    if data.startswith(_OLD_OFFICE):
        message = "this is an old or locked office file; save text as text, a sheet as CSV or .xlsx"
        raise Refused(Fault(message, file, 1, 1))
    if data.startswith(b"{\\rtf"):
        raise Refused(Fault("this is rich text; save it as plain text", file, 1, 1))
    encoding = wide_encoding(data) or "utf-8"
    try:
        return tidy(data.decode(encoding)), []
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
    place = file, before.count("\n") + 1, len(before) - before.rfind("\n")
    data = data.replace(codecs.BOM_UTF8, b"")
    if encoding != "utf-8" or b"\0" in data:
        raise Refused(Fault("this is not text, or it is damaged; save it as UTF-8", *place))
    if _has_utf8(data):
        raise Refused(Fault("the file mixes UTF-8 with another encoding; retype this", *place))
    warning = Fault("not UTF-8, so read as Windows-1252; check accented names", *place)
    return tidy(data.decode("cp1252", "replace")), [warning]


def tidy(text: str) -> str:
    """One kind of line end, one kind of space and one spelling of each accent."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        from unicodedata import normalize

        for character, plain in _INVISIBLE.items():
            text = text.replace(character, plain)
        # No file can hold half a character. A long run of accents takes quadratic time.
        pieces = re.split(
            r"((?<![^\0-\x7f])[^\0-\x7f]{500,})", re.sub(r"[\ud800-\udfff]", "\ufffd", text)
        )
        pieces[1::2] = (
            re.sub(r"(?s).{1,50}", lambda m: normalize("NFC", m[0]), run) for run in pieces[1::2]
        )
        pieces[::2] = (normalize("NFC", piece) for piece in pieces[::2])
        text = "".join(pieces)
    return text.removesuffix("\x1a")


def as_saved(data: bytes) -> tuple[str, str]:
    """The text untidied, with what Windows-1252 lacks escaped, and its line end."""
    text = data.decode(encoding_of(data), "surrogateescape")
    ending = re.search(r"\r*\n|\r", text)
    return text, ending[0] if ending else "\n"


def encoding_of(data: bytes) -> str:
    """As `decode` takes it."""
    is_utf8 = data.decode("utf-8", "ignore").encode() == data
    return wide_encoding(data) or ("utf-8" if is_utf8 else "cp1252")


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, in which not even ASCII can be found by its bytes."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 4 and data[1] == data[3] == 0 and data[0]:
        return "utf-16-le"
    if len(data) >= 4 and data[0] == data[2] == 0 and data[1]:
        return "utf-16-be"
    return None


def _has_utf8(data: bytes) -> bool:
    """Whether there are UTF-8 Latin letters, which Windows-1252 would turn into other names."""
    return re.search(rb"\xc3[\x80-\xbf]", data) is not None
