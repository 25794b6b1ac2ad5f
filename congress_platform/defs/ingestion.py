"""The first two layers: files in the archive, and the raw tables parsed from them."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cached_property
from typing import Any

import dagster as dg

from congress_platform.checks.raw import KNOWN_EXCEPTIONS, check_raw, raw_rules
from congress_platform.core.check_results import forget_checks, saved_checks
from congress_platform.core.congresses import spans, today
from congress_platform.core.files import checksum, fingerprint
from congress_platform.core.home import Home
from congress_platform.defs.events import (
    check_events,
    check_spec,
    materializing,
    partitions_of,
    preview,
    working_on,
)
from congress_platform.defs.history import History, Made, Partition
from congress_platform.defs.nodes import NEVER_MADE, Node, Stale, is_a_day_old, why_stale
from congress_platform.defs.partitions import by_congress
from congress_platform.defs.resources import Platform, read_history
from congress_platform.downloads.publishers import downloads
from congress_platform.downloads.refresh import check_downloads, download_checks, refresh_source
from congress_platform.sources.base import Source
from congress_platform.sources.ingest import ingest, parser_version, source_files
from congress_platform.sources.loads import Load, read_load
from congress_platform.warehouse.columns import describe_column
from congress_platform.warehouse.coverage import loaded_congresses

DAILY = dg.FreshnessPolicy.time_window(fail_window=timedelta(hours=50), warn_window=timedelta(hours=26))
FILES_SHOWN = 30
# Download records are written with their files, and a roster is checked against the list of committees.
COMES_AFTER = {
    "download_records": ["archive/billstatus", "archive/legislators"],
    "rosters": ["archive/committees"],
}
NOT_DOWNLOADED = ("govtrack_votes", "labels", "download_records")


class SourceNode(Node):
    is_shared = True

    def __init__(self, source: Source, layer: str) -> None:
        self.source, self.name = source, f"{layer}/{source.name}"
        self.assets, self.key = [self.name], dg.AssetKey([layer, source.name])

    def partitions(self, congresses: Sequence[int]) -> Sequence[Partition]:
        return [None] if self.source.scope == "whole" else congresses

    def files(self, history: History, congress: Partition) -> Made:
        """A partition's files as they are now. They are read only if a name, size or time differs from the record."""
        archive, entry = history.home.archive, history.of(f"archive/{self.source.name}").get(congress)
        paths = source_files(self.source, archive, congress)
        stats = [
            (name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            for name, path in paths.items()
            for stat in [path.stat()]
        ]
        parts = {"stamp": fingerprint(stats), "after": self.parents_on_record(history, congress)}
        if entry and entry.made.parts["stamp"] == parts["stamp"]:
            return Made(entry.made.version, {}, parts)
        return Made(fingerprint({name: checksum(path) for name, path in paths.items()}), {}, parts)

    def parents_on_record(self, history: History, congress: Partition) -> list[str]:
        """Dagster shows a partition as unsynced when these move on, even if it had read the newer files already."""
        return [
            entry.made.version
            for name in self.parents
            if (entry := history.of(name).get(congress) or history.of(name).get(None))
        ]

    def is_unsynced(self, history: History, congress: Partition) -> bool:
        entry = history.of(self.name).get(congress)
        return bool(entry and entry.made.parts["after"] != self.parents_on_record(history, congress))

    def _asset(self, partitions: dg.StaticPartitionsDefinition, **options: Any) -> Any:
        deps = [dg.AssetKey.from_user_string(name) for name in self.parents]
        with by_congress(None if self.source.scope == "whole" else partitions) as partitioning:
            return dg.asset(key=self.key, deps=deps, **partitioning, **options)


class ArchiveNode(SourceNode):
    def __init__(self, source: Source) -> None:
        super().__init__(source, "archive")
        self.parents = COMES_AFTER.get(source.name, [])
        self.checks = [] if source.name in NOT_DOWNLOADED else download_checks(source.name)

    def behind(self, history: History) -> Stale:
        return {}

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        home, stale = history.home, {}
        has_passed = all(result.passed for result in saved_checks(home.work, self.name) or [])
        for congress in self.partitions(congresses):
            entry, raw = (
                history.of(self.name).get(congress),
                history.of(f"raw/{self.source.name}").get(congress),
            )
            if not home.offline and downloads(self.source.name, [congress] if congress else [], today()):
                stale[congress] = "the publisher may have news"
            elif entry is None:
                stale[congress] = NEVER_MADE
            elif self.files(history, congress) != entry.made or (
                raw and raw.made.made_from["files"] != entry.made.version
            ):
                stale[congress] = "its files changed"
            elif is_a_day_old(entry) or not has_passed:
                stale[congress] = "not confirmed today"
        return stale

    def _metadata(self, home: Home, congress: Partition) -> dict[str, Any]:
        paths = source_files(self.source, home.archive, congress)
        addresses = [
            item.url for item in downloads(self.source.name, [congress] if congress else [], today())
        ]
        return {
            "file_count": len(paths),
            "bytes": sum(path.stat().st_size for path in paths.values()),
            "files": dg.MetadataValue.json(list(paths)[:FILES_SHOWN]),
            "addresses": dg.MetadataValue.json([] if home.simulated else addresses),
        }

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        source = self.source

        @self._asset(
            partitions,
            description=f"The files for raw/{source.name}, as published: `{source.files}`. Credit: {source.credit}. "
            + (
                "No publisher serves them."
                if source.name in NOT_DOWNLOADED
                else "Offline, they are only listed."
            ),
            group_name="archive",
            kinds={"file"},
            metadata={"layout": source.files, "publisher": source.credit},
            code_version="files as published",
            freshness_policy=DAILY,
            check_specs=[
                dg.AssetCheckSpec(name, asset=self.key, description=text, blocking=blocks)
                for name, text, blocks in self.checks
            ],
        )
        def files(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            home, asked = platform.home, partitions_of(context)
            history = read_history(home, context.instance)
            with working_on(home, self.name):
                fetched = (
                    []
                    if home.offline
                    else refresh_source(home, source.name, list(filter(None, asked)), platform.allow_shrink)
                )
                results = check_downloads(home, source.name, fetched) if self.checks else []
                made = {congress: self.files(history, congress) for congress in asked}
                metadata = {congress: self._metadata(home, congress) for congress in asked}
            for item in fetched:
                context.log.info(f"{item.file}: {item.state}. {item.reason or ''}")
            with materializing(context, history, self.name, made, metadata) as version:
                yield dg.MaterializeResult(data_version=version)
            yield from check_events(context, results)

        return files


class RawNode(SourceNode):
    def __init__(self, source: Source) -> None:
        super().__init__(source, "raw")
        self.parents = [f"archive/{source.name}"]

    @cached_property
    def code_version(self) -> str:
        return parser_version(self.source)

    @cached_property
    def checks_version(self) -> str:
        return fingerprint(raw_rules(self.source), checksum(KNOWN_EXCEPTIONS))

    def _loads(self, home: Home, congress: Partition) -> list[Load | None]:
        keys = self.source.partitions([congress] if congress else [])
        return [read_load(home.raw / self.source.name / key) for key in keys]

    def _stale(self, history: History, congresses: Sequence[int]) -> Stale:
        stale: Stale = {}
        for congress in self.partitions(congresses):
            entry, files = history.of(self.name).get(congress), history.of(self.parents[0]).get(congress)
            # This asset reads the files themselves, so it can be ahead of the archive's record.
            version = entry and (
                files.made.version
                if files and files.storage_id > entry.storage_id
                else entry.made.made_from["files"]
            )
            if reason := why_stale(entry, {"code": self.code_version, "files": version or ""}):
                stale[congress] = reason
            elif not all(
                load and load.is_whole(history.home.raw) for load in self._loads(history.home, congress)
            ):
                stale[congress] = "its files are lost"
        return stale

    def behind(self, history: History) -> Stale:
        return self._stale(history, sorted(filter(None, history.of(self.name))))

    def due(self, history: History, congresses: Sequence[int]) -> Stale:
        """Also for Congresses that were not asked for, if they are loaded: the marts read them all."""
        stale = self._stale(history, sorted({*congresses, *loaded_congresses(history.home)}))
        unsynced = [
            congress for congress in self.partitions(congresses) if self.is_unsynced(history, congress)
        ]
        stale = dict.fromkeys(unsynced, "its files were listed anew") | stale
        results = saved_checks(history.home.work, self.name)
        last = max(history.of(self.name).values(), key=lambda entry: entry.storage_id, default=None)
        is_judged = results is not None and last and last.made.parts.get("checks") == self.checks_version
        if not stale and (not is_judged or any(result.blocks for result in results or [])):
            stale = dict.fromkeys(self.partitions(congresses)[-1:], "its checks have not passed")
        return stale

    def definition(self, partitions: dg.StaticPartitionsDefinition) -> dg.AssetsDefinition:
        source = self.source
        columns = [
            dg.TableColumn(f"{table}.{field.name}", str(field.type), describe_column(field.name))
            for table, schema in source.schemas.items()
            for field in schema
        ]

        @self._asset(
            partitions,
            description=source.description,
            group_name="raw",
            kinds={"parquet"},
            metadata={"dagster/column_schema": dg.TableSchema(columns)},
            code_version=self.code_version,
            check_specs=[check_spec(self.key, rule) for rule in raw_rules(source)],
        )
        def tables(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
            home, asked = platform.home, partitions_of(context)
            history, made = read_history(home, context.instance), {}
            metadata: dict[Partition, dict[str, Any]] = {}
            with working_on(home, self.name):
                files = {congress: self.files(history, congress).version for congress in asked}
                forget_checks(home.work, self.name)
                ingest(source, home.archive, home.raw, list(filter(None, asked)))
                for congress in asked:
                    loads = list(filter(None, self._loads(home, congress)))
                    made_from = {"code": self.code_version, "files": files[congress]}
                    made[congress] = Made(
                        fingerprint([load.tables for load in loads]),
                        made_from,
                        {"checks": self.checks_version, "after": self.parents_on_record(history, congress)},
                    )
                    metadata[congress] = {
                        "dagster/row_count": sum(load.total_rows for load in loads),
                        "absent": all(load.absent for load in loads),
                        "rows": dg.MetadataValue.json({load.partition: load.rows for load in loads}),
                    }
                first_table = (
                    home.raw / source.name / loads[-1].partition / f"{next(iter(source.schemas))}.parquet"
                )
                metadata[asked[-1]]["preview"] = preview(first_table)
            rows = sum(own["dagster/row_count"] for own in metadata.values())
            context.log.info(
                f"Parsed {rows:,} rows of {source.name} {spans(filter(None, asked))}".strip() + "."
            )
            with materializing(context, history, self.name, made, metadata) as version:
                yield dg.MaterializeResult(data_version=version)
            with working_on(home, f"{self.name} checks"):
                results = check_raw(home, source, platform.allow_shrink)
            yield from check_events(context, results)

        return tables
