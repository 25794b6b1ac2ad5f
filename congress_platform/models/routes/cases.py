"""Bills on the days that are asked about, with their own chances and those of the bills that hold their text."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.word_scores import word_scores
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.routes.laws import is_enrolled
from congress_platform.models.bills.later import ProgressModel, with_introduction

WORD_TARGETS = {"word_carried": "was_carried", "word_rode": "rode_a_vehicle"}
HABIT_FEATURES = {
    "word_carried": "words of the title, as past bills were carried into law",
    "word_rode": "words of the title, as past bills rode on a much longer one",
    "pairing_carried": "this sponsor and committee, as past bills were carried into law",
    "pairing_rode": "this sponsor and committee, as past bills rode on a much longer one",
}
VEHICLE_FEATURES = {
    "holder_count": "other bills that hold its text",
    "holder_share": "the largest share of its text that another bill has",
    "holder_chance": "chance that a bill that holds its text becomes law",
    "partial_holder_chance": "the best chance of a bill that has part of its text, times that part",
    "holder_size": "length of the likeliest holder, against its own",
}


@dataclass(frozen=True)
class OwnChances:
    """The forecasts of one Congress's bills under their own numbers."""

    reader: ProgressReader
    bills: pd.DataFrame
    backtests: pd.DataFrame
    pace: pd.DataFrame
    model: ProgressModel

    def add(self, progress: pd.DataFrame) -> pd.DataFrame:
        """The rows of measures that can become law, with their chances."""
        rows = with_introduction(progress, self.bills[can_become_law(self.bills)], self.backtests, self.pace)
        return rows.join(self.model.predict_proba(rows))


def habit_scores(titled: pd.DataFrame, weights: pd.DataFrame) -> pd.DataFrame:
    scores = word_scores(titled, weights.set_index("term"), WORD_TARGETS).round(5)
    return titled[["bill_id"]].join(scores if len(weights) else scores * np.nan)


def vehicle_features(cases: pd.DataFrame, holders: pd.DataFrame) -> pd.DataFrame:
    """`holders` have their `chance` of becoming law. `sure_chance` is that of one that is enrolled, or is a shell."""
    held = holders[holders.is_held]
    likeliest = (
        held.sort_values(["chance", "stage_number", "holder_id"], na_position="first").groupby("row").tail(1)
    )
    sure = held[held.holder_is_shell | is_enrolled(held.holder_version_id)]
    found = {
        "holder_count": held.groupby("row").size(),
        "holder_share": holders.groupby("row").share.max(),
        "holder_chance": 1 - (1 - held.chance).groupby(held.row).prod(),
        "partial_holder_chance": (holders.share * holders.chance).groupby(holders.row).max(),
        "holder_size": (likeliest.holder_runs / likeliest.runs).set_axis(likeliest.row),
        "sure_chance": sure.groupby("row").chance.max(),
    }
    return pd.DataFrame(found, cases.index).astype(float).fillna(0)


def route_cases(
    own: OwnChances, occasions: dict[str, pd.DataFrame], last_outcomes: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row per bill and `occasion`, of which one is its `introduction`. Then what holds its text `now`."""
    reader, texts = own.reader, own.reader.texts
    cases = own.add(pd.concat(rows.assign(occasion=name) for name, rows in occasions.items()))
    is_first = cases.occasion == "introduction"
    cases = cases.assign(
        p_survive=cases.p_survive.mask(is_first, cases.first_survival),
        p_enact=cases.p_enact.mask(is_first, cases.first_enactment),
        place=cases.groupby(["bill_id", "occasion"]).cumcount(),
        is_shell=texts.is_shell(cases),
    )
    holders = texts.holders(reader.timeline, cases)
    days = holders[["holder_id", "day"]].drop_duplicates().rename(columns={"holder_id": "bill_id"})
    chances = own.add(reader.on(days).assign(congress=reader.congress))[
        ["bill_id", "day", "is_final", "p_enact"]
    ]
    holders = holders.merge(chances.rename(columns={"bill_id": "holder_id", "p_enact": "chance"}))
    features = [texts.forerunner_features(cases, last_outcomes), vehicle_features(cases, holders)]
    is_now = holders.row.isin(cases.index[cases.occasion == "now"])
    return cases.join(features), holders[is_now & holders.is_held & ~holders.is_final]
