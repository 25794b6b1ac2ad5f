"""Volden and Wiseman's legislative effectiveness: a member's weighted share of the chamber's bills at five stages."""

import numpy as np
import pandas as pd

from congress_platform.timeline.record import Record

MARTS = ("bills", "bill_outcomes", "bill_stages", "bill_events", "bill_actions")
STAGES = ["introduced", "in_committee", "beyond_committee", "passed", "law"]
COMMEMORATIVE_WEIGHT, SUBSTANTIVE_WEIGHT = 1, 5
COMMEMORATIVE = (
    r"commemorat|for the (?:private )?relief of|\bmedal|\bmint coins|posthumous|public holiday"
    r"|to (?:re)?(?:designate|name)\b|to express the sense of|to provide for (?:the )?correction of"
    r"|to remove any doubt|retention of the name"
)
# What follows passage is the other chamber's doing.
BILLS = """
    with own as (
        select bill_id, chamber, sponsor_id, title, survived_committee, passed_origin, enacted,
            coalesce(passed_origin_on, date '9999-12-31') as until
        from bills join bill_outcomes using (bill_id) where bill_type in ('hr', 's') and not is_reserved
    ),
    worked_on as (
        select bill_id, reached_on as day from bill_stages where stage in ('hearing', 'ordered_reported', 'reported')
        union all
        select bill_id, acted_on from bill_actions where regexp_matches(text, '(?i)mark-?up|forwarded by subcommittee')
    )
    select bill_id, chamber, sponsor_id as legislator_id, title, true as introduced,
        bill_id in (select bill_id from worked_on join own using (bill_id) where day <= until) as in_committee,
        survived_committee or bill_id in (select bill_id from bill_events where event = 'placed_on_calendar')
            as beyond_committee,
        passed_origin as passed, enacted as law
    from own order by bill_id
"""


def effectiveness(bills: pd.DataFrame, members: pd.DataFrame) -> np.ndarray:
    """For each of `members` (chamber, legislator_id), with a mean of 1 in each chamber; null if it has no bills."""
    is_commemorative = bills.title.astype("str").str.contains(COMMEMORATIVE, case=False)
    weights = np.where(is_commemorative, COMMEMORATIVE_WEIGHT, SUBSTANTIVE_WEIGHT)
    weighted = bills[STAGES].astype(float).mul(weights, axis=0)
    shares = (weighted / weighted.groupby(bills.chamber).transform("sum")).sum(axis=1)
    keys = pd.MultiIndex.from_frame(members[["chamber", "legislator_id"]])
    totals = shares.groupby([bills.chamber, bills.legislator_id]).sum().reindex(keys, fill_value=0)
    return (totals / totals.groupby(level="chamber").transform("mean")).to_numpy(float)


def with_effectiveness(record: Record, members: pd.DataFrame, routes: pd.DataFrame) -> pd.DataFrame:
    """`routes` are the Congress's `law_routes`. A bill whose text a law carried counts as passed and enacted.

    Where most laws' text is absent, little can be seen to be carried, so `effectiveness_any` is null.
    """
    bills, laws = record.query(BILLS), routes[routes.route == "own_number"]
    is_carried = bills.bill_id.isin(routes.bill_id[routes.route == "carried"])
    credited = bills.assign(**{stage: bills[stage] | is_carried for stage in STAGES[2:]})
    has_texts = 2 * laws.has_law_text.sum() >= len(laws)
    return members.assign(
        effectiveness=effectiveness(bills, members),
        effectiveness_any=effectiveness(credited, members) if has_texts else np.nan,
    )
