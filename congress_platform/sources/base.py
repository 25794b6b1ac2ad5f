"""What every source has in common."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pyarrow as pa

from congress_platform.core.congresses import cycles, first_day, last_day, today

if TYPE_CHECKING:
    from congress_platform.sources.sink import Sink

Rows = Mapping[str, Sequence[tuple[Any, ...]]]
WHOLE = "all"  # the one partition of a source that has none
FIRST_MEETING = date(1789, 3, 4)
TIME_ZONES = timedelta(2)

TYPES = {
    "str": pa.string(),
    "int": pa.int32(),
    "long": pa.int64(),
    "float": pa.float64(),
    "bool": pa.bool_(),
    "date": pa.date32(),
    "strs": pa.list_(pa.string()),
}


class Malformed(ValueError):
    """A record that cannot be read as its format."""


@dataclass(frozen=True)
class Source:
    name: str
    description: str
    scope: Literal["congress", "cycle", "whole"]
    schemas: Mapping[str, pa.Schema]
    find: Callable[[Path, str], list[Path]]
    """The files of a partition, given the archive."""
    parse: Callable[[list[Path], Sink], None]
    files: str
    """Where its files are in an archive, for people."""
    credit: str
    groups: Mapping[str, str] = field(default_factory=dict)
    """For a table, SQL for the part of it that comes in a file of its own. None of these may shrink unnoticed."""
    reads_only_new: bool = False
    """Whether `parse` uses `Sink.read_new`."""

    def partitions(self, congresses: Sequence[int]) -> list[str]:
        if self.scope == "whole":
            return [WHOLE]
        numbers = congresses if self.scope == "congress" else [c for n in congresses for c in cycles(n)]
        return [str(number) for number in sorted(set(numbers))]


def schema(columns: str) -> pa.Schema:
    """An Arrow schema from `name:type` words; a bare name is a string."""
    fields = (column.partition(":") for column in columns.split())
    return pa.schema([(name, TYPES[kind or "str"]) for name, _, kind in fields])


def record_id(file: str) -> int:
    """Ties the rows of one file together, also where an archive holds a record twice."""
    return int.from_bytes(hashlib.blake2b(file.encode(), digest_size=8).digest(), signed=True)


def text(value: object) -> str | None:
    """A scalar as trimmed text; nothing for an empty one."""
    if isinstance(value, str):
        return value.strip() or None
    if isinstance(value, dict | list):
        raise Malformed(f"expected text, found a {type(value).__name__}")
    return None if value is None else str(value)


def integer(value: Any) -> int | None:
    if value is None or value == "":
        return None
    number = float(value)
    if not number.is_integer() or abs(number) >= 2**31:
        raise Malformed(f"{value!r} is not a whole number of a usual size")
    return int(number)


@lru_cache(maxsize=1 << 16)
def day(value: object) -> date | None:
    """The day on which an ISO date or time stamp falls, as written."""
    written = text(value)
    try:
        return date.fromisoformat(written[:10]) if written else None
    except ValueError:
        raise Malformed(f"{value!r} is not a date") from None


def past_day(value: object) -> date | None:
    """The day of something that has happened."""
    found = day(value)
    if found and not FIRST_MEETING <= found <= _latest_day():
        raise Malformed(f"{found} cannot be the day of something that has happened")
    return found


def days_of(congress: int) -> tuple[date, date]:
    """The first and last day on which a Congress can have done anything by now."""
    return first_day(congress), min(last_day(congress), _latest_day())


def day_in(congress: int, value: object, name: str) -> date:
    found, (first, last) = required(past_day(value), name), days_of(congress)
    if not first <= found <= last:
        raise Malformed(f"{name} {found} is outside Congress {congress}")
    return found


def _latest_day() -> date:
    return today() + TIME_ZONES


def required(value: Any, name: str) -> Any:
    if value is None:
        raise Malformed(f"no {name}")
    return value
