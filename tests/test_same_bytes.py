"""The same files give the same bytes under any hash seed, and on every Python that is installed."""

import glob
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest
import rich
import yaml

from tests.helpers import ROOT, contents, environment, sweep

GAME = """
import sys
from robotturn.cli import main
from robotturn.game.personalities import BUILT_IN
def run(*args):
    main([*args, "--format", "json"], standalone_mode=False)
dealt = [word for name in BUILT_IN for word in ("--personality", name)]
run(*"new g.yaml --seed 5 --seats 17 --provinces 90 --stand-in auto".split(), *dealt)
for _ in range(6):
    run("next", ".", "--why")
    run("resolve", ".")
run("report", ".", "--player", "Player A")
run("forecast", ".", "--runs", "3")
run("forecast", ".", "--runs", "3", "--people", "auto", "--format", "json")
run("arena", "auto", "delay", "--games", "2")
"""
# Shapely is compiled for one Python, so it cannot be lent to the others.
PICTURES = """
run("map", ".", "-o", "g.svg")
run("map", sys.argv[1], "-o", "laid-out.svg")
run("history", ".", "-o", "season.html")
"""


@cache
def everything(python, hash_seed, script=GAME):
    with TemporaryDirectory() as folder, TemporaryDirectory() as libraries:
        # Lent to the other Pythons, where yaml falls back on its own parser.
        for module in (click, rich, yaml):
            Path(libraries, module.__name__).symlink_to(Path(module.__file__).parent)
        env = environment(PYTHONHASHSEED=hash_seed, PYTHONPATH=f"{ROOT}{os.pathsep}{libraries}")
        command = [python, "-c", script, ROOT / "samples/frost.yaml"]
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True)
        assert done.returncode == 0, done.stderr
        assert "g-007.yaml" in os.listdir(folder)
        return done.stdout, contents(folder)


def installed(version):
    pyenv = os.environ.get("PYENV_ROOT", os.path.expanduser("~/.pyenv"))
    places = [
        shutil.which(f"python{version}"),
        *glob.glob(f"{pyenv}/versions/{version}.*/bin/python"),
    ]
    for python in filter(None, places):
        if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.skip(f"Python {version} is not installed")


@pytest.mark.parametrize("hash_seed", sweep(["1", "4242"]))
def test_any_hash_seed(hash_seed):
    script = GAME + PICTURES
    assert everything(sys.executable, hash_seed, script) == everything(sys.executable, "0", script)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.10", "3.11", "3.12", "3.13"])
def test_any_python(version):
    assert everything(installed(version), "7") == everything(sys.executable, "0")
