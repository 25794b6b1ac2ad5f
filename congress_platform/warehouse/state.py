"""What is loaded, for `congress status` and the report."""

from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from congress_platform.core.congresses import BILL_TYPES, CITATIONS, ordinal, spans
from congress_platform.core.home import Home
from congress_platform.sources.loads import Load, all_loads

FIRST_MONTHS = 90  # days in which every type of measure is filed
CONGRESSES = f"""
    select congress, complete_through, is_open,
        (select count(*) from bills where bills.congress = congresses.congress) as bills,
        (select count(*) from bill_texts where bill_texts.congress = congresses.congress) as texts,
        (select count(*) from roll_calls where roll_calls.congress = congresses.congress) as roll_calls,
        (select count(distinct committee_id[1]) = 2 from committee_seats
            where committee_seats.congress = congresses.congress and committee_id[1] != 'J') as has_roster,
        (select count(p_survive + p_enact) from bill_forecasts
            where bill_forecasts.congress = congresses.congress) as forecasts,
        (select string_agg(kind, ' ' order by place)
            from unnest({list(BILL_TYPES)}) with ordinality as kinds(kind, place)
            where congress in (select congress from bills) and complete_through >= started_on + {FIRST_MONTHS}
                and kind in (select bill_type from bills)
                and kind not in (select bill_type from bills where bills.congress = congresses.congress)) as lacks
    from congresses order by congress
"""


def set_aside(home: Home) -> pa.Table:
    """Every record that a parser could not read."""
    return pa.concat_tables(
        pq.ParquetFile(home.raw / load.source / load.partition / "set_aside.parquet")
        .read()
        .add_column(0, "source", pa.repeat(load.source, load.rows["set_aside"]))
        for load in all_loads(home.raw)
    )


def source_states(home: Home) -> list[dict[str, Any]]:
    loads = all_loads(home.raw)
    return [
        _source(name, [load for load in loads if load.source == name])
        for name in dict.fromkeys(load.source for load in loads)
    ]


def _source(name: str, loads: list[Load]) -> dict[str, Any]:
    def listed(absent: bool) -> str:
        keys = [load.partition for load in loads if load.absent == absent]
        return (
            spans(map(int, keys), step=2 if name == "fec" else 1) if all(map(str.isdecimal, keys)) else "all"
        )

    return {
        "source": name,
        "loaded": listed(absent=False),
        "absent": listed(absent=True),
        "rows": sum(load.total_rows for load in loads),
        "set_aside": sum(load.rows["set_aside"] for load in loads),
        "parsed_on": max(load.loaded_at for load in loads)[:10],
    }


def notes(congresses: list[dict[str, Any]]) -> list[str]:
    """What a reader of the forecasts must know."""
    found = []
    for row in congresses:
        name = f"The {ordinal(row['congress'])} Congress"
        if row["is_open"] and not row["bills"]:
            found.append(f"{name} has no bills yet.")
        elif row["is_open"] and not row["has_roster"]:
            found.append(f"{name} has no committee roster yet: its forecasts are provisional.")
        if row["is_open"] and row["bills"] and row is congresses[0]:
            found.append(
                f"{name} cannot be forecast without an earlier Congress that has ended: widen --congresses."
            )
    for lacks in dict.fromkeys(row["lacks"] for row in congresses if row["lacks"]):
        which = [row["congress"] for row in congresses if row["lacks"] == lacks]
        found.append(
            f"The files of Congress{'es' * (len(which) > 1)} {spans(which)} have no "
            f"{', '.join(CITATIONS[kind] for kind in lacks.split())}: models learn those from the Congresses that do."
        )
    return found
