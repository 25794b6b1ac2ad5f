"""Forecasts: each Congress's models applied to its features."""

from typing import Annotated

import pandas as pd

from congress_platform.defs.inputs import Earlier, Frame, Marts, Through
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.bills.progress import MARTS as PROGRESS_MARTS
from congress_platform.features.routes.holders import Texts
from congress_platform.features.votes.measures import Measures
from congress_platform.features.votes.profiles import EARLIER_CONGRESSES
from congress_platform.models.bills import backtests, later
from congress_platform.models.bills.later import ProgressModel, with_introduction
from congress_platform.models.bills.reasons import reasons
from congress_platform.models.routes import carried, cases
from congress_platform.models.votes import whip_counts as counts
from congress_platform.models.votes.backtests import backtest, backtest_early
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.models.votes.whip import MARTS as WHIP_MARTS
from congress_platform.models.votes.whip import Floor
from congress_platform.tables import bills, routes, votes, whip
from congress_platform.timeline.record import Record, Timeline


@table_asset(bills.BACKTESTS_WITHOUT_TEXT)
def backtests_without_text(
    congress: int, bill_features: Frame, bill_trees: Frame, bill_base_rates: Frame
) -> Frame | None:
    if bill_features.empty or bill_trees.empty:
        return None
    return backtests.predict_without_text(bill_features, bill_trees, bill_base_rates)


@table_asset(bills.BILL_BACKTESTS)
def bill_backtests(
    congress: int, bill_features: Frame, backtests_without_text: Frame, body_terms: Frame, body_weights: Frame
) -> Frame | None:
    if backtests_without_text.empty:
        return None
    return backtests.add_text(bill_features, backtests_without_text, body_terms, body_weights)


@table_asset(bills.LATER_BACKTESTS)
def later_backtests(
    congress: int,
    progress_at_ages: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    later_trees: Frame,
    later_rates: Frame,
) -> Frame | None:
    rows = with_introduction(progress_at_ages, bill_features, bill_backtests)
    return later.backtest(ProgressModel(later_trees, later_rates), rows)


@table_asset(routes.ROUTE_CASES, routes.BILL_HOLDERS)
def route_cases(
    congress: int,
    timeline: Annotated[Timeline, Marts(*PROGRESS_MARTS)],
    progress_samples: Frame,
    progress_at_ages: Frame,
    progress_now: Frame,
    bill_metadata: Frame,
    title_terms: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    later_trees: Frame,
    later_rates: Frame,
    text_overlaps: Frame,
    text_profiles: Frame,
    route_word_weights: Frame,
    training_outcomes: Annotated[Frame, Earlier(1)],
) -> tuple[Frame, Frame] | None:
    if bill_features.empty or (text_profiles.empty and route_word_weights.empty):
        return None
    texts, model = Texts(text_overlaps, text_profiles), ProgressModel(later_trees, later_rates)
    own = cases.OwnChances(timeline, congress, texts, bill_features, bill_backtests, model)
    days = {"sample": progress_samples, "age": progress_at_ages, "now": progress_now}
    found, holders = cases.route_cases(own, days, training_outcomes)
    return found.merge(cases.habit_scores(bill_metadata.merge(title_terms), route_word_weights)), holders


@table_asset(routes.ROUTE_BACKTESTS, routes.LATER_ROUTE_BACKTESTS)
def route_backtests(
    congress: int, route_cases: Frame, route_trees: Frame, route_rates: Frame
) -> tuple[Frame, Frame] | None:
    return carried.backtest(carried.RouteModel(route_trees, route_rates), route_cases)


@table_asset(bills.BILL_FORECASTS, bills.BILL_REASONS)
def bill_forecasts(
    congress: int,
    progress_now: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    bill_trees: Frame,
    later_trees: Frame,
    later_rates: Frame,
    route_cases: Frame,
    route_trees: Frame,
    route_rates: Frame,
) -> tuple[Frame, Frame | None] | None:
    if progress_now.empty:
        return None
    model, rows = (
        ProgressModel(later_trees, later_rates),
        with_introduction(progress_now, bill_features, bill_backtests),
    )
    found = reasons(bill_features, bill_trees, rows, model.trees_by_target, later.NAMES)
    any_route = carried.RouteModel(route_trees, route_rates)
    return carried.with_any_route(later.forecast(model, rows), any_route, route_cases), pd.concat(
        found
    ) if found else None


@table_asset(votes.VOTE_BACKTESTS, whip.TALLY_BACKTESTS, whip.WHIP_CORRECTIONS)
def vote_backtests(
    congress: int,
    vote_features: Frame,
    ballot_features: Frame,
    whip_trees: Frame,
    whip_weights: Frame,
    decisive_votes: Frame,
    decisive_ballots: Frame,
) -> tuple[Frame, Frame, Frame] | None:
    if ballot_features.empty or whip_trees.empty:
        return None
    measures = Measures.from_tables(decisive_votes, decisive_ballots)
    return backtest(VoteModel(whip_trees, whip_weights), vote_features, ballot_features, measures)


@table_asset(whip.EARLY_BACKTESTS, whip.EARLY_TALLIES)
def early_backtests(
    congress: int, early_features: Frame, early_ballots: Frame, whip_trees: Frame, whip_weights: Frame
) -> tuple[Frame, Frame] | None:
    if early_ballots.empty or whip_trees.empty:
        return None
    return backtest_early(VoteModel(whip_trees, whip_weights), early_features, early_ballots)


@table_asset(whip.WHIP_COUNTS)
def whip_counts(
    congress: int,
    record: Annotated[Record, Marts(*WHIP_MARTS, "bill_outcomes", "legislators", earlier=EARLIER_CONGRESSES)],
    whip_members: Frame,
    forecast_days: Frame,
    measure_votes: Annotated[Frame, Through(EARLIER_CONGRESSES)],
    measure_profiles: Annotated[Frame, Through(EARLIER_CONGRESSES)],
    whip_trees: Frame,
    whip_weights: Frame,
    whip_corrections: Frame,
) -> Frame | None:
    if not forecast_days.is_newest.any() or whip_members.empty or whip_trees.empty:
        return None
    model = VoteModel(whip_trees, whip_weights, whip_corrections)
    return counts.whip_counts(Floor(record, model, whip_members, measure_votes, measure_profiles))
