"""From the archive to raw Parquet, one partition at a time, and only where bytes or parser changed."""

import gc
import multiprocessing
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from congress_platform.core import progress
from congress_platform.core.files import checksum, code_version, replacing_folder, write_json
from congress_platform.sources.base import Source
from congress_platform.sources.catalog import MODULES, SOURCES
from congress_platform.sources.loads import MANIFEST, Load, read_load
from congress_platform.sources.sink import Sink

PARALLEL_FROM_BYTES = 20 * 2**20  # below this, starting processes costs more than it saves
MAX_WORKERS = 4
SHARED_CODE = ("archive", "base", "bill_tables", "delimited", "headers", "safe_xml", "sink", "yaml_records")


def parser_version(source: Source) -> str:
    module = next(module for module in MODULES if module.SOURCE is source).__name__.rpartition(".")[2]
    return code_version(*(f"sources/{name}.py" for name in (module, *SHARED_CODE)))


def ingest(source: Source, archive: Path, raw: Path, congresses: Sequence[int]) -> list[tuple[Load, bool]]:
    """Bring a source's partitions up to date. Gives each one's load, and whether it was parsed now."""
    kept, stale = [], {}
    for partition in source.partitions(congresses):
        files = {
            path.relative_to(archive).as_posix(): checksum(path) for path in source.find(archive, partition)
        }
        last = read_load(raw / source.name / partition)
        if last and (last.code, last.files) == (parser_version(source), files):
            kept.append((last, False))
        else:
            stale[partition] = files
    parsed: list[tuple[Load, bool]] = []
    for load in _parse_all(source, archive, raw, stale):
        parsed.append((load, True))
        progress.report(f"parsed {load.partition}", len(parsed), len(stale))
    return sorted(kept + parsed, key=lambda pair: (len(pair[0].partition), pair[0].partition))


def _parse_all(source: Source, archive: Path, raw: Path, stale: dict[str, dict[str, str]]) -> Iterator[Load]:
    sizes = {
        partition: sum((archive / name).stat().st_size for name in files)
        for partition, files in stale.items()
    }
    jobs = [
        (source.name, archive, raw, key, stale[key]) for key in sorted(stale, key=lambda key: -sizes[key])
    ]
    if sum(sizes.values()) - max(sizes.values(), default=0) < PARALLEL_FROM_BYTES:
        yield from (parse_partition(*job) for job in jobs)
        return
    workers = min(MAX_WORKERS, os.cpu_count() or 1)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_die_with_parent)
    try:
        for future in as_completed([pool.submit(parse_partition, *job) for job in jobs]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _die_with_parent() -> None:
    """A worker that outlived a killed run would write beside the next one."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsers make millions of tuples and no cycles; looking for cycles among them takes a third of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def parse_partition(name: str, archive: Path, raw: Path, partition: str, files: dict[str, str]) -> Load:
    """Parse one partition. Its last good tables stay in place unless the whole of it succeeds."""
    source = SOURCES[name]
    with replacing_folder(raw / name / partition, raw / name / ".versions" / partition) as folder:
        with closing(Sink(archive, partition, source.schemas, folder)) as sink, collector_paused():
            source.parse([archive / file for file in files], sink)
        sink.refuse_if_too_many()
        tables = {table: checksum(folder / f"{table}.parquet") for table in sink.schemas}
        now = datetime.now(UTC).isoformat(timespec="seconds")
        load = Load(name, partition, parser_version(source), files, tables, sink.row_counts, now)
        write_json(folder / MANIFEST, asdict(load))
    return load
