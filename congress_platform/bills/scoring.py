"""How the backtests came out. Only Congresses that have ended are scored."""

from functools import partial

import pandas as pd

from congress_platform.congresses import LAWMAKING_TYPES
from congress_platform.evaluation.scores import score
from congress_platform.results.step import Inputs


def score_backtests(inputs: Inputs) -> pd.DataFrame:
    outcomes = inputs.record.query(
        """select bill_id, 'survived_committee' as target, survived_committee as outcome from bill_outcomes join congresses using (congress) where has_ended
        union all
        select bill_id, 'enacted', enacted from bill_outcomes join congresses using (congress) where has_ended and is_final"""
    )
    cases = inputs.result("bill_backtests").merge(outcomes).merge(inputs.result("bill_metadata"))
    rows = []
    for (target, model, congress), group in cases.groupby(["target", "model", "congress"]):
        populations = {"hr": group.bill_type == "hr", "bills": group.bill_type.isin(LAWMAKING_TYPES)}
        populations |= {
            f"{name}_no_originals": chosen & ~group.is_original_measure
            for name, chosen in populations.items()
        }
        for name, chosen in populations.items():
            if chosen.any():
                outcome, chance = group.outcome[chosen].to_numpy(bool), group.probability[chosen].to_numpy()
                found = inputs.memo.value(partial(score, outcome, chance), outcome, chance)
                rows += [(target, model, f"{congress}:{name}", *figures, len(outcome)) for figures in found]
    return pd.DataFrame(rows, columns=["task", "model", "split", "metric", "value", "low", "high", "rows"])
