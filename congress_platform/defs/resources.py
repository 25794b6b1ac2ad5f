"""The one resource: the home, held under its lock for the length of a run."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

import dagster as dg

from congress_platform.core.files import read_json, write_json
from congress_platform.core.home import Home


class Platform(dg.ConfigurableResource):
    home_dir: str
    as_of: str | None = None
    allow_shrink: bool = False

    @property
    def home(self) -> Home:
        return Home.at(self.home_dir, date.fromisoformat(self.as_of) if self.as_of else None)

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator["Platform"]:
        """A run started from the UI or a schedule waits for any other to end."""
        with self.home.lock(wait=True):
            holder = self.home.work / "running.json"
            if context.instance and context.run:
                _close_killed_run(context.instance, read_json(holder, ""))
                write_json(holder, context.run.run_id)
            try:
                yield self
            finally:
                holder.unlink(missing_ok=True)


def _close_killed_run(instance: dg.DagsterInstance, run_id: str) -> None:
    """A run that was killed while it held the lock would show as running for ever."""
    if (run := instance.get_run_by_id(run_id)) and not run.is_finished:
        instance.report_run_failed(run, "The run's process ended without a result.")
