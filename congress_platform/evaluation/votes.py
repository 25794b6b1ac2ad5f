"""How the vote forecasts came out, member by member."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import BINS
from congress_platform.evaluation.vote_scores import clusters, vote_scores
from congress_platform.features.votes.measures import Measures


def with_always_yea(chances: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return chances | {"always_yea": np.ones(chances["best"].shape)}


def reliability(measures: Measures, chances: np.ndarray) -> pd.DataFrame:
    cast = measures.votes.to_numpy() != 0
    votes = pd.DataFrame({"probability": chances[cast], "yea": measures.votes.to_numpy()[cast] > 0})
    bins = votes.groupby(np.minimum(votes.probability * BINS // 1, BINS - 1).rename("place"))
    return bins.agg(
        probability=("probability", "mean"), rate=("yea", "mean"), rows=("yea", "size")
    ).reset_index()


def score_members(congress: int, measures: Measures, chances: dict[str, np.ndarray]) -> pd.DataFrame:
    metrics = Metrics()
    votes, sides, rolls = measures.votes.to_numpy(), measures.sides.to_numpy(), measures.rolls
    party_yea = np.zeros(votes.shape, bool)
    for side in (-1, 0, 1):
        party_yea |= (sides == side) & ((votes * (sides == side)).sum(axis=1, keepdims=True) >= 0)
    paper = vote_splits(measures).is_contested.to_numpy()
    splits = {
        "all": np.ones(len(rolls), bool),
        "contested": paper,
        "contested_no_rules": paper & ~rolls.is_rule,
        "cloture": rolls.category == "cloture",
    }
    for name, chosen in splits.items():
        for model, chance in chances.items():
            scored = (votes != 0) & np.asarray(chosen)[:, None] & np.isfinite(chance)
            found = vote_scores(
                votes[scored] > 0, chance[scored], clusters(rolls)[np.nonzero(scored)[0]], party_yea[scored]
            )
            metrics.add("vote", model, f"{congress}:{name}", found, scored.sum())
    if "best" in chances:
        bins = reliability(measures, chances["best"])
        gap = np.average((bins.probability - bins.rate).abs(), weights=bins.rows)
        metrics.count("vote", "best", f"{congress}:all", bins.rows.sum(), calibration_error=gap)
    return metrics.frame()


def vote_splits(measures: Measures) -> pd.DataFrame:
    """Which roll calls are in the split `contested`."""
    return measures.rolls.assign(
        is_contested=measures.rolls.index.isin(measures.as_in_the_paper().rolls.index)
    )
