"""Yano, Smith and Wilkerson's (2012) model: L1 logistic regression on indicator features."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit, logit

from congress_platform.evaluation.scores import losses
from congress_platform.features.text.words import indicators, vocabulary

INVERSE_PENALTIES = (0.03, 0.1, 0.3)
WORD_SHARES = (0.005, 0.3)  # the paper keeps terms found in 0.5% to 30% of the documents
INTERCEPT = "intercept"
WORD_COLUMNS = ("title", "body")


def joined(index: pd.Index, columns: Iterable[pd.Series]) -> pd.Series:
    """The names of each row's features, with spaces between."""
    names = pd.Series("", index, dtype="str")
    for column in columns:
        names += (column.astype("str") + " ").fillna("")
    return names


def metadata_indicators(bills: pd.DataFrame) -> list[pd.Series]:
    """The paper's eleven families. Each names the one feature of its family that is on, if any."""
    sponsor, majority = bills.sponsor_id, bills.in_majority
    always = pd.Series("yes", index=bills.index)
    families = {
        "party": bills.party.astype("str").str.replace(" ", "_"),
        "in_majority": always.where(majority),
        "on_committee": always.where(bills.on_committee),
        "in_majority_and_on_committee": always.where(majority & bills.on_committee),
        "chairs_committee": always.where(bills.chairs_committee),
        "sponsor": sponsor,
        "chairing_sponsor": sponsor.where(bills.chairs_committee),
        "majority_sponsor": sponsor.where(majority),
        "state": bills.state,
        "month": bills.introduced_on.dt.month,
        "year": (bills.introduced_on.dt.year - 1786 - 2 * bills.congress).clip(upper=2),
    }
    return [f"{name}:" + values.astype("str") for name, values in families.items()]


def fit_l1(features: sparse.csr_matrix, outcome: np.ndarray, inverse_penalty: float) -> dict[str, np.ndarray]:
    from sklearn.linear_model import LogisticRegression

    if outcome.all() or not outcome.any():
        return {
            "weights": np.zeros(features.shape[1]),
            "intercept": np.array(logit((outcome.sum() + 0.5) / (len(outcome) + 1))),
        }
    # liblinear penalises the intercept too; scaling it up makes that negligible.
    model = LogisticRegression(
        alpha=1 / inverse_penalty,
        l1_ratio=1,
        solver="liblinear",
        intercept_scaling=3,
        tol=3e-3,
        random_state=0,
    )
    with warnings.catch_warnings():  # it is deprecated, but on words its successors take seven times as long
        warnings.filterwarnings("ignore", ".*'(liblinear|intercept_scaling)' was deprecated", FutureWarning)
        model.fit(features, outcome)
    return {"weights": model.coef_[0], "intercept": model.intercept_[0]}


class Yano:
    """`columns` name the bills' columns of feature names to use.

    Unless it is given, the penalty is tuned on the last training Congress or, if there is only one, on its last third.
    """

    def __init__(self, columns: Sequence[str]) -> None:
        self.columns = columns

    def to_table(self) -> pd.DataFrame:
        """A row per feature, and last the intercept."""
        names = [(column, name) for column, known in self.vocabulary_.items() for name in known]
        weights = np.r_[self.fitted_["weights"], self.fitted_["intercept"]]
        return pd.DataFrame([*names, (INTERCEPT, "")], columns=["family", "feature"]).assign(weight=weights)

    @classmethod
    def from_table(cls, table: pd.DataFrame) -> Self:
        features = table[table.family != INTERCEPT].sort_values(["family", "feature"])
        model = cls(features.family.unique().tolist())
        model.vocabulary_ = {family: pd.Index(rows.feature) for family, rows in features.groupby("family")}
        model.fitted_ = {
            "weights": features.weight.to_numpy(),
            "intercept": table.weight[table.family == INTERCEPT].to_numpy(),
        }
        return model

    def fit(self, bills: pd.DataFrame, outcome: np.ndarray, inverse_penalty: float | None = None) -> Self:
        self.inverse_penalty_ = inverse_penalty or self._tune(bills, outcome)
        self._learn_vocabulary(bills)
        self.fitted_ = fit_l1(self.matrix(bills), outcome, self.inverse_penalty_)
        return self

    def _tune(self, bills: pd.DataFrame, outcome: np.ndarray) -> float:
        held_out = (bills.congress == bills.congress.max()).to_numpy()
        if held_out.all():
            held_out = (bills.introduced_on.rank(method="first", pct=True) > 2 / 3).to_numpy()
        self._learn_vocabulary(bills[~held_out])
        features, trial = self.matrix(bills[~held_out]), self.matrix(bills[held_out])

        def held_out_loss(penalty: float) -> float:
            return losses(
                outcome[held_out], self._chance(trial, fit_l1(features, outcome[~held_out], penalty))
            ).mean()

        return min(INVERSE_PENALTIES, key=held_out_loss)

    def predict_proba(self, bills: pd.DataFrame) -> np.ndarray:
        chance = self._chance(self.matrix(bills), self.fitted_)
        return np.column_stack([1 - chance, chance])

    def impacts(self, bills: pd.DataFrame) -> pd.DataFrame:
        """Each weighted feature's mean effect on the log odds of these bills."""
        names = [
            f"{column}:{name}" if column in WORD_COLUMNS else name
            for column, known in self.vocabulary_.items()
            for name in known
        ]
        weights = self.fitted_["weights"]
        found = pd.DataFrame(
            {
                "feature": names,
                "weight": weights,
                "impact": weights * np.asarray(self.matrix(bills).mean(axis=0)).ravel(),
            }
        )
        return found[found.weight != 0]

    def _learn_vocabulary(self, bills: pd.DataFrame) -> None:
        bounds = {
            column: [share * bills[column].count() for share in WORD_SHARES]
            for column in self.columns
            if column in WORD_COLUMNS
        }
        self.vocabulary_ = {
            column: vocabulary(bills[column], *bounds.get(column, ())).index for column in self.columns
        }

    def matrix(self, bills: pd.DataFrame) -> sparse.csr_matrix:
        return sparse.hstack(
            [indicators(bills[column], known) for column, known in self.vocabulary_.items()], format="csr"
        )

    @staticmethod
    def _chance(features: sparse.csr_matrix, fitted: dict[str, np.ndarray]) -> np.ndarray:
        return expit(features @ fitted["weights"] + fitted["intercept"])
