"""Whip counts for the open bills likeliest to come to a vote."""

import numpy as np
import pandas as pd

from congress_platform.models.trees import log_odds
from congress_platform.models.votes.tally import Copula, count, needed
from congress_platform.models.votes.whip import threshold, whip_chances
from congress_platform.timeline.record import Record

BILLS_PER_CHAMBER = 400
IN_PLAY = 5
USUAL_PROCEDURE = {"house": "passage", "senate": "cloture"}


def count_likeliest(
    record: Record,
    forecasts: pd.DataFrame,
    seated: pd.DataFrame,
    trees: str,
    precedents: pd.DataFrame,
    copulas: pd.DataFrame,
) -> pd.DataFrame:
    bills = record.query(
        """select bill_id, bill_type, title, if(passed_origin = (chamber = 'house'), 'senate', 'house') as next_chamber
        from bills join bill_outcomes using (bill_id) where can_become_law and not is_final"""
    ).merge(forecasts)
    bills = bills[~bills.stage.isin(["agreed_by_both", "presented", "vetoed"])].sort_values(
        ["p_enact", "bill_id"], ascending=False
    )
    names = (
        record.query("select legislator_id, full_name from legislators").set_index("legislator_id").full_name
    )
    rows = []
    for (congress, chamber), members in seated.groupby(["congress", "chamber"]):
        asked, procedure = (
            bills[(bills.congress == congress) & (bills.next_chamber == chamber)].head(BILLS_PER_CHAMBER),
            USUAL_PROCEDURE[chamber],
        )
        if asked.empty:
            continue
        fit = copulas.set_index("procedure").loc[procedure]
        for bill, chances in zip(
            asked.itertuples(),
            whip_chances(record, trees, precedents, asked.bill_id.tolist(), members, procedure, log_odds),
            strict=True,
        ):
            result = count(Copula(fit.cohesion, fit.kinship), chances, members.side.to_numpy() > 0)
            enough = needed(threshold(procedure, bill.bill_type, str(bill.title)), len(members))
            closest = members.legislator_id.iloc[np.argsort(np.abs(chances - 0.5), kind="stable")[:IN_PLAY]]
            rows.append(
                (
                    bill.bill_id,
                    chamber,
                    procedure,
                    chances.sum(),
                    *result.interval(),
                    enough,
                    result.chance_of(enough),
                    ", ".join(names[closest]),
                )
            )
    return pd.DataFrame(
        rows,
        columns="bill_id chamber procedure expected_yeas fewest_yeas most_yeas yeas_needed p_pass in_play".split(),
    )
