"""Who sponsored a bill, and where the sponsor stood on the day it was introduced."""

import pandas as pd

from congress_platform.results.step import Inputs
from congress_platform.timeline.record import Record


def introductions(record: Record) -> pd.DataFrame:
    """Every real measure, to be asked about on its day of introduction."""
    return record.query(
        """select bill_id, congress, chamber, bill_type, introduced_on, introduced_on as day, sponsor_id, is_original_measure
        from bills where not is_reserved order by bill_id"""
    )


def metadata_features(inputs: Inputs) -> pd.DataFrame:
    record = inputs.record
    bills = introductions(record)
    sponsors = bills[["bill_id", "congress", "chamber", "day"]].assign(legislator_id=bills.sponsor_id)
    terms = record.facts(
        "legislator_terms",
        sponsors,
        ["legislator_id", "congress", "chamber"],
        ["started_on", "party", "state", "in_majority"],
    ).drop_duplicates("bill_id", keep="last")
    referrals = record.facts(
        "referrals", sponsors, ["bill_id", "chamber"], ["committee_id"], where="not is_subcommittee"
    )
    seats = record.facts(
        "committee_seats",
        referrals,
        ["congress", "committee_id", "legislator_id"],
        ["is_chair"],
        in_force=True,
    )
    rosters = record.query(
        """select congress, if(committee_id like 'H%', 'house', 'senate') as chamber, min(started_on) as roster_on
        from committee_seats where committee_id not like 'J%' group by all"""
    )
    bills = bills.merge(terms[["bill_id", "party", "state", "in_majority"]], how="left").merge(
        rosters, how="left"
    )
    return bills.assign(
        on_committee=bills.bill_id.isin(seats.bill_id),
        chairs_committee=bills.bill_id.isin(seats.bill_id[seats.is_chair]),
        has_roster=bills.roster_on <= bills.day,
    )
