"""Gingerich's three experiments with vote factors."""

import numpy as np
import pandas as pd

from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.vote_scores import clusters, vote_scores
from congress_platform.features.votes.factors import VoteList, read_vote_list
from congress_platform.features.votes.fold_in import FoldIn
from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Record

HIDDEN = 0.15
FEWEST_VOTES = 1000
WITHHELD = (0.5, 0.75, 0.9, 0.97)
PASSAGE = ("passage", "passage-suspension")


def _share(groups: np.ndarray, yea: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """For every vote, the share of yeas among the seen votes of its group."""
    size = groups.max() + 1
    return (
        (np.bincount(groups[seen], yea[seen], size) + 0.51) / (np.bincount(groups[seen], minlength=size) + 1)
    )[groups]


def _hide(
    cast: VoteList, share: float, losses: tuple[str, ...], split: str, metrics: Metrics
) -> pd.DataFrame:
    """Score the models on a random share of votes that they have not seen. Gives each member's accuracy."""
    hidden = np.random.default_rng(1).random(len(cast.yea)) < share
    chances = {
        f"factors_{loss}": cast.fit(~hidden, loss).predict_proba(cast.member[hidden], cast.roll[hidden])[:, 1]
        for loss in losses
    }
    chances["always_yea"] = np.ones(hidden.sum())
    chances["member_majority"] = _share(cast.member, cast.yea, ~hidden)[hidden]
    chances["party_majority"] = _share(3 * cast.roll + cast.side + 1, cast.yea, ~hidden)[hidden]
    bills, right = clusters(cast.rolls)[cast.roll[hidden]], []
    for model, chance in chances.items():
        metrics.add(
            "hidden_votes", model, split, vote_scores(cast.yea[hidden], chance, bills), int(hidden.sum())
        )
        by_member = (
            pd.Series((chance > 0.5) == cast.yea[hidden]).groupby(cast.member[hidden]).agg(["mean", "size"])
        )
        right.append(
            cast.members.iloc[by_member.index].assign(
                model=model, split=split, accuracy=by_member["mean"], rows=by_member["size"]
            )
        )
    return pd.concat(right)


def _sponsors_only(record: Record, cast: VoteList, split: str, metrics: Metrics) -> None:
    """Every vote on some bills is hidden; their votes on passage are then predicted from their sponsors."""
    bills, is_passage = (
        clusters(cast.rolls),
        (cast.rolls.category.isin(PASSAGE) & cast.rolls.bill_id.notna()).to_numpy(),
    )
    unseen = (np.random.default_rng(1).random(bills.max() + 1) < HIDDEN)[bills]
    if not (unseen & is_passage).any() or unseen.all():
        return
    model, asked = cast.fit(~unseen[cast.roll]), cast.rolls[unseen & is_passage]
    signed = signers(
        record, pd.DataFrame({"roll": asked.index, "bill_id": asked.bill_id, "day": asked.voted_on})
    )
    signed["member"] = pd.Index(cast.members.legislator_id).get_indexer(signed.legislator_id)
    chance, ruled = np.full((2, len(cast.yea)), np.nan)
    for (_, chamber), rolls in asked.groupby(["congress", "chamber"]):
        earlier = (
            (cast.rolls.chamber == chamber)
            & (cast.rolls.congress == rolls.congress.iloc[0])
            & is_passage
            & ~unseen
        )
        if not earlier.any():
            continue
        fold = FoldIn(model.members_, model.rolls_[earlier])
        for roll, names in signed[signed.roll.isin(rolls.index) & (signed.member >= 0)].groupby("roll"):
            others = np.flatnonzero(cast.roll == roll)
            in_chamber = names.member[names.member.isin(cast.member[others])].to_numpy()
            others = others[~np.isin(cast.member[others], in_chamber)]
            chance[others] = fold.chances(in_chamber)[cast.member[others]]
            ruled[others] = (cast.side[others] * names.side.sum() >= 0) | (
                cast.rolls.category[roll] == "passage-suspension"
            )
    scored = np.isfinite(chance)
    for name, values in {
        "factors_logistic": chance,
        "always_yea": np.ones(len(chance)),
        "party_rule": ruled,
    }.items():
        metrics.add(
            "sponsors_only",
            name,
            split,
            vote_scores(cast.yea[scored], values[scored], bills[cast.roll[scored]]),
            scored.sum(),
        )


def experiments(record: Record, congresses: list[int]) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The metrics, and each member's accuracy: on the last of the Congresses, and on all together."""
    last, metrics = congresses[-1], Metrics()
    one = read_vote_list(record, [last])
    if len(one.yea) < FEWEST_VOTES:
        return None
    members = [_hide(one, HIDDEN, ("logistic", "squared"), f"{last}:15%", metrics)]
    if len(congresses) > 1:
        together = read_vote_list(record, congresses)
        members.append(
            _hide(together, HIDDEN, ("logistic", "squared"), f"{congresses[0]}-{last}:15%", metrics)
        )
    for share in WITHHELD:
        _hide(one, share, ("logistic",), f"{last}:{share:.0%}", metrics)
    _sponsors_only(record, one, f"{last}:passage", metrics)
    return metrics.frame(), pd.concat(members)
