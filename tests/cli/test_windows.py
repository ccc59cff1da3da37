"""What only Windows needs, with its name in `sys.platform`."""

import errno
import io
import sys
from types import SimpleNamespace
from unittest import mock

import filelock
import pytest

from robotturn.archive import safe_write
from robotturn.cli import output
from robotturn.render import terminal
from robotturn.render.page import Line
from robotturn.studies import pool

WINDOWS = SimpleNamespace(platform="win32")


def test_runs_in_one_folder_are_kept_apart(folder, monkeypatch):
    monkeypatch.setattr(safe_write, "sys", WINDOWS)
    other = filelock.FileLock(folder / ".robotturn-lock", timeout=0)
    with safe_write.locked(""), pytest.raises(filelock.Timeout):
        other.acquire()
    with other:
        assert other.is_locked


def test_a_closed_pipe_is_an_invalid_argument_only_there(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    assert not output.is_closed_pipe(error)
    monkeypatch.setattr(output, "sys", WINDOWS)
    assert output.is_closed_pipe(error)


@pytest.mark.parametrize("no_colour, calls", [("", 1), ("1", 0)])
def test_escape_codes_are_enabled_before_they_are_sent(monkeypatch, no_colour, calls):
    monkeypatch.setattr(terminal, "sys", WINDOWS)
    monkeypatch.setitem(sys.modules, "colorama", colorama := mock.Mock())
    monkeypatch.setenv("NO_COLOR", no_colour)
    monkeypatch.setenv("TERM", "")
    console = io.StringIO()
    console.isatty = lambda: True
    assert ("\x1b" in terminal.as_table([Line("a", "bold")], console)) == bool(calls)
    assert colorama.just_fix_windows_console.call_count == calls


def test_a_pool_has_at_most_61_workers():
    with mock.patch("concurrent.futures.ProcessPoolExecutor") as executor:
        list(pool._in_pool(abs, range(500), jobs=128, batch=1))
    assert executor.call_args.args == (61,)
