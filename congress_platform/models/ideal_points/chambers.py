"""Ideal points for both chambers of a Congress."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.ballots import CHAMBERS, read_ballots
from congress_platform.models.ideal_points.estimator import fit_ideal_points
from congress_platform.timeline.record import Record

SMALLEST_MINORITY = 0.025
FEWEST_VOTES = 20


def contested(votes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The members and roll calls that say something about position."""
    yeas, nays = (votes > 0).sum(axis=0), (votes < 0).sum(axis=0)
    rolls = np.minimum(yeas, nays) >= np.maximum(SMALLEST_MINORITY * (yeas + nays), 1)
    return (votes[:, rolls] != 0).sum(axis=1) >= FEWEST_VOTES, rolls


def ideal_points(record: Record, congress: int) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The members' points, and the roll calls' parameters."""
    people, questions = [], []
    for chamber in CHAMBERS:
        if (ballots := read_ballots(record, congress, chamber)) is None:
            continue
        members, rolls = contested(ballots.votes)
        if members.sum() < 5:
            continue
        votes = ballots.votes[np.ix_(members, rolls)]
        line = fit_ideal_points(votes, ballots.lean[members])
        plane = fit_ideal_points(votes, line.points[:, 0], dimensions=2)
        estimates = np.hstack([line.points, line.errors, plane.points, plane.errors])
        columns = (
            "ideal_point ideal_point_se ideal_point_x ideal_point_y ideal_point_x_se ideal_point_y_se".split()
        )
        people.append(
            pd.DataFrame(estimates, columns=columns).assign(
                congress=congress, chamber=chamber, legislator_id=ballots.members[members]
            )
        )
        questions.append(
            ballots.rolls.loc[rolls, ["roll_call_id"]].assign(
                polarity=line.polarity[:, 0], popularity=line.popularity
            )
        )
    return (pd.concat(people), pd.concat(questions)) if people else None
