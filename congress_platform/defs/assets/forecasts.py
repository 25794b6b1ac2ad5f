"""Forecasts: each Congress's models applied to its features."""

from typing import Annotated

import pandas as pd

from congress_platform.defs.inputs import Frame, Marts
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.votes.measures import Measures
from congress_platform.models.bills import backtests, later
from congress_platform.models.bills.later import ProgressModel, with_introduction
from congress_platform.models.bills.reasons import reasons
from congress_platform.models.votes import member_votes
from congress_platform.models.votes.tally_backtests import backtest_tallies, copulas_of
from congress_platform.models.votes.whip import MARTS as WHIP_MARTS
from congress_platform.models.votes.whip_counts import count_likeliest
from congress_platform.tables import bills, votes
from congress_platform.timeline.record import Record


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


@table_asset(bills.BILL_FORECASTS, bills.BILL_REASONS)
def bill_forecasts(
    congress: int,
    progress_now: Frame,
    bill_features: Frame,
    bill_backtests: Frame,
    bill_trees: Frame,
    later_trees: Frame,
    later_rates: Frame,
) -> tuple[Frame, Frame | None] | None:
    if progress_now.empty:
        return None
    model, rows = (
        ProgressModel(later_trees, later_rates),
        with_introduction(progress_now, bill_features, bill_backtests),
    )
    found = reasons(bill_features, bill_trees, rows, model.trees_by_target, later.NAMES)
    return later.forecast(model, rows), pd.concat(found) if found else None


@table_asset(votes.VOTE_BACKTESTS)
def vote_backtests(
    congress: int, ballot_features: Frame, whip_trees: Frame, decisive_votes: Frame, decisive_ballots: Frame
) -> Frame | None:
    if ballot_features.empty or whip_trees.empty:
        return None
    return member_votes.backtest(
        whip_trees.trees.iloc[0], ballot_features, Measures.from_tables(decisive_votes, decisive_ballots)
    )


@table_asset(votes.TALLY_BACKTESTS)
def tally_backtests(
    congress: int, vote_backtests: Frame, vote_moods: Frame, decisive_votes: Frame, decisive_ballots: Frame
) -> Frame:
    return backtest_tallies(
        Measures.from_tables(decisive_votes, decisive_ballots), vote_backtests, copulas_of(vote_moods)
    )


@table_asset(votes.WHIP_COUNTS)
def whip_counts(
    congress: int,
    record: Annotated[Record, Marts(*WHIP_MARTS, "bill_outcomes", "legislators")],
    bill_forecasts: Frame,
    whip_members: Frame,
    whip_precedents: Frame,
    whip_trees: Frame,
    vote_moods: Frame,
) -> Frame | None:
    if whip_members.empty or whip_trees.empty:
        return None
    return count_likeliest(
        record, bill_forecasts, whip_members, whip_trees.trees.iloc[0], whip_precedents, vote_moods
    )
