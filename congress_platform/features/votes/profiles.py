"""What each measure is, as introduced, and which others are versions of it."""

import re

import numpy as np
import pandas as pd

from congress_platform.features.votes.measure_votes import OFFERS
from congress_platform.features.votes.wording import wording_scores
from congress_platform.timeline.record import Timeline

MARTS = ("bills", "referrals")
EARLIER_CONGRESSES = 2
MOST_VERSIONS = 5
LEAST_OVERLAP = 0.3  # unrelated bills can share a name
COMMON_WORDS = {"amend", "title", "united", "states", "other", "purposes", "provide", "certain"}


def _key(titles: pd.Series) -> pd.Series:
    """The same for a bill, its companion and its reintroduction: without years, punctuation and opening words."""
    words = titles.astype("str").str.lower().str.replace(r"\b(19|20)\d\d\b|[^a-z0-9]+", " ", regex=True)
    opening = r"^ *(an? (original )?(bill|act|(joint |concurrent )?resolution)|the) "
    words = words.str.replace(opening, "", regex=True)
    words = words.str.replace(r"( (of|for|fiscal|year|and|other|purposes)\b| )+$| ", "", regex=True)
    return words.where(words.str.len() >= 8)


def measure_profiles(timeline: Timeline, titled: pd.DataFrame, weights: pd.DataFrame) -> pd.DataFrame:
    bills = timeline.query(
        "select bill_id, congress, chamber, bill_type, introduced_on, title, short_title from bills"
    )
    scores = titled[["bill_id"]].join(wording_scores(titled, weights))
    asked = bills[["bill_id"]].assign(day=bills.introduced_on)
    referred = timeline.facts("referrals", asked, ["bill_id"], ["committee_id"], where="not is_subcommittee")
    return bills.merge(scores, how="left").assign(
        name_key=_key(bills.short_title),
        title_key=_key(bills.title),
        committee_id=bills.bill_id.map(referred.groupby("bill_id").committee_id.first()),
    )


def _overlap(title: object, other: object) -> float:
    """The share of the shorter title's long words that the other has too."""
    words, others = (
        set(re.findall(r"[a-z]{5,}", str(text).lower())) - COMMON_WORDS for text in (title, other)
    )
    return len(words & others) / max(min(len(words), len(others)), 1)


def _last_voted(versions: pd.DataFrame, rolls: pd.DataFrame) -> pd.Series:
    """The labels of the rows that each chamber last voted on, before their case's day."""
    held = rolls.loc[~rolls.vote_kind.isin(OFFERS), ["bill_id", "chamber", "voted_on"]]
    pairs = versions[["case", "version_id", "day"]].reset_index(names="row")
    pairs = pairs.merge(held.rename(columns={"bill_id": "version_id"}))
    pairs = pairs[pairs.voted_on < pairs.day].sort_values(["voted_on", "row"])
    return pairs.drop_duplicates(["case", "chamber"], keep="last").row


def other_versions(
    cases: pd.DataFrame, profiles: pd.DataFrame, rolls: pd.DataFrame | None = None
) -> pd.DataFrame:
    """For each `case`, the latest measures filed by its `day` with its official title, or its name and a like title.

    With `rolls`, the one that a chamber last voted on is kept however many were filed after it.
    """
    own = cases[["case", "bill_id", "day"]].merge(profiles[["bill_id", "title", "name_key", "title_key"]])
    others = profiles.rename(columns={"bill_id": "version_id", "title": "version_title"})
    found = pd.concat(
        own.dropna(subset=key).merge(
            others.loc[
                others[key].isin(own[key].dropna()), [key, "version_id", "version_title", "introduced_on"]
            ]
        )
        for key in ("name_key", "title_key")
    )
    found = found[(found.bill_id != found.version_id) & (found.introduced_on <= found.day)]
    found = found.drop_duplicates(["case", "version_id"])
    found = found.sort_values(["case", "introduced_on", "version_id"], ignore_index=True)
    is_kept = found.groupby("case").cumcount(ascending=False) < MOST_VERSIONS
    if rolls is not None:
        is_kept[_last_voted(found, rolls)] = True
    found = found[is_kept]
    is_alike = np.array(list(map(_overlap, found.title, found.version_title, strict=True))) >= LEAST_OVERLAP
    return found.loc[is_alike, ["case", "version_id", "day"]].astype({"case": np.int64})
