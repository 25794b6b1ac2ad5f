"""Independent jobs side by side, each process on one core."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Any, TypeVar

from congress_platform.core import database

MOST_WORKERS = 4
# Workers are forked from a server that has imported these once: imports cost seconds, and a fork milliseconds.
PRELOADED = ["congress_platform.defs.catalog", "lightgbm"]

Result = TypeVar("Result")


def run_jobs(
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], in_parallel: bool
) -> Iterator[Result]:
    """`function(*job)` for each job, as they end. They start in the order given, so give the longest first."""
    workers = min(MOST_WORKERS, os.cpu_count() or 1, len(jobs))
    if not in_parallel or workers < 2:
        yield from (function(*job) for job in jobs)
        return
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    pool = ProcessPoolExecutor(workers, context, initializer=_start_worker)
    try:
        for future in as_completed([pool.submit(function, *job) for job in jobs]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    import pyarrow

    database.threads = 1
    pyarrow.set_cpu_count(1)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """A worker that outlived a killed run would write beside the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
