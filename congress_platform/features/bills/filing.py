"""Bills as they were filed: the input of every feature. A draft is a filing too."""

from dataclasses import dataclass

import pandas as pd

from congress_platform.timeline.record import Record
from congress_platform.features.votes.sponsors import signers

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


def introductions(record: Record, first: int = 0, last: int = 999) -> pd.DataFrame:
    """Every real measure, in order of filing, to be asked about on its day of introduction."""
    return record.query(
        """select bill_id, congress, chamber, bill_type, number, introduced_on, introduced_on as day,
            sponsor_id, title, short_title,
            is_original_measure
        from bills where not is_reserved and congress between ? and ?
            order by congress, introduced_on, bill_type, number""",
        first,
        last,
    )


def referrals_of(record: Record, bills: pd.DataFrame) -> pd.DataFrame:
    asked = bills[["bill_id", "congress", "chamber", "day"]]
    return record.facts(
        "referrals", asked, ["bill_id", "chamber"], ["committee_id"], where="not is_subcommittee"
    )


def read_filing(record: Record, congress: int) -> Filing:
    bills = introductions(record, congress, congress)
    return Filing(bills, referrals_of(record, bills), signers(record, bills[["bill_id", "day"]]))


def progress_by(record: Record, asked: pd.DataFrame) -> pd.Series:
    """How far each row's bill had got by its `day`, from 0 to 4."""
    stages = record.facts(
        "bill_stages",
        asked[["bill_id", "day"]].assign(row=asked.index),
        ["bill_id"],
        ["stage"],
        where="stage != 'introduced'",
    )
    return (
        stages.stage.map(STAGE_PROGRESS)
        .groupby(stages.row)
        .max()
        .reindex(asked.index)
        .fillna(0)
        .astype(float)
    )
