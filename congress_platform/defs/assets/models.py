"""Models. One that forecasts a Congress is handed earlier ones only."""

from typing import Annotated

from congress_platform.defs.details import main_features
from congress_platform.defs.inputs import Earlier, Frame, Marts
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.votes.ballots import MARTS as BALLOTS
from congress_platform.models.bills import backtests, later
from congress_platform.models.bills.backtests import BODY_CONGRESSES
from congress_platform.models.ideal_points import chambers
from congress_platform.models.routes import carried
from congress_platform.models.votes import vote_model
from congress_platform.tables import bills, routes, votes, whip
from congress_platform.timeline.record import Record

Past = Annotated[Frame, Earlier()]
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


@table_asset(bills.LATER_TREES, bills.LATER_RATES, details=main_features)
def later_trees(
    congress: int, progress_samples: Past, bill_features: Past, bill_backtests: Past, training_outcomes: Past
) -> tuple[Frame, Frame] | None:
    recent = later.last_congresses(progress_samples)
    model = later.ProgressModel.fit(
        later.with_introduction(recent, bill_features, bill_backtests).merge(training_outcomes)
    )
    return (model.trees, model.rates) if model else None


@table_asset(routes.ROUTE_WORD_WEIGHTS)
def route_word_weights(
    congress: int, bill_metadata: Recent, title_terms: Recent, text_profiles: Recent, route_outcomes: Recent
) -> Frame | None:
    return carried.fit_habits(bill_metadata.merge(title_terms), text_profiles, route_outcomes)


@table_asset(routes.ROUTE_TREES, routes.ROUTE_RATES, details=main_features)
def route_trees(congress: int, route_cases: Recent, route_outcomes: Recent) -> tuple[Frame, Frame] | None:
    model = carried.RouteModel.fit(route_cases.merge(route_outcomes))
    return (model.trees, model.rates) if model else None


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
