"""Every measure of a member, in a form that a model may use: as the record stood on a few days of each Congress."""

from datetime import date

import numpy as np
import pandas as pd

from congress_platform.features.networks.committees import standing
from congress_platform.features.networks.money import member_money
from congress_platform.features.networks.scores import FEWEST_MEASURES, support_by_chamber
from congress_platform.tables.table import Inputs
from congress_platform.timeline.record import Record
from congress_platform.timeline.snapshots import snapshot_days


def snapshot(record: Record, congress: int, day: date) -> pd.DataFrame:
    then = record.on(day)
    members = (
        standing(then, congress, day)[0]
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
        .merge(member_money(then, [congress]), how="left")
        .assign(known_on=pd.Timestamp(day))
    )


def member_snapshots(inputs: Inputs) -> dict[str, pd.DataFrame]:
    last = inputs.record.query(
        "select congress, complete_through from congresses semi join legislator_terms using (congress)"
    )
    days = {
        congress: snapshot_days(congress, until.date()) for congress, until in last.itertuples(index=False)
    }

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        return {
            "member_snapshots": pd.concat(snapshot(inputs.record, congress, day) for day in days[congress])
        }

    return inputs.per_congress([congress for congress in days if days[congress]], of_congress, days.get)
