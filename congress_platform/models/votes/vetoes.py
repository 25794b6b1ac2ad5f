"""The chance of a veto, from how much of the President's party voted for the bill."""

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.models.logistic import fit_logistic

PENALTY = 0.1


def _terms(support: np.ndarray) -> pd.DataFrame:
    return pd.DataFrame({"constant": 1.0, "support": 2 * support - 1})


def fit_vetoes(presented: pd.DataFrame) -> pd.Series:
    terms = _terms(presented.presidents_party_support.to_numpy(float))
    return fit_logistic(terms, presented.vetoed.to_numpy(float), np.ones(len(terms)), PENALTY)


def veto_chance(weights: pd.Series, support: np.ndarray) -> np.ndarray:
    return expit((_terms(support) @ weights).to_numpy())
