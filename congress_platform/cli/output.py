"""Printing to a terminal. Text from the data stays text."""

import json
import sys
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from congress_platform.answers.formats import cell, plain, printable
from congress_platform.core.home import SIMULATED_NOTICE, Home

WIDEST_CELL = 80


def say(line: str = "") -> None:
    print(printable(line))


def warn(line: str) -> None:
    print(printable(line), file=sys.stderr)


def mark_simulated(home: Home) -> None:
    """On standard error, so that CSV and JSON stay whole."""
    if home.simulated:
        warn(SIMULATED_NOTICE)


def print_json(value: Any) -> None:
    print(json.dumps(plain(value), indent=1))


def print_table(names: Sequence[str], rows: Sequence[Sequence[Any]], indent: str = "") -> None:
    def shown(value: Any) -> str:
        text = printable(f"{value:.6g}" if isinstance(value, float) and abs(value) < 1e5 else cell(value))
        return text if len(text) <= WIDEST_CELL or len(names) == 1 else text[: WIDEST_CELL - 3] + "..."

    lines = [[shown(value) for value in row] for row in [names, *rows]]
    widths = [max(len(line[n]) for line in lines) for n in range(len(names))]
    numeric = [any(type(row[n]) in (int, float, Decimal) for row in rows) for n in range(len(names))]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        cells = (
            text.rjust(width) if right else text.ljust(width)
            for text, width, right in zip(line, widths, numeric, strict=True)
        )
        print(indent + "  ".join(cells).rstrip())


def print_rows(heading: str, rows: list[dict[str, Any]]) -> None:
    """A table under a heading, or nothing if it has no rows."""
    if rows:
        say()
        say(heading)
        print_table(
            [name.replace("_", " ") for name in rows[0]], [list(row.values()) for row in rows], indent="  "
        )
