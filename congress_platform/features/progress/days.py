"""The later days on which bills are asked about: to learn from, to backtest, and to forecast."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import NEARLY_THE_SAME
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.progress.stages import stage_days, stage_numbers

AGES = (30, 90, 180, 365)
DAYS_LEFT = (150, 45, 4)  # the August recess, the lame duck, and 30 December
DAYS_AGO = (7, 30)
DRAWS, UNTOUCHED_DRAWS = 8, 2
UNSEEN_END = (
    60  # where the files stop short of the end, what follows these last days is not known well enough
)
AFTER_THE_END = pd.Timedelta(days=90)  # a law can be signed after its Congress has ended


def random_days(reader: ProgressReader) -> pd.DataFrame:
    """Each bill on random days. Those untouched in committee are thinned, by their state that day alone."""
    rng, bills, through = (
        np.random.default_rng(reader.congress),
        reader.bills,
        reader.timeline.complete_through(),
    )
    asked = bills.loc[bills.index.repeat(DRAWS), ["bill_id", "introduced_on"]].reset_index(drop=True)
    life = (reader.ended_on - asked.introduced_on).dt.days
    # Bunched toward both ends, where chances change fastest.
    asked["day"] = asked.introduced_on + pd.to_timedelta(
        (life * rng.beta(0.6, 0.8, len(asked))).astype(int), "D"
    )
    kept = (stage_numbers(stage_days(reader.timeline, asked)) > 0) | (asked.index % DRAWS < UNTOUCHED_DRAWS)
    if through < reader.ended_on:
        kept &= asked.day < through - pd.Timedelta(days=UNSEEN_END)
    return asked.loc[kept, ["bill_id", "day"]]


def fixed_ages(reader: ProgressReader) -> pd.DataFrame:
    """Each bill at each of the ages that it reached within its Congress and within the data."""
    bills = reader.bills
    asked = pd.concat(
        bills[["bill_id"]].assign(days_old=age, day=bills.introduced_on + pd.Timedelta(days=age))
        for age in AGES
    )
    return asked[(asked.day <= reader.timeline.complete_through()) & (asked.day < reader.ended_on)]


def on_days(reader: ProgressReader, days: pd.Series) -> pd.DataFrame:
    """Every bill on each of these days. One chamber's file can be ahead of the data's last day."""
    asked = reader.bills[["bill_id", "introduced_on"]].merge(days.rename("day"), how="cross")
    return asked.loc[asked.introduced_on <= asked.day, ["bill_id", "day"]]


def closing_days(reader: ProgressReader) -> pd.DataFrame:
    """Every bill on a few days toward the Congress's end."""
    days = pd.Series(reader.ended_on - pd.to_timedelta(DAYS_LEFT, "D"))
    return on_days(reader, days[days <= reader.timeline.complete_through()])


def event_days(reader: ProgressReader) -> pd.DataFrame:
    """Each day on which a bill reached a stage or had a step of procedure, or a companion passed or became law."""
    timeline, until = (
        reader.timeline,
        min(reader.timeline.complete_through(), reader.ended_on + AFTER_THE_END),
    )
    asked = reader.bills[["bill_id"]].assign(day=until)
    stages = timeline.facts(
        "bill_stages", asked, ["bill_id"], ["stage", "reached_on"], where="stage != 'expired'"
    )
    events = timeline.facts("bill_events", asked, ["bill_id"], ["acted_on", "event", "chamber"])
    events = events[(events.event != "taken_up") | ~events.duplicated(["bill_id", "event", "chamber"])]
    undone = timeline.facts("undone_stages", asked, ["bill_id"], ["stage", "reached_on", "undone_on"])
    stages = pd.concat([stages, undone])
    moves = stages[stages.stage.isin(["passed_house", "passed_senate", "enacted"])]
    near = reader.companions[reader.companions.similarity >= NEARLY_THE_SAME]
    moves = near[near.bill_id.str[0] != near.companion_id.str[0]].merge(
        moves.rename(columns={"bill_id": "companion_id"})
    )
    moves = moves[moves.known_on <= moves.reached_on]
    dated = [(stages, "reached_on"), (events, "acted_on"), (moves, "reached_on"), (undone, "undone_on")]
    days = pd.concat(rows[["bill_id"]].assign(day=rows[name]) for rows, name in dated)
    days = days.drop_duplicates().merge(reader.bills[["bill_id", "introduced_on"]])
    return days.loc[days.introduced_on <= days.day, ["bill_id", "day"]]


def read_progress(
    reader: ProgressReader, as_of: pd.Series, can_teach: bool
) -> tuple[pd.DataFrame | None, ...]:
    """On random days, at events, at fixed ages, at the close, and on and before `as_of`, if it is forecast.

    Random days are for later Congresses to learn from, and those at the close for scoring, so both need outcomes.
    """

    def read(asked: pd.DataFrame, undecided: bool = False) -> pd.DataFrame | None:
        if asked.empty:
            return None
        found = reader.on(asked.drop_duplicates())
        return found[~found.is_final] if undecided else found

    return (
        read(random_days(reader), undecided=True) if can_teach else None,
        read(event_days(reader)),
        read(fixed_ages(reader)),
        read(closing_days(reader), undecided=True) if can_teach else None,
        read(on_days(reader, as_of)),
        read(on_days(reader, pd.concat(as_of - pd.Timedelta(days=ago) for ago in DAYS_AGO)), undecided=True),
    )
