"""What code is handed in place of the marts. It holds nothing beyond its tables, its Congresses and its day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from congress_platform.core.database import memory_database, parquet_sql
from congress_platform.timeline.dating import DATING, LISTINGS, congress_of, is_kept_by_congress

if TYPE_CHECKING:
    import pandas as pd

LAST_CONGRESS = 999


def _frame(result: duckdb.DuckDBPyRelation) -> pd.DataFrame:
    """By way of Arrow, so that no Python string is made. A boolean column has pandas' nullable type only if it must."""
    table = result.to_arrow_table()
    table = table.cast(
        pa.schema(
            [
                field.with_type(pa.timestamp("us")) if field.type == pa.date32() else field
                for field in table.schema
            ]
        )
    )
    nullable = [
        field.name for field in table.schema if field.type == pa.bool_() and table[field.name].null_count
    ]
    frame = table.to_pandas()
    return frame.astype(dict.fromkeys(nullable, "boolean")) if nullable else frame


@dataclass(frozen=True)
class Scope:
    """The marts in a folder that may be read, for which Congresses, and up to which day."""

    folder: Path
    tables: tuple[str, ...]
    first: int = 0
    last: int = LAST_CONGRESS
    day: date | None = None

    def rows(self, name: str) -> str:
        """SQL for the stored rows of these Congresses."""
        first = self.first if is_kept_by_congress(name) else 0
        rows = f"select * from {parquet_sql([self.folder / f'{name}.parquet'])}"
        if (first, self.last) != (0, LAST_CONGRESS):
            rows += f" where {congress_of(name)} between {first} and {self.last}"
        return rows

    def dated_rows(self, name: str) -> str:
        """The same with `known_on`, the day on which each became known."""
        dating, rows = DATING[name], self.rows(name)
        if dating.with_undone:
            rows = dating.with_undone.format(rows=rows, undone=self.rows("undone_stages"))
        if not dating.parent:
            return f"select *, {dating.known_on} as known_on from ({rows})"
        parent, key = dating.parent
        return f"""select own.* replace (if(own.known_on < parent.known_on, parent.known_on, own.known_on) as known_on)
            from (select *, {dating.known_on} as known_on from ({rows})) as own
            join (select {key}, known_on from ({self.dated_rows(parent)})) as parent using ({key})"""


def _is_known(name: str) -> str:
    withdrawn = DATING[name].withdrawn
    return "known_on <= asked_day" + (f" and coalesce(asked_day < {withdrawn}, true)" if withdrawn else "")


class Timeline:
    """What feature code is handed. It gives a fact only for a day on which the fact was known.

    `facts` answers for each row asked about on that row's own day, `totals` adds such facts up, and `on` gives
    everything as of one day. `query` lists what there is to predict, such as bills as introduced: it reaches no
    outcome and no later event.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def _visible_columns(self, name: str) -> list[str]:
        return [*DATING[name].fixed.split(), *LISTINGS[name]] if name in LISTINGS else []

    @cached_property
    def _connection(self) -> duckdb.DuckDBPyConnection:
        return memory_database()

    @cached_property
    def database(self) -> duckdb.DuckDBPyConnection:
        """With a view of each table that `query` may read."""
        scope, database = self._scope, self._connection
        for name in scope.tables:
            if visible := self._visible_columns(name):
                stored = pq.read_schema(scope.folder / f"{name}.parquet").names
                shown = {column: DATING[name].columns[column] for column in stored if column in visible}
                view = f"select {', '.join(shown)} from ({scope.rows(name)})"
                if scope.day:
                    view = f"""select {", ".join(f"{sql} as {column}" for column, sql in shown.items())}
                        from (select *, date '{scope.day}' as asked_day from ({scope.dated_rows(name)}))
                        where {_is_known(name)}"""
                database.execute(f"create view {name} as {view}")
        return database

    def query(self, sql: str, *parameters: Any) -> pd.DataFrame:
        with self.database.cursor() as own:  # a cursor of its own makes this safe from any thread
            return _frame(own.sql(sql, params=parameters or None))

    def complete_through(self) -> pd.Timestamp:
        """The last day of the data, for the last of these Congresses."""
        return self.query("select arg_max(complete_through, congress) as day from congresses").day.iloc[0]

    def on(self, day: date) -> Record:
        """Everything as of `day`, or as of this timeline's own last day if that is earlier."""
        return Record(replace(self._scope, day=min(day, self._scope.day or day)))

    def facts(
        self,
        name: str,
        asked: pd.DataFrame,
        on: Sequence[str],
        columns: Sequence[str],
        in_force: bool = False,
        where: str = "true",
    ) -> pd.DataFrame:
        """Each row of `asked`, once for every row of a mart that matches it `on` and was known on its `day`.

        `in_force` leaves out spells that had ended by then. `where` filters on the mart's columns as they
        read that day.
        """
        selected = f"select asked_row, {', '.join(columns)} from visible order by all"
        found = self._ask(name, asked[[*on, "day"]], on, selected, in_force, where)
        return asked.iloc[found.pop("asked_row")].reset_index(drop=True).assign(**found)

    def totals(
        self,
        name: str,
        asked: pd.DataFrame,
        on: Sequence[str],
        aggregates: Mapping[str, str],
        in_force: bool = False,
        where: str = "true",
        about: pd.DataFrame | None = None,
    ) -> pd.DataFrame:
        """For each row of `asked`, SQL aggregates over the rows that `facts` would give; null where there are none.

        The SQL can also read `asked_day`, the other columns of `asked`, and those of `about`, which is joined to
        the mart's rows by the columns that they share.
        """
        selected = f"""select asked_row, {", ".join(f"{sql} as {column}" for column, sql in aggregates.items())}
            from visible {"" if about is None else "natural join about"} group by asked_row"""
        found = self._ask(name, asked, on, selected, in_force, where, about)
        return found.set_index("asked_row").reindex(range(len(asked))).set_axis(asked.index)

    def _ask(
        self,
        name: str,
        asked: pd.DataFrame,
        on: Sequence[str],
        selected: str,
        in_force: bool,
        where: str,
        about: pd.DataFrame | None = None,
    ) -> pd.DataFrame:
        """`selected` reads `visible`: the mart's rows that match each `asked_row`, as they read on its day."""
        if name not in self._scope.tables:
            raise KeyError(f"{name} is not among the marts that this asset declares")
        known, ends = DATING[name].columns, DATING[name].ends
        keys = " and ".join(f"asked.{key} = mart.{key}" for key in on if known[key] == key)
        carried = ["asked_row", *(column for column in asked if column not in (*on, "day"))]
        last_day = self._scope.day or date.max
        visible = [*carried, "asked_day", *(f"{sql} as {column}" for column, sql in known.items())]
        with self._connection.cursor() as own:
            for view, rows in (("asked_rows", asked.assign(asked_row=range(len(asked)))), ("about", about)):
                if rows is not None:
                    own.register(view, pa.Table.from_pandas(rows, preserve_index=False))
            return _frame(
                own.sql(
                    f"""with matched as (
                        select {", ".join(f"asked.{column}" for column in carried)}, mart.*,
                            least(asked.day::date, date '{last_day}') as asked_day
                        from asked_rows as asked join ({self._scope.dated_rows(name)}) as mart on {keys}
                        where asked.day is not null and {_is_known(name)}
                    ),
                    visible as (
                        from (select {", ".join(visible)} from matched)
                        where ({where}) {f"and {ends} is null" if in_force and ends else ""}
                    )
                    {selected}"""
                )
            )


class Record(Timeline):
    """What code that describes or scores the past is handed: `query` reads every column of its tables."""

    def _visible_columns(self, name: str) -> list[str]:
        return list(DATING[name].columns)
