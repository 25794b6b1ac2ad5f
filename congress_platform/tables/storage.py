"""Frames as Parquet: one file for each table and Congress, or one for a table that has no partitions."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.core.files import fingerprint, replacing
from congress_platform.core.home import Home
from congress_platform.sources.base import TYPES
from congress_platform.tables.glossary import columns_of
from congress_platform.tables.table import Table

ARROW_TYPES = {**TYPES, "single": pa.float32(), "floats": pa.list_(pa.float64())}


def arrow_schema(table: Table) -> pa.Schema:
    return pa.schema([(name, ARROW_TYPES[kind]) for name, (kind, _) in columns_of(table).items()])


def table_path(home: Home, name: str, congress: int | None) -> Path:
    return home.results / name / f"{congress or 'all'}.parquet"


@dataclass(frozen=True)
class Encoded:
    """A frame as the bytes of its file. Equal frames give equal bytes."""

    data: bytes
    rows: int

    @property
    def version(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:24]

    def versions_by_congress(self) -> dict[str, str]:
        """For a small table without partitions that partitioned assets read."""
        rows = pq.read_table(pa.BufferReader(self.data)).to_pylist()
        congresses = sorted({row["congress"] for row in rows})
        return {
            str(number): fingerprint([row for row in rows if row["congress"] == number])
            for number in congresses
        }

    def write(self, path: Path) -> None:
        with replacing(path) as scratch:
            scratch.write_bytes(self.data)


def encode(table: Table, frame: pd.DataFrame | None, congress: int | None, simulated: bool) -> Encoded:
    """`None` says that there are no rows. A frame must have the table's columns, except for `congress`."""
    rows = (schema := arrow_schema(table)).empty_table()
    if frame is not None:
        given = {"is_simulated": simulated} | (
            {"congress": congress} if congress and "congress" not in frame else {}
        )
        if missing := [name for name in table.columns if name not in frame and name not in given]:
            raise ValueError(f"The frame for {table.name} lacks these columns: {', '.join(missing)}.")
        if congress and "congress" in frame and frame.congress.isna().any():
            raise ValueError(f"Some rows for {table.name} name their Congress, and some do not.")
        if len(frame):
            rows = pa.Table.from_pandas(frame.assign(**given)[schema.names], preserve_index=False)
            rows = (
                rows.replace_schema_metadata()
                .cast(schema)
                .sort_by([(key, "ascending") for key in table.key.split()])
            )
    buffer = pa.BufferOutputStream()
    pq.write_table(rows.combine_chunks(), buffer, compression="zstd", compression_level=1)
    return Encoded(buffer.getvalue().to_pybytes(), rows.num_rows)


@dataclass(frozen=True)
class StoredTable:
    """The files of a table that an asset may read, by Congress; under `None` for a table without partitions."""

    schema: pa.Schema
    files: dict[int | None, Path]

    def read(self, congresses: Sequence[int] | None = None) -> pd.DataFrame:
        """The rows of these Congresses, or all. Rows of a partition always say their `congress`."""
        names = [name for name in self.schema.names if name != "is_simulated"]
        if None in self.files:
            chosen = None if congresses is None else pc.field("congress").isin([*congresses, 0])
            return pq.read_table(self.files[None], columns=names, filters=chosen).to_pandas(
                date_as_object=False
            )
        parts = [(0, self.schema.empty_table().select(names))] + [
            (congress, pq.ParquetFile(path).read(names))
            for congress, path in self.files.items()
            if congress and (congresses is None or congress in congresses)
        ]
        tables = [
            rows
            if "congress" in names
            else rows.append_column("congress", pa.repeat(pa.scalar(congress, pa.int32()), len(rows)))
            for congress, rows in parts
        ]
        return pa.concat_tables(tables).combine_chunks().to_pandas(date_as_object=False)
