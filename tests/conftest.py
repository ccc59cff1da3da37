import compileall
import gc
from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.helpers import DRAWN, ROOT, SMALL

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
gc.set_threshold(100_000, 50, 100)  # as the program does


def pytest_sessionstart(session):
    """With PYTHONDONTWRITEBYTECODE, every process that a test starts would compile it again."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(ROOT / "robotturn", quiet=2)


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """Only a power cut could tell. A spawned run still waits."""
    with patch("os.fsync", lambda descriptor: None):
        yield


@pytest.fixture(autouse=True, scope="session")
def same_dice_in_every_run():
    """For boards with no seed. Only `spawn` draws a real one."""
    with patch("robotturn.moderator.resolve_turn.secret_seed", return_value=DRAWN):
        yield


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ROBOTTURN_FROM", raising=False)
    return tmp_path


@pytest.fixture
def state(folder):
    """state.yaml in the working folder."""
    path = folder / "state.yaml"
    path.write_text(SMALL)
    return path.relative_to(folder)
