"""Rules as a query and one of Great Expectations' expectations on what it gives."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.core.check_results import EXAMPLES, CheckResult
from congress_platform.core.database import memory_database, read_parquet


@dataclass(frozen=True)
class Rule:
    """`query` gives two columns: `id`, which names a row to a person, and `value`, which is judged."""

    name: str
    description: str
    query: str
    expectation: str
    arguments: Mapping[str, Any]
    blocking: bool


def between(
    name: str, description: str, query: str, low: float | None, high: float | None, blocking: bool = False
) -> Rule:
    return Rule(
        name,
        description,
        query,
        "ExpectColumnValuesToBeBetween",
        {"min_value": low, "max_value": high},
        blocking,
    )


def among(name: str, description: str, query: str, values: Iterable[object], blocking: bool = False) -> Rule:
    return Rule(
        name, description, query, "ExpectColumnValuesToBeInSet", {"value_set": list(values)}, blocking
    )


def matching(name: str, description: str, query: str, regex: str, blocking: bool = False) -> Rule:
    return Rule(
        name, description, query, "ExpectColumnValuesToMatchRegex", {"regex": f"^(?:{regex})$"}, blocking
    )


def unique(name: str, description: str, query: str, blocking: bool = False) -> Rule:
    return Rule(name, description, query, "ExpectColumnValuesToBeUnique", {}, blocking)


def present(name: str, description: str, query: str, mostly: float = 1.0, blocking: bool = False) -> Rule:
    return Rule(name, description, query, "ExpectColumnValuesToNotBeNull", {"mostly": mostly}, blocking)


def empty(name: str, description: str, query: str, blocking: bool = False) -> Rule:
    return Rule(name, description, query, "ExpectColumnValuesToBeNull", {}, blocking)


def evaluate(asset: str, rules: Iterable[Rule], database: duckdb.DuckDBPyConnection) -> list[CheckResult]:
    results = []
    for rule in rules:
        frame = database.sql(
            f"select id::varchar as id, value from ({rule.query}) as rows (id, value) order by all"
        ).df()
        results.append(
            CheckResult(asset, rule.name, rule.description, blocking=rule.blocking, **_validate(rule, frame))
        )
    return results


def check_table(name: str, rules: Iterable[Rule], paths: Sequence[Path]) -> list[CheckResult]:
    """Judge a table that is stored in these files. With none, there is nothing to object to."""
    if not paths:
        return [CheckResult(name, rule.name, rule.description, True, rule.blocking) for rule in rules]
    with memory_database() as database:
        read_parquet(database, paths).create_view(name)
        return evaluate(name, rules, database)


@cache
def _batches() -> Any:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.data_context.types.base import (
        DataContextConfig,
        InMemoryStoreBackendDefaults,
        ProgressBarsConfig,
    )

    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(),
        progress_bars=ProgressBarsConfig(globally=False),
        analytics_enabled=False,
    )
    source = gx.get_context(project_config=config, mode="ephemeral").data_sources.add_pandas("tables")
    return source.add_dataframe_asset("rows").add_batch_definition_whole_dataframe("all")


def _validate(rule: Rule, frame: Any) -> dict[str, Any]:
    if frame.empty:
        return {"passed": True}
    batch = _batches().get_batch({"dataframe": frame})
    from great_expectations import expectations

    expectation = getattr(expectations, rule.expectation)(column="value", **rule.arguments)
    outcome = batch.validate(
        expectation, result_format={"result_format": "SUMMARY", "partial_unexpected_count": EXAMPLES}
    )
    if "unexpected_count" not in outcome.result:
        raise RuntimeError(f"The check {rule.name} could not run: {outcome.exception_info}")
    rows = frame.loc[outcome.result.get("partial_unexpected_index_list", [])]
    return {
        "passed": bool(outcome.success),
        "failures": int(outcome.result["unexpected_count"]),
        "examples": [f"{row.id}: {row.value}" for row in rows.itertuples()],
    }
