"""A few of the simulator's seasons, and the proof that it can fail."""

import subprocess
import sys

import pytest

from tests.helpers import ROOT, sweep
from tests.host.simulator.faults import FAULTS
from tests.host.simulator.season import Season


@pytest.mark.parametrize("seed", sweep(range(1, 7)))
def test_a_season_breaks_no_rule(seed):
    season = Season(seed)
    season.play()
    assert season.turns_played


@pytest.mark.slow
def test_a_seed_replays_exactly():
    assert Season(0).play() == Season(0).play()


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_that_is_put_back_is_found(name):
    options = [
        "--until-failure",
        "--seasons",
        "200",
        "--seed",
        str(FAULTS[name].seed),
        "--fault",
        name,
    ]
    command = [sys.executable, "-m", "tests.host.simulator", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and "AssertionError" in done.stdout, done.stderr
