"""Matrix factorisation of votes after Gingerich, Scher and Dodhia, by stochastic gradient descent."""

from typing import Self

import numpy as np
from numba import njit
from scipy.special import expit

FACTORS = 40
LEAST_GAIN = 0.001  # the paper's stopping rule: a pass must cut the loss by a tenth of a percent
MOST_PASSES = 60
SETTINGS = {"logistic": (0.06, 0.006), "squared": (0.02, 0.02)}  # first step size, and penalty


@njit(cache=True, nogil=True, fastmath=True)
def _descend(
    members: np.ndarray,
    rolls: np.ndarray,
    yeas: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    step: float,
    penalty: float,
    logistic: bool,
) -> float:
    """One pass over the votes. Gives the mean loss met on the way."""
    total, rate, decay = 0.0, np.float32(step), np.float32(1 - step * penalty)
    for n in range(len(yeas)):
        member, roll = left[members[n]], right[rolls[n]]
        score = np.float32(0)
        for k in range(len(member)):
            score += member[k] * roll[k]
        error = np.float32((1 / (1 + np.exp(-score)) if logistic else score) - yeas[n])
        total += -np.log(max(1 - abs(float(error)), 1e-7)) if logistic else float(error) ** 2
        move = rate * error
        for k in range(FACTORS):
            member[k], roll[k] = decay * member[k] - move * roll[k], decay * roll[k] - move * member[k]
        member[FACTORS] -= move
        for k in range(FACTORS + 1, len(member)):
            roll[k] = decay * roll[k] - move * member[k]
    return total / len(yeas)


class VoteFactors:
    """A member's vector is 40 factors, a bias, a 1, then the fixed columns (party and gender).

    A roll call's is 40 factors, a 1, a bias, then a weight for each fixed column. Their product is the score.
    """

    def __init__(self, loss: str = "logistic") -> None:
        self.loss = loss

    def fit(
        self, members: np.ndarray, rolls: np.ndarray, yeas: np.ndarray, fixed: np.ndarray, roll_count: int
    ) -> Self:
        rng, (step, penalty) = np.random.default_rng(0), SETTINGS[self.loss]
        ones = np.ones((len(fixed), 1))
        self.members_ = np.hstack([rng.normal(0, 0.1, (len(fixed), FACTORS)), 0 * ones, ones, fixed]).astype(
            np.float32
        )
        self.rolls_ = np.zeros((roll_count, self.members_.shape[1]), np.float32)
        self.rolls_[:, :FACTORS], self.rolls_[:, FACTORS] = rng.normal(0, 0.1, (roll_count, FACTORS)), 1
        order = rng.permutation(len(yeas))
        votes = members[order].astype(np.int32), rolls[order].astype(np.int32), yeas[order].astype(np.float32)
        last = np.inf
        for self.passes_ in range(1, MOST_PASSES + 1):
            loss = _descend(
                *votes,
                self.members_,
                self.rolls_,
                step * 0.85 ** (self.passes_ - 1),
                penalty,
                self.loss == "logistic",
            )
            if loss > (1 - LEAST_GAIN) * last:
                break
            last = loss
        return self

    def predict_proba(self, members: np.ndarray, rolls: np.ndarray) -> np.ndarray:
        score = (self.members_ @ self.rolls_.T)[members, rolls].astype(float)
        chance = expit(score) if self.loss == "logistic" else np.clip(score, 0, 1)
        return np.column_stack([1 - chance, chance])
