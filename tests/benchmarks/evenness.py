"""How far from even a start is, with and without `new --even`, for the table in docs/guide.md.

python -m tests.benchmarks.evenness [GAMES [OPTION OF new...]]
"""

import json
import os
import sys
from math import sqrt
from statistics import fmean
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import robotturn

PEOPLE = ("average", "cautious")


def squared_distances(seed, *options):
    """From an equal share, for each personality as the people, on dice that `new` has not used."""
    with TemporaryDirectory() as folder:
        board = os.path.join(folder, "game.yaml")
        robotturn("new", board, "--seed", seed, *options)()
        ahead = ("forecast", board, "--turns", 10, "--runs", 64, "--seed", seed, "--format", "json")
        for people in PEOPLE:
            sides = json.loads(robotturn(*ahead, "--people", people)())["sides"].values()
            yield fmean((side["leads"] - 1 / len(sides)) ** 2 for side in sides)


def main(games="20", *options):
    print("| |", " | ".join(PEOPLE), "|\n|---|" + "--:|" * len(PEOPLE))
    for label, even in (("new --even", ["--even"]), ("new", [])):
        starts = [squared_distances(seed, *even, *options) for seed in range(1, int(games) + 1)]
        figures = (sqrt(fmean(column)) for column in zip(*map(list, starts), strict=True))
        print(f"| `{label}` |", " | ".join(f"{figure:.3f}" for figure in figures), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
