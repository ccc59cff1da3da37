"""New mail in a folder, a Maildir or an mbox."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import chain, filterfalse, pairwise

from robotturn.formats.text_files import cause, read_regular
from robotturn.game.faults import Refused
from robotturn.mail.mailboxes import FILED_AWAY, NotRead, Saved, files_in, in_file, is_backup
from robotturn.mail.transport import Bookmark, Clues, Look, MailTrouble, NewMail, Progress

FILES = "files"


class LocalMailbox:
    """`index` is a file of what has been read, which may be long; `keep` writes it."""

    def __init__(self, path: str, index: str, keep: Callable[[dict[str, bytes]], None]) -> None:
        self.path = path
        self.index = index
        self.keep = keep

    def look(self, bookmarks: Mapping[str, Bookmark], clues: Clues) -> Look:
        try:
            own, filed = self._stamps(self.path), self._filed_away()
            stamps = own | filed
            listed = "\0".join((*stamps, *stamps.values())).encode(errors="replace")
            bookmark = Bookmark(sha256(listed).hexdigest())
            if bookmark == bookmarks.get(FILES):
                return
            known = self._known() if FILES in bookmarks else {}
            changed = (name for name, stamp in stamps.items() if known.get(name) != stamp)
            for name in filterfalse(is_backup, changed):
                for mail in _whole_mails(self.path + name, stamps[name]):
                    yield NewMail(mail, name in filed)
        except OSError as error:
            raise MailTrouble(f"{error.filename or self.path}: {cause(error)}") from None
        except Refused as refusal:
            raise MailTrouble(str(refusal)) from None
        yield Progress(FILES, bookmark)
        self.keep({self.index: json.dumps(stamps).encode()})

    def _stamps(self, folder: str) -> dict[str, str]:
        """Each file, with what changes when the file does."""
        if not os.path.isdir(folder):
            return {"": _stamp(folder)}
        stamps = {}
        for file in files_in(folder)[0]:
            with suppress(FileNotFoundError):  # a mail program has just moved it
                stamps[file[len(self.path) :]] = _stamp(file)
        return stamps

    def _filed_away(self) -> dict[str, str]:
        stamps: dict[str, str] = {}
        for name in (own for usual in FILED_AWAY for own in (usual, usual.title())):
            for folder in (os.path.join(self.path, name), os.path.join(self.path, f".{name}")):
                stamps |= self._stamps(folder) if os.path.isdir(folder) else {}
        return stamps

    def _known(self) -> dict[str, str]:
        """Without the index, every file is read again, and the host knows the mails it has seen."""
        with suppress(Refused, ValueError, TypeError):
            return dict(json.loads(read_regular(self.index)))
        return {}


def _stamp(file: str) -> str:
    stat = os.stat(file)
    return f"{stat.st_size} {stat.st_mtime_ns}"


def _whole_mails(file: str, stamp: str) -> Iterator[Saved | NotRead]:
    """Only a file's last mail can be half written, so that one waits for the writer to finish."""
    if not os.path.isfile(file):
        return
    if not os.access(file, os.R_OK):
        raise MailTrouble(f"{file} may not be read")
    for mail, following in pairwise(chain(in_file(file), [None])):
        if following is None and (_is_locked(file) or _stamp(file) != stamp):
            raise MailTrouble(f"{file} is locked, or a mail is being delivered to it")
        yield from [mail] if mail else []


def _is_locked(file: str) -> bool:
    """In any of the three ways in which programs lock an mbox."""
    if sys.platform != "win32":
        import fcntl

        with open(file, "rb") as stream:
            try:
                fcntl.lockf(stream, fcntl.LOCK_SH | fcntl.LOCK_NB)
                fcntl.flock(stream, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                # Any other error is from a drive that has no locks.
                if isinstance(error, BlockingIOError | PermissionError):
                    return True
    return os.path.exists(f"{file}.lock")
