"""Models. One that forecasts a Congress is handed earlier ones only."""

from typing import Annotated

import pandas as pd

from congress_platform.defs.details import main_features
from congress_platform.defs.inputs import Earlier, Frame, Marts
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.votes.ballots import MARTS as BALLOTS
from congress_platform.features.votes.measures import Measures
from congress_platform.models.bills import backtests, later
from congress_platform.models.bills.backtests import BODY_CONGRESSES
from congress_platform.models.ideal_points import chambers
from congress_platform.models.votes import member_votes
from congress_platform.models.votes.tally_backtests import fit_copulas
from congress_platform.tables import bills, votes
from congress_platform.timeline.record import Record

Past = Annotated[Frame, Earlier()]
LastTwo = Annotated[Frame, Earlier(2)]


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


@table_asset(votes.WHIP_TREES, details=main_features)
def whip_trees(
    congress: int, ballot_sample: Annotated[Frame, Earlier(member_votes.TRAINING_CONGRESSES)]
) -> Frame | None:
    if ballot_sample.empty or congress < member_votes.FIRST_BACKTEST:
        return None
    return pd.DataFrame({"trees": [member_votes.fit_votes(ballot_sample, congress)]})


@table_asset(votes.VOTE_MOODS)
def vote_moods(
    congress: int, decisive_votes: LastTwo, decisive_ballots: LastTwo, vote_backtests: LastTwo
) -> Frame:
    return fit_copulas(Measures.from_tables(decisive_votes, decisive_ballots), vote_backtests)


@table_asset(votes.IDEAL_POINTS, votes.ROLL_CALL_POINTS)
def ideal_points(congress: int, record: Annotated[Record, Marts(*BALLOTS)]) -> tuple[Frame, Frame] | None:
    """These describe their own Congress, and feed no forecast."""
    return chambers.ideal_points(record, congress)
