"""A Senate's roll calls on bills, in the form that the game takes, and the polarity of ones it has not seen."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from congress_platform.core.congresses import first_day
from congress_platform.features.votes.ballots import DECISIVE, read_ballots
from congress_platform.features.votes.sponsors import signers
from congress_platform.models.ideal_points.estimator import fit_ideal_points
from congress_platform.models.influence.game import ANCHOR, Game
from congress_platform.timeline.record import Record

MARTS = ("roll_calls", "member_votes", "legislator_terms", "bills", "cosponsorships", "bill_subjects")
PAPER_CONGRESS = 114
PAPER_ANCHORS = {
    "W000817": -ANCHOR,
    "S000033": -ANCHOR,
    "C001098": ANCHOR,
    "S000320": ANCHOR,
}  # Warren, Sanders, Cruz, Shelby
FEWEST_ROLL_CALLS = 30
LEAST_PRESENCE = 0.25


@dataclass(frozen=True)
class Senate:
    """Arrays are roll calls by senators. A senator who did not vote enters as most of their party did."""

    senators: pd.Index
    lean: np.ndarray
    rolls: pd.DataFrame
    votes: np.ndarray
    cast: np.ndarray
    party_line: np.ndarray
    first_session: np.ndarray
    anchors: np.ndarray
    centred_on: np.ndarray | None
    """The sides that hold the scale's centre. The paper's own Senate has its anchors alone, as in the paper."""

    @property
    def training(self) -> tuple[np.ndarray, np.ndarray]:
        return self.votes[self.first_session], self.cast[self.first_session]


def read_senate(record: Record, congress: int) -> Senate | None:
    """The players are the senators who cast at least a quarter of the first session's votes."""
    if (ballots := read_ballots(record, congress, "senate")) is None:
        return None
    on_bills = (ballots.rolls.bill_id.notna() & (ballots.votes != 0).any(axis=0)).to_numpy()
    rolls = ballots.rolls[on_bills].reset_index(drop=True)
    first_session = rolls.roll_call_id.str.endswith(str(first_day(congress).year)).to_numpy(bool)
    cast = ballots.votes[:, on_bills]
    present = (cast[:, first_session] != 0).sum(axis=1) >= LEAST_PRESENCE * first_session.sum()
    if first_session.sum() < FEWEST_ROLL_CALLS or present.sum() < 5:
        return None
    # Before a senator arrives, the side is the one they later took.
    sides = np.where(ballots.sides == 0, ballots.lean[:, None], ballots.sides)
    party_line = replace(ballots, sides=sides).party_line()[np.ix_(present, on_bills)]
    senators, lean, cast = ballots.members[present], ballots.lean[present], cast[present]
    anchors = np.array([PAPER_ANCHORS.get(senator, 0.0) for senator in senators])
    is_papers = congress == PAPER_CONGRESS and np.count_nonzero(anchors) == len(PAPER_ANCHORS)
    if not is_papers:
        order = fit_ideal_points(cast[:, first_session], lean).points[:, 0].argsort()
        anchors = np.zeros(len(senators))
        anchors[order[:2]], anchors[order[-2:]] = -ANCHOR, ANCHOR
    return Senate(
        senators,
        lean,
        rolls,
        np.where(cast != 0, cast, party_line).T.astype(float),
        cast.T != 0,
        party_line.T,
        first_session,
        anchors,
        None if is_papers else lean,
    )


def bill_polarities(senate: Senate, game: Game) -> pd.Series:
    """For each bill seen: the mean over its passage and cloture votes or, with none, over all its votes."""
    seen = senate.rolls[senate.first_session].assign(polarity=game.polarities)
    return (
        seen[seen.category.isin(DECISIVE)]
        .groupby("bill_id")
        .polarity.mean()
        .combine_first(seen.groupby("bill_id").polarity.mean())
    )


def by_subjects(subjects: pd.DataFrame, seen: pd.Series, bills: pd.Series) -> np.ndarray:
    """The paper's way: the polarity of the seen bill whose subject codes are nearest."""
    codes = {bill: set(rows) for bill, rows in subjects.groupby("bill_id").subject}
    nearest = {
        bill: bill
        if bill in seen
        else min(seen.index, key=lambda other: len(codes.get(bill, set()) ^ codes.get(other, set())))
        for bill in set(bills)
    }
    return seen[bills.map(nearest)].to_numpy()


def sponsor_leans(record: Record, rolls: pd.DataFrame) -> np.ndarray:
    """From -1 to 1: how Republican each bill's signers were the day before."""
    signed = signers(
        record,
        pd.DataFrame(
            {"row": rolls.index, "bill_id": rolls.bill_id, "day": rolls.voted_on - pd.Timedelta(days=1)}
        ),
    )
    return signed.groupby("row").side.mean().reindex(rolls.index, fill_value=0).to_numpy(float)


def by_sponsors(senate: Senate, game: Game, leans: np.ndarray) -> np.ndarray:
    """For every roll call: from the first session's polarities against the sponsors' lean, by kind of vote."""
    decisive = senate.rolls.category.isin(DECISIVE).to_numpy(float)
    terms = np.column_stack([decisive, decisive * leans, 1 - decisive, (1 - decisive) * leans])
    seen = terms[senate.first_session]
    return terms @ np.linalg.solve(seen.T @ seen + np.eye(4), seen.T @ game.polarities)


def polarity_scale(senate: Senate, game: Game) -> float:
    """The polarity that goes with all Republicans for and all Democrats against, from the first session."""
    votes = senate.training[0]
    gap = sum(
        side * (votes[:, senate.lean == side] > 0).sum(axis=1) / max((senate.lean == side).sum(), 1)
        for side in (1, -1)
    )
    return float(gap @ game.polarities / max(np.dot(gap, gap), 1e-9))
