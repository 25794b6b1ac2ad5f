"""Who has not yet cosponsored a bill, and what says that they will."""

from zlib import crc32

import numpy as np
import pandas as pd
from scipy import sparse

from congress_platform.core.congresses import NEARLY_THE_SAME, first_day, last_day
from congress_platform.features.text.words import unit_rows
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.timeline.record import Timeline

MARTS = ("bills", "cosponsorships", "legislator_terms", "committee_seats", "congresses")
CASE_DAYS, CASE_BILLS = (100, 300, 500), 150  # days into a Congress, and bills asked about on each
LAST_CONGRESS = 0.5  # what one of its signatures counts for
SIGNING_FEATURES = {
    "habit": "logarithm of the member's signatures, in this Congress and the last, over the chamber's mean",
    "same_party": "the member is of the sponsor's party",
    "same_state": "the member is from the sponsor's state",
    "is_on_committee": "the member sits on a committee of referral",
    "party_signers": "logarithm of the bill's signers from the member's party",
    "all_signers": "logarithm of all its signers",
    "new_signers": "logarithm of those who joined in the last 60 days",
    "affinity": "logarithm of the member's share of the bills that have had much the same signers",
    "sponsor_tie": "logarithm of the sponsor's other measures that the member signed",
    "signed_twin": "the member signed a measure with nearly its title, in this Congress or the last",
    "log_age": "logarithm of the days since introduction",
    "log_time_left": "logarithm of the days left in the Congress",
}
SIGNATURES = """
    select bill_id, congress, sponsor_id, legislator_id, joined_on
    from bills join (
        select bill_id, legislator_id, joined_on from cosponsorships where withdrawn_on is null
        union all select bill_id, sponsor_id, introduced_on from bills
    ) using (bill_id) where chamber = ? and legislator_id is not null order by bill_id, legislator_id
"""


def near_twins(similar: pd.DataFrame, companions: pd.DataFrame) -> pd.DataFrame:
    """From `similar_bills` and `companions`. A twin that is not yet filed has no signers to count."""
    pairs = pd.concat(
        rows[["bill_id", "similarity"]].assign(twin_id=rows[name])
        for rows, name in ((similar, "similar_bill_id"), (companions, "companion_id"))
    )
    return pairs[pairs.similarity >= NEARLY_THE_SAME]


def _ones(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_matrix:
    known = (rows >= 0) & (columns >= 0)
    return sparse.csr_matrix((np.ones(known.sum()), (rows[known], columns[known])), shape).sign()


def _in_chamber(
    timeline: Timeline, bills: pd.DataFrame, twins: pd.DataFrame, day: pd.Timestamp
) -> pd.DataFrame:
    asked = bills[["congress", "chamber"]].head(1).assign(day=day)
    congress, chamber = asked.congress.iloc[0], asked.chamber.iloc[0]
    serving = timeline.facts(
        "legislator_terms", asked, ["congress", "chamber"], ["legislator_id"], in_force=True
    )
    members = with_terms(timeline, serving.drop_duplicates())
    signed = timeline.on(day.date()).query(SIGNATURES, chamber)
    people, measures = pd.Index(members.legislator_id), signed.drop_duplicates("bill_id").set_index("bill_id")
    own_bills, shape = pd.Index(bills.bill_id), (len(bills), len(measures))
    matrix = _ones(
        measures.index.get_indexer(signed.bill_id),
        people.get_indexer(signed.legislator_id),
        (shape[1], len(people)),
    )
    itself = _ones(np.arange(len(bills)), measures.index.get_indexer(own_bills), shape)
    weighted = sparse.diags(np.where(measures.congress == congress, 1, LAST_CONGRESS)) @ matrix
    has_signed, habit = (itself @ matrix).toarray(), np.asarray(weighted.sum(axis=0)).ravel() + 5
    likeness = (itself @ unit_rows(matrix) @ unit_rows(matrix).T).power(4)
    likeness -= likeness.multiply(itself)
    by_sponsor = sparse.csr_matrix(bills.sponsor_id.to_numpy()[:, None] == measures.sponsor_id.to_numpy())
    of_twins = _ones(own_bills.get_indexer(twins.bill_id), measures.index.get_indexer(twins.twin_id), shape)
    referred = bills.assign(committee_id=bills.committee_ids.fillna("").str.split(), day=day).explode(
        "committee_id"
    )
    referred = (
        referred[["bill_id", "congress", "committee_id", "day"]].dropna().astype({"committee_id": "str"})
    )
    seats = timeline.facts(
        "committee_seats", referred, ["congress", "committee_id"], ["legislator_id"], in_force=True
    )
    sponsors = with_terms(
        timeline, bills[["congress", "chamber"]].assign(legislator_id=bills.sponsor_id, day=day)
    )
    side, lately = (
        members.side.to_numpy(),
        signed[(day - signed.joined_on).dt.days < 60].groupby("bill_id").size(),
    )
    found = {
        "habit": np.log(habit / habit.mean()),
        "same_party": sponsors.side.to_numpy()[:, None] == side,
        "same_state": sponsors.state.to_numpy()[:, None] == members.state.to_numpy(),
        "is_on_committee": _ones(
            own_bills.get_indexer(seats.bill_id), people.get_indexer(seats.legislator_id), has_signed.shape
        ).toarray(),
        "party_signers": np.log1p(has_signed @ (side[:, None] == side)),
        "all_signers": np.log1p(has_signed.sum(axis=1, keepdims=True)),
        "new_signers": np.log1p(lately.reindex(own_bills, fill_value=0).to_numpy())[:, None],
        "affinity": np.log(
            (likeness @ weighted).toarray() / (np.asarray(likeness.sum(axis=1)) + 0.01) + 0.003
        ),
        "sponsor_tie": np.log1p((by_sponsor @ weighted).toarray()),
        "signed_twin": (of_twins @ matrix).toarray() > 0,
        "log_age": np.log1p((day - bills.introduced_on).dt.days.to_numpy())[:, None],
        "log_time_left": np.log1p(max((last_day(congress) - day.date()).days, 0)),
    }
    cells = np.nonzero(has_signed == 0)
    features = {
        name: np.broadcast_to(values, has_signed.shape)[cells].astype(float) for name, values in found.items()
    }
    return (
        pd.DataFrame(features)
        .round(3)
        .assign(bill_id=own_bills[cells[0]], legislator_id=people[cells[1]], known_on=day)
    )


def signing_features(
    timeline: Timeline, bills: pd.DataFrame, twins: pd.DataFrame, day: pd.Timestamp
) -> pd.DataFrame:
    """A row per bill and member of its chamber who has not signed it. `bills` are rows of `bill_metadata`."""
    return pd.concat(
        (
            _in_chamber(timeline, own.reset_index(drop=True), twins, day)
            for _, own in bills.groupby("chamber")
        ),
        ignore_index=True,
    )


def signing_cases(timeline: Timeline, bills: pd.DataFrame, twins: pd.DataFrame) -> pd.DataFrame | None:
    """Some bills, picked by their ids alone, on a few days; and whether each member `signed_later`."""
    began, until = pd.Timestamp(first_day(bills.congress.iloc[0])), timeline.complete_through()
    bills = bills[bills.sponsor_id.notna()].sort_values(
        "bill_id", key=lambda ids: ids.map(lambda id_: crc32(id_.encode()))
    )
    asked = {
        day: bills[bills.introduced_on <= day].head(CASE_BILLS)
        for day in began + pd.to_timedelta(CASE_DAYS, "D")
        if day <= until
    }
    parts = [signing_features(timeline, some, twins, day) for day, some in asked.items() if len(some)]
    if not parts:
        return None
    cases = pd.concat(parts, ignore_index=True)
    in_the_end = cases[["bill_id"]].drop_duplicates().assign(day=until)
    signed = timeline.facts("cosponsorships", in_the_end, ["bill_id"], ["legislator_id"]).drop(columns="day")
    return cases.assign(
        signed_later=pd.MultiIndex.from_frame(cases[signed.columns]).isin(pd.MultiIndex.from_frame(signed))
    )
