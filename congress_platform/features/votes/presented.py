"""Bills that reached the President, and how the President's party had voted on them."""

import numpy as np
import pandas as pd

from congress_platform.features.votes.issues import party_issues
from congress_platform.features.votes.measure_votes import PASSAGE
from congress_platform.features.votes.proceedings import executive_side
from congress_platform.timeline.record import Record


def is_oppositions_issue(titles: pd.Series, president: np.ndarray) -> np.ndarray:
    """Whether each title is a position of the party that the President's opposes. `president` is a side."""
    return party_issues(titles, -president).notna().to_numpy()


def presented_bills(record: Record, rolls: pd.DataFrame) -> pd.DataFrame:
    """Those that had a roll call on passage, and were signed or vetoed. `rolls` are in order of date."""
    bills = record.query(
        """select bill_id, title, min(reached_on) filter (stage = 'presented') as day,
            bool_or(stage = 'vetoed') as vetoed
        from bill_stages join bills using (bill_id)
        group by 1, 2 having day is not null and bool_or(stage in ('vetoed', 'enacted'))"""
    )
    votes = bills.merge(rolls[rolls.vote_kind.isin(PASSAGE)].drop(columns="congress"))
    votes = votes[votes.voted_on <= votes.day].sort_values("voted_on", kind="stable")
    votes = votes.drop_duplicates("bill_id", keep="last")
    side = executive_side(record, "president", votes.day)
    support = np.where(side > 0, votes.republican_support, votes.democratic_support)
    on_issue = is_oppositions_issue(votes.title, np.asarray(side))
    return votes.assign(presidents_party_support=support, on_party_issue=on_issue.astype(float))[side != 0]
