"""Scores of the models in use, each beside its baselines."""

from typing import Annotated

import pandas as pd

from congress_platform.defs.details import bill_scores, route_scores, vote_scores
from congress_platform.defs.inputs import Frame, Ledger, Marts, Together
from congress_platform.defs.table_assets import table_asset
from congress_platform.evaluation import bills as bill_scoring
from congress_platform.evaluation import live, members, tallies
from congress_platform.evaluation import success_rates as rates
from congress_platform.evaluation import votes as vote_scoring
from congress_platform.evaluation.calibration import calibration
from congress_platform.evaluation.report_cards import conduct, effectiveness
from congress_platform.evaluation.report_cards.expectations import with_expectations
from congress_platform.evaluation.report_cards.places import with_places
from congress_platform.evaluation.routes import score_routes
from congress_platform.evaluation.signing import score_signing
from congress_platform.features.votes.measures import Measures
from congress_platform.models.votes.backtests import chance_matrices
from congress_platform.tables import bills, influence, networks, progress, routes, signing, votes, whip
from congress_platform.tables import members as member_tables
from congress_platform.tables.table import METRICS, Table
from congress_platform.timeline.record import Record
from congress_platform.warehouse.ledger import Entry

Outcomes = Annotated[Record, Marts("bill_outcomes", "congresses")]
METRIC_TABLES = [
    table.name
    for module in (bills, influence, member_tables, networks, routes, signing, votes, whip)
    for table in vars(module).values()
    if isinstance(table, Table) and table.is_metrics
]


@table_asset(bills.BILL_METRICS, bills.BILL_RELIABILITY, details=bill_scores)
def bill_metrics(
    congress: int, record: Outcomes, bill_metadata: Frame, bill_backtests: Frame, later_backtests: Frame
) -> tuple[Frame, Frame] | None:
    outcomes = bill_scoring.final_outcomes(record, congress, bill_metadata)
    if outcomes.empty or bill_backtests.empty:
        return None
    scores = [
        bill_scoring.score_at_introduction(congress, bill_backtests, outcomes),
        bill_scoring.score_later(congress, later_backtests, outcomes),
    ]
    return pd.concat(scores), bill_scoring.reliability(bill_backtests, outcomes)


@table_asset(progress.LATER_CALIBRATION)
def later_calibration(congress: int, later_chances: Frame, training_outcomes: Frame) -> Frame | None:
    return calibration(later_chances, training_outcomes) if training_outcomes.has_ended.any() else None


@table_asset(signing.SIGNING_METRICS)
def signing_metrics(
    congress: int, signing_backtests: Frame, signing_cases: Frame, training_outcomes: Frame
) -> Frame | None:
    return (
        score_signing(congress, signing_backtests, signing_cases)
        if training_outcomes.has_ended.any()
        else None
    )


@table_asset(routes.ROUTE_METRICS, details=route_scores)
def route_metrics(
    congress: int,
    route_backtests: Frame,
    later_route_backtests: Frame,
    route_outcomes: Frame,
    text_profiles: Frame,
) -> Frame:
    return score_routes(congress, route_backtests, later_route_backtests, route_outcomes, text_profiles)


@table_asset(bills.LIVE_METRICS)
def live_metrics(
    congress: int,
    said: Annotated[list[Entry], Ledger()],
    record: Outcomes,
    bill_metadata: Frame,
    later_rates: Frame,
) -> Frame | None:
    if not said:
        return None
    cases = live.cases(live.forecasts_to_score(said), record, bill_metadata, later_rates)
    return live.score_live(congress, cases)


@table_asset(votes.VOTE_METRICS, votes.VOTE_RELIABILITY, votes.VOTE_SPLITS, details=vote_scores)
def vote_metrics(
    congress: int, vote_backtests: Frame, decisive_votes: Frame, decisive_ballots: Frame
) -> tuple[Frame, Frame, Frame] | None:
    if vote_backtests.empty:
        return None
    measures = Measures.from_tables(decisive_votes, decisive_ballots)
    chances = chance_matrices(measures, vote_backtests)
    return (
        vote_scoring.score_members(congress, measures, vote_scoring.with_always_yea(chances)),
        vote_scoring.reliability(measures, chances["best"]),
        vote_scoring.vote_splits(measures),
    )


@table_asset(whip.TALLY_METRICS)
def tally_metrics(tally_backtests: Frame, measure_votes: Frame) -> Frame | None:
    return tallies.score_tallies(tally_backtests.merge(measure_votes)) if len(tally_backtests) else None


@table_asset(whip.EARLY_METRICS)
def early_metrics(
    congress: int, early_backtests: Frame, early_tallies: Frame, early_ballots: Frame, measure_votes: Frame
) -> Frame | None:
    if early_tallies.empty:
        return None
    return tallies.score_early(
        congress, early_backtests.merge(early_ballots), early_tallies.merge(measure_votes)
    )


@table_asset(votes.MEMBER_SCORES, votes.SCORE_METRICS)
def member_scores(
    congress: int,
    record: Annotated[Record, Marts("legislator_terms", "nominate_scores")],
    cosponsorship_scores: Frame,
    ideal_points: Frame,
) -> tuple[Frame, Frame]:
    scores = members.member_scores(record, congress, cosponsorship_scores, ideal_points)
    return scores, members.agreement_with_nominate(record, scores)


@table_asset(member_tables.MEMBER_RECORDS)
def member_records(
    congress: int,
    record: Annotated[Record, Marts(*conduct.MARTS, *effectiveness.MARTS)],
    law_routes: Frame,
    bill_backtests: Frame,
) -> Frame | None:
    if (found := conduct.conduct(record)).empty:
        return None
    found = effectiveness.with_effectiveness(record, found, law_routes)
    return with_places(with_expectations(record, found, bill_backtests))


@table_asset(member_tables.MEMBER_REPORT_CARDS, member_tables.CAREER_METRICS)
def member_report_cards(
    record: Annotated[Record, Marts("nominate_scores")], member_records: Frame, career_points: Frame
) -> tuple[Frame, Frame]:
    cards = member_records.merge(career_points, how="left")
    return cards, members.careers_against_nominate(record, cards)


@table_asset(networks.COMMITTEE_METRICS)
def committee_metrics(congress: int, committee_edges: Frame) -> Frame:
    return members.graph_sizes(congress, committee_edges)


@table_asset(bills.SUCCESS_COUNTS)
def success_counts(congress: int, bill_features: Frame, training_outcomes: Frame) -> Frame | None:
    return (
        rates.success_counts(bill_features, training_outcomes) if training_outcomes.has_ended.any() else None
    )


@table_asset(bills.SUCCESS_RATES)
def success_rates(success_counts: Frame) -> Frame:
    return rates.success_rates(success_counts)


@table_asset(METRICS)
def metrics(parts: Annotated[Frame, Together(*METRIC_TABLES)]) -> Frame:
    return parts
