"""Choosing the penalties on the second session, by the paper's four measures."""

from itertools import product

import numpy as np
import pandas as pd

from congress_platform.models.ideal_points.estimator import fit_ideal_points
from congress_platform.models.influence.game import Game, learn
from congress_platform.models.influence.senate import Senate, bill_polarities, by_subjects

WEIGHT_PENALTIES = (0.003, 0.00225, 0.00175, 0.0015, 0.00125)
POINT_PENALTIES = (0.0016, 0.0004, 0.0001)
MOST_EDGES = 1050
LEAST_CORRELATION = 0.8  # with the classical ideal points


def wrong_responses(senate: Senate, game: Game, subjects: pd.DataFrame) -> np.ndarray:
    """Second-session votes that are not a best response to the other senators' actual votes."""
    later = ~senate.first_session
    polarities = by_subjects(subjects, bill_polarities(senate, game), senate.rolls.bill_id[later])
    return (senate.votes[later] * game.pushes(senate.votes[later], polarities) < 0) & senate.cast[later]


def stable_share(senate: Senate, game: Game) -> float:
    """How many of the first session's roll calls are equilibria."""
    votes, cast = senate.training
    return float(((votes * game.pushes(votes, game.polarities) >= 0) | ~cast).all(axis=1).mean())


def select(senate: Senate, subjects: pd.DataFrame) -> tuple[Game, pd.DataFrame]:
    """The game with least error among those with few enough edges and sound ideal points; and the grid."""
    votes, cast = senate.training
    plain_points = fit_ideal_points((votes * cast).T, senate.lean).points[:, 0]
    games: list[Game] = []
    rows = []
    for point_penalty, weight_penalty in product(POINT_PENALTIES, WEIGHT_PENALTIES):
        start = None if weight_penalty == WEIGHT_PENALTIES[0] else games[-1]
        games.append(
            game := learn(
                votes, cast, senate.anchors, (weight_penalty, point_penalty), start, sides=senate.centred_on
            )
        )
        error = wrong_responses(senate, game, subjects).sum() / senate.cast[~senate.first_session].sum()
        distance = np.linalg.norm((game.points - game.points.mean()) / game.points.std() - plain_points)
        rows.append((weight_penalty, point_penalty, game.edges, stable_share(senate, game), error, distance))
    grid = pd.DataFrame(
        rows, columns="weight_penalty point_penalty edges stable_share response_error point_distance".split()
    )
    # A heavy penalty wipes the ideal points out, and what is left is the plain game.
    furthest = max(np.sqrt(2 * len(plain_points) * (1 - LEAST_CORRELATION)), grid.point_distance.min())
    allowed = grid[grid.point_distance <= furthest]
    allowed = allowed[allowed.edges <= max(MOST_EDGES, allowed.edges.min())]
    return games[allowed.response_error.idxmin()], grid.assign(
        is_chosen=grid.index == allowed.response_error.idxmin()
    )
