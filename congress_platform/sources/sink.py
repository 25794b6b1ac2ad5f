"""Where a parser puts its rows, and the records that it cannot read."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from congress_platform.core.errors import UserError
from congress_platform.sources.archive import Member, is_zip, members
from congress_platform.sources.base import Rows, schema

SET_ASIDE = schema("file record reason")
MAX_SET_ASIDE_SHARE = 0.02
ALWAYS_TOLERATED = 10
FLUSH_BYTES = 48 * 2**20

# What a record of the wrong shape makes a parser raise. lxml's syntax errors are SyntaxErrors.
RECORD_ERRORS = (ValueError, KeyError, TypeError, AttributeError, SyntaxError, OverflowError)


class Sink:
    """Writes one partition's tables as Parquet. A record goes in whole or is set aside whole.

    `last` is a folder of sound tables that the same parser made of this partition before.
    """

    def __init__(
        self,
        archive: Path,
        partition: str,
        schemas: Mapping[str, pa.Schema],
        folder: Path,
        last: Path | None = None,
    ) -> None:
        self.archive = archive
        self.last = last
        self.partition = partition
        self.schemas = {**schemas, "set_aside": SET_ASIDE}
        self.row_counts = dict.fromkeys(self.schemas, 0)
        self.may_hold_nothing = False
        self._writers = {
            name: pq.ParquetWriter(
                folder / f"{name}.parquet", columns, compression="zstd", compression_level=1
            )
            for name, columns in self.schemas.items()
        }
        self._pending: dict[str, list[tuple[Any, ...]]] = {name: [] for name in self.schemas}
        self._read: Counter[str] = Counter()
        self._refused: dict[str, list[str]] = {}

    def name(self, path: Path) -> str:
        return path.relative_to(self.archive).as_posix()

    def _records(self, paths: list[Path], pattern: str) -> Iterator[tuple[str, str, Member]]:
        """Each file's group and name. Loose files are judged together, like the members of a zip."""
        held = 0
        for path in paths:
            outer = self.name(path)
            group = outer if is_zip(path) else f"the loose files of {self.partition}"
            for member in members(path, pattern):
                yield group, f"{outer}/{member.name}" if member.name else outer, member
                held += member.size
                if held > FLUSH_BYTES:
                    self.flush()
                    held = 0

    def read_each(self, paths: list[Path], pattern: str, parse: Callable[[bytes, str], Rows]) -> None:
        """Parse formats with one record a file."""
        for group, file, member in self._records(paths, pattern):
            self.add(group, file, None, parse, member.read(), file)

    def read_new(
        self, paths: list[Path], pattern: str, parse: Callable[[bytes, str], Rows], table: str
    ) -> None:
        """The same where a file gives one row, to which `file_stamp` is added. An unchanged file keeps its last row."""
        last = (
            pq.ParquetFile(self.last / f"{table}.parquet").read()
            if self.last
            else self.schemas[table].empty_table()
        )
        places = {
            key: n
            for n, key in enumerate(
                zip(last["file"].to_pylist(), last["file_stamp"].to_pylist(), strict=True)
            )
        }

        def kept(place: int) -> Rows:
            return {table: [tuple(column[place].as_py() for column in last.columns)]}

        def parsed(data: bytes, file: str, stamp: str) -> Rows:
            return {table: [(*row, stamp) for row in parse(data, file)[table]]}

        for group, file, member in self._records(paths, pattern):
            if (file, member.stamp) in places:
                self.add(group, file, None, kept, places[file, member.stamp])
            else:
                self.add(group, file, None, parsed, member.read(), file, member.stamp)

    def add(self, group: str, file: str, record: str | None, parse: Callable[..., Rows], *args: Any) -> None:
        try:
            rows = parse(*args)
        except RECORD_ERRORS as error:
            self.set_aside(group, file, record, f"no {error}" if isinstance(error, KeyError) else str(error))
        else:
            self._read[group] += 1
            for table, found in rows.items():
                self._pending[table].extend(found)

    def add_table(self, file: str, name: str, table: pa.Table) -> None:
        self._read[file] += table.num_rows
        self._write(name, table.select(self.schemas[name].names).cast(self.schemas[name]))

    def set_aside(self, group: str, file: str, record: str | None, reason: str) -> None:
        self._refused.setdefault(group, []).append(f"{record or file}: {reason}")
        self._pending["set_aside"].append((file, record, reason[:300]))

    def flush(self) -> None:
        for name, rows in self._pending.items():
            if rows:
                columns = pa.array(rows, pa.struct(self.schemas[name]))
                self._write(name, pa.Table.from_struct_array(columns))
                rows.clear()

    def _write(self, name: str, table: pa.Table) -> None:
        self._writers[name].write_table(table, row_group_size=250_000)
        self.row_counts[name] += table.num_rows

    def close(self) -> None:
        self.flush()
        for writer in self._writers.values():
            writer.close()

    def refuse_if_too_many(self) -> None:
        for group, reasons in self._refused.items():
            total = len(reasons) + self._read[group]
            is_all = not (self._read.total() or self.may_hold_nothing)
            if is_all or len(reasons) > max(ALWAYS_TOLERATED, MAX_SET_ASIDE_SHARE * total):
                raise UserError(
                    f"{len(reasons):,} of {total:,} records in {group} are malformed, too many to set aside. "
                    f"The first is {reasons[0][:300]}"
                )
