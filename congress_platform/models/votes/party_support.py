"""What share of each party backs a measure: first the other party's, then the lead party's given that.

Real votes are party-line or lopsided, seldom between, so no bell curve will do. The models give the chance that a
share is above each of a row of cuts, and learn from a row per vote and cut.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.votes.feature_names import MEASURE_FEATURES

_LOW = np.array([0.0023, 0.008, 0.02, 0.045, 0.09, 0.16, 0.28])
CUTS = np.r_[_LOW, 0.5, 1 - _LOW[::-1]]
LEVELS = np.array([0.0, 0.15, 0.5, 0.85, 1.0])
"""The other party's shares for which the lead party's is worked out."""
PARTIES = ("other", "lead")


def stack(measures: pd.DataFrame, party: str) -> pd.DataFrame:
    """To predict: a row per measure, level of `other_support` (for the lead party), and `cut`."""
    levels = LEVELS if party == "lead" else [np.nan]
    grid = pd.MultiIndex.from_product([range(len(measures)), levels, CUTS]).to_frame(index=False)
    rows = measures.iloc[grid[0]].reset_index(drop=True)
    return rows.assign(other_support=grid[1], cut=grid[2])


def stack_held(measures: pd.DataFrame, party: str) -> pd.DataFrame:
    """To learn: a row per vote and `cut`. Each count of yeas stands for a range of shares, so `above` can be a part."""
    rows = measures.iloc[np.repeat(np.arange(len(measures)), len(CUTS))].reset_index(drop=True)
    rows = rows.assign(cut=np.tile(CUTS, len(measures)))
    return rows.assign(
        above=np.clip((rows[f"{party}_support"] - rows.cut) * rows[f"{party}_voters"] + 0.5, 0, 1)
    )


def log_odds_of(shares: pd.Series | pd.DataFrame) -> np.ndarray:
    return logit(np.clip(shares.to_numpy(float), 0.002, 0.998))


def gaps(rows: pd.DataFrame, party: str) -> pd.DataFrame:
    """How far above the cut the party's support was in earlier votes, and its share of signatures is."""
    names = [name for name in MEASURE_FEATURES if name.startswith(f"{party}_support_")] + [f"{party}_signed"]
    found = log_odds_of(rows[names]) - log_odds_of(rows.cut)[:, None]
    return pd.DataFrame(found, rows.index, [f"{name}_gap" for name in names])


def regression_terms(rows: pd.DataFrame, party: str, features: dict[str, Any]) -> pd.DataFrame:
    """A level for each cut, and each feature twice: to move the share, and to widen or narrow its spread."""
    if party == "lead":
        other = 2 * rows.other_support - 1
        features = features | {
            "other": other,
            "other_squared": other**2,
            "other_odds": log_odds_of(rows.other_support) / 4,
        }
    cut, values = log_odds_of(rows.cut), np.array(list(features.values()), float)
    # A large unit spares the levels most of the penalty.
    levels = [np.interp(cut, logit(CUTS), 5 * row) for row in np.eye(len(CUTS))]
    names = [*(f"cut_{n}" for n in range(len(CUTS))), *features, *(f"{name}_by_cut" for name in features)]
    return pd.DataFrame(np.vstack([levels, values, values * cut / 4]).T, rows.index, names)


def _counts(odds: np.ndarray, size: int) -> np.ndarray:
    """The chance of each count among so many members, from the log odds of a share above each cut."""
    edges = logit((np.arange(size) + 0.5) / max(size, 1))
    above = expit(np.interp(edges, logit(CUTS), np.sort(odds)[::-1]))
    return -np.diff(np.r_[1, above, 0])


def joint_counts(other: np.ndarray, lead: np.ndarray, lead_size: int, other_size: int) -> np.ndarray:
    """From the log odds for one measure's rows of `stack`: the chance of each pair of lead and other counts."""
    shares = np.linspace(0, 1, other_size + 1)
    near_level = np.array([np.interp(shares, LEVELS, row) for row in np.eye(len(LEVELS))])
    given = np.array([_counts(odds, lead_size) for odds in lead.reshape(len(LEVELS), -1)])
    return given.T @ near_level * _counts(other, other_size)
