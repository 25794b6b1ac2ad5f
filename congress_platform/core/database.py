"""DuckDB over Parquet files."""

import glob
from collections.abc import Iterable
from pathlib import Path

import duckdb

threads = 0  # for each query; 0 is DuckDB's own choice. A worker process sets 1.


def memory_database() -> duckdb.DuckDBPyConnection:
    """A database that fetches no extension, draws no progress bar and spills nothing into the working folder."""
    database = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""})
    database.execute("set enable_progress_bar = false" + (f"; set threads = {threads}" if threads else ""))
    return database


def parquet_sql(paths: Iterable[Path]) -> str:
    """A table function that reads exactly these files, whatever characters their path holds."""
    quoted = ("'" + glob.escape(str(path)).replace("'", "''") + "'" for path in paths)
    return f"read_parquet([{', '.join(quoted)}], hive_partitioning = false, union_by_name = true)"


def read_parquet(database: duckdb.DuckDBPyConnection, paths: Iterable[Path]) -> duckdb.DuckDBPyRelation:
    return database.sql(f"from {parquet_sql(paths)}")
