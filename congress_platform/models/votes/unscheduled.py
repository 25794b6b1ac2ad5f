"""The parties' support for a measure as it stands, when leaders have not brought it to the floor.

Leaders hold the votes that they expect to win, and of one party's bills they pick the few that the other cannot
oppose. So this regression also learns from the votes that they did not pick, and has terms for having been picked.
In a forecast those are 0, except for the majority's support of a bill that its committees own. It knows nothing of
the procedure. Signers are taken to be for, so it is about the rest.
Where the chamber has voted on the measure already, a second regression starts from that vote alone.
"""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from congress_platform.features.votes.feature_names import PRECEDENTS
from congress_platform.features.votes.measure_votes import OFFERS
from congress_platform.models.logistic import fit_logistic
from congress_platform.models.votes.party_support import PARTIES, gaps, regression_terms, stack_held

DECAY, PENALTY = 0.7, 10.0
OFFER_WEIGHT = 0.3  # amendments are many, and those of one day are much alike
VOICE_VOTES = 2.5  # a lopsided roll call under suspension also stands for the bills that pass so without one
WORDING_SIGNERS = 4  # the wording counts for as much as so many signatures
# So does a whole party's vote in the other chamber, or on another version.
VOTE_SIGNERS = {"across": 100, "version": 20}
ACCUSING = 0.05  # how much the wording still counts in an impeachment or a censure
SYMBOLIC_SIGNERS = 0.7  # of the other party, for a title that recognises or honours
ROUTINE_SIGNERS = 2.0  # the same, for routine business
OBSERVANCE_SIGNERS = 5.0  # and for marking a day, week or month
ON_PARTY_ISSUE = 0.01  # how much the wording still counts where the title names a party issue
AFTER_A_VOTE = 0.1  # how much other signs still count, once the other chamber has had a roll call on it
SIGNERS_KEPT = 0.97  # the share of signers who vote for a measure as it stands
SIGNED_ACROSS = 0.9  # how much a party's share of signatures in the other chamber counts in this one
ONE_SIDED = -3.0  # log odds of a backer being of the other party, below which a measure is one party's own
PARTY_POSITION = -7.0  # the same for a motion to recommit, which speaks for the whole minority
SAME_VOTES = 20  # what all first votes together count for, among the repeated ones
FRESH_DAYS = 30  # for which a vote on another version stands for one on this
LARGEST_SWING = 0.4  # between two votes on one measure; beyond it, they were on different texts
PLAIN = (
    "other_committee_head is_ceremonial is_spending is_disapproval in_senate lead_is_republican signers_wing"
)


def without_courtesies(measures: pd.DataFrame) -> pd.DataFrame:
    """Senators often agree to debate a measure that they will oppose, so such a vote is not one on the measure."""
    return measures.assign(
        **{
            column: measures[column].mask(measures[f"{name}_only_began_debate"] > 0)
            for name in PRECEDENTS
            for column in (f"lead_support_{name}", f"other_support_{name}")
        }
    )


def with_companions_vote(measures: pd.DataFrame) -> pd.DataFrame:
    """A party that has just opposed another version in this chamber has as good as voted on this one."""
    weaker = measures[[f"{party}_support_version_here" for party in PARTIES]].min(axis=1)
    is_fresh = np.expm1(measures.days_since_version_here).round() <= FRESH_DAYS
    counts = measures.lead_support_here.isna() & is_fresh & (weaker < 0.5)
    return measures.assign(
        **{
            name: measures[name].mask(counts, measures[name.replace("here", "version_here")])
            for name in ("lead_support_here", "other_support_here")
        }
    )


def is_majoritys_own(rows: pd.DataFrame) -> pd.Series:
    """From 0 to 1. Its committees' chairs wrote it, or a committee or the other chamber has voted for it."""
    has_won_a_vote = rows.committee_nays.notna() | (rows.lead_support_across > 0.5)
    return rows.lead_in_majority * np.maximum(rows.committee_heads_bill, has_won_a_vote)


def _backers(rows: pd.DataFrame, party: str, heeded: pd.Series) -> pd.Series:
    across = rows[f"{party}_support_across"].fillna(rows.passed_by_voice).fillna(0)
    version = rows[f"{party}_support_version"].fillna(0)
    found = np.expm1(rows[f"{party}_backers"]) + VOTE_SIGNERS["version"] * version**2
    return heeded * found + VOTE_SIGNERS["across"] * across**2


def _crossing(rows: pd.DataFrame, lead: pd.Series, other: pd.Series) -> pd.Series:
    """Log odds that a backer is of the other party. Where backers are few, the wording has its say."""
    score = 1.5 * rows.wording_signers.fillna(-1) + 0.5 * rows.wording_votes.fillna(1) - 1
    by_wording = WORDING_SIGNERS * 0.3 * expit(score)
    observed = OBSERVANCE_SIGNERS * rows.is_observance
    by_wording += SYMBOLIC_SIGNERS * rows.is_symbolic + ROUTINE_SIGNERS * rows.is_routine + observed
    by_wording *= np.where(rows.party_issue.notna(), ON_PARTY_ISSUE, 1)
    by_wording *= 1 - (1 - ACCUSING) * rows.is_accusing
    return logit((other + by_wording) / (lead + other + WORDING_SIGNERS + observed))


def support_terms(rows: pd.DataFrame, party: str, picked: pd.Series | float | None = None) -> pd.DataFrame:
    """`picked` is known only of votes that were held."""
    if picked is None:
        picked = is_majoritys_own(rows) if party == "lead" else 0.0
    if party == "lead":  # that the other party opposes a position says nothing of how the lead party splits
        signed = np.maximum(rows.lead_signed, SIGNED_ACROSS * rows.lead_signed_across)
        rows = rows.assign(party_issue=None, lead_signed=signed)
    is_offer, is_recommit = rows.vote_kind.isin(OFFERS), rows.vote_kind == "recommit"
    heeded = 1 - (1 - AFTER_A_VOTE) * rows.lead_support_across.notna()
    lead, other = _backers(rows, "lead", heeded), _backers(rows, "other", heeded)
    beyond = ONE_SIDED - _crossing(rows, lead, other).mask(is_recommit, PARTY_POSITION)
    one_sided, how_far = (
        (1 - rows.is_ceremonial) * value for value in (expit(2 * beyond), np.logaddexp(0, 2 * beyond) / 4)
    )
    unsigned = heeded / np.sqrt(1 + other)  # words matter less as the other party signs
    features = {name: heeded * rows[name].fillna(0) for name in PLAIN.split()} | {
        "one_sided": one_sided,
        "one_sided_wing": one_sided * rows.signers_tilt,
        "other_backers": np.log1p(other) / 2,
        "symbolic": rows.is_symbolic * (1 - one_sided),
        "wording": (rows.wording_votes - 1).fillna(0) * (1 - one_sided) * unsigned,
        "committee": heeded * (2 * rows.other_support_committee - 1).fillna(0),
        "routine": heeded * rows.is_routine,
        "picked_one_sided": picked * one_sided,
        "picked_from_minority": picked * (1 - rows.lead_in_majority),
    }
    if party == "other":
        on_issue = rows.party_issue.notna() * heeded / (1 + other) ** 0.25
        features |= {"party_issue": on_issue, "picked_party_issue": picked * on_issue}
        features |= {"how_one_sided": how_far, "picked_how_one_sided": picked * how_far}
        features["majority_offer"] = is_offer * rows.lead_in_majority
    else:
        features["unpicked_of_majority"] = (1 - picked) * rows.lead_in_majority * one_sided
    floor = SIGNERS_KEPT * rows[f"{party}_signed"]
    gap = 2 * np.tanh(gaps(rows, party) / 1.5).fillna(0)
    earlier = {name: gap[f"{party}_support_{name}_gap"] for name in ("across", "version", "version_here")}
    return regression_terms(rows.assign(cut=(rows.cut - floor) / (1 - floor)), party, features).assign(
        **earlier,
        similar=gap[f"{party}_support_similar_gap"] * expit(rows.similar_weight.fillna(-9) + 2) * unsigned,
        party_line=gap[f"{party}_support_party_line_gap"] * one_sided,
        signed_above_cut=2 * gap[f"{party}_signed_gap"].clip(lower=0),
    )


def fit_unscheduled(votes: pd.DataFrame, party: str, congress: int) -> pd.Series:
    """From each chamber's first votes on measures, and from amendments and motions to recommit."""
    # A bill that the House passed with ease gets a roll call in the Senate mostly when it carries another text.
    is_shell = (votes.in_senate > 0) & ((votes.across_was_suspension > 0) | (votes.passed_by_voice > 0))
    is_first = votes.lead_support_here.isna() & (
        votes[["is_rule", "resolves_differences", "on_amendment"]] == 0
    ).all(axis=1)
    rows = stack_held(votes[votes.vote_kind.isin(OFFERS) | is_first & ~is_shell], party)
    weights = DECAY ** (congress - 1.0 - rows.congress) * np.where(
        rows.vote_kind.isin(OFFERS), OFFER_WEIGHT, 1
    )
    weights *= np.where((rows.vote_kind == "suspension") & (rows.other_support > 0.9), VOICE_VOTES, 1)
    # A lost cloture vote or a motion to recommit is forced on the other party, but picked by the lead party's leaders.
    is_unpicked = rows.is_forced if party == "other" else rows.vote_kind == "amendment"
    terms = support_terms(rows, party, picked=1.0 - is_unpicked)
    return fit_logistic(terms, rows.above.to_numpy(), weights.to_numpy(), PENALTY)


def repeat_terms(rows: pd.DataFrame, party: str) -> pd.DataFrame:
    gap = rows[f"{party}_support_here"] - rows.cut
    terms = {f"gap_within_{scale}": 3 * np.tanh(gap / scale) for scale in (0.02, 0.1)}
    return pd.DataFrame(terms | {"gap": 10 * gap, "cut": logit(rows.cut) / 4})


def fit_repeats(votes: pd.DataFrame) -> pd.Series:
    """For both parties, from second votes that followed no bargain: a party's opposition was tried again."""
    is_again = votes.lead_support_here.notna() & (votes[["resolves_differences", "on_amendment"]] == 0).all(
        axis=1
    )
    was_opposed = votes[["lead_support_here", "other_support_here"]].min(axis=1) < 0.5
    swing = sum((votes[f"{party}_support"] - votes[f"{party}_support_here"]).abs() for party in PARTIES)
    again = votes[is_again & was_opposed & votes.is_forced & (swing < LARGEST_SWING)]
    every = votes[~votes.vote_kind.isin(OFFERS)]
    terms, above, weights = [], [], []
    for party in PARTIES:
        # Such votes are few, so all votes stand in as a little evidence that a second would have gone the same way.
        same = every.assign(**{f"{party}_support_here": every[f"{party}_support"]})
        for some, weight in ((again, 1.0), (same, SAME_VOTES / len(same))):
            rows = stack_held(some, party)
            terms.append(repeat_terms(rows, party))
            above.append(rows.above)
            weights.append(np.full(len(rows), weight))
    return fit_logistic(pd.concat(terms), np.concatenate(above), np.concatenate(weights), 0.1)
