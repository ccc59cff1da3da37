import pytest

from tests.helpers import run


@pytest.fixture(scope="session")
def long_game(tmp_path_factory):
    """The folder of a game of 60 provinces, with six turns played and orders for the seventh."""
    folder = tmp_path_factory.mktemp("long_game")
    people = "--human Ada --human Bo --colours 2 --stand-in auto"
    robots = "--personality auto --personality cautious --personality classic"
    run("new", folder / "g.yaml", "--seed", 3, *people.split(), *robots.split())
    for _ in range(6):
        run("next", folder)
        run("resolve", folder)
    run("next", folder)
    return str(folder)
