"""Whether the sitting Congress's chambers pass more of each other's bills than earlier ones did, or fewer."""

import pandas as pd

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.progress.stages import PASSED_BOTH, PASSED_ORIGIN
from congress_platform.models.bills.later import STEPS, ProgressModel
from congress_platform.models.bills.pace import fit_lags, follow_pace

SCALES = (0.3, 0.3)  # of a correction for all bills, and for a chamber's


def waiting_bills(model: ProgressModel, events: pd.DataFrame) -> pd.DataFrame:
    """Each bill on the day its own chamber passed it: the `chance` that the other would, and when it had."""
    events = events[can_become_law(events)].sort_values("day", kind="stable")
    rows = events[events.stage_number == PASSED_ORIGIN].drop_duplicates("bill_id")
    passed = events[events.stage_number >= PASSED_BOTH].groupby("bill_id").day.first()
    return rows.assign(
        chance=model.step_chances(rows)[:, list(STEPS).index("passed_both")],
        waiting_from=rows.day,
        taken_on=passed.reindex(rows.bill_id).to_numpy(),
    )


def second_chamber_pace(congress: int, waiting: pd.DataFrame, until: pd.Timestamp) -> pd.DataFrame | None:
    """`waiting` has this Congress's `waiting_bills` and earlier ones'. The first has no chances, only lags."""
    waiting = waiting[waiting.chance != 0].assign(committee_ids="")
    own, lags = waiting[waiting.congress == congress], fit_lags(waiting[waiting.congress < congress])
    return None if lags is None or own.empty else follow_pace(own, lags, until, SCALES)
