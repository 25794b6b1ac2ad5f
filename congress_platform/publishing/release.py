"""A release: tables and report change together, in one step."""

import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.core.check_results import latest_checks
from congress_platform.core.files import (
    fingerprint,
    point,
    read_json,
    replacing,
    replacing_folder,
    write_json,
)
from congress_platform.core.home import SIMULATED_MARKER, SIMULATED_NOTICE, Home
from congress_platform.sources.loads import all_loads
from congress_platform.tables.storage import encode, table_path
from congress_platform.tables.table import Table
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.project import mart_names
from congress_platform.warehouse.state import set_aside
from congress_platform.warehouse.tables import history_folder


@dataclass(frozen=True)
class StagedTable:
    files: list[Path]
    version: str


def staged_report(home: Home) -> Path:
    return home.results / "report"


def stage_tables(
    home: Home,
    marts: Mapping[str, str],
    tables: Sequence[Table],
    versions: Mapping[str, Mapping[int | None, str]],
) -> dict[str, StagedTable]:
    """The files of each table to publish, given the versions of the marts and of the partitions that are made."""
    days = pq.read_table(table_path(home, "forecast_days", None)).to_pylist()
    kept = {
        "forecast": {row["congress"] for row in days},
        "newest": {row["congress"] for row in days if row["is_newest"]},
    }
    staged = {name: StagedTable([home.marts / f"{name}.parquet"], version) for name, version in marts.items()}
    for table in (table for table in tables if table.published):
        parts = {
            path: versions[part.name][congress]
            for part in tables
            if table.name in (part.name, part.joins)
            for congress in sorted(versions[part.name], key=lambda n: n or 0)
            if congress in kept.get(str(table.published), [congress])
            and (path := table_path(home, part.name, congress)).exists()
        }
        if not parts:
            nothing, path = (
                encode(table, None, None, home.simulated),
                home.results / table.name / "none.parquet",
            )
            nothing.write(path)
            parts = {path: nothing.version}
        staged[table.name] = StagedTable(list(parts), fingerprint(list(parts.values())))
    return staged


def publish(home: Home, tables: Mapping[str, StagedTable], report_version: str) -> tuple[str, list[str]]:
    """Gives the release's version, and the tables that had to be written: the others link to the last release's."""
    aside, last = set_aside(home), read_json(home.release / "release.json", {})
    rows: dict[str, dict[str, Any]] = {}
    for load in all_loads(home.raw):
        rows.setdefault(load.source, {})[load.partition] = load.rows
    checks = [asdict(result) for result in latest_checks(home)]
    versions = {name: table.version for name, table in tables.items()}
    version = fingerprint(versions, report_version, rows, checks, aside.to_pylist())
    old = {name: home.release.resolve() / "tables" / f"{name}.parquet" for name in tables}
    changed = [
        name
        for name in tables
        if last.get("tables", {}).get(name) != versions[name] or not old[name].exists()
    ]
    if changed or last.get("version") != version or not (home.release / "report" / "index.html").exists():
        # A run releases twice, and a reader may still be in the release before those.
        with replacing_folder(home.release, home.output / "releases", keep=3) as folder:
            (folder / "tables").mkdir()
            for name, table in tables.items():
                path = folder / "tables" / f"{name}.parquet"
                _write_table(home, name, table.files, path) if name in changed else _link(old[name], path)
            pq.write_table(aside, folder / "tables" / "set_aside.parquet")
            if home.simulated:
                (folder / "tables" / SIMULATED_MARKER).write_text(SIMULATED_NOTICE + "\n", encoding="utf-8")
            shutil.copytree(staged_report(home).resolve(), folder / "report")
            now = datetime.now(UTC).isoformat(timespec="seconds")
            write_json(
                folder / "release.json",
                {
                    "version": version,
                    "published_at": now,
                    "tables": versions,
                    "raw_rows": rows,
                    "checks": checks,
                },
            )
    for name in ("tables", "report"):
        point(home.output / name, home.release / name)
    if not home.as_of:
        _keep_forecasts(home)
    return version, changed


def _link(source: Path, path: Path) -> None:
    try:
        os.link(source, path)
    except OSError:  # a file system without hard links
        shutil.copyfile(source, path)


def _write_table(home: Home, name: str, files: list[Path], path: Path) -> None:
    if home.as_of and name in mart_names():
        record = Record(Scope(home.marts, (name,), day=home.as_of))
        record.database.table(name).write_parquet(str(path), compression="zstd")
    elif len(files) == 1:
        shutil.copyfile(files[0], path)
    else:
        with pq.ParquetWriter(
            path, pq.read_schema(files[0]), compression="zstd", compression_level=1
        ) as writer:
            for rows in (pq.ParquetFile(file).read() for file in files):
                if rows.num_rows:
                    writer.write_table(rows)


def _keep_forecasts(home: Home) -> None:
    """One file per day and Congress. A later run for the same day replaces it; no other is ever touched."""
    forecasts = pq.read_table(home.release / "tables" / "bill_forecasts.parquet")
    for group in forecasts.group_by(["as_of", "congress"]).aggregate([]).to_pylist():
        with replacing(history_folder(home) / f"{group['as_of']}-{group['congress']}.parquet") as scratch:
            pq.write_table(
                forecasts.filter(pc.field("congress") == group["congress"]), scratch, compression="zstd"
            )
