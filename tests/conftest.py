import pytest
from hypothesis import settings

from tests.helpers import SMALL

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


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
