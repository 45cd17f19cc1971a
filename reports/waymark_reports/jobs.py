"""Runs independent pieces of drawing on all cores."""

import multiprocessing
import os
import signal
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

Result = TypeVar("Result")
# Each process holds a figure and its pixels, so more processes would take too much memory.
MAX_PROCESSES = 4


def with_warnings(job: Callable[[], Result]) -> tuple[Result, list[str]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return job(), [str(warning.message) for warning in caught]


def run_jobs(jobs: Sequence[Callable[[], Result]]) -> tuple[list[Result], set[str]]:
    """Returns the jobs' results in order, and the warnings that they raised.

    A job is sent to another process, so it must be a `partial` of a module's function.
    """
    pool = ProcessPoolExecutor(
        max(1, min(len(jobs), len(os.sched_getaffinity(0)), MAX_PROCESSES)),
        # Forking spares each process the imports. Only the parent answers Ctrl-C.
        multiprocessing.get_context("fork"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        outcomes = list(pool.map(with_warnings, jobs))
    except BrokenProcessPool as error:
        raise OSError("a drawing process was killed, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)
    return [result for result, _ in outcomes], {text for _, texts in outcomes for text in texts}
