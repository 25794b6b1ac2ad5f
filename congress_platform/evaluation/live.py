"""The live record: how the forecasts in the ledger came out."""

from collections.abc import Sequence

import pandas as pd

from congress_platform.core.congresses import LAWMAKING_TYPES
from congress_platform.core.database import memory_database, parquet_sql
from congress_platform.evaluation.metrics import Metrics
from congress_platform.evaluation.scores import score
from congress_platform.features.progress.stages import STAGES
from congress_platform.models.bills.stage_rates import stage_base_rates
from congress_platform.timeline.record import Record
from congress_platform.warehouse.ledger import Entry

RANKING = ("auc", "average_precision")
OUTCOMES = """
    with outcomes as (
        select bill_id, congress, 'survived_committee' as target, least(survived_committee_on, final_on) as decided_on,
            survived_committee as succeeded
        from bill_outcomes
        union all
        select bill_id, congress, 'enacted', final_on, enacted from bill_outcomes
    )
    select bill_id, target, decided_on, has_ended, coalesce(decided_on <= complete_through, false) as is_decided,
        succeeded and is_decided as outcome
    from outcomes join congresses using (congress)
"""


def forecasts_to_score(said: Sequence[Entry]) -> pd.DataFrame:
    """Each bill's first published forecast, and all the forecasts of the first day published in each half-year."""
    halves = {(entry.day.year, entry.day.month > 6): entry.path for entry in reversed(said)}
    columns = "bill_id, as_of, stage, p_survive, p_enact"
    with memory_database() as database:
        return (
            database.sql(
                f"""select distinct on (bill_id) 'first_said' as split, {columns}
            from {parquet_sql(entry.path for entry in said)} where p_survive + p_enact is not null
            order by bill_id, as_of"""
            )
            .union(database.sql(f"select as_of::text, {columns} from {parquet_sql(halves.values())}"))
            .order("split, bill_id")
            .df()
        )


def cases(
    forecasts: pd.DataFrame, record: Record, metadata: pd.DataFrame, stage_rates: pd.DataFrame
) -> pd.DataFrame:
    """A row per forecast and target that was undecided on its day, with the base rate of its stage and its outcome."""
    bills = metadata.loc[metadata.bill_type.isin(LAWMAKING_TYPES), ["bill_id", "introduced_on"]]
    rows = forecasts.dropna().merge(bills)
    rates = stage_base_rates(
        stage_rates,
        rows.assign(
            stage_number=rows.stage.map({name: n for n, name in enumerate(STAGES)}).fillna(len(STAGES) - 1),
            age=(rows.as_of - rows.introduced_on).dt.days,
            measure_kind=0,
            is_law=False,
            is_final=False,
        ),
    )
    found = pd.concat(
        [
            rows.assign(target="survived_committee", published=rows.p_survive, stage_base_rate=rates[:, 0]),
            rows.assign(target="enacted", published=rows.p_enact, stage_base_rate=rates[:, 1]),
        ]
    ).merge(record.query(OUTCOMES))
    return found[~(found.decided_on <= found.as_of)]


def score_live(congress: int, found: pd.DataFrame) -> pd.DataFrame:
    """While a Congress sits, only successes are decided: a bill fails when it ends.

    Until then the undecided count as "not yet", and only the ranking is scored, beside the counts so far.
    """
    metrics = Metrics()
    for (target, split, has_ended), group in found.groupby(["target", "split", "has_ended"]):
        if not group.is_decided.any():
            continue
        rows = group[group.is_decided] if has_ended else group
        for model in ("published", "stage_base_rate"):
            labels = (f"live_{target}", model, f"{congress}:{split}{'' if has_ended else '_so_far'}")
            scores = score(rows.outcome.to_numpy(bool), rows[model].to_numpy())
            metrics.add(*labels, [row for row in scores if has_ended or row[0] in RANKING], len(rows))
            metrics.count(
                *labels,
                len(rows),
                decided=rows.is_decided.sum(),
                succeeded=rows.outcome.sum(),
                expected_in_all=rows[model].sum(),
            )
    return metrics.frame()
