"""The vote model in use: boosted trees on what was known the day before, trained on earlier Congresses."""

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.votes.feature_names import VOTE_FEATURES
from congress_platform.features.votes.measures import Measures
from congress_platform.models.trees import fit_trees, log_odds

FIRST_BACKTEST = 109  # two Congresses of forecasts set the copula for the 111th
TRAINING_CONGRESSES = 6
DECAY = 0.75
ROUNDS = 180
TREES = {
    "learning_rate": 0.07,
    "num_leaves": 31,
    "min_data_in_leaf": 300,
    "feature_fraction": 0.4,
    "lambda_l2": 200,
    "max_bin": 63,
    "extra_trees": True,
}


def fit_votes(sample: pd.DataFrame, congress: int) -> str:
    """Trees for a Congress, from a sample of earlier ones' votes. The later count for more."""
    return fit_trees(
        sample[list(VOTE_FEATURES)].to_numpy(np.float32),
        sample.yea.to_numpy(bool),
        DECAY ** (congress - 1.0 - sample.congress.to_numpy()),
        ROUNDS if len(sample) > 100_000 else ROUNDS // 2,
        TREES,
    )


def backtest(trees: str, rows: pd.DataFrame, measures: Measures) -> pd.DataFrame:
    """Each member's chance of a yea, beside the party rule's."""
    chances = {
        "best": expit(log_odds(trees, rows[list(VOTE_FEATURES)].to_numpy(np.float32))),
        "party_rule": measures.party_rule()[measures.cells(rows)].astype(float),
    }
    return pd.concat(
        rows[["roll_call_id", "legislator_id"]].assign(model=model, p_yea=chance)
        for model, chance in chances.items()
    )
