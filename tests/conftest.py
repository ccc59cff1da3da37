from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.helpers import DRAWN, SMALL

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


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
