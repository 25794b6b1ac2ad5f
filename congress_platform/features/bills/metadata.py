"""Who sponsored a bill, and where the sponsor stood on the day it was introduced."""

from functools import partial

import pandas as pd

from congress_platform.features.bills.filing import introductions, referrals_of
from congress_platform.tables.table import Inputs
from congress_platform.timeline.record import Record
from congress_platform.features.votes.sponsors import with_terms


def has_roster(record: Record, bills: pd.DataFrame) -> pd.Series:
    """Whether any committee of the bill's chamber had known members on its day."""
    rosters = record.query(
        """select congress, if(committee_id like 'H%', 'house', 'senate') as chamber, min(started_on) as roster_on
        from committee_seats where committee_id not like 'J%' group by all"""
    )
    first = bills[["congress", "chamber"]].merge(rosters, how="left").roster_on.set_axis(bills.index)
    return pd.to_datetime(first) <= bills.day


def describe(record: Record, bills: pd.DataFrame, referrals: pd.DataFrame) -> pd.DataFrame:
    bills = with_terms(record, bills.assign(legislator_id=bills.sponsor_id))
    referrals = referrals.merge(bills[["bill_id", "legislator_id"]]).sort_values("committee_id")
    seats = record.facts(
        "committee_seats",
        referrals,
        ["congress", "committee_id", "legislator_id"],
        ["is_chair"],
        in_force=True,
    )
    return bills.assign(
        in_majority=bills.in_majority == 1,
        on_committee=bills.bill_id.isin(seats.bill_id),
        chairs_committee=bills.bill_id.isin(seats.bill_id[seats.is_chair]),
        has_roster=has_roster(record, bills),
        committee_ids=bills.bill_id.map(referrals.groupby("bill_id").committee_id.agg(" ".join)).astype(
            "str"
        ),
    )


def _of_congress(record: Record, congress: int) -> dict[str, pd.DataFrame]:
    bills = introductions(record, congress, congress)
    return {"bill_metadata": describe(record, bills, referrals_of(record, bills))}


def metadata_features(inputs: Inputs) -> dict[str, pd.DataFrame]:
    congresses = inputs.record.query("select distinct congress from bills where not is_reserved").congress
    return inputs.per_congress(congresses, partial(_of_congress, inputs.record))
