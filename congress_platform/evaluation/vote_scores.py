"""Scores of predicted votes. Votes on one bill move together, so intervals resample bills."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.scores import Score, losses, mean_score


def clusters(rolls: pd.DataFrame) -> np.ndarray:
    """A number for each roll call's bill, or for the roll call itself where it has none."""
    return pd.factorize(rolls.bill_id.fillna(rolls.roll_call_id))[0]


def vote_scores(
    yea: np.ndarray, chance: np.ndarray, bills: np.ndarray, party_yea: np.ndarray | None = None
) -> list[Score]:
    """`party_yea` is how most of the member's party did vote; with it, votes against the party are scored too.

    A vote counts as a predicted defection if it is predicted to differ from that.
    """
    bills, said = np.unique(bills, return_inverse=True)[1], chance > 0.5
    every = np.ones(len(yea), bool)
    means = {"accuracy": (said == yea, every), "precision": (yea, said), "recall": (said, yea)}
    if not np.isin(chance, (0, 1)).all():
        means["log_loss"] = losses(yea, chance), every
    if party_yea is not None:
        means |= {
            "defection_precision": (yea != party_yea, said != party_yea),
            "defection_recall": (said != party_yea, yea != party_yea),
        }
    return [
        score
        for name, (values, among) in means.items()
        for score in mean_score(name, np.bincount(bills, values * among), np.bincount(bills, among))
    ]
