"""What each measure is, as introduced, and which others are versions of it."""

import re

import numpy as np
import pandas as pd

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


def other_versions(cases: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    """For each `case`, the latest measures filed by its `day` with its official title, or its name and a like title."""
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
    found = found.drop_duplicates(["case", "version_id"]).sort_values(["case", "introduced_on", "version_id"])
    found = found.groupby("case").tail(MOST_VERSIONS)
    is_alike = np.array(list(map(_overlap, found.title, found.version_title))) >= LEAST_OVERLAP
    return found.loc[is_alike, ["case", "version_id", "day"]].astype({"case": np.int64})
