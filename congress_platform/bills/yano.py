"""Yano, Smith and Wilkerson's (2012) model: L1 logistic regression on indicator features."""

from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from congress_platform.evaluation.scores import losses
from congress_platform.memo import Memo

INVERSE_PENALTIES = (0.03, 0.1, 0.3, 1.0)


def metadata_indicators(bills: pd.DataFrame) -> pd.DataFrame:
    """The paper's eleven families, a column each. A cell names the one feature of its family that is on."""
    sponsor, majority = bills.sponsor_id, bills.in_majority.fillna(False).astype(bool)
    always = pd.Series("", index=bills.index)
    families = {
        "party": bills.party,
        "in majority": always.where(majority),
        "on committee": always.where(bills.on_committee),
        "in majority and on committee": always.where(majority & bills.on_committee),
        "chairs committee": always.where(bills.chairs_committee),
        "sponsor": sponsor,
        "chairing sponsor": sponsor.where(bills.chairs_committee),
        "majority sponsor": sponsor.where(majority),
        "state": bills.state,
        "month": bills.introduced_on.dt.month.astype(str),
        "year": (bills.introduced_on.dt.year - 1786 - 2 * bills.congress).clip(upper=2).astype(str),
    }
    return pd.DataFrame({name: f"{name} " + values.astype("str") for name, values in families.items()})


def _matrix(indicators: pd.DataFrame, vocabulary: pd.Index) -> sparse.csr_matrix:
    codes = np.column_stack([vocabulary.get_indexer(indicators[family]) for family in indicators])
    rows, families = np.nonzero(codes >= 0)
    return sparse.csr_matrix(
        (np.ones(len(rows)), (rows, codes[rows, families])), (len(codes), len(vocabulary))
    )


def fit_l1(features: sparse.csr_matrix, outcome: np.ndarray, inverse_penalty: float) -> dict[str, np.ndarray]:
    if outcome.all() or not outcome.any():
        return {
            "weights": np.zeros(features.shape[1]),
            "intercept": np.array(logit((outcome.sum() + 0.5) / (len(outcome) + 1))),
        }
    # liblinear penalises the intercept too; scaling it up makes that negligible.
    model = LogisticRegression(
        C=inverse_penalty, l1_ratio=1, solver="liblinear", intercept_scaling=10, tol=1e-3, random_state=0
    )
    model.fit(features, outcome)
    return {"weights": model.coef_[0], "intercept": model.intercept_[0]}


class YanoMetadata:
    """The penalty is tuned on the last training Congress or, if there is only one, on its last third."""

    def __init__(self, memo: Memo | None = None) -> None:
        self.memo = memo or Memo()

    def fit(self, bills: pd.DataFrame, outcome: np.ndarray) -> Self:
        indicators = metadata_indicators(bills)
        held_out = (bills.congress == bills.congress.max()).to_numpy()
        if held_out.all():
            held_out = (bills.introduced_on.rank(method="first", pct=True) > 2 / 3).to_numpy()
        vocabulary, features = self._encode(indicators[~held_out])
        trial = _matrix(indicators[held_out], vocabulary)

        def held_out_loss(penalty: float) -> float:
            return losses(
                outcome[held_out], self._chance(trial, self._fit(features, outcome[~held_out], penalty))
            ).mean()

        self.inverse_penalty_ = min(INVERSE_PENALTIES, key=held_out_loss)
        self.vocabulary_, features = self._encode(indicators)
        self.fitted_ = self._fit(features, outcome, self.inverse_penalty_)
        return self

    def predict_proba(self, bills: pd.DataFrame) -> np.ndarray:
        chance = self._chance(_matrix(metadata_indicators(bills), self.vocabulary_), self.fitted_)
        return np.column_stack([1 - chance, chance])

    @staticmethod
    def _encode(indicators: pd.DataFrame) -> tuple[pd.Index, sparse.csr_matrix]:
        vocabulary = pd.Index(
            sorted(name for family in indicators for name in indicators[family].dropna().unique()),
            dtype="str",
        )
        return vocabulary, _matrix(indicators, vocabulary)

    def _fit(self, features: sparse.csr_matrix, outcome: np.ndarray, penalty: float) -> dict[str, np.ndarray]:
        return self.memo.arrays(lambda: fit_l1(features, outcome, penalty), features, outcome, penalty)

    @staticmethod
    def _chance(features: sparse.csr_matrix, fitted: dict[str, np.ndarray]) -> np.ndarray:
        return expit(features @ fitted["weights"] + fitted["intercept"])
