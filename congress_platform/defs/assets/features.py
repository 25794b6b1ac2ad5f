"""Features: what was known on each day."""

from typing import Annotated

from congress_platform.defs.inputs import Earlier, Frame, Marts, Through
from congress_platform.defs.table_assets import table_asset
from congress_platform.features.bills import context, metadata, signing, text_features
from congress_platform.features.bills.combined import combine_features
from congress_platform.features.bills.filing import read_filing
from congress_platform.features.bills.text_features import (
    SIMILAR_CONGRESSES,
    WORD_CONGRESSES,
    in_order_of_filing,
)
from congress_platform.features.bills.track_records import PAST_CONGRESSES
from congress_platform.features.bills.word_scores import fit_words
from congress_platform.features.networks import committees, money, scores, snapshots
from congress_platform.features.progress import days
from congress_platform.features.progress.reader import MARTS as PROGRESS_MARTS
from congress_platform.features.progress.reader import ProgressReader
from congress_platform.features.routes import laws, overlaps
from congress_platform.features.routes.holders import Texts
from congress_platform.features.text import bill_terms
from congress_platform.features.votes import held_votes, presented, profiles, roster, wording
from congress_platform.features.votes.ballots import MARTS as BALLOTS
from congress_platform.features.votes.measure_votes import MARTS as MEASURE_VOTE_MARTS
from congress_platform.features.votes.measure_votes import in_order_of_date, read_measure_votes
from congress_platform.features.votes.measures import read_measures
from congress_platform.features.votes.profiles import EARLIER_CONGRESSES
from congress_platform.features.votes.vote_features import MARTS as VOTE_FEATURE_MARTS
from congress_platform.tables import bills, networks, progress, routes, votes, whip
from congress_platform.tables import signing as signing_tables
from congress_platform.timeline import outcomes
from congress_platform.timeline.record import Record, Timeline

COSPONSORSHIP = ("bills", "cosponsorships", "legislator_terms")
COMMITTEES = ("committee_seats", "legislator_terms", "leadership_roles", "congresses")
MONEY = ("campaign_finances", "campaign_contributions")


@table_asset(bills.FORECAST_DAYS)
def forecast_days(record: Annotated[Record, Marts("congresses", "bills")]) -> Frame:
    return outcomes.forecast_days(record)


@table_asset(bills.TRAINING_OUTCOMES, progress.STEP_DAYS)
def training_outcomes(
    congress: int, record: Annotated[Record, Marts(*outcomes.MARTS)]
) -> tuple[Frame, Frame]:
    return outcomes.training_outcomes(record), outcomes.step_days(record)


# Members


@table_asset(networks.COSPONSORSHIP_SCORES)
def cosponsorship_scores(
    congress: int, record: Annotated[Record, Marts(*COSPONSORSHIP, earlier=scores.EARLIER_CONGRESSES)]
) -> Frame | None:
    return scores.cosponsorship_scores(record, congress)


@table_asset(networks.MEMBER_NETWORKS, networks.COMMITTEE_EDGES)
def committee_networks(
    congress: int, record: Annotated[Record, Marts(*COMMITTEES)]
) -> tuple[Frame, Frame] | None:
    return committees.committee_networks(record, congress)


@table_asset(networks.MEMBER_MONEY)
def member_money(congress: int, record: Annotated[Record, Marts(*MONEY, "legislator_terms")]) -> Frame:
    return money.member_money(record, congress)


@table_asset(networks.BILL_MONEY)
def bill_money(
    congress: int, record: Annotated[Record, Marts("bills", "cosponsorships")], member_money: Frame
) -> Frame:
    return money.bill_money(record, member_money)


@table_asset(networks.MONEY_COVERAGE, networks.DONOR_EDGES)
def money_by_cycle(record: Annotated[Record, Marts(*MONEY)], member_money: Frame) -> tuple[Frame, Frame]:
    return money.money_coverage(record, member_money), money.donor_edges(record)


@table_asset(networks.MEMBER_SNAPSHOTS)
def member_snapshots(
    congress: int,
    timeline: Annotated[
        Timeline, Marts(*COSPONSORSHIP, *COMMITTEES, *MONEY, earlier=scores.EARLIER_CONGRESSES)
    ],
) -> Frame | None:
    return snapshots.member_snapshots(timeline, congress)


# Votes


@table_asset(votes.MEMBER_FACTORS, votes.ROLL_CALL_FACTORS)
def vote_factors(
    congress: int, timeline: Annotated[Timeline, Marts(*BALLOTS, "legislators")]
) -> tuple[Frame, Frame] | None:
    from congress_platform.features.votes import factors  # Numba is slow to import

    return factors.vote_factors(timeline, congress)


@table_asset(votes.DECISIVE_VOTES, votes.DECISIVE_BALLOTS)
def decisive_votes(
    congress: int, timeline: Annotated[Timeline, Marts(*BALLOTS, *COSPONSORSHIP, "bill_summaries")]
) -> tuple[Frame, Frame] | None:
    measures = read_measures(timeline, congress)
    return measures.to_tables() if measures else None


@table_asset(whip.MEASURE_VOTES)
def measure_votes(congress: int, timeline: Annotated[Timeline, Marts(*MEASURE_VOTE_MARTS)]) -> Frame | None:
    return read_measure_votes(timeline, congress)


@table_asset(whip.BILL_COALITIONS)
def bill_coalitions(
    congress: int, timeline: Annotated[Timeline, Marts(*COSPONSORSHIP)], measure_votes: Frame
) -> Frame:
    return wording.bill_coalitions(timeline, congress, in_order_of_date(measure_votes))


@table_asset(whip.WORDING_WEIGHTS)
def wording_weights(
    congress: int,
    bill_coalitions: Annotated[Frame, Earlier(wording.PAST_CONGRESSES)],
    bill_metadata: Annotated[Frame, Earlier(wording.PAST_CONGRESSES)],
    title_terms: Annotated[Frame, Earlier(wording.PAST_CONGRESSES)],
) -> Frame | None:
    past = bill_coalitions.merge(bill_metadata).merge(title_terms)
    return wording.fit_wording(past) if len(past) else None


@table_asset(whip.MEASURE_PROFILES)
def measure_profiles(
    congress: int,
    timeline: Annotated[Timeline, Marts(*profiles.MARTS)],
    bill_metadata: Frame,
    title_terms: Frame,
    wording_weights: Frame,
) -> Frame | None:
    titled = bill_metadata.merge(title_terms)
    return profiles.measure_profiles(timeline, titled, wording_weights) if len(titled) else None


@table_asset(
    whip.VOTE_FEATURES, whip.BALLOT_FEATURES, whip.BALLOT_SAMPLE, whip.EARLY_FEATURES, whip.EARLY_BALLOTS
)
def vote_features(
    congress: int,
    timeline: Annotated[Timeline, Marts(*BALLOTS, *VOTE_FEATURE_MARTS, earlier=EARLIER_CONGRESSES)],
    measure_votes: Annotated[Frame, Through(EARLIER_CONGRESSES)],
    measure_profiles: Annotated[Frame, Through(EARLIER_CONGRESSES)],
) -> tuple[Frame | None, ...] | None:
    return held_votes.congress_features(timeline, congress, measure_votes, measure_profiles)


@table_asset(whip.PRESENTED_BILLS)
def presented_bills(
    congress: int,
    record: Annotated[Record, Marts("bills", "bill_stages", "executive_terms")],
    measure_votes: Frame,
) -> Frame:
    return presented.presented_bills(record, in_order_of_date(measure_votes))


@table_asset(whip.WHIP_MEMBERS)
def whip_members(
    congress: int, timeline: Annotated[Timeline, Marts(*BALLOTS, earlier=1)], forecast_days: Frame
) -> Frame:
    return roster.sitting_members(timeline, congress, forecast_days.as_of)


# Texts and laws


@table_asset(routes.TEXT_OVERLAPS, routes.TEXT_PROFILES)
def text_overlaps(
    congress: int, record: Annotated[Record, Marts(*overlaps.MARTS, earlier=1)]
) -> tuple[Frame, Frame] | None:
    """Reads only texts and their dates, so a night with no new text leaves it standing."""
    return overlaps.text_overlaps(record, congress)


@table_asset(routes.LAW_ROUTES, routes.LAW_TEXT_COVERAGE, routes.ROUTE_OUTCOMES)
def law_routes(
    congress: int, record: Annotated[Record, Marts(*laws.MARTS)], text_overlaps: Frame, text_profiles: Frame
) -> tuple[Frame, Frame, Frame | None]:
    return laws.follow_laws(record, text_overlaps, text_profiles)


# Bills at introduction


@table_asset(bills.BILL_METADATA)
def bill_metadata(
    congress: int,
    timeline: Annotated[Timeline, Marts("bills", "legislator_terms", "referrals", "committee_seats")],
) -> Frame | None:
    return metadata.bill_metadata(timeline, congress)


@table_asset(bills.TITLE_TERMS)
def title_terms(congress: int, timeline: Annotated[Timeline, Marts("bills")]) -> Frame:
    return bill_terms.terms_of_titles(timeline)


@table_asset(bills.BODY_TERMS)
def body_terms(congress: int, timeline: Annotated[Timeline, Marts("bill_texts")]) -> Frame:
    return bill_terms.terms_of_bodies(timeline)


@table_asset(bills.BILL_CONTEXT)
def bill_context(
    congress: int,
    timeline: Annotated[Timeline, Marts(*context.MARTS)],
    bill_metadata: Frame,
    past_metadata: Annotated[Frame, Earlier(PAST_CONGRESSES, table="bill_metadata")],
    training_outcomes: Annotated[Frame, Earlier(PAST_CONGRESSES)],
    member_snapshots: Frame,
    member_factors: Annotated[Frame, Earlier(1)],
    roll_call_factors: Annotated[Frame, Earlier(1)],
) -> Frame | None:
    if bill_metadata.empty:
        return None
    past, factors = past_metadata.merge(training_outcomes), (member_factors, roll_call_factors)
    found = context.context_features(
        timeline, read_filing(timeline, congress), bill_metadata, past, member_snapshots, factors
    )
    return found.rename_axis("bill_id").reset_index()


@table_asset(bills.WORD_WEIGHTS)
def word_weights(
    congress: int,
    bill_metadata: Annotated[Frame, Earlier(WORD_CONGRESSES)],
    title_terms: Annotated[Frame, Earlier(WORD_CONGRESSES)],
    training_outcomes: Annotated[Frame, Earlier(WORD_CONGRESSES)],
) -> Frame | None:
    past = in_order_of_filing(bill_metadata, title_terms).merge(training_outcomes)
    return fit_words(past).reset_index() if len(past) else None


@table_asset(bills.FIRST_WORD_SCORES)
def first_word_scores(
    congress: int, word_weights: Frame, bill_metadata: Frame, title_terms: Frame, training_outcomes: Frame
) -> Frame | None:
    """The one feature that sees outcomes of its own Congress, and only where that Congress is never forecast."""
    known = in_order_of_filing(bill_metadata, title_terms).merge(training_outcomes)
    return None if len(word_weights) else text_features.cross_fitted_scores(known)


@table_asset(bills.BILL_TEXT_FEATURES, bills.SIMILAR_BILLS, bills.COMPANIONS)
def bill_text_features(
    congress: int,
    timeline: Annotated[Timeline, Marts("bill_stages")],
    bill_metadata: Annotated[Frame, Through(SIMILAR_CONGRESSES)],
    title_terms: Annotated[Frame, Through(SIMILAR_CONGRESSES)],
    training_outcomes: Annotated[Frame, Earlier(SIMILAR_CONGRESSES)],
    word_weights: Frame,
    first_word_scores: Frame,
) -> tuple[Frame, Frame, Frame] | None:
    titled = in_order_of_filing(bill_metadata, title_terms)
    own, past = titled[titled.congress == congress].reset_index(drop=True), titled.merge(training_outcomes)
    return (
        text_features.congress_text_features(timeline, own, past, word_weights, first_word_scores)
        if len(own)
        else None
    )


@table_asset(bills.BILL_FEATURES)
def bill_features(
    congress: int, bill_metadata: Frame, bill_context: Frame, bill_text_features: Frame
) -> Frame:
    return combine_features(bill_metadata, bill_context, bill_text_features)


# Bills on later days


@table_asset(
    progress.PROGRESS_SAMPLES,
    progress.PROGRESS_AT_EVENTS,
    progress.PROGRESS_AT_AGES,
    progress.PROGRESS_AT_CLOSE,
    progress.PROGRESS_NOW,
    progress.PROGRESS_LATELY,
)
def bill_progress(
    congress: int,
    timeline: Annotated[Timeline, Marts(*PROGRESS_MARTS)],
    bill_metadata: Frame,
    companions: Frame,
    measure_votes: Frame,
    text_overlaps: Frame,
    text_profiles: Frame,
    training_outcomes: Frame,
    forecast_days: Frame,
) -> tuple[Frame | None, ...] | None:
    if bill_metadata.empty:
        return None
    reader = ProgressReader(
        timeline, bill_metadata, companions, measure_votes, Texts(text_overlaps, text_profiles)
    )
    return days.read_progress(reader, forecast_days.as_of, can_teach=len(training_outcomes) > 0)


@table_asset(signing_tables.SIGNING_CASES)
def signing_cases(
    congress: int,
    timeline: Annotated[Timeline, Marts(*signing.MARTS, earlier=1)],
    bill_metadata: Frame,
    similar_bills: Frame,
    companions: Frame,
) -> Frame | None:
    if bill_metadata.empty:
        return None
    return signing.signing_cases(timeline, bill_metadata, signing.near_twins(similar_bills, companions))
