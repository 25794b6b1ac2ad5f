"""Reading the published tables. They are Parquet files, so any number of readers and one run never meet."""

import difflib
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from congress_platform.core.database import memory_database, read_parquet
from congress_platform.core.errors import DamagedFile, NotFound, NotPublished, UserError
from congress_platform.core.files import is_whole_parquet, read_json
from congress_platform.core.home import Home
from congress_platform.warehouse.ledger import FIRST_SAID, REVISIONS, Entry, create_views, entries


def release_record(home: Home) -> dict[str, Any]:
    """What the current release says of itself; nothing if there is none."""
    return read_json(home.release / "release.json", {})


def published_files(home: Home) -> dict[str, Path]:
    """The file of each table that can be read, all from one release."""
    if not home.release.exists():
        days = ", ".join(sorted(path.parent.name for path in home.root.glob("as-of/*/current")))
        raise NotPublished(
            f"Nothing is published in {home.output} yet: start with `{_run_command(home)}` or `congress demo`."
            + (f" With --as-of, it has {days}." if days else "")
        )
    paths = sorted((home.release.resolve() / "tables").glob("*.parquet"))
    return {path.stem: path for path in paths if is_whole_parquet(path)}


def table_names(home: Home) -> list[str]:
    return sorted([*published_files(home), *([] if home.as_of else [FIRST_SAID, REVISIONS])])


def _run_command(home: Home) -> str:
    return f"congress run --as-of {home.as_of}" if home.as_of else "congress run"


def lacking(home: Home, *names: str) -> UserError:
    return NotPublished(
        f"The published tables lack {', '.join(names)}, as after an upgrade or damage to {home.output / 'tables'}: "
        f"`{_run_command(home)}` renews them."
    )


def no_such_table(home: Home, name: str) -> UserError:
    if name.lower() in ("set_aside", *release_record(home).get("tables", ())):
        return lacking(home, name)
    return NotFound(f"There is no table {name}.{nearest(name, table_names(home))}")


def _missing_table(error: duckdb.Error) -> str | None:
    found = re.search(r"Table with name (\S+) does not exist", str(error))
    return found[1] if found else None


def nearest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), n=3, cutoff=0.4)
    return f" Did you mean {', '.join(close)}?" if close else ""


@contextmanager
def published(home: Home, *only: str, ledger: bool = True) -> Iterator[duckdb.DuckDBPyConnection]:
    """A private database in memory, with a view for each table and the ledger, or for the tables named."""
    files = published_files(home)
    with memory_database() as database:
        for name in (name for name in files if name in only or not only):
            read_parquet(database, [files[name]]).create_view(name)
        if ledger and not only and not home.as_of:
            _add_ledger(database, entries(home), files.get("bill_forecasts"))
        try:
            yield database
        except duckdb.CatalogException as error:
            if missing := _missing_table(error):
                raise lacking(home, missing) from None
            raise


def _add_ledger(database: duckdb.DuckDBPyConnection, ledger: list[Entry], forecasts: Path | None) -> None:
    for entry in (entry for entry in ledger if not entry.is_sound):
        warnings.warn(entry.damage, DamagedFile, stacklevel=1)
    if like := forecasts or next((entry.path for entry in ledger if entry.is_sound), None):
        create_views(database, ledger, like)


def select(home: Home, database: duckdb.DuckDBPyConnection, query: str) -> duckdb.DuckDBPyConnection:
    """Run a user's query, if all that it does is read."""
    inner = re.sub(r"(?is)^\s*explain\s+(analy[sz]e\s+)?", "", query)
    kinds = [statement.type.name for statement in database.extract_statements(inner)]
    is_pivot = kinds == ["MULTI"] and re.match(r"(?i)[\s(]*(pivot|with|select|from)\b", inner)
    if kinds != ["SELECT"] and not is_pivot:
        raise UserError("The tables are read-only: give exactly one SELECT query.")
    try:
        return database.execute(query)
    except duckdb.CatalogException as error:
        if name := _missing_table(error):
            raise no_such_table(home, name) from None
        raise


def records(database: duckdb.DuckDBPyConnection, query: str, *parameters: object) -> list[dict[str, Any]]:
    result = database.execute(query, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]
