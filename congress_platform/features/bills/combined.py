"""All that is known of a bill on its day of introduction, in one frame."""

import pandas as pd

from congress_platform.core.congresses import BILL_KINDS, LAWMAKING_TYPES


def combine_features(metadata: pd.DataFrame, context: pd.DataFrame, text: pd.DataFrame) -> pd.DataFrame:
    bills = (
        metadata[["bill_id", "congress", "bill_type", "introduced_on", "committee_ids", "has_roster"]]
        .merge(context)
        .merge(text)
    )
    members_unknown = bills.sponsor_in_majority.isna() & bills.sponsor_party_holds_other.isna()
    return bills.assign(is_provisional=~bills.has_roster | members_unknown)


def can_become_law(bills: pd.DataFrame) -> pd.Series:
    """True for bills and joint resolutions, by the feature `measure_kind`."""
    return bills.measure_kind.isin([BILL_KINDS[kind] for kind in LAWMAKING_TYPES])
