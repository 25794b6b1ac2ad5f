"""The resources: the home, held under its lock for the length of a run, and the IO manager of frames."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import cache
from typing import Any

import dagster as dg
from pydantic import Field

from congress_platform.core.home import Home
from congress_platform.core.workers import stop_workers
from congress_platform.defs.history import History, Partition
from congress_platform.defs.instance import open_instance
from congress_platform.tables.storage import Encoded, StoredTable, arrow_schema, table_path

RUNS_OF_THIS_PROCESS: set[str] = set()


@cache
def read_history(home: Home, instance: dg.DagsterInstance) -> History:
    """One for all the steps of a run, which holds the lock: nothing else can add to the records meanwhile."""
    return History(home, instance, open_instance(Home(home.root)) if home.as_of else None)


class Platform(dg.ConfigurableResource):
    home_dir: str
    as_of: str | None = None
    allow_shrink: bool = Field(
        default=False, description="Publish although a source lost over a fifth of its rows."
    )

    @property
    def home(self) -> Home:
        return Home.at(self.home_dir, date.fromisoformat(self.as_of) if self.as_of else None)

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Platform]:
        """A run started from the UI or a schedule waits for any other to end, and says so."""

        def say_waiting() -> None:
            if context.log:
                context.log.info(
                    f"Waiting: another run is at work in {self.home.root}. This one goes on when it ends."
                )

        with self.home.lock(when_held=say_waiting), ExitStack() as stack:
            stack.callback(stop_workers)
            if not RUNS_OF_THIS_PROCESS:  # this is not one that a refresh has started
                read_history.cache_clear()
            if context.instance and context.run:
                stack.enter_context(_marked_running(self.home, context.instance, context.run.run_id))
            yield self


@contextmanager
def _marked_running(home: Home, instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    """A run that was killed while it held the lock would show as running for ever: the next one closes it."""
    folder = home.output / "work" / "running"
    folder.mkdir(parents=True, exist_ok=True)
    for mark in (mark for mark in folder.iterdir() if mark.name not in RUNS_OF_THIS_PROCESS):
        if (run := instance.get_run_by_id(mark.name)) and not run.is_finished:
            instance.report_run_failed(run, "The run's process ended without a result.")
        mark.unlink()
    RUNS_OF_THIS_PROCESS.add(run_id)
    (folder / run_id).touch()
    try:
        yield
    finally:
        RUNS_OF_THIS_PROCESS.discard(run_id)
        (folder / run_id).unlink(missing_ok=True)


class FrameIOManager(dg.IOManager):
    """A Parquet file for each table and Congress. An input gets the files of its mapped partitions, and no others."""

    def __init__(self, home: Home, tables: dict[str, Any]) -> None:
        self.home, self.tables = home, tables

    def handle_output(self, context: dg.OutputContext, obj: dict[Partition, Encoded]) -> None:
        for partition, frame in obj.items():
            frame.write(table_path(self.home, context.asset_key.to_user_string(), partition))

    def load_input(self, context: dg.InputContext) -> StoredTable:
        name = context.asset_key.to_user_string()
        partitions: Sequence[Partition] = [None]
        if context.has_asset_partitions:
            partitions = sorted(map(int, context.asset_partition_keys))
        return StoredTable(
            arrow_schema(self.tables[name]), {n: table_path(self.home, name, n) for n in partitions}
        )
