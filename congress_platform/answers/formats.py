"""Values as people read them, and as JSON and CSV hold them. Text from the data stays text."""

import csv
import json
import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, time
from decimal import Decimal
from typing import Any


def percent(chance: float | None) -> str:
    """Nothing short of certain reads as 0% or 100%."""
    if chance is None or chance != chance:
        return "unknown"
    if chance in (0, 1):
        return f"{chance:.0%}"
    return (
        "<0.1%"
        if chance < 0.001
        else ">99%"
        if chance > 0.99
        else f"{chance:.1%}"
        if chance < 0.1
        else f"{chance:.0%}"
    )


def printable(value: object) -> str:
    """One line, with no control character that a terminal would obey or that XML forbids."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]+", " ", str(value))


def inert(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return (
        f"'{value}"
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
        else value
    )


def plain(value: Any) -> Any:
    """A value as JSON can hold it."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date | time):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    return value if value is None or isinstance(value, str | int) else str(value)


def cell(value: Any) -> Any:
    if isinstance(value, bool | list | dict):
        return json.dumps(plain(value), ensure_ascii=False)
    return "" if value is None else value


def write_csv(file: Any, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(inert, names))
    writer.writerows([inert(cell(value)) for value in row] for row in rows)
