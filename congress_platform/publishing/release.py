"""Publication: tables and report change together, in one step, and only after every blocking check passed."""

import shutil
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.core.check_results import latest_checks
from congress_platform.core.errors import UserError
from congress_platform.core.files import (
    checksum,
    fingerprint,
    point,
    read_json,
    replacing,
    replacing_folder,
    write_json,
)
from congress_platform.core.home import SIMULATED_MARKER, SIMULATED_NOTICE, Home
from congress_platform.results.catalog import STEPS, TABLES
from congress_platform.results.runner import is_current, result_path
from congress_platform.sources.loads import all_loads
from congress_platform.timeline.record import Record
from congress_platform.warehouse.build import last_built, stale_nodes
from congress_platform.warehouse.project import mart_names, read_manifest
from congress_platform.warehouse.tables import history_folder


def staged_report(home: Home) -> Path:
    return home.results / "report"


def staged_tables(home: Home) -> dict[str, Path]:
    marts = {name: home.marts / f"{name}.parquet" for name in mart_names()}
    return marts | {name: result_path(home, name) for name, table in TABLES.items() if table.published}


def set_aside(home: Home) -> pa.Table:
    """Every record that a parser could not read."""
    parts = [
        pq.read_table(home.raw / load.source / load.partition / "set_aside.parquet").add_column(
            0, "source", pa.repeat(load.source, load.rows["set_aside"])
        )
        for load in all_loads(home.raw)
    ]
    return pa.concat_tables(parts)


def require_sound(home: Home) -> None:
    """Assets can be run one by one, so this does not rest on the order of a run."""
    if blocked := [result for result in latest_checks(home) if result.blocks]:
        raise UserError(f"Not published. {blocked[0].summary()}")
    manifest = read_manifest(home)
    stale = [manifest["nodes"][key]["name"] for key in stale_nodes(home, manifest, last_built(home))]
    stale = stale or [step.name for step in STEPS if not is_current(home, step)]
    if stale:
        raise UserError(f"Not published: these assets are behind their inputs: {', '.join(stale[:5])}.")


def publish(home: Home) -> bool:
    """Gives whether anything changed."""
    require_sound(home)
    tables, aside = staged_tables(home), set_aside(home)
    rows: dict[str, dict[str, Any]] = {}
    for load in all_loads(home.raw):
        rows.setdefault(load.source, {})[load.partition] = load.rows
    report = staged_report(home).resolve()
    contents = [checksum(path) for path in [*tables.values(), *sorted(report.rglob("*.*"))]]
    checks = [asdict(result) for result in latest_checks(home)]
    version = fingerprint(contents, rows, checks, aside.to_pylist())
    changed = read_json(home.release / "release.json", {}).get("version") != version
    if changed:
        with replacing_folder(home.release, home.output / "releases", keep=2) as folder:
            _write_tables(home, tables, folder / "tables")
            pq.write_table(aside, folder / "tables" / "set_aside.parquet")
            shutil.copytree(report, folder / "report")
            now = datetime.now(UTC).isoformat(timespec="seconds")
            write_json(
                folder / "release.json",
                {"version": version, "published_at": now, "raw_rows": rows, "checks": checks},
            )
    for name in ("tables", "report"):
        point(home.output / name, home.release / name)
    if not home.as_of:
        _keep_forecasts(home)
    return changed


def _write_tables(home: Home, tables: dict[str, Path], folder: Path) -> None:
    folder.mkdir()
    record = Record(home.marts, mart_names(), home.as_of) if home.as_of else None
    for name, path in tables.items():
        if record and name in record.tables:
            record.relation(name).write_parquet(str(folder / path.name), compression="zstd")
        else:
            shutil.copyfile(path, folder / path.name)
    if home.simulated:
        (folder / SIMULATED_MARKER).write_text(SIMULATED_NOTICE + "\n", encoding="utf-8")


def _keep_forecasts(home: Home) -> None:
    """One file per day and Congress. A later run for the same day replaces it; no other is ever touched."""
    forecasts = pq.read_table(home.release / "tables" / "bill_forecasts.parquet")
    for group in forecasts.group_by(["as_of", "congress"]).aggregate([]).to_pylist():
        with replacing(history_folder(home) / f"{group['as_of']}-{group['congress']}.parquet") as scratch:
            pq.write_table(
                forecasts.filter(pc.field("congress") == group["congress"]), scratch, compression="zstd"
            )
