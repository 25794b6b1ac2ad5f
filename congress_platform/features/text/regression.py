"""Logistic regression with a ridge penalty, for sparse words."""

import numpy as np
from scipy import sparse
from scipy.special import expit


def fit_ridge(
    features: sparse.csr_matrix,
    outcome: np.ndarray,
    penalty: float,
    weights: np.ndarray | float = 1.0,
    offset: np.ndarray | float = 0.0,
) -> np.ndarray:
    """Coefficients, and last the intercept. `offset` is log odds known beforehand, which scikit-learn lacks."""
    from scipy import optimize  # slow to import, and commands only predict

    def loss_and_gradient(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        slopes = coefficients[:-1]
        score = features @ slopes + coefficients[-1] + offset
        error = weights * (expit(score) - outcome)
        loss = np.sum(weights * (np.logaddexp(0, score) - outcome * score)) + penalty * slopes @ slopes / 2
        return loss, np.r_[error @ features + penalty * slopes, error.sum()]

    start = np.zeros(features.shape[1] + 1)
    return optimize.minimize(
        loss_and_gradient,
        start,
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 60, "ftol": 1e-6, "maxcor": 5},
    ).x
