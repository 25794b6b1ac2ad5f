"""What each family of features adds: a lighter model with and without it, on the last Congresses that ended."""

import pandas as pd

from congress_platform.models.bills.backtests import FEWEST_ROWS, read_features, training_rows
from congress_platform.models.bills.introduction import LIGHT, TARGETS, BillTrees
from congress_platform.features.bills.feature_names import FAMILIES
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import resampling_weights, weighted_scores, with_interval
from congress_platform.tables.table import Inputs

CONGRESSES = 2
METRICS = ("auc", "average_precision", "log_loss")


def ablation(inputs: Inputs) -> dict[str, pd.DataFrame]:
    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        past, metrics = training_rows(inputs, congress), Metrics()
        outcomes = inputs.record.query(
            "select bill_id, survived_committee, enacted from bill_outcomes where congress = ? and is_final",
            congress,
        )
        bills = read_features(inputs, congress, congress).merge(outcomes).query("measure_kind <= 1")
        if len(past) < FEWEST_ROWS or bills.empty:
            return {}
        weights = resampling_weights(len(bills))

        def scores(*without: str) -> list[dict]:
            chances = BillTrees(without, LIGHT).fit(past).predict_proba(bills)
            return [
                weighted_scores(bills[target].to_numpy(), chances[:, n], weights)
                for n, target in enumerate(TARGETS)
            ]

        whole = scores()
        for family in FAMILIES:
            for target, full, less in zip(TARGETS, whole, scores(family), strict=True):
                gains = [
                    row
                    for name in METRICS
                    for row in with_interval(f"{name}_change", less[name] - full[name])
                ]
                metrics.add(f"ablation_{target}", f"without_{family}", f"{congress}:bills", gains, len(bills))
        return {"ablation_metrics": metrics.frame()}

    ended = inputs.record.query(
        "select congress from congresses semi join bill_outcomes using (congress) where has_ended order by 1"
    ).congress.tolist()
    return inputs.per_congress(ended[max(1, len(ended) - CONGRESSES) :], of_congress)
