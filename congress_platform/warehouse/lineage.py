"""Which columns of its parents each column of a dbt model comes from, read from the compiled SQL."""

import re
from typing import Any

from congress_platform.sources.catalog import SOURCES
from congress_platform.warehouse.build import Build
from congress_platform.warehouse.project import Project

Lineage = dict[str, list[list[str]]]
RAW_TABLE = re.compile(r"read_parquet\('raw/(\w+)/[^/]*/(\w+)\.parquet'[^)]*\)")


def column_lineage(project: Project, build: Build, name: str) -> Lineage:
    """For each column, the assets and columns that it comes from. A raw asset's columns read `table.column`."""
    node = project.models[name]
    if node["resource_type"] == "seed":
        return {}
    compiled = build.folder / "target" / "compiled" / node["package_name"] / node["original_file_path"]
    sql = compiled.read_text(encoding="utf-8")
    raw = {f"{source}__{table}": (source, table) for source, table in RAW_TABLE.findall(sql)}
    schema = {
        parent: list(build.columns[parent]) for parent in project.parents[name] if parent in build.columns
    }
    schema |= {alias: SOURCES[source].schemas[table].names for alias, (source, table) in raw.items()}
    found = trace(
        RAW_TABLE.sub(r"warehouse.main.\1__\2", sql),
        {table: dict.fromkeys(names, "unknown") for table, names in schema.items()},
    )
    return {
        column: [
            [f"raw/{raw[table][0]}", f"{raw[table][1]}.{origin}"] if table in raw else [table, origin]
            for table, origin in origins
        ]
        for column, origins in found.items()
    }


def trace(sql: str, schema: dict[str, dict[str, str]]) -> Lineage:
    from sqlglot import exp
    from sqlglot.errors import SqlglotError
    from sqlglot.lineage import lineage

    try:
        nodes = lineage(
            None, sql, schema={"warehouse": {"main": schema}}, dialect="duckdb", trim_selects=False
        )
    except SqlglotError:  # sqlglot does not read all of DuckDB's SQL
        return {}
    origins: dict[int, set[tuple[str, str]]] = {}  # columns share their ancestors, so each is walked once

    def origins_of(node: Any) -> set[tuple[str, str]]:
        if id(node) not in origins:
            is_column = isinstance(node.source, exp.Table) and node.source.name in schema
            own = {(node.source.name, node.name.rpartition(".")[2].strip('"'))} if is_column else set()
            origins[id(node)] = own.union(*map(origins_of, node.downstream))
        return origins[id(node)]

    return {column: [list(origin) for origin in sorted(origins_of(node))] for column, node in nodes.items()}
