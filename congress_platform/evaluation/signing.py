"""How well the members who went on to cosponsor a bill were foreseen."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import mean_score

TOP = 10


def score_signing(congress: int, backtests: pd.DataFrame, cases: pd.DataFrame) -> pd.DataFrame:
    """Log loss on all pairs; and for bills that gained a cosponsor, the share of the ten likeliest who signed."""
    metrics = Metrics()
    for model, rows in backtests.merge(
        cases[["bill_id", "legislator_id", "known_on", "signed_later"]]
    ).groupby("model"):
        rows = rows.sort_values("probability", ascending=False, kind="stable")
        lists = rows.groupby(["bill_id", "known_on"]).signed_later
        is_top = (lists.cumcount() < TOP) & lists.transform("any")
        loss = -np.log(rows.probability.where(rows.signed_later, 1 - rows.probability).clip(lower=1e-9))
        sums = pd.DataFrame({"loss": loss, "pairs": 1, "top": is_top, "hits": is_top & rows.signed_later})
        bills = sums.groupby(rows.bill_id).sum().astype(float)
        scores = list(mean_score("log_loss", bills.loss.to_numpy(), bills.pairs.to_numpy()))
        scores += mean_score("precision_at_ten", bills.hits.to_numpy(), bills.top.to_numpy())
        metrics.add("signing", str(model), f"{congress}:all", scores, len(rows))
    return metrics.frame()
