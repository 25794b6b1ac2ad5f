"""Who had cosponsored a bill by a day, and how fast they came. Each counts as they stood on the day they joined."""

import pandas as pd

from congress_platform.features.progress.names import SIGNER_FEATURES
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.timeline.record import Timeline

MARTS = ("cosponsorships", "legislator_terms", "committee_seats", "leadership_roles")
LEADERS = "regexp_matches(office, '^Speaker|^(House |Senate )?M(aj|in)ority (Leader|Whip)$')"
TOTALS = {
    **{name: f"sum({name})::int" for name in SIGNER_FEATURES},
    "later_cosponsors": "count(*) filter (joined_on > introduced_on)",
    "recent_cosponsors": "count(*) filter (asked_day - joined_on < 60)",
    "newest_cosponsors": "count(*) filter (asked_day - joined_on < 14)",
}


def is_leader(timeline: Timeline, people: pd.DataFrame) -> pd.Series:
    """Whether each row's member was Speaker, or a party's leader or whip, on its `day`."""
    asked = people[["legislator_id", "day"]].assign(row=people.index)
    found = timeline.facts("leadership_roles", asked, ["legislator_id"], ["office"], True, LEADERS)
    return pd.Series(people.index.isin(found.row), people.index)


def signer_counts(timeline: Timeline, signers: pd.DataFrame, bills: pd.DataFrame) -> pd.DataFrame:
    """What each signer (bill_id, legislator_id, day) adds to each of `SIGNER_FEATURES`.

    `bills` are their metadata, with the sponsor's `side`.
    """
    about = bills[["bill_id", "congress", "chamber", "committee_ids"]].assign(sponsor_side=bills.side)
    people = with_terms(timeline, signers[["bill_id", "legislator_id", "day"]].merge(about))
    places = people.assign(row=people.index, committee_id=people.committee_ids.fillna("").str.split())
    keys = ["congress", "committee_id", "legislator_id"]
    places = places[["row", "day", *keys]].explode("committee_id").dropna().astype({"committee_id": "str"})
    seats = timeline.facts("committee_seats", places, keys, ["role"], in_force=True)
    is_seated = people.index.isin(seats.row)
    found = {
        "cosponsors_now": True,
        "crossing_now": people.side != people.sponsor_side,
        "majority_now": people.in_majority == 1,
        "seated_majority_now": is_seated & (people.in_majority == 1),
        "seated_minority_now": is_seated & (people.in_majority == 0),
        "chairs_now": people.index.isin(seats.row[seats.role == "chair"]),
        "ranking_now": people.index.isin(seats.row[seats.role == "ranking_member"]),
        "leaders_now": is_leader(timeline, people),
    }
    return people[["bill_id", "legislator_id"]].join(pd.DataFrame(found, people.index).astype(int))


def cosponsor_counts(timeline: Timeline, bills: pd.DataFrame, until: pd.Timestamp) -> pd.DataFrame:
    """`signer_counts` for all who had cosponsored these bills by then."""
    asked = bills[["bill_id", "introduced_on"]].assign(day=until)
    joined = timeline.facts("cosponsorships", asked, ["bill_id"], ["legislator_id", "joined_on"]).dropna()
    joined = joined.assign(day=joined[["joined_on", "introduced_on"]].max(axis=1))
    return signer_counts(timeline, joined.drop_duplicates(["bill_id", "legislator_id"]), bills)


def backer_features(timeline: Timeline, asked: pd.DataFrame, counts: pd.DataFrame) -> pd.DataFrame:
    """For each row (bill_id, day, introduced_on), from `cosponsor_counts`."""
    return timeline.totals("cosponsorships", asked, ["bill_id"], TOTALS, in_force=True, about=counts).fillna(
        0
    )
