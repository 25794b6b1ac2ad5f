"""The committee that a name means."""

from typing import Any

import duckdb

from congress_platform.answers.lookup.choice import only
from congress_platform.answers.lookup.words import words_of
from congress_platform.core.errors import NotFound
from congress_platform.warehouse.tables import records


def find_committee(
    database: duckdb.DuckDBPyConnection, typed: str, chamber: str, congress: int
) -> dict[str, Any]:
    """Among the chamber's full committees that had bills in this Congress or the last."""
    rows = records(
        database,
        """select committee_id, committee_name from committees where chamber = $1 and parent_committee_id is null
        and committee_id in (select committee_id from referrals
            where split_part(bill_id, '-', 2)::int >= $2 - 1) order by 1""",
        chamber,
        congress,
    )
    wanted = set(words_of(typed)) - {"committee", "on", "the", "and"}
    found = [
        row
        for row in rows
        if typed.strip().upper() == row["committee_id"] or wanted <= set(words_of(row["committee_name"]))
    ]
    if not found:
        raise NotFound(
            f"No {chamber.title()} committee fits {typed!r}. There are: "
            f"{'; '.join(' '.join(row.values()) for row in rows)}."
        )
    only(typed, "committees", [" ".join(row.values()) for row in found])
    return found[0]
