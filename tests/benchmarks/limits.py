"""The cost of very large input, with the memory capped."""

from tests.benchmarks.timing import ELAPSED, megabytes, processor, ratio, timed
from tests.moderator.test_results import begin
from tests.oversized import ORDINARY, OVERSIZED, hub

CAP = 700 * 2**20


def capped(args, exit=0):
    start = processor()
    peak = megabytes(*args, exit=exit, cap=CAP)
    return processor() - start, peak


def limits():
    begin()
    for verb, inputs, exit in (("reading", ORDINARY, 0), ("refusing", OVERSIZED, 2)):
        for name, write in inputs.items():
            args = write()
            seconds, peak = min(capped(args, exit) for _ in range(2))
            yield f"{verb} {name}, seconds", seconds, 3
            yield f"the same, MB, with memory capped at {CAP // 2**20}", peak, 300
    small, large = hub(70), hub(700)
    one, ten = timed(3, lambda: capped(small), lambda: capped(large), clock=ELAPSED)
    yield "map with a hub of 700 neighbours / of 70, elapsed", ratio(ten, one), 15
