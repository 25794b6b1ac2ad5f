"""The five papers and the ablations. A refresh makes these after the release, and then releases again."""

from typing import Annotated

import pandas as pd

from congress_platform.defs.inputs import EVERY, Earlier, Frame, Marts, Through
from congress_platform.defs.table_assets import table_asset
from congress_platform.evaluation.bills import final_outcomes, score_at_introduction, score_by_text
from congress_platform.evaluation.votes import score_members
from congress_platform.features.bills.text_features import in_order_of_filing
from congress_platform.features.progress.reader import MARTS as PROGRESS_MARTS
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.routes.holders import Texts
from congress_platform.features.votes.ballots import MARTS as BALLOTS
from congress_platform.features.votes.measures import Measures
from congress_platform.models.bills.backtests import training_rows
from congress_platform.models.influence.senate import MARTS as SENATE_MARTS
from congress_platform.models.votes.backtests import chance_matrices
from congress_platform.models.votes.vote_model import FIRST_BACKTEST, VoteModel
from congress_platform.studies import ablation
from congress_platform.studies.gingerich import classifiers
from congress_platform.studies.party_matters import experiments
from congress_platform.studies.plan import plan_studies, planned
from congress_platform.studies.yano import backtests as yano
from congress_platform.studies.yano import hindsight
from congress_platform.tables import bills, influence, votes
from congress_platform.timeline.record import Record, Timeline

Past = Annotated[Frame, Earlier()]
SoFar = Annotated[Frame, Through()]


@table_asset(bills.STUDY_PLAN)
def study_plan(record: Annotated[Record, Marts("congresses", "bills", "member_votes")]) -> Frame:
    return plan_studies(record)


@table_asset(bills.YANO_FEATURES)
def yano_features(
    congress: int,
    timeline: Annotated[
        Timeline, Marts(*BALLOTS, "bill_labels", "referrals", "committee_seats", earlier=EVERY)
    ],
    bill_metadata: SoFar,
    title_terms: SoFar,
) -> Frame | None:
    return yano.yano_features(timeline, congress, in_order_of_filing(bill_metadata, title_terms))


@table_asset(bills.YANO_WEIGHTS, is_large=True)
def yano_weights(
    congress: int, yano_features: Past, title_terms: Past, body_terms: Past, training_outcomes: Past
) -> Frame | None:
    return yano.fit_variants(
        congress, yano.with_words(yano_features, title_terms, body_terms).merge(training_outcomes)
    )


@table_asset(bills.YANO_BACKTESTS, bills.FEATURE_IMPACTS, bills.YANO_METRICS)
def yano_backtests(
    congress: int, yano_features: Frame, title_terms: Frame, body_terms: Frame, yano_weights: Frame
) -> tuple[Frame, Frame, Frame] | None:
    if yano_features.empty or yano_weights.empty:
        return None
    return yano.backtest(congress, yano.with_words(yano_features, title_terms, body_terms), yano_weights)


@table_asset(bills.YANO_SCORES)
def yano_scores(
    congress: int,
    record: Annotated[Record, Marts("bill_outcomes", "congresses")],
    bill_metadata: Frame,
    yano_backtests: Frame,
    bill_backtests: Frame,
    text_profiles: Frame,
) -> Frame:
    outcomes = final_outcomes(record, congress, bill_metadata)
    compared = pd.concat([yano_backtests, bill_backtests])
    compared = compared[compared.model.isin(yano.COMPARED_BY_TEXT)]
    return pd.concat(
        [
            score_at_introduction(congress, yano_backtests, outcomes),
            score_by_text(congress, compared, outcomes, text_profiles),
        ]
    )


@table_asset(bills.HINDSIGHT_METRICS)
def hindsight_metrics(
    congress: int,
    study_plan: Frame,
    record: Annotated[Record, Marts(*hindsight.MARTS, earlier=EVERY)],
    yano_features: SoFar,
    title_terms: SoFar,
    body_terms: Frame,
    training_outcomes: SoFar,
) -> Frame | None:
    if planned(study_plan, "yano_hindsight") is None:
        return None
    known = yano.with_words(yano_features, title_terms, body_terms).merge(training_outcomes)
    return hindsight.hindsight(record, congress, known)


@table_asset(bills.ABLATION_METRICS)
def ablation_metrics(
    congress: int, study_plan: Frame, bill_features: SoFar, training_outcomes: SoFar
) -> Frame | None:
    if planned(study_plan, "ablation") is None:
        return None
    is_own = training_outcomes.congress == congress
    past = training_rows(bill_features, training_outcomes[~is_own])
    return ablation.ablation(congress, past, bill_features.merge(training_outcomes[is_own]))


@table_asset(bills.GINGERICH_METRICS)
def gingerich_metrics(
    congress: int,
    study_plan: Frame,
    timeline: Annotated[Timeline, Marts(*PROGRESS_MARTS)],
    bill_metadata: Frame,
    bill_context: Frame,
    companions: Frame,
    measure_votes: Frame,
    text_overlaps: Frame,
    text_profiles: Frame,
) -> Frame | None:
    if planned(study_plan, "gingerich") is None or bill_metadata.empty:
        return None
    reader = ProgressReader(
        timeline, bill_metadata, companions, measure_votes, Texts(text_overlaps, text_profiles)
    )
    return classifiers.reproduce(reader, congress, bill_metadata.merge(bill_context))


@table_asset(votes.FACTOR_METRICS, votes.FACTOR_ACCURACY)
def hidden_votes(
    congress: int,
    study_plan: Frame,
    record: Annotated[Record, Marts(*BALLOTS, "legislators", "bills", "cosponsorships", earlier=EVERY)],
) -> tuple[Frame, Frame] | None:
    if not (congresses := planned(study_plan, "hidden_votes")):
        return None
    from congress_platform.studies.gingerich.hidden_votes import experiments as run  # Numba is slow to import

    return run(record, congresses)


@table_asset(votes.PARTY_MATTERS_METRICS, votes.MEMBER_EMBEDDINGS, votes.SPONSOR_SCENARIOS)
def party_matters(
    congress: int,
    study_plan: Frame,
    record: Annotated[
        Record, Marts("bills", "cosponsorships", "legislator_terms", "bill_summaries", earlier=EVERY)
    ],
    decisive_votes: SoFar,
    decisive_ballots: SoFar,
) -> tuple[Frame, Frame, Frame] | None:
    if not (training := planned(study_plan, "party_matters")):
        return None
    return experiments.experiments(record, Measures.from_tables(decisive_votes, decisive_ballots), training)


@table_asset(votes.PARTY_MATTERS_BACKTESTS, votes.PARTY_MATTERS_SCORES)
def party_matters_backtests(
    congress: int,
    decisive_votes: Frame,
    decisive_ballots: Frame,
    past_votes: Annotated[Frame, Earlier(experiments.BACKTEST_TRAINING, table="decisive_votes")],
    past_ballots: Annotated[Frame, Earlier(experiments.BACKTEST_TRAINING, table="decisive_ballots")],
) -> tuple[Frame, Frame] | None:
    if decisive_votes.empty or congress < FIRST_BACKTEST:
        return None
    measures = Measures.from_tables(decisive_votes, decisive_ballots)
    rows = experiments.backtest(Measures.from_tables(past_votes, past_ballots), measures)
    return (
        None if rows is None else (rows, score_members(congress, measures, chance_matrices(measures, rows)))
    )


GAME_TABLES = (
    influence.INFLUENCE_EDGES,
    influence.INFLUENCE_SENATORS,
    influence.INFLUENCE_BILLS,
    influence.INFLUENCE_METRICS,
    influence.INFLUENCE_GRID,
    influence.INFLUENCE_CASES,
)


@table_asset(*GAME_TABLES)
def influence_game(
    congress: int,
    study_plan: Frame,
    record: Annotated[Record, Marts(*SENATE_MARTS)],
    vote_features: Frame,
    whip_trees: Frame,
    whip_weights: Frame,
) -> tuple[Frame | None, ...] | None:
    from congress_platform.studies.influence import study_senate, support_forecasts  # Numba is slow to import

    forecasts = (
        support_forecasts(VoteModel(whip_trees, whip_weights), vote_features) if len(whip_trees) else {}
    )
    return study_senate(record, congress, forecasts, in_depth=planned(study_plan, "influence") is not None)
