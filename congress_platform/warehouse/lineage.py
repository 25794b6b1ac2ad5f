"""Which columns of its parents each column of a mart comes from, read from dbt's compiled SQL."""

from contextlib import suppress
from typing import Any

import duckdb

from congress_platform.core.home import Home
from congress_platform.memo import Memo

Lineage = dict[str, list[list[str]]]


def column_lineage(home: Home, node: dict[str, Any]) -> Lineage:
    folder = (home.work / "warehouse" / "current").resolve()
    compiled = folder / "target" / "compiled" / node["package_name"] / node["original_file_path"]
    parents = [key.rpartition(".")[2] for key in node["depends_on"]["nodes"]]

    def trace_from_database() -> Lineage:
        with duckdb.connect(folder / "warehouse.duckdb", read_only=True) as database:
            listed = database.sql(
                "select table_name, column_name from duckdb_columns() where schema_name = 'main'"
            ).fetchall()
        schema = {
            parent: {column: "unknown" for table, column in listed if table == parent} for parent in parents
        }
        return trace(compiled.read_text(encoding="utf-8"), schema)

    # Lineage is only shown: someone holding the database open must not fail a run over it.
    with suppress(duckdb.IOException, FileNotFoundError):
        return Memo(home.work / "memo" / "lineage").value(trace_from_database, compiled.read_bytes())
    return {}


def trace(sql: str, schema: dict[str, dict[str, str]]) -> Lineage:
    from sqlglot import exp
    from sqlglot.errors import SqlglotError
    from sqlglot.lineage import lineage

    try:
        nodes = lineage(None, sql, schema={"warehouse": {"main": schema}}, dialect="duckdb")
    except SqlglotError:  # sqlglot does not read all of DuckDB's SQL
        return {}
    return {
        column: [
            list(origin)
            for origin in sorted(
                {
                    (leaf.source.name, leaf.name.rpartition(".")[2].strip('"'))
                    for leaf in node.walk()
                    if isinstance(leaf.source, exp.Table)
                }
            )
            if origin[0] in schema
        ]
        for column, node in nodes.items()
    }
