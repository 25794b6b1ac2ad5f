"""The later days on which bills are asked about: to learn from, to backtest, and to forecast."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import last_day
from congress_platform.features.bills.progress import progress_features, stage_days, stage_numbers
from congress_platform.timeline.record import Timeline

AGES = (30, 90, 180, 365)
DRAWS = 8
LAST_STEPS = "stage in ('agreed_by_both', 'presented', 'vetoed')"


def on_random_days(timeline: Timeline, congress: int, bills: pd.DataFrame) -> pd.DataFrame:
    """Each undecided bill on random days. Those untouched in committee are thinned, by their state that day alone."""
    rng, ended_on = np.random.default_rng(congress), pd.Timestamp(last_day(congress))
    asked = bills.loc[bills.index.repeat(DRAWS), ["bill_id", "introduced_on"]].reset_index(drop=True)
    life = (ended_on - asked.introduced_on).dt.days
    # Bunched toward both ends, where chances change fastest.
    asked["day"] = asked.introduced_on + pd.to_timedelta(
        (life * rng.beta(0.6, 0.8, len(asked))).astype(int), "D"
    )
    kept = (stage_numbers(stage_days(timeline, asked)) > 0) | (asked.index % DRAWS < 2)
    # The last steps take days, so random days would miss them: each is also taken on the day it was reached.
    steps = timeline.facts(
        "bill_stages", bills[["bill_id"]].assign(day=ended_on), ["bill_id"], ["reached_on"], where=LAST_STEPS
    )
    days = [asked.loc[kept, ["bill_id", "day"]], steps[["bill_id"]].assign(day=steps.reached_on)]
    found = progress_features(timeline, pd.concat(days, ignore_index=True), congress).query("not is_final")
    return found.assign(place=found.groupby("bill_id").cumcount())


def at_fixed_ages(timeline: Timeline, congress: int, bills: pd.DataFrame) -> pd.DataFrame | None:
    """Each bill at each of the ages that it reached within its Congress and within the data."""
    asked = pd.concat(
        bills[["bill_id"]].assign(days_old=age, day=bills.introduced_on + pd.Timedelta(days=age))
        for age in AGES
    )
    until = timeline.query("select least(complete_through, ended_on - 1) as day from congresses").day.max()
    asked = asked[asked.day <= until].reset_index(drop=True)
    return progress_features(timeline, asked, congress) if len(asked) else None


def on_last_day(
    timeline: Timeline, congress: int, bills: pd.DataFrame, as_of: pd.Series
) -> pd.DataFrame | None:
    """`as_of` holds the data's last day, or nothing for a Congress that is not being forecast."""
    asked = bills[["bill_id", "introduced_on"]].merge(as_of.rename("day"), how="cross")
    # One chamber's file can be ahead of the data's last day.
    asked = asked.loc[asked.introduced_on <= asked.day, ["bill_id", "day"]].reset_index(drop=True)
    return progress_features(timeline, asked, congress) if len(asked) else None
