"""Chances as of the data's last day."""

import pandas as pd

from congress_platform.congresses import LAWMAKING_TYPES
from congress_platform.results.step import Inputs


def forecast(inputs: Inputs) -> pd.DataFrame:
    bills = inputs.record.query(
        """select bill_id, complete_through as as_of, survived_committee, enacted, is_final
        from bill_outcomes join congresses using (congress)
        where is_open or congress = (select max(congress) from bill_outcomes)"""
    ).merge(inputs.result("bill_metadata"))
    best = inputs.result("bill_backtests").query("model == 'best'").set_index("bill_id")
    survive, enact = (
        bills.bill_id.map(best.probability[best.target == name]) for name in ("survived_committee", "enacted")
    )
    survive = survive.mask(bills.is_final, 0.0).mask(bills.survived_committee | bills.enacted, 1.0)
    enact = enact.mask(bills.is_final | ~bills.bill_type.isin(LAWMAKING_TYPES), 0.0).mask(bills.enacted, 1.0)
    return bills.assign(
        p_survive=survive, p_enact=enact.clip(upper=survive), is_provisional=~bills.has_roster
    )
