"""A typed function that makes tables: what it reads, the version of its code, and one call of it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import pandas as pd
from threadpoolctl import threadpool_limits

from congress_platform.core.code_versions import code_version
from congress_platform.core.files import fingerprint
from congress_platform.core.home import Home
from congress_platform.defs.history import Partition
from congress_platform.defs.inputs import LEDGER, Ledger, Marts, Through, Together
from congress_platform.tables.glossary import columns_of
from congress_platform.tables.storage import Encoded, StoredTable, encode
from congress_platform.tables.table import Table
from congress_platform.timeline.dating import marts_read
from congress_platform.timeline.record import Scope
from congress_platform.warehouse.ledger import entries_to_score

Frames = dict[str, pd.DataFrame]
Details = Callable[[Frames], dict[str, dict[str, Any]]]


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: type
    reads: Through | Marts | Together | Ledger

    @property
    def tables(self) -> tuple[str, ...]:
        if isinstance(self.reads, Through):
            return (self.reads.table or self.name,)
        return self.reads.tables if isinstance(self.reads, Together) else ()


class TableFunction:
    def __init__(
        self, function: Callable[..., Any], tables: Sequence[Table], details: Details | None
    ) -> None:
        self.function, self.tables, self.details = function, tables, details
        self.name, self.__module__ = function.__name__, function.__module__
        self.assets, self.group = [table.name for table in tables], function.__module__.rpartition(".")[2]
        hints = get_type_hints(function, include_extras=True)
        self.is_partitioned, self.is_study = "congress" in hints, self.group == "studies"
        self.parameters = [
            Parameter(name, *(get_args(hint) if get_origin(hint) is Annotated else (hint, Through(0))))
            for name, hint in hints.items()
            if name not in ("congress", "return")
        ]
        self.inputs = sorted({table for parameter in self.parameters for table in parameter.tables})
        self.marts = {
            name: reads.earlier
            for parameter in self.parameters
            if isinstance(reads := parameter.reads, Marts)
            for name in sorted(marts_read(reads.names))
        }
        self.parents = [*self.inputs, *self.marts]
        if any(isinstance(parameter.reads, Ledger) for parameter in self.parameters):
            self.parents.append(LEDGER)

    def __reduce__(self) -> str:
        return self.name  # a worker process finds it in its module

    @cached_property
    def code_version(self) -> str:
        promised = [(table.key, columns_of(table), table.all_rules) for table in self.tables]
        shapes = [
            (key, {name: kind for name, (kind, _) in columns.items()}, rules)
            for key, columns, rules in promised
        ]
        return fingerprint(
            code_version(self.__module__, self.name),
            code_version(Scope.__module__, "Record") * bool(self.marts),
            shapes,
        )

    def reads(self, table: str, congress: Partition, other: int) -> bool:
        """Whether this partition is handed that Congress's rows of the table."""
        return congress is None or any(
            parameter.reads.reads(congress, other)
            for parameter in self.parameters
            if isinstance(parameter.reads, Through) and table in parameter.tables
        )

    def compute(
        self, home: Home, congress: Partition, stored: dict[str, StoredTable]
    ) -> tuple[Partition, list[Encoded], dict[str, dict[str, Any]], float]:
        began = time.monotonic()
        arguments = {
            parameter.name: _argument(parameter, home, congress, stored) for parameter in self.parameters
        }
        # The matrices are small: more threads only get in each other's way, and would change the last digits.
        with threadpool_limits(1, user_api="blas"):
            made = self.function(**arguments, **({"congress": congress} if self.is_partitioned else {}))
        frames = made if isinstance(made, tuple) else (made,) * (len(self.tables) if made is None else 1)
        if len(frames) != len(self.tables):
            raise ValueError(f"{self.name} gave {len(frames)} frames for its {len(self.tables)} tables.")
        encoded = [
            encode(table, frame, congress, home.simulated)
            for table, frame in zip(self.tables, frames, strict=True)
        ]
        has_details = self.details and all(part.rows for part in encoded)
        details = (
            self.details(dict(zip(self.assets, frames, strict=True))) if self.details and has_details else {}
        )
        return congress, encoded, details, time.monotonic() - began


def _argument(parameter: Parameter, home: Home, congress: Partition, stored: dict[str, StoredTable]) -> Any:
    reads = parameter.reads
    if isinstance(reads, Marts):
        scope = Scope(home.marts, reads.names, day=home.as_of)
        return parameter.kind(
            replace(scope, first=congress - reads.earlier, last=congress) if congress else scope
        )
    if isinstance(reads, Ledger):
        return [entry for entry in entries_to_score(home) if entry.congress == congress]
    if isinstance(reads, Together):
        return pd.concat([stored[name].read() for name in reads.tables])
    return stored[parameter.tables[0]].read(
        [n for n in range(congress + 1) if reads.reads(congress, n)] if congress else None
    )
