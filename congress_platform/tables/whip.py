"""The tables of the vote models, their tallies and the whip counts."""

from dataclasses import replace

from congress_platform.checks.expectations import between
from congress_platform.features.votes.feature_names import (
    MEASURE_FEATURES,
    MEMBER_FEATURES,
    UNSCHEDULED_FEATURES,
)
from congress_platform.tables.networks import MEMBER
from congress_platform.tables.table import Table, metric_table

COLUMNS = {
    "rarity": (
        "float",
        "Logarithm of earlier bills over those that had the term; 1 for a sponsor or committee.",
    ),
    "absence_rate": ("float", "Share of close roll calls that the member missed, the latest counting most."),
    "backed_by_both": ("float", "The less supportive party's share of yeas in the first vote on passage."),
    "carried_from": (
        "str",
        "Where a version had gone without a roll call: in the last `congress`, or in the other `chamber`.",
    ),
    "crps": (
        "float",
        "Continuous ranked probability score of the forecast tally, in votes; lower is better.",
    ),
    "democratic_voters": ("int", "Members of the Democratic caucus who voted yea or nay."),
    "expected_yeas": ("float", "The forecast tally."),
    "fewest_yeas": ("int", "Lower end of the 90% interval."),
    "habits": ("floats", "The member's running voting rates."),
    "has_failed": ("bool", "Whether the question was lost."),
    "in_play": ("str", "The five members whose votes are least certain."),
    "is_forced": (
        "bool",
        "Whether the vote is of a kind that the majority's leaders do not pick, or lost cloture.",
    ),
    "is_reversed": ("bool", "Whether a nay is for the measure, as on a motion to table it."),
    "is_scheduled": ("bool", "Whether the chamber's leaders have brought the measure to the floor."),
    "lead": ("int", "The party behind the measure: 1 for the Republicans, -1 for the Democrats."),
    "lead_support": ("float", "Share of the lead party that was for it."),
    "lead_voters": ("int", "Members of the lead party who voted."),
    "loss_after": ("float", "Log loss of the other members' votes, given ten known positions."),
    "loss_before": ("float", "Log loss of the same votes, given none."),
    "most_yeas": ("int", "Upper end of the 90% interval."),
    "name_key": ("str", "The short title's letters, without years: the same for all versions of a measure."),
    "offered_by": ("str", "Bioguide id of the amendment's sponsor."),
    "on_amendment": ("bool", "Whether the question is about an amendment."),
    "on_proceeding": ("bool", "Whether the question is about the motion to proceed."),
    "other_support": ("float", "Share of the other party that was for it."),
    "other_voters": ("int", "Members of the other party who voted."),
    "others": ("int", "How many members those are; 0 where the roll call was not among those tried."),
    "own_support": ("float", "Share of the member's party that was for it."),
    "p_lopsided": ("float", "Chance that three quarters of each party vote the same way."),
    "p_party_line": ("float", "Chance that three quarters of one party are for, and of the other against."),
    "p_pass": ("float", "Chance that the question carries, if it is put."),
    "party_rule_yeas": ("int", "The tally by the party rule."),
    "presidents_party_support": (
        "float",
        "Share of the President's party that was for it in its last roll call.",
    ),
    "procedure": ("str", "`passage`, `suspension`, `cloture` or `override`."),
    "republican_voters": ("int", "Members of the Republican caucus who voted yea or nay."),
    "resolves_differences": (
        "bool",
        "Whether it is on the other chamber's amendment or a conference report.",
    ),
    "signed_by_both": ("float", "From 0 for signers of one party to 1 for a quarter or more of each."),
    "title_key": ("str", "The same of the official title."),
    "vetoed": ("bool", "Whether the President vetoed it."),
    "vote_kind": (
        "str",
        "`passage`, `suspension`, `cloture`, `override`, `proceed` or `table` on the measure; "
        "or an `amendment` or a motion to `recommit`.",
    ),
    "wording_signers": ("float", "Log odds from the titles' words of being signed by both parties."),
    "wording_votes": ("float", "Log odds from the titles' words of getting both parties' votes."),
    "yeas_needed": ("int", "Yeas that carry the question if all sitting members vote."),
}

MEASURE_VOTES = Table(
    "measure_votes",
    "One row per roll call on a measure or on something offered against it, with each party's support.",
    "roll_call_id",
    "congress chamber place voted_on bill_id vote_kind on_amendment on_proceeding resolves_differences has_failed "
    "is_reversed offered_by republican_support democratic_support republican_voters democratic_voters",
)

BILL_COALITIONS = Table(
    "bill_coalitions",
    "One row per measure with three signers or a vote on passage: how far both parties were behind it.",
    "bill_id",
    "signers signed_by_both backed_by_both",
    published=None,
    own_columns={"signers": ("float", "Its sponsor and cosponsors, if they are three or more.")},
)

WORDING_WEIGHTS = Table(
    "wording_weights",
    "One row per Congress and term of a title: what it said of both parties' support in earlier Congresses.",
    "congress term",
    "rarity wording_signers wording_votes",
    published=None,
)

MEASURE_PROFILES = Table(
    "measure_profiles",
    "One row per measure: what the vote models know of it from the day it was introduced.",
    "bill_id",
    "congress chamber bill_type introduced_on title short_title name_key title_key committee_id "
    "wording_signers wording_votes",
    own_columns={
        "committee_id": ("str", "A committee that it was referred to on that day."),
        "short_title": ("str", "Short title as introduced."),
    },
)

OF_MEASURE, OF_MEMBER = (
    {name: ("single", f"Feature: {words}.") for name, words in features.items()}
    for features in (MEASURE_FEATURES | UNSCHEDULED_FEATURES, MEMBER_FEATURES)
)

VOTE_FEATURES = Table(
    "vote_features",
    "One row per roll call that the vote models learn from: what was known the day before, and how the parties voted.",
    "roll_call_id",
    "vote_kind is_forced lead lead_support other_support lead_voters other_voters party_issue is_routine "
    + " ".join(OF_MEASURE),
    published=None,
    own_columns=OF_MEASURE
    | {
        "party_issue": (
            "str",
            "The issue in its title on which the lead party is opposed by the other, if any.",
        ),
        "is_routine": ("bool", "Whether its title has no such issue, and speaks of routine business."),
    },
)

EARLY_FEATURES = replace(
    VOTE_FEATURES,
    name="early_features",
    description="One row per first roll call on a measure that had gone without one before: "
    "what was known a month before it was scheduled.",
    values=f"carried_from {VOTE_FEATURES.values}",
)

BALLOT_FEATURES = Table(
    "ballot_features",
    "One row per yea or nay on a passage or cloture vote: what was known of the member the day before.",
    "roll_call_id legislator_id",
    f"yea side {' '.join(OF_MEMBER)}",
    published=None,
    own_columns=OF_MEMBER,
)

BALLOT_SAMPLE = replace(
    BALLOT_FEATURES,
    name="ballot_sample",
    description="One row per yea or nay that later Congresses' models learn from: a sample of divided parties.",
    values=f"own_support other_support {BALLOT_FEATURES.values}",
)

EARLY_BALLOTS = replace(
    BALLOT_FEATURES,
    name="early_ballots",
    description="One row per yea or nay on a roll call of `early_features`: what was known of the member then.",
)

PRESENTED_BILLS = Table(
    "presented_bills",
    "One row per bill that was signed or vetoed after a roll call.",
    "bill_id",
    "title on_party_issue presidents_party_support vetoed",
    published=None,
)

WHIP_TREES = Table(
    "whip_trees",
    "One row per Congress and party, `lead` or `other`: the trees for a scheduled vote.",
    "congress part",
    "trees feature_names",
)

WHIP_WEIGHTS = Table(
    "whip_weights",
    "One row per Congress, regression and term of the vote models.",
    "congress part term",
    "weight",
)

WHIP_CORRECTIONS = replace(
    WHIP_WEIGHTS,
    name="whip_corrections",
    description="One row per Congress, party and term of what its own votes so far add to `whip_trees`.",
)

WHIP_MEMBERS = Table(
    "whip_members",
    "One row per member sitting on the last day of a Congress's data, as whip counts need them.",
    MEMBER,
    "as_of side counted_side in_majority state habits absence_rate",
)

TALLY = "yeas expected_yeas fewest_yeas most_yeas p_party_line p_lopsided crps party_rule_yeas"

TALLY_BACKTESTS = Table(
    "tally_backtests",
    "One row per forecast roll call: its tally beside the forecast of the day before, among those who voted.",
    "roll_call_id",
    f"procedure {TALLY} loss_before loss_after others",
    predicts=True,
)

TALLY_METRICS = metric_table(
    "tally_metrics", "One row per procedure, span of Congresses, model and metric of the tallies."
)

EARLY_BACKTESTS = Table(
    "early_backtests",
    "One row per model and yea or nay on a measure that had gone without a roll call in the last Congress "
    "or the other chamber, as known a month before it was scheduled.",
    "roll_call_id legislator_id model",
    "p_yea",
    predicts=True,
)

EARLY_TALLIES = Table(
    "early_tallies",
    "One row per roll call of `early_backtests`: its tally beside the forecast.",
    "roll_call_id",
    f"carried_from {TALLY}",
    predicts=True,
)

EARLY_METRICS = metric_table(
    "early_metrics", "One row per Congress, model and metric of the early forecasts."
)

WHIP_COUNTS = Table(
    "whip_counts",
    "One row per open measure that has moved, or that a tenth of its chamber has signed: its next vote.",
    "bill_id",
    "chamber procedure is_scheduled expected_yeas fewest_yeas most_yeas yeas_needed p_pass p_party_line p_lopsided "
    "in_play",
    (
        between(
            "chances_are_in_range",
            "Chances lie between 0 and 1.",
            "select bill_id, p_pass from whip_counts",
            0,
            1,
            blocking=True,
        ),
    ),
)

WHIP_CHANCES = Table(
    "whip_chances",
    "One row per open measure of the newest Congress that has a vote left: each member's chance of a yea in the next.",
    "bill_id",
    "congress chamber procedure p_yeas",
    own_columns={
        "p_yeas": (
            "floats",
            "To three decimals, if the member votes; for the chamber's `whip_members`, in order of `legislator_id`.",
        )
    },
)
