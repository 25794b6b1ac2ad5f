"""Reading the ledger: a Parquet file for each day, Congress and revision of the forecasts that were published."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

import duckdb
import pyarrow.parquet as pq

from congress_platform.core.database import parquet_sql
from congress_platform.core.files import checksum, is_whole_parquet
from congress_platform.core.home import Home

FIRST_SAID, REVISIONS = "bill_forecast_history", "bill_forecast_revisions"
CHECKSUM_DIGITS = 16
# Format 1 had one file for each day and Congress, with neither revision nor checksum.
NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d+)(?:-r(\d+)-([0-9a-f]+))?\.parquet")


def short_checksum(path: Path) -> str:
    return checksum(path)[:CHECKSUM_DIGITS]


def entry_path(home: Home, day: date, congress: int, revision: int, digest: str) -> Path:
    """Revisions have a folder of their own, so that the ledger's holds each forecast once."""
    folder = home.ledger if revision == 1 else home.ledger / "revisions"
    return folder / f"{day}-{congress}-r{revision}-{digest}.parquet"


@dataclass(frozen=True)
class Entry:
    path: Path
    day: date
    congress: int
    revision: int
    checksum: str | None
    """As its name gives it. A file of format 1 has none."""

    @cached_property
    def is_sound(self) -> bool:
        return short_checksum(self.path) == self.checksum if self.checksum else is_whole_parquet(self.path)

    @property
    def damage(self) -> str:
        return (
            f"{self.path} is damaged, so the forecasts in it are left out. Restore it from a backup, "
            "or move it out of the home."
        )


def entries(home: Home) -> list[Entry]:
    """By day, Congress and revision. An `--as-of` run has none."""
    paths = [] if home.as_of else [*home.ledger.glob("*.parquet"), *home.ledger.glob("revisions/*.parquet")]
    names = {path: name for path in paths if (name := NAME.fullmatch(path.name))}
    found, taken = [], defaultdict[tuple[str, str], set[int]](set)
    for path in sorted(names, key=lambda path: names[path][3] is None):
        day, congress, written, digest = names[path].groups()
        others = taken[day, congress]
        revision = int(written or (max(others) + 1 if 1 in others else 1))
        others.add(revision)
        found.append(Entry(path, date.fromisoformat(day), int(congress), revision, digest))
    return sorted(found, key=lambda entry: (entry.day, entry.congress, entry.revision))


def first_said(ledger: Sequence[Entry]) -> list[Entry]:
    """Each day's first entry. Where that is damaged, no revision passes for it."""
    firsts = {(entry.day, entry.congress): entry for entry in reversed(ledger)}
    return [entry for entry in reversed(firsts.values()) if entry.is_sound]


def entries_to_score(home: Home) -> list[Entry]:
    """What was first said on days before the data's last. Nothing can have been decided since a later one."""
    if not is_whole_parquet(path := home.marts / "congresses.parquet"):
        return []
    through = {row["congress"]: row["complete_through"] for row in pq.ParquetFile(path).read().to_pylist()}
    return [entry for entry in first_said(entries(home)) if entry.day < through.get(entry.congress, date.min)]


def rows_sql(chosen: Sequence[Entry], like: Path) -> str:
    """A query for the entries' rows, with what is recorded of each entry. `like` has the forecasts' columns."""
    shape = f"""select columns(lambda name: name not in ('made_at', 'model_version')),
            0 as revision, null::timestamp as made_at, '' as model_version, '' as checksum
        from {parquet_sql([like])} where false"""
    if not chosen:
        return shape
    revisions = [entry.revision for entry in chosen]
    checksums = [entry.checksum or short_checksum(entry.path) for entry in chosen]
    return f"""{shape} union all by name
        select *, {revisions}[file_index::int + 1] as revision, {checksums}[file_index::int + 1] as checksum
        from {parquet_sql(entry.path for entry in chosen)}"""


def create_views(database: duckdb.DuckDBPyConnection, ledger: Sequence[Entry], like: Path) -> None:
    first = rows_sql(first_said(ledger), like)
    database.sql(f"select * exclude (revision, made_at, model_version, checksum) from ({first})").create_view(
        FIRST_SAID
    )
    database.sql(rows_sql([entry for entry in ledger if entry.is_sound], like)).create_view(REVISIONS)
