"""Chances on any later day: trees on the chances at introduction and on what has happened since."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.models.bills.backtests import FEWEST_ROWS, as_rows, read_features
from congress_platform.models.bills.introduction import TARGETS, TrainingSize, boost
from congress_platform.features.bills.feature_names import PROGRESS_FEATURES
from congress_platform.features.bills.progress import AGREED, OUT, STAGES, progress_features, stage_days, stage_numbers
from congress_platform.models.bills.reasons import reasons
from congress_platform.core.congresses import last_day
from congress_platform.tables.table import THREADS, Inputs
from congress_platform.models.trees import log_odds

AGES = (30, 90, 180, 365)
EFFORT = TrainingSize(rounds=160, learning_rate=0.07, congresses=4)
AT_INTRODUCTION = ["first_survival", "first_enactment"]
CARRIED = [
    "measure_kind",
    "is_senate_bill",
    "sponsor_in_majority",
    "sponsor_party_holds_other",
    "sponsor_seated",
    "word_survival",
    "word_enactment",
]
NAMES = [*AT_INTRODUCTION, *CARRIED, *PROGRESS_FEATURES]
RISING = (*AT_INTRODUCTION, "stage_number", "time_left", "word_enactment")
DRAWS = 8
LAST_STEPS = "stage in ('agreed_by_both', 'presented', 'vetoed')"


class Later:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.record = inputs, inputs.record
        loaded = inputs.result("bill_metadata", columns=["congress"]).congress.unique().tolist()
        self.versions = {congress: inputs.version(congress) for congress in loaded}
        self.bills, self.samples, self.trees = cache(self._bills), cache(self._samples), cache(self._trees)

    def _bills(self, congress: int) -> pd.DataFrame:
        """What was known and forecast at introduction."""
        first = self.inputs.result("best_backtests", [congress]).query("model == 'best'")
        chances = (
            first.pivot(index="bill_id", columns="target", values="probability")
            .reindex(columns=list(TARGETS))
            .set_axis(AT_INTRODUCTION, axis=1)
        )
        bills = read_features(self.inputs, congress, congress).merge(
            self.inputs.result("bill_metadata", [congress], ["bill_id", "introduced_on"])
        )
        return bills.join(chances.astype(float).round(6), on="bill_id")

    def standing(self, congress: int, asked: pd.DataFrame) -> pd.DataFrame:
        """Features for each row (bill_id, day)."""
        found = progress_features(self.record, asked.reset_index(drop=True), congress)
        return found.merge(
            self.bills(congress)[["bill_id", "congress", "is_provisional", *AT_INTRODUCTION, *CARRIED]]
        )

    def _samples(self, congress: int) -> pd.DataFrame:
        """Each bill on random days. Those still untouched in committee are thinned, by their state that day alone."""

        def compute() -> dict[str, pd.DataFrame]:
            bills, rng = self.bills(congress), np.random.default_rng(congress)
            asked = bills.loc[bills.index.repeat(DRAWS), ["bill_id", "introduced_on"]].reset_index(drop=True)
            life = (pd.Timestamp(last_day(congress)) - asked.introduced_on).dt.days
            # Bunched toward both ends, where chances change fastest.
            asked["day"] = asked.introduced_on + pd.to_timedelta(
                (life * rng.beta(0.6, 0.8, len(asked))).astype(int), "D"
            )
            kept = (stage_numbers(stage_days(self.record, asked)) > 0) | (asked.index % DRAWS < 2)
            # The last steps take days, so random days would miss them: each is also taken on the day it was reached.
            ended = bills[["bill_id"]].assign(day=pd.Timestamp(last_day(congress)))
            steps = self.record.facts("bill_stages", ended, ["bill_id"], ["reached_on"], where=LAST_STEPS)
            days = [asked.loc[kept, ["bill_id", "day"]], steps[["bill_id"]].assign(day=steps.reached_on)]
            return {"samples": self.standing(congress, pd.concat(days)).query("not is_final")}

        return self.inputs.memo.frames(compute, "samples", self.versions[congress])["samples"]

    def training(self, congress: int) -> pd.DataFrame:
        outcomes = self.record.training_outcomes(congress)
        earlier = sorted(set(outcomes.congress) & set(self.versions))[-EFFORT.congresses :]
        return pd.concat(map(self.samples, earlier)).merge(outcomes) if earlier else pd.DataFrame()

    def _trees(self, congress: int) -> tuple[dict[str, str], pd.DataFrame]:
        """Survival is learned from bills still in committee; enactment from all that can become law."""
        past = self.training(congress)
        if len(past) < FEWEST_ROWS:
            return {}, past
        rows = dict(
            zip(
                TARGETS,
                (
                    past[past.stage_number < OUT],
                    past[(past.measure_kind <= 1) & past.enacted.notna() & (past.stage_number < AGREED)],
                ),
                strict=True,
            )
        )
        return {
            target: boost(self.inputs.memo, part, NAMES, target, EFFORT, RISING)
            for target, part in rows.items()
            if len(part)
        }, past

    def chances(self, congress: int, rows: pd.DataFrame) -> np.ndarray:
        (trees, past), features = self.trees(congress), rows[NAMES].to_numpy(np.float32)
        unknown = np.full(len(rows), np.nan)
        survive, enact = (
            expit(log_odds(trees[name], features)) if name in trees else unknown for name in TARGETS
        )
        if "enacted" in trees:
            enact = np.where(rows.stage_number >= AGREED, last_step_rates(past, rows), enact)
        return settle(rows, np.column_stack([survive, enact]))

    def base_rates(self, congress: int, rows: pd.DataFrame) -> np.ndarray:
        """The share of earlier bills at the same stage and of about the same age that went on to succeed."""

        def cell(frame: pd.DataFrame) -> pd.Series:
            return (
                frame.stage_number * 100
                + np.digitize(frame.age, (15, 60, 135, 270, 450)) * 10
                + (frame.measure_kind > 1)
            )

        past = self.trees(congress)[1]
        groups = past[list(TARGETS)].astype(float).groupby(cell(past))
        return settle(
            rows, ((groups.sum() + 0.1) / (groups.count() + 1)).reindex(cell(rows)).fillna(0.1).to_numpy()
        )


def last_step_rates(past: pd.DataFrame, rows: pd.DataFrame) -> np.ndarray:
    """Once both chambers agree, the clock no longer matters: the chance is how often such bills became law.

    Bills are alike if they agree in being vetoed, being a joint resolution, having passed easily, and being stuck.
    """

    def cell(frame: pd.DataFrame) -> pd.Series:
        kind = frame.measure_kind + 2 * frame.passed_easily + 4 * (frame.days_at_stage > 30)
        return kind.where(frame.was_vetoed == 0, -1)

    late = past[(past.stage_number >= AGREED) & (past.measure_kind <= 1) & past.enacted.notna()]
    bills = late.assign(cell=cell(late)).drop_duplicates(["bill_id", "cell"]).astype({"enacted": float})
    usual = (bills.enacted[bills.cell >= 0].sum() + 1) / ((bills.cell >= 0).sum() + 2)
    found = bills.groupby("cell").enacted.agg(["sum", "count"]).reindex(cell(rows), fill_value=0)
    prior = np.where(rows.was_vetoed > 0, 1 - usual, usual)
    return (found["sum"].to_numpy() + prior) / (found["count"].to_numpy() + 1)


def settle(rows: pd.DataFrame, chances: np.ndarray) -> np.ndarray:
    """What has happened is certain, what can no longer happen is not, and no law has failed to leave committee."""
    survive = np.select([(rows.stage_number >= OUT) | rows.is_law, rows.is_final], [1, 0], chances[:, 0])
    enact = np.select(
        [rows.is_law, rows.is_final | (rows.measure_kind > 1)], [1, 0], np.minimum(chances[:, 1], survive)
    )
    return np.column_stack([survive, enact])


def forecast(inputs: Inputs) -> dict[str, pd.DataFrame]:
    later = Later(inputs)
    loaded = list(later.versions)
    congresses = (
        inputs.record.query("select congress, complete_through, is_open from congresses")
        .set_index("congress")
        .loc[loaded]
    )

    def until(congress: int) -> pd.Timestamp:
        return min(
            congresses.complete_through[congress], pd.Timestamp(last_day(congress)) - pd.Timedelta(days=1)
        )

    def at_ages(congress: int) -> dict[str, pd.DataFrame]:
        bills = later.bills(congress)
        asked = pd.concat(
            bills[["bill_id"]].assign(days_old=age, day=bills.introduced_on + pd.Timedelta(days=age))
            for age in AGES
        )
        if not (asked.day <= until(congress)).any() or len(later.trees(congress)[0]) < len(TARGETS):
            return {}
        rows = later.standing(congress, asked[asked.day <= until(congress)])
        chances = {"best": later.chances(congress, rows), "stage_base_rate": later.base_rates(congress, rows)}
        extra = rows[["days_old"]].assign(
            known_on=rows.day, stage=[STAGES[int(n)] for n in rows.stage_number]
        )
        return {
            "later_backtests": pd.concat(
                as_rows(rows, model, values).join(extra) for model, values in chances.items()
            )
        }

    with ThreadPoolExecutor(
        THREADS
    ) as pool:  # samples first, side by side; the trees then use both cores themselves
        list(pool.map(later.samples, [congress for congress in loaded if congress < max(loaded)]))
    made, forecasts, explained = inputs.per_congress(loaded, at_ages, until, in_turn=True), [], []
    for congress in [number for number in loaded if congresses.is_open[number] or number == max(loaded)]:
        rows = later.standing(
            congress, later.bills(congress)[["bill_id"]].assign(day=congresses.complete_through[congress])
        )
        chances = later.chances(congress, rows)
        stage = np.select(
            [rows.is_law, rows.was_vetoed > 0],
            ["enacted", "vetoed"],
            np.array(STAGES)[rows.stage_number.astype(int)],
        )
        forecasts.append(
            rows.assign(as_of=rows.day, p_survive=chances[:, 0], p_enact=chances[:, 1], stage=stage)
        )
        explained += reasons(
            later.bills(congress),
            inputs.result("bill_trees", [congress]),
            rows,
            later.trees(congress)[0],
            NAMES,
        )
    return made | {
        name: pd.concat(parts)
        for name, parts in (("bill_forecasts", forecasts), ("bill_reasons", explained))
        if parts
    }
