"""The cost of very large input, with the memory capped."""

import time

from tests.benchmarks.timing import best, megabytes
from tests.moderator.test_results import begin
from tests.oversized import ORDINARY, OVERSIZED, hub

CAP = 700 * 2**20


def capped(args, exit=0):
    start = time.perf_counter()
    peak = megabytes(*args, exit=exit, cap=CAP)
    return time.perf_counter() - start, peak


def limits():
    begin()
    for verb, inputs, exit in (("reading", ORDINARY, 0), ("refusing", OVERSIZED, 2)):
        for name, write in inputs.items():
            args = write()
            seconds, peak = min(capped(args, exit) for _ in range(2))
            yield f"{verb} {name}, seconds", seconds, 3
            yield "the same, MB", peak, 300
    small, large = hub(70), hub(700)
    one, ten = best(3, lambda: capped(small), lambda: capped(large))
    yield "map with a hub of 700 neighbours / of 70", ten / one, 15
