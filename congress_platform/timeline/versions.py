"""A hash of a mart's rows for each Congress, so that a change to one Congress leaves the others' work standing."""

from pathlib import Path

from congress_platform.core.database import memory_database, parquet_sql
from congress_platform.core.files import fingerprint
from congress_platform.timeline.dating import DATING, congress_of

# These move with every download, whether or not anything happened.
STAMPS = {"updated_on": "null", "complete_through": "if(is_open, complete_through, null)"}


def mart_versions(name: str, path: Path) -> tuple[str, dict[str, str]]:
    """Of the whole mart, and of each Congress's rows."""
    columns = DATING[name].columns
    hashed = ", ".join(STAMPS.get(column, column) for column in columns)
    stamps = ", ".join(["1", *(column for column in columns if column in STAMPS)])
    with memory_database() as database:
        rows = database.sql(
            f"""select {congress_of(name)}::text, hex(sum(hash({hashed}))), hex(sum(hash({stamps})))
            from {parquet_sql([path])} group by 1 order by 1"""
        ).fetchall()
    return fingerprint(rows), {congress: version for congress, version, _ in rows}
