"""Each Congress's bills, predicted at introduction by models that saw earlier Congresses only."""

import pandas as pd

from congress_platform import progress
from congress_platform.bills.yano import YanoMetadata
from congress_platform.congresses import LAWMAKING_TYPES
from congress_platform.results.step import Inputs

TARGETS = ("survived_committee", "enacted")
FAMILIES = {"hr": "hr", "s": "s", "hjres": "joint", "sjres": "joint"}
FEWEST_ROWS = 200


def backtest(inputs: Inputs) -> pd.DataFrame:
    bills = inputs.result("bill_metadata")
    bills["family"] = bills.bill_type.map(FAMILIES).fillna("resolution")
    parts = []
    congresses = sorted(bills.congress.unique())
    for done, congress in enumerate(congresses, 1):
        past = bills.merge(inputs.record.training_outcomes(int(congress)))
        for target in TARGETS:
            known, asked = past[past[target].notna()], bills[bills.congress == congress]
            if target == "enacted":
                known, asked = (rows[rows.bill_type.isin(LAWMAKING_TYPES)] for rows in (known, asked))
            if len(known) < 3:
                continue
            for family, rows in asked.groupby("family"):
                train = (
                    known[known.family == family] if (known.family == family).sum() >= FEWEST_ROWS else known
                )
                outcome = train[target].to_numpy(bool)
                chance = YanoMetadata(inputs.memo).fit(train, outcome).predict_proba(rows)[:, 1]
                for model, values in {
                    "base_rate": outcome.mean(),
                    "yano_metadata": chance,
                    "best": chance,
                }.items():
                    parts.append(rows[["bill_id"]].assign(target=target, model=model, probability=values))
        progress.report(f"Congress {congress}", done, len(congresses))
    return pd.concat(parts) if parts else pd.DataFrame()
