"""A release: tables and report change together, in one step."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from congress_platform.core.check_results import latest_checks
from congress_platform.core.congresses import timestamp
from congress_platform.core.errors import UserError
from congress_platform.core.files import (
    checksum,
    fingerprint,
    is_plain_folder,
    link_or_copy,
    point,
    replacing_folder,
    write_json,
)
from congress_platform.core.home import SIMULATED_MARKER, SIMULATED_NOTICE, Home
from congress_platform.publishing.ledger import append
from congress_platform.sources.loads import all_loads
from congress_platform.tables.storage import encode, table_path
from congress_platform.tables.table import Table
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.project import mart_names
from congress_platform.warehouse.state import set_aside
from congress_platform.warehouse.tables import release_record

PARTS = ("tables", "report")


@dataclass(frozen=True)
class StagedTable:
    files: list[Path]
    version: str


def staged_report(home: Home) -> Path:
    return home.results / "report"


def report_version(folder: Path) -> str:
    return fingerprint([checksum(path) for path in sorted(folder.rglob("*.*"))])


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


def _sizes(folder: Path) -> dict[str, int]:
    paths = (path for name in PARTS for path in (folder / name).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.stat().st_size for path in paths}


def is_whole(home: Home) -> bool:
    """Whether the release has every file that it was made with, and the links that lead to them."""
    links = [home.release, *(home.output / name for name in PARTS)]
    made_with = release_record(home).get("files", {})
    return (
        all(map(Path.is_symlink, links))
        and bool(made_with)
        and made_with.items() <= _sizes(home.release).items()
    )


def publish(
    home: Home, tables: Mapping[str, StagedTable], report: str, model_versions: dict[int, str]
) -> tuple[str, list[str]]:
    """Gives the release's version, and the tables that had to be written: the others link to the last release's."""
    aside, last, now = set_aside(home), release_record(home), timestamp()
    _require_room(home)
    sizes: dict[str, dict[str, Any]] = {"raw_rows": {}, "raw_groups": {}}
    for load in all_loads(home.raw):
        sizes["raw_rows"].setdefault(load.source, {})[load.partition] = load.rows
        sizes["raw_groups"].setdefault(load.source, {})[load.partition] = load.groups
    checks = [asdict(result) for result in latest_checks(home)]
    versions = {name: table.version for name, table in tables.items()}
    version = fingerprint(versions, report, sizes, checks, aside.to_pylist())
    intact = dict(_sizes(home.release).items() & last.get("files", {}).items())
    changed = [
        name
        for name in tables
        if f"tables/{name}.parquet" not in intact or last["tables"].get(name) != versions[name]
    ]
    if not home.as_of:  # first, so that nothing is ever published that the ledger lacks
        for path in tables["bill_forecasts"].files:
            append(home, path, now, model_versions)
    if changed or last["version"] != version or not is_whole(home):
        # A run releases twice, and a reader may still be in the release before those.
        with replacing_folder(home.release, home.output / "releases", keep=3) as folder:
            _write_tables(home, tables, changed, folder / "tables")
            pq.write_table(aside, folder / "tables" / "set_aside.parquet")
            _write_report(staged_report(home).resolve(), home.release / "report", folder / "report")
            about = {"version": version, "published_at": now, "tables": versions, "checks": checks}
            write_json(folder / "release.json", about | sizes | {"files": _sizes(folder)})
    for name in PARTS:
        point(home.output / name, home.release / name)
    return version, changed


def _require_room(home: Home) -> None:
    """Links take the place of folders only where those are a copied release, and not someone's own."""
    if is_plain_folder(home.release) and (home.release / "release.json").exists():
        return
    for path in (home.release, *(home.output / name for name in PARTS)):
        if is_plain_folder(path) and any(path.iterdir()):
            raise UserError(
                f"The folder {path} is in the way of the release: move it, or choose another --home."
            )


def _write_tables(home: Home, tables: Mapping[str, StagedTable], changed: list[str], folder: Path) -> None:
    folder.mkdir()
    for name, table in tables.items():
        path = folder / f"{name}.parquet"
        if name in changed:
            _write_table(home, name, table.files, path)
        else:
            link_or_copy(home.release / "tables" / path.name, path)
    if home.simulated:
        (folder / SIMULATED_MARKER).write_text(SIMULATED_NOTICE + "\n", encoding="utf-8")


def _write_report(staged: Path, last: Path, folder: Path) -> None:
    """A page that has not changed stays the last release's file, with its date, so that an upload passes over it."""

    def place(source: str, path: str) -> None:
        old = last / Path(source).relative_to(staged)
        if old.is_file() and old.read_bytes() == Path(source).read_bytes():
            link_or_copy(old, path)
        else:
            shutil.copyfile(source, path)

    shutil.copytree(staged, folder, copy_function=place)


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
