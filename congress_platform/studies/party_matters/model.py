"""Kornilova, Argyle and Eidelman's (2018) model.

A bill's text is the mean of its word vectors. A Republican and a Democratic copy of it are mixed by the sponsors'
shares, projected, and multiplied with the member's vector. The word vectors are learned here, not pretrained.
"""

from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit

from congress_platform.features.text.words import indicators, vocabulary

WORD_SIZE, MEMBER_SIZE = 50, 25
PASSES, BATCH, STEP, PENALTY = 20, 50, 0.01, 1e-5
VARIANTS = ("party_matters", "text_only", "sponsors_only")

Weights = dict[str, np.ndarray]


def scores(weights: Weights, words: sparse.csr_matrix, shares: np.ndarray) -> tuple[np.ndarray, ...]:
    """Bills by members, and the layers on the way there."""
    text, mix = words @ weights["words"], shares @ weights["parties"]
    bills = (text * mix) @ weights["projection"] + weights["offset"]
    return bills @ weights["members"].T, text, mix, bills


def gradients(weights: Weights, words: sparse.csr_matrix, shares: np.ndarray, votes: np.ndarray) -> Weights:
    """Of the mean log loss over the votes cast."""
    score, text, mix, bills = scores(weights, words, shares)
    error = (expit(score) - (votes > 0)) * (votes != 0) / max(1, np.count_nonzero(votes))
    by_bill = error @ weights["members"]
    by_mixed = by_bill @ weights["projection"].T
    return {
        "members": error.T @ bills,
        "offset": by_bill.sum(axis=0),
        "projection": (text * mix).T @ by_bill,
        "parties": shares.T @ (by_mixed * text),
        "words": words.T @ (by_mixed * mix),
    }


class PartyMatters:
    """Bills are a frame of `terms_found` and `republican_share`; votes, a frame of bills by members with 1, -1 or 0."""

    def __init__(self, variant: str = "party_matters") -> None:
        self.variant = variant

    def _inputs(self, bills: pd.DataFrame) -> tuple[sparse.csr_matrix, np.ndarray]:
        """One more word is in every bill, with the weight of all the rest: without text it stands alone."""
        found = indicators(bills.terms_found, self.vocabulary_)
        means = sparse.diags(1 / np.maximum(np.asarray(found.sum(axis=1)).ravel(), 1)) @ found
        share = (
            np.full(len(bills), 0.5)
            if self.variant == "text_only"
            else bills.republican_share.to_numpy(float)
        )
        return sparse.hstack([means, np.ones((len(bills), 1))], format="csr"), np.column_stack(
            [share, 1 - share]
        )

    def fit(self, bills: pd.DataFrame, votes: pd.DataFrame) -> Self:
        rng = np.random.default_rng(0)
        self.members_ = votes.columns
        self.vocabulary_ = vocabulary(
            bills.terms_found, fewest=np.inf if self.variant == "sponsors_only" else 3
        ).index
        shapes = {
            "words": (len(self.vocabulary_) + 1, WORD_SIZE),
            "parties": (2, WORD_SIZE),
            "projection": (WORD_SIZE, MEMBER_SIZE),
            "offset": (MEMBER_SIZE,),
            "members": (len(self.members_), MEMBER_SIZE),
        }
        self.weights_ = {
            name: rng.normal(0, 1 if name == "parties" else 0.1, shape) for name, shape in shapes.items()
        }
        first, second = ({name: np.zeros(shape) for name, shape in shapes.items()} for _ in range(2))
        (words, shares), cast = self._inputs(bills), votes.to_numpy()
        batches = [
            batch
            for _ in range(PASSES)
            for batch in np.array_split(rng.permutation(len(cast)), -(-len(cast) // BATCH))
        ]
        for done, batch in enumerate(batches, 1):  # Adam, with a step that falls to zero
            step = STEP * (1 - (done - 1) / len(batches)) * np.sqrt(1 - 0.999**done) / (1 - 0.9**done)
            for name, gradient in gradients(self.weights_, words[batch], shares[batch], cast[batch]).items():
                gradient += PENALTY * self.weights_[name]
                first[name] += 0.1 * (gradient - first[name])
                second[name] += 0.001 * (gradient**2 - second[name])
                self.weights_[name] -= step * first[name] / (np.sqrt(second[name]) + 1e-8)
        return self

    def predict_proba(self, bills: pd.DataFrame) -> pd.DataFrame:
        """The chance of a yea, as bills by the members seen in training."""
        return pd.DataFrame(expit(scores(self.weights_, *self._inputs(bills))[0]), bills.index, self.members_)
