"""The job, and what starts it unasked."""

from collections.abc import Callable
from datetime import date

import dagster as dg

from congress_platform.core.congresses import WASHINGTON, spans, today
from congress_platform.defs.partitions import NAME, add_congresses, range_tags
from congress_platform.core.home import Home
from congress_platform.warehouse.coverage import kept_congresses, open_congresses

REFRESH = dg.define_asset_job(
    "refresh", description="Bring every asset up to date for a range of Congresses."
)


def _schedule(
    home: Home, name: str, cron: str, description: str, choose: Callable[[Home, date], list[int]]
) -> dg.ScheduleDefinition:
    @dg.schedule(
        name=name,
        job=REFRESH,
        cron_schedule=cron,
        execution_timezone=WASHINGTON.key,
        description=description,
        default_status=dg.DefaultScheduleStatus.STOPPED
        if home.simulated
        else dg.DefaultScheduleStatus.RUNNING,
    )
    def schedule(context: dg.ScheduleEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        day = context.scheduled_execution_time.date()
        congresses = (choose if home.release.exists() else kept_congresses)(home, day)
        if not congresses:
            return dg.SkipReason("The archive holds no Congress.")
        add_congresses(context.instance, congresses)
        return dg.RunRequest(tags=range_tags(congresses))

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
    @dg.sensor(job=REFRESH, minimum_interval_seconds=600, default_status=dg.DefaultSensorStatus.RUNNING)
    def new_congress(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Adds a Congress when it begins or its files appear, and runs it if the home is already in use."""
        known = [int(key) for key in context.instance.get_dynamic_partitions(NAME)]
        new = [congress for congress in kept_congresses(home, today()) if congress not in known]
        add_congresses(context.instance, new)
        if not new or not home.release.exists():
            return dg.SkipReason("No new Congress to run.")
        return dg.RunRequest(run_key=spans(new), tags=range_tags([*new, *open_congresses(home, today())]))

    return new_congress
