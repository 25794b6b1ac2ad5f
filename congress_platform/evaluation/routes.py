"""How the forecasts of law by any route came out."""

import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import score
from congress_platform.features.routes.laws import is_introduced


def score_routes(
    congress: int, first: pd.DataFrame, later: pd.DataFrame, outcomes: pd.DataFrame, profiles: pd.DataFrame
) -> pd.DataFrame:
    """A bill that moved has more versions, each of which may be found in a law, and only in some Congresses' files.

    So the split `introduced_text` has the bills with an introduced text, and counts only that text as carried.
    """
    outcomes = outcomes.assign(outcome=outcomes.enacted_as_filed | outcomes.was_carried)
    first, later, metrics = first.merge(outcomes), later.merge(outcomes), Metrics()
    introduced = first[first.bill_id.isin(profiles.bill_id[is_introduced(profiles.version_id)])]
    splits = {
        ("enacted_any", "bills"): first,
        ("enacted_any", "introduced_text"): introduced.assign(
            outcome=introduced.enacted_as_filed | introduced.introduced_text_was_carried
        ),
    }
    # What had already been settled on the day is no test of a forecast.
    for age, rows in later[~(later.settled_on <= later.known_on)].groupby("days_old"):
        splits["later_enacted_any", f"day_{age}"] = rows
    for (task, split), cases in splits.items():
        for model, rows in cases.groupby("model"):
            scores = score(rows.outcome.to_numpy(bool), rows.probability.to_numpy())
            metrics.add(task, model, f"{congress}:{split}", scores, len(rows))
    return metrics.frame()
