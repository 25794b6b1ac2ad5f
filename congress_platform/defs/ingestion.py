"""The first two layers: files in the archive, and the raw tables parsed from them."""

import warnings
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import dagster as dg

from congress_platform.checks.raw import check_raw, raw_rules
from congress_platform.defs.events import check_events, check_spec, marked, table_metadata, working_on
from congress_platform.defs.partitions import CONGRESSES
from congress_platform.defs.resources import Platform
from congress_platform.downloads.refresh import check_downloads, download_checks, refresh_source
from congress_platform.sources.base import Source
from congress_platform.sources.catalog import SOURCES
from congress_platform.sources.ingest import ingest
from congress_platform.sources.loads import Load

DAILY = dg.FreshnessPolicy.time_window(fail_window=timedelta(hours=50), warn_window=timedelta(hours=26))
FILES_OF = {"download_records": "billstatus"}
NOT_PUBLISHED = {
    "govtrack_votes": " No publisher serves these any more: bring your own copy.",
    "labels": " These are your own.",
}


def _partitioning(source: Source) -> dict[str, Any]:
    if source.scope == "whole":
        return {}
    return {"partitions_def": CONGRESSES, "backfill_policy": dg.BackfillPolicy.single_run()}


def _congresses(context: dg.AssetExecutionContext, source: Source) -> list[int]:
    return [] if source.scope == "whole" else [int(key) for key in context.partition_keys]


def archive_asset(source: Source) -> dg.AssetsDefinition:
    key = dg.AssetKey(["archive", source.name])
    checks = [] if source.name in NOT_PUBLISHED else download_checks(source.name)

    @dg.asset(
        key=key,
        description=f"The publisher's files for raw/{source.name}, as published. Offline, the archive is only listed."
        + NOT_PUBLISHED.get(source.name, ""),
        group_name="archive",
        kinds={"file"},
        freshness_policy=DAILY,
        check_specs=[
            dg.AssetCheckSpec(name, asset=key, description=text, blocking=blocks)
            for name, text, blocks in checks
        ],
        **_partitioning(source),
    )
    def files(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
        home, congresses = platform.home, _congresses(context, source)
        with working_on(home, key.to_user_string()):
            fetched = [] if home.offline else refresh_source(home, source.name, congresses)
            results = check_downloads(home, source.name, fetched) if checks else []
            paths = [
                path
                for partition in source.partitions(congresses)
                for path in source.find(home.archive, partition)
            ]
            counts = {"files": len(paths), "bytes": sum(path.stat().st_size for path in paths)}
        states = {
            state: sum(item.state == state for item in fetched) for state in {item.state for item in fetched}
        }
        yield dg.MaterializeResult(metadata=marked(home, counts | states))
        yield from check_events(context, results)

    return files


def _load_metadata(platform: Platform, source: Source, loads: list[tuple[Load, bool]]) -> dict[str, Any]:
    load = loads[-1][0]
    first_table = platform.home.raw / source.name / load.partition / f"{next(iter(source.schemas))}.parquet"
    return {
        "preview": table_metadata(first_table)["preview"],
        "dagster/row_count": sum(load.total_rows for load, _ in loads),
        "absent": all(load.absent for load, _ in loads),
        "recomputed": any(parsed for _, parsed in loads),
        "rows": dg.MetadataValue.json({load.partition: load.rows for load, _ in loads}),
    }


def raw_asset(source: Source) -> dg.AssetsDefinition:
    key = dg.AssetKey(["raw", source.name])

    @dg.asset(
        key=key,
        deps=[dg.AssetKey(["archive", FILES_OF.get(source.name, source.name)])],
        description=source.description,
        group_name="raw",
        kinds={"parquet"},
        check_specs=[check_spec(key, rule) for rule in raw_rules(source)],
        **_partitioning(source),
    )
    def tables(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
        home, congresses = platform.home, _congresses(context, source)
        with working_on(home, key.to_user_string()):
            loads = ingest(source, home.archive, home.raw, congresses)
            results = check_raw(home, source, platform.allow_shrink)
        for congress in congresses:
            own = [pair for pair in loads if pair[0].partition in source.partitions([congress])]
            context.add_asset_metadata(_load_metadata(platform, source, own), partition_key=str(congress))
        yield dg.MaterializeResult(
            metadata=marked(home, {} if congresses else _load_metadata(platform, source, loads))
        )
        yield from check_events(context, results)

    return tables


def ingestion_assets() -> list[dg.AssetsDefinition]:
    with warnings.catch_warnings(category=dg.BetaWarning, action="ignore"):  # about backfill policies
        archive = [archive_asset(source) for name, source in SOURCES.items() if name not in FILES_OF]
        return [*archive, *map(raw_asset, SOURCES.values())]
