"""Every measure of a member, in a form that a model may use: as the record stood on a few days of each Congress."""

from datetime import date

import numpy as np
import pandas as pd

from congress_platform.features.networks.committees import committee_positions
from congress_platform.features.networks.money import member_money
from congress_platform.features.networks.scores import FEWEST_MEASURES, support_by_chamber
from congress_platform.timeline.record import Timeline
from congress_platform.timeline.snapshots import snapshot_days


def snapshot(timeline: Timeline, congress: int, day: date) -> pd.DataFrame:
    then = timeline.on(day)
    members = (
        committee_positions(then, congress, day)[0]
        .assign(ideology=np.nan, leadership=np.nan)
        .set_index(["chamber", "legislator_id"])
    )
    for support in support_by_chamber(then, congress):
        placed = support.counts().sum(axis=0) >= FEWEST_MEASURES
        scores = support.members.assign(
            **dict(zip(("ideology", "leadership"), support.scores(), strict=True))
        )
        members.update(scores[placed].set_index(["chamber", "legislator_id"])[["ideology", "leadership"]])
    return (
        members.reset_index()
        .merge(member_money(then, congress), how="left")
        .assign(known_on=pd.Timestamp(day))
    )


def member_snapshots(timeline: Timeline, congress: int) -> pd.DataFrame | None:
    last = timeline.query(
        "select complete_through from congresses where congress = ?", congress
    ).complete_through
    days = snapshot_days(congress, last[0].date()) if len(last) else []
    if (
        not days
        or timeline.on(days[-1]).query("from legislator_terms where congress = ? limit 1", congress).empty
    ):
        return None
    return pd.concat(snapshot(timeline, congress, day) for day in days)
