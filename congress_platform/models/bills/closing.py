"""The end of a Congress, when chances must fall to what the days left allow. Trees cannot: they never reach zero."""

import numpy as np
import pandas as pd

CLOSING_DAYS = 30
DECAY = 0.85
EVEN_SHARE = (
    0.1  # of the steps is spread over all days, since the next Congress may sit later than any before
)


def fit_closing(step_days: pd.DataFrame) -> pd.DataFrame:
    """For each step and number of days left: the `rate` of the closing weeks' steps that were still to come."""
    late = step_days[step_days.days_left < CLOSING_DAYS]
    parts = []
    for step in step_days.step.unique():
        own = late[late.step == step]
        weights = own.successes * DECAY ** (step_days.congress.max() - own.congress)
        taken = np.bincount(own.days_left, weights, CLOSING_DAYS) + 0.01
        shares = (1 - EVEN_SHARE) * taken / taken.sum() + EVEN_SHARE / CLOSING_DAYS
        parts.append(
            pd.DataFrame({"step": step, "days_left": np.arange(CLOSING_DAYS) + 1, "rate": shares.cumsum()})
        )
    return pd.concat(parts)


def still_to_come(closing: pd.DataFrame, step: str, days_left: pd.Series) -> np.ndarray:
    """1 until the closing weeks, and then less and less."""
    rates = closing[(closing.step == step) & (closing.days_left < CLOSING_DAYS)].set_index("days_left").rate
    return days_left.clip(lower=1).map(rates).fillna(1).to_numpy(float)
