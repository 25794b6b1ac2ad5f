"""A release as a model's inputs, so that commands compute features with the code that trained it."""

from collections.abc import Sequence

import pandas as pd
import pyarrow.compute as pc
import pyarrow.parquet as pq

from congress_platform.core.home import Home
from congress_platform.timeline.record import Record, Scope
from congress_platform.warehouse.tables import lacking, published_files


class Release:
    def __init__(self, home: Home) -> None:
        self.home, self.files = home, published_files(home)
        self._require("bills", "undone_stages")

    def _require(self, *names: str) -> None:
        if missing := sorted({*names} - self.files.keys()):
            raise lacking(self.home, *missing)

    def record(self, marts: Sequence[str], first: int, last: int) -> Record:
        self._require(*marts)
        return Record(Scope(self.files["bills"].parent, tuple(dict.fromkeys(marts)), first, last))

    def table(self, name: str, first: int | None = None, last: int | None = None) -> pd.DataFrame:
        """Whole, or the rows of one Congress, or those of a range."""
        if first is None:
            return self._read(name, None)
        return self._read(name, (pc.field("congress") >= first) & (pc.field("congress") <= (last or first)))

    def of_bill(self, name: str, bill_id: str) -> pd.DataFrame:
        return self._read(name, pc.field("bill_id") == bill_id)

    def _read(self, name: str, rows: pc.Expression | None) -> pd.DataFrame:
        self._require(name)
        return (
            pq.read_table(self.files[name], filters=rows)
            .drop_columns("is_simulated")
            .to_pandas(date_as_object=False)
        )
