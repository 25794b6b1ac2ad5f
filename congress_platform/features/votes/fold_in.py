"""How a chamber would take a bill that has had no vote, from its sponsors alone."""

import numpy as np
from scipy.special import expit

SPONSOR_SCORE = 5.0  # a sponsor is taken to vote yea with these log odds
SPONSOR_NOISE = 4.0
PERCENTILES = (10, 25, 50, 75, 90)


class FoldIn:
    """The new bill's vector has the mean and covariance of earlier roll calls' as its prior. Members' stay fixed."""

    def __init__(self, members: np.ndarray, earlier_rolls: np.ndarray) -> None:
        centred = earlier_rolls - earlier_rolls.mean(axis=0)
        self.prior = members @ earlier_rolls.mean(axis=0)
        self.covariance = members @ (centred.T @ centred / len(centred)) @ members.T

    def chances(self, sponsors: np.ndarray) -> np.ndarray:
        """Every member's chance of a yea, given the places of the sponsors."""
        among = self.covariance[np.ix_(sponsors, sponsors)] + SPONSOR_NOISE * np.eye(len(sponsors))
        return expit(
            self.prior
            + np.linalg.solve(among, SPONSOR_SCORE - self.prior[sponsors]) @ self.covariance[sponsors]
        )


def summarise(chances: np.ndarray) -> np.ndarray:
    """Mean, deviation and five percentiles of each row."""
    return np.column_stack(
        [chances.mean(axis=1), chances.std(axis=1), np.percentile(chances, PERCENTILES, axis=1).T]
    )
