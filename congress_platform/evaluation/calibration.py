"""Whether the chances on later days add up to what happened, by stage and by time left."""

import numpy as np
import pandas as pd

from congress_platform.features.progress.stages import AGREED, STAGES

TIME_LEFT = {
    "1 to 7 days": 7,
    "8 to 60 days": 60,
    "61 to 180 days": 180,
    "181 to 365 days": 365,
    "over a year": np.inf,
}


def calibration(chances: pd.DataFrame, outcomes: pd.DataFrame) -> pd.DataFrame | None:
    """For bills and joint resolutions, and outcomes not yet reached. By time left, only those not yet agreed."""
    rows = chances[chances.bill_id.str.match(r"(hr|s|[hs]jres)\d")].merge(outcomes[outcomes.enacted.notna()])
    if rows.empty:
        return None
    is_senate = rows.bill_id.str.startswith("s")
    targets = {
        "survived_committee": (rows.p_survive, rows.survived_committee),
        "passed_house": (rows.p_pass_house, rows.passed_both.where(is_senate, rows.passed_origin)),
        "passed_senate": (rows.p_pass_senate, rows.passed_origin.where(is_senate, rows.passed_both)),
        "enacted": (rows.p_enact, rows.enacted),
    }
    time_left = pd.cut(rows.time_left, [0, *TIME_LEFT.values()], labels=list(TIME_LEFT)).astype("str")
    factors = {"stage": rows.stage, "time_left": time_left.where(rows.stage.isin(STAGES[:AGREED]))}
    return pd.concat(
        pd.DataFrame({"band": band, "expected": chance, "successes": outcome.astype(int), "rows": 1})[
            chance < 1
        ]
        .groupby("band", as_index=False)
        .sum()
        .assign(target=target, factor=factor)
        for target, (chance, outcome) in targets.items()
        for factor, band in factors.items()
    )
