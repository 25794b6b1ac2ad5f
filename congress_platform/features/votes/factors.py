"""Each Congress's members and roll calls as vectors."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from congress_platform.features.votes.ballots import CHAMBERS, read_ballots, voting_congresses
from congress_platform.features.votes.factorisation import VoteFactors
from congress_platform.timeline.record import Timeline


@dataclass(frozen=True)
class VoteList:
    """Votes of both chambers, one entry each. Members and roll calls go by their place in the two frames."""

    members: pd.DataFrame
    rolls: pd.DataFrame
    member: np.ndarray
    roll: np.ndarray
    yea: np.ndarray
    side: np.ndarray

    def fit(self, seen: np.ndarray | slice, loss: str = "logistic") -> VoteFactors:
        fixed = self.members[["side", "is_woman"]].to_numpy(float)
        return VoteFactors(loss).fit(
            self.member[seen], self.roll[seen], self.yea[seen], fixed, len(self.rolls)
        )


def read_vote_list(timeline: Timeline, congresses: list[int]) -> VoteList:
    blocks = [
        ballots
        for congress in congresses
        for chamber in CHAMBERS
        if (ballots := read_ballots(timeline, congress, chamber))
    ]
    sides = pd.concat(pd.Series(ballots.lean, ballots.members) for ballots in blocks).groupby(level=0).last()
    women = timeline.query("select legislator_id from legislators where gender = 'F'").legislator_id
    members = pd.DataFrame(
        {"legislator_id": sides.index, "side": sides.to_numpy(), "is_woman": sides.index.isin(women)}
    )
    entries, offset = [], 0
    for ballots in blocks:
        at = np.nonzero(ballots.votes)
        entries.append(
            (
                sides.index.get_indexer(ballots.members)[at[0]],
                at[1] + offset,
                ballots.votes[at] > 0,
                ballots.sides[at],
            )
        )
        offset += len(ballots.rolls)
    rolls = pd.concat([ballots.rolls for ballots in blocks], ignore_index=True)
    return VoteList(members, rolls, *map(np.concatenate, zip(*entries, strict=True)))


def vote_factors(timeline: Timeline, congress: int) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The members' vectors, and the roll calls'."""
    if congress not in voting_congresses(timeline):
        return None
    votes = read_vote_list(timeline, [congress])
    model = votes.fit(slice(None))
    return (
        votes.members.assign(factors=list(model.members_.astype(float))),
        votes.rolls.assign(factors=list(model.rolls_.astype(float))).iloc[np.unique(votes.roll)],
    )
