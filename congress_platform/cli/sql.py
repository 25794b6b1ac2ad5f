"""`congress sql`."""

import json
import os
import resource
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any

import duckdb

from congress_platform.answers.formats import plain, write_csv
from congress_platform.cli.output import mark_simulated, print_table, warn
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import published, select

MOST_TABLE_ROWS = 1000
LARGEST_CELL = 50_000_000  # characters; the longest bill has a fifth of that
MEMORY_GB = 2
TOO_LARGE = f"The query needs more than its limit of {MEMORY_GB} GB of memory: narrow it."


@contextmanager
def _within_limits(database: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """DuckDB's own limit leaves out large values, and it hears Ctrl-C only between batches of rows.

    So the process is ended from outside the query, which can only have been reading.
    """

    def peak() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    def watch(most: float) -> None:
        while not done.wait(0.01):
            if peak() > most:
                warn(f"Error: {TOO_LARGE}")
                os._exit(1)

    database.execute(f"set memory_limit = '{MEMORY_GB * 0.75}GB'")
    done, handler = threading.Event(), signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, args=[peak() + MEMORY_GB * 0.85e9], daemon=True).start()
    try:
        yield
    finally:
        done.set()
        signal.signal(signal.SIGINT, handler)


def _rows(result: duckdb.DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    for row in chain.from_iterable(iter(lambda: result.fetchmany(100), [])):
        if any(isinstance(value, str | bytes | list) and len(value) > LARGEST_CELL for value in row):
            raise UserError(f"A cell is over the limit of {LARGEST_CELL:,} characters: select a part of it.")
        yield row


def answer(home: Home, query: str, output_format: str) -> None:
    with published(home) as database, _within_limits(database):
        mark_simulated(home)
        try:
            result = select(home, database, query)
            names = [column[0] for column in result.description]
            rows = _rows(result)
            if output_format == "csv":
                write_csv(sys.stdout, names, rows)
            elif output_format == "json":
                keys = [name if name not in names[:n] else f"{name}_{n + 1}" for n, name in enumerate(names)]
                lines = (json.dumps(plain(dict(zip(keys, row, strict=True)))) for row in rows)
                sys.stdout.writelines(
                    chain("[", (("," if n else "") + "\n" + line for n, line in enumerate(lines)), ["\n]\n"])
                )
            else:
                first = list(islice(rows, MOST_TABLE_ROWS + 1))
                print_table(names, first[:MOST_TABLE_ROWS])
                if len(first) > MOST_TABLE_ROWS:
                    warn(f"Only the first {MOST_TABLE_ROWS:,} rows are shown: --format csv gives all.")
        except duckdb.OutOfMemoryException, MemoryError:
            raise UserError(TOO_LARGE) from None
        except duckdb.Error as error:
            raise UserError(" ".join(str(error).partition("\n\nLINE")[0].split())) from None
