"""How the backtests came out. Only Congresses that have ended are scored."""

import numpy as np
import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import BINS, score, wilson
from congress_platform.features.progress.stages import OUT, STAGES
from congress_platform.timeline.record import Record

OUTCOMES = """
    with ended as (from bill_outcomes semi join (from congresses where has_ended) using (congress) where congress = $1)
    select bill_id, 'survived_committee' as target, survived_committee as outcome, survived_committee_on as settled_on
    from ended
    union all
    select bill_id, 'enacted', enacted, final_on from ended where is_final
"""


def _add(metrics: Metrics, task: str, model: str, split: str, cases: pd.DataFrame) -> None:
    if len(cases):
        metrics.add(
            task, model, split, score(cases.outcome.to_numpy(bool), cases.probability.to_numpy()), len(cases)
        )


def reliability(backtests: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    cases = backtests[backtests.model == "best"].merge(outcomes[outcomes.bill_type.isin(LAWMAKING_TYPES)])
    bins = cases.groupby(
        ["congress", "target", np.minimum(cases.probability * BINS // 1, BINS - 1).rename("place")]
    )
    table = bins.agg(
        probability=("probability", "mean"), successes=("outcome", "sum"), rows=("outcome", "size")
    ).reset_index()
    low, high = wilson(table.successes, table.rows)
    return table.assign(rate=table.successes / table.rows, low=low, high=high)


def final_outcomes(record: Record, congress: int, metadata: pd.DataFrame) -> pd.DataFrame:
    """A row per bill and target, with the day on which it was settled. None until the Congress has ended."""
    return record.query(OUTCOMES, congress).merge(
        metadata[["bill_id", "bill_type", "introduced_on", "is_original_measure"]]
    )


def score_at_introduction(congress: int, backtests: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    cases, metrics = backtests.merge(outcomes), Metrics()
    for (target, model), group in cases.groupby(["target", "model"]):
        populations = {
            "hr": group.bill_type == "hr",
            "bills": group.bill_type.isin(LAWMAKING_TYPES),
            "resolutions": ~group.bill_type.isin(LAWMAKING_TYPES),
        }
        if model.startswith("yano") or model.startswith("best_"):
            populations = {
                name: populations[name] for name in (["hr"] if target == "survived_committee" else ["bills"])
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
    return metrics.frame()


def score_by_text(
    congress: int, backtests: pd.DataFrame, outcomes: pd.DataFrame, profiles: pd.DataFrame
) -> pd.DataFrame:
    """The survival of H.R., apart for those whose introduced text is whole and those whose copy is cut."""
    texts = profiles.loc[profiles.version_id.str.endswith("-ih"), ["bill_id", "is_cut"]]
    cases, metrics = (
        backtests.merge(outcomes.query("bill_type == 'hr' and target == 'survived_committee'")),
        Metrics(),
    )
    for (model, is_cut), group in cases.merge(texts).groupby(["model", "is_cut"]):
        _add(
            metrics, "survived_committee", model, f"{congress}:hr_{'cut' if is_cut else 'whole'}_text", group
        )
    return metrics.frame()


def score_later(congress: int, backtests: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame:
    later, metrics = backtests.merge(outcomes[outcomes.bill_type.isin(LAWMAKING_TYPES)]), Metrics()
    # What had already been settled on the day is no test of a forecast.
    later = later[
        ~(later.settled_on <= later.known_on) & ((later.target == "enacted") | later.stage.isin(STAGES[:OUT]))
    ]
    for (target, model, age), group in later.groupby(["target", "model", "days_old"]):
        _add(metrics, f"later_{target}", model, f"{congress}:day_{age}", group)
    return metrics.frame()
