"""The published tables."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import no_such_table, published, select, table_names

if TYPE_CHECKING:
    import pandas as pd  # its annotations are quoted, or `inspect.signature` would fail on them


class QueryError(UserError, duckdb.Error):
    """DuckDB refused a query."""


def tables(home: str | Path | None = None, as_of: date | None = None) -> list[str]:
    """The names of the published tables."""
    return table_names(Home.at(home, as_of))


def table(name: str, home: str | Path | None = None, as_of: date | None = None) -> "pd.DataFrame":  # noqa: UP037
    """One table, whole."""
    if name not in tables(home, as_of):
        raise no_such_table(Home.at(home, as_of), name)
    return query(f"from {name}", home, as_of)


def query(sql: str, home: str | Path | None = None, as_of: date | None = None) -> "pd.DataFrame":  # noqa: UP037
    """One read-only DuckDB query over the published tables."""
    place = Home.at(home, as_of)
    with published(place) as database:
        try:
            frame = select(place, database, sql).df()
        except duckdb.Error as error:
            raise QueryError(str(error)) from error
    frame.attrs["is_simulated"] = place.simulated
    return frame
