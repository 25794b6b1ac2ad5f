"""The marts as they stood on a day."""

from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb
import pyarrow as pa

from congress_platform.core.files import checksum
from congress_platform.timeline.dating import DATING, marts_read
from congress_platform.timeline.versions import hashes_by_congress
from congress_platform.core.database import memory_database, read_parquet

if TYPE_CHECKING:
    import pandas as pd


def _frame(result: duckdb.DuckDBPyRelation) -> "pd.DataFrame":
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
    return table.to_pandas().astype(dict.fromkeys(nullable, "boolean"))


class Record:
    """A model's only way to the marts.

    `facts` answers for each row asked about on that row's own day; it is how features are made. `query` sees
    everything up to the record's day, or everything if it has none; it lists what there is to predict, and
    describes and scores the past.
    """

    def __init__(self, marts: Path, tables: Collection[str], day: date | None = None) -> None:
        self.day = day
        self.tables = tuple(tables)
        self._marts = marts
        self._private = memory_database()
        self._private.execute("create schema dated")
        for name in sorted(marts_read(tables), key=lambda name: DATING[name].parent is not None):
            self._date(name)
        for name in tables:
            self._private.execute(f"create view {name} as {self._as_of(name, day)}")

    def _date(self, name: str) -> None:
        """The view `dated.<name>`: every row, with the day it became known."""
        dating = DATING[name]
        rows = read_parquet(self._private, [self._marts / f"{name}.parquet"]).sql_query()
        if dating.with_undone:
            undone = read_parquet(self._private, [self._marts / "undone_stages.parquet"]).sql_query()
            rows = dating.with_undone.format(rows=rows, undone=undone)
        dated = f"select *, {dating.known_on} as known_on from ({rows})"
        if dating.parent:
            parent, key = dating.parent
            dated = f"""select own.* replace (if(own.known_on < parent.known_on, parent.known_on,
                own.known_on) as known_on)
                from ({dated}) as own join dated.{parent} as parent using ({key})"""
        self._private.execute(f"create view dated.{name} as {dated}")

    @staticmethod
    def _columns(name: str) -> dict[str, str]:
        dating = DATING[name]
        return {column: column for column in dating.fixed.split()} | dict(dating.later)

    @staticmethod
    def _is_known(name: str) -> str:
        withdrawn = DATING[name].withdrawn
        return "known_on <= asked_day" + (
            f" and coalesce(asked_day < {withdrawn}, true)" if withdrawn else ""
        )

    def _as_of(self, name: str, day: date | None) -> str:
        columns = self._columns(name)
        stored = read_parquet(self._private, [self._marts / f"{name}.parquet"])
        names = [column for column in stored.columns if column in columns]
        if day is None:
            return f"select {', '.join(names)} from ({stored.sql_query()})"
        shown = ", ".join(f"{columns[column]} as {column}" for column in names)
        return (
            f"select {shown} from (select *, date '{day}' as asked_day from dated.{name}) "
            f"where {self._is_known(name)}"
        )

    def on(self, day: date) -> "Record":
        """The record as of `day`, or as of its own day if that is earlier."""
        return self if self.day and self.day <= day else Record(self._marts, self.tables, day)

    def versions(self) -> list[dict[int, int]]:
        """For each table, a hash of its rows by Congress."""
        return [
            hashes_by_congress(
                self._private,
                name if name in self.tables else f"dated.{name}",
                (checksum(self._marts / f"{name}.parquet"), self.day),
                DATING[name].known_on,
            )
            for name in sorted(marts_read(self.tables) & {*self.tables, "undone_stages"})
        ]

    @property
    def database(self) -> duckdb.DuckDBPyConnection:
        """With a view of each table as of the record's day."""
        return self._private

    def relation(self, name: str) -> duckdb.DuckDBPyRelation:
        return self._private.table(name)

    def query(self, sql: str, *parameters: Any) -> "pd.DataFrame":
        with self._private.cursor() as own:  # a cursor of its own makes this safe from any thread
            return _frame(own.sql(sql, params=parameters or None))

    def facts(
        self,
        name: str,
        asked: "pd.DataFrame",
        on: Sequence[str],
        columns: Sequence[str],
        in_force: bool = False,
        where: str = "true",
    ) -> "pd.DataFrame":
        """Each row of `asked`, once for every row of a mart that matches it `on` and was known on its `day`.

        `in_force` leaves out spells that had ended by then. `where` filters on the mart's columns as they
        read that day.
        """
        if name not in self.tables:
            raise KeyError(f"{name} is not among the tables of this record")
        known, ends = self._columns(name), DATING[name].ends
        cap = f"date '{self.day or date.max}'"
        keys = " and ".join(f"asked.{key} = mart.{key}" for key in on if known[key] == key)
        with self._private.cursor() as own:
            own.register(
                "asked_rows",
                pa.Table.from_pandas(asked.assign(asked_row=range(len(asked))), preserve_index=False),
            )
            shown = ", ".join(f"{sql} as {column}" for column, sql in known.items())
            return _frame(
                own.sql(
                    f"""with matched as (
                    select asked_row, mart.*, least(asked.day::date, {cap}) as asked_day
                    from asked_rows as asked join dated.{name} as mart on {keys}
                    where asked.day is not null and {self._is_known(name)}
                ),
                visible as (select asked_row, {shown} from matched),
                chosen as (select * from visible where ({where}) {f"and {ends} is null" if in_force and ends else ""})
                select asked_rows.* exclude (asked_row), {", ".join(f"chosen.{column}" for column in columns)}
                from chosen join asked_rows using (asked_row)
                order by asked_row, {", ".join(f"chosen.{column}" for column in columns)}"""
                )
            )

    def training_outcomes(self, congress: int) -> "pd.DataFrame":
        """What a model for `congress` may learn from: the outcomes of earlier Congresses that have ended.

        A Congress whose files stop before its end gives nothing, not even its successes; nor does one that was
        still sitting on the record's day. An outcome that is still open is null.
        """
        return self.query(
            """select bill_id, congress, survived_committee, passed_origin, case
                when is_final then enacted end as enacted
            from dated.bill_outcomes join dated.congresses using (congress)
            where congress < ? and has_ended and ended_on <= ? order by bill_id""",
            congress,
            self.day or date.max,
        )
