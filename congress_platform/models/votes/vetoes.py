"""The chance of a veto, from how much of the President's party voted for the bill, and from its title."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.votes.presented import is_oppositions_issue
from congress_platform.models.logistic import fit_logistic

PENALTY = 0.1
LEAST_SHARE = 0.02
RALLIED = 0.9  # the share of a party that is taken to suffice where even all of it would not
# Presidents often sign these although their party is against: funding, extensions, and their own trade agreements.
HARD_TO_VETO = r"^(?:a bill )?making .{0,60}appropriations|\bexten(?:d|sion)|to implement the .*agreement"


def _terms(support: np.ndarray, titles: pd.Series, on_issue: np.ndarray) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "constant": 1.0,
            "support": logit(support.clip(LEAST_SHARE, 1 - LEAST_SHARE)) / 2,
            "opposed_on_issue": on_issue * (1 - support),
            "hard_to_veto": titles.astype("str").str.contains(HARD_TO_VETO, case=False).to_numpy(float),
        }
    )


def fit_vetoes(presented: pd.DataFrame) -> pd.Series:
    support, on_issue = presented[["presidents_party_support", "on_party_issue"]].to_numpy(float).T
    terms = _terms(support, presented.title, on_issue)
    return fit_logistic(terms, presented.vetoed.to_numpy(float), np.ones(len(terms)), PENALTY)


def veto_chance(weights: pd.Series, support: np.ndarray, title: str, president: int) -> np.ndarray:
    """For one bill, at each level of support. `president` is a side."""
    on_issue = is_oppositions_issue(pd.Series([title]), np.array([president]))
    return expit((_terms(support, pd.Series([title] * len(support)), on_issue) @ weights).to_numpy())


def once_passed(counts: np.ndarray) -> np.ndarray:
    """`Outlook.counts` for a bill that has reached the President: the lead party gave the votes that it needed.

    The other party stays as forecast. Its support would be news only of another text.
    """
    lead, other = (np.arange(size) for size in counts.shape)
    needed = np.minimum((lead[-1] + other[-1] + 1) / 2 - other, RALLIED * lead[-1])
    enough = counts * (lead[:, None] >= needed)
    kept = enough.sum(axis=0)
    return np.divide(enough * counts.sum(axis=0), kept, out=counts.copy(), where=kept > 0)
