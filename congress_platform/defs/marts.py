"""The dbt project as assets, and its tests as their checks."""

from collections.abc import Iterator, Mapping
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, DagsterDbtTranslatorSettings, dbt_assets

from congress_platform.defs.events import check_events, marked, table_metadata, working_on
from congress_platform.defs.resources import Platform
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.warehouse.build import Built, Manifest, as_check, build_marts, is_mart, parents_first
from congress_platform.warehouse.lineage import column_lineage


class Translator(DagsterDbtTranslator):
    def get_asset_key(self, dbt_resource_props: Mapping[str, Any]) -> dg.AssetKey:
        if dbt_resource_props["resource_type"] == "source":
            return dg.AssetKey(["raw", dbt_resource_props["source_name"]])
        return dg.AssetKey(dbt_resource_props["name"])

    def get_group_name(self, dbt_resource_props: Mapping[str, Any]) -> str:
        return "staging" if dbt_resource_props["resource_type"] == "seed" else dbt_resource_props["fqn"][1]


def _metadata(home: Home, node: dict[str, Any], built: Built, ran: bool) -> dict[str, Any]:
    metadata: dict[str, Any] = {"recomputed": ran, "seconds": built.seconds if ran else 0.0}
    if is_mart(node):
        metadata |= table_metadata(home.marts / f"{node['name']}.parquet")
    elif built.count is not None:
        metadata["dagster/row_count"] = built.count
    if is_mart(node) and (lineage := column_lineage(home, node)):
        metadata["dagster/column_lineage"] = dg.TableColumnLineage(
            {
                column: [dg.TableColumnDep(dg.AssetKey(table), name) for table, name in origins]
                for column, origins in lineage.items()
            }
        )
    return marked(home, metadata)


def mart_assets(manifest: Manifest) -> dg.AssetsDefinition:
    settings = DagsterDbtTranslatorSettings(
        enable_duplicate_source_asset_keys=True, enable_source_metadata=False
    )
    nodes = manifest["nodes"]
    order = [key for key in parents_first(manifest) if key in nodes]

    @dbt_assets(manifest=manifest, dagster_dbt_translator=Translator(settings), name="dbt")
    def marts(context: dg.AssetExecutionContext, platform: Platform) -> Iterator[Any]:
        home = platform.home
        names = {key.path[-1] for key in context.selected_asset_keys} | {
            key.name for key in context.selected_asset_check_keys
        }
        wanted = [key for key in order if nodes[key]["name"] in names]
        with working_on(home, "dbt"):
            built, ran = build_marts(home, manifest, wanted)
            for key in wanted:
                if nodes[key]["resource_type"] != "test" and built[key].stands:
                    metadata = _metadata(home, nodes[key], built[key], key in ran)
                    yield dg.MaterializeResult(asset_key=nodes[key]["name"], metadata=metadata)
            results = [result for key in wanted if (result := as_check(manifest, key, built[key]))]
            yield from check_events(context, results)
            for key in order:
                if key in ran and built[key].status in ("error", "fail"):
                    result = as_check(manifest, key, built[key])
                    raise UserError(result.summary() if result else " ".join(built[key].message.split()))

    return marts
