"""From the archive to raw Parquet, one partition at a time."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from congress_platform.core import progress
from congress_platform.core.code_versions import code_version
from congress_platform.core.congresses import timestamp
from congress_platform.core.database import memory_database, parquet_sql
from congress_platform.core.files import checksum, fingerprint, replacing_folder, write_json
from congress_platform.core.workers import run_jobs
from congress_platform.sources.base import Source
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.loads import MANIFEST, Load, read_load
from congress_platform.sources.sink import Sink

PARALLEL_FROM_BYTES = 20 * 2**20  # below this, starting processes costs more than it saves


def parser_version(source: Source) -> str:
    return fingerprint(code_version(source.parse.__module__, "SOURCE"), code_version(Sink.__module__, "Sink"))


def source_files(source: Source, archive: Path, congress: int | None) -> dict[str, Path]:
    """By their names in the archive."""
    partitions = source.partitions([congress] if congress else [])
    return {
        path.relative_to(archive).as_posix(): path for key in partitions for path in source.find(archive, key)
    }


def ingest(source: Source, archive: Path, raw: Path, congresses: Sequence[int]) -> list[Load]:
    """Parse a source's partitions for these Congresses."""
    paths = {partition: source.find(archive, partition) for partition in source.partitions(congresses)}
    sizes = {partition: sum(path.stat().st_size for path in found) for partition, found in paths.items()}
    parser = parser_version(source)
    jobs = [
        (source.name, archive, raw, key, paths[key], parser, raw)
        for key in sorted(paths, key=lambda key: -sizes[key])
    ]
    is_large = sum(sizes.values()) - max(sizes.values(), default=0) >= PARALLEL_FROM_BYTES
    loads: list[Load] = []
    for load in run_jobs(parse_partition, jobs, is_large):
        loads.append(load)
        progress.report(f"parsed {load.partition}", len(loads), len(jobs))
    return loads


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsers make millions of tuples and no cycles; looking for cycles among them takes a third of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _reusable(folder: Path, parser: str) -> Path | None:
    """A partition's folder, if this parser made it and its tables are as it left them."""
    load = read_load(folder)
    if not load or load.parser != parser:
        return None
    paths = {folder / f"{table}.parquet": digest for table, digest in load.tables.items()}
    return (
        folder if all(path.exists() and checksum(path) == digest for path, digest in paths.items()) else None
    )


def parse_partition(
    name: str, archive: Path, raw: Path, partition: str, paths: list[Path], parser: str, last_raw: Path | None
) -> Load:
    """Parse one partition. Its last good tables stay in place unless the whole of it succeeds.

    A source that reads only new files finds the rows of the others in `last_raw`.
    """
    source = SOURCES[name]
    last = _reusable(last_raw / name / partition, parser) if last_raw and source.reads_only_new else None
    with replacing_folder(raw / name / partition, raw / name / ".versions" / partition) as folder:
        with closing(Sink(archive, partition, source.schemas, folder, last)) as sink, collector_paused():
            source.parse(paths, sink)
        sink.refuse_if_too_many()
        tables = {table: checksum(folder / f"{table}.parquet") for table in sink.schemas}
        files = [sink.name(path) for path in paths]
        load = Load(
            name, partition, files, tables, sink.row_counts, timestamp(), _group_sizes(source, folder), parser
        )
        write_json(folder / MANIFEST, asdict(load))
    return load


def _group_sizes(source: Source, folder: Path) -> dict[str, int]:
    queries = [
        f"select '{table} ' || {group}, count(*) from {parquet_sql([folder / f'{table}.parquet'])} "
        f"where {group} is not null group by 1"
        for table, group in source.groups.items()
    ]
    if not queries:
        return {}
    with memory_database() as database:
        return dict(sorted(database.sql(" union all ".join(queries)).fetchall()))
