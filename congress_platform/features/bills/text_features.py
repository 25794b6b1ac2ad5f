"""What a bill's title says of its chances: its words, the fates of earlier bills like it, and its companions."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES, LIKE, NEARLY_THE_SAME
from congress_platform.features.bills.feature_names import TEXT_FEATURES
from congress_platform.features.bills.filing import progress_by
from congress_platform.features.bills.word_scores import DECAY, SCORES, fit_words, word_scores
from congress_platform.features.text.similarity import Weighting, nearest
from congress_platform.timeline.record import Timeline

WORD_CONGRESSES, SIMILAR_CONGRESSES = 5, 3
NEIGHBOURS, LEAST_SIMILARITY = 15, 0.15
SHOWN = 5
FOLDS = 4


def in_order_of_filing(metadata: pd.DataFrame, title_terms: pd.DataFrame) -> pd.DataFrame:
    """The bills with their title terms, each to be asked about on its day of introduction."""
    bills = metadata.merge(title_terms).sort_values(
        ["congress", "introduced_on", "bill_id"], ignore_index=True
    )
    return bills.assign(day=bills.introduced_on)


def cross_fitted_scores(bills: pd.DataFrame) -> pd.DataFrame | None:
    """Word scores for bills with outcomes, each from the other bills. They are for training only."""
    if len(bills) < 10 * FOLDS:
        return None
    fold = bills.index % FOLDS
    scores = pd.concat(word_scores(bills[fold == n], fit_words(bills[fold != n])) for n in range(FOLDS))
    return bills[["bill_id"]].join(scores)


def _earlier(bills: pd.DataFrame, pool: pd.DataFrame, near: pd.DataFrame) -> dict[str, pd.Series]:
    match = pool.iloc[near.match].reset_index(drop=True)
    fates = match[["survived_committee", "passed_origin", "enacted"]].astype(float).fillna(0)
    progress = fates.survived_committee * 2 + fates.passed_origin + fates.enacted
    weight = near.similarity**3 * DECAY ** (bills.congress.iloc[0] - 1.0 - match.congress)
    shares = (
        fates.mul(weight, axis=0).groupby(near.row).sum().div(weight.groupby(near.row).sum() + 0.02, axis=0)
    )
    is_own = match.sponsor_id.to_numpy() == bills.sponsor_id.to_numpy()[near.row]
    is_twin = (near.similarity >= NEARLY_THE_SAME) & (match.congress == bills.congress.iloc[0] - 1)
    return {
        "likest_similarity": near.similarity.groupby(near.row).first(),
        "likest_progress": progress.groupby(near.row).first(),
        "alike_count": (near.similarity >= NEARLY_THE_SAME).groupby(near.row).sum(),
        "alike_survival": shares.survived_committee,
        "alike_passage": shares.passed_origin,
        "alike_enactment": shares.enacted,
        "refiled_progress": progress[is_own & (near.similarity >= LIKE)].groupby(near.row).first(),
        "twin_progress": progress[is_twin].groupby(near.row).max(),
    }


def _companions(
    timeline: Timeline, bills: pd.DataFrame, current: pd.DataFrame, near: pd.DataFrame
) -> dict[str, pd.Series]:
    own, match = bills.iloc[near.row].reset_index(drop=True), current.iloc[near.match].reset_index(drop=True)
    near = near.assign(
        progress=progress_by(timeline, match.assign(day=own.day)), is_own=match.sponsor_id == own.sponsor_id
    )
    others = match.bill_id != own.bill_id
    across, here = (
        near[others & ((match.chamber == own.chamber) == same)].groupby("row").first()
        for same in (False, True)
    )
    weight = near.similarity[others] ** 2
    return {
        "companion_similarity": across.similarity,
        "companion_progress": across.progress.where(across.similarity >= LIKE),
        "rival_similarity": here.similarity,
        "rival_progress": here.progress.where(here.similarity >= LIKE),
        "rival_is_own": here.is_own,
        "kin_so_far": (weight * (near.progress[others] > 0)).groupby(near.row).sum()
        / (weight.groupby(near.row).sum() + 0.1),
    }


def _pairs(bills: pd.DataFrame, current: pd.DataFrame, kin: pd.DataFrame) -> pd.DataFrame:
    """Both ways round, from the day of the later. A resolution is no companion of a bill."""
    own, other = bills.iloc[kin.row].reset_index(drop=True), current.iloc[kin.match].reset_index(drop=True)
    pairs = own[["bill_id"]].assign(companion_id=other.bill_id, similarity=kin.similarity, known_on=own.day)
    is_same_kind = own.bill_type.isin(LAWMAKING_TYPES) == other.bill_type.isin(LAWMAKING_TYPES)
    pairs = pairs[is_same_kind & (pairs.similarity >= LIKE) & (pairs.bill_id != pairs.companion_id)]
    turned = pairs.assign(bill_id=pairs.companion_id, companion_id=pairs.bill_id)
    return pd.concat([pairs, turned]).drop_duplicates(["bill_id", "companion_id"])


def text_features(
    timeline: Timeline, bills: pd.DataFrame, current: pd.DataFrame, past: pd.DataFrame, scores: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """Features by bill_id, the earlier bills most like each, and its companions so far.

    `current` is the Congress's bills, in order.
    """
    pool = past[past.congress >= bills.congress.iloc[0] - SIMILAR_CONGRESSES].reset_index(drop=True)
    titles = pool.terms_found
    asked, same_congress, earlier = Weighting(titles).vectors(bills.terms_found, current.terms_found, titles)
    before = np.searchsorted(
        current.day.to_numpy("datetime64[D]"), bills.day.to_numpy("datetime64[D]"), "right"
    )
    near = nearest(asked, earlier, NEIGHBOURS, LEAST_SIMILARITY)
    kin = nearest(asked, same_congress, NEIGHBOURS, LEAST_SIMILARITY, before)
    found = pd.DataFrame(
        {**_earlier(bills, pool, near), **_companions(timeline, bills, current, kin)}, range(len(bills))
    ).join(scores)
    shown = near[near.place < SHOWN]
    similar = shown.assign(
        bill_id=bills.bill_id.array[shown.row], similar_bill_id=pool.bill_id.array[shown.match]
    )
    features = found[TEXT_FEATURES].astype(float).round(5).set_axis(pd.Index(bills.bill_id))
    return features, similar, _pairs(bills, current, kin)


def congress_text_features(
    timeline: Timeline,
    bills: pd.DataFrame,
    past: pd.DataFrame,
    weights: pd.DataFrame,
    cross_fitted: pd.DataFrame,
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """For a whole Congress. The first has no word weights from earlier ones, and takes its cross-fitted scores."""
    scores = (
        word_scores(bills, weights.set_index("term"))
        if len(weights)
        else bills[["bill_id"]].merge(cross_fitted, how="left")[SCORES]
    )
    features, similar, companions = text_features(timeline, bills, bills, past, scores)
    return features.reset_index(), similar, companions
