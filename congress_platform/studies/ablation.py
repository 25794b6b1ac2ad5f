"""What each family of features adds: a lighter model with and without it, on the last Congresses that ended."""

import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import resampling_weights, weighted_scores, with_interval
from congress_platform.features.bills.combined import can_become_law
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.models.bills.backtests import FEWEST_ROWS
from congress_platform.models.bills.introduction import LIGHT, TARGETS, BillTrees

METRICS = ("auc", "average_precision", "log_loss")


def ablation(congress: int, past: pd.DataFrame, bills: pd.DataFrame) -> pd.DataFrame | None:
    """`past` and `bills` have features and outcomes."""
    bills = bills[can_become_law(bills) & bills.enacted.notna()]
    if len(past) < FEWEST_ROWS or bills.empty:
        return None
    weights, metrics = resampling_weights(len(bills)), Metrics()

    def scores(*without: str) -> list[dict]:
        chances = BillTrees(without, LIGHT).fit(past).predict_proba(bills)
        return [
            weighted_scores(bills[target].to_numpy(bool), chances[:, n], weights)
            for n, target in enumerate(TARGETS)
        ]

    whole = scores()
    for family in FAMILIES:
        for target, full, less in zip(TARGETS, whole, scores(family), strict=True):
            gains = [
                row for name in METRICS for row in with_interval(f"{name}_change", less[name] - full[name])
            ]
            metrics.add(f"ablation_{target}", f"without_{family}", f"{congress}:bills", gains, len(bills))
    return metrics.frame()
