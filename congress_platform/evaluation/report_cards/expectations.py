"""What a member's bills achieved, beside what their forecasts at introduction expected of them."""

from functools import reduce

import numpy as np
import pandas as pd

from congress_platform.models.votes.tally import interval
from congress_platform.timeline.record import Record

NAMES = {"survived_committee": "out_of_committee", "enacted": "laws"}
BILLS = """
    select bill_id, chamber, sponsor_id as legislator_id, survived_committee, enacted, not is_final as still_open
    from bills join bill_outcomes using (bill_id) where can_become_law and not is_reserved
"""


def count_interval(chances: pd.Series) -> tuple[int, int]:
    """The 95% range of the number of successes, if the bills fared independently."""
    return interval(reduce(np.convolve, ([1 - p, p] for p in chances), np.ones(1)), 0.95)


def with_expectations(record: Record, members: pd.DataFrame, backtests: pd.DataFrame) -> pd.DataFrame:
    """Of their bills and joint resolutions. Nothing is expected in a Congress that was never forecast."""
    bills, keys = record.query(BILLS), ["chamber", "legislator_id"]
    own, best = bills.groupby(keys), backtests[backtests.model == "best"]
    counts = {"sponsored": own.size(), "still_open": own.still_open.sum()}
    expected = {}
    for target, name in NAMES.items():
        counts[name] = own[target].sum()
        chances = bills.merge(best[best.target == target]).groupby(keys).probability
        bounds = {key: count_interval(values) for key, values in chances}
        expected[f"expected_{name}"] = chances.sum().to_dict()
        for n, end in enumerate(("low", "high")):
            expected[f"expected_{name}_{end}"] = {key: pair[n] for key, pair in bounds.items()}
    listed = list(members[keys].itertuples(index=False, name=None))
    has_bills = members.chamber.isin(bills.chamber)
    found = {name: values.to_dict() for name, values in counts.items()} | expected
    return members.assign(
        **{
            name: pd.Series([values.get(key, 0) for key in listed], members.index, float).where(
                has_bills & bool(values)
            )
            for name, values in found.items()
        }
    )
