"""How the forecast tallies came out, and the forecasts made before a vote was scheduled."""

import pandas as pd

from congress_platform.core.congresses import FIRST_REPORTED
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import mean_score
from congress_platform.evaluation.vote_scores import clusters, vote_scores

# Model, metric, and the columns whose sums over a bill's roll calls give it.
OF_TALLIES = (
    ("best", "coverage", "covered", "one"),
    ("best", "width", "width", "one"),
    ("best", "crps", "crps", "one"),
    ("party_rule", "crps", "rule_error", "one"),
)
OF_POSITIONS = (
    ("best", "log_loss", "loss_before", "others"),
    ("ten_known", "log_loss", "loss_after", "others"),
)


def _add(
    metrics: Metrics, task: str, split: str, tallies: pd.DataFrame, means: tuple[tuple[str, ...], ...]
) -> None:
    tallies = tallies.assign(
        one=1,
        covered=tallies.yeas.between(tallies.fewest_yeas, tallies.most_yeas),
        width=tallies.most_yeas - tallies.fewest_yeas,
        rule_error=(tallies.yeas - tallies.party_rule_yeas).abs(),
    )
    bills = tallies.groupby("bill_id").sum(numeric_only=True).astype(float)
    for model, metric, total, among in means:
        scores = mean_score(metric, bills[total].to_numpy(), bills[among].to_numpy())
        metrics.add(task, model, split, scores, len(tallies))


def score_tallies(tallies: pd.DataFrame) -> pd.DataFrame:
    """For each Congress, and for those from the 114th on together."""
    metrics, reported = Metrics(), tallies[tallies.congress >= min(FIRST_REPORTED, tallies.congress.max())]
    groups = {
        **dict(list(tallies.groupby("congress"))),
        f"{reported.congress.min()}-{reported.congress.max()}": reported,
    }
    for span, group in groups.items():
        for procedure, rows in [*group.groupby("procedure"), ("all", group)]:
            _add(metrics, "tally", f"{span}:{procedure}", rows, OF_TALLIES + OF_POSITIONS)
    return metrics.frame()


def score_early(congress: int, ballots: pd.DataFrame, tallies: pd.DataFrame) -> pd.DataFrame:
    """`contested` are the roll calls on which most of one party voted nay."""
    metrics, is_contested = Metrics(), tallies[["republican_support", "democratic_support"]].min(axis=1) < 0.5
    always = ballots[ballots.model == "best"].assign(model="always_yea", p_yea=1.0)
    splits = {"all": tallies, "contested": tallies[is_contested]}
    splits |= {f"other_{source}": rows for source, rows in tallies.groupby("carried_from")}
    for name, rolls in ((name, rolls) for name, rolls in splits.items() if len(rolls)):
        _add(metrics, "early_vote", f"{congress}:{name}", rolls, OF_TALLIES)
        for model, rows in (
            pd.concat([ballots, always]).merge(rolls[["roll_call_id", "bill_id"]]).groupby("model")
        ):
            scores = vote_scores(rows.yea.to_numpy(bool), rows.p_yea.to_numpy(), clusters(rows))
            metrics.add("early_vote", str(model), f"{congress}:{name}", scores, len(rows))
    return metrics.frame()
