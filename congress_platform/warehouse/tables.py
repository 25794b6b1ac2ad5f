"""Reading the published tables. They are Parquet files, so any number of readers and one run never meet."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.core.database import memory_database, read_parquet
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home

HISTORY_TABLE = "bill_forecast_history"


def history_folder(home: Home) -> Path:
    return home.root / "history" / "bill_forecasts"


def published_files(home: Home) -> dict[str, list[Path]]:
    """The files of each table, all from one release."""
    if not home.release.exists():
        day = f" --as-of {home.as_of}" if home.as_of else ""
        raise UserError(
            f"Nothing is published in {home.output} yet: start with `congress run{day}` or `congress demo`."
        )
    files = {path.stem: [path] for path in sorted((home.release.resolve() / "tables").glob("*.parquet"))}
    if not home.as_of:
        files[HISTORY_TABLE] = sorted(history_folder(home).glob("*.parquet")) or files["bill_forecasts"]
    return files


def require_tables(home: Home, *names: str) -> None:
    if missing := sorted({*names} - published_files(home).keys()):
        day = f" --as-of {home.as_of}" if home.as_of else ""
        raise UserError(
            f"The published tables lack {', '.join(missing)}, as after an upgrade: `congress run{day}` renews them."
        )


def nearest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), n=3, cutoff=0.4)
    return f" Did you mean {', '.join(close)}?" if close else ""


@contextmanager
def published(home: Home, *only: str) -> Iterator[duckdb.DuckDBPyConnection]:
    """A private database in memory, with a view for each table or for those named."""
    with memory_database() as database:
        for name, paths in published_files(home).items():
            if name in only or not only:
                read_parquet(database, paths).create_view(name)
        yield database


def select(database: duckdb.DuckDBPyConnection, query: str) -> duckdb.DuckDBPyConnection:
    """Run a user's query, if all that it does is read."""
    inner = re.sub(r"(?is)^\s*explain\s+(analy[sz]e\s+)?", "", query)
    kinds = [statement.type.name for statement in database.extract_statements(inner)]
    is_pivot = kinds == ["MULTI"] and re.match(r"(?i)[\s(]*(pivot|with|select|from)\b", inner)
    if kinds != ["SELECT"] and not is_pivot:
        raise UserError("The tables are read-only: give exactly one SELECT query.")
    return database.execute(query)


def records(database: duckdb.DuckDBPyConnection, query: str, *parameters: object) -> list[dict[str, Any]]:
    result = database.execute(query, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]
