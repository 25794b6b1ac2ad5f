"""Features, models and scores: an asset for each table of each step."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from congress_platform.defs.events import check_events, check_spec, marked, table_metadata, working_on
from congress_platform.defs.resources import Platform
from congress_platform.tables.glossary import COLUMNS
from congress_platform.results.runner import check_step, result_path, run_step
from congress_platform.tables.table import Step, Table


def _spec(step: Step, table: Table) -> dg.AssetSpec:
    columns = [dg.TableColumn(name, *COLUMNS[name]) for name in table.columns]
    return dg.AssetSpec(
        table.name,
        deps=[*step.marts.split(), *step.results.split()],
        description=table.description,
        group_name=step.group,
        kinds={"python", "parquet"},
        metadata={"dagster/column_schema": dg.TableSchema(columns)},
    )


def step_assets(step: Step) -> dg.AssetsDefinition:
    @dg.multi_asset(
        name=step.name,
        specs=[_spec(step, table) for table in step.tables],
        check_specs=[
            check_spec(dg.AssetKey(table.name), rule) for table in step.tables for rule in table.all_rules
        ],
    )
    def tables(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
        home = platform.home
        with working_on(home, step.name):
            recomputed = run_step(home, step)
            results = check_step(home, step)
        for table in step.tables:
            metadata = {"recomputed": recomputed, **table_metadata(result_path(home, table.name))}
            yield dg.MaterializeResult(asset_key=table.name, metadata=marked(home, metadata))
        yield from check_events(context, results)

    return tables
