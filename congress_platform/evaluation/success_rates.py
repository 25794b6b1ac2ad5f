"""What goes with success: rates of bills and joint resolutions, by how they stood at introduction."""

from itertools import pairwise

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.evaluation.scores import wilson

SHARES = (0, 0.01, 0.25, 0.5, 0.75, 0.99, np.inf)
RANKS = (1, 2, 4, 7, 11, 16, np.inf)
RATIOS = (0, 0.5, 0.75, 1, 1.5, 3, np.inf)
FACTORS = {
    "month": ("Month of the Congress", (1, 4, 7, 10, 13, 16, 19, 22, np.inf)),
    "sponsor_mean_rank": ("Sponsor's mean committee rank", RANKS),
    "sponsor_rank": ("Sponsor's rank on the committee of referral", RANKS),
    "sponsor_terms": ("Congresses the sponsor has served", (1, 2, 4, 7, 12, 19, np.inf)),
    "sponsor_pagerank": ("Sponsor's PageRank (1 is average)", RATIOS),
    "sponsor_betweenness": ("Sponsor's betweenness (1 is average)", RATIOS),
    "republican_share": ("Republican share of the signers", SHARES),
    "cosponsor_mean_rank": ("Cosponsors' mean committee rank", RANKS),
    "seated_share": ("Share of cosponsors on the committee", SHARES),
    "sponsor_money": ("Sponsor's receipts (1 is the median)", RATIOS),
    "cosponsor_money": ("Cosponsors' PAC money (1 is a median member)", (0, 1, 2, 5, 10, 25, np.inf)),
}


def success_counts(features: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    """For one Congress: bills and successes by factor, band and target."""
    bills = features[features.bill_type.isin(LAWMAKING_TYPES)].merge(outcomes[outcomes.enacted.notna()])
    bills["month"] = (
        bills.introduced_on.dt.year - 1787 - 2 * bills.congress
    ) * 12 + bills.introduced_on.dt.month
    parts = []
    for name, (factor, edges) in FACTORS.items():
        bands = np.array(
            [
                f"{low:g} to under {high:g}" if high < np.inf else f"{low:g} or more"
                for low, high in pairwise(edges)
            ]
        )
        place = pd.cut(bills[name], edges, right=False, labels=False).rename("place")
        for target in ("survived_committee", "enacted"):
            counts = bills.groupby(place)[target].agg(successes="sum", rows="size").reset_index().astype(int)
            parts.append(counts.assign(factor=factor, target=target, band=bands[counts.place]))
    return pd.concat(parts)


def success_rates(counts: pd.DataFrame) -> pd.DataFrame:
    """For each Congress, and for all together."""
    pooled = counts.groupby(["factor", "target", "place", "band"], as_index=False)[
        ["successes", "rows"]
    ].sum()
    found = pd.concat(
        [counts.assign(split=counts.congress.astype(str) + ":bills"), pooled.assign(split="all:bills")]
    )
    low, high = wilson(found.successes, found.rows)
    return found.assign(rate=found.successes / found.rows, low=low, high=high)
