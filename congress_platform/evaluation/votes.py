"""How the vote forecasts came out: member by member, and as tallies."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import losses, mean_score
from congress_platform.tables.table import Inputs
from congress_platform.features.votes.measures import Measures, read_measures
from congress_platform.evaluation.vote_scores import clusters, vote_scores
from congress_platform.models.votes.tally import Copula, count, fit_copula, update

KNOWN_POSITIONS = 10
MOST_FOR_MOODS = 100  # roll calls, and members on each
PROCEDURES = {"passage": "passage", "passage-suspension": "suspension", "cloture": "cloture"}

Forecasts = tuple[Measures, dict[str, np.ndarray]]


def _read(inputs: Inputs, congress: int) -> Forecasts | None:
    """Each model's chances, in the shape of the Congress's votes."""
    found = pq.read_table(
        inputs.results["vote_backtests"],
        filters=pc.match_substring(pc.field("roll_call_id"), f"-{congress}."),
    ).to_pandas()
    if found.empty:
        return None
    measures = Measures(
        **inputs.memo.frames(
            lambda: read_measures(inputs.record, congress), "measures", inputs.version(congress)
        )
    )
    chances = {"always_yea": np.ones(measures.votes.shape)}
    for model, rows in found.groupby("model"):
        chances[model] = np.full(measures.votes.shape, np.nan)
        at = (
            pd.Index(measures.rolls.roll_call_id).get_indexer(rows.roll_call_id),
            measures.votes.columns.get_indexer(rows.legislator_id),
        )
        chances[model][at] = rows.p_yea
    return measures, chances


def _rolls(forecasts: Forecasts, procedure: str) -> list[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """For each roll call under a procedure: the chances, party and vote of those who voted."""
    measures, chances = forecasts
    votes, sides = measures.votes.to_numpy(), measures.sides.to_numpy()
    chosen = np.flatnonzero(measures.rolls.category.map(PROCEDURES) == procedure)
    return [
        (chances["best"][n, cast], sides[n, cast] > 0, votes[n, cast])
        for n in chosen
        if (cast := votes[n] != 0).any()
    ]


def _thin(items: Any) -> Any:
    return items[:: max(1, len(items) // MOST_FOR_MOODS)]


def _score_members(metrics: Metrics, congress: int, forecasts: Forecasts) -> None:
    measures, chances = forecasts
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
    cast = votes != 0
    bins = np.minimum((chances["best"][cast] * 10).astype(int), 9)
    gap = np.abs(np.bincount(bins, chances["best"][cast] - (votes[cast] > 0))).sum() / cast.sum()
    metrics.count("vote", "best", f"{congress}:all", cast.sum(), calibration_error=gap)


def _tallies(forecasts: Forecasts, procedure: str, moods: Copula) -> pd.DataFrame:
    """Per roll call: the 90% interval, the one that independent votes would give, and what ten positions add."""
    rng, rows = np.random.default_rng(0), []
    for chance, is_republican, votes in _rolls(forecasts, procedure):
        known = np.where(rng.permutation(len(votes)) < KNOWN_POSITIONS, votes, 0)
        rest, yeas = known == 0, int((votes > 0).sum())
        before, after = (
            losses(votes > 0, p)[rest].sum() for p in (chance, update(moods, chance, is_republican, known)[0])
        )
        alone = abs(yeas - chance.sum()) <= 0.5 + 1.645 * np.sqrt(chance @ (1 - chance))
        rows.append(
            (
                yeas,
                chance.sum(),
                *count(moods, chance, is_republican).interval(),
                alone,
                before,
                after,
                rest.sum(),
            )
        )
    rolls = forecasts[0].rolls[forecasts[0].rolls.category.map(PROCEDURES) == procedure]
    found = pd.DataFrame(
        rows,
        rolls.index,
        "yeas expected_yeas fewest_yeas most_yeas covered_alone loss_before loss_after others".split(),
    )
    return rolls[["roll_call_id", "congress", "bill_id"]].join(found).assign(procedure=procedure)


def _score_tallies(metrics: Metrics, tallies: pd.DataFrame) -> None:
    tallies = tallies.assign(
        one=1,
        covered=tallies.yeas.between(tallies.fewest_yeas, tallies.most_yeas),
        width=tallies.most_yeas - tallies.fewest_yeas,
    )
    # The first two Congresses of forecasts are there to set the moods.
    settled = tallies[tallies.congress >= min(tallies.congress.min() + 2, tallies.congress.max())]
    groups = {
        **dict(list(tallies.groupby("congress"))),
        f"{settled.congress.min()}-{settled.congress.max()}": settled,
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


def evaluate(inputs: Inputs) -> dict[str, pd.DataFrame]:
    read = cache(lambda congress: _read(inputs, congress))

    def of_congress(congress: int) -> dict[str, pd.DataFrame]:
        earlier, moods = [found for number in (congress - 2, congress - 1) if (found := read(number))], {}
        for procedure in PROCEDURES.values():
            rolls = [roll for forecasts in earlier for roll in _rolls(forecasts, procedure)]
            moods[procedure] = fit_copula(
                [(_thin(chance), _thin(party), _thin(votes)) for chance, party, votes in _thin(rolls)]
            )
        made = {
            "vote_moods": pd.DataFrame(
                [{"congress": congress, "procedure": name, **vars(fit)} for name, fit in moods.items()]
            )
        }
        if forecasts := read(congress):
            _score_members(metrics := Metrics(), congress, forecasts)
            tallies = [found for name, fit in moods.items() if len(found := _tallies(forecasts, name, fit))]
            made |= {"vote_metrics": metrics.frame(), "tally_backtests": pd.concat(tallies)}
        return made

    made = inputs.per_congress(
        inputs.record.query("select distinct congress from bills").congress, of_congress, in_turn=True
    )
    if "tally_backtests" in made:
        _score_tallies(metrics := Metrics(), made["tally_backtests"])
        made["vote_metrics"] = pd.concat([made["vote_metrics"], metrics.frame()])
    return made
