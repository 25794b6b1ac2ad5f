"""Logistic regression on a few dense columns, with a ridge penalty."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.special import expit

MOST_STEPS = 30


def fit_logistic(
    features: pd.DataFrame,
    outcome: np.ndarray,
    weights: np.ndarray,
    penalty: float,
    offset: np.ndarray | float = 0.0,
    prior: Mapping[str, float] | None = None,
) -> pd.Series:
    """A weight per column, by Newton's method. An outcome may be a fraction. There is no intercept of its own.

    `offset` is log odds known beforehand. The penalty pulls a weight to its `prior`, or to 0 if it has none.
    """
    matrix, found = features.to_numpy(float), np.zeros(features.shape[1])
    centre = np.array([(prior or {}).get(name, 0) for name in features], float)
    offset = offset + matrix @ centre

    def loss(coefficients: np.ndarray) -> float:
        score = matrix @ coefficients + offset
        return float(
            weights @ (np.logaddexp(0, score) - outcome * score) + penalty * coefficients @ coefficients / 2
        )

    for _ in range(MOST_STEPS):
        chance = expit(matrix @ found + offset)
        scaled = matrix * np.sqrt(weights * chance * (1 - chance))[:, None]
        slope = (weights * (chance - outcome)) @ matrix + penalty * found
        step, before = np.linalg.solve(scaled.T @ scaled + penalty * np.eye(len(found)), slope), loss(found)
        if slope @ step < 1e-3:
            break
        while loss(found - step) > before:
            step /= 2
        found -= step
    return pd.Series(centre + found, features.columns)
