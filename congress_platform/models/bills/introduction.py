"""The model in use at introduction: boosted trees on every feature, then a small correction from the body text."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.models.trees import fit_trees, log_odds

TARGETS = ("survived_committee", "enacted")
DECAY = 0.8
# Party's share of the signers turns upside down when the majority changes; it is kept for description only.
NEVER = {"republican_share"}
RISING = (
    *(
        "sponsor_in_majority",
        "sponsor_seated",
        "sponsor_chairs",
        "chair_cosponsors",
        "ranking_cosponsors",
        "seated_majority_cosponsors",
    ),
    *(
        "word_survival",
        "word_enactment",
        "alike_survival",
        "committee_survival",
        "sponsor_survival",
        "reported_at_once",
    ),
    *("pairing_survival", "pairing_enactment"),
)
TREES = {"num_leaves": 24, "min_data_in_leaf": 50, "feature_fraction": 0.25, "lambda_l2": 20, "max_bin": 63}


@dataclass(frozen=True)
class TrainingSize:
    rounds: int
    learning_rate: float
    congresses: int


FULL, LIGHT = TrainingSize(240, 0.06, 7), TrainingSize(60, 0.16, 3)


def feature_names(without: Collection[str] = ()) -> list[str]:
    return [
        name
        for family, names in FAMILIES.items()
        if family not in without
        for name in names
        if name not in NEVER
    ]


def boost(
    rows: pd.DataFrame,
    names: list[str],
    target: str,
    size: TrainingSize,
    rising: Collection[str] = RISING,
) -> str:
    """Trees for one outcome, on the rows where it is known. Later Congresses count for more."""
    rows = rows[rows[target].notna()]
    data = (
        rows[names].to_numpy(np.float32),
        rows[target].to_numpy(bool),
        DECAY ** (rows.congress.max() - rows.congress.to_numpy()),
    )
    settings: dict[str, Any] = {
        **TREES,
        "learning_rate": size.learning_rate,
        "monotone_constraints": [int(name in rising) for name in names],
    }
    # A few thousand rows bear neither large trees nor many.
    rounds = size.rounds if len(rows) >= 10_000 else size.rounds // 3
    if len(rows) < 10_000:
        settings |= {"num_leaves": 8, "min_data_in_leaf": 20, "learning_rate": 1.5 * size.learning_rate}
    return fit_trees(*data, rounds, settings)


def combine(odds: dict[str, np.ndarray], bills: pd.DataFrame) -> np.ndarray:
    """Chances of survival and enactment, a column each, from the three sets of trees' log odds.

    Enactment is the mean, in log odds, of a direct estimate and of survival times enactment once out.
    """
    survive = np.where(bills.reported_at_once > 0, 1, expit(odds["survived_committee"]))
    chained = logit(np.clip(survive * expit(odds["enacted_once_out"]), 1e-9, 1 - 1e-9))
    enact = np.minimum(expit((chained + odds["enacted"]) / 2), survive) * can_become_law(bills).to_numpy()
    return np.column_stack([survive, enact])


class BillTrees:
    def __init__(self, without: Collection[str] = (), size: TrainingSize = FULL) -> None:
        self.names, self.size = feature_names(without), size

    def fit(self, bills: pd.DataFrame) -> Self:
        """`bills` has the features, `congress`, and both outcomes."""
        bills = bills[bills.congress > bills.congress.max() - self.size.congresses]
        laws = bills[can_become_law(bills)]
        laws = laws if laws.enacted.notna().any() else bills.assign(enacted=False)
        out = laws[laws.survived_committee & laws.enacted.notna()]
        parts = {
            "survived_committee": (bills, TARGETS[0]),
            "enacted": (laws, "enacted"),
            "enacted_once_out": (out if len(out) else laws, "enacted"),
        }
        self.trees_ = {
            name: boost(rows, self.names, target, self.size) for name, (rows, target) in parts.items()
        }
        return self

    def predict_proba(self, bills: pd.DataFrame) -> np.ndarray:
        features = bills[self.names].to_numpy(np.float32)
        return combine({name: log_odds(trees, features) for name, trees in self.trees_.items()}, bills)
