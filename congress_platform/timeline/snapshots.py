"""Measures too costly to work out for every day are worked out on a few, and a model takes the latest one."""

from datetime import date, timedelta

import pandas as pd

from congress_platform.core.congresses import first_day

DAYS_INTO_CONGRESS = (0, 90, 180, 365, 545)


def snapshot_days(congress: int, until: date) -> list[date]:
    days = (first_day(congress) + timedelta(days) for days in DAYS_INTO_CONGRESS)
    return [day for day in days if day <= until]


def latest_known(snapshots: pd.DataFrame, asked: pd.DataFrame, on: list[str]) -> pd.DataFrame:
    """`asked`, with the columns of the last matching snapshot whose `known_on` is no later than its `day`."""
    if asked.empty:  # merge_asof fails on text keys where both sides are empty
        return asked.join(snapshots.iloc[:0].drop(columns=["known_on", *on]))
    left = asked.assign(asked_row=range(len(asked)), day=asked.day.astype("datetime64[s]"))
    right = snapshots.astype({"known_on": "datetime64[s]", **{key: left[key].dtype for key in on}})
    merged = pd.merge_asof(
        left.sort_values("day"), right.sort_values("known_on"), left_on="day", right_on="known_on", by=on
    )
    return merged.sort_values("asked_row").drop(columns=["asked_row", "known_on"]).set_axis(asked.index)
