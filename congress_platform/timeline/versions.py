"""Hashes of a table's rows by Congress, so that a change to one Congress leaves the earlier ones' work standing."""

import duckdb

from congress_platform.timeline.dating import ALWAYS

# These move with every download, whether or not anything happened.
STAMPS = ("complete_through", "updated_on")

_known: dict[object, dict[int, int]] = {}


def hashes_by_congress(
    database: duckdb.DuckDBPyConnection, table: str, version: object, known_on: str = ALWAYS
) -> dict[int, int]:
    """`version` names the table's content: a process hashes each content once."""
    if (table, version) not in _known:
        columns = database.sql(f"from {table}").columns
        owners = {
            "congress": "congress",
            "bill_id": "split_part(bill_id, '-', 2)::int",
            "roll_call_id": r"regexp_extract(roll_call_id, '-(\d+)', 1)::int",
            "cycle": "(cycle - 1788) // 2",
        }
        congress = next(
            (sql for column, sql in owners.items() if column in columns),
            f"(year({known_on} - 2) - 1787) // 2",
        )
        hashed = ", ".join(f'"{column}"' for column in columns if column not in STAMPS)
        query = f"select coalesce({congress}, 0), sum(hash({hashed})) from {table} group by 1"
        _known[table, version] = dict(database.sql(query).fetchall())
    return _known[table, version]
