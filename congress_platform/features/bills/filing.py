"""Bills as they were filed: the input of every feature. A draft is a filing too."""

from dataclasses import dataclass

import pandas as pd

from congress_platform.features.votes.sponsors import signers
from congress_platform.timeline.record import Timeline

STAGE_PROGRESS = {
    "hearing": 1,
    "ordered_reported": 1,
    "reported": 2,
    "reached_floor": 2,
    "passed_house": 3,
    "passed_senate": 3,
    "enacted": 4,
}


@dataclass(frozen=True)
class Filing:
    """Bills of one Congress. Every frame has `bill_id`, and the day of introduction in `day`."""

    bills: pd.DataFrame
    referrals: pd.DataFrame
    signed: pd.DataFrame

    @property
    def congress(self) -> int:
        return int(self.bills.congress.iloc[0])


def introductions(timeline: Timeline, congress: int) -> pd.DataFrame:
    """Every real measure, in order of filing, to be asked about on its day of introduction."""
    return timeline.query(
        """select bill_id, congress, chamber, bill_type, number, introduced_on, introduced_on as day,
            sponsor_id, title, short_title,
            is_original_measure
        from bills where not is_reserved and congress = ?
            order by congress, introduced_on, bill_type, number""",
        congress,
    )


def referrals_of(timeline: Timeline, bills: pd.DataFrame) -> pd.DataFrame:
    asked = bills[["bill_id", "congress", "chamber", "day"]]
    return timeline.facts(
        "referrals", asked, ["bill_id", "chamber"], ["committee_id"], where="not is_subcommittee"
    )


def read_filing(timeline: Timeline, congress: int) -> Filing:
    bills = introductions(timeline, congress)
    return Filing(bills, referrals_of(timeline, bills), signers(timeline, bills[["bill_id", "day"]]))


def progress_by(timeline: Timeline, asked: pd.DataFrame) -> pd.Series:
    """How far each row's bill had got by its `day`, from 0 to 4."""
    stages = timeline.facts(
        "bill_stages",
        asked[["bill_id", "day"]].assign(row=asked.index),
        ["bill_id"],
        ["stage"],
        where="stage != 'introduced'",
    )
    return (
        stages.stage.map(STAGE_PROGRESS)
        .astype(float)
        .groupby(stages.row)
        .max()
        .reindex(asked.index)
        .fillna(0)
        .astype(float)
    )
