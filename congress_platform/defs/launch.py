"""Running the job from the command line, in the home's own run history."""

import gc
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg
from dagster._core.instance.ref import InstanceRef
from sqlalchemy import Engine, event

from congress_platform.defs.graph import build_definitions
from congress_platform.defs.partitions import add_congresses, range_tags
from congress_platform.core.home import Home

QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def open_instance(home: Home) -> dg.DagsterInstance:
    return dg.DagsterInstance.from_ref(
        InstanceRef.from_dir(str(home.dagster), overrides={"telemetry": {"enabled": False}})
    )


@contextmanager
def quick_event_log() -> Iterator[None]:
    """Dagster opens SQLite anew for each of a run's two thousand events.

    Closing a database's last connection writes its whole log back, so one is held open; and the log is synced
    at those checkpoints, not at every commit. A power cut can then cost the last events, but no table.
    """
    held: dict[str, sqlite3.Connection] = {}

    def connected(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("pragma synchronous = normal")
        path = connection.execute("pragma database_list").fetchone()[2]
        if path and path not in held:
            held[path] = sqlite3.connect(path, check_same_thread=False)
            held[path].execute("pragma schema_version").fetchall()

    event.listen(Engine, "connect", connected)
    try:
        yield
    finally:
        event.remove(Engine, "connect", connected)
        for connection in held.values():
            connection.close()


def refresh(home: Home, congresses: list[int], allow_shrink: bool = False) -> list[str]:
    """Gives why steps failed, if any did."""
    job = build_definitions(home, allow_shrink).resolve_job_def("refresh")
    gc.freeze()  # the imports and the graph last as long as the process: no collection need walk them
    with open_instance(home) as instance, quick_event_log():
        add_congresses(instance, congresses)
        result = job.execute_in_process(QUIET, instance, tags=range_tags(congresses), raise_on_error=False)
    problems = [
        check.description or check.check_name
        for check in result.get_asset_check_evaluations()
        if not check.passed and check.severity == dg.AssetCheckSeverity.ERROR
    ]
    for failed in result.get_step_failure_events():
        failure = failed.step_failure_data
        if failure.user_failure_data:
            problems.append(failure.user_failure_data.description or "")
        elif failure.error and failure.error.cls_name != "DagsterAssetCheckFailedError":
            cause = failure.error.cause or failure.error
            problems.append(f"{failed.step_key}: {cause.message.strip()} (`congress ui` shows the run's log)")
    return list(dict.fromkeys(problems)) or ([] if result.success else ["The run was interrupted."])
