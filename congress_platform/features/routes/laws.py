"""Which bills each law enacted, and what later Congresses' models may learn from that."""

import pandas as pd

from congress_platform.timeline.record import Record

MARTS = ("bills", "bill_outcomes", "congresses")
BILLS = """
    select bill_id, enacted_on, is_final, has_ended from bills join bill_outcomes using (bill_id, congress)
    join congresses using (congress) where can_become_law and not is_reserved order by bill_id
"""
FEWEST_LAWS = 0.9  # the share of a Congress's laws that must have their text for its labels to be used
LARGER = 5  # a vehicle has so many times the runs of a bill that rides on it


def own_texts(profiles: pd.DataFrame) -> pd.Series:
    """The versions that are their bill's own text: not an amendment to parts of it, nor another bill in its shell."""
    return profiles.version_id[profiles.is_whole & ~profiles.is_shell]


def is_enrolled(version_ids: pd.Series) -> pd.Series:
    return version_ids.str.endswith("-enr")


def is_introduced(version_ids: pd.Series) -> pd.Series:
    return version_ids.str.endswith(("-ih", "-is"))


def _carried(laws: pd.DataFrame, overlaps: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    """A row per version of a bill and law that holds it. The version came first, and was not law already."""
    holders = laws.dropna(subset="version_id")[["version_id", "enacted_on", "runs"]].add_prefix("holder_")
    found = overlaps[overlaps.is_held & overlaps.version_id.isin(own_texts(profiles))].merge(holders)
    found = found.merge(profiles[["version_id", "place"]])
    law_since = found.bill_id.map(laws[~laws.is_shell].set_index("bill_id").enacted_on.to_dict()).astype(
        "datetime64[s]"
    )
    found = found[(found.known_on <= found.holder_enacted_on) & ~(law_since < found.holder_enacted_on)]
    return found.rename(columns={"holder_id": "law_bill_id", "holder_enacted_on": "enacted_on"})


def follow_laws(
    record: Record, overlaps: pd.DataFrame, profiles: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame | None]:
    """For one Congress: its routes into law, how much of its text is at hand, and the outcomes to learn from."""
    bills = record.query(BILLS)
    laws = bills.loc[bills.enacted_on.notna(), ["bill_id", "enacted_on"]].merge(
        profiles[is_enrolled(profiles.version_id)], how="left"
    )
    laws["is_shell"] = laws.is_shell.eq(True)
    own = laws.assign(law_bill_id=laws.bill_id, route="own_number", share=laws.first_text_share)
    own["has_law_text"] = own.version_id.notna()
    own["version_id"] = own.bill_id.map(
        profiles[profiles.place == 0].set_index("bill_id").version_id.to_dict()
    )
    carried = _carried(laws, overlaps, profiles)
    best = carried.sort_values(["share", "place"], ascending=[False, True]).drop_duplicates(
        ["bill_id", "law_bill_id"]
    )
    routes = pd.concat(
        [own, best.assign(route="carried", is_shell=False, has_law_text=True)], ignore_index=True
    )
    routes = routes.drop(columns="congress")

    later = profiles[(profiles.place > 0) & ~is_enrolled(profiles.version_id)]
    counts = {
        "laws": len(laws),
        "laws_with_text": own.has_law_text.sum(),
        "bills": len(bills),
        "bills_with_text": bills.bill_id.isin(profiles.bill_id).sum(),
        "bills_with_later_text": later.bill_id.nunique(),
        "labels_are_complete": own.has_law_text.all(),
    }
    coverage = pd.DataFrame([counts] if len(bills) else [], columns=list(counts))
    if not (bills.has_ended.all() and own.has_law_text.mean() >= FEWEST_LAWS):
        return routes, coverage, None
    first = carried[is_introduced(carried.version_id)]
    outcomes = bills[bills.is_final].assign(
        enacted_as_filed=lambda rows: rows.bill_id.isin(own.bill_id[~own.is_shell]),
        was_carried=lambda rows: rows.bill_id.isin(carried.bill_id),
        rode_a_vehicle=lambda rows: rows.bill_id.isin(
            carried.bill_id[carried.holder_runs >= LARGER * carried.runs]
        ),
        introduced_text_was_carried=lambda rows: rows.bill_id.isin(first.bill_id),
        settled_on=lambda rows: rows.bill_id.map(
            routes[~routes.is_shell].groupby("bill_id").enacted_on.min().to_dict()
        ).astype("datetime64[s]"),
    )
    return routes, coverage, outcomes
