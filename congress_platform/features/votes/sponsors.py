"""Who had put their name to a bill by a day."""

import pandas as pd

from congress_platform.timeline.record import Timeline


def signers(timeline: Timeline, asked: pd.DataFrame) -> pd.DataFrame:
    """Each row of `asked` (bill_id, day), once per sponsor and cosponsor, with the caucus they had that day."""
    asked = asked.drop(columns=["chamber", "congress"], errors="ignore")
    bills = timeline.facts("bills", asked, ["bill_id"], ["congress", "chamber", "sponsor_id"])
    sponsors = bills.rename(columns={"sponsor_id": "legislator_id"}).assign(is_sponsor=True)
    others = timeline.facts(
        "cosponsorships",
        bills.drop(columns="sponsor_id"),
        ["bill_id"],
        ["legislator_id", "joined_on"],
        in_force=True,
    )
    return with_terms(
        timeline,
        pd.concat([sponsors, others.assign(is_sponsor=False)], ignore_index=True).dropna(
            subset="legislator_id"
        ),
    )


def with_terms(timeline: Timeline, people: pd.DataFrame) -> pd.DataFrame:
    """Adds party, side (1 Republican, -1 Democratic), majority and state as of each row's `day`."""
    keys = ["legislator_id", "congress", "chamber"]
    days = people[[*keys, "day"]].drop_duplicates()
    terms = timeline.facts(
        "legislator_terms", days, keys, ["started_on", "party", "caucus", "in_majority", "state"]
    )
    terms = terms.drop_duplicates([*keys, "day"], keep="last").drop(columns="started_on")
    merged = people.merge(terms.astype(days.dtypes.to_dict()), how="left")
    side = (merged.caucus == "Republican").astype(int) - (merged.caucus == "Democrat").astype(int)
    return merged.assign(side=side, in_majority=merged.in_majority.astype(float))
