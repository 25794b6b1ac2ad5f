"""Boosted trees. They are stored as LightGBM's text, which is data, and can be read back without LightGBM."""

import re
from typing import Any

import numpy as np

from congress_platform.core import database

SETTINGS = {
    "objective": "binary",
    "verbosity": -1,
    "deterministic": True,
    "force_col_wise": True,
    "seed": 0,
}

NEEDED = r"^(split_feature|threshold|decision_type|left_child|right_child|leaf_value)=(.*)$"


def fit_trees(
    features: np.ndarray,
    outcome: np.ndarray,
    weights: np.ndarray,
    rounds: int,
    settings: dict[str, Any],
    start: np.ndarray | None = None,
    finish: tuple[int, dict[str, Any]] | None = None,
) -> str:
    """`start` is log odds known beforehand, which predictions must add again.

    `finish` is a number of further rounds, and the settings that change for them.
    """
    import lightgbm

    options = {**SETTINGS, **settings, "num_threads": database.threads}
    data = lightgbm.Dataset(
        features, outcome, weight=weights, init_score=start, params={**options, "feature_pre_filter": False}
    )
    booster = lightgbm.train(options, data, rounds, keep_training_booster=True)
    if finish:
        booster.reset_parameter(finish[1])
        for _ in range(finish[0]):
            booster.update()
    trees = booster.model_to_string()
    return re.sub(r"\[num_threads: \d+\]", "[num_threads: 0]", trees)  # the same text on any machine


def log_odds(trees: str, features: np.ndarray) -> np.ndarray:
    import lightgbm

    return (
        np.asarray(
            lightgbm.Booster(model_str=trees).predict(features, raw_score=True, num_threads=database.threads)
        )
        if len(features)
        else np.empty(0)
    )


def shap_values(trees: str, features: np.ndarray) -> np.ndarray:
    """What each feature adds to each row's log odds, against an average row."""
    import lightgbm

    if not len(features):
        return np.empty(features.shape)
    booster = lightgbm.Booster(model_str=trees)
    return np.asarray(booster.predict(features, pred_contrib=True, num_threads=database.threads))[:, :-1]


def plain_log_odds(trees: str, features: np.ndarray) -> np.ndarray:
    """The same as `log_odds` without LightGBM, which takes longer to import than a command takes to predict."""
    total = np.zeros(len(features))
    for block in trees.partition("end of trees")[0].split("\nTree=")[1:]:
        tree = {
            name: np.array(values.split(), float) for name, values in re.findall(NEEDED, block, re.MULTILINE)
        }
        feature, kind, left, right = (
            tree[name].astype(int) for name in ("split_feature", "decision_type", "left_child", "right_child")
        )
        if not len(feature):
            total += tree["leaf_value"][0]
        rows = np.arange(len(features) if len(feature) else 0)
        node = np.zeros(len(rows), int)
        while len(rows):
            found = features[rows, feature[node]].astype(float)
            # Bit 8 marks a split that has seen missing values, and bit 2 sends them left; others take them for 0.
            goes_left = np.where(
                np.isnan(found) & (kind[node] & 8 > 0),
                kind[node] & 2 > 0,
                np.nan_to_num(found) <= tree["threshold"][node],
            )
            child = np.where(goes_left, left[node], right[node])
            total[rows[child < 0]] += tree["leaf_value"][~child[child < 0]]  # leaves are numbered -1, -2, ...
            rows, node = rows[child >= 0], child[child >= 0]
    return total


def gains(trees: str, names: list[str]) -> dict[str, float]:
    """Each feature's share of what the trees' splits gained, largest first."""
    features, amounts = (
        np.array(" ".join(re.findall(rf"^{name}=(.*)$", trees, re.MULTILINE)).split(), float)
        for name in ("split_feature", "split_gain")
    )
    totals = np.bincount(features.astype(int), amounts, len(names))
    return {names[n]: float(totals[n] / totals.sum()) for n in np.argsort(-totals) if totals[n]}
