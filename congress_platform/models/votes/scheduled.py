"""The parties' support in a vote that leaders have scheduled, where their choice of procedure is evidence too.

Boosted trees learn from earlier Congresses. Each Congress has ways of its own, so a regression corrects the trees,
and is brought up to date after every day of its votes.
"""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.votes.feature_names import MEASURE_FEATURES
from congress_platform.features.votes.measure_votes import OFFERS
from congress_platform.models.trees import fit_trees
from congress_platform.models.votes.party_support import gaps, regression_terms, stack_held

DECAY, ROUNDS = 0.8, 200
TREES = {
    "objective": "cross_entropy",
    "learning_rate": 0.065,
    "num_leaves": 24,
    "min_data_in_leaf": 120,
    "feature_fraction": 0.3,
    "lambda_l2": 30,
    "max_bin": 31,
    "extra_trees": True,
}
CORRECTION_PENALTY = 500.0
SPREAD = 0.7  # of each standardised feature, beside the penalty


def tree_features(rows: pd.DataFrame, party: str) -> pd.DataFrame:
    names = [*MEASURE_FEATURES, *(["other_support"] if party == "lead" else [])]
    return pd.concat([logit(rows.cut), gaps(rows, party), rows[names]], axis=1).astype(np.float32)


def fit_scheduled(votes: pd.DataFrame, party: str, congress: int) -> dict[str, str]:
    rows = stack_held(votes[~votes.vote_kind.isin(OFFERS)], party)
    features, weights = tree_features(rows, party), DECAY ** (congress - 1.0 - rows.congress.to_numpy())
    trees = fit_trees(features.to_numpy(), rows.above.to_numpy(), weights, ROUNDS, TREES)
    return {"part": party, "trees": trees, "feature_names": " ".join(features.columns)}


def fit_scales(votes: pd.DataFrame) -> dict[str, pd.Series]:
    features = votes.loc[~votes.vote_kind.isin(OFFERS), list(MEASURE_FEATURES)].astype(float)
    return {"centre": features.mean().fillna(0), "spread": features.std().fillna(0).clip(lower=0.35)}


def correction_terms(
    rows: pd.DataFrame, party: str, by_trees: np.ndarray, scales: dict[str, pd.Series]
) -> pd.DataFrame:
    names = list(MEASURE_FEATURES)
    centre, spread = (scales[part][names].to_numpy() for part in ("centre", "spread"))
    scaled = SPREAD * np.nan_to_num(np.clip((rows[names].to_numpy(float) - centre) / spread, -3, 3))
    slope, kinds = logit(rows.cut) / 4, ("is_suspension", "is_rule", "in_senate")
    shapes = {f"{kind}_by_cut_{power}": rows[kind] * slope**power for kind in kinds for power in (2, 3)}
    parts = (
        regression_terms(rows, party, dict(zip(names, scaled.T, strict=True))),
        2 * np.tanh(gaps(rows, party) / 1.5).fillna(0),
    )
    return pd.concat([*parts, pd.DataFrame(shapes | {"trees": by_trees / 3})], axis=1)


def running_corrections(
    terms: np.ndarray, by_trees: np.ndarray, above: np.ndarray, day: np.ndarray
) -> np.ndarray:
    """The regression's weights before each `day` (numbered from 0), and last after all: one Newton step a day."""
    weights, curvature = [np.zeros(terms.shape[1])], CORRECTION_PENALTY * np.eye(terms.shape[1])
    for number in range(day.max(initial=-1) + 1):
        today = day == number
        own = terms[today]
        chance = expit(by_trees[today] + own @ weights[-1])
        curvature += (own * (chance * (1 - chance))[:, None]).T @ own
        weights.append(weights[-1] + np.linalg.solve(curvature, (above[today] - chance) @ own))
    return np.array(weights)
