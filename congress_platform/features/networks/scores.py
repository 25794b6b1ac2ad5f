"""Each member's ideology and leadership, from the Congress and the two before it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from congress_platform.features.networks import cosponsorship as measures
from congress_platform.features.text.words import places
from congress_platform.timeline.record import Record

EARLIER_CONGRESSES = 2
RESAMPLES = 40
FEWEST_MEASURES = 10


@dataclass(frozen=True)
class Support:
    """One entry per cosponsorship among a chamber's members, who go by their place in `members`."""

    members: pd.DataFrame
    sponsor: np.ndarray
    cosponsor: np.ndarray
    bill: np.ndarray

    @property
    def lean(self) -> np.ndarray:
        return (self.members.caucus == "Republican").to_numpy(float)

    def counts(self, weights: np.ndarray | None = None) -> np.ndarray:
        size = len(self.members)
        return (
            np.bincount(self.sponsor * size + self.cosponsor, weights, size * size)
            .reshape(size, size)
            .astype(float)
        )

    def scores(self, weights: np.ndarray | None = None) -> np.ndarray:
        """Ideology and leadership, a row each."""
        if len(self.members) < 3 or not len(self.bill):
            return np.full((2, len(self.members)), np.nan)
        ties = measures.smoothed(self.counts(weights))
        return np.stack([measures.ideology(ties, self.lean), measures.leadership(ties)])


def members_of(record: Record, congress: int) -> pd.DataFrame:
    """Everyone who has served in the Congress, under the latest caucus."""
    return record.query(
        """select congress, chamber, legislator_id, arg_max_null(caucus, started_on) as caucus
        from legislator_terms where congress = ? group by all order by all""",
        congress,
    )


def support_by_chamber(record: Record, congress: int) -> list[Support]:
    """Over all the Congresses that the record holds."""
    ties = record.query(
        """with measures as materialized (
            select bill_id, chamber, sponsor_id, row_number() over (order by bill_id) as bill
            from bills where not is_reserved
        )
        select chamber, sponsor_id, legislator_id, bill from cosponsorships join measures using (bill_id)
        where withdrawn_on is null"""
    )
    found = []
    for chamber, members in members_of(record, congress).groupby("chamber"):
        own = ties[ties.chamber == chamber]
        sponsor, cosponsor = (
            places(own[column], members.legislator_id) for column in ("sponsor_id", "legislator_id")
        )
        kept = (sponsor >= 0) & (cosponsor >= 0) & (sponsor != cosponsor)
        found.append(
            Support(members.reset_index(drop=True), sponsor[kept], cosponsor[kept], own.bill.to_numpy()[kept])
        )
    return found


def _with_intervals_and_earlier_forms(support: Support) -> pd.DataFrame:
    counts, lean, size = support.counts(), support.lean, len(support.members)
    bills = np.unique(support.bill, return_inverse=True)[1]
    rng = np.random.default_rng(0)
    resampled = [support.scores(rng.poisson(1, bills.max() + 1)[bills]) for _ in range(RESAMPLES)]
    # A scale from 0 to 1 shifts from sample to sample, so the interval is laid around the estimate itself.
    estimate, reach = support.scores(), 1.96 * np.std(resampled, axis=0, ddof=1)
    low, high = np.clip(estimate - reach, 0, 1), np.clip(estimate + reach, 0, 1)
    people = np.concatenate([support.sponsor, support.cosponsor])
    signed = (
        sparse.csr_matrix((np.ones(len(people)), (people, np.tile(bills, 2))), (size, bills.max() + 1)) > 0
    ).astype(float)
    any_tie = (counts > 0).astype(float)
    return support.members.assign(
        ideology=estimate[0],
        ideology_low=low[0],
        ideology_high=high[0],
        leadership=estimate[1],
        leadership_low=low[1],
        leadership_high=high[1],
        bill_spectrum=measures.bill_spectrum(signed, lean),
        binary_spectrum=measures.ideology(any_tie, lean),
        binary_leadership=measures.leadership(any_tie),
        leader_follower=measures.leader_follower(counts),
        cosponsorships_given=counts.sum(axis=0),
        cosponsorships_received=counts.sum(axis=1),
        has_enough_data=(counts.sum(axis=0) >= FEWEST_MEASURES) & (counts.sum(axis=1) >= FEWEST_MEASURES),
    )


def cosponsorship_scores(record: Record, congress: int) -> pd.DataFrame | None:
    chambers = [
        support
        for support in support_by_chamber(record, congress)
        if len(support.members) >= 3 and len(support.bill)
    ]
    return pd.concat(map(_with_intervals_and_earlier_forms, chambers)) if chambers else None
