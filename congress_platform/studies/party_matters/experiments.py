"""The experiments of Party Matters: in session, forward, members on a line, and bills with other sponsors."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.vote_scores import vote_scores
from congress_platform.features.votes.measures import Measures, describe, together
from congress_platform.studies.party_matters.model import VARIANTS, PartyMatters
from congress_platform.timeline.record import Record

TEST_CONGRESSES = 2
BACKTEST_TRAINING = 4
PAPER_CASES = ["hr4200-115", "hr4613-115"]
FOLDS = 5


def _score(metrics: Metrics, split: str, measures: Measures, chances: dict[str, pd.DataFrame]) -> None:
    """Over the members seen in training, with and without rules of debate."""
    aligned = {name: chance.reindex_like(measures.votes).to_numpy() for name, chance in chances.items()}
    scored = (measures.votes.to_numpy() != 0) & np.isfinite(aligned[VARIANTS[0]])
    aligned |= {"always_yea": np.ones(scored.shape), "party_rule": measures.party_rule().astype(float)}
    for name, chosen in {
        split: scored,
        f"{split}_no_rules": scored & ~measures.rolls.is_rule.to_numpy(bool)[:, None],
    }.items():
        for model, chance in aligned.items():
            found = vote_scores(measures.votes.to_numpy()[chosen] > 0, chance[chosen], np.nonzero(chosen)[0])
            metrics.add("party_matters", model, name, found, chosen.sum())


def _positions(model: PartyMatters, measures: Measures) -> pd.DataFrame:
    """The first principal component of the members' vectors, Republicans positive."""
    vectors = model.weights_["members"] - model.weights_["members"].mean(axis=0)
    line, sides = (
        np.linalg.svd(vectors, full_matrices=False)[0][:, 0],
        np.sign(measures.sides.sum()).to_numpy(),
    )
    line = line / line.std() * (1 if line @ sides >= 0 else -1)
    return pd.DataFrame(
        {
            "legislator_id": model.members_,
            "caucus": np.where(sides > 0, "Republican", "Democrat"),
            "embedded_position": line,
        }
    )


def _scenarios(record: Record, model: PartyMatters, cases: list[str]) -> pd.DataFrame:
    bills = record.query(
        "select bill_id, bill_type, title, short_title, introduced_on + 180 as day from bills "
        "where list_contains(?, bill_id) order by 1",
        cases,
    )
    bills = describe(record, bills).set_index("bill_id")
    chances = {
        name: model.predict_proba(bills.assign(republican_share=share)).stack()
        for name, share in (("p_yea_if_democratic", 0.0), ("p_yea_if_republican", 1.0))
    }
    return pd.DataFrame(chances).rename_axis(["bill_id", "legislator_id"]).reset_index()


def experiments(
    record: Record, measures: Measures, training: list[int]
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame] | None:
    """Metrics, members' positions, and the case bills under other sponsors. The next Congresses are the test."""
    read = {
        int(congress): measures.where((measures.rolls.congress == congress).to_numpy()).as_in_the_paper()
        for congress in measures.rolls.congress.unique()
    }
    tests = [congress for congress in read if congress > training[-1]][:TEST_CONGRESSES]
    parts = [read[congress] for congress in training if congress in read]
    if sum(len(part.rolls) for part in parts) < FOLDS:
        return None
    past, metrics = together(parts), Metrics()
    fold = np.random.default_rng(0).permutation(len(past.rolls)) % FOLDS
    held_out = {
        variant: pd.concat(
            PartyMatters(variant)
            .fit(past.rolls[fold != n], past.votes[fold != n])
            .predict_proba(past.rolls[fold == n])
            for n in range(FOLDS)
        )
        for variant in VARIANTS
    }
    _score(metrics, f"{training[0]}-{training[-1]}:in_session", past, held_out)
    models = {variant: PartyMatters(variant).fit(past.rolls, past.votes) for variant in VARIANTS}
    for congress in tests:
        _score(
            metrics,
            f"{congress}:forward",
            read[congress],
            {name: model.predict_proba(read[congress].rolls) for name, model in models.items()},
        )
    cases = record.query(
        "select bill_id from bills where list_contains(?, bill_id)", PAPER_CASES
    ).bill_id.tolist()
    model = models[VARIANTS[0]]
    return (
        metrics.frame(),
        _positions(model, past),
        _scenarios(record, model, cases or past.rolls.bill_id.tolist()[-2:]),
    )


def backtest(past: Measures, measures: Measures) -> pd.DataFrame | None:
    """The chances of the members seen in `past`."""
    if not len(past.rolls) or not len((past := past.as_in_the_paper()).rolls):
        return None
    rows = measures.to_tables()[1]
    chances = PartyMatters().fit(past.rolls, past.votes).predict_proba(measures.rolls)
    p_yea = chances.reindex(columns=measures.votes.columns).to_numpy()[measures.cells(rows)]
    return rows.assign(model="party_matters", p_yea=p_yea).dropna()
