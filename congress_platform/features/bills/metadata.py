"""Who sponsored a bill, and where the sponsor stood on the day it was introduced."""

import pandas as pd

from congress_platform.features.bills.filing import introductions, referrals_of
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.timeline.record import Timeline


def has_roster(timeline: Timeline, bills: pd.DataFrame) -> pd.Series:
    """Whether any committee of the bill's chamber had known members on its day."""
    rosters = timeline.on(bills.day.max().date()).query(
        """select congress, if(committee_id like 'H%', 'house', 'senate') as chamber, min(started_on) as roster_on
        from committee_seats where committee_id not like 'J%' group by all"""
    )
    first = bills[["congress", "chamber"]].merge(rosters, how="left").roster_on.set_axis(bills.index)
    return pd.to_datetime(first) <= bills.day


def describe(timeline: Timeline, bills: pd.DataFrame, referrals: pd.DataFrame) -> pd.DataFrame:
    bills = with_terms(timeline, bills.assign(legislator_id=bills.sponsor_id))
    referrals = referrals.merge(bills[["bill_id", "legislator_id"]]).sort_values("committee_id")
    seats = timeline.facts(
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
        has_roster=has_roster(timeline, bills),
        committee_ids=bills.bill_id.map(referrals.groupby("bill_id").committee_id.agg(" ".join)).astype(
            "str"
        ),
    )


def bill_metadata(timeline: Timeline, congress: int) -> pd.DataFrame | None:
    bills = introductions(timeline, congress)
    return describe(timeline, bills, referrals_of(timeline, bills)) if len(bills) else None
