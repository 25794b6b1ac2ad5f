"""What a bill's title says of its chances: its words, the fates of earlier bills like it, and its companions."""

import numpy as np
import pandas as pd

from congress_platform.features.bills.feature_names import TEXT_FEATURES
from congress_platform.features.bills.filing import progress_by
from congress_platform.features.bills.word_scores import DECAY, SCORES, fit_words, word_scores
from congress_platform.tables.table import Inputs
from congress_platform.features.text.similarity import Weighting, nearest
from congress_platform.timeline.record import Record

WORD_CONGRESSES, SIMILAR_CONGRESSES = 5, 3
NEIGHBOURS, LEAST_SIMILARITY, NEAR_COPY = 15, 0.15, 0.6
SHOWN = 5
FOLDS = 4


def titled(inputs: Inputs, first: int, last: int) -> pd.DataFrame:
    """Metadata and title terms, in order of filing."""
    span = range(first, last + 1)
    bills = inputs.result("bill_metadata", span).merge(inputs.result("title_terms", span))
    return bills.sort_values(["congress", "introduced_on", "bill_id"], ignore_index=True).assign(
        day=lambda rows: rows.introduced_on
    )


def _cross_fitted(record: Record, bills: pd.DataFrame) -> pd.DataFrame:
    """The first Congress is never forecast, only learned from: its word scores come from the rest of itself."""
    known = (
        bills.reset_index()
        .merge(record.training_outcomes(int(bills.congress.iloc[0]) + 1))
        .set_index("index")
    )
    fold = known.index % FOLDS
    parts = (
        [word_scores(known[fold == n], fit_words(known[fold != n])) for n in range(FOLDS)]
        if len(known) >= 10 * FOLDS
        else []
    )
    return pd.concat(parts).reindex(bills.index) if parts else pd.DataFrame(np.nan, bills.index, SCORES)


def _earlier(bills: pd.DataFrame, pool: pd.DataFrame, near: pd.DataFrame) -> dict[str, pd.Series]:
    match = pool.iloc[near.match].reset_index(drop=True)
    fates = match[["survived_committee", "passed_origin", "enacted"]].astype(float).fillna(0)
    progress = fates.survived_committee * 2 + fates.passed_origin + fates.enacted
    weight = near.similarity**3 * DECAY ** (bills.congress.iloc[0] - 1.0 - match.congress)
    shares = (
        fates.mul(weight, axis=0).groupby(near.row).sum().div(weight.groupby(near.row).sum() + 0.02, axis=0)
    )
    is_own = match.sponsor_id.to_numpy() == bills.sponsor_id.to_numpy()[near.row]
    is_twin = (near.similarity >= NEAR_COPY) & (match.congress == bills.congress.iloc[0] - 1)
    return {
        "likest_similarity": near.similarity.groupby(near.row).first(),
        "likest_progress": progress.groupby(near.row).first(),
        "alike_count": (near.similarity >= NEAR_COPY).groupby(near.row).sum(),
        "alike_survival": shares.survived_committee,
        "alike_passage": shares.passed_origin,
        "alike_enactment": shares.enacted,
        "refiled_progress": progress[is_own & (near.similarity >= 0.35)].groupby(near.row).first(),
        "twin_progress": progress[is_twin].groupby(near.row).max(),
    }


def _companions(
    record: Record, bills: pd.DataFrame, current: pd.DataFrame, near: pd.DataFrame
) -> dict[str, pd.Series]:
    own, match = bills.iloc[near.row].reset_index(drop=True), current.iloc[near.match].reset_index(drop=True)
    near = near.assign(
        progress=progress_by(record, match.assign(day=own.day)), is_own=match.sponsor_id == own.sponsor_id
    )
    others = match.bill_id != own.bill_id
    across, here = (
        near[others & ((match.chamber == own.chamber) == same)].groupby("row").first()
        for same in (False, True)
    )
    weight = near.similarity[others] ** 2
    return {
        "companion_similarity": across.similarity,
        "companion_progress": across.progress.where(across.similarity >= 0.35),
        "rival_similarity": here.similarity,
        "rival_progress": here.progress.where(here.similarity >= 0.35),
        "rival_is_own": here.is_own,
        "kin_so_far": (weight * (near.progress[others] > 0)).groupby(near.row).sum()
        / (weight.groupby(near.row).sum() + 0.1),
    }


def text_features(
    record: Record, bills: pd.DataFrame, current: pd.DataFrame, past: pd.DataFrame, scores: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Features by bill_id, and the earlier bills most like each. `current` is the Congress's, in order."""
    pool = past[past.congress >= bills.congress.iloc[0] - SIMILAR_CONGRESSES].reset_index(drop=True)
    asked, same_congress, earlier = Weighting(pool.terms_found).vectors(
        bills.terms_found, current.terms_found, pool.terms_found
    )
    before = np.searchsorted(
        current.day.to_numpy("datetime64[D]"), bills.day.to_numpy("datetime64[D]"), "right"
    )
    near = nearest(asked, earlier, NEIGHBOURS, LEAST_SIMILARITY)
    kin = nearest(asked, same_congress, NEIGHBOURS, LEAST_SIMILARITY, before)
    found = pd.DataFrame(
        {**_earlier(bills, pool, near), **_companions(record, bills, current, kin)}, range(len(bills))
    ).join(scores)
    shown = near[near.place < SHOWN]
    similar = shown.assign(
        bill_id=bills.bill_id.array[shown.row], similar_bill_id=pool.bill_id.array[shown.match]
    )
    return found[TEXT_FEATURES].astype(float).round(5).set_axis(pd.Index(bills.bill_id)), similar


def bill_text_features(inputs: Inputs) -> dict[str, pd.DataFrame]:
    record, congresses = inputs.record, inputs.result("bill_metadata", columns=["congress"]).congress.unique()

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        bills = titled(inputs, congress, congress)
        past = titled(inputs, congress - WORD_CONGRESSES, congress - 1).merge(
            record.training_outcomes(congress)
        )
        weights = (
            inputs.memo.frames(lambda: {"weights": fit_words(past).reset_index()}, past)["weights"].set_index(
                "term"
            )
            if len(past)
            else None
        )
        scores = _cross_fitted(record, bills) if weights is None else word_scores(bills, weights)
        features, similar = text_features(record, bills, bills, past, scores)
        made = {
            "bill_text_features": features.reset_index().assign(congress=congress),
            "similar_bills": similar,
        }
        return (
            made
            if weights is None
            else made | {"word_weights": weights.reset_index().assign(congress=congress)}
        )

    made = inputs.per_congress(congresses, of_congress)
    if "word_weights" in made:
        made["word_weights"] = made["word_weights"][made["word_weights"].congress == max(congresses)]
    return made
