"""Forecasts: each Congress's models applied to its features."""

from typing import Annotated

from congress_platform.defs.inputs import Earlier, Frame, Marts, Through
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.bills.filing import read_filing
from congress_platform.features.bills.text_features import SIMILAR_CONGRESSES
from congress_platform.features.progress.reader import MARTS as PROGRESS_MARTS
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.routes.holders import Texts
from congress_platform.features.votes.measures import Measures
from congress_platform.features.votes.profiles import EARLIER_CONGRESSES
from congress_platform.models.bills import backtests, later, second_chamber, signing
from congress_platform.models.bills import later_backtests as later_days
from congress_platform.models.bills.later import ProgressModel, with_introduction
from congress_platform.models.bills.pace import LAG_CONGRESSES
from congress_platform.models.reasons import about, reasons
from congress_platform.models.routes import carried, cases
from congress_platform.models.votes import whip_counts as counts
from congress_platform.models.votes.backtests import backtest, backtest_early
from congress_platform.models.votes.vote_model import VoteModel
from congress_platform.models.votes.whip import MARTS as WHIP_MARTS
from congress_platform.models.votes.whip import Floor
from congress_platform.tables import bills, progress, routes, votes, whip
from congress_platform.tables import signing as signing_tables
from congress_platform.timeline.record import Record, Timeline


@table_asset(bills.BACKTESTS_WITHOUT_TEXT)
def backtests_without_text(
    congress: int, bill_features: Frame, bill_trees: Frame, bill_base_rates: Frame
) -> Frame | None:
    if bill_features.empty or bill_trees.empty:
        return None
    return backtests.predict_without_text(bill_features, bill_trees, bill_base_rates)


@table_asset(bills.BILL_BACKTESTS, progress.PACE_WEIGHTS)
def bill_backtests(
    congress: int,
    timeline: Annotated[Timeline, Marts("bill_outcomes", "congresses")],
    bill_features: Frame,
    backtests_without_text: Frame,
    body_terms: Frame,
    body_weights: Frame,
    lag_weights: Frame,
    closing_rates: Frame,
) -> tuple[Frame, Frame | None] | None:
    if backtests_without_text.empty:
        return None
    return backtests.corrected_backtests(
        timeline, bill_features, backtests_without_text, body_terms, body_weights, lag_weights, closing_rates
    )


@table_asset(progress.WAITING_BILLS)
def waiting_bills(
    congress: int,
    progress_at_events: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    closing_rates: Frame,
) -> Frame | None:
    if progress_at_events.empty:
        return None
    events = with_introduction(progress_at_events, bill_features, bill_backtests, pace_weights)
    return second_chamber.waiting_bills(ProgressModel(later_trees, later_weights, closing_rates), events)


@table_asset(progress.SECOND_CHAMBER_PACE)
def second_chamber_pace(
    congress: int,
    timeline: Annotated[Timeline, Marts("congresses")],
    waiting_bills: Annotated[Frame, Through(LAG_CONGRESSES)],
) -> Frame | None:
    return second_chamber.second_chamber_pace(congress, waiting_bills, timeline.complete_through())


@table_asset(bills.LATER_BACKTESTS, progress.LATER_CHANCES, progress.EVENT_BACKTESTS)
def later_backtests(
    congress: int,
    progress_at_ages: Frame,
    progress_at_close: Frame,
    progress_at_events: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    second_chamber_pace: Frame,
    later_rates: Frame,
    closing_rates: Frame,
) -> tuple[Frame, Frame, Frame] | None:
    if later_trees.empty:
        return None
    model = ProgressModel(later_trees, later_weights, closing_rates, second_chamber_pace)
    ages, close, events = (
        with_introduction(rows, bill_features, bill_backtests, pace_weights)
        for rows in (progress_at_ages, progress_at_close, progress_at_events)
    )
    return *later_days.backtest(model, later_rates, ages, close), later_days.at_events(model, events)


@table_asset(progress.RECENT_BACKTESTS)
def recent_backtests(
    congress: int,
    progress_lately: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    second_chamber_pace: Frame,
    closing_rates: Frame,
) -> Frame | None:
    if progress_lately.empty or later_trees.empty:
        return None
    model = ProgressModel(later_trees, later_weights, closing_rates, second_chamber_pace)
    return later.forecast(
        model, with_introduction(progress_lately, bill_features, bill_backtests, pace_weights)
    )


@table_asset(routes.ROUTE_CASES, routes.BILL_HOLDERS)
def route_cases(
    congress: int,
    timeline: Annotated[Timeline, Marts(*PROGRESS_MARTS)],
    progress_at_events: Frame,
    progress_samples: Frame,
    progress_at_ages: Frame,
    progress_now: Frame,
    bill_metadata: Frame,
    companions: Frame,
    measure_votes: Frame,
    title_terms: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    second_chamber_pace: Frame,
    closing_rates: Frame,
    text_overlaps: Frame,
    text_profiles: Frame,
    route_word_weights: Frame,
    training_outcomes: Annotated[Frame, Earlier(1)],
) -> tuple[Frame, Frame] | None:
    if bill_features.empty or (text_profiles.empty and route_word_weights.empty):
        return None
    reader = ProgressReader(
        timeline, bill_metadata, companions, measure_votes, Texts(text_overlaps, text_profiles)
    )
    model = ProgressModel(later_trees, later_weights, closing_rates, second_chamber_pace)
    own = cases.OwnChances(reader, bill_features, bill_backtests, pace_weights, model)
    days = {
        "introduction": progress_at_events[progress_at_events.age == 0],
        "sample": progress_samples,
        "age": progress_at_ages,
        "now": progress_now,
    }
    found, holders = cases.route_cases(own, days, training_outcomes)
    return found.merge(cases.habit_scores(bill_metadata.merge(title_terms), route_word_weights)), holders


@table_asset(routes.ROUTE_BACKTESTS, routes.LATER_ROUTE_BACKTESTS)
def route_backtests(
    congress: int, route_cases: Frame, route_trees: Frame, route_rates: Frame, closing_rates: Frame
) -> tuple[Frame, Frame] | None:
    return carried.backtest(carried.RouteModel(route_trees, route_rates, closing_rates), route_cases)


@table_asset(bills.BILL_FORECASTS, progress.FORECAST_FEATURES)
def bill_forecasts(
    congress: int,
    progress_now: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    second_chamber_pace: Frame,
    closing_rates: Frame,
    route_cases: Frame,
    route_trees: Frame,
    route_rates: Frame,
) -> tuple[Frame, Frame] | None:
    if progress_now.empty:
        return None
    rows = with_introduction(progress_now, bill_features, bill_backtests, pace_weights)
    found = later.forecast(
        ProgressModel(later_trees, later_weights, closing_rates, second_chamber_pace), rows
    )
    return carried.with_any_route(
        found, carried.RouteModel(route_trees, route_rates, closing_rates), route_cases
    ), rows


@table_asset(bills.BILL_REASONS, is_large=True)
def bill_reasons(
    congress: int,
    record: Annotated[Record, Marts(*about.MARTS)],
    forecast_features: Frame,
    progress_at_events: Frame,
    bill_metadata: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    similar_bills: Frame,
    companions: Frame,
    training_outcomes: Annotated[Frame, Earlier(SIMILAR_CONGRESSES)],
    word_weights: Frame,
    bill_trees: Frame,
    pace_weights: Frame,
    later_trees: Frame,
    later_weights: Frame,
    second_chamber_pace: Frame,
    closing_rates: Frame,
) -> Frame | None:
    """One Congress at a time, so that SHAP has every core."""
    if forecast_features.empty or later_trees.empty or bill_backtests.empty:
        return None
    listed = forecast_features[["bill_id"]]
    filed = listed.merge(bill_features).merge(bill_metadata[["bill_id", "title"]])
    first = listed.merge(progress_at_events[progress_at_events.age == 0])
    first = with_introduction(first, bill_features, bill_backtests, pace_weights)
    return reasons.bill_reasons(
        about.describe(
            record, read_filing(record, congress), filed, similar_bills, training_outcomes, companions
        ),
        about.describe_progress(record, forecast_features, first, companions),
        first,
        bill_backtests,
        pace_weights,
        bill_trees,
        ProgressModel(later_trees, later_weights, closing_rates, second_chamber_pace),
        word_weights,
    )


@table_asset(signing_tables.SIGNING_BACKTESTS)
def signing_backtests(congress: int, signing_cases: Frame, signing_weights: Frame) -> Frame | None:
    return signing.backtest(signing_weights, signing_cases) if len(signing_weights) else None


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


@table_asset(whip.WHIP_COUNTS, whip.WHIP_CHANCES)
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
) -> tuple[Frame | None, Frame] | None:
    if not forecast_days.is_newest.any() or whip_members.empty or whip_trees.empty:
        return None
    model = VoteModel(whip_trees, whip_weights, whip_corrections)
    return counts.whip_counts(Floor(record, model, whip_members, measure_votes, measure_profiles))
