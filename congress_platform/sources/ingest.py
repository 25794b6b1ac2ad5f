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
from congress_platform.sources.loads import MANIFEST, Load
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
    jobs = [
        (source.name, archive, raw, key, paths[key]) for key in sorted(paths, key=lambda key: -sizes[key])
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


def parse_partition(name: str, archive: Path, raw: Path, partition: str, paths: list[Path]) -> Load:
    """Parse one partition. Its last good tables stay in place unless the whole of it succeeds."""
    source = SOURCES[name]
    with replacing_folder(raw / name / partition, raw / name / ".versions" / partition) as folder:
        with closing(Sink(archive, partition, source.schemas, folder)) as sink, collector_paused():
            source.parse(paths, sink)
        sink.refuse_if_too_many()
        tables = {table: checksum(folder / f"{table}.parquet") for table in sink.schemas}
        files = [sink.name(path) for path in paths]
        load = Load(
            name, partition, files, tables, sink.row_counts, timestamp(), _group_sizes(source, folder)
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
