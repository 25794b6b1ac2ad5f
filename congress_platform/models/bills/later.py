"""Chances on any later day: trees on the chances at introduction and on what has happened since."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import PROGRESS_FEATURES
from congress_platform.features.bills.progress import AGREED, OUT, STAGES
from congress_platform.models.bills.backtests import FEWEST_ROWS, as_columns, as_rows
from congress_platform.models.bills.introduction import TARGETS, TrainingSize, boost
from congress_platform.models.trees import log_odds

SIZE = TrainingSize(rounds=160, learning_rate=0.07, congresses=4)
AT_INTRODUCTION = ["first_survival", "first_enactment"]
FROM_INTRODUCTION = [
    "measure_kind",
    "is_senate_bill",
    "sponsor_in_majority",
    "sponsor_party_holds_other",
    "sponsor_seated",
    "word_survival",
    "word_enactment",
]
NAMES = [*AT_INTRODUCTION, *FROM_INTRODUCTION, *PROGRESS_FEATURES]
RISING = (*AT_INTRODUCTION, "stage_number", "time_left", "word_enactment")
VETOED = -1
UNSEEN_RATE = 0.1


def with_introduction(progress: pd.DataFrame, bills: pd.DataFrame, backtests: pd.DataFrame) -> pd.DataFrame:
    """Adds to each bill's progress what was known and forecast at its introduction."""
    first = dict(zip(AT_INTRODUCTION, as_columns(backtests, "best", bills).round(6).T, strict=True))
    return progress.merge(bills[["bill_id", "is_provisional", *FROM_INTRODUCTION]].assign(**first))


def last_congresses(samples: pd.DataFrame) -> pd.DataFrame:
    return samples[samples.congress.isin(sorted(samples.congress.unique())[-SIZE.congresses :])]


def stage_and_age(rows: pd.DataFrame) -> pd.Series:
    """A number for each group of bills of one kind, at the same stage, and of about the same age."""
    return (
        rows.stage_number * 100 + np.digitize(rows.age, (15, 60, 135, 270, 450)) * 10 + ~can_become_law(rows)
    )


def last_step_group(rows: pd.DataFrame) -> pd.Series:
    """Bills are grouped by being vetoed, being a joint resolution, having passed easily, and being stuck."""
    kind = rows.measure_kind + 2 * rows.passed_easily + 4 * (rows.days_at_stage > 30)
    return kind.where(rows.was_vetoed == 0, VETOED)


def last_step_rates(past: pd.DataFrame) -> pd.Series:
    """Once both chambers agree, the clock no longer matters: the chance is how often such bills became law."""
    late = past[(past.stage_number >= AGREED) & can_become_law(past) & past.enacted.notna()]
    bills = (
        late.assign(cell=last_step_group(late))
        .drop_duplicates(["bill_id", "cell"])
        .astype({"enacted": float})
    )
    usual = (bills.enacted[bills.cell != VETOED].sum() + 1) / ((bills.cell != VETOED).sum() + 2)
    found = bills.groupby("cell").enacted.agg(["sum", "count"]).reindex(range(VETOED, 8), fill_value=0)
    return (found["sum"] + np.where(found.index == VETOED, 1 - usual, usual)) / (found["count"] + 1)


def apply_known_outcomes(rows: pd.DataFrame, chances: np.ndarray) -> np.ndarray:
    """What has happened is certain, what can no longer happen is not, and no law has failed to leave committee."""
    survive = np.select([(rows.stage_number >= OUT) | rows.is_law, rows.is_final], [1, 0], chances[:, 0])
    enact = np.select(
        [rows.is_law, rows.is_final | ~can_become_law(rows)], [1, 0], np.minimum(chances[:, 1], survive)
    )
    return np.column_stack([survive, enact])


@dataclass(frozen=True)
class ProgressModel:
    """Held as the tables `later_trees` and `later_rates`. Without trees, only known outcomes get a chance."""

    trees: pd.DataFrame
    rates: pd.DataFrame

    @classmethod
    def fit(cls, past: pd.DataFrame) -> Self | None:
        """`past` has earlier bills on random days, with outcomes.

        Survival is learned from those still in committee; enactment from all that can become law.
        """
        if len(past) < FEWEST_ROWS:
            return None
        undecided = (
            past.stage_number < OUT,
            can_become_law(past) & past.enacted.notna() & (past.stage_number < AGREED),
        )
        trees = [
            (target, " ".join(NAMES), boost(past[chosen], NAMES, target, SIZE, RISING))
            for target, chosen in zip(TARGETS, undecided, strict=True)
            if chosen.any()
        ]
        groups = past[list(TARGETS)].astype(float).groupby(stage_and_age(past))
        rates = {
            ("stage_base_rate", target): rate
            for target, rate in ((groups.sum() + 0.1) / (groups.count() + 1)).items()
        }
        rates["last_step", "enacted"] = last_step_rates(past)
        return cls(
            pd.DataFrame(trees, columns=["part", "feature_names", "trees"]),
            pd.concat(rates, names=["model", "target", "cell"]).reset_index(name="rate"),
        )

    @property
    def trees_by_target(self) -> dict[str, str]:
        return dict(zip(self.trees.part, self.trees.trees, strict=True))

    def _rates(self, model: str, target: str, cells: pd.Series) -> np.ndarray:
        known = self.rates[(self.rates.model == model) & (self.rates.target == target)].set_index("cell").rate
        return known.reindex(cells).fillna(UNSEEN_RATE).to_numpy()

    def predict_proba(self, rows: pd.DataFrame) -> np.ndarray:
        """Chances of survival and enactment, a column each."""
        trees, features = self.trees_by_target, rows[NAMES].to_numpy(np.float32)
        survive, enact = (
            expit(log_odds(trees[name], features)) if name in trees else np.full(len(rows), np.nan)
            for name in TARGETS
        )
        if "enacted" in trees:
            enact = np.where(
                rows.stage_number >= AGREED, self._rates("last_step", "enacted", last_step_group(rows)), enact
            )
        return apply_known_outcomes(rows, np.column_stack([survive, enact]))

    def base_rates(self, rows: pd.DataFrame) -> np.ndarray:
        """The share of earlier bills at the same stage and of about the same age that went on to succeed."""
        rates = [self._rates("stage_base_rate", target, stage_and_age(rows)) for target in TARGETS]
        return apply_known_outcomes(rows, np.column_stack(rates))


def backtest(model: ProgressModel, rows: pd.DataFrame) -> pd.DataFrame | None:
    if len(model.trees) < len(TARGETS):
        return None
    chances = {"best": model.predict_proba(rows), "stage_base_rate": model.base_rates(rows)}
    days = rows[["days_old"]].assign(known_on=rows.day, stage=np.array(STAGES)[rows.stage_number.astype(int)])
    return pd.concat(as_rows(rows, name, values).join(days) for name, values in chances.items())


def forecast(model: ProgressModel, rows: pd.DataFrame) -> pd.DataFrame:
    """Chances have single precision, which halves the ledger."""
    chances = model.predict_proba(rows).astype(np.float32).astype(float)
    stage = np.select(
        [rows.is_law, rows.was_vetoed > 0],
        ["enacted", "vetoed"],
        np.array(STAGES)[rows.stage_number.astype(int)],
    )
    return rows.assign(as_of=rows.day, p_survive=chances[:, 0], p_enact=chances[:, 1], stage=stage)
