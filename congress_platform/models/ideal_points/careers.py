"""Ideal points on one scale across Congresses and chambers, at the posterior mode.

The model is that of `estimator`, with each member's point taking a small random step from one Congress to the next.
Those who served in several, or in both chambers, tie the scales together.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.special import expit

from congress_platform.features.votes.ballots import CHAMBERS, read_ballots, voting_congresses
from congress_platform.models.ideal_points.chambers import contested
from congress_platform.models.ideal_points.estimator import POINT_PRECISION, ROLL_CALL_PRECISION, newton_step
from congress_platform.timeline.record import Record

DRIFT = 0.03  # the deviation of a step, where that of all points is 1
ROUNDS = 12


@dataclass(frozen=True)
class Sitting:
    """One chamber in one Congress."""

    members: pd.DataFrame
    """With congress, chamber and legislator_id, and `lean`: 1 for a Republican and -1 for a Democrat."""
    votes: np.ndarray


def _steps(members: pd.DataFrame) -> sparse.csr_matrix:
    """The prior's precision: between a member's successive points, and on the first of them."""
    order = members.sort_values(["legislator_id", "congress", "chamber"])
    follows = order.legislator_id.duplicated().to_numpy()
    later, earlier = order.index[follows], order.index[np.flatnonzero(follows) - 1]
    apart = np.maximum(order.congress.diff().to_numpy()[follows], 1)
    each = sparse.identity(len(members), format="csr")
    moves, firsts = (
        sparse.diags(1 / (DRIFT * np.sqrt(apart))) @ (each[later] - each[earlier]),
        each[order.index[~follows]],
    )
    return sparse.csr_matrix(moves.T @ moves + POINT_PRECISION * firsts.T @ firsts)


def fit_careers(sittings: list[Sitting]) -> pd.DataFrame:
    """A `career_point` for each row of the sittings' members: mean 0, deviation 1, Republicans positive."""
    members = pd.concat([sitting.members for sitting in sittings], ignore_index=True)
    prior, points = _steps(members), members.lean.to_numpy(float)
    ends = np.cumsum([len(sitting.members) for sitting in sittings])[:-1]
    by_roll = [np.ascontiguousarray(sitting.votes.T) for sitting in sittings]
    rolls = [np.zeros((len(votes), 2)) for votes in by_roll]
    for done in range(ROUNDS):
        slopes, curvatures = [], []
        for n, (votes, own) in enumerate(zip(by_roll, np.split(points, ends), strict=True)):
            terms = np.column_stack([own, np.ones(len(own))])
            for _ in range(1 if done else 3):
                rolls[n] = newton_step(votes, rolls[n], terms, 0.0, ROLL_CALL_PRECISION)
            chance, cast, polarity = expit(rolls[n] @ terms.T), votes != 0, rolls[n][:, 0]
            slopes.append(polarity @ ((chance - (votes > 0)) * cast))
            curvatures.append(polarity**2 @ (chance * (1 - chance) * cast))
        hessian = sparse.csc_matrix(prior + sparse.diags(np.concatenate(curvatures)))
        points = points - np.clip(spsolve(hessian, np.concatenate(slopes) + prior @ points), -0.5, 0.5)
        centre, spread = points.mean(), points.std() or 1
        points = (points - centre) / spread
        rolls = [np.column_stack([own[:, 0] * spread, own[:, 1] + own[:, 0] * centre]) for own in rolls]
    return members.assign(career_point=points.round(4))


def career_points(record: Record) -> pd.DataFrame | None:
    sittings = []
    for congress in voting_congresses(record):
        for chamber in CHAMBERS:
            if ballots := read_ballots(record, congress, chamber):
                members, rolls = contested(ballots.votes)
                seated = {"legislator_id": ballots.members[members], "lean": ballots.lean[members]}
                if members.sum() >= 5:
                    rows = pd.DataFrame(seated).assign(congress=congress, chamber=chamber)
                    sittings.append(Sitting(rows, ballots.votes[np.ix_(members, rolls)]))
    return fit_careers(sittings) if sittings else None
