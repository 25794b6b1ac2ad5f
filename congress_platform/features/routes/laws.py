"""Which bills each law enacted, and what later Congresses' models may learn from that."""

import pandas as pd

from congress_platform.timeline.record import Record

MARTS = ("bills", "bill_outcomes", "congresses")
BILLS = """
    select bill_id, enacted_on, is_final, has_ended from bills join bill_outcomes using (bill_id, congress)
    join congresses using (congress) where can_become_law and not is_reserved order by bill_id
"""
FEWEST_LAWS = 0.9  # the share of a Congress's laws that must have their text for its labels to be used
CLEARLY_MORE = 0.1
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


def _without_repeats(carried: pd.DataFrame, overlaps: pd.DataFrame) -> pd.DataFrame:
    """A row per bill and law, for its best version.

    A law that repeats an earlier one, as each year's appropriations do, does not enact that one's bills again,
    unless it has clearly more of them. A name is enacted once.
    """
    best = carried.sort_values(["share", "place"], ascending=[False, True]).drop_duplicates(
        ["bill_id", "law_bill_id"]
    )
    alike = overlaps[is_enrolled(overlaps.version_id) & is_enrolled(overlaps.holder_version_id)]
    repeats = {frozenset(pair) for pair in zip(alike.bill_id, alike.holder_id, strict=True)}
    routes = best[["bill_id", "law_bill_id", "enacted_on"]].assign(share=best.share.fillna(0))
    pairs = routes.reset_index(names="row").merge(routes, on="bill_id", suffixes=("", "_before"))
    pairs = pairs[
        (pairs.enacted_on_before < pairs.enacted_on) & (pairs.share < pairs.share_before + CLEARLY_MORE)
    ]
    return best.drop(
        list(
            {
                pair.row
                for pair in pairs.itertuples()
                if not pair.share or frozenset((pair.law_bill_id, pair.law_bill_id_before)) in repeats
            }
        )
    )


def _coverage(bills: pd.DataFrame, own: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    later = profiles[(profiles.place > 0) & ~is_enrolled(profiles.version_id)]
    counts = {
        "laws": len(own),
        "laws_with_text": own.has_law_text.sum(),
        "bills": len(bills),
        "bills_with_text": bills.bill_id.isin(profiles.bill_id).sum(),
        "bills_with_later_text": later.bill_id.nunique(),
        "labels_are_complete": own.has_law_text.all(),
    }
    return pd.DataFrame([counts] if len(bills) else [], columns=list(counts))


def _outcomes(bills: pd.DataFrame, routes: pd.DataFrame, carried: pd.DataFrame) -> pd.DataFrame:
    credited = routes[~routes.is_shell]
    groups = {
        "enacted_as_filed": credited[credited.route == "own_number"],
        "was_carried": carried,
        "rode_a_vehicle": carried[carried.holder_runs >= LARGER * carried.runs],
        "introduced_text_was_carried": carried[is_introduced(carried.version_id)],
    }
    outcomes = bills[["bill_id"]].assign(
        **{name: bills.bill_id.isin(rows.bill_id) for name, rows in groups.items()}
    )
    return outcomes.merge(
        credited.groupby("bill_id").enacted_on.min().reset_index(name="settled_on"), how="left"
    )


def follow_laws(
    record: Record, overlaps: pd.DataFrame, profiles: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame | None]:
    """For one Congress: its routes into law, how much of its text is at hand, and the outcomes to learn from."""
    bills = record.query(BILLS)
    enrolled = profiles.loc[
        is_enrolled(profiles.version_id), ["bill_id", "version_id", "runs", "first_text_share"]
    ]
    last = profiles[profiles.is_whole].sort_values("place").drop_duplicates("bill_id", keep="last")
    laws = bills.loc[bills.enacted_on.notna(), ["bill_id", "enacted_on"]].merge(enrolled, how="left")
    laws["is_shell"] = laws.bill_id.isin(last.bill_id[last.is_shell])
    own = laws.assign(
        law_bill_id=laws.bill_id,
        route="own_number",
        share=laws.first_text_share,
        has_law_text=laws.version_id.notna(),
    )
    own = own.drop(columns="version_id").merge(
        profiles.loc[profiles.place == 0, ["bill_id", "version_id"]], how="left"
    )
    carried = _carried(laws, overlaps, profiles)
    others = (
        _without_repeats(carried, overlaps)
        .drop(columns="congress")
        .assign(route="carried", is_shell=False, has_law_text=True)
    )
    routes = pd.concat([own, others], ignore_index=True)
    can_teach = bills.has_ended.all() and own.has_law_text.mean() >= FEWEST_LAWS
    return (
        routes,
        _coverage(bills, own, profiles),
        _outcomes(bills[bills.is_final], routes, carried) if can_teach else None,
    )
