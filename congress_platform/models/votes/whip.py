"""Members' chances on votes that have not been held."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.special import expit

from congress_platform.features.votes.habits import HABITS
from congress_platform.features.votes.sponsors import signers
from congress_platform.features.votes.vote_features import vote_features
from congress_platform.timeline.record import Timeline

MARTS = ("bills", "cosponsorships", "legislator_terms", "bill_actions", "member_votes")
CATEGORIES = {"passage": "passage", "suspension": "passage-suspension", "cloture": "cloture"}
THRESHOLDS = {"passage": "1/2", "suspension": "2/3", "cloture": "3/5"}


def threshold(procedure: str, bill_type: str, title: str) -> str:
    amends_constitution = bill_type.endswith("jres") and "amendment to the constitution" in title.lower()
    return "2/3" if amends_constitution and procedure == "passage" else THRESHOLDS[procedure]


def whip_chances(
    timeline: Timeline,
    trees: str,
    precedents: pd.DataFrame,
    bill_ids: list[str],
    members: pd.DataFrame,
    procedure: str,
    log_odds: Callable[[str, np.ndarray], np.ndarray],
    sponsors_side: int = 0,
) -> np.ndarray:
    """Bills by members, for votes on the day after the data's last. `members` are one chamber's, from whip_members.

    With `sponsors_side`, the bills have as many signers as they do, but all of that party and none of them named.
    """
    day = members.as_of.iloc[0]
    asked = pd.DataFrame({"vote": range(len(bill_ids)), "bill_id": bill_ids, "day": day})
    votes = timeline.facts("bills", asked, ["bill_id"], ["congress", "bill_type", "introduced_on", "title"])
    votes = votes.assign(
        chamber=members.chamber.iloc[0],
        category=CATEGORIES[procedure],
        question="",
        voted_on=day + pd.Timedelta(days=1),
    )
    people = members[["legislator_id", "side", "in_majority"]].assign(
        **dict(zip(HABITS, np.stack(members.habits).T, strict=True))
    )
    signed = signers(timeline, asked)
    if sponsors_side:
        signed = signed.assign(
            legislator_id=signed.legislator_id.where(signed.side == sponsors_side), side=sponsors_side
        )
    features = vote_features(
        timeline,
        votes,
        votes[["vote"]].merge(people, how="cross"),
        precedents.sort_values("voted_on", kind="stable", ignore_index=True),
        signed,
    )
    return expit(log_odds(trees, features.to_numpy())).reshape(len(bill_ids), len(members))
