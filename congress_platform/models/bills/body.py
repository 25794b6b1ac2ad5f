"""What the body adds to a forecast. Having a text is never a feature: most bills without one were reported at once."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.text.regression import fit_ridge
from congress_platform.features.text.words import indicators, unit_rows, vocabulary

PENALTY = 10.0
FEWEST_TEXTS = 300
SHIFT = " "  # no term is a space, so this one can hold the intercept


def fit_body(terms: pd.Series, chance: np.ndarray, outcome: np.ndarray) -> pd.Series:
    """Weights of body terms, given out-of-time chances made without them.

    The intercept is set so that the mean chance stays as it was: text reorders bills, and lifts none by its presence.
    """
    from scipy import optimize  # slow to import, and commands only predict

    known = vocabulary(terms, fewest=10, most=0.3 * len(terms)).index
    features, odds = unit_rows(indicators(terms, known)), logit(chance)
    weights = fit_ridge(features, outcome, PENALTY, offset=odds)[:-1]
    shift = optimize.brentq(lambda by: expit(odds + features @ weights + by).mean() - chance.mean(), -20, 20)
    return pd.Series(np.r_[weights, shift], [*known, SHIFT])


def with_body(chance: np.ndarray, terms: pd.Series, weights: pd.Series) -> np.ndarray:
    """Bills without text, and those whose outcome is certain, keep their chance."""
    words = weights.drop(SHIFT)
    moved = expit(
        logit(chance) + unit_rows(indicators(terms, words.index)) @ words.to_numpy() + weights[SHIFT]
    )
    return np.where(terms.notna(), moved, chance)


def adjust(chances: np.ndarray, terms: pd.Series, weights: pd.DataFrame) -> np.ndarray:
    """Both chances, kept coherent. Only survival is corrected: for enactment the body was found to add nothing."""
    survive = (
        with_body(chances[:, 0], terms, weights.set_index("term").weight) if len(weights) else chances[:, 0]
    )
    return np.column_stack([survive, np.minimum(chances[:, 1], survive)])
