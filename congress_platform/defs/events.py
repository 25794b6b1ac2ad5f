"""Plain results as Dagster's metadata, checks and failures."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import dagster as dg
import pyarrow.parquet as pq

from congress_platform.checks.expectations import Rule
from congress_platform.core import progress
from congress_platform.core.check_results import CheckResult
from congress_platform.core.errors import UserError
from congress_platform.core.files import fingerprint
from congress_platform.core.home import SIMULATED_NOTICE, Home
from congress_platform.defs.history import DATA_VERSION, History, Made, Partition

PREVIEW_ROWS = 5


def check_spec(asset: dg.AssetKey, rule: Rule) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec(rule.name, asset=asset, description=rule.description, blocking=rule.blocking)


def check_events(
    context: dg.AssetExecutionContext, results: list[CheckResult]
) -> Iterator[dg.AssetCheckResult]:
    """A check that ran though the run did not select it is put on record all the same."""
    for result in results:
        key = dg.AssetKey.from_user_string(result.asset)
        examples = {"examples": text_table([{"row": row} for row in result.examples], ["row"])}
        outcome: dict[str, Any] = {
            "asset_key": key,
            "check_name": result.name,
            "passed": result.passed,
            "severity": dg.AssetCheckSeverity.ERROR if result.blocking else dg.AssetCheckSeverity.WARN,
            "description": None if result.passed else result.summary(),
            "metadata": {"offending_rows": result.failures, **(examples if result.examples else {})},
        }
        if dg.AssetCheckKey(key, result.name) in context.selected_asset_check_keys:
            yield dg.AssetCheckResult(**outcome)
        else:
            context.instance.report_runless_asset_event(dg.AssetCheckEvaluation(**outcome))


def partitions_of(context: dg.AssetExecutionContext) -> list[Partition]:
    return [int(key) for key in context.partition_keys] if context.assets_def.partitions_def else [None]


@contextmanager
def materializing(
    context: dg.AssetExecutionContext,
    history: History,
    name: str,
    made: Mapping[Partition, Made],
    metadata: Mapping[Partition, Mapping[str, Any]],
) -> Iterator[dg.DataVersion]:
    """Around the yield of an asset's output. Records each partition's metadata, and gives the data version.

    Dagster gives a whole range one data version. A partition that came out the same is then restated under the
    one that it had, so that nothing after it turns stale. So is the newest, because Dagster records a range in no
    order, and an asset's page shows whichever came last.
    """
    key, before = dg.AssetKey.from_user_string(name), history.of(name)
    notice = {"notice": SIMULATED_NOTICE} if history.home.simulated else {}
    kept = {
        n: before[n].data_version for n in made if n in before and before[n].made.version == made[n].version
    }
    for partition, own in made.items():
        said = before[partition].event.metadata if partition in kept else {}  # such as a model's scores
        context.add_asset_metadata(
            {**said, **notice, **metadata[partition], **own.metadata()},
            key,
            str(partition) if partition else None,
        )
    version = fingerprint([own.version for own in made.values()])
    if len(kept) == len(made):
        [(version, _)] = Counter(kept.values()).most_common(1)
    yield dg.DataVersion(version)
    history.forget([name])
    restated = {n: {DATA_VERSION: kept[n]} for n in kept if kept[n] != version}
    if len(made) > 1:
        restated.setdefault(max(filter(None, made)), {})
    for partition in sorted(restated, key=lambda n: n or 0):
        restate(context, history, name, partition, tags=restated[partition])


def restate(
    context: dg.AssetExecutionContext,
    history: History,
    name: str,
    partition: Partition,
    metadata: Mapping[str, Any] | None = None,
    tags: Mapping[str, str] | None = None,
) -> None:
    """Record a partition's last materialization again, with additions. The UI plots no observation of a partition."""
    if entry := history.of(name).get(partition):
        metadata, tags = (
            {**entry.event.metadata, **(metadata or {})},
            {**(entry.event.tags or {}), **(tags or {})},
        )
        event = dg.AssetMaterialization(entry.event.asset_key, None, metadata, entry.event.partition, tags)
        history.of(name)[partition] = replace(entry, event=event)
        context.log_event(event)


def preview(parquet: Path | bytes) -> dg.TableMetadataValue:
    """The first rows of a Parquet file."""
    with pq.ParquetFile(io.BytesIO(parquet) if isinstance(parquet, bytes) else parquet) as file:
        first, names = next(file.iter_batches(PREVIEW_ROWS), None), file.schema_arrow.names
    return text_table(first.to_pylist() if first else [], names, 80)


def text_table(rows: list[dict[str, Any]], names: list[str], letters: int = 400) -> dg.TableMetadataValue:
    """A table, not Markdown: text from the data stays text."""
    schema = dg.TableSchema([dg.TableColumn(name) for name in names])
    records = [dg.TableRecord({name: str(row[name])[:letters] for name in names}) for row in rows]
    return dg.MetadataValue.table(records, schema)


@contextmanager
def plain_failures(home: Home, prefix: str = "") -> Iterator[None]:
    """What a user can put right is a failure without a traceback, and `status` shows it."""
    try:
        yield
    except (UserError, OSError) as error:
        home.record_failure(f"{prefix}{error}")
        raise dg.Failure(str(error), allow_retries=False) from None


@contextmanager
def working_on(home: Home, label: str) -> Iterator[None]:
    """Announce a piece of work."""
    progress.begin(label)
    try:
        with plain_failures(home, f"{label}: "):
            yield
    finally:
        progress.begin(progress.OVERHEAD)
