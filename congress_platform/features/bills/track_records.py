"""How earlier bills of the same sponsor and committee fared: in past Congresses, and in this one so far."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.features.bills.filing import Filing
from congress_platform.timeline.record import Timeline

PAST_CONGRESSES = 4
DECAY = 0.6
BATCH_DAYS = 4
SPONSOR_PRIOR, COMMITTEE_PRIOR = 2.0, 20.0


def _by_committee(bills: pd.DataFrame) -> pd.DataFrame:
    return (
        bills.assign(committee_id=bills.committee_ids.fillna("").str.split())
        .explode("committee_id")
        .dropna(subset="committee_id")
    )


def _rate(rows: pd.DataFrame, keys: list[str], target: str, prior: float) -> pd.Series:
    """A weighted share, shrunk toward `prior`."""
    sums = rows.assign(hits=rows.weight * rows[target]).groupby(keys)[["hits", "weight"]].sum()
    return (sums.hits + COMMITTEE_PRIOR * prior) / (sums.weight + COMMITTEE_PRIOR)


def past_records(filing: Filing, placed: pd.DataFrame, past: pd.DataFrame) -> pd.DataFrame:
    """`placed` has each filed bill's `in_majority`; `past` is earlier metadata with outcomes."""
    past = (
        past[past.bill_type.isin(LAWMAKING_TYPES)]
        .astype({"survived_committee": float, "enacted": float})
        .fillna({"enacted": 0})
    )
    past = past.assign(weight=DECAY ** (filing.congress - 1.0 - past.congress))
    bills, referred, found = filing.bills.set_index("bill_id"), _by_committee(past), {}
    referrals = filing.referrals.merge(placed)
    for target, name in (("survived_committee", "survival"), ("enacted", "enactment")):
        # A sponsor is judged against others who were placed alike, so that a change of majority carries over.
        expected = past.groupby(["congress", "chamber", "in_majority", "on_committee", "chairs_committee"])[
            target
        ].transform("mean")
        sums = (
            pd.DataFrame({"got": past[target] * past.weight, "due": expected * past.weight})
            .groupby(past.sponsor_id)
            .sum()
        )
        found[f"sponsor_{name}"] = bills.sponsor_id.map(
            (sums.got + SPONSOR_PRIOR) / (sums.due + SPONSOR_PRIOR)
        ).fillna(1.0)
        rates = (
            referrals.committee_id.map(_rate(referred, ["committee_id"], target, past[target].mean()))
            .astype(float)
            .groupby(referrals.bill_id)
        )
        found[f"committee_{name}"] = rates.mean()
        if name == "survival":
            found["hardest_committee_survival"] = rates.min()
    alike = _rate(
        referred, ["committee_id", "in_majority"], "survived_committee", past.survived_committee.mean()
    )
    matched = alike.reindex(pd.MultiIndex.from_frame(referrals[["committee_id", "in_majority"]])).to_numpy(
        float
    )
    found["committee_member_survival"] = pd.Series(matched, referrals.index).groupby(referrals.bill_id).mean()
    return pd.DataFrame(found, bills.index)


def _count_by(events: pd.DataFrame, when: str, asked: pd.DataFrame, key: str) -> np.ndarray:
    """For each row asked, how many events with its key fall on or before its day."""
    events = events.dropna(subset=[key, when])
    codes = pd.Index(events[key].unique())

    def ordered(rows: pd.DataFrame, days: pd.Series) -> np.ndarray:
        return codes.get_indexer(rows[key]) * 100_000 + days.to_numpy("datetime64[D]").astype(int)

    marks, at = np.sort(ordered(events, events[when])), ordered(asked, asked.day)
    return np.searchsorted(marks, at, "right") - np.searchsorted(marks, at // 100_000 * 100_000)


def records_so_far(
    timeline: Timeline, filing: Filing, this_congress: pd.DataFrame, past_rate: pd.Series
) -> pd.DataFrame:
    """Counts of this Congress's filings and survivals up to each bill's day, itself among the filings."""
    bills = filing.bills.set_index("bill_id")
    asked = this_congress.assign(day=bills.day.max())
    filed = timeline.facts("bill_outcomes", asked, ["bill_id"], ["survived_committee_on"])
    laws = filed[filed.bill_type.isin(LAWMAKING_TYPES)]

    def counts(events: pd.DataFrame, rows: pd.DataFrame, key: str) -> tuple[pd.Series, pd.Series]:
        # A report can be dated before its bill's introduction; it is not known of until then.
        events = events.assign(
            out_on=np.maximum(pd.to_datetime(events.survived_committee_on), events.introduced_on)
        )
        out, total = (
            pd.Series(_count_by(events, when, rows, key), rows.index) for when in ("out_on", "introduced_on")
        )
        return out, total

    chamber_out, chamber_total = counts(laws, bills, "chamber")
    usual = (chamber_out + 1) / (chamber_total + 20)
    sponsor_out, sponsor_total = counts(laws, bills, "sponsor_id")
    referrals = filing.referrals.set_index("bill_id")
    out, total = (
        part.groupby(level=0).sum().reindex(bills.index)
        for part in counts(_by_committee(laws), referrals, "committee_id")
    )

    def lately(events: pd.DataFrame, rows: pd.DataFrame, key: str, days: int) -> pd.Series:
        before = rows.assign(day=rows.day - pd.Timedelta(days=days))
        return pd.Series(
            _count_by(events, "introduced_on", rows, key) - _count_by(events, "introduced_on", before, key),
            rows.index,
        )

    # A committee's members file a batch of bills just before it meets to mark them up.
    referred = _by_committee(filed)
    batch = lately(
        referred[referred.on_committee & referred.in_majority], referrals, "committee_id", BATCH_DAYS
    )
    return pd.DataFrame(
        {
            "weekday": bills.day.dt.day_of_week,
            "filed_that_day": lately(filed, bills, "chamber", 1),
            "committee_batch": batch.groupby(level=0).max(),
            "committee_batch_share": (batch / lately(referred, referrals, "committee_id", BATCH_DAYS))
            .groupby(level=0)
            .max(),
            "sponsor_bills_so_far": pd.Series(
                _count_by(filed, "introduced_on", bills, "sponsor_id"), bills.index
            ),
            "sponsor_bills_that_day": lately(filed, bills, "sponsor_id", 1),
            "sponsor_survival_so_far": (sponsor_out + 1) / (sponsor_total * usual + 1),
            "committee_survival_so_far": (out + 2) / (total * usual + 2),
            "committee_pace": (out + 2) / (total * past_rate + 2),
        }
    )
