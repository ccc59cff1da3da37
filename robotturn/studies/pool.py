"""Runs one function over many tasks, on all cores when that pays."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import TypeVar

from robotturn.game.faults import Refused

Task = TypeVar("Task")
Answer = TypeVar("Answer")

# Told how many tasks are done, and of how many.
Progress = Callable[[int, int], None]

MOST_JOBS = 61  # Windows allows no more
_TRIAL = 0.03  # seconds of work from which the whole is estimated
_PAYS = 0.4  # seconds of work that are worth starting processes for
_BATCH = 0.05  # seconds a batch: short enough for Ctrl-C and for an even finish


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_all(
    work: Callable[[Task], Answer],
    tasks: Sequence[Task],
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Answer]:
    """The answers in the tasks' order, so the number of jobs never shows in a result."""
    for done, answer in enumerate(_answers(work, tasks, jobs or cores()), 1):
        if progress:
            progress(done, len(tasks))
        yield answer


def _answers(work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int) -> Iterator[Answer]:
    start = perf_counter()
    for done, task in enumerate(tasks, 1):
        yield work(task)
        spent = perf_counter() - start
        if jobs > 1 and spent > _TRIAL and spent / done * (len(tasks) - done) > _PAYS:
            yield from _in_pool(work, tasks[done:], jobs, max(1, int(_BATCH * done / spent)))
            return


def _in_pool(
    work: Callable[[Task], Answer], tasks: Sequence[Task], jobs: int, batch: int
) -> Iterator[Answer]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    try:
        pool = ProcessPoolExecutor(
            min(jobs, len(tasks), MOST_JOBS), initializer=_leave_ctrl_c_to_parent
        )
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        yield from map(work, tasks)
        return
    try:
        yield from pool.map(work, tasks, chunksize=batch)
    except BrokenExecutor:
        raise Refused("a worker process was killed; try again with --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
