"""The names that a reason needs: of the sponsor, the committee, the title's words and other bills."""

import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pandas as pd

from congress_platform.core.congresses import NEARLY_THE_SAME, citation
from congress_platform.features.bills.filing import Filing
from congress_platform.features.bills.kinds import sponsors_issues
from congress_platform.features.progress.companions import companion_stages
from congress_platform.timeline.record import Record

MARTS = (
    *("bills", "legislators", "legislator_terms", "cosponsorships"),
    *("committees", "referrals", "committee_seats", "bill_stages"),
)
PLAIN_WORDS = {
    *"the and for other purposes with that this from are any certain act bill resolution joint provide".split(),
    *"amend title code united states section such which its into under their has have been not was who".split(),
    *"relating respect regarding including shall should than upon all".split(),
    *"establish require direct individuals purpose make fiscal year ending".split(),
    *"create protect plan program programs end increase address prohibit ensure improve allow rules".split(),
}
MOST_PHRASES, LEAST_WEIGHT = 2, 0.25


def _phrases(title: str, weights: dict[str, float], way: int) -> list[str]:
    """The title's words, or pairs of them, that count most in one direction. They are spelled as they stand."""
    words = re.findall(r"[A-Za-z]+|\d+", title)
    is_telling = {
        word: len(word) > 2 and word.isalpha() and word.lower() not in PLAIN_WORDS for word in words
    }
    found: dict[tuple[str, ...], float] = {
        (word,): way * weights.get(word.lower(), 0) for word in words if is_telling[word]
    }
    for pair in pairwise(words):
        if all(is_telling[word] for word in pair) and " ".join(pair) in title:
            own = way * weights.get("_".join(pair).lower(), 0)
            found[pair] = own + sum(found[word,] for word in pair) if own > 0 else 0
    chosen: list[tuple[str, ...]] = []
    for phrase in sorted(found, key=lambda phrase: -found[phrase]):
        taken = {word.lower() for other in chosen for word in other}
        if (
            found[phrase] >= LEAST_WEIGHT
            and len(chosen) < MOST_PHRASES
            and not taken & {*map(str.lower, phrase)}
        ):
            chosen.append(phrase)
    return [" ".join(phrase) for phrase in chosen]


def phrase_finders(titles: pd.Series, weights: pd.Series) -> list[Callable[[int], list[str]]]:
    known = weights.to_dict()
    return [partial(_phrases, title, known) for title in titles.fillna("")]


def _seats(record: Record, filing: Filing, names: pd.Series) -> pd.DataFrame:
    """The signers' seats on the committees of referral, the highest first."""
    pairs = filing.referrals.merge(filing.signed[["bill_id", "legislator_id", "is_sponsor"]])
    keys = ["congress", "committee_id", "legislator_id"]
    seats = record.facts("committee_seats", pairs, keys, ["role", "rank"], in_force=True)
    gavels = record.facts(
        "committee_seats",
        seats.loc[seats.is_sponsor, ["bill_id", "congress", "legislator_id", "day"]],
        ["congress", "legislator_id"],
        ["committee_id"],
        in_force=True,
        where="is_chair",
    )
    leads_part = (seats.bill_id + seats.committee_id).isin(
        gavels.bill_id + gavels.committee_id.astype("str").str[:4]
    )
    seats = seats.assign(committee=seats.committee_id.map(names), leads_part=leads_part)
    return seats.sort_values(["leads_part", "rank", "committee_id"], ascending=[False, True, True])


def _names(record: Record, filing: Filing) -> pd.DataFrame:
    """By bill_id: the sponsor, the committee or committees, and who of their leaders signed."""
    people = (
        record.query("select legislator_id, full_name from legislators").set_index("legislator_id").full_name
    )
    committees = record.query("select committee_id, committee_name from committees").set_index("committee_id")
    names = "the " + committees.committee_name.str.replace("^(House|Senate) ", "", regex=True)
    referred, seats = filing.referrals.groupby("bill_id").committee_id, _seats(record, filing, names)
    own, others = seats[seats.is_sponsor], seats[~seats.is_sponsor]
    others = others.assign(member=others.legislator_id.map(people))
    chairs, ranking = (
        others[others.role == role].groupby("bill_id").first() for role in ("chair", "ranking_member")
    )
    found = {
        "sponsor": filing.bills.set_index("bill_id").sponsor_id.map(people).fillna("its sponsor"),
        "committee": referred.first().map(names).where(referred.size() == 1, "its committees"),
        "sponsors_committee": own.groupby("bill_id").committee.first(),
        "chaired": own[own.role == "chair"].groupby("bill_id").committee.first(),
        "ranked": own[own.role == "ranking_member"].groupby("bill_id").committee.first(),
        "chair": chairs.member.astype("str") + ", as chair of " + chairs.committee.astype("str"),
        "ranking": ranking.member.astype("str") + ", as ranking member of " + ranking.committee.astype("str"),
    }
    return pd.DataFrame(found, filing.bills.bill_id).astype("str").fillna("its committee")


def describe(
    record: Record,
    filing: Filing,
    bills: pd.DataFrame,
    similar: pd.DataFrame,
    outcomes: pd.DataFrame,
    companions: pd.DataFrame,
) -> pd.DataFrame:
    """`bills` are among the filing's, with their features. `outcomes` are those of the `similar` bills."""
    fates = (
        outcomes.set_index("bill_id")[["survived_committee", "passed_origin", "enacted"]]
        .astype(float)
        .fillna(0)
    )
    progress = (fates * [2, 3, 4]).max(axis=1)
    earlier: dict[str, list[tuple[str, float, float]]] = {}
    for row in (
        similar.assign(progress=similar.similar_bill_id.map(progress)).sort_values("place").itertuples()
    ):
        earlier.setdefault(row.bill_id, []).append(
            (citation(row.similar_bill_id, True), row.similarity, row.progress)
        )
    pairs = companions.merge(bills[["bill_id", "introduced_on"]])
    pairs = pairs[
        (pairs.known_on <= pairs.introduced_on) & (pairs.bill_id.str[0] != pairs.companion_id.str[0])
    ]
    first = (
        pairs.sort_values(["similarity", "companion_id"]).groupby("bill_id").companion_id.last().map(citation)
    )
    return bills.join(_names(record, filing), on="bill_id").assign(
        similar=[earlier.get(bill_id, []) for bill_id in bills.bill_id],
        party_issue=bills.bill_id.map(sponsors_issues(filing)),
        first_companion=first.reindex(bills.bill_id).fillna("").to_numpy(),
    )


def describe_progress(
    record: Record, now: pd.DataFrame, first: pd.DataFrame, companions: pd.DataFrame
) -> pd.DataFrame:
    """`now` and `first` are the same bills, on the day asked about and on that of their introduction."""
    pairs = companion_stages(record, now, companions)
    pairs = pairs[pairs.is_across | (pairs.similarity >= NEARLY_THE_SAME)]
    pairs = pairs.assign(is_near=pairs.similarity >= NEARLY_THE_SAME)
    furthest = (
        pairs.sort_values(["is_near", "stage_number", "similarity", "companion_id"]).groupby("row").last()
    )
    return now.assign(
        furthest_companion=furthest.companion_id.map(citation),
        furthest_stage=furthest.stage_number,
        **{
            f"gained_{name}": now[f"{name}_now"] - first[f"{name}_now"]
            for name in ("chairs", "leaders", "crossing")
        },
    )
