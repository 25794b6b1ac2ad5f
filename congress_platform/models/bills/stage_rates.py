"""The baseline on later days: how earlier bills at the same stage, and of about the same age, went on to fare."""

import numpy as np
import pandas as pd

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.progress.stages import OUT
from congress_platform.models.bills.introduction import TARGETS

CONGRESSES = 4
UNSEEN_RATE = 0.1


def stage_and_age(rows: pd.DataFrame) -> pd.Series:
    """A number for each group of bills of one kind, at the same stage, and of about the same age."""
    return (
        rows.stage_number * 100 + np.digitize(rows.age, (15, 60, 135, 270, 450)) * 10 + ~can_become_law(rows)
    )


def fit_stage_rates(samples: pd.DataFrame) -> pd.DataFrame:
    """From earlier bills on random days, with their outcomes."""
    past = samples[samples.congress.isin(sorted(samples.congress.unique())[-CONGRESSES:])]
    groups = past[list(TARGETS)].astype(float).groupby(stage_and_age(past).rename("cell"))
    rates = (groups.sum() + UNSEEN_RATE) / (groups.count() + 1)
    return rates.reset_index().melt("cell", var_name="target", value_name="rate")


def stage_base_rates(rates: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    """For survival and enactment, a column each. What has happened is certain, and what no longer can is not."""
    survive, enact = (
        rates[rates.target == target].set_index("cell").rate.reindex(stage_and_age(rows)).fillna(UNSEEN_RATE)
        for target in TARGETS
    )
    survive = np.select([(rows.stage_number >= OUT) | rows.is_law, rows.is_final], [1, 0], survive)
    enact = np.select(
        [rows.is_law, rows.is_final | ~can_become_law(rows)], [1, 0], np.minimum(enact, survive)
    )
    return np.column_stack([survive, enact])
