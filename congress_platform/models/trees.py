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

NEEDED = r"^(split_feature|threshold|decision_type|left_child|right_child|leaf_value|internal_value)=(.*)$"


def fit_trees(
    features: np.ndarray, outcome: np.ndarray, weights: np.ndarray, rounds: int, settings: dict[str, Any]
) -> str:
    import lightgbm

    options = {**SETTINGS, **settings, "num_threads": database.threads}
    data = lightgbm.Dataset(
        features, outcome, weight=weights, params={**options, "feature_pre_filter": False}
    )
    trees = lightgbm.train(options, data, rounds).model_to_string()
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


def contributions(trees: str, features: np.ndarray) -> np.ndarray:
    """What each feature adds to the log odds, and last the log odds of an average row. A row sums to `log_odds`.

    Along a row's path through a tree, each split's feature is credited with the change in the tree's mean.
    LightGBM takes seconds to import, so commands use this to predict.
    """
    added = np.zeros((len(features), features.shape[1] + 1))
    for block in trees.partition("end of trees")[0].split("\nTree=")[1:]:
        tree = {
            name: np.array(values.split(), float) for name, values in re.findall(NEEDED, block, re.MULTILINE)
        }
        # Leaves are numbered -1, -2, ..., so they are kept in reverse at the end.
        value = np.r_[tree["internal_value"], tree["leaf_value"][::-1]]
        feature, kind, left, right = (
            tree[name].astype(int) for name in ("split_feature", "decision_type", "left_child", "right_child")
        )
        added[:, -1] += value[0]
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
            added[rows, feature[node]] += value[child] - value[node]
            rows, node = rows[child >= 0], child[child >= 0]
    return added


def gains(trees: str, names: list[str]) -> dict[str, float]:
    """Each feature's share of what the trees' splits gained, largest first."""
    features, amounts = (
        np.array(" ".join(re.findall(rf"^{name}=(.*)$", trees, re.MULTILINE)).split(), float)
        for name in ("split_feature", "split_gain")
    )
    totals = np.bincount(features.astype(int), amounts, len(names))
    return {names[n]: float(totals[n] / totals.sum()) for n in np.argsort(-totals) if totals[n]}
