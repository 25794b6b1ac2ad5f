"""Gingerich, Scher and Dodhia's (2014) two tasks, as they ran them: within one Congress, on a random split.

That is a comparison with the paper, never a forecast: its features include how many votes a bill has had.
"""

from datetime import date, timedelta

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import mean_score, resampling_weights, weighted_scores, with_interval
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.progress.stages import OUT, stage_days
from congress_platform.studies.yano.categories import rule_labels

IDLE = timedelta(122)
ROUNDS = ["voting_rounds", "successful_rounds"]
STATIC = [
    "cosponsors_now",
    "month",
    "sponsor_money",
    "cosponsor_money",
    "republican_share",
    "seated_share",
    "committee_survival",
    "committee_enactment",
    *FAMILIES["factors"],
]
TEST_SHARE, BINS, STEPS_FORWARD = 0.3, 6, 5


def _bills(reader: ProgressReader, congress: int, bills: pd.DataFrame) -> pd.DataFrame:
    """As of the second November, when the paper was written: settled bills, and those idle for four months."""
    day = pd.Timestamp(date(1788 + 2 * congress, 11, 13))
    bills = (
        bills[bills.bill_type.isin(LAWMAKING_TYPES) & (bills.introduced_on <= day)]
        .reset_index(drop=True)
        .assign(day=day)
    )
    if bills.empty:
        return bills
    rounds = stage_days(reader.timeline, bills)[
        ["passed_house", "passed_senate", "agreed_by_both", "failed"]
    ].notna()
    bills = reader.on(bills).assign(
        voting_rounds=rounds.sum(axis=1), successful_rounds=rounds.iloc[:, :3].sum(axis=1)
    )
    hopeless = ~bills.in_majority & (bills.majority_cosponsors == 0)
    kind = np.select([rule_labels(bills.title).trivial, hopeless], ["easy", "hopeless"], "contested")
    bills = bills.assign(
        month=(bills.introduced_on.dt.year % 2 == 0) * 12 + bills.introduced_on.dt.month,
        kind=kind,
        is_out=bills.stage_number >= OUT,
    )
    return bills[bills.is_final | (bills.lost_a_vote > 0) | (bills.idle_days >= IDLE.days)]


def _predict(name: str, train: pd.DataFrame, outcome: pd.Series, test: pd.DataFrame) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression
    from sklearn.naive_bayes import CategoricalNB
    from sklearn.svm import SVC

    if name == "naive_bayes":  # with Laplace smoothing, on quantile bins
        edges = {
            column: np.unique(
                np.r_[
                    train[column].dropna().quantile(np.arange(1, BINS) / BINS).fillna(0),
                    [0, 1, 2][: 3 * (column in ROUNDS)],
                ]
            )
            for column in train
        }
        seen, asked = (
            np.column_stack([np.searchsorted(cuts, rows[column]) for column, cuts in edges.items()])
            for rows in (train, test)
        )
        return CategoricalNB(min_categories=BINS + 4).fit(seen, outcome).predict(asked)
    seen, asked = (((rows - train.mean()) / train.std().replace(0, 1)).fillna(0) for rows in (train, test))
    return (SVC() if name == "svm" else LogisticRegression(max_iter=1000)).fit(seen, outcome).predict(asked)


def _score(
    metrics: Metrics, task: str, model: str, split: str, outcome: np.ndarray, said: np.ndarray
) -> None:
    if len(outcome):
        values = weighted_scores(outcome, said.astype(float), resampling_weights(len(outcome)))
        found = {
            "accuracy": 1 - values["error"],
            **{name: values[name] for name in ("precision", "recall", "f1")},
        }
        metrics.add(
            task,
            model,
            split,
            [row for name, resampled in found.items() for row in with_interval(name, resampled)],
            len(outcome),
        )


def _forward_selection(
    metrics: Metrics, task: str, split: str, train: pd.DataFrame, outcome: pd.Series
) -> None:
    """With naive Bayes, judged on a third of the training bills."""
    trial, chosen = np.arange(len(train)) % 3 == 0, list[str]()
    for place in range(1, STEPS_FORWARD + 1):
        right = {
            name: _predict(
                "naive_bayes",
                train.loc[~trial, [*chosen, name]],
                outcome[~trial],
                train.loc[trial, [*chosen, name]],
            )
            == outcome[trial].to_numpy()
            for name in train
            if name not in chosen
        }
        chosen.append(max(right, key=lambda name: right[name].mean()))
        metrics.add(
            f"{task}_selection",
            f"{place}_{chosen[-1]}",
            split,
            mean_score("accuracy", right[chosen[-1]], np.ones(trial.sum())),
            trial.sum(),
        )


def reproduce(reader: ProgressReader, congress: int, features: pd.DataFrame) -> pd.DataFrame:
    """`features` are the bills' metadata and context."""
    bills, metrics = _bills(reader, congress, features), Metrics()
    tasks = (
        [("gingerich_out", bills, "is_out"), ("gingerich_enacted", bills[bills.is_out], "is_law")]
        if len(bills)
        else []
    )
    for task, rows, target in tasks:
        held_out = np.random.default_rng(0).random(len(rows)) < TEST_SHARE
        train, test = rows[~held_out], rows[held_out]
        if min(train[target].sum(), (~train[target]).sum(), len(test)) < 5:
            continue
        said = {"always_no": np.zeros(len(test), bool)}
        for variant, names in (("with_rounds", STATIC + ROUNDS), ("without_rounds", STATIC)):
            said |= {
                f"{model}_{variant}": _predict(model, train[names], train[target], test[names])
                for model in ("logistic", "svm", "naive_bayes")
            }
            _forward_selection(metrics, task, f"{congress}:{variant}", train[names], train[target])
        for model, values in said.items():
            for kind in ("all", "easy", "contested", "hopeless"):
                chosen = ((test.kind == kind) | (kind == "all")).to_numpy()
                _score(
                    metrics,
                    task,
                    model,
                    f"{congress}:{kind}",
                    test[target].to_numpy()[chosen],
                    values[chosen],
                )
    return metrics.frame()
