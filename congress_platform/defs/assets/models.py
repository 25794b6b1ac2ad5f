"""Models. One that forecasts a Congress is handed earlier ones only."""

from typing import Annotated

from congress_platform.defs.details import main_features
from congress_platform.defs.inputs import Earlier, Frame, Marts
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.votes.ballots import MARTS as BALLOTS
from congress_platform.models.bills import backtests, closing, later, pace, signing, stage_rates
from congress_platform.models.bills.backtests import BODY_CONGRESSES
from congress_platform.models.ideal_points import careers, chambers
from congress_platform.models.routes import carried
from congress_platform.models.votes import vote_model
from congress_platform.tables import bills, members, progress, routes, votes, whip
from congress_platform.tables import signing as signing_tables
from congress_platform.timeline.record import Record

Past = Annotated[Frame, Earlier()]
Long = Annotated[Frame, Earlier(later.SIZE.congresses + 2)]  # two more, for a kind of measure that some lack
Lately = Annotated[Frame, Earlier(pace.LAG_CONGRESSES)]
Recent = Annotated[Frame, Earlier(carried.SIZE.congresses)]


@table_asset(bills.BILL_TREES, bills.BILL_BASE_RATES, details=main_features)
def bill_trees(congress: int, bill_features: Past, training_outcomes: Past) -> tuple[Frame, Frame] | None:
    return backtests.fit_introduction(backtests.training_rows(bill_features, training_outcomes))


@table_asset(bills.BODY_WEIGHTS)
def body_weights(
    congress: int,
    body_terms: Annotated[Frame, Earlier(BODY_CONGRESSES)],
    training_outcomes: Annotated[Frame, Earlier(BODY_CONGRESSES)],
    backtests_without_text: Annotated[Frame, Earlier(BODY_CONGRESSES)],
) -> Frame | None:
    return backtests.fit_body_weights(body_terms, training_outcomes, backtests_without_text)


@table_asset(progress.CLOSING_RATES)
def closing_rates(congress: int, step_days: Past) -> Frame | None:
    return closing.fit_closing(step_days) if len(step_days) else None


@table_asset(progress.LAG_WEIGHTS)
def lag_weights(
    congress: int, bill_features: Lately, training_outcomes: Lately, backtests_without_text: Lately
) -> Frame | None:
    past = bill_features.merge(training_outcomes)
    chances = backtests.as_columns(backtests_without_text, "best_without_text", past)
    return pace.fit_lags(backtests.in_committee(past, chances))


@table_asset(
    progress.LATER_TREES, progress.LATER_WEIGHTS, progress.LATER_RATES, details=main_features, is_large=True
)
def later_trees(
    congress: int,
    progress_samples: Long,
    progress_at_events: Long,
    progress_at_close: Long,
    bill_features: Long,
    bill_backtests: Long,
    pace_weights: Long,
    training_outcomes: Long,
    closing_rates: Frame,
) -> tuple[Frame, Frame, Frame] | None:
    days = later.training_days(progress_samples, progress_at_events, progress_at_close)
    past = later.with_introduction(days, bill_features, bill_backtests, pace_weights).merge(training_outcomes)
    if not (model := later.ProgressModel.fit(past, closing_rates)):
        return None
    return model.trees, model.weights, stage_rates.fit_stage_rates(past[past.is_random_day])


@table_asset(signing_tables.SIGNING_WEIGHTS)
def signing_weights(
    congress: int,
    signing_cases: Annotated[Frame, Earlier(signing.CONGRESSES)],
    training_outcomes: Annotated[Frame, Earlier(signing.CONGRESSES)],
) -> Frame | None:
    past = signing_cases[signing_cases.congress.isin(training_outcomes.congress)]
    return signing.fit_signing(past) if past.signed_later.any() else None


@table_asset(routes.ROUTE_WORD_WEIGHTS)
def route_word_weights(
    congress: int, bill_metadata: Recent, title_terms: Recent, text_profiles: Recent, route_outcomes: Recent
) -> Frame | None:
    return carried.fit_habits(bill_metadata.merge(title_terms), text_profiles, route_outcomes)


@table_asset(routes.ROUTE_TREES, routes.ROUTE_RATES, details=main_features)
def route_trees(congress: int, route_cases: Recent, route_outcomes: Recent) -> tuple[Frame, Frame] | None:
    return carried.fit_routes(route_cases.merge(route_outcomes))


@table_asset(whip.WHIP_TREES, whip.WHIP_WEIGHTS, details=main_features)
def whip_trees(
    congress: int,
    vote_features: Annotated[Frame, Earlier(vote_model.TRAINING_CONGRESSES)],
    ballot_sample: Annotated[Frame, Earlier(vote_model.ORDER_CONGRESSES)],
    presented_bills: Past,
) -> tuple[Frame, Frame] | None:
    if vote_features.empty or congress < vote_model.FIRST_BACKTEST:
        return None
    return vote_model.fit_vote_model(congress, vote_features, ballot_sample, presented_bills)


@table_asset(votes.IDEAL_POINTS, votes.ROLL_CALL_POINTS)
def ideal_points(congress: int, record: Annotated[Record, Marts(*BALLOTS)]) -> tuple[Frame, Frame] | None:
    """These describe their own Congress, and feed no forecast."""
    return chambers.ideal_points(record, congress)


@table_asset(members.CAREER_POINTS)
def career_points(record: Annotated[Record, Marts(*BALLOTS)]) -> Frame | None:
    """One fit over every Congress, since each new vote bears on the common scale."""
    return careers.career_points(record)
