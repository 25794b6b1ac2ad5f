"""A bound on the run history. Dagster keeps every run, and leaves a deleted one's files, checks and snapshots."""

import shutil
import sqlite3
from contextlib import closing

import dagster as dg

from congress_platform.core.home import Home

NEWEST_RUNS = 100
SCORES_PLOTTED = 60

# The runs that hold what is still read. Dagster calls an asset unsynced unless it finds its inputs' data versions among
# the events from before it was made, so the first event with the present version stays too.
STILL_READ = f"""
    with made as (
        select event_logs.id, run_id, event_logs.asset_key, partition, value as data_version,
            event like '%"reliability"%' as has_scores
        from event_logs left join asset_event_tags on event_id = event_logs.id and key = 'dagster/data_version'
        where dagster_event_type = 'ASSET_MATERIALIZATION'
    ),
    ranked as (
        select *, row_number() over newest_first as age, first_value(data_version) over newest_first as present_version,
            row_number() over (partition by asset_key, partition, data_version order by id) = 1 as is_first,
            row_number() over (partition by asset_key, partition, has_scores order by id desc) as scores_age
        from made window newest_first as (partition by asset_key, partition order by id desc)
    )
    select run_id from ranked
    where age = 1 or is_first and data_version = present_version or has_scores and scores_age <= {SCORES_PLOTTED}
    union
    select run_id from asset_check_executions
    where id in (select max(id) from asset_check_executions group by asset_key, check_name)
"""


def prune(instance: dg.DagsterInstance, home: Home) -> None:
    """Of the home's own history. An instance that is kept elsewhere is its owner's to look after."""
    events, runs = home.dagster / "history" / "runs" / "index.db", home.dagster / "history" / "runs.db"
    if instance.root_directory != str(home.dagster) or not events.exists():
        return
    if not (older := instance.get_run_ids()[NEWEST_RUNS:]):
        return
    with closing(sqlite3.connect(events, timeout=30, isolation_level=None)) as index:
        unread = {*older} - {run_id for (run_id,) in index.execute(STILL_READ)}
        old = [run for run in map(instance.get_run_by_id, unread) if run and run.is_finished]
        for run in old:
            instance.event_log_storage.delete_events(run.run_id)
            index.execute("delete from asset_check_executions where run_id = ?", [run.run_id])
            for path in events.parent.glob(f"{run.run_id}.db*"):
                path.unlink(missing_ok=True)
            shutil.rmtree(home.dagster / "storage" / run.run_id, ignore_errors=True)
            instance.run_storage.delete_run(run.run_id)  # last, so that a killed pruning is taken up again
    with closing(sqlite3.connect(runs, timeout=30, isolation_level=None)) as database:
        database.executemany(
            "delete from snapshots where snapshot_id = ?1 "
            "and not exists (select 1 from runs where instr(run_body, ?1))",
            {(key,) for run in old for key in (run.job_snapshot_id, run.execution_plan_snapshot_id)},
        )
