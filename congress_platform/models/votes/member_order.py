"""Which members of a party are likeliest to be among its yeas, given how many those are.

Moderates cross over on a party-line vote, and the far end dissents on a lopsided one. So there is a regression for
each pattern: whether most of the member's party is for the measure, and whether most of the other is.
"""

import numpy as np
import pandas as pd
from scipy.special import logit

from congress_platform.features.votes.feature_names import MEMBER_FEATURES
from congress_platform.models.logistic import fit_logistic

PENALTY, DECAY = 1.0, 0.7
PATTERNS = ("both_against", "only_other_for", "only_own_for", "both_for")
# Held votes are often on a text that has changed. On a measure as it stands, these count for more, in log odds.
AS_IT_STANDS = {"has_signed": 3.0, "voted_before": 6.0}
NAMES = list(MEMBER_FEATURES)


def fit_order(sample: pd.DataFrame, congress: int) -> dict[str, pd.Series]:
    groups = [sample.roll_call_id, sample.side > 0]
    features = sample[NAMES] - sample[NAMES].groupby(groups).transform("mean")
    features = features.assign(level=logit(sample.own_support), constant=1.0)
    pattern = 2 * (sample.own_support >= 0.5).to_numpy() + (sample.other_support >= 0.5).to_numpy()
    weights, yea = DECAY ** (congress - 1.0 - sample.congress.to_numpy()), sample.yea.to_numpy(float)
    return {
        name: fit_logistic(features[pattern == n], yea[pattern == n], weights[pattern == n], PENALTY)[NAMES]
        for n, name in enumerate(PATTERNS)
    }


def order_weights(weights: dict[str, pd.Series]) -> np.ndarray:
    """By whether most of the own party is for, whether most of the other is, and feature."""
    return np.array([weights[name][NAMES] for name in PATTERNS]).reshape(2, 2, -1)
