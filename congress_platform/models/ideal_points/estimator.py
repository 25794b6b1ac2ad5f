"""Ideal points: P(yea) = logistic(point . polarity + popularity), at the posterior mode.

Given the roll calls, each member's point is a small logistic regression, and the reverse. The fit alternates
one Newton step for all members with one for all roll calls.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

POINT_PRECISION = 1.0
ROLL_CALL_PRECISION = (
    0.25  # under a wider prior, the mode of a party-line vote runs off and stretches the extremes
)


@dataclass(frozen=True)
class IdealPoints:
    points: np.ndarray
    errors: np.ndarray
    """Standard errors, taking the roll calls' parameters as known."""
    polarity: np.ndarray
    popularity: np.ndarray


def derivatives(
    votes: np.ndarray, own: np.ndarray, other: np.ndarray, offset: np.ndarray | float, precision: float
) -> tuple[np.ndarray, np.ndarray]:
    """Gradient and Hessian of the negative log posterior, for each row's own parameters."""
    size = own.shape[1]
    chance, cast = expit(own @ other.T + offset), votes != 0
    gradient = (chance - (votes > 0)) * cast @ other + precision * own
    products = (other[:, :, None] * other[:, None, :]).reshape(len(other), size * size)
    return gradient, (chance * (1 - chance) * cast @ products).reshape(-1, size, size) + precision * np.eye(
        size
    )


def _newton(
    votes: np.ndarray, own: np.ndarray, other: np.ndarray, offset: np.ndarray | float, precision: float
) -> np.ndarray:
    gradient, hessian = derivatives(votes, own, other, offset, precision)
    step = np.linalg.solve(hessian, gradient[:, :, None])[:, :, 0]
    return own - step / np.maximum(
        1, np.abs(step).max(axis=1, keepdims=True) / 2
    )  # far out, a full step overshoots


def _whiten(points: np.ndarray, rolls: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The same chances, from points with mean 0 and unit covariance."""
    centre = points.mean(axis=0)
    variances, axes = np.linalg.eigh(np.atleast_2d(np.cov(points.T, ddof=0)))
    root = axes * np.sqrt(variances + 1e-12) @ axes.T
    return (points - centre) @ np.linalg.inv(root), np.column_stack(
        [rolls[:, :-1] @ root, rolls[:, -1] + rolls[:, :-1] @ centre]
    )


def fit_ideal_points(
    votes: np.ndarray, anchor: np.ndarray, dimensions: int = 1, rounds: int = 40
) -> IdealPoints:
    """Points have mean 0 and variance 1. The first dimension is the direction in which `anchor` rises most."""
    cast = votes != 0
    centred = (votes - votes.sum(axis=0) / np.maximum(cast.sum(axis=0), 1)) * cast
    start = np.linalg.eigh(centred @ centred.T)[1][:, -dimensions:]
    points, rolls = _whiten(start, np.zeros((votes.shape[1], dimensions + 1)))
    by_roll = np.ascontiguousarray(votes.T)
    for done in range(rounds):
        for _ in range(1 if done else 4):
            rolls = _newton(
                by_roll, rolls, np.column_stack([points, np.ones(len(points))]), 0.0, ROLL_CALL_PRECISION
            )
        last = points
        points, rolls = _whiten(_newton(votes, points, rolls[:, :-1], rolls[:, -1], POINT_PRECISION), rolls)
        if np.sqrt(np.mean((points - last) ** 2)) < 2e-3:
            break
    rotation = _anchoring(points, anchor)
    points, polarity = points @ rotation, rolls[:, :-1] @ rotation
    hessian = derivatives(votes, points, polarity, rolls[:, -1], POINT_PRECISION)[1]
    return IdealPoints(
        points, np.sqrt(np.diagonal(np.linalg.inv(hessian), axis1=1, axis2=2)), polarity, rolls[:, -1]
    )


def _anchoring(points: np.ndarray, anchor: np.ndarray) -> np.ndarray:
    """A rotation. Each further dimension points toward its longer tail."""
    toward = points.T @ anchor
    rotation = np.linalg.qr(np.column_stack([toward, np.eye(len(toward))]))[0]
    turned = points @ rotation
    signs = np.r_[turned[:, 0] @ anchor, (turned[:, 1:] ** 3).sum(axis=0)]
    return rotation * np.where(signs < 0, -1, 1)
