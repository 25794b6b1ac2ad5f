"""A step turns marts and earlier results into tables. Declaring one gives it assets, checks and docs."""

from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from congress_platform.core import progress
from congress_platform.checks.expectations import Rule, unique
from congress_platform.core.congresses import last_day
from congress_platform.core.files import checksum
from congress_platform.memo import Memo
from congress_platform.timeline.record import Record
from congress_platform.timeline.versions import hashes_by_congress
from congress_platform.core.database import memory_database, read_parquet

if TYPE_CHECKING:
    import pandas as pd

    Frames = dict[str, pd.DataFrame]


THREADS = 2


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
    """Whether each row rests only on what was known on its day. The leak test holds it to that."""

    @property
    def columns(self) -> list[str]:
        return f"{self.key} {self.values}".split()

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        key = ", ".join(f'"{column}"' for column in self.key.split())
        repeats = (
            f"select concat_ws(' ', {key}) as id, id from {self.name} "
            f"qualify count(*) over (partition by {key}) > 1"
        )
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

    def result(
        self, name: str, congresses: Collection[int] | None = None, columns: list[str] | None = None
    ) -> "pd.DataFrame":
        import pyarrow.compute as pc
        import pyarrow.parquet as pq

        rows = None if congresses is None else pc.field("congress").isin([*map(int, congresses), 0])
        table = pq.read_table(self.results[name], columns=columns, filters=rows)
        return table.select([name for name in table.column_names if name != "is_simulated"]).to_pandas(
            date_as_object=False
        )

    @cached_property
    def _versions(self) -> list[dict[int, int]]:
        with memory_database() as database:
            for name, path in self.results.items():
                read_parquet(database, [path]).create_view(name)
            results = [
                hashes_by_congress(database, name, checksum(path)) for name, path in self.results.items()
            ]
        return [*self.record.versions(), *results]

    def version(self, congress: int) -> list[object]:
        """Changes when anything about this Congress or an earlier one does, and not otherwise."""
        day = self.record.day
        matters = day if day and day <= last_day(congress) + timedelta(365) else None
        hashes = [sorted(item for item in table.items() if item[0] <= congress) for table in self._versions]
        return [congress, matters, hashes]

    def per_congress(
        self,
        congresses: Iterable[int],
        compute: Callable[[int], "Frames"],
        also: Callable[[int], object] = lambda _: None,
        in_turn: bool = False,
    ) -> "Frames":
        """The frames of all Congresses together. Only a Congress whose inputs changed is computed again.

        `compute` must read nothing about a later Congress. `also` gives anything else that it depends on.
        Congresses go side by side, unless `in_turn`: for work that builds on the last, or is not safe in threads.
        """
        import pandas as pd

        parts: dict[str, list[pd.DataFrame]] = {}
        jobs = [
            (partial(compute, congress), self.version(congress), also(congress))
            for congress in sorted(map(int, congresses))
        ]
        with ThreadPoolExecutor(1 if in_turn else THREADS) as pool:
            results = []
            for made in pool.map(lambda job: self.memo.frames(*job), jobs):
                results.append(made)
                progress.report("Congresses", len(results), len(jobs))
        for made in results:
            for name, frame in made.items():
                parts.setdefault(name, []).append(frame)
        return {
            name: pd.concat([f for f in frames if len(f)] or frames, ignore_index=True)
            for name, frames in parts.items()
        }


METRIC_KEY = "task model split metric"
METRIC_VALUES = "value low high rows"


def metric_table(name: str, description: str, *rules: Rule) -> Table:
    """A step's share of `metrics`, which collects every table whose name ends in `_metrics`."""
    return Table(name, description, METRIC_KEY, METRIC_VALUES, rules, published=False)
