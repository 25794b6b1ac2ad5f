"""Independent jobs side by side, each process on one core."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Any

from congress_platform.core import database

MOST_WORKERS = 4
# Workers are forked from a server that has imported these once: imports cost seconds, and a fork milliseconds.
PRELOADED = ["congress_platform.defs.catalog", "lightgbm"]


_pools: list[ProcessPoolExecutor] = []


def run_jobs[Result](
    function: Callable[..., Result], jobs: Sequence[tuple[Any, ...]], in_parallel: bool
) -> Iterator[Result]:
    """`function(*job)` for each job, as they end. They start in the order given, so give the longest first.

    The workers stay for the next call, with what they have imported, until `stop_workers`.
    """
    workers = min(MOST_WORKERS, os.cpu_count() or 1)
    if not in_parallel or min(workers, len(jobs)) < 2:
        yield from (function(*job) for job in jobs)
        return
    if not _pools:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        _pools.append(ProcessPoolExecutor(workers, context, initializer=_start_worker))
    try:
        for future in as_completed([_pools[0].submit(_run_job, function, job) for job in jobs]):
            yield future.result()
    except BaseException:
        stop_workers()
        raise


def stop_workers() -> None:
    while _pools:
        _pools.pop().shutdown(cancel_futures=True)


def _run_job[Result](function: Callable[..., Result], job: tuple[Any, ...]) -> Result:
    import pyarrow

    result = function(*job)
    gc.collect()
    pyarrow.default_memory_pool().release_unused()
    return result


def _start_worker() -> None:
    import pyarrow

    gc.freeze()
    database.threads = 1
    pyarrow.set_cpu_count(1)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """A worker that outlived a killed run would write beside the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
