"""The mails in files and folders: saved one by one, or in a Maildir or an mbox."""

import mmap
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache
from glob import glob
from itertools import accumulate
from typing import BinaryIO, NamedTuple

from robotturn.formats.text_files import MAX_BYTES, cause, decode, read_bytes, wide_encoding
from robotturn.game.faults import Fault, Refused

# The usual names of the junk and archive folders, for mailboxes that do not mark them.
FILED_AWAY = ("junk", "junk email", "junk e-mail", "spam", "bulk", "archive", "archives")

_HEADERS = re.compile(rb"(?:[A-Za-z][!-9;-~]*:[^\n]*(?:\n|$)(?:[ \t][^\n]*\n)*)+")
_MAIL_HEADER = re.compile(
    rb"(?mi)^(?:from|date|subject|message-id|mime-version|content-type|received|return-path):"
)
# The `mailbox` module takes any line that starts with From for a separator, even in a mail's
# text. Here a header must follow it.
_SEPARATOR = re.compile(
    rb"(?m)^From(?: [^\n]{0,500})?\r?\n(?=(?:>From [^\n]*\n)?[A-Za-z][!-9;-~]{0,80}:)"
)
_EMLX = re.compile(rb"(\d{1,10}) *\r?\n(?=[A-Za-z][!-9;-~]*:)")
_BACKUP = re.compile(r"(?i)#(.+)#|(.+?)(?:\.?~\d*~?|\.(?:bak|backup|orig|old|save|sw[op])\d*)")
_TRASHED = re.compile(r"[:!;]2,[A-Z]*[DT][A-Za-z]*$")  # a Maildir's flags; D is a draft
_EXPUNGED = re.compile(rb"(?mi)^(?:x-status: *[A-Z]*D|x-mozilla-status: *[0-9a-f]{3}[89a-f]\b)")
_LARGEST_MBOX = 200_000_000
_MOST_MAILS = 100_000
_BOM = b"\xef\xbb\xbf"


class Saved(NamedTuple):
    """One mail, or one text file."""

    file: str
    data: bytes
    line: int = 1
    is_mail: bool = True
    arrived: float | None = None  # by the mailbox's own account
    is_cut: bool = False
    folder: str | None = None  # the one that was named, where only a file's name gives its place


class NotRead(NamedTuple):
    fault: Fault
    is_only_a_warning: bool = False
    is_folder: bool = False


def saved_in(paths: Sequence[str]) -> Iterator[Saved | NotRead]:
    if missing := [path for path in paths if not os.path.exists(path)]:
        raise Refused(*(Fault("there is no such file or folder", path) for path in missing))
    copies = _backups_among(paths)  # as a shell's * names them
    for path in paths:
        if os.path.isdir(path):
            yield from _in_folder(path)
        elif path not in copies:
            yield from _live_mail(path)


def is_backup(file: str) -> bool:
    return bool(_BACKUP.fullmatch(os.path.basename(file)))


def _backups_among(files: Sequence[str]) -> set[str]:
    """Those whose originals are there too."""
    originals = {name for f in files if not is_backup(f) for name in (f, os.path.splitext(f)[0])}
    named = ((file, _BACKUP.fullmatch(os.path.basename(file))) for file in files)
    return {
        file
        for file, match in named
        if match and os.path.join(os.path.dirname(file), match[1] or match[2]) in originals
    }


def _in_folder(path: str) -> Iterator[Saved | NotRead]:
    files, folders = files_in(path)
    hidden = sorted(glob(".*/", root_dir=path))  # a Maildir's, as in .INBOX.Junk
    filed = (name for name in hidden if set(name[:-1].lower().split(".")) & set(FILED_AWAY))
    for folder in (*folders, *(os.path.join(path, name[:-1]) for name in filed)):
        told = "this folder is not read; name it too, if it holds orders"
        yield NotRead(Fault(told, folder), is_only_a_warning=True, is_folder=True)
    copies = _backups_among(files)
    for file in (file for file in files if file not in copies):
        if is_backup(file):
            yield NotRead(Fault("this looks like a backup, so it is not read; rename it", file))
        elif os.path.isfile(file):
            found = _live_mail(file)
            yield from (m._replace(folder=path) if isinstance(m, Saved) else m for m in found)
        else:
            yield NotRead(Fault("cannot be read: it is not a regular file", file))


def _live_mail(file: str) -> Iterator[Saved | NotRead]:
    """A mail program may leave a deleted mail where it was, and only mark it."""
    if not os.access(file, os.R_OK):
        raise Refused(Fault("you may not read this file, which may hold orders", file))
    for mail in _within_limits(file):
        if isinstance(mail, NotRead) or not _is_deleted(mail):
            yield mail
        elif b"orders for" in mail.data.lower():
            told = "this mail is marked as deleted or as a draft, so it gives no orders"
            yield NotRead(Fault(told, file, mail.line, 1), is_only_a_warning=True)


def _is_deleted(mail: Saved) -> bool:
    headers = _HEADERS.match(mail.data[:65536]) if mail.line > 1 else None  # in an mbox
    return bool(_TRASHED.search(mail.file) or (headers and _EXPUNGED.search(headers[0])))


def _within_limits(file: str) -> Iterator[Saved | NotRead]:
    """All the mails are held at once. To skip a whole mbox would lose everyone's orders."""
    with suppress(OSError):  # reading it reports that
        # With fewer bytes than the limit has mails, it need not be opened.
        if os.path.isfile(file) and (size := os.path.getsize(file)) > _MOST_MAILS:
            with open(file, "rb") as stream:
                is_mbox = _SEPARATOR.match(stream.read(4096).removeprefix(_BOM).lstrip())
                if is_mbox and (size > _LARGEST_MBOX or _has_too_many(stream)):
                    told = f"this mbox is over the limit of 200 MB and {_MOST_MAILS:,} mails"
                    raise Refused(Fault(f"{told}; save this turn's mails in another", file))
    return in_file(file)


def _has_too_many(stream: BinaryIO) -> bool:
    stream.seek(0)
    parts = iter(lambda: stream.read(1 << 20), b"")
    counts = (len(re.findall(rb"\nFrom\b[^\n]{0,500}\n[!-9;-~]{1,80}:", part)) for part in parts)
    return any(count >= _MOST_MAILS for count in accumulate(counts))


def files_in(folder: str) -> tuple[list[str], list[str]]:
    """Its files, and the folders that are passed over. Of a Maildir, cur/ and new/ are read;
    tmp/ has mail that is still arriving."""
    try:
        with os.scandir(folder) as scan:
            entries = sorted(
                (e.name, e.path, e.is_dir()) for e in scan if not e.name.startswith(".")
            )
    except OSError as error:
        raise Refused(Fault(f"cannot be read: {cause(error)}", folder)) from None
    files = [path for _, path, is_folder in entries if not is_folder]
    folders = {name: path for name, path, is_folder in entries if is_folder}
    if len(folders.keys() & {"cur", "new", "tmp"}) < 2:
        return files, list(folders.values())
    folders.pop("tmp", None)
    index = ("dovecot", "maildirsize", "maildirfolder", "subscriptions", "courier")
    files = [file for file in files if not os.path.basename(file).startswith(index)]
    for name in ("cur", "new"):
        files += files_in(folders.pop(name))[0] if name in folders else []
    return files, list(folders.values())


def in_file(file: str) -> Iterator[Saved | NotRead]:
    try:
        if os.path.isfile(file) and os.path.getsize(file) > MAX_BYTES:
            with (
                open(file, "rb") as stream,
                mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as whole,
            ):
                if _SEPARATOR.match(whole):
                    yield from _in_mbox(file, whole)
                    return
        yield from in_bytes(file, read_bytes(file))
    except Refused as refusal:
        yield from map(NotRead, refusal.faults)
    except OSError as error:
        yield NotRead(Fault(f"cannot be read: {cause(error)}", file))


@lru_cache(maxsize=256)
def time_of(date: str) -> float | None:
    try:
        parts = parsedate_tz(date[:200])
        return mktime_tz((*parts[:9], parts[9] or 0)) if parts else None
    except (ValueError, OverflowError, IndexError):
        return None


def in_bytes(file: str, data: bytes) -> Iterator[Saved | NotRead]:
    if wide_encoding(data):
        data = decode(data, file)[0].encode()
    data = data.removeprefix(_BOM).replace(b"\r\r\n", b"\n")
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    bare = data.lstrip()
    if _SEPARATOR.match(bare):
        yield from _in_mbox(file, bare)
    elif counted := _EMLX.match(bare):
        mail, size = bare[counted.end() :], int(counted[1])
        text, is_whole, notes = (
            mail.partition(b"<?xml") if b"<plist" in mail else (mail[:size], b"", b"")
        )
        stamp = re.search(rb"date-received</key>\s*<\w+>(\d{1,12})", notes)
        yield Saved(file, text, 2, True, stamp and int(stamp[1]), not is_whole and len(mail) < size)
    elif (headers := _HEADERS.match(bare[:65536])) and _MAIL_HEADER.search(headers[0]):
        delivered = re.match(r"(\d{9,11})\.(?:M(\d{1,6}))?", os.path.basename(file))
        arrived = delivered and int(delivered[1]) + int(delivered[2] or 0) / 1e6
        yield Saved(file, bare, arrived=arrived)
    else:
        yield Saved(file, data, is_mail=False)


def _in_mbox(file: str, data: bytes | mmap.mmap) -> Iterator[Saved | NotRead]:
    starts = [(match.start(), match.end()) for match in _SEPARATOR.finditer(data)]
    line = 1
    for (start, body), (end, _) in zip(starts, [*starts[1:], (len(data), 0)], strict=True):
        if end - body > MAX_BYTES:
            yield NotRead(Fault("this mail is over the limit of 16 MB", file, line, 1))
        else:
            stamp = re.search(rb"[A-Z]\w\w [A-Z]\w\w +\d+ \d+:\d.*", data[start:body])
            arrived = time_of(stamp[0].decode("latin-1")) if stamp else None
            mail = data[body:end].replace(b"\n>From ", b"\nFrom ")
            yield Saved(file, mail, line + 1, True, arrived)
        line += sum(
            data[at : min(at + MAX_BYTES, end)].count(b"\n") for at in range(start, end, MAX_BYTES)
        )
