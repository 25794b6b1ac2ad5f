"""How far the Congress's bills with nearly the same title had got by a day."""

import pandas as pd

from congress_platform.core.congresses import NEARLY_THE_SAME
from congress_platform.features.progress.stages import STAGES
from congress_platform.timeline.record import Timeline

NUMBERS = {name: n for n, name in enumerate([*STAGES, "enacted"])}
NUMBERS |= dict.fromkeys(("reported", "reached_floor"), NUMBERS["out_of_committee"])
FURTHEST = f"""greatest(
    max(case stage {" ".join(f"when '{name}' then {n}" for name, n in NUMBERS.items())} end),
    case count(*) filter (stage in ('passed_house', 'passed_senate'))
        when 1 then {NUMBERS["passed_origin"]} when 2 then {NUMBERS["passed_both"]} end)"""


def companion_stages(timeline: Timeline, asked: pd.DataFrame, companions: pd.DataFrame) -> pd.DataFrame:
    """For each `row` (bill_id, day), its `companions` that had been filed by then, with their `stage_number`."""
    pairs = asked[["bill_id", "day"]].reset_index(names="row").merge(companions)
    pairs = pairs[pairs.known_on <= pairs.day]
    others = pairs[["day"]].assign(bill_id=pairs.companion_id)
    return pairs.assign(
        stage_number=timeline.totals("bill_stages", others, ["bill_id"], {"stage": FURTHEST}).stage,
        is_across=pairs.bill_id.str[0] != pairs.companion_id.str[0],
    )


def companion_features(timeline: Timeline, progress: pd.DataFrame, companions: pd.DataFrame) -> pd.DataFrame:
    pairs = companion_stages(timeline, progress, companions)
    is_near = pairs.similarity >= NEARLY_THE_SAME
    companion, cousin, rival = (
        pairs[chosen].groupby("row").stage_number
        for chosen in (pairs.is_across & is_near, pairs.is_across, ~pairs.is_across & is_near)
    )
    found = {
        "companion_stage": companion.max(),
        "companion_lead": companion.max() - progress.stage_number,
        "cousin_stage": cousin.max(),
        "rival_stage": rival.max(),
        "rival_count": rival.size().reindex(progress.index, fill_value=0),
    }
    return pd.DataFrame(found, progress.index).astype(float)
