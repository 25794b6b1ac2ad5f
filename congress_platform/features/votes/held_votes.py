"""The votes that were held, as cases to learn from and to be scored on."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.measure_votes import OFFERS, in_order_of_date
from congress_platform.features.votes.precedents import read_stances
from congress_platform.features.votes.profiles import other_versions
from congress_platform.features.votes.roster import DAY, read_roster
from congress_platform.features.votes.vote_features import Background, Features, vote_features
from congress_platform.timeline.record import Timeline

SCORED = ("passage", "suspension", "cloture")
SAMPLED_BALLOTS = 60_000
NOTICE = pd.Timedelta(days=30)
SCHEDULING = ("rule_reported", "cloture_filed", "motion_to_proceed_made", "taken_up")


def held_cases(rolls: pd.DataFrame, profiles: pd.DataFrame) -> pd.DataFrame:
    """One Congress's `measure_votes`, as of the day before; for a bill voted on as it was filed, as of that day."""
    filed = rolls.bill_id.map(profiles.set_index("bill_id").introduced_on).astype(rolls.voted_on.dtype)
    is_offer = rolls.vote_kind.isin(OFFERS)
    cases = rolls.assign(bill_id=rolls.bill_id.where(~is_offer), day=rolls.voted_on - DAY)
    cases["day"] = cases.day.where(is_offer | (filed <= cases.day), rolls.voted_on)
    is_known = np.where(
        is_offer, rolls.offered_by.notna() | (rolls.vote_kind == "recommit"), filed <= rolls.voted_on
    )
    return in_order_of_date(cases[is_known])


def early_cases(
    timeline: Timeline, held: pd.DataFrame, profiles: pd.DataFrame, rolls: pd.DataFrame
) -> pd.DataFrame:
    """Measures that got a roll call after a version had gone without one, as of a month before they were scheduled.

    `carried_from` says whether that version was of the last Congress, or lay in the other chamber.
    """
    first = held.dropna(subset="bill_id").drop_duplicates(["bill_id", "chamber"])
    first = first[first.vote_kind.isin(SCORED) & ~first.resolves_differences & ~first.on_amendment]
    first = first.assign(case=range(len(first))).set_index("case", drop=False).rename_axis(None)
    where = f"event in {SCHEDULING}"
    events = timeline.facts("bill_events", first, ["bill_id", "chamber"], ["acted_on"], where=where)
    scheduled = events.groupby("case").acted_on.min().reindex(first.index).fillna(first.voted_on)
    bills = profiles.set_index("bill_id")
    filed = bills.introduced_on[first.bill_id].set_axis(first.index)
    first = first.assign(day=np.maximum(scheduled - NOTICE, filed))[filed < scheduled - DAY]

    own = first[["case", "day"]].assign(version_id=first.bill_id)
    versions = pd.concat([other_versions(first, profiles), own], ignore_index=True)
    earlier = rolls[["bill_id", "voted_on"]].groupby("bill_id").voted_on.min()
    voted_on = earlier.reindex(versions.version_id).set_axis(versions.index)
    version, case = bills.loc[versions.version_id].set_axis(versions.index), first.loc[versions.case]
    versions = versions.assign(
        had_vote=voted_on <= versions.day,
        congress=version.congress.to_numpy() == case.congress.to_numpy() - 1,
        chamber=(version.congress.to_numpy() == case.congress.to_numpy())
        & (version.chamber.to_numpy() != case.chamber.to_numpy()),
    )
    found = versions.groupby("case")[["had_vote", "congress", "chamber"]].any()
    found = found[~found.had_vote & (found.congress | found.chamber)]
    cases = first.loc[found.index].assign(carried_from=np.where(found.congress, "congress", "chamber"))
    return cases.assign(voted_on=cases.day + DAY, vote_kind="passage", on_proceeding=False).drop(
        columns="case"
    )


def with_outcomes(timeline: Timeline, cases: pd.DataFrame, background: Background) -> Features:
    """The features of held votes, each party's `support`, and the `yea` of each member who voted."""
    cases = cases.reset_index(drop=True)
    found = vote_features(timeline, cases, background)
    is_republican = found.measures.lead > 0
    outcomes = {}
    for name in ("support", "voters"):
        parties = cases[f"republican_{name}"], cases[f"democratic_{name}"]
        outcomes[f"lead_{name}"] = np.where(is_republican, *parties)
        outcomes[f"other_{name}"] = np.where(is_republican, *parties[::-1])
    # In the Senate, the minority can force a vote on some resolutions.
    is_privileged = (
        (cases.chamber == "senate") & (found.measures.bill_kind == 1) & (found.measures.lead_in_majority == 0)
    )
    is_forced = cases.vote_kind.isin([*OFFERS, "table"]) | (cases.vote_kind == "cloture") & cases.has_failed
    measures = found.measures.assign(
        **cases[["roll_call_id", "vote_kind"]], **outcomes, is_forced=is_forced | is_privileged
    )
    columns, members = pd.factorize(found.members.legislator_id)
    held = background.rolls[background.rolls.roll_call_id.isin(cases.roll_call_id)]
    ids, stances = read_stances(timeline, held, pd.Index(members))
    stance = stances[ids.get_indexer(cases.roll_call_id)[found.members.case], columns]
    ballots = found.members.assign(roll_call_id=cases.roll_call_id.array[found.members.case], yea=stance > 0)
    return Features(measures, ballots[stance != 0])


def ballot_sample(held: Features, congress: int) -> pd.DataFrame:
    """Whole parties, chosen at random from those that were divided on a vote."""
    ballots, measures = held.members, held.measures
    is_lead = (ballots.side > 0) == (measures.lead.to_numpy()[ballots.case] > 0)
    supports = measures.lead_support.to_numpy()[ballots.case], measures.other_support.to_numpy()[ballots.case]
    own, other = np.where(is_lead, *supports), np.where(is_lead, *supports[::-1])
    draws = np.random.default_rng(congress).random((len(measures), 2))
    # Amendments are many, and less like what is asked about; a representative's vote says less than a senator's.
    draws *= (np.where(measures.vote_kind.isin(OFFERS), 5, 1) * np.where(measures.in_senate > 0, 1, 2))[
        :, None
    ]
    rows = ballots.assign(own_support=own, other_support=other, draw=draws[ballots.case, is_lead.astype(int)])
    rows = rows[(own > 0.02) & (own < 0.98)]
    return rows[rows.draw.rank(method="min") <= SAMPLED_BALLOTS]


def congress_features(
    timeline: Timeline, congress: int, rolls: pd.DataFrame, profiles: pd.DataFrame
) -> tuple[pd.DataFrame | None, ...] | None:
    """Of the day before: by vote, by ballot, and the ballots to learn from. Of `early_cases`: by vote and by ballot."""
    held = held_cases(rolls[rolls.congress == congress], profiles)
    if held.bill_id.isna().all():
        return None
    early = early_cases(timeline, held, profiles, rolls)
    days = pd.Index(pd.concat([held.voted_on, early.voted_on]).unique())
    background = Background(profiles, rolls, read_roster(timeline, congress, days))
    found = with_outcomes(timeline, held, background)
    is_scored = found.measures.vote_kind.isin(SCORED).to_numpy()[found.members.case]
    tables = found.measures, found.members[is_scored], ballot_sample(found, congress)
    if early.empty:
        return *tables, None, None
    found = with_outcomes(timeline, early, background)
    return *tables, found.measures.assign(carried_from=early.carried_from.array), found.members
