"""A step turns marts and earlier results into tables. Declaring one gives it an asset, checks and a dictionary entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from congress_platform.checks.expectations import Rule, unique
from congress_platform.memo import Memo
from congress_platform.timeline.record import Record

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    key: str
    """The columns that identify a row. Like the others, they are defined in the glossary."""
    values: str = ""
    rules: tuple[Rule, ...] = ()
    published: bool = True
    predicts: bool = False
    """Whether each row rests only on what was known by its bill's or roll call's day. The leak test holds it to that."""

    @property
    def columns(self) -> list[str]:
        return f"{self.key} {self.values}".split()

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        key = ", ".join(f'"{column}"' for column in self.key.split())
        repeats = f"select concat_ws(' ', {key}) as id, id from {self.name} qualify count(*) over (partition by {key}) > 1"
        return (unique("grain", "No two rows share a key.", repeats, blocking=True), *self.rules)


@dataclass(frozen=True)
class Step:
    function: str
    """`module:name` under this package. It is imported only when the step must run: the models' imports are slow."""
    group: str
    tables: tuple[Table, ...]
    marts: str = ""
    results: str = ""
    """The marts and the tables of earlier steps that the function may read. It can reach no others."""

    @property
    def name(self) -> str:
        return self.tables[0].name


@dataclass(frozen=True)
class Inputs:
    record: Record
    results: Mapping[str, Path] = field(default_factory=dict)
    memo: Memo = field(default_factory=Memo)

    def result(self, name: str) -> "pd.DataFrame":
        import pyarrow.parquet as pq

        table = pq.read_table(self.results[name])
        return table.drop_columns("is_simulated").to_pandas(date_as_object=False)


METRIC_KEY = "task model split metric"
METRIC_VALUES = "value low high rows"


def metric_table(name: str, description: str, *rules: Rule) -> Table:
    """A step's share of `metrics`, which collects every table whose name ends in `_metrics`."""
    return Table(name, description, METRIC_KEY, METRIC_VALUES, rules, published=False)
