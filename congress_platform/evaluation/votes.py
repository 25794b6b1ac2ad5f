"""How the vote forecasts came out: member by member, and as tallies."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import BINS, losses, mean_score
from congress_platform.evaluation.vote_scores import clusters, vote_scores
from congress_platform.features.votes.measures import Measures
from congress_platform.models.votes.tally import Copula, update
from congress_platform.models.votes.tally_backtests import forecast_rolls

KNOWN_POSITIONS = 10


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
    party_yea = (
        sum(
            (sides == side) * ((votes * (sides == side)).sum(axis=1, keepdims=True) >= 0)
            for side in (-1, 0, 1)
        )
        > 0
    )
    paper = rolls.index.isin(measures.as_in_the_paper().rolls.index)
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


def tally_errors(measures: Measures, backtests: pd.DataFrame, copulas: dict[str, Copula]) -> pd.DataFrame:
    """Per roll call: whether independent votes' interval would have held the tally, and what ten positions add."""
    rows = []
    for procedure, rolls in forecast_rolls(measures, backtests).items():
        rng = np.random.default_rng(0)
        for n, (chance, is_republican, votes) in rolls.items():
            known = np.where(rng.permutation(len(votes)) < KNOWN_POSITIONS, votes, 0)
            updated, rest = update(copulas[procedure], chance, is_republican, known)[0], known == 0
            before, after = (losses(votes > 0, p)[rest].sum() for p in (chance, updated))
            alone = abs((votes > 0).sum() - chance.sum()) <= 0.5 + 1.645 * np.sqrt(chance @ (1 - chance))
            rows.append(
                (measures.rolls.roll_call_id[n], measures.rolls.bill_id[n], alone, before, after, rest.sum())
            )
    return pd.DataFrame(
        rows, columns="roll_call_id bill_id covered_alone loss_before loss_after others".split()
    )


def score_tallies(tallies: pd.DataFrame) -> pd.DataFrame:
    metrics = Metrics()
    tallies = tallies.assign(
        one=1,
        covered=tallies.yeas.between(tallies.fewest_yeas, tallies.most_yeas),
        width=tallies.most_yeas - tallies.fewest_yeas,
    )
    # The first two Congresses of forecasts are there to set the copula.
    reported = tallies[tallies.congress >= min(tallies.congress.min() + 2, tallies.congress.max())]
    groups = {
        **dict(list(tallies.groupby("congress"))),
        f"{reported.congress.min()}-{reported.congress.max()}": reported,
    }
    measures = (
        ("best", "coverage", "covered", "one"),
        ("best", "width", "width", "one"),
        ("independent_votes", "coverage", "covered_alone", "one"),
        ("best", "log_loss", "loss_before", "others"),
        ("ten_known", "log_loss", "loss_after", "others"),
    )
    for span, group in groups.items():
        for procedure, rows in group.groupby("procedure"):
            bills = rows.groupby("bill_id").sum(numeric_only=True).astype(float)
            for model, metric, total, among in measures:
                metrics.add(
                    "tally",
                    model,
                    f"{span}:{procedure}",
                    mean_score(metric, bills[total].to_numpy(), bills[among].to_numpy()),
                    len(rows),
                )
    return metrics.frame()
