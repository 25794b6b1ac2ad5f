"""Ideal points: P(yea) = logistic(point . polarity + popularity), at the posterior mode.

Given the roll calls, each member's point is a small logistic regression, and the reverse. The fit alternates
one Newton step for all members with one for all roll calls.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag
from scipy.special import expit

POINT_PRECISION = 1.0
ROLL_CALL_PRECISION = (
    0.25  # under a wider prior, the mode of a party-line vote runs off and stretches the extremes
)


@dataclass(frozen=True)
class IdealPoints:
    points: np.ndarray
    errors: np.ndarray
    """Standard errors, allowing for the roll calls' parameters being estimated too."""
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


def newton_step(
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
            rolls = newton_step(
                by_roll, rolls, np.column_stack([points, np.ones(len(points))]), 0.0, ROLL_CALL_PRECISION
            )
        last = points
        points, rolls = _whiten(
            newton_step(votes, points, rolls[:, :-1], rolls[:, -1], POINT_PRECISION), rolls
        )
        if np.sqrt(np.mean((points - last) ** 2)) < 2e-3:
            break
    rotation = _anchoring(points, anchor)
    points, polarity = points @ rotation, rolls[:, :-1] @ rotation
    return IdealPoints(points, _errors(votes, points, polarity, rolls[:, -1]), polarity, rolls[:, -1])


def _errors(
    votes: np.ndarray, points: np.ndarray, polarity: np.ndarray, popularity: np.ndarray
) -> np.ndarray:
    """From the curvature in all points and roll calls together, with the roll calls integrated out.

    Points are given mean 0 and unit covariance, so a shift or stretch of them all is no error.
    """
    count, size = points.shape
    terms = np.column_stack([points, np.ones(count)])
    chance = expit(points @ polarity.T + popularity)
    of_points = derivatives(votes, points, polarity, popularity, POINT_PRECISION)[1]
    of_rolls = derivatives(votes.T, np.column_stack([polarity, popularity]), terms, 0.0, ROLL_CALL_PRECISION)[
        1
    ]
    roots = np.linalg.cholesky(np.linalg.inv(of_rolls))
    shared = np.einsum("mk,rkj->mrj", terms, roots) * (chance * (1 - chance) * (votes != 0))[:, :, None]
    shared = (shared[:, None] * polarity.T[None, :, :, None]).reshape(count * size, -1)
    covariance = np.linalg.inv(block_diag(*of_points) - shared @ shared.T)
    free = np.kron(np.eye(count) - terms @ np.linalg.pinv(terms), np.eye(size))
    return np.sqrt((free @ covariance * free).sum(axis=1)).reshape(count, size)


def _anchoring(points: np.ndarray, anchor: np.ndarray) -> np.ndarray:
    """A rotation. Each further dimension points toward its longer tail."""
    toward = points.T @ anchor
    rotation = np.linalg.qr(np.column_stack([toward, np.eye(len(toward))]))[0]
    turned = points @ rotation
    signs = np.r_[turned[:, 0] @ anchor, (turned[:, 1:] ** 3).sum(axis=0)]
    return rotation * np.where(signs < 0, -1, 1)
