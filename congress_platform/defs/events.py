"""Plain results as Dagster's metadata, checks and failures."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import dagster as dg
import pyarrow.parquet as pq

from congress_platform.core import progress
from congress_platform.checks.expectations import Rule
from congress_platform.core.check_results import CheckResult
from congress_platform.core.errors import UserError
from congress_platform.core.files import write_json
from congress_platform.core.home import SIMULATED_NOTICE, Home

PREVIEW_ROWS = 5


def check_spec(asset: dg.AssetKey, rule: Rule) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec(rule.name, asset=asset, description=rule.description, blocking=rule.blocking)


def check_events(
    context: dg.AssetExecutionContext, results: list[CheckResult]
) -> Iterator[dg.AssetCheckResult]:
    for result in results:
        key = dg.AssetKey.from_user_string(result.asset)
        if dg.AssetCheckKey(key, result.name) in context.selected_asset_check_keys:
            yield dg.AssetCheckResult(
                asset_key=key,
                check_name=result.name,
                passed=result.passed,
                severity=dg.AssetCheckSeverity.ERROR if result.blocking else dg.AssetCheckSeverity.WARN,
                description=None if result.passed else result.summary(),
                metadata={
                    "offending_rows": result.failures,
                    "examples": dg.MetadataValue.json(list(result.examples)),
                },
            )


def marked(home: Home, metadata: dict[str, Any]) -> dict[str, Any]:
    return {"notice": SIMULATED_NOTICE, **metadata} if home.simulated else metadata


def table_metadata(path: Path) -> dict[str, Any]:
    """Row count, columns and first rows of a Parquet file."""
    with pq.ParquetFile(path) as file:
        first = next(file.iter_batches(PREVIEW_ROWS), None)
        columns = [dg.TableColumn(field.name, str(field.type)) for field in file.schema_arrow]
        count = file.metadata.num_rows
    rows = (
        [{name: str(value)[:80] for name, value in row.items()} for row in first.to_pylist()] if first else []
    )
    return {"dagster/row_count": count, "preview": text_table(rows, [column.name for column in columns])}


def text_table(rows: list[dict[str, Any]], names: list[str]) -> dg.TableMetadataValue:
    """A table, not Markdown: text from the data stays text."""
    schema = dg.TableSchema([dg.TableColumn(name) for name in names])
    return dg.MetadataValue.table(
        [dg.TableRecord({name: str(row[name]) for name in names}) for row in rows], schema
    )


@contextmanager
def working_on(home: Home, label: str) -> Iterator[None]:
    """Announce a piece of work, and give what a user can put right as a failure without a traceback."""
    progress.begin(label)
    try:
        yield
    except (UserError, OSError) as error:
        with suppress(OSError):  # the disk may be full
            write_json(home.output / "work" / "failure.json", f"{label}: {error}")
        raise dg.Failure(str(error), allow_retries=False) from None
