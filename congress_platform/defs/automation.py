"""What starts the job `refresh` unasked. Neither the schedules nor the sensor change anything themselves."""

from collections.abc import Callable
from datetime import date

import dagster as dg

from congress_platform.core.congresses import WASHINGTON, spans, today
from congress_platform.core.home import Home
from congress_platform.defs.graph import Graph
from congress_platform.defs.refresh import Refresh, refresh_config, refresh_job
from congress_platform.warehouse.coverage import kept_congresses, open_congresses, unreleased_congresses


def _schedule(
    home: Home, name: str, cron: str, description: str, choose: Callable[[Home, date], list[int]]
) -> dg.ScheduleDefinition:
    @dg.schedule(
        name=name,
        job=refresh_job,
        cron_schedule=cron,
        execution_timezone=WASHINGTON.key,
        description=description,
        default_status=dg.DefaultScheduleStatus.STOPPED
        if home.simulated
        else dg.DefaultScheduleStatus.RUNNING,
    )
    def schedule(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        day = context.scheduled_execution_time.date()
        if congresses := sorted({*choose(home, day), *unreleased_congresses(home, day)}):
            return dg.RunRequest(run_config=refresh_config(Refresh(congresses=congresses)))
        return dg.SkipReason("The archive holds no Congress.")

    return schedule


def schedules(home: Home) -> list[dg.ScheduleDefinition]:
    return [
        _schedule(
            home, "daily_refresh", "0 5 * * *", "Every open Congress, the outgoing one too.", open_congresses
        ),
        _schedule(
            home,
            "weekly_review",
            "0 2 * * 0",
            "Past Congresses too: their records get corrected.",
            kept_congresses,
        ),
    ]


def new_congress_sensor(home: Home) -> dg.SensorDefinition:
    @dg.sensor(job=refresh_job, minimum_interval_seconds=600, default_status=dg.DefaultSensorStatus.RUNNING)
    def new_congress() -> dg.RunRequest | dg.SkipReason:
        """Runs a Congress when it begins or its files appear, if the home is already in use."""
        if not home.release.exists() or not (new := unreleased_congresses(home, today())):
            return dg.SkipReason("No new Congress to run.")
        congresses = sorted({*new, *open_congresses(home, today())})
        return dg.RunRequest(run_key=spans(new), run_config=refresh_config(Refresh(congresses=congresses)))

    return new_congress


def build_definitions(home: Home) -> dg.Definitions:
    home.create()
    return Graph(home).definitions(
        jobs=[refresh_job], schedules=schedules(home), sensors=[new_congress_sensor(home)]
    )
