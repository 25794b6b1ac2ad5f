"""Yano's proxy votes: how the committee would vote, if each member voted as on a past bill drawn by its likeness."""

import numpy as np
import pandas as pd

from congress_platform.features.bills.filing import referrals_of
from congress_platform.features.text.similarity import Weighting
from congress_platform.features.votes.ballots import read_ballots
from congress_platform.timeline.record import Timeline

PAST_CONGRESSES = 2


def expected_yeas(similarity: np.ndarray, votes: np.ndarray) -> np.ndarray:
    """Bills by members. A past bill is drawn in proportion to exp(similarity), among those the member voted on."""
    weights = np.exp(similarity)
    with np.errstate(invalid="ignore"):
        return weights @ (votes > 0).T / (weights @ (votes != 0).T)


def proxy_indicators(timeline: Timeline, bills: pd.DataFrame, past: pd.DataFrame) -> list[pd.Series]:
    """Binned yeas, nays and their ratio, for the chair, the majority and the whole committee."""
    congress, blocks = int(bills.congress.iloc[0]), []
    for number in range(congress - PAST_CONGRESSES, congress):
        if ballots := read_ballots(timeline, number, "house"):
            rolls = ballots.rolls[
                ballots.rolls.category.isin(["passage", "passage-suspension"])
                & ballots.rolls.bill_id.isin(past.bill_id)
            ]
            rolls = rolls.drop_duplicates("bill_id", keep="last")
            blocks.append(pd.DataFrame(ballots.votes[:, rolls.index], ballots.members, rolls.bill_id))
    votes = pd.concat(blocks, axis=1).fillna(0) if blocks else pd.DataFrame()
    if votes.empty:
        return []
    asked, voted = Weighting(past.terms_found).vectors(
        bills.terms_found, past.set_index("bill_id").terms_found[votes.columns]
    )
    yeas = expected_yeas((asked @ voted.T).toarray(), votes.to_numpy())
    seats = timeline.facts(
        "committee_seats",
        referrals_of(timeline, bills),
        ["congress", "committee_id"],
        ["legislator_id", "is_chair", "in_majority"],
        in_force=True,
    )
    seats = seats[seats.legislator_id.isin(votes.index)]
    seats = seats.assign(row=pd.Index(bills.bill_id).get_indexer(seats.bill_id))
    seats["yea"] = yeas[seats.row, votes.index.get_indexer(seats.legislator_id)]
    found = []
    for name, voters in {
        "chair": seats[seats.is_chair],
        "majority": seats[seats.in_majority.fillna(False).astype(bool)],
        "committee": seats,
    }.items():
        tally = voters.groupby("row").yea.agg(["sum", "count"]).query("count > 0").round(6)
        step = 0.05 if name == "chair" else 2
        binned = {
            "yeas": tally["sum"] // step,
            "nays": (tally["count"] - tally["sum"]) // step,
            "ratio": tally["sum"] / tally["count"] // 0.025,
        }
        found += [
            (f"proxy:{name}_{kind}_bin" + bins.astype(int).astype("str"))
            .reindex(range(len(bills)))
            .set_axis(bills.index)
            for kind, bins in binned.items()
        ]
    return found
