"""`congress sql`."""

import json
import re
import sys
from itertools import chain

import duckdb

from congress_platform.answers.formats import plain, write_csv
from congress_platform.cli.output import mark_simulated, print_table, warn
from congress_platform.core.errors import UserError
from congress_platform.core.home import Home
from congress_platform.warehouse.tables import nearest, published, published_files, select

MOST_TABLE_ROWS = 1000


def answer(home: Home, query: str, output_format: str) -> None:
    with published(home) as database:
        mark_simulated(home)
        try:
            result = select(database, query)
            names = [column[0] for column in result.description]
            rows = chain.from_iterable(iter(lambda: result.fetchmany(10_000), []))
            if output_format == "csv":
                write_csv(sys.stdout, names, rows)
            elif output_format == "json":
                keys = [name if name not in names[:n] else f"{name}_{n + 1}" for n, name in enumerate(names)]
                lines = (json.dumps(plain(dict(zip(keys, row, strict=True)))) for row in rows)
                sys.stdout.writelines(
                    chain("[", (("," if n else "") + "\n" + line for n, line in enumerate(lines)), ["\n]\n"])
                )
            else:
                first = result.fetchmany(MOST_TABLE_ROWS + 1)
                print_table(names, first[:MOST_TABLE_ROWS])
                if len(first) > MOST_TABLE_ROWS:
                    warn(f"Only the first {MOST_TABLE_ROWS:,} rows are shown: --format csv gives all.")
        except duckdb.Error as error:
            if unknown := re.search(r"Table with name (\S+) does not exist", str(error)):
                raise UserError(
                    f"There is no table {unknown[1]}.{nearest(unknown[1], published_files(home))}"
                ) from None
            raise UserError(" ".join(str(error).partition("\n\nLINE")[0].split())) from None
