"""Running a job beside its yardstick."""

import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml

from robotturn.formats.board.write import board_bytes
from robotturn.game.odds import odds
from tests.helpers import COMMAND, SAMPLES, environment

FULL_SIZE = SAMPLES / "full-size.yaml"
# For where more cores or a server do some of the work. And for pictures: Shapely loads numpy, whose
# idle threads spin on the other cores.
ELAPSED = time.perf_counter
BARE_TABLE = """
import click, yaml
from rich.console import Console
from rich.table import Table
table = Table("Robot", "Does", "Odds", "Why")
for n in range(6):
    table.add_row(f"Robot {n}", "4 -> 2", "99%", "Province 2 is the lowest-numbered.")
Console().print(table)
"""
LOAD_ALL = """
import pathlib, sys, time, yaml
paths = list(pathlib.Path(sys.argv[1]).rglob("*.yaml"))
start = time.process_time()
for path in paths:
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
print(time.process_time() - start)
"""
PEAK = """
import resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[2]),) * 2)
assert subprocess.run(sys.argv[3:], capture_output=True).returncode == int(sys.argv[1])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def output(*command):
    arguments = list(map(str, command))
    return subprocess.run(arguments, env=environment(), capture_output=True, check=True).stdout


def processor():
    """Seconds on all cores together, with those of the processes that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(rounds, *jobs, clock=processor):
    """Each job's time in each round, taking them in turn so that all meet the same machine."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            odds.cache_clear()
            start = clock()
            job()
            taken.append(clock() - start)
    return times


def ratio(times, yardstick):
    """The median over the rounds. A shared core's speed drifts, but little within a round."""
    return median(taken / other for taken, other in zip(times, yardstick, strict=True))


def best(rounds, *jobs, clock=processor):
    """Each job's least time."""
    return list(map(min, timed(rounds, *jobs, clock=clock)))


def python(code):
    return lambda: output(sys.executable, "-c", code)


def robotturn(*args):
    return lambda: output(*COMMAND, *args)


def refused(board):
    def job():
        done = subprocess.run([*COMMAND, "check", board], env=environment(), capture_output=True)
        assert done.returncode == 2

    return job


def fresh_next(board, *args):
    """`next` as on a new turn: it copies the board and writes the orders."""

    def job():
        with TemporaryDirectory(dir=".") as folder:
            output(*COMMAND, "next", shutil.copy(board, folder), *args)

    return job


def fresh_games(board, count):
    def job():
        with TemporaryDirectory(dir=".") as folder:
            for number in range(count):
                (game := Path(folder, str(number))).mkdir()
                shutil.copy(board, game)
            output(*COMMAND, "next", folder)

    return job


def megabytes(*args, exit=0, cap=resource.RLIM_INFINITY):
    peak = int(output(sys.executable, "-c", PEAK, exit, cap, *COMMAND, *args))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def c_load(data):
    return lambda: yaml.load(data, yaml.CSafeLoader)


def saved(board, name):
    Path(name).write_bytes(board_bytes(board))
    return name
