"""How the backtests came out. Only Congresses that have ended are scored."""

import numpy as np
import pandas as pd

from congress_platform.features.bills.progress import OUT, STAGES
from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import BINS, score, wilson
from congress_platform.tables.table import Inputs

OUTCOMES = """
    select bill_id, 'survived_committee' as target, survived_committee as outcome, survived_committee_on as settled_on
    from bill_outcomes where congress = $1
    union all
    select bill_id, 'enacted', enacted, final_on from bill_outcomes where congress = $1 and is_final
"""


def _add(metrics: Metrics, task: str, model: str, split: str, cases: pd.DataFrame) -> None:
    if len(cases):
        metrics.add(
            task, model, split, score(cases.outcome.to_numpy(bool), cases.probability.to_numpy()), len(cases)
        )


def _reliability(cases: pd.DataFrame) -> pd.DataFrame:
    bins = cases.groupby(
        ["congress", "target", np.minimum(cases.probability * BINS // 1, BINS - 1).rename("place")]
    )
    table = bins.agg(
        probability=("probability", "mean"), successes=("outcome", "sum"), rows=("outcome", "size")
    ).reset_index()
    low, high = wilson(table.successes, table.rows)
    return table.assign(rate=table.successes / table.rows, low=low, high=high)


def score_backtests(inputs: Inputs) -> dict[str, pd.DataFrame]:
    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        metadata = inputs.result(
            "bill_metadata", [congress], ["bill_id", "bill_type", "introduced_on", "is_original_measure"]
        )
        outcomes, metrics = inputs.record.query(OUTCOMES, congress).merge(metadata), Metrics()
        cases = inputs.result("bill_backtests", [congress]).merge(outcomes)
        for (target, model), group in cases.groupby(["target", "model"]):
            populations = {
                "hr": group.bill_type == "hr",
                "bills": group.bill_type.isin(LAWMAKING_TYPES),
                "resolutions": ~group.bill_type.isin(LAWMAKING_TYPES),
            }
            if model.startswith("yano") or model.startswith("best_"):
                populations = {
                    name: populations[name]
                    for name in (["hr"] if target == "survived_committee" else ["bills"])
                }
            if not model.startswith("best_"):
                populations |= {
                    f"{name}_no_originals": chosen & ~group.is_original_measure
                    for name, chosen in populations.items()
                    if name != "resolutions"
                }
            if not model.startswith("yano") and target == "survived_committee":
                populations["hr_still_in_committee"] = (group.bill_type == "hr") & ~(
                    group.settled_on <= group.introduced_on
                )
            for name, chosen in populations.items():
                _add(metrics, target, model, f"{congress}:{name}", group[chosen])
        later = inputs.result("later_backtests", [congress]).merge(
            outcomes[outcomes.bill_type.isin(LAWMAKING_TYPES)]
        )
        # What had already been settled on the day is no test of a forecast.
        later = later[
            ~(later.settled_on <= later.known_on)
            & ((later.target == "enacted") | later.stage.isin(STAGES[:OUT]))
        ]
        for (target, model, age), group in later.groupby(["target", "model", "days_old"]):
            _add(metrics, f"later_{target}", model, f"{congress}:day_{age}", group)
        best = cases[(cases.model == "best") & cases.bill_type.isin(LAWMAKING_TYPES)]
        return {"bill_metrics": metrics.frame(), "bill_reliability": _reliability(best)}

    return inputs.per_congress(
        inputs.record.query("select congress from congresses where has_ended").congress, of_congress
    )
