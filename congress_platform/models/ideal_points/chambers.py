"""Ideal points for every chamber and Congress, and all scores of a member side by side."""

from functools import partial

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import correlation
from congress_platform.tables.table import Inputs
from congress_platform.timeline.record import Record
from congress_platform.features.votes.ballots import CHAMBERS, read_ballots, voting_congresses
from congress_platform.models.ideal_points.estimator import fit_ideal_points

SMALLEST_MINORITY = 0.025
FEWEST_VOTES = 20


def contested(votes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The members and roll calls that say something about position."""
    yeas, nays = (votes > 0).sum(axis=0), (votes < 0).sum(axis=0)
    rolls = np.minimum(yeas, nays) >= np.maximum(SMALLEST_MINORITY * (yeas + nays), 1)
    return (votes[:, rolls] != 0).sum(axis=1) >= FEWEST_VOTES, rolls


def _of_congress(record: Record, congress: int) -> dict[str, pd.DataFrame]:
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
    return {"ideal_points": pd.concat(people), "roll_call_points": pd.concat(questions)} if people else {}


def ideal_points(inputs: Inputs) -> dict[str, pd.DataFrame]:
    return inputs.per_congress(voting_congresses(inputs.record), partial(_of_congress, inputs.record))


def member_scores(inputs: Inputs) -> dict[str, pd.DataFrame]:
    members = inputs.record.query(
        """select congress, chamber, legislator_id, arg_max_null(caucus, started_on) as caucus from legislator_terms
        where congress in (select congress from congresses union select congress from roll_calls) group by all"""
    )
    scores = members.merge(inputs.result("cosponsorship_scores"), how="left").merge(
        inputs.result("ideal_points"), how="left"
    )
    scores["has_enough_data"] = scores.has_enough_data.fillna(False).astype(bool)
    metrics = Metrics()
    for (congress, chamber), rows in scores.merge(inputs.record.query("from nominate_scores")).groupby(
        ["congress", "chamber"]
    ):
        for name, group in {
            "": rows,
            **{f"_{side.lower()}s": part for side, part in rows.groupby("caucus")},
        }.items():
            for model in ("ideology", "bill_spectrum", "binary_spectrum", "ideal_point"):
                found = correlation(
                    "correlation", group[model].to_numpy(float), group.nominate_dim1.to_numpy(float)
                )
                metrics.add("dw_nominate", model, f"{congress}:{chamber}{name}", found, group[model].count())
        party = (rows.caucus == "Republican").to_numpy(float)
        metrics.add(
            "dw_nominate",
            "party",
            f"{congress}:{chamber}",
            correlation("correlation", party, rows.nominate_dim1.to_numpy(float)),
            len(rows),
        )
    return {"member_scores": scores, "score_metrics": metrics.frame()}
