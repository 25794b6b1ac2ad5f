"""A bill's features on its day of introduction, other than its words."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import BILL_KINDS, last_day
from congress_platform.features.bills.feature_names import CONTEXT_FEATURES, FAMILIES
from congress_platform.features.bills.filing import Filing
from congress_platform.features.bills.kinds import measure_kinds, party_control, sponsors_issues
from congress_platform.features.bills.track_records import past_records, records_so_far
from congress_platform.features.progress.backers import is_leader
from congress_platform.features.votes.fold_in import FoldIn, summarise
from congress_platform.features.votes.sponsors import with_terms
from congress_platform.timeline.record import Timeline
from congress_platform.timeline.snapshots import latest_known

MARTS = (
    "bills",
    "bill_outcomes",
    "bill_actions",
    "referrals",
    "cosponsorships",
    "legislator_terms",
    "chamber_majorities",
    "committee_seats",
    "leadership_roles",
    "executive_terms",
)
LEADERSHIP_NUMBERS = 10
Columns = dict[str, pd.Series]


def _measure(timeline: Timeline, filing: Filing) -> Columns:
    bills = filing.bills.set_index("bill_id")
    actions = timeline.facts(
        "bill_actions",
        filing.bills[["bill_id", "day"]],
        ["bill_id"],
        ["text"],
        # Only govinfo lists the introduction itself and the sponsor's remarks in every case.
        where=(
            "not regexp_matches(text, '(?i)referred|^(introduced|submitted) in "
            "(house|senate)$|introductory remarks')"
        ),
    )
    return {
        "is_senate_bill": bills.chamber == "senate",
        "measure_kind": bills.bill_type.map(BILL_KINDS),
        "days_left": (pd.Timestamp(last_day(filing.congress)) - bills.day).dt.days,
        "is_low_number": (bills.number <= LEADERSHIP_NUMBERS) & bills.bill_type.isin(["hr", "s"]),
        "referral_count": filing.referrals.groupby("bill_id").size().reindex(bills.index, fill_value=0),
        "title_letters": bills.title.astype("str").str.len(),
        "has_short_title": bills.short_title.notna(),
        "reported_at_once": bills.is_original_measure,
        "other_first_day_actions": pd.Series(bills.index.isin(actions.bill_id), bills.index),
        "put_on_calendar": pd.Series(
            bills.index.isin(actions.bill_id[actions.text.astype("str").str.contains("Calendar")]),
            bills.index,
        ),
    }


def _kinds(timeline: Timeline, filing: Filing) -> Columns:
    bills = filing.bills.set_index("bill_id")
    sponsors = filing.signed[filing.signed.is_sponsor].set_index("bill_id")
    kinds = measure_kinds(bills)
    asked = (
        bills[["congress", "day"]].join(kinds).assign(side=sponsors.side.reindex(bills.index, fill_value=0))
    )
    return {
        **kinds,
        "blocked_at_first": party_control(timeline, asked).is_blocked,
        "on_party_issue": sponsors_issues(filing).notna(),
        "sponsor_leads": is_leader(timeline, sponsors).reindex(bills.index, fill_value=False),
    }


def _scaled(members: pd.DataFrame) -> pd.DataFrame:
    """Snapshots of members, scaled so that a figure means the same in every chamber and Congress."""
    chamber = members.groupby(["known_on", "chamber"])
    return members[
        [
            "known_on",
            "chamber",
            "legislator_id",
            "ideology",
            "leadership",
            "terms",
            "leadership_roles",
            "mean_rank",
        ]
    ].assign(
        pagerank=members.pagerank / chamber.pagerank.transform("mean"),
        betweenness=members.betweenness / chamber.betweenness.transform("mean"),
        money=members.receipts / chamber.receipts.transform("median"),
        pac_money=members.from_pacs / chamber.from_pacs.transform("median"),
        pac_share=members.from_pacs / members.receipts.where(members.receipts > 0),
    )


def _people(timeline: Timeline, filing: Filing, signed: pd.DataFrame) -> Columns:
    index = pd.Index(filing.bills.bill_id)
    sponsor, others = (
        signed[signed.is_sponsor].set_index("bill_id").reindex(index),
        signed[~signed.is_sponsor],
    )
    of_sponsor, by_bill = sponsor.reindex(others.bill_id).set_axis(others.index), others.groupby("bill_id")

    def count(chosen: pd.Series) -> pd.Series:
        return chosen.groupby(others.bill_id).sum().reindex(index, fill_value=0)

    asked = filing.bills[["bill_id", "congress", "day"]].assign(
        chamber=filing.bills.chamber.map({"house": "senate", "senate": "house"})
    )
    across = (
        timeline.facts("chamber_majorities", asked, ["congress", "chamber"], ["started_on", "majority_party"])
        .groupby("bill_id")
        .majority_party.last()
    )
    # Ideology rises toward the Republican wing, which is the majority's only while Republicans are in it.
    lean = signed.ideology.where((signed.side > 0) == (signed.in_majority == 1), 1 - signed.ideology)
    total = count(~others.is_sponsor)
    return {
        "sponsor_in_majority": sponsor.in_majority,
        "sponsor_party_holds_other": (across.reindex(index) == sponsor.caucus).where(
            index.isin(across.index)
        ),
        "sponsor_terms": sponsor.terms,
        "sponsor_offices": sponsor.leadership_roles,
        "sponsor_pagerank": sponsor.pagerank,
        "sponsor_betweenness": sponsor.betweenness,
        "sponsor_mean_rank": sponsor.mean_rank,
        "cosponsor_mean_rank": by_bill.mean_rank.mean(),
        "cosponsor_count": total,
        "majority_cosponsors": count(others.in_majority == 1),
        "minority_cosponsors": count(others.in_majority == 0),
        "crossing_share": count(others.side != of_sponsor.side) / total,
        "republican_share": (signed.side > 0).groupby(signed.bill_id).mean(),
        "home_state_share": count(others.state == of_sponsor.state) / total,
        "sponsor_lean": lean[signed.is_sponsor].set_axis(signed.bill_id[signed.is_sponsor]),
        "sponsor_leadership": sponsor.leadership,
        "signers_lean": lean.groupby(signed.bill_id).mean(),
        "signers_spread": lean.groupby(signed.bill_id).std(),
        "cosponsor_leadership": by_bill.leadership.max(),
        "sponsor_money": sponsor.money,
        "sponsor_pac_share": sponsor.pac_share,
        "cosponsor_money": by_bill.pac_money.sum(min_count=1),
    }


def _seats(timeline: Timeline, filing: Filing, signed: pd.DataFrame, snapshots: pd.DataFrame) -> Columns:
    index, on = pd.Index(filing.bills.bill_id), ["congress", "committee_id", "legislator_id"]
    pairs = filing.referrals.merge(signed[["bill_id", "legislator_id", "is_sponsor", "in_majority"]])
    seats = timeline.facts("committee_seats", pairs, on, ["role", "rank"], in_force=True).astype(
        {"rank": float}
    )
    own, others = seats[seats.is_sponsor], seats[~seats.is_sponsor]

    def has(rows: pd.DataFrame) -> pd.Series:
        return pd.Series(index.isin(rows.bill_id), index)

    def count(rows: pd.DataFrame) -> pd.Series:
        return rows.groupby("bill_id").legislator_id.nunique().reindex(index, fill_value=0)

    sponsor = signed[signed.is_sponsor]
    gavels = timeline.facts(
        "committee_seats",
        sponsor[["bill_id", "congress", "legislator_id", "day"]],
        ["congress", "legislator_id"],
        ["committee_id"],
        in_force=True,
        where="is_chair and length(committee_id) > 4",
    )
    chairs = timeline.facts(
        "committee_seats",
        filing.referrals,
        ["congress", "committee_id"],
        ["legislator_id"],
        in_force=True,
        where="is_chair",
    )
    chairs = latest_known(snapshots, with_terms(timeline, chairs), ["chamber", "legislator_id"]).merge(
        sponsor, on="bill_id", suffixes=("", "_of_sponsor")
    )
    return {
        "sponsor_seated": has(own),
        "sponsor_chairs": has(own[own.role == "chair"]),
        "sponsor_is_ranking": has(own[own.role == "ranking_member"]),
        "sponsor_chairs_subcommittee": has(
            gavels.assign(committee_id=gavels.committee_id.astype("str").str[:4]).merge(
                filing.referrals[["bill_id", "committee_id"]]
            )
        ),
        "sponsor_rank": own.groupby("bill_id")["rank"].min(),
        "seated_majority_cosponsors": count(others[others.in_majority == 1]),
        "seated_minority_cosponsors": count(others[others.in_majority == 0]),
        "seated_share": count(others) / count(signed[~signed.is_sponsor]),
        "chair_cosponsors": has(others[others.role == "chair"]),
        "ranking_cosponsors": has(others[others.role == "ranking_member"]),
        "best_majority_rank": seats[seats.in_majority == 1].groupby("bill_id")["rank"].min(),
        "best_minority_rank": seats[seats.in_majority == 0].groupby("bill_id")["rank"].min(),
        "chair_shares_state": has(chairs[chairs.state == chairs.state_of_sponsor]),
        "distance_to_chair": (chairs.ideology - chairs.ideology_of_sponsor)
        .abs()
        .groupby(chairs.bill_id)
        .min(),
    }


def _fold_in(timeline: Timeline, filing: Filing, members: pd.DataFrame, rolls: pd.DataFrame) -> pd.DataFrame:
    """With the last Congress's factors, over the chamber as it first sat. A new member is their party's average."""
    names, parts = list(FAMILIES["factors"]), []
    for chamber, signed in filing.signed.groupby("chamber"):
        earlier = rolls[(rolls.chamber == chamber) & rolls.category.isin(["passage", "passage-suspension"])]
        opening = pd.DataFrame(
            {
                "congress": [filing.congress],
                "chamber": chamber,
                "day": pd.Timestamp(last_day(filing.congress - 1)),
            }
        )
        seated = timeline.facts(
            "legislator_terms",
            opening,
            ["congress", "chamber"],
            ["legislator_id", "caucus"],
            where="not is_delegate",
        )
        if len(earlier) < 2 or seated.empty:
            continue
        known = np.stack(members.factors)
        average = {side: known[(members.side > 0) == side].mean(axis=0) for side in set(members.side > 0)}
        places = pd.Index(members.legislator_id).get_indexer(seated.legislator_id)
        vectors = [
            known[n] if n >= 0 else average.get(caucus == "Republican", known.mean(axis=0))
            for n, caucus in zip(places, seated.caucus, strict=True)
        ]
        fold = FoldIn(np.stack(vectors), np.stack(earlier.factors))
        place = pd.Series(pd.Index(seated.legislator_id).get_indexer(signed.legislator_id), signed.bill_id)
        groups = {bill: place.to_numpy()[rows] for bill, rows in place.groupby(level=0).indices.items()}
        chances = np.stack([fold.chances(np.sort(sponsors[sponsors >= 0])) for sponsors in groups.values()])
        parts.append(pd.DataFrame(summarise(chances), list(groups), names))
    return pd.concat(parts) if parts else pd.DataFrame(columns=names)


def context_features(
    timeline: Timeline,
    filing: Filing,
    this_congress: pd.DataFrame,
    past: pd.DataFrame,
    member_snapshots: pd.DataFrame,
    last_factors: tuple[pd.DataFrame, pd.DataFrame],
) -> pd.DataFrame:
    """By bill_id.

    `this_congress` is the metadata of the Congress's bills, the filed ones among them; `past` is that of earlier
    Congresses, with outcomes. `last_factors` are the last Congress's members' and roll calls'.
    """
    snapshots = _scaled(member_snapshots)
    signed = latest_known(snapshots, filing.signed, ["chamber", "legislator_id"])
    found = pd.DataFrame(
        {
            **_measure(timeline, filing),
            **_kinds(timeline, filing),
            **_people(timeline, filing, signed),
            **_seats(timeline, filing, signed, snapshots),
        },
        pd.Index(filing.bills.bill_id),
    )
    found = found.join(
        past_records(filing, (found.sponsor_in_majority == 1).rename("in_majority").reset_index(), past)
    )
    found = found.join(
        [
            records_so_far(timeline, filing, this_congress, found.committee_survival),
            _fold_in(timeline, filing, *last_factors),
        ]
    )
    # Rounded, so that the last digits of a sum cannot put a bill on the other side of a split.
    return found[CONTEXT_FEATURES].astype(float).replace([np.inf, -np.inf], np.nan).round(5)
