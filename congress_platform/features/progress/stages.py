"""The stages that a bill had reached by a day."""

import numpy as np
import pandas as pd

from congress_platform.timeline.record import Timeline

MARTS = ("congresses", "bills", "bill_outcomes", "bill_stages", "undone_stages")
STAGES = (
    "introduced",
    "hearing",
    "ordered_reported",
    "out_of_committee",
    "passed_origin",
    "passed_both",
    "agreed_by_both",
    "presented",
)
OUT = STAGES.index("out_of_committee")
PASSED_ORIGIN, PASSED_BOTH, AGREED = map(STAGES.index, ("passed_origin", "passed_both", "agreed_by_both"))


def stage_days(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """For each row (bill_id, day), the day of each stage reached by then."""
    found = timeline.facts(
        "bill_stages", asked[["bill_id", "day"]].assign(row=asked.index), ["bill_id"], ["stage", "reached_on"]
    )
    names = [
        *STAGES,
        "reported",
        "reached_floor",
        "passed_house",
        "passed_senate",
        "vetoed",
        "failed",
        "enacted",
        "expired",
    ]
    days = (
        found.pivot(index="row", columns="stage", values="reached_on")
        .reindex(asked.index, columns=names)
        .astype("datetime64[s]")
    )
    passed = days[["passed_house", "passed_senate"]]
    return days.assign(
        out_of_committee=days[["reported", "reached_floor"]].min(axis=1),
        passed_origin=passed.min(axis=1),
        passed_both=passed.max(axis=1, skipna=False),
    )


def stage_numbers(days: pd.DataFrame) -> pd.Series:
    return (days[list(STAGES)].notna() * np.arange(len(STAGES))).max(axis=1)
